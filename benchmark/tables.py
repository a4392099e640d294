"""The one client that times every server: a table of phones, each on a WebSocket of its own."""

import asyncio
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple

import aiohttp

PATIENCE = 30


class Tap(NamedTuple):
    milliseconds: float
    # What each phone was sent for it.
    sizes: list[int]


@dataclass
class Phone:
    socket: aiohttp.ClientWebSocketResponse
    version: int = -1
    latest: str = ""
    reader: "asyncio.Task[None]" = field(init=False)


class Table(ABC):
    def __init__(self, session: aiohttp.ClientSession, url: str, game: str, size: int) -> None:
        self.session, self.url, self.game, self.size = session, url, game, size
        self.phones: list[Phone] = []
        self.moves = 0
        self._wanted = self._behind = 0
        self._all_current: asyncio.Future[float] | None = None

    @abstractmethod
    async def open(self) -> None:
        """Seat and connect every phone, and start a game."""

    @abstractmethod
    async def tap(self) -> Tap:
        """Make one move, and wait until the last phone has it."""

    @abstractmethod
    async def hear(self, phone: Phone, text: str) -> int | None:
        """The version that a message brings the phone to, if it is an update."""

    async def connect(self, address: str, headers: dict[str, str] | None = None) -> Phone:
        phone = Phone(await self.session.ws_connect(address, headers=headers, max_msg_size=0))
        phone.reader = asyncio.create_task(self._read(phone))
        self.phones.append(phone)
        return phone

    async def close(self) -> None:
        phones, self.phones = self.phones, []
        await asyncio.gather(*(phone.socket.close() for phone in phones))
        await asyncio.gather(*(phone.reader for phone in phones), return_exceptions=True)

    def expect(self, version: int) -> "asyncio.Future[float]":
        """Gives the moment at which the last phone reaches `version`."""
        self._wanted = version
        self._behind = self.size - sum(phone.version >= version for phone in self.phones)
        self._all_current = asyncio.get_running_loop().create_future()
        if not self._behind:
            self._all_current.set_result(time.perf_counter())
        return self._all_current

    async def timed(self, began: float, arrival: "asyncio.Future[float]") -> Tap:
        ended = await asyncio.wait_for(arrival, PATIENCE)
        self.moves += 1
        return Tap((ended - began) * 1000, [len(phone.latest.encode()) for phone in self.phones])

    async def _read(self, phone: Phone) -> None:
        async for message in phone.socket:
            version = await self.hear(phone, message.data)
            if version is None:
                continue
            caught_up = phone.version < self._wanted <= version
            phone.version, phone.latest = version, message.data
            self._behind -= caught_up
            if caught_up and not self._behind and self._all_current and not self._all_current.done():
                self._all_current.set_result(time.perf_counter())
