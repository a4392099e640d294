"""Before the game: the invitation, the way in, who has come, and the plan."""

from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple
from urllib.parse import urlsplit
from zlib import crc32
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from ..engine.planning import circle_by_seat
from ..games import GAMES
from ..languages import formats
from ..models import Guest, Party, Venue
from ..party.addresses import is_loopback, join_url
from ..party.listed_names import may_give_own_back
from ..party.state import PartyState
from ..party.viewers import Viewer
from ..presenting.fragments import Button, Fragment, Fragments, Printed, notice, opens
from ..presenting.manual import Outlook
from ..sharing.tunnel import tunnel
from ..typed.lines import tidy
from .faces import Face, face_of_guest
from .gift_sheets import gift_sheet_of
from .public import PublicView


class Invitation(NamedTuple):
    title: str
    # For scripts, which show it in the reader's zone.
    instant: str
    # In the host's zone, for readers with no scripts, such as a chat's preview.
    when: str
    place: str
    call_link: str
    theme: str
    price_cap: str

    @property
    def has_details(self) -> bool:
        return any(self[1:])


class Door(NamedTuple):
    address: str
    # Changes with the address, so that a page fetches the QR code again.
    stamp: int
    locked: bool
    by_wifi: bool
    unreachable: bool
    for_host: bool


class Chair(NamedTuple):
    guest: Printed[int]
    # 0 for a guest with no seat.
    number: Printed[int]
    circle: Printed[int]
    name: Printed[str]
    guests: Printed[str]
    face: Face
    notes: Printed[str]
    ready: bool
    for_host: bool
    # Listed, and not here yet.
    awaited: bool = False


class Welcome(NamedTuple):
    name: str
    guest: int
    face: Face
    seat: int
    circle: int
    # For a finger that slipped on the list.
    may_give_back: bool
    keeper: bool
    hybrid: bool
    remote: bool
    # One for everyone whose gift this phone may enter.
    gift_buttons: tuple[Button, ...]
    gifts_expected: bool


class PlanView(NamedTuple):
    name: str
    pitch: str
    twists: str
    advice: str
    seats: int
    outlook: Outlook | None
    in_a_room: bool
    # The key of the game, if it has an editor.
    editor: str


def party_title(party: Party) -> str:
    return party.title or _("Gift exchange")


def local_start(party: Party) -> datetime | None:
    return party.starts_at.astimezone(ZoneInfo(party.time_zone)) if party.starts_at else None


def invitation_of(party: Party) -> Invitation:
    start = local_start(party)
    amount = plain_amount(party.price_cap)
    # Translators: A sum of money, such as 12.50 and whatever the host typed for the currency.
    price_cap = _("%(amount)s %(currency)s") % {"amount": amount, "currency": party.currency}
    return Invitation(
        title=party_title(party),
        instant=start.isoformat() if start else "",
        when=formats.date_and_time(start) if start else "",
        place=party.place,
        # The first release stored control characters in it.
        call_link=tidy(party.call_link),
        theme=party.theme,
        price_cap=price_cap.strip() if amount else "",
    )


def plain_amount(amount: Decimal | None) -> str:
    return "" if amount is None else formats.number(amount, 0 if amount == int(amount) else 2)


def date_warning(party: Party) -> str:
    """Not on the night itself, when the party may well have begun."""
    if party.starts_at is None or party.starts_at > party.changed_at - timedelta(hours=12):
        return ""
    return _("The invitation's date has passed: %(when)s. Is it right?") % {"when": invitation_of(party).when}


def invitation(public: PublicView) -> Fragments:
    view = invitation_of(public.state.party)
    return (Fragment("invitation", "fragments/invitation.html", view),) if view.has_details else ()


def call_link(public: PublicView) -> Fragments:
    """For whoever drops off the call in the middle of a game."""
    link = invitation_of(public.state.party).call_link
    return (Fragment("call-link", "fragments/call_link.html", link),) if link else ()


def door(public: PublicView, for_host: bool = False) -> Fragments:
    party = public.state.party
    url = urlsplit(join_url(party))
    by_wifi = party.venue != Venue.REMOTE and not tunnel.status.origin
    view = Door(
        url.netloc, crc32(url.geturl().encode()), party.door_locked, by_wifi, is_loopback(url.hostname or ""), for_host
    )
    return (Fragment("way-in", "fragments/door.html", view),)


def lessons(public: PublicView) -> Fragments:
    return (Fragment("lessons", "fragments/lessons.html", public.state.presenter.rulebook().lessons),)


def game_title(state: PartyState) -> str:
    """The version's name, and every variation that the name does not already say."""
    if own_name := state.presenter.own_name:
        return own_name
    preset = GAMES.presets[state.game.preset]
    chosen, implied = state.presenter.variations(), GAMES.presenter(preset.rules).variations()
    if not set(implied) <= set(chosen):
        preset, implied = state.presenter.plain_game(), []
    return " · ".join([str(preset.name), *(name for name in chosen if name not in implied)])


def game_name(public: PublicView) -> Fragments:
    return (notice("game-name", game_title(public.state), icon=public.state.presenter.icon, spoken=False),)


def plan(public: PublicView) -> Fragments:
    state, seats = public.state, len(public.roster.seats)
    presenter, preset = state.presenter, GAMES.presets[state.game.preset]
    implied = GAMES.presenter(preset.rules).twists()
    view = PlanView(
        name=presenter.own_name or str(preset.name),
        pitch=str(preset.pitch),
        twists=formats.listing(twist.label for twist in presenter.twists() if twist not in implied),
        advice=str(preset.advice),
        seats=seats,
        outlook=presenter.outlook(seats) if state.rules.suits(seats) else None,
        in_a_room=state.party.venue != Venue.REMOTE,
        editor=state.rules.key if presenter.editor else "",
    )
    return (Fragment("plan", "fragments/plan.html", view),)


def chairs(public: PublicView, for_host: bool = False, with_notes: bool = True) -> Fragments:
    roster, circles, fragments = public.roster, public.shared(circles_by_seat), []
    unseen = frozenset() if for_host else unseen_guests(public)
    # Table mode has no notes, and nobody there needs a phone.
    awaited = roster.awaited if with_notes or not for_host else frozenset()
    for number, guests in enumerate(roster.seats, 1):
        if guests[0].pk in unseen:
            continue
        ready = for_host and any(guest.pk in roster.entered_gifts for guest in guests)
        view = Chair(
            guest=guests[0].pk,
            number=number,
            circle=circles[number - 1] if circles[-1] > 1 else 0,
            name=roster.seat_names[number - 1],
            guests=roster.present_through[number - 1],
            face=face_of_guest(public, guests[0]),
            notes=_notes(public, guests[0], number) if for_host and with_notes else "",
            ready=ready,
            for_host=for_host,
            awaited=guests[0].pk in awaited,
        )
        fragments.append(Fragment(f"chair{guests[0].pk}", "fragments/chair.html", view))
    return tuple(fragments)


def unseen_guests(public: PublicView) -> frozenset[int]:
    """Until the start, a private list shows only those who have come."""
    return public.roster.awaited if public.state.party.list_private else frozenset()


def bystanders(public: PublicView) -> Fragments:
    """For the host: everyone without a seat."""
    roster = public.roster
    return tuple(
        Fragment(
            f"chair{pk}",
            "fragments/chair.html",
            Chair(
                guest=pk,
                number=0,
                circle=0,
                name=guest.name,
                guests=str(pk),
                face=face_of_guest(public, guest),
                notes=_notes(public, guest, 0),
                ready=False,
                for_host=True,
            ),
        )
        for pk, guest in roster.guests.items()
        if guest.name and pk not in roster.seat_of
    )


def welcome(public: PublicView, viewer: Viewer) -> Fragments:
    guest = viewer.guest
    roster, circles, venue = public.roster, public.shared(circles_by_seat), public.state.party.venue
    seat = roster.seat_of.get(guest.pk, 0)
    players = [player for player in viewer.plays_for if player.pk in roster.seat_of]
    view = Welcome(
        name=guest.name,
        guest=guest.pk,
        face=face_of_guest(public, guest),
        seat=seat,
        circle=circles[seat - 1] if seat and circles[-1] > 1 else 0,
        may_give_back=may_give_own_back(public.state, guest),
        keeper=guest == roster.keeper,
        hybrid=venue == Venue.HYBRID,
        remote=roster.is_remote(guest),
        gift_buttons=tuple(_gift_button(public, player, own=player == guest) for player in players),
        gifts_expected=_gifts_expected(public.state.party),
    )
    return (Fragment("welcome", "fragments/welcome.html", view),)


def _gifts_expected(party: Party) -> bool:
    return party.venue != Venue.ROOM and not party.demo


def _gift_button(public: PublicView, giver: Guest, *, own: bool) -> Button:
    state, entered, expected = (
        public.state,
        giver.pk in public.roster.entered_gifts,
        _gifts_expected(public.state.party),
    )
    if state.several_each:
        count = state.gifts_brought(public.roster.seated_with(giver))
        mine = ngettext("I'm bringing %(count)d gift", "I'm bringing %(count)d gifts", count)
        theirs = ngettext("%(name)s brings %(count)d gift", "%(name)s brings %(count)d gifts", count)
        label = (mine if own else theirs) % {"name": giver.name, "count": count}
    elif not own:
        label = pgettext("button that opens its form", "%(name)s's gift") % {"name": giver.name}
    else:
        label = _("My gift is in") if entered else _("Add my gift") if expected else _("Describe my gift (optional)")
    sheet = gift_sheet_of(public, giver)
    return opens(label, sheet, primary=expected and not entered, icon="check" if entered else "take")


def circles_by_seat(public: PublicView) -> list[int]:
    """The circle that a start would put each in."""
    seats = len(public.roster.seats)
    return circle_by_seat(seats, public.state.rules.circle_count(seats))


def _notes(public: PublicView, guest: Guest, seat: int) -> str:
    roster = public.roster
    notes = (
        guest.removed and _("removed"),
        not seat and not guest.removed and (_("left out") if guest.left_out else _("watching")),
        guest.is_host and _("host"),
        seat in roster.phoneless_seats and _("no phone"),
        guest.remote and public.state.party.venue == Venue.HYBRID and _("remote"),
        guest == roster.keeper and _("table keeper"),
        guest.needs_spare and _("gets a spare"),
    )
    return " · ".join(note for note in notes if note)
