"""Who may look at which page."""

from enum import StrEnum, auto
from typing import NamedTuple

from django.core import signing
from django.utils.translation import gettext as _

from ..models import Guest
from ..party.devices import hashed
from ..party.facts import Facts
from ..party.refusals import NotAllowed, Removed

DEVICE_COOKIE = "giftcircle_device"
SCREEN_COOKIE = "giftcircle_screen"


class Page(StrEnum):
    PHONE = auto()
    HOST = auto()
    SCREEN = auto()
    TABLE = auto()


class Key(NamedTuple):
    """All that a browser's cookies prove."""

    secret_hash: str | None
    # It was showing the big screen before the door was locked.
    saw_screen: bool = False

    @classmethod
    def from_cookies(cls, cookies: dict[str, str], code: str) -> "Key":
        secret, seen = cookies.get(DEVICE_COOKIE), cookies.get(SCREEN_COOKIE)
        return cls(hashed(secret) if secret else None, bool(seen) and seen == screen_pass(code))


def screen_pass(code: str) -> str:
    return signing.Signer(salt="big screen").signature(code)


def admit(facts: Facts, page: Page, key: Key) -> Guest | None:
    """The guest whose page this is. The big screen is nobody's, whatever cookie it is opened with."""
    if page is not Page.SCREEN:
        return acting_guest(facts, key, host_only=page is not Page.PHONE)
    if facts.party.door_locked and not key.saw_screen and not facts.roster.guest_on(key.secret_hash):
        raise NotAllowed(_("The host has locked the door. Ask them to open it."))
    return None


def acting_guest(facts: Facts, key: Key, *, host_only: bool = False) -> Guest:
    guest = facts.roster.guest_on(key.secret_hash)
    if guest and (guest.is_host or not host_only):
        return guest
    if was_removed(facts, key):
        raise Removed
    if host_only:
        raise NotAllowed(_("This is for the party's host. If that is you, open your host link on this device."))
    raise NotAllowed(_("You have not joined this party yet."))


def was_removed(facts: Facts, key: Key) -> bool:
    device = facts.roster.devices.get(key.secret_hash or "")
    return bool(device and device.admitted and facts.roster.guests[device.guest_id].removed)
