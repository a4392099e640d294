"""All that is true of a party at one version. It holds secrets: exchange.sight decides who sees what."""

from dataclasses import replace
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from ..customs import Customs
from ..game import CardOptions, Cards, Dice, Event, InvalidGame, Options, Phase, State, Table, read_options
from ..game.plain import from_plain
from ..game.snapshot import from_snapshot
from ..memory import Memory
from ..models import Game, Guest, Parcel, Party, PlayedMove, Venue
from .database import database_needed, one_moment
from .flow import Flow
from .refusals import NoSuchParty, NotFound, Unavailable
from .roster import Roster

LOBBY = "lobby"
RECENT_MOVES = 6


class Told(NamedTuple):
    """A stored move, as the story tells it."""

    number: int
    events: tuple[Event, ...]
    undone: bool
    automatic: bool


class Facts:
    def __init__(self, party: Party, game: Game, roster: Roster | None = None) -> None:
        self.party = party
        self._roster = roster
        self.open_game(game)

    def open_game(self, game: Game) -> None:
        self.game = game
        self._recent: tuple[Told, ...] | None = None
        try:
            self.state: State | None = from_snapshot(game.snapshot) if game.snapshot else None
        except InvalidGame:
            raise Unavailable(
                _("This party was stored by a newer Gift Circle. Update the server to open it.")
            ) from None
        self.flow = from_plain(Flow, game.flow)
        self.options: Options = read_options(game.kind, game.options)
        self.customs = from_plain(Customs, game.customs)

    @property
    def roster(self) -> Roster:
        if self._roster is None:
            self._roster = Roster(self.party, self.game)
        return self._roster

    @property
    def recent(self) -> tuple[Told, ...]:
        """Newest first."""
        if self._recent is None:
            self._recent = told(self.game, RECENT_MOVES)
        return self._recent

    @property
    def phase(self) -> str:
        return self.state.phase.value if self.state else LOBBY

    @property
    def games_begun(self) -> int:
        return self.game.number if self.state else self.game.number - 1

    @property
    def table(self) -> Table:
        """The table as it stands, with the trades that were agreed after the game."""
        return self.table_after(self.game.trades)

    def table_after(self, trades: list[list[int]]) -> Table:
        assert self.state is not None
        table = self.state.table
        if trades:
            table = replace(table, holding=list(table.holding))
            for seat, other in trades:
                table.trade(seat, other)
        return table

    @property
    def dice(self) -> Dice | None:
        return self.state.play if self.state and isinstance(self.state.play, Dice) else None

    @property
    def cards(self) -> Cards | None:
        return self.state.play if self.state and isinstance(self.state.play, Cards) else None

    @property
    def givers_known(self) -> bool:
        if self.game.gifts:
            return self.parcel(1).giver_id is not None
        return self.party.venue != Venue.ROOM or bool(self.roster.entered_gifts or self.roster.spares)

    @property
    def must_number(self) -> bool:
        return self.givers_known or (isinstance(self.options, CardOptions) and self.options.four_piles)

    @property
    def circle_count(self) -> int:
        """Once play is over, the circles join and the party is one."""
        return len(self.dice.circles) if self.dice and self.phase == Phase.PLAY else 1

    def circle_of(self, seat: int) -> int:
        return self.dice.circle_of(seat) if self.dice and self.circle_count > 1 else 0

    def parcel(self, gift: int) -> Parcel:
        return self.roster.parcels[self.game.gifts[gift - 1]]

    def bearer(self, gift: int, holder: int) -> Guest:
        """Who has the real parcel of a gift that a seat holds."""
        roster = self.roster
        giver = roster.guests.get(self.parcel(gift).giver_id or 0)
        if giver and roster.is_remote(giver):
            return giver
        seated = roster.seats[holder - 1]
        in_room = next((guest for guest in seated if not roster.is_remote(guest)), None)
        return in_room or roster.keeper or giver or seated[0]

    def complete(self) -> None:
        """Load the lazy parts now, so that they are of this version and later readers need no database."""
        _loaded = self.roster, self.recent


def told(game: Game, most: int | None = None) -> tuple[Told, ...]:
    rows = PlayedMove.objects.filter(game=game).order_by("-number").values_list(*Told._fields)
    return tuple(
        Told(number, tuple(from_plain(Event, event) for event in events), undone, automatic)
        for number, events, undone, automatic in rows[:most]
    )


latest = Memory[Facts]()


def stored_party(code: str) -> tuple[Party, Game, Roster | None]:
    """A party and its current game, with the remembered roster if that is still right."""
    party = Party.objects.select_related("current").filter(code=code).order_by("pk").first()
    if party is None or party.current is None:
        raise NoSuchParty
    known = latest.get(code)
    same = known and (known.party.pk, known.party.roster_version) == (party.pk, party.roster_version)
    return party, party.current, known.roster if known and same else None


def game_numbered(facts: Facts, number: int) -> Facts:
    """The party as one of its games, earlier or current, left it."""
    if number == facts.game.number:
        return facts
    with database_needed(), one_moment():
        game = Game.objects.filter(party=facts.party, number=number).first()
        if game is None:
            raise NotFound(_("This party has no game with that number."))
        earlier = Facts(facts.party, game)
        earlier.complete()
    return earlier


def still_newest(party: Party) -> QuerySet[Party]:
    # The time as well: after a backup is restored, a version can come round again.
    return Party.objects.filter(pk=party.pk, version=party.version, changed_at=party.changed_at)


def read(code: str) -> Facts:
    with database_needed():
        known = latest.get(code)
        if known and still_newest(known.party).exists():
            return known
        with one_moment():
            facts = Facts(*stored_party(code))
            facts.complete()
    latest.keep(code, facts)
    return facts
