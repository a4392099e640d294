"""Legal moves, as buttons and picture tiles."""

from collections.abc import Hashable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from ..engine import HOST, Ask, Choices, Move, Reason
from ..party.progress import OUTSIDE
from ..party.prompts import reads_real_chance
from ..presenting.fragments import Fragment, Inset, Printed
from ..words.names import capital
from ..words.verbs import Aim, ButtonWords
from .faces import Face, face_of
from .gifts import GiftView
from .public import PublicView

_WORTH_A_SEARCH = 16


class MoveButton(NamedTuple):
    move: Printed[str]
    label: Printed[str]
    icon: str
    quiet: bool = False
    giant: Inset | None = None


class TileFace(NamedTuple):
    title: Printed[str]
    gift: GiftView | None
    note: Printed[str] = ""
    # How many parcels the tile stands for, and the few of them that it shows.
    heap: int = 0
    bunch: tuple[GiftView, ...] = ()
    holder: Face | None = None


class OwnMarks(NamedTuple):
    """The gifts that one viewer brought, and those that they want. Only they may be shown either."""

    brought: frozenset[int] = frozenset()
    wanted: frozenset[int] = frozenset()


_NO_MARKS = OwnMarks()


class TileMove(NamedTuple):
    """In its parts, since a picker's tiles differ only by the number."""

    actor: Printed[int]
    verb: str
    number: Printed[int]


class Tile(NamedTuple):
    face: TileFace
    # None if it cannot be picked; the face's note then says why.
    move: TileMove | None = None
    button: Printed[str] = ""


class Picker(NamedTuple):
    heading: str
    tiles: Printed[tuple[Inset, ...]]


class AskView(NamedTuple):
    actor: Printed[int]
    prompt: Printed[int]
    # Whose move it is, unless it is plainly the viewer's.
    playing_for: Printed[str]
    hint: Printed[str]
    buttons: tuple[MoveButton, ...]
    pickers: tuple[Picker, ...]
    real_outcomes: Inset | None
    searchable: bool
    # A stand-in may leave a choice to the game.
    can_delegate: bool
    # Only the host's own moves and the viewer's own seats get the big button in thumb reach.
    own: bool
    deadline: Printed[int]
    # On a tablet that all share: whose turn it is.
    face: Face | None


def ask_fragment(
    public: PublicView, ask: Ask, *, own: bool, named: bool, marks: OwnMarks = _NO_MARKS, on_a_tablet: bool = False
) -> Fragment:
    state, first = public.state, ask.legal[0]
    prompt, real = state.progress.prompts[ask.actor], reads_real_chance(state, ask)
    offered = (
        public.shared(_picker, ask.actor, verb, marks) for verb in state.words.pickers if _offers_tiles(ask, verb)
    )
    # A very long picker must not bury a short one.
    pickers = tuple(sorted(offered, key=lambda picker: max(len(picker.tiles), _WORTH_A_SEARCH)))
    buttons = () if real else _buttons(public, ask, own=own, beside_tiles=bool(pickers))
    if on_a_tablet and state.position and public.for_small_children:
        buttons = tuple(button._replace(giant=public.game.giant_button(first.verb)) for button in buttons)
    button_says_whose = not own and not pickers and len(buttons) == 1
    view = AskView(
        actor=ask.actor,
        prompt=prompt.id,
        playing_for=public.names.seat(ask.actor) if named and ask.actor != HOST and not button_says_whose else "",
        hint=_hint(public, ask) if state.position else "",
        buttons=buttons,
        pickers=pickers,
        real_outcomes=public.game.real_outcomes(first) if real else None,
        searchable=sum(len(picker.tiles) for picker in pickers) > _WORTH_A_SEARCH,
        can_delegate=bool(pickers) and not own,
        own=own,
        face=face_of(public, ask.actor) if on_a_tablet else None,
        deadline=round(prompt.due * 1000) if prompt.due and first.verb not in state.pacing.secret_deadlines else 0,
    )
    return Fragment(f"ask{ask.actor}-{prompt.id}", "fragments/ask.html", view)


def _offers_tiles(ask: Ask, verb: str) -> bool:
    """Targets that all say why not are still worth showing, unless nobody has a gift at all."""
    return any(move.verb == verb and reason != Reason.EMPTY_HANDED for move, reason in ask.choices.items())


def _button_words(public: PublicView, verb: str) -> ButtonWords | None:
    return public.game.button(verb) if public.state.position else public.state.words.buttons.get(verb)


def _buttons(public: PublicView, ask: Ask, *, own: bool, beside_tiles: bool) -> tuple[MoveButton, ...]:
    """Only the first is loud, and none beside tiles."""
    worded, buttons = {verb: _button_words(public, verb) for verb in ask.verbs}, list[MoveButton]()
    for move in ask.legal:
        if words := worded[move.verb]:
            wording = words.label if own else words.for_another or words.label
            label = _(wording) % {"name": public.names.seat(move.actor)}
            buttons.append(MoveButton(str(move), label, words.icon, words.quiet or beside_tiles or bool(buttons)))
    return tuple(buttons)


def _picker(public: PublicView, actor: int, verb: str, marks: OwnMarks) -> Picker:
    choices = {move: reason for move, reason in public.asks[actor].choices.items() if move.verb == verb}
    words = public.game.picker(verb)
    tiles_for = {Aim.SEAT: _seat_tiles, Aim.PILE: _pile_tiles, Aim.GIFT: _gift_tiles}[words.aim]
    tiles = tiles_for(public, choices, _(words.label))
    if any(marks):
        tiles = sorted((_marked(tile, marks) for tile in tiles), key=lambda tile: not _is_among(tile, marks.wanted))
    tiles.sort(key=lambda tile: not tile.move)
    return Picker(_(words.heading), tuple(Inset("components/tile.html", tile) for tile in tiles))


def _in_parts(move: Move) -> TileMove:
    return TileMove(move.actor, move.verb, move.number)


def _marked(tile: Tile, marks: OwnMarks) -> Tile:
    if _is_among(tile, marks.wanted):
        return tile._replace(face=tile.face._replace(note=_("You want this")))
    return (
        tile._replace(face=tile.face._replace(note=_("You brought this"))) if _is_among(tile, marks.brought) else tile
    )


def _is_among(tile: Tile, gifts: frozenset[int]) -> bool:
    return bool(tile.move and tile.face.gift and tile.face.gift.number in gifts)


def _seat_tiles(public: PublicView, choices: Choices, label: str) -> list[Tile]:
    tiles, explain = [], public.state.words.explain_briefly
    for move, reason in choices.items():
        name, gift = public.names.seat(move.number), public.gift_of.get(move.number)
        if reason:
            tiles.append(Tile(TileFace(name, gift, explain(reason), holder=face_of(public, move.number))))
        else:
            face = TileFace(name, gift, _note_on_a_seat(public, move.number), holder=face_of(public, move.number))
            tiles.append(Tile(face, _in_parts(move), label % {"what": name}))
    return tiles


def _note_on_a_seat(public: PublicView, seat: int) -> str:
    held = public.gifts_of.get(seat, [])
    if public.state.several_each:
        return pgettext("how many gifts a guest holds", "has %(count)d") % {"count": len(held)}
    return public.game.gift_note(held[0].number) if held else ""


def _gift_tiles(public: PublicView, choices: Choices, label: str) -> list[Tile]:
    """Gifts in one lap that the room cannot tell apart share a tile."""
    table, alike = public.game.table, dict[Hashable, list[Move]]()
    for move, reason in choices.items():
        gift = public.gifts[move.number - 1]
        looks = move.number if gift.numbered else (gift.inside, gift.wrapping, gift.hearts, gift.tally, gift.locked)
        alike.setdefault((table.place_of(move.number), looks, reason), []).append(move)
    tiles = []
    for moves in alike.values():
        move, reason = moves[-1], choices[moves[-1]]
        holder, gift = public.names.seat(table.place_of(move.number)), public.gifts[move.number - 1]
        face = TileFace(holder, gift, holder=face_of(public, table.place_of(move.number)))
        if reason:
            tiles.append(Tile(face._replace(note=public.state.words.explain_briefly(reason))))
        else:
            note = (
                pgettext("gifts that look alike", "any of %(count)d") % {"count": len(moves)} if len(moves) > 1 else ""
            )
            tiles.append(Tile(face._replace(note=note), _in_parts(move), label % {"what": holder}))
    return tiles


def _pile_tiles(public: PublicView, choices: Choices, label: str) -> list[Tile]:
    table = public.state.table
    tiles, untouched = [], []
    for move, reason in choices.items():
        gift = public.gifts[move.number - 1]
        name = public.pile_name(move.number, *table.who_put_back(move.number))
        if not name:
            untouched.append(move)
        elif reason:
            tiles.append(Tile(TileFace(capital(name), gift, public.game.why_not_take(move.number, reason))))
        else:
            tiles.append(Tile(TileFace(capital(name), gift), _in_parts(move), label % {"what": name}))
    if untouched:
        bunch = tuple(public.gifts[move.number - 1] for move in untouched[:3])
        face = TileFace(_("Any parcel"), bunch[0], heap=len(untouched), bunch=bunch)
        tiles.insert(0, Tile(face, _in_parts(untouched[0]), _("Take any parcel")))
    return tiles


def _hint(public: PublicView, ask: Ask) -> str:
    first, circle = ask.legal[0], public.circle_of.get(ask.actor, 0)
    if hint := public.game.hint(first):
        return hint
    if ask.proposer:
        return _proposal(public, ask.proposer)
    words, in_a_room = public.game.button(first.verb), len(public.roster.remote_seats) < len(public.roster.seats)
    if not (words and words.after_handovers and in_a_room):
        return ""
    if public.sets_up(circle):
        return _("First wait until every parcel is in its place.")
    change = public.state.progress.changes.get(circle)
    if change and any(moved.source != OUTSIDE for moved in change.transfers):
        return _("First wait until the parcels have changed hands.")
    return ""


def _proposal(public: PublicView, seat: int) -> str:
    gift = public.names.gift(public.state.table.held_by(seat))
    wording = (
        _("%(name)s wants your gift, and would give you %(gift)s.")
        if gift
        else _("%(name)s wants to trade gifts with you.")
    )
    return wording % {"name": public.names.seat(seat), "gift": gift}
