"""Who is asked what, under which id, and until when."""

import time
from collections.abc import Collection

from django.utils.translation import gettext as _

from ..durations import DURATIONS
from ..game import HOST, Ask, Happened, MusicalDice, Phase, Verb, asks
from ..game.options import FEWEST_SEATS
from .chance import chance
from .facts import Facts
from .flow import Prompt
from .viewers import Viewer


def why_not_start(facts: Facts) -> str | None:
    seats = len(facts.roster.seats)
    circles = facts.customs.circles_for(facts.options, seats)
    if seats < FEWEST_SEATS:
        return _("A game needs at least two seats.")
    if seats > facts.options.most_seats:
        return _("This game has %(most)d seats at most. Choose another, or let guests share seats.") % {
            "most": facts.options.most_seats
        }
    if seats < FEWEST_SEATS * circles:
        return _("%(circles)d circles need at least %(seats)d seats.") % {
            "circles": circles,
            "seats": FEWEST_SEATS * circles,
        }
    return None


def waiting(facts: Facts) -> list[Ask]:
    """What the rules ask, with the host's pacing laid over it."""
    if facts.state is None:
        return [] if why_not_start(facts) else [Ask.simply(HOST, Verb.START)]
    if facts.state.phase is Phase.DONE and facts.party.demo:
        # Nothing to press: the prompt only carries the deadline of the demo's next game.
        return [Ask(HOST, {})]
    asked = asks(facts.state)
    going = [ask for ask in asked if not waits_for_round(facts, ask)]
    return going if len(going) == len(asked) else [Ask.simply(HOST, Verb.NEXT), *going]


def waits_for_round(facts: Facts, ask: Ask) -> bool:
    dice = facts.dice
    if dice is None or isinstance(dice, MusicalDice) or ask.verbs != [Verb.ROLL]:
        return False
    index = dice.circle_of(ask.actor)
    return dice.circles[index].round > facts.flow.opened_rounds.get(index, 1)


def may_answer(facts: Facts, viewer: Viewer, actor: int) -> bool:
    if viewer.is_host or actor in viewer.seats:
        return True
    return stands_in(facts, viewer) and (actor == HOST or actor in facts.roster.seats_left_to_hosts)


def stands_in(facts: Facts, viewer: Viewer) -> bool:
    """Whether a guest may do what waits for a missing host. Never in the lobby, which may be days early."""
    return facts.party.unattended and facts.state is not None and bool(viewer.seats)


def reads_real_chance(facts: Facts) -> bool:
    """Whether the next roll, stop or call is read off a real die or deck."""
    if cards := facts.cards:
        drawn_by_us = cards.due(facts.table) or facts.flow.entered_cards or facts.flow.short_run == cards.run
        return facts.customs.real and not drawn_by_us
    return facts.customs.real


def renew_prompts(facts: Facts, answered: Collection[int], *, restart_clocks: bool) -> None:
    """A prompt keeps its id until it is answered or its question changes, whatever else happens at the party."""
    now, earlier, prompts = time.time(), facts.flow.prompts, {}
    for ask in waiting(facts):
        about = _question(facts, ask)
        prompt = earlier.get(ask.actor)
        if prompt is None or prompt.about != about or ask.actor in answered:
            prompt = Prompt(facts.party.version, about, now)
        delay = _delay(facts, ask)
        if delay is None:
            prompt = prompt._replace(due=None)
        elif prompt.due is None or restart_clocks:
            prompt = prompt._replace(since=now, due=now + delay)
        prompts[ask.actor] = prompt
    facts.flow.prompts = prompts


def _question(facts: Facts, ask: Ask) -> str:
    verbs = " ".join(ask.verbs)
    if facts.dice and Verb.ACCEPT in ask.verbs:
        # A yes meant for one proposal must not answer another's.
        return f"{verbs} {facts.dice.answered_circle(ask.actor).rolled}"
    # A real card that is tapped in must not be taken for one that the game turns itself.
    return f"{verbs} real" if ask.verbs == [Verb.CALL] and reads_real_chance(facts) else verbs


def _delay(facts: Facts, ask: Ask) -> float | None:
    if facts.party.paused or facts.flow.clocks_held:
        return None
    if ask.actor == HOST:
        return _host_delay(facts, ask)
    if facts.party.demo:
        bot = facts.roster.seats[ask.actor - 1][0].bot
        return _bot_delay() if bot else DURATIONS.demo_guest_turn
    return facts.customs.turn_seconds * DURATIONS.timer_second or None


def _host_delay(facts: Facts, ask: Ask) -> float | None:
    customs = facts.customs
    match ask.verbs:
        case [Verb.REVEAL] if facts.flow.counting_down:
            return DURATIONS.countdown
        case [Verb.STOP] if not (customs.own_music or customs.real):
            return chance.uniform(DURATIONS.music_at_least, DURATIONS.music_at_most)
        case [Verb.CALL] if not reads_real_chance(facts):
            beat = facts.flow.beats.get(0)
            if beat and any(event.kind is Happened.DEAD for event in beat.events):
                return DURATIONS.dead_card
            if customs.automatic or facts.flow.entered_cards:
                return DURATIONS.between_calls
        case [Verb.NEXT] if customs.automatic:
            return DURATIONS.between_rounds
        case [Verb.START] if facts.party.demo:
            return DURATIONS.demo_lobby
        case [] if facts.party.demo:
            return DURATIONS.demo_ending
    return _bot_delay() if facts.party.demo else None


def _bot_delay() -> float:
    return chance.uniform(DURATIONS.bot_at_least, DURATIONS.bot_at_most)
