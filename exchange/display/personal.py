"""What one guest may know of a running game beyond what everyone does."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ..engine import HOST, Phase, Verb
from ..models import Guest, OpinionKind
from ..party.interruptions import can_still_be_seated
from ..party.progress import Request
from ..party.prompts import stands_in
from ..party.roster import guest_name
from ..party.viewers import Viewer
from ..presenting.fragments import Fragment, Fragments, Printed, notice, posts
from . import opinions
from .asks import OwnMarks, ask_fragment
from .gifts import GiftView
from .hosting import still_waiting, withdrawal
from .numbering import known_numbers
from .public import PublicView
from .stage import whose_turn


class Status(NamedTuple):
    # "turn", "next" or "wait".
    mood: str
    text: Printed[str]
    then: Printed[str] = ""
    # Changes with each new turn, so that two in a row are both announced.
    prompt: Printed[int] = 0


class Holding(NamedTuple):
    seat: Printed[int]
    # Shown when a phone plays several seats.
    name: Printed[str]
    gift: GiftView | None
    brought_it: bool
    # Said of a locked gift.
    for_good: Printed[str]
    note: Printed[str]
    # Said in place of a gift.
    none: Printed[str]
    left: Printed[str]
    right: Printed[str]


class Haul(NamedTuple):
    """What a seat holds, if that is more than one gift."""

    name: Printed[str]
    # Each with whether this viewer brought it.
    gifts: tuple[tuple[GiftView, bool], ...]
    left: Printed[str]
    right: Printed[str]


class Naming(NamedTuple):
    gift: GiftView
    holder: Printed[str]
    game: Printed[int]
    # The holder has others, so the question must say which is meant.
    one_of_several: bool


def status(public: PublicView, viewer: Viewer) -> Fragments:
    state, seats = public.state, viewer.seats
    circle = public.circle_of[seats[0]] if seats else 0
    asked = next((seat for seat in seats if seat in public.asks), None)
    if state.party.paused:
        view = Status("wait", _("Paused"))
    elif asked:
        text = _("%(name)s's turn!") % {"name": public.names.seat(asked)} if len(seats) > 1 else _("Your turn!")
        view = Status("turn", text, prompt=state.progress.prompts[asked].id)
    elif public.shared(PublicView.next_in, circle) in seats:
        view = Status("next", _("You're next"), public.shared(whose_turn, circle))
    elif len(seats) == 1 and (when := public.game.when_is_my_turn(seats[0])):
        view = Status("wait", when, public.shared(whose_turn, circle))
    else:
        view = public.shared(_onlooker, circle)
    return (Fragment("banner", "fragments/status.html", view),)


def is_asked(public: PublicView, viewer: Viewer) -> bool:
    return not public.asks.keys().isdisjoint(viewer.seats)


def version_if_asked(public: PublicView, viewer: Viewer) -> int:
    return public.state.party.version if is_asked(public, viewer) else 0


def own_asks(public: PublicView, viewer: Viewer) -> Fragments:
    seats = viewer.seats
    if public.state.party.paused or public.state.progress.counting_down:
        return ()
    return tuple(
        ask_fragment(public, public.asks[seat], own=True, named=len(seats) > 1, marks=_own_marks(public, viewer))
        for seat in seats
        if seat in public.asks
    )


def stand_in_asks(public: PublicView, viewer: Viewer) -> Fragments:
    """On a guest's page: what waits for the host, if this guest is one or none is here."""
    state = public.state
    if not (viewer.is_host or stands_in(state, viewer)):
        return ()
    if state.party.paused:
        return (notice("resume", _("The game is paused."), posts(_("Resume"), "resume", primary=True), icon="pause"),)
    others = public.roster.phoneless_seats if viewer.is_host else public.roster.seats_left_to_hosts
    actors = [actor for actor in public.asks if actor == HOST or actor in others]
    actors = [actor for actor in actors if viewer.is_host or not public.asks[actor].optional]
    fragments = asks_for_others(public, actors, leading=not is_asked(public, viewer))
    if fragments and not viewer.is_host:
        return (notice("stand-in", _("The host is away, so anyone can move things on.")), *fragments)
    return fragments


def asks_for_others(
    public: PublicView, actors: list[int], *, leading: bool = True, on_a_tablet: bool = False
) -> Fragments:
    if public.state.party.paused or public.state.progress.counting_down:
        return ()
    # Of what seats may do but need not, only that of the next one with no phone: a whole table may be asked at once.
    unaided = [actor for actor in actors if actor in public.roster.phoneless_seats and public.asks[actor].optional]
    asked = (public.asks[actor] for actor in actors if actor in (HOST, *unaided[:1]) or not public.asks[actor].optional)
    return tuple(
        ask_fragment(
            public, ask, own=leading and ask.actor == HOST and not ask.optional, named=True, on_a_tablet=on_a_tablet
        )
        for ask in asked
        if ask.legal
    )


def holdings(public: PublicView, viewer: Viewer) -> Fragments:
    brought, seats = brought_by(public, viewer), viewer.seats
    fragments: list[Fragment] = []
    for seat in sorted(seats, key=lambda seat: seat not in public.asks):
        gift, name = public.gift_of.get(seat), public.names.seat(seat) if len(seats) > 1 else ""
        left, right = public.shared(_neighbours).get(seat, ("", ""))
        fragments += public.game.in_hand(seat, name, on_a_tablet=False)
        if len(held := public.gifts_of.get(seat, [])) > 1:
            haul = Haul(name, tuple((gift, gift.number in brought) for gift in held), left, right)
            fragments.append(Fragment(f"mine{seat}", "fragments/haul.html", haul))
            continue
        view = Holding(
            seat=seat,
            name=name,
            gift=gift,
            brought_it=gift is not None and gift.number in brought,
            for_good=_(public.game.words.yours_for_good),
            note=public.game.gift_note(gift.number) if gift else "",
            none=_("No gift this time") if public.game.phase is Phase.DONE else _("No gift yet"),
            left=left,
            right=right,
        )
        fragments.append(Fragment(f"mine{seat}", "fragments/holding.html", view))
    for gift in (public.gifts[number - 1] for number in sorted(brought)):
        # Everyone saw a late guest bring theirs.
        if gift.inside is None and gift.number <= public.state.gifts_at_start:
            plain = gift._replace(tally=0, locked=False)
            fragments.append(Fragment(f"brought{gift.number}", "fragments/brought.html", plain))
    return tuple(fragments)


def inputs_of_holdings(public: PublicView, viewer: Viewer) -> object:
    game, inputs = public.game, list[object]()
    for seat in viewer.seats:
        gift = public.gift_of.get(seat)
        inputs += (public.gifts_of.get(seat), gift and game.gift_note(gift.number), seat in public.asks)
        inputs += game.in_hand(seat, "", on_a_tablet=False)
    # What a guest brought is shown until it is opened.
    return inputs, public.state.givers_known and game.table.opened


def _own_marks(public: PublicView, viewer: Viewer) -> OwnMarks:
    return OwnMarks(brought_by(public, viewer), wanted=frozenset(opinions.own(public, viewer, OpinionKind.HEART)))


def brought_by(public: PublicView, viewer: Viewer) -> frozenset[int]:
    own = viewer.guest.pk
    return frozenset(gift for gift in known_numbers(public, viewer) if public.state.parcel(gift).giver_id == own)


def namings(public: PublicView, viewer: Viewer) -> Fragments:
    """ "What is it?", for whoever has the real parcel. One at a time, the latest to be opened first."""
    unnamed = next(filter(None, map(public.shared(_unnamed).get, viewer.ids)), None)
    return (Fragment(f"naming{unnamed.gift.number}", "fragments/naming.html", unnamed),) if unnamed else ()


def other_devices(public: PublicView, viewer: Viewer) -> Fragments:
    """A host can put a seat on another browser, but not behind its guest's back."""
    fragments = []
    for guest in (guest for guest in viewer.signed_in if len(public.roster.keyrings_of(guest.pk)) > 1):
        own = viewer.keyring_for(guest)
        others = (ring for ring in public.roster.keyrings_in_use(guest.pk) if ring not in viewer.keyrings)
        moved = max((ring.moved_at_version for ring in others), default=0)
        if moved > max(own.moved_at_version, own.noticed_at_version):
            text = _("The host has let another device into %(name)s's seat. It cannot read what was entered here.")
            sure = _("Sign out every other device, and make a new link?")
            mine = posts(_("That's mine"), "notice-moves", up_to=moved)
            not_mine = posts(_("Sign it out"), "revoke", confirm=sure, guest=guest.pk)
            fragments.append(
                notice(f"moved{guest.pk}", text % {"name": guest_name(guest)}, mine, not_mine, icon="phone")
            )
    return tuple(fragments)


def own_notices(public: PublicView, viewer: Viewer) -> Fragments:
    progress, seats = public.state.progress, viewer.seats
    fragments = []
    if not seats and viewer.guest.name:
        fragments.append(notice("late", _why_no_seat(public, viewer.guest), icon="eye"))
    for wish in progress.requests:
        if wish.verb != Verb.JOIN and wish.subject in seats:
            undo = withdrawal(_("Never mind"), wish)
            fragments.append(notice(f"wish-{wish.verb}{wish.subject}", still_waiting(public, wish), undo, icon="wait"))
    for wish, reason in progress.missed:
        if wish.verb != Verb.JOIN and wish.subject in seats:
            text = public.state.words.explain_missed(wish.verb, reason)
            fragments.append(notice(f"missed-{wish.verb}{wish.subject}", text, withdrawal(_("OK"), wish)))
    return (*fragments, *_games_notices(public, viewer))


def _games_notices(public: PublicView, viewer: Viewer) -> Fragments:
    game, notices = public.game, Fragments()
    for seat in viewer.seats if game.phase is Phase.PLAY else ():
        notices += () if seat in game.table.left else game.seat_notices(seat)
    return notices


def _onlooker(public: PublicView, circle: int) -> Status:
    upcoming = public.shared(PublicView.next_in, circle)
    then = _("Next: %(name)s") % {"name": public.names.seat(upcoming)} if upcoming else ""
    return Status("wait", public.shared(whose_turn, circle), then)


def _why_no_seat(public: PublicView, guest: Guest) -> str:
    state = public.state
    if Request(Verb.JOIN, guest.pk) in state.progress.requests:
        when = public.game.seating_promise()
        no_gift = _("No gift? Tell the host: there may be a spare.")
        about_a_gift = _("The host has a spare for you.") if guest.needs_spare else no_gift
        return f"{when} {about_a_gift}"
    if guest.plays and can_still_be_seated(state):
        return _("You have no seat just now, so you're watching. The host can give you one.")
    if guest.plays:
        return _("This game is too far along to seat you, so you're watching. The host can have you share a seat.")
    return _("You're watching.")


def _neighbours(public: PublicView) -> dict[int, tuple[str, str]]:
    """Who sits to the left and to the right, for as long as that matters."""
    if public.state.phase != Phase.PLAY:
        return {}
    found = {}
    for circle in public.circles:
        here = [seat for seat in circle if seat not in public.state.table.left]
        for place, seat in enumerate(here):
            found[seat] = (_beside(public, seat, here[(place + 1) % len(here)]), _beside(public, seat, here[place - 1]))
    return found


def _beside(public: PublicView, seat: int, other: int) -> str:
    """In the room, what stands in for a guest on the call is their place on the table."""
    name, remote = public.names.seat(other), public.roster.remote_seats
    return _("The table, for %(name)s") % {"name": name} if other in remote and seat not in remote else name


def _unnamed(public: PublicView) -> dict[int, Naming]:
    state, found = public.state, {}
    just_opened = {gift for change in state.progress.changes.values() for gift in change.opened}
    for seat, gift in public.holdings:
        if gift.inside is None:
            continue
        parcel = state.parcel(gift.number)
        if parcel.name or parcel.naming_skipped:
            continue
        minder = public.roster.minder(state.bearer(gift.number, seat).pk)
        if minder and (minder not in found or gift.number in just_opened):
            holder = "" if public.roster.seat_of.get(minder) == seat else public.names.seat(seat)
            plain, several = gift._replace(tally=0, locked=False), len(public.gifts_of[seat]) > 1
            found[minder] = Naming(plain, holder, state.game.number, one_of_several=several)
    return found
