"""The languages that there are catalogues for, and which one is being spoken."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation import activate, get_language, pgettext, trans_real

ENGLISH = "en"
COOKIE = "giftcircle_language"


def codes() -> list[str]:
    return [ENGLISH, *settings.CATALOGUES]


def is_known(code: str | None) -> bool:
    return code == ENGLISH or code in settings.CATALOGUES


def first_known(*wishes: str | None, accepted: str = "") -> str:
    """`accepted` is a browser's Accept-Language, which counts after the wishes."""
    for wish in wishes:
        if wish and is_known(wish):
            return wish
    for tag, weight in trans_real.parse_accept_lang_header(accepted):
        for code in (tag, tag.partition("-")[0]):
            if weight and is_known(code):
                return code
    return ENGLISH


def speak(code: str) -> None:
    """Until the enclosing `speaking` ends, which in a view is the end of the request."""
    if code != ENGLISH and is_known(code):
        _load(code)
    # A party may have been stored with a language that this server lacks.
    activate(code if is_known(code) else ENGLISH)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Never await inside it."""
    before = get_language()
    if code != before:
        speak(code)
    try:
        yield
    finally:
        if get_language() != before:
            activate(before)


def own_names() -> list[tuple[str, str]]:
    """Each language's code, and what it calls itself."""
    return [(code, _own_name(code)) for code in codes()]


def local_version() -> str:
    # Translators: Not a word to translate. Give the key of the version that this language's country plays, as
    # docs/interface.md lists them, such as pakkeleg. With "none", the planner recommends one.
    return pgettext("key of the version that this country plays", "none")


@cache
def _own_name(code: str) -> str:
    with speaking(code):
        # Translators: Your language's name in your language, such as Deutsch.
        return pgettext("this language's own name", "English")


@cache
def _load(code: str) -> None:
    """Django reads only compiled catalogues, so each is compiled in memory when it is first spoken."""
    compiled = BytesIO()
    with settings.CATALOGUES[code].open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    trans_real.translation(code).merge(GNUTranslations(compiled))
