"""Which browser acts for which guest: cookies, personal links, and asking for a seat back."""

import hashlib
import secrets

from django.core import signing
from django.utils.translation import gettext as _

from .. import limits
from ..addresses import invitation_origin
from ..models import Device, Guest, Party
from .facts import Facts
from .refusals import NotAllowed, Refusal, TooLate
from .writer import Draft

_LINK_SALT = "personal link"


class BadLink(NotAllowed):
    def __init__(self) -> None:
        super().__init__(_("This link does not work any more. Ask the host for a new one."))


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def attach(draft: Draft, secret_hash: str, guest: Guest, *, admitted: bool = True) -> None:
    Device.objects.update_or_create(
        party=draft.party, secret_hash=secret_hash, defaults={"guest": guest, "admitted": admitted}
    )
    _forget_oldest(guest, admitted=admitted)
    draft.roster_changed()


def ask_for_seat(draft: Draft, secret_hash: str, name: str) -> None:
    roster = draft.roster
    guest, device = roster.named(name), roster.devices.get(secret_hash)
    if guest is None or guest.removed or guest.bot:
        raise Refusal(_("Nobody by that name is at this party."))
    if device and device.admitted:
        raise Refusal(_("This browser already has a place at the party."))
    if sum(not device.admitted for device in roster.devices.values()) >= limits.SEAT_REQUESTS:
        raise Refusal(_("Too many people are waiting to be let in. Tell the host."))
    attach(draft, secret_hash, guest, admitted=False)


def stop_asking(draft: Draft, secret_hash: str) -> None:
    Device.objects.filter(party=draft.party, secret_hash=secret_hash, admitted=False).delete()
    draft.roster_changed()


def let_in(draft: Draft, device: int, yes: bool) -> None:
    asking = next((d for d in draft.roster.devices.values() if d.pk == device and not d.admitted), None)
    if asking is None:
        raise TooLate
    if yes:
        attach(draft, asking.secret_hash, draft.roster.guests[asking.guest_id])
    else:
        stop_asking(draft, asking.secret_hash)


def require_own(facts: Facts, by: Guest, guest: Guest) -> None:
    if not by.is_host and guest not in facts.roster.guests_played_by(by.pk):
        raise NotAllowed(_("Only the host can do that for another guest."))


def revoke(draft: Draft, by: Guest, guest: Guest, keep: str) -> None:
    """End a guest's link and sign out their devices, all but the one that asks."""
    require_own(draft, by, guest)
    Device.objects.filter(guest=guest).exclude(secret_hash=keep).delete()
    draft.edit(guest, link_number=guest.link_number + 1)


def personal_link(party: Party, guest: Guest, origin: str = "") -> str:
    """The token rides in the fragment, which a browser sends to no server, log or Referer."""
    token = signing.Signer(salt=_LINK_SALT, sep=".").sign(f"{party.code}-{guest.pk}-{guest.link_number}")
    return f"{origin or invitation_origin(party)}/k/#{token}"


def party_of_link(token: str) -> str:
    try:
        return signing.Signer(salt=_LINK_SALT, sep=".").unsign(token).split("-")[0]
    except signing.BadSignature:
        raise BadLink from None


def use_link(draft: Draft, secret_hash: str, token: str) -> Guest:
    """`token` has been through `party_of_link`."""
    _code, guest_id, link_number = token.split(".")[0].split("-")
    guest = draft.roster.guests.get(int(guest_id))
    if guest is None or guest.removed or guest.link_number != int(link_number):
        raise BadLink
    holder = draft.roster.guest_on(secret_hash)
    if holder and holder != guest and holder.is_host:
        # Trying out a guest's link must not cost a host the party.
        return holder
    attach(draft, secret_hash, guest)
    return guest


def _forget_oldest(guest: Guest, *, admitted: bool) -> None:
    devices = Device.objects.filter(guest=guest, admitted=admitted).order_by("-pk")
    Device.objects.filter(pk__in=list(devices.values_list("pk", flat=True)[limits.DEVICES_OF_A_GUEST :])).delete()
