"""Which parts each live page is made of."""

import logging
from collections.abc import Callable, Hashable
from itertools import chain
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from ..game import HOST
from ..party.viewers import Viewer
from . import ending, hosting, lobby, personal, sending, table
from .access import Page
from .cues import overlays
from .hands import hands_for, hands_read_out
from .parts import Part, Parts, notice, trouble
from .scene import Scene

logger = logging.getLogger(__name__)

Regions = dict[str, Parts]
# Takes the scene and the viewer. On the big screen there is no viewer, so its builders are all shared ones.
_Builder = Callable[[Scene, Any], Parts]
_Layout = dict[str, tuple[_Builder, ...]]


class Header(NamedTuple):
    title: str
    reactions: bool
    # The viewer's own seats, between spaces.
    seats: str = ""
    remote: bool = False


def regions(scene: Scene, page: Page, viewer: Viewer | None) -> Regions:
    layout = (_IN_THE_LOBBY if scene.facts.state is None else _IN_A_GAME)[page]
    return {name: _region(scene, viewer, name, builders) for name, builders in layout.items()}


def own_circle(scene: Scene, page: Page, viewer: Viewer | None) -> int | None:
    """The one circle that a page follows, or None if it follows all."""
    if scene.facts.state is None or len(scene.circles) == 1:
        return 0
    circles = {scene.circle_of[seat] for seat in viewer.seats} if viewer and page is Page.PHONE else set()
    return circles.pop() if len(circles) == 1 else None


def _region(scene: Scene, viewer: Viewer | None, name: str, builders: tuple[_Builder, ...]) -> Parts:
    built = []
    for place, build in enumerate(builders):
        try:
            parts = build(scene, viewer)
        except Exception:
            logger.exception("A part of the region %r could not be worked out", name)
            parts = (trouble(f"trouble-{name}{place}"),)
        if parts:
            built.append(parts)
    # Shared parts stay one object, which is how they are rendered once for all viewers.
    return built[0] if len(built) == 1 else tuple(chain(*built))


def _shared(build: Callable[..., Parts], *arguments: Hashable) -> _Builder:
    """For parts that are the same for every viewer."""
    return lambda scene, _viewer: scene.shared(build, *arguments)


def _for_hosts(build: _Builder) -> _Builder:
    return lambda scene, viewer: build(scene, viewer) if viewer.is_host else ()


def _title(scene: Scene) -> str:
    return lobby.party_title(scene.facts.party)


def _plain_header(scene: Scene) -> Parts:
    return (Part("header", "header", Header(_title(scene), scene.facts.party.reactions)),)


def _own_header(scene: Scene, viewer: Viewer) -> Parts:
    party, seats = scene.facts.party, " ".join(map(str, viewer.seats))
    view = Header(scene.shared(_title), party.reactions, seats, scene.roster.is_remote(viewer.guest))
    return (Part("header", "header", view),)


def _start(scene: Scene) -> Parts:
    return personal.asks_for_others(scene, list(scene.asks))


def _about_the_party(scene: Scene) -> Parts:
    return (*lobby.invitation(scene), *lobby.lessons(scene))


def _first_chairs(scene: Scene, for_host: bool = False) -> Parts:
    chairs, most = lobby.chairs(scene, for_host, with_notes=False), table.SEATS_ON_THE_BIG_SCREEN
    if len(chairs) <= most:
        return chairs
    # A crowd's newest arrivals look for their names; the others have seen theirs.
    others = notice("others", _("and %(count)d more") % {"count": len(chairs) - most // 2 + 1}, icon="people")
    return (*chairs[1 - most // 2 :], others)


def _stage_or_tour(scene: Scene, circle: int) -> Parts:
    return ending.tour(scene) or table.stage(scene, circle)


def _own_stage(scene: Scene, viewer: Viewer) -> Parts:
    circle = own_circle(scene, Page.PHONE, viewer)
    return () if circle is None else scene.shared(_stage_or_tour, circle)


def _own_seats(scene: Scene, viewer: Viewer) -> Parts:
    circle = own_circle(scene, Page.PHONE, viewer)
    return scene.shared(table.every_circle) if circle is None else scene.shared(table.seats, circle)


def _own_trades(scene: Scene, viewer: Viewer) -> Parts:
    return ending.trades(scene, viewer.seats)


def _pinned_tools(scene: Scene) -> Parts:
    return hosting.only_quick_tools(scene) if hosting.calls_real_cards(scene.facts) else ()


def _hosts_status(scene: Scene, viewer: Viewer) -> Parts:
    return personal.status(scene, viewer) if len(scene.circles) == 1 or viewer.seats else ()


def _hosts_stage(scene: Scene) -> Parts:
    return scene.shared(_stage_or_tour, 0) if len(scene.circles) == 1 else ()


def _hands_of_the_phoneless(scene: Scene) -> Parts:
    return hands_read_out(scene, scene.roster.phoneless_seats)


def _everyone_elses_asks(scene: Scene, viewer: Viewer) -> Parts:
    others = [actor for actor in scene.asks if actor not in viewer.seats]
    return personal.asks_for_others(scene, others, own_flow=len(others) == len(scene.asks))


def _hosts_trades(scene: Scene, viewer: Viewer) -> Parts:
    return ending.trades(scene, (*viewer.seats, *sorted(scene.roster.phoneless_seats)))


def _chart_once_read(scene: Scene) -> Parts:
    return () if scene.getting_ready else scene.shared(table.chart)


def _beside_the_big_table(scene: Scene) -> Parts:
    return scene.shared(table.chart) or table.news(scene) or lobby.lessons(scene)


def _paused(scene: Scene) -> Parts:
    return (Part("paused", "paused", ()),) if scene.facts.party.paused else ()


def _seats_at_the_tablet(scene: Scene, viewer: Viewer) -> frozenset[int]:
    return scene.roster.phoneless_seats | set(viewer.seats)


def _tablets_hands(scene: Scene, viewer: Viewer) -> Parts:
    return hands_read_out(scene, _seats_at_the_tablet(scene, viewer))


def _tablets_asks(scene: Scene, viewer: Viewer) -> Parts:
    here = _seats_at_the_tablet(scene, viewer)
    actors = [actor for actor in scene.asks if actor == HOST or actor in here]
    cards = (part for actor in actors if actor != HOST for part in personal.hand_of(scene, actor))
    return (*cards, *personal.asks_for_others(scene, actors))


_SCREEN_LOBBY: _Layout = {
    "head": (_shared(_plain_header),),
    "door": (_shared(lobby.door),),
    "about": (_shared(_about_the_party),),
    "seats": (_shared(_first_chairs),),
}
_SCREEN: _Layout = {
    "head": (_shared(_plain_header),),
    "door": (_shared(lobby.door),),
    "about": (_shared(_beside_the_big_table),),
    "seats": (_shared(table.big_table),),
    "over": (_shared(_paused), _shared(ending.tour), _shared(overlays)),
}
_IN_THE_LOBBY: dict[Page, _Layout] = {
    Page.PHONE: {
        "head": (_own_header,),
        "todo": (
            personal.other_devices,
            _for_hosts(_shared(hosting.seat_requests)),
            _for_hosts(_shared(hosting.still_entering)),
            _for_hosts(_shared(_start)),
            sending.own_errands,
        ),
        "mine": (lobby.welcome,),
        "about": (_shared(_about_the_party),),
        "seats": (_shared(lobby.chairs),),
    },
    Page.HOST: {
        "head": (_own_header,),
        # Above the QR code, which on a phone would push them behind the Start button.
        "status": (_shared(hosting.past_date), _shared(hosting.still_entering)),
        "todo": (
            personal.other_devices,
            _shared(hosting.seat_requests),
            _shared(hosting.lobby_notices),
            _shared(_start),
        ),
        "stage": (_shared(lobby.door, True),),
        "mine": (lobby.welcome, sending.own_errands),
        "tools": (_shared(hosting.lobby_tools),),
        "about": (_shared(lobby.plan), _shared(lobby.invitation), _shared(sending.send_list)),
        "seats": (_shared(lobby.chairs, True), _shared(lobby.bystanders)),
    },
    Page.SCREEN: _SCREEN_LOBBY,
    Page.TABLE: _SCREEN_LOBBY
    | {
        "todo": (
            _shared(hosting.seat_requests),
            _shared(hosting.still_entering),
            _shared(hosting.lobby_notices, True),
            _shared(_start),
        ),
        "tools": (_shared(hosting.lobby_tools, True),),
        "about": (_shared(lobby.game_name),),
        "seats": (_shared(_first_chairs, True),),
    },
}
_IN_A_GAME: dict[Page, _Layout] = {
    Page.PHONE: {
        "head": (_own_header,),
        "status": (personal.status,),
        "stage": (_own_stage, _for_hosts(_shared(_pinned_tools))),
        "todo": (
            personal.other_devices,
            _for_hosts(_shared(hosting.seat_requests)),
            personal.own_notices,
            hands_for,
            personal.own_asks,
            personal.stand_in_asks,
            _for_hosts(_shared(ending.tour_controls)),
            personal.namings,
            _own_trades,
        ),
        "mine": (personal.holdings, sending.notes, sending.own_errands),
        "about": (_shared(lobby.call_link), _shared(table.chart)),
        "seats": (_own_seats,),
        "story": (_shared(table.story),),
        "over": (_shared(overlays),),
    },
    Page.HOST: {
        "head": (_own_header,),
        "status": (_hosts_status,),
        "stage": (_shared(_hosts_stage), _shared(_pinned_tools)),
        "todo": (
            personal.other_devices,
            _shared(hosting.seat_requests),
            _shared(hosting.game_notices),
            hands_for,
            _shared(_hands_of_the_phoneless),
            _shared(table.chart_to_read),
            personal.own_asks,
            _everyone_elses_asks,
            _shared(ending.tour_controls),
            personal.namings,
            _hosts_trades,
        ),
        "mine": (personal.holdings, sending.notes, sending.own_errands, _shared(sending.send_list)),
        "tools": (_shared(hosting.game_tools),),
        "about": (_shared(lobby.call_link), _shared(_chart_once_read)),
        "seats": (_shared(table.every_circle, True), _shared(lobby.bystanders)),
        "story": (_shared(table.story),),
        "over": (_shared(overlays),),
    },
    Page.SCREEN: _SCREEN,
    # The big screen plus the action. The whole table looks at it, so it too shows nothing personal.
    Page.TABLE: _SCREEN
    | {
        "todo": (
            _shared(hosting.seat_requests),
            _shared(hosting.game_notices),
            _tablets_hands,
            _tablets_asks,
            _shared(ending.tour_controls),
            personal.namings,
        ),
        "tools": (_shared(hosting.only_quick_tools),),
        "about": (_shared(table.chart),),
    },
}
