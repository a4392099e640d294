"""What time asks of a party now, if anything."""

import time
from collections.abc import Callable
from functools import partial

from ..durations import DURATIONS
from ..game import Phase
from ..party import clocks
from .room import Room


def due_in(room: Room) -> Callable[[], None] | None:
    """Game clocks run only while some page is connected."""
    facts = room.facts
    if not room.local:
        room.clocks_stale = True
        room.host_seen_at = time.monotonic()
        return None
    timed = [(prompt.due, actor, prompt) for actor, prompt in facts.flow.prompts.items() if prompt.due]
    if room.clocks_stale and timed:
        return partial(clocks.restart_clocks, room.code)
    room.clocks_stale = False
    if timed and (first := min(timed))[0] <= time.time():
        return partial(clocks.fire, room.code, *first[1:])
    if facts.party.unattended:
        back = any(host.pk in room.present for host in facts.roster.hosts)
        return partial(clocks.set_unattended, room.code, False) if back else None
    playing = facts.state is not None and facts.phase != Phase.DONE and not facts.party.demo
    if playing and time.monotonic() - room.host_seen_at > DURATIONS.host_missed_after:
        return partial(clocks.set_unattended, room.code, True)
    return None
