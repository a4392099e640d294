"""What a process keeps in mind for a while. It is bounded, and nothing in it is the only copy of anything."""

import threading
import time
from collections import OrderedDict
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Memory(Generic[Value]):
    def __init__(self, most: int = 2_000) -> None:
        self._most = most
        self._kept: OrderedDict[str, tuple[float, Value]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: str) -> Value | None:
        kept = self._kept.get(key)
        return kept[1] if kept else None

    def keep(self, key: str, value: Value) -> None:
        with self._lock:
            self._kept[key] = (time.monotonic(), value)
            self._kept.move_to_end(key)
            if len(self._kept) > self._most:
                self._kept.popitem(last=False)

    def forget(self, key: str) -> None:
        with self._lock:
            self._kept.pop(key, None)

    def older_than(self, seconds: float) -> list[str]:
        since = time.monotonic() - seconds
        with self._lock:
            return [key for key, (kept_at, _value) in self._kept.items() if kept_at < since]
