"""What one party at the limits costs the moves of another."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

from aiohttp import ClientSession
from PIL import Image

from exchange import limits
from tests.support import visitors
from tests.support.pictures import picture, upload

from . import servers
from .figures import Row, middle, spread
from .gift_circle import Party
from .tables import Tap

_PAUSE = 0.015
# Prepares a party at the server's address, and gives back the heavy work itself.
Load = Callable[[str], Callable[[], object]]


def _nothing(_url: str) -> Callable[[], object]:
    return lambda: time.sleep(3)


def _pastes(url: str) -> Callable[[], object]:
    host, length = visitors.Party(guests=0, url=url).host, limits.GUEST_LIST_LENGTH
    texts = ["a@" * (length // 2), "a," * (length // 2), "".join(f"G{number}\n" for number in range(length))[:length]]
    return lambda: [host.post("sheet/guest-list", list=text).raise_for_status() for text in texts * 4]


def _photos(photo: bytes) -> Load:
    def prepare(url: str) -> Callable[[], object]:
        party = visitors.Party(guests=12, url=url)
        givers = {guest: party.id_of(guest.name) for guest in party.guests}

        def send(guest: Any) -> None:
            # Past the limit on uploads in memory, a phone is told to try again.
            while guest.attempt("enter-gift", giver=givers[guest], name="lamp", files=upload(photo)).status_code == 503:
                time.sleep(1)

        return lambda: _all_at_once(send, party.guests)

    return prepare


def _with_400_photos(url: str) -> Any:
    party, noise = visitors.Party("big-group", guests=0, url=url), BytesIO()
    # It is stored at about 140 KB, as a real photo is.
    Image.frombytes("RGB", (180, 135), os.urandom(180 * 135 * 3)).resize((900, 675)).save(noise, "JPEG")
    party.host.do("add-guests", names="\n".join(f"Guest {number}" for number in range(200)))
    first = int(party.id_of("Guest 0"))
    for giver in range(first, first + 200):
        photos = upload(noise.getvalue()) | upload(noise.getvalue(), "wrapping")
        party.host.do("enter-gift", giver=giver, name="lamp", files=photos)
    return party.start()


def _starting_again(url: str) -> Callable[[], object]:
    host = _with_400_photos(url).host
    return lambda: host.do("another", after=1)


def _deleting(url: str) -> Callable[[], object]:
    host = _with_400_photos(url).host
    return lambda: host.post("delete").raise_for_status()


def _all_at_once(work: Callable[[Any], None], guests: list[Any]) -> None:
    with ThreadPoolExecutor(len(guests)) as phones:
        list(phones.map(work, guests))


async def heavy_neighbour(session: ClientSession, rounds: int) -> AsyncIterator[Row]:
    loads: dict[str, Load] = {
        "nothing": _nothing,
        "12 pastes of 20,000 characters": _pastes,
        "12 JPEGs of 65,000 by 900": _photos(picture((65_000, 900))),
        "12 PNGs of 16 megapixels": _photos(picture((4000, 4000), kind="PNG")),
        "12 WebPs of 8 megapixels": _photos(picture((3264, 2448), kind="WEBP")),
        "12 PNGs of 16 megapixels and 15 MB": _photos(
            picture((4000, 4000), kind="PNG").ljust(limits.PHOTO_BYTES, b"0")
        ),
        "start again, 200 seats and 400 photos": _starting_again,
        "deleting that party": _deleting,
    }
    for name, load in loads.items():
        runs = [await _beside(session, load) for _round in range(rounds)]
        yield {
            "beside": name,
            "ms": round(middle(tap for taps, _megabytes in runs for tap in taps), 1),
            "slowest_ms": spread([max(tap.milliseconds for tap in taps) for taps, _megabytes in runs]),
            "most_mb_above_idle": round(max(megabytes for _taps, megabytes in runs)),
        }


async def _beside(session: ClientSession, prepare: Load) -> tuple[list[Tap], float]:
    """On a fresh server, whose peak of memory is then this load's."""
    with servers.gift_circle() as server:
        work, party = prepare(server.url), Party(session, server.url, "dice", 12)
        await party.open()
        idle, taps = server.megabytes, []
        heavy = asyncio.create_task(asyncio.to_thread(work))
        while not heavy.done():
            taps.append(await party.tap())
            await asyncio.sleep(_PAUSE)
        heavy.result()
        await party.close()
        return taps, server.most_megabytes - idle
