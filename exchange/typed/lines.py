"""Lines and names."""

import re
import unicodedata

# The joiners hold emoji and some scripts together; tag characters make flags.
_KEPT_FORMAT_CHARACTERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_MARKS_ON_A_LETTER = 4
_DRAWN_ALIKE = {
    "'": "‘’‚‛′ʹʻʼ`´",
    '"': "“”„‟″",
    "-": "‐‑‒–—―−",
    # Joiners, and the selectors between an emoji's two styles.
    "": "\u200c\u200d\u034f\ufe0e\ufe0f",
}
_PUNCTUATION = str.maketrans({twin: plain for plain, twins in _DRAWN_ALIKE.items() for twin in twins})
# Cyrillic and Greek letters that look Latin, in one case or both. A keyboard left on the other layout types them.
_LETTERS = str.maketrans("авекмнорстухіјѕ" + "αβεζηικμνορτυχ", "abekmhopctyxijs" + "abezhikmnoptyx")


def tidy(text: str) -> str:
    """One line of visible text: no control characters, direction overrides or towers of accents."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept, marks = [], 0
    for character in _BLANK_LETTERS.sub(" ", text):
        category = unicodedata.category(character)
        unseen = category in ("Cc", "Cf", "Cs") and not _KEPT_FORMAT_CHARACTERS.match(character)
        if unseen and not character.isspace():
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MARKS_ON_A_LETTER:
            kept.append(character)
    # Only now: normalising a tower of accents takes quadratic time.
    line = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    return line if any(unicodedata.category(character)[0] in "LNPS" for character in line) else ""


def likeness(name: str) -> str:
    """The same for tidy names that look the same to a person."""
    return plain_letters(name.translate(_PUNCTUATION)).casefold().translate(_LETTERS).replace("i\u0307", "i")


def plain_letters(text: str) -> str:
    """Wide, fancy and joined letters as ordinary ones. One at a time, which keeps it linear."""
    return "".join(unicodedata.normalize("NFKD", character) for character in text)
