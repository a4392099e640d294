"""The product's settings, plus one byte in a file for each database query."""

from collections.abc import Callable
from typing import Any

from django.db.backends.signals import connection_created
from django.dispatch import receiver

from partygame.settings import *  # noqa: F403
from partygame.settings import DATA_DIR

_tally = (DATA_DIR / "queries").open("ab", buffering=0)


def _count(execute: Callable[..., Any], *query: Any) -> Any:
    _tally.write(b".")
    return execute(*query)


@receiver(connection_created)
def _watch(connection: Any, **_signal: Any) -> None:
    connection.execute_wrappers[:] = [_count]
