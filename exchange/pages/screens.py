"""The four live pages, their polling, and the photos on them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from ..durations import DURATIONS
from ..live.hub import hub
from ..live.presence import NOBODY
from ..live.show import show_of
from ..models import Photo
from ..party.database import database_needed
from ..sight.access import SCREEN_COOKIE, Page, admit, screen_pass
from ..sight.gifts import may_see_photo
from ..sight.lobby import party_title
from .posts import REACTIONS
from .visitors import find_party, key_of, open_party, set_cookie


@require_safe
def live_page(request: HttpRequest, code: str, page: Page) -> HttpResponse:
    facts, key = find_party(request, code), key_of(request, code)
    known = facts.roster.guest_on(key.secret_hash)
    if page is Page.PHONE and not (known and known.name):
        return redirect("join", code)
    screen = show_of(facts).screen(page, admit(facts, page, key))
    context = {
        "code": code,
        "page": page.value,
        "title": party_title(facts.party),
        "phase": facts.phase,
        "version": screen.version,
        "regions": screen.html(),
        "reactions": REACTIONS,
        "demo": facts.party.demo,
        "heartbeat": round(DURATIONS.heartbeat * 1000),
    }
    response = render(request, f"live/{page}.html", context)
    if page is Page.SCREEN and not facts.party.door_locked:
        set_cookie(request, response, SCREEN_COOKIE, screen_pass(code), path=f"/p/{code}/")
    return response


@require_safe
def poll(request: HttpRequest, code: str, page: Page) -> HttpResponse:
    facts = find_party(request, code)
    guest = admit(facts, page, key_of(request, code))
    here = hub.polled(facts, guest.pk if guest else NOBODY)
    since = request.GET.get("since", "")
    has = int(since) if since.isdecimal() and len(since) < 12 else None
    if has == facts.party.version:
        return HttpResponse(f'{{"here":{here}}}', content_type="application/json")
    show = show_of(facts)
    return HttpResponse(show.whole(show.screen(page, guest), here, has), content_type="application/json")


@require_safe
def photo(request: HttpRequest, code: str, name: str) -> HttpResponse:
    facts = open_party(request, code)
    guest = facts.roster.guest_on(key_of(request, code).secret_hash)
    if not may_see_photo(facts, name, guest.pk if guest else None):
        raise Http404
    with database_needed():
        jpeg = Photo.objects.filter(pk=name).values_list("jpeg", flat=True).first()
    if jpeg is None:
        raise Http404
    return HttpResponse(bytes(jpeg), content_type="image/jpeg", headers={"Cache-Control": "private, max-age=3600"})
