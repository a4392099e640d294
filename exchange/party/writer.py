"""The one writer. Guests, hosts, timers and bots all change a party through `changing`."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from copy import copy
from typing import Any

from django.db import connection, transaction
from django.db.models import F, Model
from django.dispatch import Signal
from django.utils import timezone

from ..game import Event, Table
from ..game.plain import to_plain
from ..game.snapshot import to_snapshot
from ..models import Game, Party, Photo
from ..sqlite_files import sqlite_files
from .database import database_needed
from .facts import RECENT_MOVES, Facts, Told, latest, still_newest, stored_party
from .flow import Beat, after_an_aside, with_changes
from .prompts import renew_prompts
from .roster import Roster

# Sent after the commit, with `code` and `facts`. `facts` is None when the party is gone.
party_changed = Signal()

# SQLite makes a waiting writer sleep and retry; a lock hands over at once, and in order.
_sqlite_writers = threading.Lock()
_PHOTOS_DELETED_AT_ONCE = 10


class Draft(Facts):
    """The facts of the next version, while they are being changed."""

    def __init__(self, party: Party, game: Game, roster: Roster | None) -> None:
        super().__init__(party, game, roster)
        self.answered: set[int] = set()
        # Something private was deleted or replaced.
        self.erases = False
        self._restart_clocks = False
        self._party_changes: dict[str, Any] = {}
        self._game_changes: dict[str, Any] = {}
        self._telling: tuple[Table, Beat] | None = None
        self._only_asides = True
        self._circles_before = self.circle_count

    @classmethod
    def following(cls, known: Facts, **changes: Any) -> "Draft":
        """Made without a query, from facts that are known to be the newest. They stay as they were."""
        party, game = copy(known.party), copy(known.game)
        # Not party.current: that would tie the two in a cycle, and leave each version to the garbage collector.
        _assign(party, changes)
        draft = cls(party, game, known.roster)
        draft._recent = known.recent
        return draft

    def set_party(self, **values: Any) -> None:
        _assign(self.party, values)
        self._party_changes |= values

    def set_game(self, **values: Any) -> None:
        _assign(self.game, values)
        self._game_changes |= values

    def switch_game(self, game: Game) -> None:
        self.set_party(current=game)
        self._game_changes = {}
        self.open_game(game)
        self.roster_changed()

    def edit(self, row: Model, **values: Any) -> None:
        """Change a row of the roster. The given instance is shared, and stays as it was."""
        type(row)._default_manager.filter(pk=row.pk).update(**values)
        self.roster_changed()

    def roster_changed(self) -> None:
        self.set_party(roster_version=self.party.version)
        self._roster = None

    def restart_clocks(self) -> None:
        self._restart_clocks = True

    def note_stored(self, move: Told) -> None:
        if self._recent is not None:
            self._recent = (move, *self._recent)[:RECENT_MOVES]

    def tell(self, before: Table, events: list[Event], move: int = 0, *, aside: bool = False) -> None:
        """Add to this change's beat. Moves that are stored together are told together."""
        first_table, beat = self._telling or (before, Beat(self.party.version, move, ()))
        self._telling = first_table, beat._replace(events=(*beat.events, *events))
        self._only_asides &= aside

    def tell_undo(self, before: Table, events: list[Event], move: int) -> None:
        self._telling = before, Beat(self.party.version, move, (), undone=tuple(events))
        self._only_asides, self._recent = False, None

    @property
    def has_moved(self) -> bool:
        return bool(self._telling and self._telling[1].events)

    def store(self) -> None:
        if self._telling:
            self._store_beat(*self._telling)
        renew_prompts(self, self.answered, restart_clocks=self._restart_clocks)
        self.set_game(flow=to_plain(self.flow), snapshot=to_snapshot(self.state) if self.state else None)
        Game.objects.filter(pk=self.game.pk).update(**self._game_changes)
        if self._party_changes:
            Party.objects.filter(pk=self.party.pk).update(**self._party_changes)
        self.complete()

    def _store_beat(self, before: Table, beat: Beat) -> None:
        beat = with_changes(beat, before, self.table)
        for circle in self._circles_told(beat):
            earlier = self.flow.beats.get(circle)
            # Undoing a roll that moved nothing must not wipe the hand-back of the undo before it.
            moved_nothing = not (beat.events or beat.transfers or beat.wrapped_again)
            aside = earlier and (self._only_asides or (earlier.undone and moved_nothing))
            self.flow.beats[circle] = after_an_aside(earlier, beat) if earlier and aside else beat

    def _circles_told(self, beat: Beat) -> Iterable[int]:
        """The others keep their own news, and what it told them to do with their hands."""
        seats = {seat for event in (*beat.undone, *beat.events) for seat in (event.seat, event.target) if seat}
        seats |= {moved.source for moved in beat.transfers if moved.source > 0}
        if not seats or self.circle_count != self._circles_before or max(seats) > len(self.table.holding):
            return range(self.circle_count)
        return sorted({self.circle_of(seat) for seat in seats})


@contextmanager
def changing(code: str) -> Iterator[Draft]:
    """Load a party, let the caller change it, and store it, all in one transaction. An exception stores nothing."""
    with database_needed(), one_writer(), transaction.atomic():
        draft = _next_version(code)
        yield draft
        draft.store()
    latest.keep(code, draft)
    party_changed.send_robust(None, code=code, facts=draft)
    if draft.erases:
        _leave_no_trace()


def delete_party(code: str) -> None:
    """A party with no current game is gone. If the rest is interrupted, the check for expired parties finishes it."""
    with database_needed():
        with one_writer():
            Party.objects.filter(code=code).update(current=None, version=F("version") + 1)
        latest.forget(code)
        party_changed.send_robust(None, code=code, facts=None)
        photos = Photo.objects.filter(party__code=code).only("pk")
        # A few at a time, because wiping them is slow and holds up every other party's moves.
        while some := list(photos.values_list("pk", flat=True)[:_PHOTOS_DELETED_AT_ONCE]):
            with one_writer():
                photos.filter(pk__in=some).delete()
        with one_writer():
            Party.objects.filter(code=code).delete()
    _leave_no_trace()


def one_writer() -> AbstractContextManager[object]:
    return _sqlite_writers if connection.vendor == "sqlite" else nullcontext()


def _leave_no_trace() -> None:
    sqlite_files.note_erasure()
    with one_writer():
        sqlite_files.empty_log()


def _next_version(code: str) -> Draft:
    """Raising the version first also takes the row's lock, so the draft starts from the newest facts."""
    known, now = latest.get(code), timezone.now()
    if known:
        raised = {"version": known.party.version + 1, "changed_at": now}
        if still_newest(known.party).update(**raised):
            return Draft.following(known, **raised)
    Party.objects.filter(code=code).update(version=F("version") + 1, changed_at=now)
    return Draft(*stored_party(code))


def _assign(row: Model, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(row, name, value)
