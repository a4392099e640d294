"""What a page plays rather than shows: animations, announcements, music and the countdown. All of it is public."""

from typing import Any, NamedTuple

from ..game import HOST, Happened
from ..party.flow import Beat
from .parts import Part, Parts
from .scene import Scene


class Music(NamedTuple):
    # When it began, in milliseconds. When it will stop is never sent.
    since: int
    synthesised: bool
    travelling_die: bool


def cue_of(scene: Scene, circle: int, beat: Beat) -> dict[str, Any]:
    cue: dict[str, Any] = {"circle": circle, "say": scene.sentence(beat)}
    if beat.undone:
        cue["undo"] = True
    for event in beat.events:
        if event.kind is Happened.ROLLED:
            cue |= {"roll": event.value, "seat": event.seat}
        elif event.kind is Happened.CALLED:
            cue["call"] = event.value
        elif event.kind is Happened.MUSIC_STOPPED:
            cue["stop"] = event.seat
        elif event.kind is Happened.LOCKED:
            cue["locked"] = event.gift
        elif event.kind in (Happened.SPUN, Happened.HELD_UP):
            cue[event.kind.value] = event.gift
        elif event.kind in (Happened.OPENED, Happened.REVEALED):
            cue["opened"] = beat.opened
    return cue


def overlays(scene: Scene) -> Parts:
    facts = scene.facts
    prompt = facts.flow.prompts.get(HOST)
    if prompt and prompt.due and facts.flow.counting_down:
        return (Part("countdown", "countdown", round(prompt.due * 1000)),)
    if prompt and scene.music_plays:
        return (
            Part(
                "music", "music", Music(round(prompt.since * 1000), not facts.customs.own_music, not facts.customs.real)
            ),
        )
    return ()
