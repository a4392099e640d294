"""Entering a gift before the game, naming one after it is opened, and hiding what should not be shown."""

import secrets
from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _

from .. import limits
from ..game import Phase
from ..models import Guest, Parcel, Photo
from .facts import Facts
from .refusals import NotAllowed, Refusal, TooLate
from .seating import late_blank, rarest_paper
from .writer import Draft


@dataclass(frozen=True)
class Entry:
    """A gift as someone describes it. No new photo means that the old one stays."""

    name: str
    link: str = ""
    note: str = ""
    paper: int | None = None
    photo: bytes | None = None
    wrapping: bytes | None = None
    drop_photo: bool = False
    drop_wrapping: bool = False


def gift_to_edit(facts: Facts, by: Guest, giver: Guest) -> Parcel | None:
    """The gift that `by` may see and change for `giver`, if one is entered. Refuses anyone who may not know it."""
    own = giver in facts.roster.guests_played_by(by.pk)
    parcel = facts.roster.entered_gifts.get(giver.pk)
    if not own and not by.is_host:
        raise NotAllowed(_("That is not your gift."))
    if parcel and giver != by and parcel.entered_by_id != by.pk:
        raise NotAllowed(_("%(name)s has added a gift already. What is inside is their secret.") % {"name": giver.name})
    if gift := late_blank(facts, giver):
        return facts.parcel(gift)
    if facts.state and giver.pk in facts.roster.seat_of:
        raise Refusal(_("The game has started, so this gift cannot be changed now."))
    return parcel


def enter_gift(draft: Draft, by: Guest, giver: Guest, entry: Entry) -> None:
    earlier = gift_to_edit(draft, by, giver)
    # A fresh instance, because the roster's is shared.
    parcel = Parcel.objects.get(pk=earlier.pk) if earlier else Parcel(party=draft.party, giver=giver)
    _store(draft, by, parcel, entry)


def enter_spare(draft: Draft, by: Guest, entry: Entry) -> None:
    if len(draft.roster.spares) >= limits.SPARES:
        raise Refusal(_("A party takes %(most)d spares at most.") % {"most": limits.SPARES})
    _store(draft, by, Parcel(party=draft.party, giver=by, spare=True), entry)


def withdraw_gift(draft: Draft, by: Guest, giver: Guest) -> None:
    _delete(draft, gift_to_edit(draft, by, giver))


def withdraw_spare(draft: Draft, by: Guest, left: int) -> None:
    """Take out the newest of a host's unused spares. `left` is how many that host saw."""
    spares = unused_spares(draft, by)
    if not spares or len(spares) != left:
        raise TooLate
    _delete(draft, spares[-1])


def unused_spares(facts: Facts, by: Guest) -> list[Parcel]:
    return [spare for spare in facts.roster.spares if spare.giver_id == by.pk and spare.pk not in facts.game.gifts]


def name_gift(draft: Draft, by: Guest, gift: int, name: str, photo: bytes | None, skip: bool) -> None:
    if draft.state is None or gift not in draft.table.opened:
        raise TooLate
    parcel, roster = draft.parcel(gift), draft.roster
    holder = draft.table.holding.index(gift) + 1 if gift in draft.table.holding else None
    near = holder and (holder in roster.seats_played_by(by.pk) or roster.minder(draft.bearer(gift, holder).pk) == by.pk)
    if not (by.is_host or (near and not (parcel.name and parcel.entered_by_id))):
        raise NotAllowed(_("That gift is not yours to name."))
    if skip:
        draft.edit(parcel, naming_skipped=True)
    elif not name and not photo:
        raise Refusal(_("Type what it is, or skip."))
    else:
        draft.edit(
            parcel, name=name or parcel.name, photo_id=_photo(draft, parcel.photo_id, photo), naming_skipped=True
        )


def hide(draft: Draft, gift: int, what: str, on: bool) -> None:
    if not 1 <= gift <= len(draft.game.gifts):
        raise TooLate
    draft.edit(draft.parcel(gift), **{f"{what}_hidden": on})


def forget_contents(draft: Draft, parcel: Parcel) -> None:
    _photo(draft, parcel.photo_id, None, drop=True)
    draft.edit(parcel, name="", link="", note="", naming_skipped=False)


def put_parcels_away(draft: Draft) -> None:
    """They stay with their game. After a false start, copies of the entered ones are played for again."""
    table, parcels = draft.table, [draft.parcel(gift) for gift in draft.table.seats]
    Parcel.objects.filter(pk__in=draft.game.gifts).update(spent=True)
    if draft.phase == Phase.DONE:
        return
    gone_home = {table.gift_of(seat) for seat in table.left}
    for gift, parcel in enumerate(parcels, 1):
        if gift in gone_home:
            Guest.objects.filter(pk=parcel.giver_id or 0).update(needs_spare=not parcel.spare)
        elif parcel.entered_by_id:
            _copy(draft, parcel)
        if parcel.entered_by_id and gift not in table.opened:
            forget_contents(draft, parcel)


def _copy(draft: Draft, parcel: Parcel) -> None:
    twin = Parcel.objects.get(pk=parcel.pk)
    twin.photo_id, twin.wrapping_id = (
        _photo(draft, None, bytes(photo.jpeg)) if photo else None for photo in (twin.photo, twin.wrapping)
    )
    twin.pk, twin.spent = None, False
    twin.save()


def _store(draft: Draft, by: Guest, parcel: Parcel, entry: Entry) -> None:
    parcel.entered_by = by
    parcel.name, parcel.link, parcel.note = entry.name, entry.link, entry.note
    parcel.photo_id = _photo(draft, parcel.photo_id, entry.photo, drop=entry.drop_photo)
    # The room knows a gift in play by its outside.
    if parcel.pk not in draft.game.gifts:
        used = Counter(other.paper for other in draft.roster.parcels.values() if not other.spent)
        parcel.paper = rarest_paper(used) if entry.paper is None else entry.paper
        parcel.wrapping_id = _photo(draft, parcel.wrapping_id, entry.wrapping, drop=entry.drop_wrapping)
    parcel.save()
    draft.roster_changed()


def _photo(draft: Draft, old: str | None, jpeg: bytes | None, *, drop: bool = False) -> str | None:
    if not jpeg and not drop:
        return old
    Photo.objects.filter(pk=old or "").delete()
    return Photo.objects.create(key=secrets.token_urlsafe(12), party=draft.party, jpeg=jpeg).pk if jpeg else None


def _delete(draft: Draft, parcel: Parcel | None) -> None:
    if parcel and parcel.pk not in draft.game.gifts:
        Photo.objects.filter(pk__in=[parcel.photo_id, parcel.wrapping_id]).delete()
        Parcel.objects.filter(pk=parcel.pk).delete()
        draft.erases = True
        draft.roster_changed()
