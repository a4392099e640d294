"""Garbage collection by the clock. A collection stalls every phone, so each must be short or rare.

Python's own schedule counts allocations less deallocations. Here each version of a party replaces the last, so the
count hardly moves while every party's objects pile up as young ones, and are then all walked at once.
"""

import gc
import sys

EVERY_SECONDS = 0.1
_TURNS_BETWEEN_WEIGHINGS = 20
_GROWTH_WORTH_A_FULL_COLLECTION = 1.25


class Collector:
    def __init__(self) -> None:
        gc.collect()
        # The libraries' objects are never garbage.
        gc.freeze()
        gc.disable()
        self._turns, self._blocks = 0, sys.getallocatedblocks()

    def take_a_turn(self) -> None:
        self._turns += 1
        gc.collect(1)
        # Closed sockets are old, and tied in cycles, so only a full collection frees them.
        weigh = self._turns % _TURNS_BETWEEN_WEIGHINGS == 0
        if weigh and sys.getallocatedblocks() > self._blocks * _GROWTH_WORTH_A_FULL_COLLECTION:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
