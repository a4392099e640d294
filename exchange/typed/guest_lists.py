"""A guest list, pasted from a chat, an e-mail or a spreadsheet."""

import csv
import re
from typing import NamedTuple

from django.utils.translation import gettext as _

from .. import limits
from .lines import likeness, tidy

_BULLET = re.compile(r"^(?:#?\(?\d{1,3}(?:[.):\]]+|\s+[-–—]\s|\s(?=\D))|\[[ xX]?\]|[-–—*•·◦▪☐☑✓✔>]+(?=\s|\w))\s*")
# Separators alone, or the fences and rules that a chat puts round a list.
_NO_NAME = re.compile(r"""[\s,;"'|:=_-]*|```\w*""")
_EMPHASIS = re.compile(r"(\*{1,2}|_{1,2})(\S(?:.*\S)?)\1")
_NEXT_NUMBER = re.compile(r"\s\d{1,3}[.)]\s")
_WORD = re.compile(r"[<(]?[^\s<>(),;]+[>)]?")
_CONJUNCTION = re.compile(r"^(?:and|&) | and ")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv|phd|md)\.?", re.IGNORECASE)
_WHOLE_NAME = {"name", "names", "guest", "guests", "guest name", "full name", "guest list", "player", "players"}
_FIRST_NAME = {"first name", "given name", "first"}
_LAST_NAME = {"last name", "surname", "family name", "last"}


class GuestList(NamedTuple):
    names: list[str]
    remarks: list[str]


def read_guest_list(text: str) -> GuestList:
    lines = [line for line in text.replace("\ufeff", "").splitlines() if not _NO_NAME.fullmatch(tidy(line))]
    names: dict[str, str] = {}
    remarks = []
    in_columns = _from_columns(lines)
    for name in filter(None, map(_bare, _from_prose(lines) if in_columns is None else in_columns)):
        if len(name) > limits.NAME_LENGTH:
            remarks.append(
                _("“%(name)s” was cut to %(most)d characters.") % {"name": name[:80], "most": limits.NAME_LENGTH}
            )
            name = name[: limits.NAME_LENGTH].rstrip()
        if likeness(name) in names:
            remarks.append(_("%(name)s is listed twice. If they are two people, add an initial.") % {"name": name})
        names.setdefault(likeness(name), name)
    return GuestList(list(names.values()), remarks)


def _from_columns(lines: list[str]) -> list[str] | None:
    """A sheet with a heading over its names: the other columns, and any title above, are not guests."""
    for top, line in enumerate(lines[:4]):
        for separator in "\t;,|":
            headings = [tidy(cell).casefold().replace("_", " ") for cell in _cells(line, separator)]
            whole, first, last = (
                [i for i, cell in enumerate(headings) if cell in kind][:1]
                for kind in (_WHOLE_NAME, _FIRST_NAME, _LAST_NAME)
            )
            wanted = whole or first + last
            if wanted and len(list(filter(None, headings))) > 1:
                rows = _rows(lines[top + 1 :], separator)
                return [" ".join(row[i] for i in wanted if i < len(row)) for row in rows]
    return None


def _from_prose(lines: list[str]) -> list[str]:
    # Each name with its suffixes.
    names: list[list[str]] = []
    for line in lines:
        line = _WORD.sub(_unless_an_address, line)
        if tidy(line).endswith(":") or tidy(line).strip('",;').casefold() in _WHOLE_NAME:
            continue
        if _BULLET.match(line.strip()):
            line = _NEXT_NUMBER.sub(",", line)
        cells = _cells(re.sub("[\t;，、،]", ",", line), ",")
        if len(cells) > 1:
            # "Ana, Ben and Cy" is three. Alone on its line, "Ben and Cy" is a couple.
            cells[-1:] = _CONJUNCTION.split(tidy(cells[-1]))
        for place, cell in enumerate(cells):
            if place and names and _SUFFIX.fullmatch(cell.strip()):
                names[-1].append(cell.strip())
            elif not re.fullmatch(r"[\d\s.+()/-]*", cell):
                names.append([cell])
    return [" ".join(words) for words in names]


def _unless_an_address(word: re.Match[str]) -> str:
    mailbox, _at, domain = word[0].lstrip("<(").partition("@")
    return "" if mailbox and ("." in domain.strip(".") or domain.endswith(">")) else word[0]


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line.replace("\0", "")], delimiter=separator, skipinitialspace=True), [])


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    """A quoted cell may run over several lines, but a stray quote must not swallow the guests below it."""
    try:
        whole = (line.replace("\0", "") + "\n" for line in lines)
        return list(csv.reader(whole, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return [_cells(line, separator) for line in lines]


def _bare(cell: str) -> str:
    name = tidy(cell)
    if not _EMPHASIS.fullmatch(name):
        name = tidy(_BULLET.sub("", name))
    return emphasised[2] if (emphasised := _EMPHASIS.fullmatch(name)) else name
