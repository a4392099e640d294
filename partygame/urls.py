from django.contrib import admin
from django.urls import include, path

urlpatterns = [path("", include("exchange.urls")), path("admin/", admin.site.urls)]

handler400 = "exchange.pages.visitors.bad_request"
handler404 = "exchange.pages.visitors.not_found"
