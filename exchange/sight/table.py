"""The shared parts of a game's pages: stages, seats, the pile, the chart and the story."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ..game import HOST, Happened, Phase, Verb
from ..game.deck import SUITS
from ..party.facts import Told
from ..words.charts import chart_rows
from ..words.story import tell
from .gifts import GiftView
from .parts import Part, Parts
from .scene import Scene

# Above this, the big screen shows each circle's news and not its seats.
SEATS_ON_THE_BIG_SCREEN = 60
_PILE_SHOWN = 24


class StageView(NamedTuple):
    circle: int
    sentence: str
    progress: str
    # "die", "card", "gift" or "party".
    prop: str
    face: int = 0
    card: str = ""
    torn: bool = False
    matched: bool = False
    undo: bool = False
    # Only the big screen says whose turn it is here; a phone has its own banner.
    turn: str = ""
    # The big screen shows only some of the seats.
    crowd: bool = False


class SeatView(NamedTuple):
    number: int
    circle: int
    name: str
    # The guests whose being connected makes this seat present.
    guests: str
    gift: GiftView | None
    asked: bool
    note: str
    card: str
    # For the host: whose tools the seat opens.
    tools: int


class Heap(NamedTuple):
    suit: str
    gifts: tuple[GiftView, ...]
    more: int


class StoryLine(NamedTuple):
    text: str
    undone: bool


def stage(scene: Scene, circle: int, with_turn: bool = False) -> Parts:
    facts = scene.facts
    beat, dice, cards = facts.flow.beats.get(circle), facts.dice, facts.cards
    view = StageView(
        circle,
        scene.sentence(beat) if beat else _opening_words(scene),
        _progress(scene, circle),
        "party" if facts.phase == Phase.DONE else "gift",
        undo=bool(beat and beat.undone),
        turn=scene.shared(whose_turn, circle) if with_turn else "",
        crowd=with_turn and len(scene.holding) > SEATS_ON_THE_BIG_SCREEN,
    )
    kinds = {event.kind for event in beat.events} if beat else set()
    # The roll or the card that ended play stays in sight until the next move.
    if dice and (facts.phase == Phase.PLAY or Happened.ROLLED in kinds):
        rolls = [event.value for event in beat.events if event.kind is Happened.ROLLED] if beat and kinds else []
        view = view._replace(prop="die", face=int(rolls[-1] or 0) if rolls else dice.circles[circle].face or 0)
        if _round_begins(scene, circle):
            # The last roll belongs to the round before.
            begins = _("Round %(round)d begins!") % {"round": dice.circles[circle].round}
            view = view._replace(face=0, sentence=begins if Happened.ROUND_ENDED in kinds else view.sentence)
    elif cards and (facts.phase == Phase.PLAY or Happened.CALLED in kinds):
        torn = facts.customs.torn_cards
        view = view._replace(prop="card", card=cards.card or "", torn=torn, matched=torn and Happened.DEAD not in kinds)
    return (Part(f"stage{circle}", "stage", view),)


def whose_turn(scene: Scene, circle: int) -> str:
    facts, asked = scene.facts, scene.asked_in(circle)
    if facts.phase == Phase.DONE:
        return _("Thanks for playing!")
    if facts.party.paused:
        return _("Paused")
    if len(asked) > 1:
        return _("Who's quicker?")
    if asked:
        return _("%(name)s's turn") % {"name": scene.names.seat(asked[0])}
    if facts.dice and facts.phase == Phase.PLAY and facts.dice.circles[circle].finished:
        return _("This circle has finished")
    match scene.asks[HOST].verbs[0] if HOST in scene.asks else None:
        case Verb.CALL:
            return _("Next card coming up")
        case Verb.STOP:
            return _("Pass the die!") if scene.music_plays else _("Waiting for the music")
        case Verb.NEXT:
            return _("Next round coming up")
        case Verb.REVEAL:
            return _("Get ready to unwrap")
        case Verb.FINISH:
            return _("The deck has run out")
    return _("Waiting for another circle")


def seats(scene: Scene, circle: int, for_host: bool = False) -> Parts:
    facts, roster = scene.facts, scene.roster
    notes = dict.fromkeys(facts.cards.away if facts.cards and facts.phase == Phase.PLAY else (), _("Stepped out"))
    notes |= dict.fromkeys(facts.table.left, _("Gone home"))
    by_card = (
        facts.cards.hands if facts.cards and facts.cards.options.high_card and facts.phase == Phase.COLLECT else None
    )
    return tuple(
        Part(
            f"seat{seat}",
            "seat",
            SeatView(
                seat,
                circle,
                roster.seat_names[seat - 1],
                roster.present_through[seat - 1],
                scene.holding[seat - 1],
                seat in scene.asks,
                notes.get(seat, ""),
                by_card[seat - 1][0] if by_card and not scene.holding[seat - 1] else "",
                roster.seats[seat - 1][0].pk if for_host else 0,
            ),
        )
        for seat in scene.circles[circle]
    )


def every_circle(scene: Scene, for_host: bool = False) -> Parts:
    """The seats of all circles, each circle under its own stage if there are several."""
    if len(scene.circles) == 1:
        return scene.shared(seats, 0, for_host)
    return tuple(
        part
        for circle in range(len(scene.circles))
        for part in (*stage(scene, circle, with_turn=True), *seats(scene, circle, for_host))
    )


def big_table(scene: Scene) -> Parts:
    summary = len(scene.holding) > SEATS_ON_THE_BIG_SCREEN
    parts: list[Part] = []
    for circle in range(len(scene.circles)):
        parts += stage(scene, circle, with_turn=True)
        parts += _in_the_news(scene, circle) if summary else seats(scene, circle)
    return (*parts, *_pile(scene))


def chart(scene: Scene) -> Parts:
    dice = scene.facts.dice
    if dice is None or scene.facts.phase != Phase.PLAY:
        return ()
    return (Part("chart", "chart", chart_rows(dice.options.chart)),)


def chart_to_read(scene: Scene) -> Parts:
    return tuple(Part("read-aloud", "read_aloud", part.view) for part in chart(scene)) if scene.getting_ready else ()


def news(scene: Scene) -> Parts:
    # The newest line is on the stage already.
    lines = tuple(story_line(scene, told) for told in scene.facts.recent[1:5])
    return (Part("news", "news", lines),) if lines else ()


def story(scene: Scene) -> Parts:
    return tuple(Part(f"told{told.number}", "told", story_line(scene, told)) for told in scene.facts.recent)


def story_line(scene: Scene, told: Told) -> StoryLine:
    text, seat = tell(told.events, scene.names, told.number), told.events[0].seat if told.events else None
    if len(scene.circles) > 1 and seat in scene.circle_of:
        text = _("Circle %(number)d: %(news)s") % {"number": scene.circle_of[seat or 0] + 1, "news": text}
    return StoryLine(text, told.undone)


def _in_the_news(scene: Scene, circle: int) -> Parts:
    """For a crowd in one circle: the seats that are asked, are next, or were lately in the story."""
    if len(scene.circles) > 1:
        return ()
    lately = [seat for told in scene.facts.recent for event in told.events for seat in (event.seat, event.target)]
    wanted = dict.fromkeys([*scene.asked_in(circle), scene.next_in(circle), *lately, *scene.circles[circle]])
    shown = [seat for seat in wanted if seat in scene.circle_of][:12]
    return tuple(seats(scene, circle)[seat - 1] for seat in sorted(filter(None, shown)))


def _pile(scene: Scene) -> Parts:
    pile, cards = sorted(scene.facts.table.pile), scene.facts.cards
    if not pile:
        return ()
    heaps = {"": pile}
    if cards and cards.options.four_piles:
        heaps = {suit: [gift for gift in pile if cards.suit_above[gift - 1] == suit] for suit in SUITS}
    most = _PILE_SHOWN // len(heaps)
    view = tuple(
        Heap(suit, tuple(scene.gifts[gift - 1] for gift in gifts[:most]), len(gifts[most:]))
        for suit, gifts in heaps.items()
    )
    return (Part("pile", "pile", view),)


def _opening_words(scene: Scene) -> str:
    if scene.music_plays:
        return _("The music is playing!")
    if scene.facts.dice:
        return _("Read the chart aloud, twice. Then roll!")
    return _("The cards are dealt!")


def _round(scene: Scene, circle: int) -> int:
    """As the room knows it. The rules move on at a round's last roll, before the host has started the next."""
    assert scene.facts.dice is not None
    rules = scene.facts.dice.circles[circle]
    started = rules.rolled or scene.facts.flow.opened_rounds.get(circle, 1) >= rules.round
    return rules.round if started else rules.round - 1


def _round_begins(scene: Scene, circle: int) -> bool:
    dice = scene.facts.dice
    if dice is None or scene.facts.phase != Phase.PLAY or dice.circles[circle].rolled:
        return False
    return 1 < dice.circles[circle].round == _round(scene, circle)


def _progress(scene: Scene, circle: int) -> str:
    facts = scene.facts
    table, dice, cards = facts.table, facts.dice, facts.cards
    facets = [_("Circle %(number)d") % {"number": circle + 1}] if len(scene.circles) > 1 else []
    if facts.phase != Phase.PLAY:
        facets.append(_("%(open)d of %(all)d open") % {"open": len(table.opened), "all": len(table.holding)})
    elif dice and dice.options.musical:
        facets.append(_("Musical dice"))
    elif dice:
        facets.append(_("Round %(round)d of %(all)d") % {"round": _round(scene, circle), "all": dice.options.rounds})
    elif cards:
        left = len(cards.deck)
        facets.append(ngettext("%(count)d card to go", "%(count)d cards to go", left) % {"count": left})
        if cards.deal.runs > 1 or cards.run > 1:
            facets.append(_("run %(run)d") % {"run": cards.run})
    if table.pile:
        facets.append(_("%(count)d in the pile") % {"count": len(table.pile)})
    return " · ".join(facets)
