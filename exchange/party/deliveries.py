"""Getting each real parcel to whoever won it."""

from django.utils.translation import gettext as _

from ..game import Phase
from ..models import Delivery, Guest
from .refusals import NotAllowed
from .writer import Draft


def plan_deliveries(draft: Draft) -> None:
    """Bring the current game's send list into line with who holds what."""
    wanted = {}
    if draft.phase == Phase.DONE:
        roster, table = draft.roster, draft.table
        for seat, guests in enumerate(roster.seats, 1):
            gift = table.held_by(seat)
            if (sender := draft.bearer(gift, seat)) not in guests:
                wanted[gift] = Delivery(
                    game=draft.game, gift=gift, parcel=draft.parcel(gift), sender=sender, winner=guests[0]
                )
    for row in draft.roster.deliveries:
        if row.game_id != draft.game.pk:
            continue
        if row.gift in wanted and wanted[row.gift].winner_id == row.winner_id:
            del wanted[row.gift]
        else:
            Delivery.objects.filter(pk=row.pk).delete()
    Delivery.objects.bulk_create(wanted.values())
    draft.roster_changed()


def mark_delivery(draft: Draft, by: Guest, delivery: int, step: str, done: bool) -> None:
    row = next((row for row in draft.roster.deliveries if row.pk == delivery), None)
    if row is None or not (
        by.is_host or draft.roster.minder(row.sender_id if step == "sent" else row.winner_id) == by.pk
    ):
        raise NotAllowed(_("That parcel is not yours to mark."))
    draft.edit(row, **{step: done})


def set_address(draft: Draft, by: Guest, guest: Guest, address: str) -> None:
    if draft.roster.minder(guest.pk) != by.pk:
        raise NotAllowed(_("You can only give your own address."))
    draft.erases = True
    draft.edit(guest, address=address)
