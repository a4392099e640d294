"""Which fragments each page is made of during and after a game."""

from itertools import chain

from ..access.admission import Page
from ..engine import HOST, Phase
from ..party.viewers import Viewer
from ..presenting.fragments import Fragment, Fragments
from . import (
    ending,
    finale,
    fixing,
    hosting,
    lobby,
    lobby_hosting,
    moments,
    pastimes,
    personal,
    seats,
    sending,
    sharing,
    stage,
    story,
)
from .arrows import arrows
from .cues import overlays
from .handovers import handovers_for, handovers_of_others, inputs_of_handovers, keepers_notice, tablets_handovers
from .public import PublicView
from .regions import Layout, for_hosts, of_the_circle, own, own_circle, own_header, plain_header, settled, shared
from .setting_up import own_set_up, set_up_read_out


def _stage_or_tour(public: PublicView, circle: int) -> Fragments:
    return ending.tour(public) or stage.stage(public, circle)


def _own_stage(public: PublicView, circle: int | None) -> Fragments:
    return () if circle is None else public.shared(_stage_or_tour, circle)


def _own_side(public: PublicView, viewer: Viewer) -> Fragments:
    circle = own_circle(public, Page.PHONE, viewer)
    return () if circle is None else moments.own_side(public, viewer, circle)


def _pastimes_unless_asked(public: PublicView, viewer: Viewer) -> Fragments:
    is_free = viewer.guest.name and not personal.is_asked(public, viewer)
    return public.shared(pastimes.invitation) if is_free else ()


def _door_until_the_end(public: PublicView) -> Fragments:
    return () if public.game.phase is Phase.DONE else lobby.door(public)


def _own_seats(public: PublicView, circle: int | None) -> Fragments:
    return (
        public.shared(seats.every_circle, Page.PHONE)
        if circle is None
        else public.shared(seats.seats, circle, Page.PHONE)
    )


def _showcase_unless_asked(public: PublicView, viewer: Viewer) -> Fragments:
    return () if personal.is_asked(public, viewer) else public.shared(seats.showcase)


def _own_trades(public: PublicView, viewer: Viewer) -> Fragments:
    return ending.trades(public, viewer.seats)


def _pinned_tools(public: PublicView) -> Fragments:
    return hosting.only_quick_tools(public) if public.game.pins_tools else ()


def _hosts_status(public: PublicView, viewer: Viewer) -> Fragments:
    return personal.status(public, viewer) if len(public.circles) == 1 or viewer.seats else ()


def _hosts_stage(public: PublicView) -> Fragments:
    return public.shared(_stage_or_tour, 0) if len(public.circles) == 1 else ()


def _set_up_of_the_phoneless(public: PublicView) -> Fragments:
    return set_up_read_out(public, public.roster.phoneless_seats)


def _tools_on_a_hosts_phone(public: PublicView) -> Fragments:
    return hosting.tools_beside_a_seat(public, with_undo=not public.game.pins_tools)


def _everyone_elses_asks(public: PublicView, viewer: Viewer) -> Fragments:
    others = [actor for actor in public.asks if actor not in viewer.seats]
    return personal.asks_for_others(public, others, leading=len(others) == len(public.asks))


def _hosts_trades(public: PublicView, viewer: Viewer) -> Fragments:
    return ending.trades(public, (*viewer.seats, *sorted(public.roster.phoneless_seats)))


def _reference_once_briefed(public: PublicView) -> Fragments:
    return () if public.getting_ready else public.shared(stage.reference)


def _beside_the_big_table(public: PublicView) -> Fragments:
    return _beside_the_tablet(public) or story.news(public) or lobby.lessons(public)


def _beside_the_tablet(public: PublicView) -> Fragments:
    return public.shared(stage.reference) or public.shared(finale.honours, True)


def _paused(public: PublicView) -> Fragments:
    return (Fragment("paused", "fragments/paused.html", ()),) if public.state.party.paused else ()


def _seats_at_the_tablet(public: PublicView, viewer: Viewer) -> frozenset[int]:
    return public.roster.phoneless_seats | set(viewer.seats)


def _tablets_set_up(public: PublicView, viewer: Viewer) -> Fragments:
    return set_up_read_out(public, _seats_at_the_tablet(public, viewer))


def _tablets_asks(public: PublicView, viewer: Viewer) -> Fragments:
    here = _seats_at_the_tablet(public, viewer)
    actors = [actor for actor in public.asks if actor == HOST or actor in here]
    in_hand = (public.game.in_hand(seat, public.names.seat(seat), on_a_tablet=True) for seat in actors if seat != HOST)
    return (*chain(*in_hand), *personal.asks_for_others(public, actors, on_a_tablet=True))


_OVER_THE_FLOOR = tuple(map(shared, (seats.highlights, arrows, _paused, ending.tour, overlays, finale.vote_result)))
_SCREEN: Layout = {
    "head": (shared(plain_header),),
    "door": (shared(_door_until_the_end),),
    "about": (shared(_beside_the_big_table),),
    "seats": (shared(seats.big_table),),
    "over": (*_OVER_THE_FLOOR, shared(moments.on_a_shared_screen)),
}


IN_A_GAME: dict[Page, Layout] = {
    Page.PHONE: {
        "head": (settled(own_header),),
        "status": (own(personal.status),),
        "stage": (of_the_circle(_own_stage), for_hosts(shared(_pinned_tools))),
        "todo": (
            own(_own_side, moments.inputs_of_own_side),
            settled(personal.other_devices),
            for_hosts(shared(sharing.troubles)),
            for_hosts(shared(lobby_hosting.seat_requests)),
            for_hosts(shared(fixing.doubts)),
            own(personal.own_notices),
            settled(keepers_notice),
            settled(own_set_up),
            for_hosts(shared(_set_up_of_the_phoneless)),
            own(handovers_for, inputs_of_handovers),
            settled(handovers_of_others),
            own(personal.own_asks, personal.version_if_asked),
            settled(personal.stand_in_asks),
            for_hosts(shared(ending.tour_controls)),
            for_hosts(shared(finale.closing_the_vote)),
            settled(finale.ballot),
            own(personal.namings),
            settled(_own_trades),
        ),
        "mine": (
            own(_pastimes_unless_asked),
            own(personal.holdings, personal.inputs_of_holdings),
            settled(fixing.own_doubts),
            shared(fixing.photo_invitation),
            for_hosts(shared(_tools_on_a_hosts_phone)),
            own(_showcase_unless_asked),
            settled(sending.notes),
            settled(sending.own_errands),
        ),
        "about": (shared(finale.honours), shared(lobby.call_link), shared(stage.reference)),
        "seats": (of_the_circle(_own_seats),),
        "story": (shared(story.story),),
        "over": (shared(seats.highlights), shared(overlays)),
    },
    Page.HOST: {
        "head": (own(own_header),),
        "status": (own(_hosts_status),),
        "stage": (shared(_hosts_stage), shared(_pinned_tools)),
        "todo": (
            own(_own_side),
            own(personal.other_devices),
            shared(sharing.troubles),
            shared(lobby_hosting.seat_requests),
            shared(hosting.game_notices),
            shared(fixing.doubts),
            own(keepers_notice),
            own(own_set_up),
            shared(_set_up_of_the_phoneless),
            own(handovers_for),
            own(handovers_of_others),
            shared(stage.briefing),
            own(personal.own_asks),
            own(_everyone_elses_asks),
            shared(ending.tour_controls),
            shared(finale.closing_the_vote),
            own(finale.ballot),
            own(personal.namings),
            own(_hosts_trades),
        ),
        "mine": (
            own(personal.holdings),
            shared(fixing.photo_invitation),
            own(sending.notes),
            own(sending.own_errands),
            shared(sending.send_list),
        ),
        "tools": (shared(hosting.game_tools),),
        "about": (shared(finale.honours), shared(lobby.call_link), shared(_reference_once_briefed)),
        "seats": (shared(seats.every_circle, Page.HOST), shared(lobby.bystanders)),
        "story": (shared(story.story),),
        "over": (shared(seats.highlights), shared(overlays)),
    },
    Page.SCREEN: _SCREEN,
    # The big screen plus the action. The whole table looks at it, so it too shows nothing personal.
    Page.TABLE: _SCREEN
    | {
        "todo": (
            shared(lobby_hosting.seat_requests),
            shared(hosting.game_notices),
            shared(fixing.doubts),
            own(_tablets_set_up),
            own(tablets_handovers),
            own(_tablets_asks),
            shared(ending.tour_controls),
            shared(finale.closing_the_vote),
            own(personal.namings),
        ),
        "tools": (shared(hosting.tools_beside_a_seat),),
        "about": (shared(_beside_the_tablet),),
        "over": (*_OVER_THE_FLOOR, shared(moments.on_a_shared_screen, True)),
    },
}
