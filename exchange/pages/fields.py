"""Form fields for what people type and upload."""

from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.core.validators import URLValidator
from django.utils.translation import gettext_lazy as _

from .. import limits
from ..party.refusals import BadInput
from ..photos import BadPhoto, tidy_photo
from ..typed_names import tidy


class Line(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class Lines(forms.CharField):
    def to_python(self, value: Any) -> str:
        return "\n".join(filter(None, map(tidy, (super().to_python(value) or "").splitlines())))


class Name(Line):
    def __init__(self, *, required: bool = True) -> None:
        errors = {
            "required": _("Please type a name."),
            "max_length": _("A name can have %(limit_value)d characters at most."),
        }
        super().__init__(required=required, max_length=limits.NAME_LENGTH, error_messages=errors)


class WebLink(forms.URLField):
    """Only ever shown as a link. The server never fetches it."""

    default_validators = [URLValidator(schemes=["http", "https"])]

    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, max_length=limits.LINK_LENGTH, assume_scheme="https")


class Picture(forms.FileField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False)

    def clean(self, data: Any, initial: Any = None) -> bytes | None:
        upload = super().clean(data, initial)
        try:
            return tidy_photo(upload, upload.size) if upload else None
        except BadPhoto as error:
            raise forms.ValidationError(str(error)) from None


class Number(forms.IntegerField):
    def __init__(self, *, required: bool = True) -> None:
        super().__init__(required=required, min_value=0, max_value=2**31 - 1)

    def clean(self, value: Any) -> int:
        return int(super().clean(value) or 0)


class GuestId(Number):
    """Becomes the guest, once the party is loaded."""


class Tick(forms.BooleanField):
    def __init__(self) -> None:
        super().__init__(required=False)


class OneOf(forms.TypedChoiceField):
    def __init__(self, *values: Any, required: bool = True) -> None:
        by_text = {str(value): value for value in values}
        super().__init__(choices=[(text, text) for text in by_text], coerce=by_text.__getitem__, required=required)


class Zone(forms.CharField):
    def clean(self, value: Any) -> str:
        try:
            return ZoneInfo(super().clean(value)).key
        except (forms.ValidationError, KeyError, ValueError, OSError):
            return "UTC"


def cleaned(fields: dict[str, forms.Field], data: Any, files: Any = None) -> dict[str, Any]:
    """The clean values, or a refusal that names the first thing wrong."""
    form = forms.Form(data, files)
    form.fields = fields
    if form.is_valid():
        return form.cleaned_data
    name, errors = next(iter(form.errors.items()))
    field = fields[name]
    raise BadInput(str(errors[0]) if isinstance(field, Name) else f"{field.label or name}: {errors[0]}")
