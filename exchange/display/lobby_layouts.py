"""Which fragments each page is made of before the game."""

from django.utils.translation import gettext as _

from ..access.admission import Page
from ..presenting.fragments import Fragment, Fragments, notice
from . import getting_set, lobby, lobby_hosting, personal, ready_check, sending, sharing, stage
from .public import PublicView
from .regions import Layout, for_hosts, own, own_header, plain_header, shared

_CHAIRS_AT_A_GLANCE = 12


def _start(public: PublicView) -> Fragments:
    return personal.asks_for_others(public, list(public.asks))


def _about_the_party(public: PublicView) -> Fragments:
    return (*lobby.invitation(public), *lobby.lessons(public))


def _fold(public: PublicView) -> Fragments:
    """It hides the chairs after it until it is opened. It never changes, so no push closes it."""
    is_a_crowd = len(public.roster.guests) > _CHAIRS_AT_A_GLANCE + 1
    return (Fragment("fold", "fragments/fold.html", ()),) if is_a_crowd else ()


def _first_chairs(public: PublicView, for_host: bool = False) -> Fragments:
    chairs, most = lobby.chairs(public, for_host, with_notes=False), stage.SEATS_ON_THE_BIG_SCREEN
    if len(chairs) <= most:
        return chairs
    # A crowd's newest arrivals look for their names; the others have seen theirs.
    others = notice("others", _("and %(count)d more") % {"count": len(chairs) - most // 2 + 1}, icon="people")
    return (*chairs[1 - most // 2 :], others)


_SCREEN_LOBBY: Layout = {
    "head": (shared(plain_header),),
    "door": (shared(lobby.door),),
    "about": (shared(_about_the_party),),
    "seats": (shared(_first_chairs),),
}


IN_THE_LOBBY: dict[Page, Layout] = {
    Page.PHONE: {
        "head": (own(own_header),),
        "todo": (
            own(personal.other_devices),
            for_hosts(shared(sharing.troubles)),
            for_hosts(shared(lobby_hosting.seat_requests)),
            for_hosts(shared(lobby_hosting.still_entering)),
            for_hosts(shared(_start)),
            own(sending.own_errands),
        ),
        "mine": (own(lobby.welcome), own(getting_set.parcel_numbers), own(getting_set.neighbours)),
        "about": (shared(_about_the_party),),
        "seats": (shared(lobby.chairs),),
    },
    Page.HOST: {
        "head": (own(own_header),),
        # Above the QR code, which on a phone would push them behind the Start button.
        "status": (
            shared(sharing.in_the_lobby),
            shared(lobby_hosting.past_date),
            shared(lobby_hosting.still_entering),
            shared(ready_check.ready_check),
        ),
        "todo": (
            own(personal.other_devices),
            shared(lobby_hosting.seat_requests),
            shared(lobby_hosting.lobby_notices),
            shared(_start),
        ),
        "stage": (
            shared(lobby.door, True),
            shared(sharing.offer),
        ),
        "mine": (
            own(lobby.welcome),
            own(getting_set.parcel_numbers),
            own(getting_set.neighbours),
            own(sending.own_errands),
        ),
        "tools": (shared(lobby_hosting.lobby_tools),),
        "about": (shared(lobby.plan), shared(lobby.invitation), shared(sending.send_list)),
        "seats": (shared(_fold), shared(lobby.chairs, True), shared(lobby.bystanders)),
    },
    Page.SCREEN: _SCREEN_LOBBY,
    Page.TABLE: _SCREEN_LOBBY
    | {
        "todo": (
            shared(lobby_hosting.seat_requests),
            shared(lobby_hosting.still_entering),
            shared(lobby_hosting.lobby_notices, True),
            shared(_start),
        ),
        "tools": (shared(lobby_hosting.lobby_tools, True),),
        "about": (shared(lobby.game_name),),
        "seats": (shared(_first_chairs, True),),
    },
}
