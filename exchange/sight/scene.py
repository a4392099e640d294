"""A running game as everyone sees it. It is worked out once per version and shared by all viewers."""

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from ..game import HOST, Ask, MusicalDice, Phase, Verb
from ..party.facts import Facts
from ..party.flow import Beat
from ..party.prompts import waiting
from ..words.names import Names, in_a_sentence, parcel_number, put_back_parcel
from ..words.story import tell
from .gifts import GiftView, gift_views

Shared = TypeVar("Shared")


class Scene:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.roster = facts.roster
        self._shared: dict[Hashable, Any] = {}

    def shared(self, build: Callable[..., Shared], *arguments: Hashable) -> Shared:
        """`build(scene, *arguments)`, worked out once."""
        key = (build, arguments)
        if key not in self._shared:
            self._shared[key] = build(self, *arguments)
        value: Shared = self._shared[key]
        return value

    @cached_property
    def gifts(self) -> list[GiftView]:
        return gift_views(self.facts)

    @cached_property
    def holding(self) -> list[GiftView | None]:
        return [self.gifts[gift - 1] if gift else None for gift in self.facts.table.holding]

    @cached_property
    def names(self) -> Names:
        # Not a method: that would tie the scene in a cycle, and leave every version to the garbage collector.
        gift_name = partial(_gift_name, self.gifts if self.facts.state else [], self.facts.customs.numbered)
        return Names(self.roster.seat_names, gift_name, dice=self.facts.dice is not None)

    @cached_property
    def asks(self) -> dict[int, Ask]:
        return {ask.actor: ask for ask in waiting(self.facts)}

    @cached_property
    def circles(self) -> list[tuple[int, ...]]:
        dice = self.facts.dice
        if dice and self.facts.circle_count > 1:
            return [circle.seats for circle in dice.circles]
        return [tuple(self.facts.table.seats)]

    @cached_property
    def circle_of(self) -> dict[int, int]:
        return {seat: index for index, seats in enumerate(self.circles) for seat in seats}

    @cached_property
    def getting_ready(self) -> bool:
        """Whether some circle has yet to make its first move."""
        return any(map(self.sets_up, range(len(self.circles))))

    def sets_up(self, circle: int) -> bool:
        begun = self.facts.flow.begun
        return circle not in begun if len(self.circles) > 1 else not begun

    def asked_in(self, circle: int) -> list[int]:
        return [seat for seat in self.asks if seat != HOST and self.circle_of[seat] == circle]

    def next_in(self, circle: int) -> int | None:
        """Who is up after those who are asked now, where that can be known."""
        facts = self.facts
        table, asked = facts.table, self.asked_in(circle)
        if facts.phase == Phase.PLAY:
            upcoming = self._next_players(circle)
        elif facts.phase == Phase.COLLECT and facts.state:
            upcoming = [seat for seat in facts.state.play.collect_order(table) if table.gift_of(seat) is None]
        else:
            wrapped = [seat for seat in table.seats if table.gift_of(seat) not in table.opened]
            upcoming = [seat for seat in wrapped if seat not in table.left] if asked else []
        return next((seat for seat in upcoming if seat not in asked), None)

    def sentence(self, beat: Beat) -> str:
        undone = (
            _("Undone by the host: “%(move)s”") % {"move": tell(beat.undone, self.names, beat.move)}
            if beat.undone
            else ""
        )
        return f"{undone} {tell(beat.events, self.names, beat.move)}".strip()

    def pile_name(self, gift: int, put_back_by: int, place: int, *, by_contents: bool = True) -> str:
        """How the room can find a parcel in the pile; "" if it is one of the untouched ones."""
        if self.facts.customs.numbered:
            return parcel_number(gift)
        if by_contents and (name := self.names.gift(gift)):
            return name
        return put_back_parcel(self.names.seat(put_back_by), place) if put_back_by else ""

    def _next_players(self, index: int) -> list[int]:
        dice, cards = self.facts.dice, self.facts.cards
        if cards:
            return cards.to_act[1:]
        if dice is None or isinstance(dice, MusicalDice) or dice.circles[index].finished:
            return []
        circle = dice.circles[index]
        active = [seat for seat in circle.seats if self.facts.table.is_active(seat)]
        next_round = active if circle.round < dice.options.rounds else []
        return [seat for seat in active if seat > circle.rolled] + next_round

    @cached_property
    def music_plays(self) -> bool:
        ask, facts = self.asks.get(HOST), self.facts
        return bool(ask and ask.verbs == [Verb.STOP] and not facts.party.paused and not facts.flow.clocks_held)


def _gift_name(gifts: list[GiftView], numbered: bool, gift: int) -> str:
    inside = gifts[gift - 1].inside if gift <= len(gifts) else None
    if inside and inside.name:
        return in_a_sentence(inside.name)
    return parcel_number(gift) if numbered else ""
