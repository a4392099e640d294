"""Rendering the small templates that live pages are made of."""

from collections.abc import Sequence
from urllib.parse import urlencode

from django.template import Context, Engine, Library
from django.utils.safestring import SafeString

register = Library()


def render(template: str, **context: object) -> SafeString:
    html = Engine.get_default().get_template(template).render(Context(context, use_l10n=False))
    return SafeString(html.strip())


@register.filter
def drawn(gift: object, code: str) -> SafeString:
    return render("art/gift.html", view=gift, code=code)


@register.filter
def as_face(face: object, code: str) -> SafeString:
    return render("components/face.html", view=face, code=code) if face else SafeString("")


@register.filter
def in_words(gift: object) -> SafeString:
    return render("components/gift_words.html", view=gift)


@register.filter
def as_button(button: object, code: str) -> SafeString:
    return render("components/button.html", view=button, code=code)


@register.filter
def as_query(fields: Sequence[tuple[str, object]]) -> str:
    return f"?{urlencode(fields)}" if fields else ""
