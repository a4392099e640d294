"""Who may read what a guest entered privately. Nothing else decides it; docs/promises.md says the same in words.

Every answer is in keyrings, and never in seats, hosts or who plays for whom: a host can change all of those.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..models import Delivery, Guest, Keyring, Parcel
from .facts import Facts
from .roster import Roster
from .viewers import Viewer


class Readers(NamedTuple):
    """Of something that one guest entered for another. A moved seat reads it only once the writer agrees."""

    # The reader's own, whether or not they may read it yet.
    phones: list[Keyring]
    admitted: list[Keyring]
    # The version at which the host last moved the reader's seat, if the writer has yet to answer that. Else 0.
    move_to_confirm: int


def gift_reader(parcel: Parcel) -> int | None:
    """The one keyring that opens what is inside a wrapped gift, and its note."""
    return parcel.entered_with_id


def reads_gift(viewer: Viewer, parcel: Parcel) -> bool:
    return _holds(viewer, gift_reader(parcel))


def own_address(viewer: Viewer, guest: Guest) -> str:
    """ "Blank if there is none, or it is sealed."""
    return guest.address if _holds(viewer, guest.address_entered_with_id) else ""


def for_the_sender(roster: Roster, delivery: Delivery) -> Readers:
    """Of the winner's address."""
    return _readers(_own_phones(roster, roster.guests[delivery.sender_id]), delivery.confirmed_move)


def address_to_send_to(viewer: Viewer, roster: Roster, delivery: Delivery) -> str | None:
    """None if it is sealed."""
    return (
        roster.guests[delivery.winner_id].address
        if viewer.holds_any(for_the_sender(roster, delivery).admitted)
        else None
    )


def for_the_winners(roster: Roster, parcel: Parcel, winners: Iterable[Guest]) -> Readers:
    """Of a gift's note."""
    return _readers([phone for winner in winners for phone in _own_phones(roster, winner)], parcel.confirmed_move)


def number_readers(facts: Facts, parcel: Parcel) -> list[Keyring]:
    """Who may know whose parcel has this number, while it is wrapped."""
    told = facts.roster.keyrings_in_use(parcel.number_told_to_id)
    return [keyring for keyring in told if keyring.moved_at_version <= facts.game.started_at_version]


def own_keyring(viewer: Viewer, guest: Guest) -> Keyring | None:
    """The one whose link this viewer may be shown."""
    return viewer.keyring_for(guest) if guest in viewer.signed_in else None


def has_secrets(facts: Facts, guest: Guest) -> bool:
    """If not, the phone that a host lets in is as good as one that joined by itself."""
    nothing_played = facts.state is None and facts.game.number == 1
    return not nothing_played or bool(guest.guardian_id or facts.roster.keyrings_of(guest.pk))


def _own_phones(roster: Roster, guest: Guest) -> list[Keyring]:
    """Those that are a guest's own: signed in as them or, failing that, as whoever added them."""
    return [] if guest.removed else roster.keyrings_in_use(guest.pk) or roster.keyrings_in_use(guest.guardian_id)


def _holds(viewer: Viewer, keyring_id: int | None) -> bool:
    return any(keyring.pk == keyring_id for keyring in viewer.keyrings)


def _readers(phones: list[Keyring], confirmed_move: int) -> Readers:
    latest = max((keyring.moved_at_version for keyring in phones), default=0)
    admitted = [keyring for keyring in phones if keyring.moved_at_version in (0, confirmed_move)]
    return Readers(phones, admitted, move_to_confirm=0 if latest == confirmed_move else latest)
