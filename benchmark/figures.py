"""From samples to the figures that are reported."""

import math
from collections.abc import Iterable
from statistics import median

from .tables import Tap

# One line of the report.
Row = dict[str, object]
GAMES = ("dice", "cards", "elephant")


def p99(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * 0.99) - 1]


def middle(taps: Iterable[Tap]) -> float:
    return median(tap.milliseconds for tap in taps)


def spread(rounds: list[float]) -> dict[str, float]:
    return {"median": round(median(rounds), 2), "least": round(min(rounds), 2), "most": round(max(rounds), 2)}


def ratios(above: list[float], below: list[float]) -> dict[str, float]:
    """Round by round, so that a slow minute of the machine weighs on both."""
    return spread([first / second for first, second in zip(above, below, strict=True)])
