"""The two servers that Gift Circle is measured against, as the same client sees them."""

import asyncio
import json
import secrets
import time

import aiohttp

from .tables import PATIENCE, Phone, Table, Tap


class Match(Table):
    """A game of boardgame.js, over Socket.IO's text protocol."""

    def __init__(self, session: aiohttp.ClientSession, url: str, game: str, size: int) -> None:
        super().__init__(session, url, game, size)
        self._id = secrets.token_hex(4)

    async def open(self) -> None:
        # One after the other: the first to sync creates the match.
        for _player in range(self.size):
            phone = await self.connect(f"{self.url}/socket.io/?EIO=4&transport=websocket")
            async with asyncio.timeout(PATIENCE):
                while phone.version < 0:
                    await asyncio.sleep(0)

    async def tap(self) -> Tap:
        player = self.moves % self.size
        action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [], "playerID": str(player)}}
        arrival, began = self.expect(self.moves + 1), time.perf_counter()
        await self._emit(self.phones[player], "update", action, self.moves, self._id, str(player))
        return await self.timed(began, arrival)

    async def hear(self, phone: Phone, text: str) -> int | None:
        if text.startswith((f'42/{self.game},["update"', f'42/{self.game},["sync"')):
            return phone.version + 1
        if text == "2":
            await phone.socket.send_str("3")
        elif text.startswith("0"):
            await phone.socket.send_str(f"40/{self.game},")
        elif text.startswith("40"):
            await self._emit(phone, "sync", self._id, str(len(self.phones) - 1), None, self.size)
        return None

    async def _emit(self, phone: Phone, *event: object) -> None:
        await phone.socket.send_str(f"42/{self.game},{json.dumps(event)}")


class Broadcast(Table):
    """One phone sends `payload`, and floor.py hands it to all."""

    payload = ""

    async def open(self) -> None:
        group = secrets.token_hex(4)
        await asyncio.gather(*(self.connect(f"{self.url}/{group}") for _phone in range(self.size)))

    async def tap(self) -> Tap:
        arrival, began = self.expect(self.moves), time.perf_counter()
        await self.phones[self.moves % self.size].socket.send_str(self.payload)
        return await self.timed(began, arrival)

    async def hear(self, phone: Phone, text: str) -> int | None:
        return phone.version + 1
