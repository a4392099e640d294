"""How many parties one process carries, and what they leave behind."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from statistics import median
from typing import Any

from aiohttp import ClientError, ClientSession

from . import servers
from .figures import GAMES, Row, p99
from .gift_circle import Party
from .references import Match
from .tables import Table

_PARTY = 12
_MOVE_EVERY = 3
_SECONDS, _SECONDS_OF_ENDINGS = 120, 60
_MOVES_OF_A_GAME = 60
_MOST_MILLISECONDS, _MOST_MEGABYTES = 100, 400
# Long enough for the server to close the room of a party that nobody is connected to.
_FORGETTING = 25


async def capacity(session: ClientSession, _rounds: int) -> AsyncIterator[Row]:
    contenders: list[tuple[str, Callable[[], Any], Callable[..., Table], tuple[int, ...]]] = [
        ("Gift Circle", servers.gift_circle, Party, (1200, 1500, 2100, 3000)),
        ("boardgame.io", servers.boardgame, Match, (3000, 4500)),
    ]
    for name, start, new_table, steps in contenders:
        for game in GAMES:
            with start() as server:
                tables: list[Table] = []
                for phones in steps:
                    while len(tables) * _PARTY < phones:
                        tables.append(new_table(session, server.url, game, _PARTY))
                        await tables[-1].open()
                        # In step, every game would end at once, or none before the time is up.
                        for _move in range(len(tables) % _MOVES_OF_A_GAME):
                            await tables[-1].tap()
                    row = await _carry(server, tables)
                    yield {"server": name, "game": game, "phones": phones} | row
                    if not row["holds"]:
                        break
                for table in tables:
                    await table.close()


async def memory(session: ClientSession, _rounds: int) -> AsyncIterator[Row]:
    with servers.gift_circle() as server:
        for number in range(1, 1001):
            party = Party(session, server.url, GAMES[number % len(GAMES)], _PARTY)
            await party.open()
            for _move in range(5):
                await party.tap()
            await party.close()
            # Most hosts just walk away.
            if number % 5 == 0:
                await party.delete()
            if number % 250 == 0:
                await asyncio.sleep(_FORGETTING)
                yield {"parties": number, "megabytes": round(server.megabytes, 1)}


async def _carry(server: Any, tables: list[Table]) -> Row:
    """Afterwards, for Gift Circle, every host ends their game within one move's time."""
    row = await _play(server, tables, _SECONDS)
    if isinstance(tables[0], Party) and not row["stalled_parties"]:
        ending = await _play(server, tables, _SECONDS_OF_ENDINGS, ending=True)
        row |= {f"{key}_ending_together": ending[key] for key in ("p99_ms", "megabytes", "holds")}
    return row


async def _play(server: Any, tables: list[Table], seconds: int, *, ending: bool = False) -> Row:
    times: list[float] = []
    began, megabytes = time.monotonic(), 0.0

    async def play(place: int, table: Table) -> None:
        for move in range(seconds // _MOVE_EVERY):
            await asyncio.sleep(began + (move + place / len(tables)) * _MOVE_EVERY - time.monotonic())
            if ending and move == 0 and isinstance(table, Party):
                await table.end_early()
            else:
                times.append((await table.tap()).milliseconds)

    playing = asyncio.gather(*(play(place, table) for place, table in enumerate(tables)), return_exceptions=True)
    while not playing.done():
        megabytes = max(megabytes, server.megabytes)
        await asyncio.wait([playing], timeout=1)
    failures = [outcome for outcome in playing.result() if outcome]
    if unexpected := [failure for failure in failures if not isinstance(failure, TimeoutError | ClientError)]:
        raise unexpected[0]
    return {
        "ms": round(median(times), 1),
        "p99_ms": round(p99(times), 1),
        "megabytes": round(megabytes),
        "stalled_parties": len(failures),
        "holds": not failures and p99(times) < _MOST_MILLISECONDS and megabytes < _MOST_MEGABYTES,
    }
