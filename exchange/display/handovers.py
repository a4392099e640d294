"""Hand-overs: whose screen shows which, and whether it is new or old."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from ..engine import Happened
from ..models import Venue
from ..party.handovers import LONG_AGO, Act, Handover, Leg, Looks
from ..party.roster import guest_name
from ..party.viewers import Viewer
from ..party.whereabouts import keeps_the_table, others_acted_for
from ..presenting.fragments import Button, Fragment, Fragments, Printed, notice, posts
from .faces import face_of
from .handover_lines import Line, is_for_the_keeper, keepers_line, seats_line, way_of
from .numbering import known_as
from .public import PublicView, in_circle

# For more seats than this, what they all do alike is said once.
_SEATS_TOLD_ONE_BY_ONE = 6
# Of those that someone has for several seats. The others are a tap away.
_OLD_ONES_SHOWN = 2


class Hands(NamedTuple):
    """Whose hand-overs one card holds."""

    # "own", "others" or "all", as the Done button posts it.
    whose: str
    seats: Collection[int]
    keeper: bool = False
    # For what a giver must do with their own parcel. Never on a screen that others look at.
    viewer: Viewer | None = None


class Card(NamedTuple):
    number: Printed[int]
    # Above the lines of one that takes a move back.
    condition: str
    lines: tuple[Line, ...]
    # The number of the one before it that nobody has marked as done, or 0.
    after: Printed[int]
    # None if it is only news, for a seat on the call.
    done: Button | None


class Cause(NamedTuple):
    told: Printed[str]


class Listed(NamedTuple):
    cause: str
    card: Card


def handovers_for(public: PublicView, viewer: Viewer) -> Fragments:
    return (*_skipped(public, viewer.seats), *_fragments(public, _own_hands(public, viewer)))


def inputs_of_handovers(public: PublicView, viewer: Viewer) -> object:
    queues = _queues(public, _own_hands(public, viewer))
    waiting = [[(handover.number, handover.age > 0, handover.done_by_keeper) for handover in queue] for queue in queues]
    naming = public.shared(_how_parcels_are_named) if waiting else None
    return waiting, naming, public.shared(_skipped_now)


def _how_parcels_are_named(public: PublicView) -> object:
    return public.game.table.opened, public.game.heaps()


def handovers_of_others(public: PublicView, viewer: Viewer) -> Fragments:
    seats = others_acted_for(public.state, viewer)
    return _fragments(public, Hands("others", seats)) if seats else ()


def tablets_handovers(public: PublicView, viewer: Viewer) -> Fragments:
    seats = public.roster.phoneless_seats | set(viewer.seats)
    return _fragments(public, Hands("all", seats, keeps_the_table(public.state, viewer)))


def every_one_not_done(public: PublicView, viewer: Viewer) -> list[Listed]:
    """Oldest first, which is the order to catch up in."""
    both = (_own_hands(public, viewer), Hands("others", others_acted_for(public.state, viewer)))
    cards = ((it, _card(public, hands, it, 0)) for hands in both for it in _not_done(public, hands))
    listed = (Listed(_cause(public, handover), card) for handover, card in cards if card.lines)
    return sorted(listed, key=lambda it: it.card.number)


def keepers_notice(public: PublicView, viewer: Viewer) -> Fragments:
    first = public.roster.keeper
    if first is None or public.state.keeper == first or not keeps_the_table(public.state, viewer):
        return ()
    text = _("%(name)s has gone home, so you look after the parcels of the guests on the call.")
    return (notice("keeper", text % {"name": guest_name(first)}, icon="hand"),)


# Which


def _own_hands(public: PublicView, viewer: Viewer) -> Hands:
    return Hands("own", viewer.seats, keeps_the_table(public.state, viewer), viewer)


def _by_seat(public: PublicView) -> dict[int, list[Handover]]:
    """Since the last that it said was done. A seat on the call has nothing to catch up on."""
    found, remote = defaultdict(list), public.roster.remote_seats
    for handover in public.state.progress.handovers:
        for seat in handover.by_seat:
            if not (handover.age and seat in remote):
                found[seat].append(handover)
        for seat in handover.done_by_seats:
            found[seat] = []
    return dict(found)


def _at_the_table(public: PublicView) -> dict[int, list[Handover]]:
    """The same for the table keeper, by seat on the call."""
    found: dict[int, list[Handover]] = defaultdict(list)
    for handover in public.state.progress.handovers:
        for seat in public.roster.remote_seats & handover.by_seat.keys():
            if any(is_for_the_keeper(public, leg) for leg in handover.by_seat[seat]):
                found[seat] = [] if handover.done_by_keeper else [*found[seat], handover]
    return dict(found)


def _by_giver(public: PublicView) -> dict[int, dict[Handover, list[Leg]]]:
    """By the guest whose phone is told: what givers must do with parcels that all know to be theirs."""
    state, roster = public.state, public.roster
    found: dict[int, dict[Handover, list[Leg]]] = defaultdict(lambda: defaultdict(list))
    for handover in state.progress.handovers if state.givers_known else ():
        for leg in handover.legs if handover.age < LONG_AGO else ():
            if leg.act not in (Act.UNWRAP, Act.ARRIVE) or leg.gift not in state.table.gifts:
                continue
            parcel = state.parcel(leg.gift)
            if (giver := roster.guests.get(parcel.giver_id or 0)) is None:
                continue
            shows = leg.gift in state.table.opened and roster.is_remote(giver)
            gives_a_spare = parcel.spare and not roster.is_remote(giver)
            needed = shows and roster.seat_of.get(giver.pk) != leg.source if leg.act == Act.UNWRAP else gives_a_spare
            if needed and (minder := roster.minder(giver.pk)) and minder not in handover.done_by_guests:
                found[minder][handover].append(leg)
    return dict(found)


def _queues(public: PublicView, hands: Hands) -> list[list[Handover]]:
    by_seat = public.shared(_by_seat)
    queues = [by_seat[seat] for seat in hands.seats if seat in by_seat]
    if hands.keeper:
        queues += public.shared(_at_the_table).values()
    for guest in hands.viewer.ids if hands.viewer else ():
        queues += ([handover] for handover in public.shared(_by_giver).get(guest, ()))
    return queues


def _in_order(handovers: Iterable[Handover]) -> list[Handover]:
    by_number = {handover.number: handover for handover in handovers}
    return [by_number[number] for number in sorted(by_number)]


def _not_done(public: PublicView, hands: Hands) -> list[Handover]:
    return _in_order(handover for queue in _queues(public, hands) for handover in queue)


def _current(queue: list[Handover]) -> Iterator[Handover]:
    """A seat's latest, and any that nobody has had time for: those of the same moment, or of a run of undos."""
    for handover in reversed(queue):
        latest = queue[-1]
        if handover.version != latest.version and not (handover.undoes and latest.undoes):
            return
        yield handover


def _fragments(public: PublicView, hands: Hands) -> Fragments:
    queues = _queues(public, hands)
    if not queues:
        return ()
    numbers = [0, *sorted({handover.number for queue in queues for handover in queue})]
    current = _in_order(handover for queue in queues for handover in _current(queue))
    too_old = [handover.number for handover in current if handover.age][:-_OLD_ONES_SHOWN]
    fragments: list[Fragment] = []
    for handover in (handover for handover in current if handover.number not in too_old):
        card = _card(public, hands, handover, after=numbers[numbers.index(handover.number) - 1])
        if not card.lines:
            continue
        key = f"{hands.whose}{handover.number}"
        if handover.age:
            # Apart from the card, so that growing old costs every phone the same few words, drawn once.
            cause = Cause(public.shared(_cause, handover))
            fragments.append(Fragment(f"earlier-{key}", "fragments/handover_age.html", cause))
        fragments.append(Fragment(f"hands-{key}", "fragments/handovers.html", card))
    return tuple(fragments)


def _skipped(public: PublicView, seats: Sequence[int]) -> Fragments:
    """It does not take the place of the seat's last hand-over, which may be what froze it."""
    skipped = [seat for seat in seats if seat in public.shared(_skipped_now)]
    if not skipped:
        return ()
    if len(seats) > 1:
        text = _("This pass skips %(names)s.") % {"names": public.names.listed(skipped)}
    else:
        text = _("Keep yours: this pass skips you.") if seats[0] in public.gifts_of else _("This pass skips you.")
    return (notice("skipped", text, icon="keep"),)


def _skipped_now(public: PublicView) -> set[int]:
    passes = (it.group_pass for it in public.state.progress.handovers if not (it.age or it.undoes))
    return {seat for passed in passes if passed for seat in passed.skipped}


# In words


def _cause(public: PublicView, handover: Handover) -> str:
    told = public.tell(handover.events, handover.move)
    if handover.undoes:
        told = _("Undone by the host: “%(move)s”") % {"move": told}
    return in_circle(handover.circle, told) if handover.circle and told else told


def _card(public: PublicView, hands: Hands, handover: Handover, after: int) -> Card:
    seats = [seat for seat in hands.seats if seat in handover.by_seat and seat not in handover.done_by_seats]
    keeper = hands.keeper and not handover.done_by_keeper
    lines = _said_once(public, handover, seats) or _one_by_one(public, hands, handover, set(seats), keeper=keeper)
    as_a_giver = _givers_lines(public, hands.viewer, handover) if hands.viewer else []
    asks_something = keeper or as_a_giver or not public.roster.remote_seats.issuperset(seats)
    return Card(
        number=handover.number,
        condition=_condition(handover) if handover.undoes else "",
        lines=(*as_a_giver, *lines),
        after=after,
        done=public.shared(_done, handover.number, hands.whose) if asks_something else None,
    )


def _done(public: PublicView, number: int, whose: str) -> Button:
    return posts(_("Done"), "handed-over", icon="check", number=number, whose=whose, in_game=public.state.game.number)


def _condition(undo: Handover) -> str:
    moves = [(leg.source, leg.destination) for leg in undo.legs]
    if len(moves) == len(undo.by_seat) == 2 and moves[0] == moves[1][::-1]:
        return _("Undone. If you have swapped already, swap back:")
    if undo.group_pass:
        return _("Undone. If you have passed already, pass back:")
    return _("Undone. Only if you had carried it out already:")


def _said_once(public: PublicView, handover: Handover, seats: Sequence[int]) -> list[Line]:
    """A plain pass or a plain unwrapping, for many seats in one room."""
    if len(seats) <= _SEATS_TOLD_ONE_BY_ONE or public.state.party.venue != Venue.ROOM:
        return []
    kinds = [event.kind for event in handover.events]
    if Happened.REVEALED in kinds and all(leg.act == Act.UNWRAP for leg in handover.legs):
        return [Line(_("Everyone unwraps what they have."), "open")]
    passed = handover.group_pass
    only_passes = kinds.count(Happened.PASSED) == 1 and not any(event.gift for event in handover.events)
    if not (passed and only_passes and public.game.play.one_each and all(it.act == Act.MOVE for it in handover.legs)):
        return []
    way = way_of(handover)
    told = public.tell([passed._replace(seat=None, target=None, value=way)], handover.move)
    lines = [Line(in_circle(handover.circle, told) if handover.circle else told, way)]
    ring = sorted({*handover.by_seat, *passed.skipped}, reverse=way == "right")
    neighbour = dict(zip(ring, ring[1:] + ring[:1], strict=True))
    for leg in sorted(handover.legs, key=lambda leg: leg.source):
        if leg.destination != neighbour[leg.source]:
            people = {"giver": public.names.seat(leg.source), "taker": public.names.seat(leg.destination)}
            lines.append(Line(_("%(giver)s hands to %(taker)s.") % people, way, face_of(public, leg.destination)))
    return lines


def _one_by_one(public: PublicView, hands: Hands, handover: Handover, seats: set[int], *, keeper: bool) -> list[Line]:
    """One line for each parcel, however many of the hands that it goes through are the reader's."""
    remote, named = public.roster.remote_seats, hands.whose != "own" or len(hands.seats) > 1
    places = seats | (remote & handover.by_seat.keys()) if keeper else seats
    legs = dict.fromkeys(leg for seat in sorted(places) for leg in handover.by_seat[seat])
    lines: list[Line] = []
    giving_first = sorted(legs, key=lambda leg: (leg.act, leg.source not in seats, leg.source))
    for leg in _workable_order(giving_first, places) if keeper else giving_first:
        ends = sorted((seat for seat in (leg.source, leg.destination) if seat in seats), key=remote.__contains__)
        line = keepers_line(public, leg) if keeper and remote.issuperset(ends) else None
        if line is None and ends and (line := seats_line(public, handover, leg, ends[0])) and named:
            line = line._replace(text=f"{public.names.seat(ends[0])}: {line.text}")
        if line and (leg.act == Act.MOVE or leg.looks != Looks.ALL or line not in lines):
            lines.append(line)
    return lines


def _workable_order(legs: list[Leg], places: Collection[int]) -> list[Leg]:
    """Each of `places` is emptied before it is filled. A ring has no such order, and begins with its first leg."""
    waiting, ordered = [leg for leg in legs if leg.act == Act.MOVE], []
    while waiting:
        full = {leg.source for leg in waiting if leg.source in places}
        ordered.append(next((leg for leg in waiting if leg.destination not in full), waiting[0]))
        waiting.remove(ordered[-1])
    return sorted([*ordered, *(leg for leg in legs if leg.act != Act.MOVE)], key=lambda leg: leg.act)


def _givers_lines(public: PublicView, viewer: Viewer, handover: Handover) -> list[Line]:
    by_giver, lines = public.shared(_by_giver), []
    for leg in (leg for guest in viewer.ids if guest in by_giver for leg in by_giver[guest].get(handover, ())):
        parcel = known_as(public, viewer, public.state.parcel(leg.gift))
        blanks = {"name": public.names.seat(leg.source), "number": leg.gift, "parcel": parcel}
        if leg.act == Act.UNWRAP:
            text, sign = _("%(name)s opened %(parcel)s. Show it to the camera!"), "camera"
        else:
            text, sign = _("Give %(parcel)s to %(name)s, as number %(number)d."), "out"
        lines.append(Line(text % blanks, sign, face_of(public, leg.source)))
    return lines
