"""Sums of money, written with a point or with a comma."""

import re
from decimal import Decimal
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

_SUM = re.compile(
    r"""(?P<before>[^\d\s.,-]{1,7}\.?\ ?)?
    (?P<whole>\d{1,8}|\d{1,3}(?P<grouping>[.,'’\ ])\d{3}(?:(?P=grouping)\d{3})?)
    (?:[.,](?:(?P<cents>\d{1,2})|[-–]{1,2}))?
    \ ?(?P<after>[^\d\s.,-]{1,7}\.?)?""",
    re.VERBOSE,
)
_THOUSANDS_OR_NOT = re.compile(r"\d{1,3}[.,]\d{3}")


class Amount(NamedTuple):
    value: Decimal
    # As it was written beside the number, or "".
    currency: str


def read_amount(text: str) -> Amount:
    """`text` is tidy. Raises ValidationError with a question where a guess could be a thousand times out."""
    found = _SUM.fullmatch(text)
    whole = re.sub(r"\D", "", found["whole"]) if found else ""
    if not found or len(whole) > 8 or (found["before"] and found["after"]):
        raise ValidationError(_("Type one sum, such as 15 or 12.50."))
    if _THOUSANDS_OR_NOT.fullmatch(found["whole"]) and not found["cents"]:
        small = Decimal(found["whole"].replace(",", "."))
        raise ValidationError(
            _("Is that %(large)s or %(small)s? Type the one that you mean.") % {"large": whole, "small": f"{small:.2f}"}
        )
    return Amount(Decimal(f"{whole}.{found['cents'] or 0}"), (found["before"] or found["after"] or "").strip())
