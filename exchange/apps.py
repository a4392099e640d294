from django.apps import AppConfig


class ExchangeConfig(AppConfig):
    name = "exchange"
    verbose_name = "Gift Circle"
    default_auto_field = "django.db.models.BigAutoField"
