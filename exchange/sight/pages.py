"""Which parts each live page is made of."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _

from ..game import HOST
from ..models import Guest
from . import ending, hosting, lobby, personal, table
from .access import Page
from .cues import overlays
from .hands import hands_for, hands_read_out
from .parts import Part, Parts, notice
from .scene import Scene

Regions = dict[str, Parts]


class Header(NamedTuple):
    title: str
    reactions: bool
    # The viewer's own seats, between spaces.
    seats: str = ""
    remote: bool = False


def regions(scene: Scene, page: Page, guest: Guest | None) -> Regions:
    in_lobby = scene.facts.state is None
    if guest is None:
        return _screen_lobby(scene) if in_lobby else _screen(scene)
    build = _BUILDERS[page][in_lobby]
    return {"head": _header(scene, None if page is Page.TABLE else guest), **build(scene, guest)}


def own_circle(scene: Scene, page: Page, guest: Guest | None) -> int | None:
    """The one circle that a page follows, or None if it follows all."""
    if scene.facts.state is None or len(scene.circles) == 1:
        return 0
    seats = scene.roster.seats_played_by(guest.pk) if guest and page is Page.PHONE else ()
    circles = {scene.circle_of[seat] for seat in seats}
    return circles.pop() if len(circles) == 1 else None


def _header(scene: Scene, guest: Guest | None) -> Parts:
    party, roster = scene.facts.party, scene.roster
    view = Header(scene.shared(_title), party.reactions)
    if guest:
        seats = " ".join(map(str, roster.seats_played_by(guest.pk)))
        view = Header(view.title, view.reactions, seats, roster.is_remote(guest))
    return (Part("header", "header", view),)


def _title(scene: Scene) -> str:
    return lobby.party_title(scene.facts.party)


def _phone_lobby(scene: Scene, guest: Guest) -> Regions:
    return {
        "todo": (*_knocks(scene, guest), *(_start(scene) if guest.is_host else ()), *ending.shipments(scene, guest)),
        "mine": lobby.welcome(scene, guest),
        "about": scene.shared(_about_the_party),
        "seats": scene.shared(lobby.chairs),
    }


def _phone(scene: Scene, guest: Guest) -> Regions:
    seats = scene.roster.seats_played_by(guest.pk)
    circle = own_circle(scene, Page.PHONE, guest)
    return {
        "status": (personal.status(scene, seats, scene.circle_of[seats[0]] if seats else 0),),
        "stage": () if circle is None else scene.shared(_stage_or_tour, circle),
        "todo": (
            *_knocks(scene, guest),
            *personal.own_notices(scene, guest, seats),
            *hands_for(scene, guest, seats),
            *personal.own_asks(scene, guest, seats),
            *personal.stand_in_asks(scene, guest, seats),
            *(scene.shared(ending.tour_controls) if guest.is_host else ()),
            *personal.namings(scene, guest),
            *ending.trades(scene, seats),
        ),
        "mine": (*personal.holdings(scene, guest, seats), *ending.shipments(scene, guest)),
        "about": scene.shared(table.chart),
        "seats": scene.shared(table.every_circle) if circle is None else scene.shared(table.seats, circle),
        "story": scene.shared(table.story),
        "over": scene.shared(overlays),
    }


def _host_lobby(scene: Scene, guest: Guest) -> Regions:
    return {
        "todo": (
            *hosting.seat_requests(scene),
            *hosting.past_date(scene),
            *hosting.lobby_notices(scene),
            *_start(scene),
        ),
        "stage": lobby.door(scene, for_host=True),
        "mine": (*lobby.welcome(scene, guest), *ending.shipments(scene, guest)),
        "tools": hosting.lobby_tools(scene),
        "about": (*lobby.plan(scene), *lobby.invitation(scene), *ending.send_list(scene)),
        "seats": (*lobby.chairs(scene, for_host=True), *lobby.bystanders(scene)),
    }


def _host(scene: Scene, guest: Guest) -> Regions:
    seats = scene.roster.seats_played_by(guest.pk)
    mine = personal.own_asks(scene, guest, seats)
    others = [actor for actor in scene.asks if actor not in seats]
    one_circle = len(scene.circles) == 1
    return {
        "status": (personal.status(scene, seats, scene.circle_of[seats[0]] if seats else 0),)
        if one_circle or seats
        else (),
        "stage": scene.shared(_stage_or_tour, 0) if one_circle else (),
        "todo": (
            *hosting.seat_requests(scene),
            *hosting.game_notices(scene),
            *hands_for(scene, guest, seats),
            *hands_read_out(scene, scene.roster.phoneless_seats),
            *table.chart_to_read(scene),
            *mine,
            *personal.asks_for_others(scene, others, own_flow=not mine),
            *ending.tour_controls(scene),
            *personal.namings(scene, guest),
            *ending.trades(scene, (*seats, *sorted(scene.roster.phoneless_seats))),
        ),
        "mine": (*personal.holdings(scene, guest, seats), *ending.shipments(scene, guest), *ending.send_list(scene)),
        "tools": hosting.game_tools(scene),
        "about": () if scene.getting_ready else scene.shared(table.chart),
        "seats": (*table.every_circle(scene, for_host=True), *lobby.bystanders(scene)),
        "story": scene.shared(table.story),
        "over": scene.shared(overlays),
    }


def _screen_lobby(scene: Scene) -> Regions:
    return {
        "head": _header(scene, None),
        "door": lobby.door(scene),
        "about": scene.shared(_about_the_party),
        "seats": _first_chairs(scene),
    }


def _screen(scene: Scene) -> Regions:
    paused = (Part("paused", "paused", ()),) if scene.facts.party.paused else ()
    return {
        "head": _header(scene, None),
        "door": lobby.door(scene),
        "about": scene.shared(table.chart) or table.news(scene) or lobby.lessons(scene),
        "seats": table.big_table(scene),
        "over": (*paused, *ending.tour(scene), *overlays(scene)),
    }


def _table_lobby(scene: Scene, _guest: Guest) -> Regions:
    todo = (*hosting.lobby_notices(scene), *_start(scene))
    return _screen_lobby(scene) | {"todo": todo, "tools": hosting.lobby_tools(scene), "about": ()}


def _table(scene: Scene, guest: Guest) -> Regions:
    """The big screen plus the action. The whole table looks at it, so it too shows nothing personal."""
    roster = scene.roster
    here = roster.phoneless_seats | set(roster.seats_played_by(guest.pk))
    actors = [actor for actor in scene.asks if actor == HOST or actor in here]
    todo = (
        *hosting.game_notices(scene),
        *hands_read_out(scene, here),
        *(part for actor in actors if actor != HOST for part in personal.hand_of(scene, actor)),
        *personal.asks_for_others(scene, actors),
        *ending.tour_controls(scene),
        *personal.namings(scene, guest),
    )
    tools = (Part("toolbox", "tools", hosting.Tools("", hosting.quick_tools(scene))),)
    return _screen(scene) | {"todo": todo, "tools": tools, "about": scene.shared(table.chart)}


def _start(scene: Scene) -> Parts:
    return personal.asks_for_others(scene, list(scene.asks))


def _knocks(scene: Scene, guest: Guest) -> Parts:
    return scene.shared(hosting.seat_requests) if guest.is_host else ()


def _about_the_party(scene: Scene) -> Parts:
    return (*lobby.invitation(scene), *lobby.lessons(scene))


def _stage_or_tour(scene: Scene, circle: int) -> Parts:
    return ending.tour(scene) or table.stage(scene, circle)


def _first_chairs(scene: Scene) -> Parts:
    chairs, most = lobby.chairs(scene), table.SEATS_ON_THE_BIG_SCREEN
    if len(chairs) <= most:
        return chairs
    # A crowd's newest arrivals look for their names; the others have seen theirs.
    others = notice("others", _("and %(count)d more") % {"count": len(chairs) - most // 2 + 1}, icon="people")
    return (*chairs[1 - most // 2 :], others)


_Builder = Callable[[Scene, Guest], Regions]
# In a game, and in the lobby.
_BUILDERS: dict[Page, tuple[_Builder, _Builder]] = {
    Page.PHONE: (_phone, _phone_lobby),
    Page.HOST: (_host, _host_lobby),
    Page.TABLE: (_table, _table_lobby),
}
