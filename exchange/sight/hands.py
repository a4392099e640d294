"""Who is told to do what with the real parcels."""

from collections import defaultdict

from django.utils.translation import gettext as _

from ..game.deck import SUITS
from ..models import Guest, Parcel, Venue
from ..party.flow import OUTSIDE, PILE, Beat, Transfer
from ..party.privacy import number_readers, reads_gift
from ..party.roster import guest_name
from ..party.viewers import Viewer
from ..words.hands import Errands
from ..words.names import suit_name
from .parts import Part, Parts
from .scene import Scene

# More lines than this is a group pass, and the narration says all there is to say.
_LINES_FOR_OTHERS = 6


def hands_for(scene: Scene, viewer: Viewer) -> Parts:
    errands = scene.shared(_errands)
    lines = numbering_lines(scene, viewer) if scene.getting_ready else []
    for minder, wording, parcel, seat in scene.shared(_for_givers):
        if minder in viewer.ids:
            lines.append(
                wording % {"name": scene.names.seat(seat), "number": seat, "parcel": _known_as(scene, viewer, parcel)}
            )
    lines += _lines(scene, errands, viewer.seats, named=len(viewer.seats) > 1)
    if scene.roster.keeper in viewer.signed_in:
        lines += errands.of_keeper
    lines += scene.shared(_after_several_undos) if lines else []
    return (Part("hands", "hands", tuple(lines)),) if lines else ()


def hands_read_out(scene: Scene, seats: frozenset[int]) -> Parts:
    """For seats with no phone of their own, on the host view or the tablet on the table."""
    lines = _lines(scene, scene.shared(_errands), tuple(sorted(seats)), named=True)
    if len(lines) > _LINES_FOR_OTHERS and not (scene.getting_ready and scene.facts.customs.numbered):
        undone = any(beat.undone and beat.transfers for beat in scene.facts.flow.beats.values())
        lines = [_("Everyone hands their gift back to whoever had it before.")] if undone else []
    lines += _after_several_undos(scene) if lines else []
    if scene.getting_ready:
        # Without numbers every seat is told the same, and the line for the room says it once.
        alike = not (scene.facts.flow.beats or scene.facts.givers_known or scene.facts.customs.numbered)
        lines = _for_the_room(scene) + ([] if alike else lines)
    return (Part("others-hands", "hands", tuple(lines)),) if lines else ()


def envelopes(scene: Scene) -> list[int]:
    """The gifts that have a stand-in. The room can see as much, but only the keeper is told."""
    facts, roster = scene.facts, scene.roster
    givers = (roster.guests.get(facts.parcel(gift).giver_id or 0) for gift in facts.table.seats)
    return [gift for gift, giver in enumerate(givers, 1) if giver and roster.is_remote(giver)]


def _after_several_undos(scene: Scene) -> list[str]:
    """Nobody can tell how far the room had got with the last hand-back."""
    several = [told.undone for told in scene.facts.recent if not told.automatic][:2] == [True, True]
    return [_("Several moves were undone. If in doubt, see “Check parcels” in the menu.")] if several else []


def _lines(scene: Scene, errands: Errands, seats: tuple[int, ...], *, named: bool) -> list[str]:
    told = [(seat, " ".join(errands.of_seat[seat])) for seat in seats if seat in errands.of_seat]
    return [f"{scene.names.seat(seat)}: {line}" if named else line for seat, line in told]


def _beats(scene: Scene) -> list[Beat]:
    beats = scene.facts.flow.beats
    newest = {beat.version: beat for circle in range(len(scene.circles)) if (beat := beats.get(circle))}
    return [newest[version] for version in sorted(newest)]


def _errands(scene: Scene) -> Errands:
    facts, roster = scene.facts, scene.roster
    keeper = "" if facts.party.venue == Venue.REMOTE else guest_name(roster.keeper) if roster.keeper else _("The host")
    errands = Errands(scene.names, facts.customs.numbered, roster.remote_seats, keeper, roster.seats_given_spares)
    holders = {gift: seat for seat, gift in enumerate(facts.table.holding, 1)}
    for beat in _beats(scene):
        # A beat that touched two circles may outlive its news in one of them.
        here = {circle for circle, shown in facts.flow.beats.items() if shown.version == beat.version}
        earlier = dict(errands.of_seat)
        errands.of_seat = defaultdict(list)
        for transfer in beat.transfers:
            _hand_over(scene, errands, beat, transfer)
        for gift in beat.opened:
            if (seat := holders.get(gift)) and seat not in facts.table.left:
                bearer = facts.bearer(gift, seat)
                far = roster.is_remote(bearer)
                their_own = far and bearer in roster.seats[seat - 1]
                errands.unwrap(gift, seat, guest_name(bearer) if far else "", their_own=their_own)
        for gift in beat.wrapped_again:
            returned_by = (moved.source for moved in beat.transfers if moved.gift == gift)
            if seat := holders.get(gift) or next(returned_by, None):
                errands.wrap_again(gift, seat)
        errands.of_seat = earlier | {s: said for s, said in errands.of_seat.items() if scene.circle_of.get(s) in here}
    if scene.getting_ready:
        _take_places(scene, errands)
    return errands


def _must_show(scene: Scene, bearer: Guest, holder: int) -> bool:
    return scene.roster.is_remote(bearer) and bearer not in scene.roster.seats[holder - 1]


def _hand_over(scene: Scene, errands: Errands, beat: Beat, transfer: Transfer) -> None:
    gift, source, destination = transfer.gift, transfer.source, transfer.destination
    facts = scene.facts
    if source == OUTSIDE:
        # A late guest's seat and gift have the same number.
        errands.arrive(gift, gift, to_pile=destination == PILE)
    elif destination == OUTSIDE:
        return
    elif source == PILE:
        name = scene.pile_name(gift, transfer.put_back_by, transfer.put_back_place, by_contents=gift not in beat.opened)
        errands.take_from_pile(gift, destination, name or _("any untouched parcel"))
    elif destination == PILE:
        apart = gift in facts.table.put_back and not facts.customs.numbered
        errands.put_in_pile(gift, source, _suit_above(scene, gift), apart=apart)
    else:
        errands.pass_on(gift, source, destination)


def _suit_above(scene: Scene, gift: int) -> str:
    cards = scene.facts.cards
    return suit_name(cards.suit_above[gift - 1]) if cards and cards.options.four_piles else ""


def _take_places(scene: Scene, errands: Errands) -> None:
    facts = scene.facts
    errands.of_seat = defaultdict(list, errands.of_seat)
    if scene.roster.keeper and (stand_ins := envelopes(scene)):
        errands.stand_ins(stand_ins)
    for seat, gift in enumerate(facts.table.holding[: facts.game.seats_at_start], 1):
        if scene.sets_up(scene.circle_of[seat]) and seat not in facts.table.left:
            errands.begin(gift, seat, givers_known=facts.givers_known)


def known_numbers(scene: Scene, viewer: Viewer) -> list[int]:
    """The gifts whose givers this viewer acted for at the start. Nobody else may hear whose they are."""
    by_keyring = scene.shared(_gifts_by_keyring)
    return sorted({gift for keyring in viewer.keyrings for gift in by_keyring.get(keyring.pk, ())})


def numbering_lines(scene: Scene, viewer: Viewer) -> list[str]:
    wording = _("Quietly write %(number)d on %(parcel)s, and put it in the middle.")
    return [
        wording % {"number": gift, "parcel": _known_as(scene, viewer, scene.facts.parcel(gift))}
        for gift in known_numbers(scene, viewer)
        if _needs_its_number(scene, gift)
    ]


def _gifts_by_keyring(scene: Scene) -> dict[int, list[int]]:
    found = defaultdict(list)
    for gift in scene.facts.table.seats:
        for keyring in number_readers(scene.facts, scene.facts.parcel(gift)):
            found[keyring.pk].append(gift)
    return dict(found)


def _needs_its_number(scene: Scene, gift: int) -> bool:
    giver = scene.roster.guests.get(scene.facts.parcel(gift).giver_id or 0)
    return gift <= scene.facts.game.seats_at_start and giver is not None and not scene.roster.is_remote(giver)


def _for_givers(scene: Scene) -> list[tuple[int | None, str, Parcel, int]]:
    """What givers must do with parcels that all know to be theirs: who is told, the words, the parcel and a seat."""
    facts, roster, found = scene.facts, scene.roster, []
    holders = {gift: seat for seat, gift in enumerate(facts.table.holding, 1)}
    opened = {gift for beat in _beats(scene) for gift in beat.opened}
    arrived = {moved.gift for beat in _beats(scene) for moved in beat.transfers if moved.source == OUTSIDE}
    for gift in sorted(opened | arrived):
        parcel = facts.parcel(gift)
        giver = roster.guests.get(parcel.giver_id or 0)
        if giver is None:
            continue
        minder = roster.minder(giver.pk)
        if gift in opened and gift in holders and _must_show(scene, giver, holders[gift]):
            found.append((minder, _("%(name)s opened %(parcel)s. Show it to the camera!"), parcel, holders[gift]))
        elif gift in arrived and parcel.spare and not roster.is_remote(giver):
            # A late guest's seat and gift have the same number.
            found.append((minder, _("Give %(parcel)s to %(name)s, as number %(number)d."), parcel, gift))
    return found


def _known_as(scene: Scene, viewer: Viewer, parcel: Parcel) -> str:
    if parcel.spare:
        return _("the spare “%(name)s”") % {"name": parcel.name} if reads_gift(viewer, parcel) else _("a spare")
    giver = scene.roster.guests[parcel.giver_id or 0]
    return (
        _("the parcel you brought")
        if giver == viewer.guest
        else _("the parcel %(name)s brought") % {"name": giver.name}
    )


def _for_the_room(scene: Scene) -> list[str]:
    facts, cards = scene.facts, scene.facts.cards
    pile, lines = sorted(facts.table.pile), []
    if facts.party.venue == Venue.REMOTE:
        return []
    if pile and facts.customs.numbered and not facts.givers_known:
        lines.append(_("Number the parcels from 1 to %(last)d, in any order.") % {"last": pile[-1]})
    parcels = (facts.parcel(gift) for gift in facts.table.seats if _needs_its_number(scene, gift))
    if untold := sorted(parcel.giver_id or 0 for parcel in parcels if not number_readers(facts, parcel)):
        stuck = _("No phone can now show the parcel's number to: %(names)s. If they missed it, start again.")
        lines.append(stuck % {"names": ", ".join(guest_name(scene.roster.guests[giver]) for giver in untold)})
    spared = ", ".join(map(scene.names.seat, sorted(scene.roster.seats_given_spares)))
    spares = _("Use a spare for %(names)s.") % {"names": spared} if spared else _("Spares stay out.")
    if cards and cards.options.four_piles:
        lines += [spares] if spared else []
        for suit in SUITS:
            under = ", ".join(str(gift) for gift in pile if cards.suit_above[gift - 1] == suit)
            if under:
                lines.append(_("Make a pile for %(suit)s: %(numbers)s.") % {"suit": suit_name(suit), "numbers": under})
    elif pile:
        lines.append(_("Put %(count)d gifts in the middle.") % {"count": len(pile)} + f" {spares}")
    elif not facts.customs.numbered:
        lines.append(_("See that every seat has one wrapped gift.") + f" {spares}")
    return lines
