"""A version of a party, rendered. First load, reconnect, poll and push all come from here."""

import json
import logging
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

from ..memory import Memory
from ..party.facts import Facts
from ..party.viewers import Viewer
from ..sight.access import Page
from ..sight.cues import cue_of
from ..sight.pages import own_circle, regions
from ..sight.parts import Part, Parts, trouble
from ..sight.scene import Scene
from ..templatetags.pieces import render

logger = logging.getLogger(__name__)

# By part id, in order.
Region = dict[str, str]

_NOTHING: Region = {}
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Screen(NamedTuple):
    version: int
    regions: dict[str, Region]
    circle: int | None

    def html(self) -> dict[str, SafeString]:
        return {name: mark_safe("".join(region.values())) for name, region in self.regions.items()}


class Held(NamedTuple):
    """What a page says that it has already, when it polls or opens a socket."""

    version: int | None
    first_release_scripts: bool

    @classmethod
    def from_query(cls, query: Mapping[str, Any]) -> "Held":
        since = query.get("since", "")
        return cls(
            version=int(since) if since.isdecimal() and len(since) < 12 else None,
            first_release_scripts="since" in query and "build" not in query,
        )


class Show:
    def __init__(self, facts: Facts, earlier: "Show | None" = None) -> None:
        self.facts = facts
        self.version = facts.party.version
        self._scene = Scene(facts)
        # Two generations of fragments: what a change leaves alone is not rendered again.
        self._earlier: dict[Part, str] = earlier._fragments or earlier._earlier if earlier else {}
        self._fragments: dict[Part, str] = {}
        self._regions: dict[int, tuple[Parts, Region]] = {}
        self._screens: dict[tuple[Page, Viewer | None], Screen] = {}
        self._cues: dict[tuple[int | None, int], str] = {}

    def screen(self, page: Page, viewer: Viewer | None) -> Screen:
        key = (page, viewer)
        if key not in self._screens:
            rendered = {
                name: self._region(parts) for name, parts in regions(self._scene, page, viewer).items() if parts
            }
            self._screens[key] = Screen(self.version, rendered, own_circle(self._scene, page, viewer))
        return self._screens[key]

    def catch_up(self, screen: Screen, here: list[int], held: Held) -> str:
        """The whole screen, for a page that polls or has just opened a socket."""
        if held.first_release_scripts:
            # They know nothing of builds, but do what htmx's attributes tell them.
            over = screen.regions.get("over", _NOTHING) | self._region((Part("reloader", "reloader", ()),))
            screen = screen._replace(regions=screen.regions | {"over": over})
        return self.whole(screen, here, held.version)

    def whole(self, screen: Screen, here: list[int] | None = None, since: int | None = None) -> str:
        """The whole screen. A page that says which version it has also gets the cues that it missed."""
        parts = ",".join(_changes(name, _NOTHING, region)[0] for name, region in screen.regions.items())
        extra = f',"build":"{settings.BUILD}","now":{round(time.time() * 1000)}'
        extra += f',"here":{_to_json(here)}' if here is not None else ""
        cues = "" if since is None else self._cues_since(screen.circle, since)
        return f'{{"v":{self.version},"phase":"{self.facts.phase}","parts":[{parts}]{cues}{extra}}}'

    def update(self, old: Screen, new: Screen, known: dict[tuple[int, int], tuple[str, str]]) -> str:
        """Only what changed. `known` lets the pages of one push share the work on regions that they share."""
        put, gone = [], []
        for name in old.regions | new.regions:
            before, after = old.regions.get(name, _NOTHING), new.regions.get(name, _NOTHING)
            key = (id(before), id(after))
            if key not in known:
                known[key] = _changes(name, before, after)
            changed, removed = known[key]
            put += [changed] if changed else []
            gone += [removed] if removed else []
        head = f'"v":{self.version},"base":{old.version},"phase":"{self.facts.phase}"'
        cues = self._cues_since(new.circle, old.version)
        return f'{{{head},"parts":[{",".join(put)}],"gone":[{",".join(gone)}]{cues}}}'

    def _cues_since(self, circle: int | None, since: int) -> str:
        beats = self.facts.flow.beats
        since = max(since, min((beat.version for beat in beats.values()), default=0) - 1)
        if since >= self.version:
            return ""
        if (circle, since) not in self._cues:
            shown = range(self.facts.circle_count) if circle is None else [circle]
            fresh = {beats[at].version: at for at in reversed(shown) if at in beats and beats[at].version > since}
            cues: list[dict[str, Any]] = [cue_of(self._scene, at, beats[at]) for _version, at in sorted(fresh.items())]
            self._cues[circle, since] = f',"cues":{_to_json(cues)}' if cues else ""
        return self._cues[circle, since]

    def _region(self, parts: Parts) -> Region:
        # Shared parts are one object for all viewers. Keeping it keeps its id from being reused.
        if id(parts) not in self._regions:
            self._regions[id(parts)] = (parts, {part.id: self._fragment(part) for part in parts})
        return self._regions[id(parts)][1]

    def _fragment(self, part: Part) -> str:
        html = self._fragments.get(part)
        if html is None:
            html = self._fragments[part] = self._earlier.get(part) or _render(part, self.facts.party.code)
        return html


shows = Memory[Show]()


def show_of(facts: Facts) -> Show:
    code = facts.party.code
    earlier = shows.get(code)
    if earlier and earlier.facts is facts:
        return earlier
    show = Show(facts, earlier)
    shows.keep(code, show)
    return show


def _changes(name: str, before: Region, after: Region) -> tuple[str, str]:
    """As JSON, without the brackets: the parts to put, each with its region and place, and the ids to remove."""
    if before == after and list(before) == list(after):
        return "", ""
    reordered = [key for key in before if key in after] != [key for key in after if key in before]
    put = [
        [name, place, html] for place, (key, html) in enumerate(after.items()) if reordered or before.get(key) != html
    ]
    gone = [key for key in before if key not in after]
    return _to_json(put)[1:-1] if put else "", _to_json(gone)[1:-1] if gone else ""


def _render(part: Part, code: str) -> str:
    try:
        return render(f"parts/{part.template}.html", id=part.id, view=part.view, code=code)
    except Exception:
        logger.exception("The part %r could not be drawn", part.template)
        return render("parts/notice.html", id=part.id, view=trouble(part.id).view, code=code)
