"""What a guest with an old phone waits for, in Chromium with its processor slowed and every animation on."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from aiohttp import ClientSession
from playwright.sync_api import sync_playwright

from tests.support.browsers import Devices, catch_up, home_url, launch, tap_move
from tests.support.visitors import Party

from . import servers
from .figures import Row, spread

_TIMES_SLOWER = 4
_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
_SEATS_OF_A_PASS = 60
# In milliseconds: long enough for a page to finish what it was playing.
_SETTLING = 3000

_WHEN_LOADED = "performance.getEntriesByType('navigation')[0].loadEventEnd"
# From the start of the navigation, which a tap on Join begins.
_WHEN_PAINTED = """() => new Promise((resolve) => {
  new PerformanceObserver((list) => {
    for (const paint of list.getEntriesByName('first-contentful-paint')) resolve(paint.startTime);
  }).observe({type: 'paint', buffered: true});
})"""
_WATCH_A_TAP = """() => {
  window.answered = new Promise((resolve) => {
    addEventListener('pointerup', ({timeStamp}) => {
      // A task that is posted during a frame runs once that frame has been drawn.
      const afterTheFrame = () => setTimeout(() => resolve(performance.now() - timeStamp));
      new MutationObserver(() => requestAnimationFrame(afterTheFrame))
        .observe(document.body, {subtree: true, attributeFilter: ['aria-busy']});
    }, {capture: true, once: true});
  });
}"""
_WATCH_FRAMES = """() => {
  window.frameLengths = [];
  let last = performance.now();
  requestAnimationFrame(function note() {
    frameLengths.push(performance.now() - last);
    last = performance.now();
    requestAnimationFrame(note);
  });
}"""


async def slow_phone(_session: ClientSession, rounds: int) -> AsyncIterator[Row]:
    for row in await asyncio.to_thread(_measure, rounds):
        yield row


def _measure(rounds: int) -> list[Row]:
    measures = {
        "scan to lobby": _scan_to_lobby,
        "tap to first visible answer": _first_answer,
        f"longest frame in a pass at {_SEATS_OF_A_PASS} seats": _longest_frame,
    }
    times: dict[str, list[float]] = {name: [] for name in measures}
    with servers.gift_circle() as server, sync_playwright() as driver:
        browser = launch(driver)
        for name, measure in measures.items():
            for _round in range(rounds):
                devices = Devices(browser)
                times[name].append(measure(server, devices))
                devices.close()
    return [{"of": name, "ms": spread(times[name])} for name in measures]


def _slowed(phone: Any) -> Any:
    tools = phone.context.new_cdp_session(phone)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", _NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": _TIMES_SLOWER})
    return phone


def _scan_to_lobby(server: Any, devices: Any) -> float:
    """With an empty cache, and without the time that it takes to type a name."""
    party, phone = Party(guests=11, url=server.url), _slowed(devices.open("about:blank", motion=True))
    phone.goto(f"{home_url(server)}/j/{party.code}")
    phone.get_by_label("What's your name?").fill("Lou")
    join_page = phone.evaluate(_WHEN_LOADED)
    phone.get_by_role("button", name="Join the party").tap()
    phone.wait_for_url(f"**/p/{party.code}/")
    return float(join_page + phone.evaluate(_WHEN_PAINTED))


def _first_answer(server: Any, devices: Any) -> float:
    party = Party(guests=12, url=server.url).start()
    phone = _slowed(devices.phone(party, 1, motion=True))
    phone.wait_for_timeout(_SETTLING)
    phone.evaluate(_WATCH_A_TAP)
    tap_move(phone, "1 roll")
    return float(phone.evaluate("answered"))


def _longest_frame(server: Any, devices: Any) -> float:
    party = Party(guests=_SEATS_OF_A_PASS, url=server.url).start(real="on").play("1 roll 1")
    phone = _slowed(devices.phone(party, _SEATS_OF_A_PASS // 2, motion=True))
    phone.wait_for_timeout(_SETTLING)
    phone.evaluate(_WATCH_FRAMES)
    catch_up(phone, party.play("2 roll 2").version)
    phone.wait_for_timeout(_SETTLING)
    return float(max(phone.evaluate("frameLengths")))
