"""Who is connected to a party, at this process or another. Never stored."""

import time

from ..durations import DURATIONS

NOBODY = 0


class Presence:
    def __init__(self) -> None:
        # By guest, when a poll was last heard. NOBODY is a big screen.
        self._polled: dict[int, float] = {}
        self._elsewhere: dict[str, tuple[float, list[int]]] = {}

    def polled(self, guest: int) -> None:
        self._polled[guest] = time.monotonic()

    def reported(self, process: str, guests: list[int]) -> None:
        self._elsewhere[process] = (time.monotonic(), guests)

    def here(self, sockets: list[tuple[int, float]]) -> set[int]:
        """At this process. `sockets` has each socket's guest, and when it was last heard from."""
        since = time.monotonic() - DURATIONS.present_for
        self._polled = {guest: heard for guest, heard in self._polled.items() if heard > since}
        return {guest for guest, heard in sockets if heard > since} | self._polled.keys()

    def elsewhere(self) -> set[int]:
        since = time.monotonic() - DURATIONS.present_for
        self._elsewhere = {process: told for process, told in self._elsewhere.items() if told[0] > since}
        return {guest for _heard, guests in self._elsewhere.values() for guest in guests}
