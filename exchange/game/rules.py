"""The three questions that every game answers: what is legal, why not, and what then."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeVar

from .events import Event, Happened
from .moves import CHANCE, HOST, INTERRUPTIONS, Move, Verb
from .play import Ask, Play
from .reasons import IllegalMove, Reason
from .table import Table

Part = TypeVar("Part", Table, Play)


class Phase(StrEnum):
    PLAY = auto()
    COLLECT = auto()
    OPEN = auto()
    DONE = auto()


@dataclass
class State:
    table: Table
    play: Play
    phase: Phase = Phase.PLAY


def begin(table: Table, play: Play) -> State:
    state = State(table, play)
    _settle(state, [])
    return state


def asks(state: State) -> list[Ask]:
    table = state.table
    match state.phase:
        case Phase.PLAY:
            return state.play.asks(table)
        case Phase.COLLECT:
            seat = next(seat for seat in state.play.collect_order(table) if table.gift_of(seat) is None)
            return [Ask(seat, {Move(seat, Verb.TAKE, gift): None for gift in sorted(table.pile)})]
        case Phase.OPEN if state.play.opens_together:
            return [Ask.simply(HOST, Verb.REVEAL)]
        case Phase.OPEN:
            seat = next(seat for seat in table.seats if table.gift_of(seat) not in table.opened)
            return [Ask.simply(seat, Verb.OPEN)]
    return []


def legal_moves(state: State) -> list[Move]:
    """The moves that the game waits for. Chance has no outcome here, and interruptions are not listed."""
    return [move for ask in asks(state) for move in ask.legal]


def outcomes(state: State, chance: Move) -> Sequence[int | str]:
    return state.play.outcomes(state.table, chance.verb)


def why_not(state: State, move: Move) -> Reason | None:
    if state.phase is Phase.DONE:
        return Reason.GAME_OVER
    if move.actor != HOST and move.actor not in state.table.seats:
        return Reason.NO_SUCH_SEAT
    if move.verb in INTERRUPTIONS:
        return _why_not_interrupt(state, move)
    ask = next((ask for ask in asks(state) if ask.actor == move.actor), None)
    if ask is None:
        return Reason.NOT_YOUR_TURN
    reason = ask.choices.get(move.as_asked(), Reason.NOT_ASKED)
    if reason is None and move.verb in CHANCE:
        return state.play.why_not_outcome(state.table, move)
    return reason


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. The given state is left as it was."""
    if reason := why_not(state, move):
        raise IllegalMove(reason)
    state = State(_copied(state.table), _copied(state.play), state.phase)
    table = state.table
    log: list[Event] = []
    match move.verb:
        case Verb.FINISH:
            log.append(Event(Happened.DECK_RAN_OUT if move in legal_moves(state) else Happened.ENDED_EARLY))
            state.phase = Phase.COLLECT
        case Verb.LEAVE:
            table.send_home(move.actor, log)
        case Verb.OPEN:
            table.open(move.actor, log)
        case Verb.REVEAL:
            table.opened.update(table.held_by(seat) for seat in table.seats)
            log.append(Event(Happened.REVEALED))
        case Verb.TAKE if state.phase is Phase.COLLECT:
            table.take(move.actor, move.number, log, unwrap=state.play.unwraps_on_collect)
        case _:
            state.play.perform(table, move, log)
    _settle(state, log, phase_before=Phase.PLAY if move.verb is Verb.FINISH else state.phase)
    return state, log


def _why_not_interrupt(state: State, move: Move) -> Reason | None:
    by_host = move.verb in (Verb.FINISH, Verb.JOIN)
    if by_host != (move.actor == HOST) or (move.verb is Verb.JOIN) != (move.argument is not None):
        return Reason.NOT_A_MOVE
    if state.phase is not Phase.PLAY:
        return Reason.PLAY_OVER
    if move.actor in state.table.left:
        return Reason.GONE_HOME
    if move.verb not in (Verb.FINISH, Verb.LEAVE) and (reason := state.play.why_not_interrupt(state.table, move)):
        return reason
    return Reason.CHOICE_PENDING if state.play.blocks(move) else None


def _settle(state: State, log: list[Event], phase_before: Phase = Phase.PLAY) -> None:
    table = state.table
    if state.phase is Phase.PLAY and state.play.settle(table, log):
        state.phase = Phase.COLLECT
    if state.phase is Phase.COLLECT and not table.pile:
        state.phase = Phase.OPEN
    if state.phase is Phase.OPEN and len(table.opened) == len(table.seats):
        state.phase = Phase.DONE
    if state.phase is not phase_before:
        log.append(Event(Happened.PHASE_BEGAN, value=state.phase.value))


def _copied(part: Part) -> Part:
    # One level is enough: the collections of a state hold only immutable values.
    twin = copy(part)
    for name, value in vars(part).items():
        if isinstance(value, list | set | dict):
            setattr(twin, name, value.copy())
    return twin
