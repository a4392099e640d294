"""A live page is regions of parts. A part is pushed again only when its view has changed."""

from collections.abc import Hashable
from typing import NamedTuple


class Part(NamedTuple):
    id: str
    # In frontend/templates/parts, without the ending.
    template: str
    view: Hashable


Parts = tuple[Part, ...]


class Button(NamedTuple):
    """Posts `fields` to an action or, with `sheet`, opens that sheet with them."""

    label: str
    action: str = ""
    fields: tuple[tuple[str, object], ...] = ()
    sheet: str = ""
    confirm: str = ""
    primary: bool = False
    icon: str = ""


class Notice(NamedTuple):
    text: str
    icon: str = "bell"
    buttons: tuple[Button, ...] = ()
    loud: bool = False


def notice(key: str, text: str, *buttons: Button, icon: str = "bell", loud: bool = False) -> Part:
    return Part(key, "notice", Notice(text, icon, buttons, loud))


def posts(
    label: str, action: str, *, confirm: str = "", primary: bool = False, icon: str = "", **fields: object
) -> Button:
    return Button(label, action, tuple(fields.items()), confirm=confirm, primary=primary, icon=icon)


def opens(label: str, sheet: str, *, primary: bool = False, icon: str = "", **fields: object) -> Button:
    return Button(label, fields=tuple(fields.items()), sheet=sheet, primary=primary, icon=icon)
