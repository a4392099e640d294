"""Names as people type and paste them."""

import csv
import re
import unicodedata
from typing import NamedTuple

from django.utils.translation import gettext as _

from . import limits

# The joiners hold emoji and some scripts together; tag characters make flags.
_KEPT_FORMAT_CHARACTERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_MARKS_ON_A_LETTER = 4
_BULLET = re.compile(r"^(?:#?\(?\d{1,3}(?:[.):\]]+|\s+[-–—]\s|\s(?=\D))|\[[ xX]?\]|[-–—*•·◦▪☐☑✓✔>]+(?=\s|\w))\s*")
# Separators alone, or the fences and rules that a chat puts round a list.
_NO_NAME = re.compile(r"""[\s,;"'|:=_-]*|```\w*""")
_EMPHASIS = re.compile(r"(\*{1,2}|_{1,2})(\S(?:.*\S)?)\1")
_NEXT_NUMBER = re.compile(r"\s\d{1,3}[.)]\s")
_ADDRESS = re.compile(r"<[^<>\s]+@[^<>\s]+>|\(?[^\s<>(),;]+@[^\s<>(),;]+\.\w+\)?")
_CONJUNCTION = re.compile(r"^(?:and|&)\s+|\s+and\s+")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv|phd|md)\.?", re.IGNORECASE)
_WHOLE_NAME = {"name", "names", "guest", "guests", "guest name", "full name", "guest list", "player", "players"}
_FIRST_NAME = {"first name", "given name", "first"}
_LAST_NAME = {"last name", "surname", "family name", "last"}


class GuestList(NamedTuple):
    names: list[str]
    remarks: list[str]


def tidy(text: str) -> str:
    """One line of visible text: no control characters, direction overrides or towers of accents."""
    kept, marks = [], 0
    for character in unicodedata.normalize("NFC", _BLANK_LETTERS.sub(" ", text)):
        category = unicodedata.category(character)
        marks = marks + 1 if category.startswith("M") else 0
        unseen = category in ("Cc", "Cf", "Cs") and not _KEPT_FORMAT_CHARACTERS.match(character)
        if character.isspace() or not (unseen or marks > _MARKS_ON_A_LETTER):
            kept.append(character)
    line = " ".join("".join(kept).split())
    return line if any(unicodedata.category(character)[0] in "LNPS" for character in line) else ""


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
        if name.casefold() in names:
            remarks.append(_("%(name)s is listed twice. If they are two people, add an initial.") % {"name": name})
        names.setdefault(name.casefold(), name)
    return GuestList(list(names.values()), remarks)


def _from_columns(lines: list[str]) -> list[str] | None:
    """A sheet with a heading over its names: the other columns, and any title above, are not guests."""
    for top, line in enumerate(lines[:4]):
        for separator in "\t;,|":
            headings = [tidy(cell).casefold().replace("_", " ") for cell in _cells(line, separator)]
            wanted = [i for kind in (_FIRST_NAME, _LAST_NAME) for i, cell in enumerate(headings) if cell in kind]
            wanted = [i for i, cell in enumerate(headings) if cell in _WHOLE_NAME][:1] or wanted
            if wanted and len(list(filter(None, headings))) > 1:
                rows = _rows(lines[top + 1 :], separator)
                return [" ".join(row[i] for i in wanted if i < len(row)) for row in rows]
    return None


def _from_prose(lines: list[str]) -> list[str]:
    names: list[str] = []
    for line in lines:
        line = _ADDRESS.sub("", line)
        if tidy(line).endswith(":") or tidy(line).strip('",;').casefold() in _WHOLE_NAME:
            continue
        if _BULLET.match(line.strip()):
            line = _NEXT_NUMBER.sub(",", line)
        cells = _cells(re.sub("[\t;，、،]", ",", line), ",")
        if len(cells) > 1:
            # "Ana, Ben and Cy" is three. Alone on its line, "Ben and Cy" is a couple.
            cells[-1:] = _CONJUNCTION.split(cells[-1].strip())
        for place, cell in enumerate(cells):
            if place and names and _SUFFIX.fullmatch(cell.strip()):
                names[-1] += f" {cell.strip()}"
            elif not re.fullmatch(r"[\d\s.+()/-]*", cell):
                names.append(cell)
    return names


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
