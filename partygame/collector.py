"""Garbage collection by the clock. A collection stalls every phone, so each must be short or rare.

Python's own schedule counts allocations less deallocations. Here each version of a party replaces the last, so the
count hardly moves while every party's objects pile up as young ones, and are then all walked at once.
"""

import gc
import sys
from collections.abc import Callable

EVERY_SECONDS = 0.1
_TURNS_BETWEEN_WEIGHINGS = 20
_GROWTH_WORTH_A_FULL_COLLECTION = 1.25
# A little over what a phone in play holds, with its share of the party.
_BLOCKS_OF_A_SOCKET = 650


class Collector:
    def __init__(self, open_sockets: Callable[[], int]) -> None:
        gc.collect()
        # The libraries' objects are never garbage.
        gc.freeze()
        gc.disable()
        self._open_sockets = open_sockets
        self._turns, self._sockets, self._blocks = 0, 0, sys.getallocatedblocks()

    def take_a_turn(self) -> None:
        self._turns += 1
        gc.collect(1)
        # Closed sockets are old, and tied in cycles, so only a full collection frees them.
        if self._turns % _TURNS_BETWEEN_WEIGHINGS == 0 and self._grown_without_reason():
            gc.collect()
            self._sockets, self._blocks = self._open_sockets(), sys.getallocatedblocks()

    def _grown_without_reason(self) -> bool:
        newcomers = max(0, self._open_sockets() - self._sockets)
        unexplained = sys.getallocatedblocks() - newcomers * _BLOCKS_OF_A_SOCKET
        return unexplained > self._blocks * _GROWTH_WORTH_A_FULL_COLLECTION
