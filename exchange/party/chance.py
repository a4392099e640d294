"""Every draw that decides something comes from the operating system, through `secrets`."""

import secrets
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")

chance = secrets.SystemRandom()


def shuffled(items: Iterable[Item]) -> list[Item]:
    order = list(items)
    chance.shuffle(order)
    return order
