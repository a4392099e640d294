"""Playing one move of the rules, and taking it back."""

from django.utils.translation import gettext as _

from .. import limits
from ..game import Event, IllegalMove, Move, Phase, Verb, apply, parse_move
from ..game.plain import from_plain, to_plain
from ..game.snapshot import from_snapshot, to_snapshot
from ..models import PlayedMove
from ..words.reasons import explain
from .deliveries import plan_deliveries
from .refusals import Refusal, TooLate
from .seating import unseat_late_guest
from .writer import Draft


def play(draft: Draft, move: Move, *, automatic: bool = False) -> None:
    before = draft.state
    assert before is not None
    if draft.flow.moves_stored >= limits.MOVES and move.verb in (Verb.ROLL, Verb.CALL, Verb.AWAY):
        raise Refusal(_("This game has reached its limit of moves. The host can end it now."))
    try:
        draft.state, events = apply(before, move)
    except IllegalMove as error:
        raise Refusal(explain(error.reason)) from None
    draft.flow.moves_stored += 1
    draft.flow.moves_standing += 1
    PlayedMove.objects.create(
        game=draft.game,
        number=draft.flow.moves_stored,
        text=str(move),
        events=[to_plain(event) for event in events],
        before=to_snapshot(before),
        automatic=automatic,
    )
    draft.tell(before.table, events, draft.flow.moves_stored)
    if draft.state.phase is Phase.DONE:
        plan_deliveries(draft)


def undo(draft: Draft, mark: str) -> None:
    """Take back the last move. `mark` is the flow's `undo_mark`, so that a double tap takes back only one."""
    flow = draft.flow
    if draft.state is None or mark != flow.undo_mark or not flow.moves_standing:
        raise TooLate
    sent = any(row.sent or row.received for row in draft.roster.deliveries if row.game_id == draft.game.pk)
    if draft.game.trades or sent:
        raise Refusal(_("Gifts have been traded or sent since the game ended, so it cannot be undone."))
    table, was_done = draft.state.table, draft.state.phase is Phase.DONE
    while True:
        row = PlayedMove.objects.filter(game=draft.game, undone=False).latest("number")
        row.undone = True
        row.save(update_fields=["undone"])
        flow.moves_standing -= 1
        if not row.automatic:
            break
    draft.state = from_snapshot(row.before)
    draft.tell(table, [from_plain(Event, event) for event in row.events], row.number, undo=True)
    move = parse_move(row.text)
    if move and move.verb is Verb.JOIN:
        unseat_late_guest(draft)
    if was_done:
        plan_deliveries(draft)
    if dice := draft.dice:
        flow.opened_rounds = {i: min(opened, dice.circles[i].round) for i, opened in flow.opened_rounds.items()}
    # Whatever a phone was about to tap was meant for a table that is gone.
    flow.prompts = {}
    flow.clocks_held, flow.counting_down, flow.tour = True, False, 0
    flow.trade_offers, flow.entered_cards = {}, []
