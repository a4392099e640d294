"""Every duration, in seconds. Tests shorten them through the DURATIONS setting."""

from dataclasses import dataclass

from django.conf import settings


@dataclass(frozen=True)
class Durations:
    music_at_least: float = 20
    music_at_most: float = 30
    dead_card: float = 1.8
    between_calls: float = 5
    between_rounds: float = 6
    countdown: float = 3
    # The turn timer is chosen in seconds; this is the length of one.
    timer_second: float = 1
    bot_at_least: float = 2.5
    bot_at_most: float = 4.5
    demo_lobby: float = 8
    demo_ending: float = 25
    demo_guest_turn: float = 45
    host_missed_after: float = 60
    heartbeat: float = 5
    # How long a page counts as connected after it was last heard from.
    present_for: float = 12
    socket_silence: float = 30
    version_check: float = 2
    clock_tick: float = 0.1
    relay_patience: float = 3
    expiry_check: float = 3600
    health_check: float = 3600
    demo_lifetime: float = 86_400


DURATIONS = Durations(**settings.DURATIONS)
