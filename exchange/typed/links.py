"""Links and party codes, among whatever a chat or a shop's share button puts round them."""

import re
import unicodedata
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.translation import gettext as _

from .lines import plain_letters, tidy

# No two that look alike (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to spell words with.
CODE_CHARACTERS = "CDFHJKMNPRTWXY3479"
CODE_LENGTH = 6
LONGEST_CODE = 12

_CODE_IN_A_LINK = re.compile(rf"/[JP]/\W{{0,3}}([A-Z0-9]{{1,{LONGEST_CODE}}})")
_CODE_ALONE = re.compile(rf"(?<![A-Z0-9])[{CODE_CHARACTERS}]{{{CODE_LENGTH}}}(?![A-Z0-9])")
# A code, a guest, a secret and their signature.
_TOKEN = re.compile(r"(?<![A-Z0-9])[A-Z0-9]{1,12}-\d{1,12}-\w{1,32}\.[\w-]{43}", re.ASCII)
# It also ends where Markdown's text does, and where the next of a list begins.
_LINK = re.compile(r'https?://(?:(?!\]\(|[,;]https?://)[^\s<>"`“”„«»。，！])+', re.IGNORECASE)
_ORIGIN = re.compile(r"https?://(?:[\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(?::\d{1,5})?", re.ASCII)
_ENDS_A_SENTENCE = ".,;:!?…'’*"
_BRACKETS = {")": "(", "]": "["}
_validate_link = URLValidator(schemes=["http", "https"])


def find_code(text: str) -> str:
    """What is most likely a party's code, or ""."""
    text = plain_letters(tidy(unquote(text))).upper()
    if found := _CODE_IN_A_LINK.search(text):
        return found[1]
    squeezed = re.sub("[^A-Z0-9]", "", text)
    found = _CODE_ALONE.search(text)
    return found[0] if found else squeezed if len(squeezed) <= LONGEST_CODE else ""


def is_code(text: str) -> bool:
    return bool(_CODE_ALONE.fullmatch(text))


def find_token(text: str) -> str:
    """The token of a personal link, or ""."""
    found = _TOKEN.search(unquote(text))
    return found[0] if found else ""


def find_link(text: str) -> str:
    """The one web link in a text. Raises ValidationError, with the reason, if there is not just one."""
    if any(unicodedata.category(character) == "Cc" and not character.isspace() for character in text):
        raise ValidationError(_("That link has an invisible control character in it. Copy it again."))
    text = tidy(text)
    links = _LINK.findall(text) or [f"https://{word}" for word in _bare_links(text)]
    found = list(filter(_is_link, dict.fromkeys(map(without_closing_punctuation, links))))
    if len(found) > 1:
        raise ValidationError(_("There are several links in that. Leave just the one that you mean."))
    if not found:
        raise ValidationError(_("There is no web link in that. It should look like https://example.org/page."))
    return str(found[0])


def without_closing_punctuation(link: str) -> str:
    """A bracket that the link itself opened stays."""
    unopened = {closing: link.count(closing) - link.count(opening) for closing, opening in _BRACKETS.items()}
    end = len(link)
    while end and (link[end - 1] in _ENDS_A_SENTENCE or unopened.get(link[end - 1], 0) > 0):
        end -= 1
        if link[end] in unopened:
            unopened[link[end]] -= 1
    return link[:end]


def is_origin(text: str) -> bool:
    """Whether it is a scheme, a host and perhaps a port, and nothing more."""
    try:
        return bool(_ORIGIN.fullmatch(text)) and urlsplit(text).port != 0
    except ValueError:
        return False


def _bare_links(text: str) -> list[str]:
    """Those with no https://. Among other words, a full stop alone does not make one."""
    words = [word.lstrip("(<*") for word in text.split()]
    likely = (word for word in words if len(words) == 1 or word.lower().startswith("www.") or "/" in word)
    return [word for word in likely if "." in word[:-1] and "@" not in word.partition("/")[0]]


def _is_link(text: str) -> bool:
    try:
        _validate_link(text)
    except ValidationError:
        return False
    return True
