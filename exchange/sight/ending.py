"""After the game: the tour, trades, and who sends what to whom."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ..game import Phase
from ..models import Delivery, Guest
from ..party.afterwards import has_own_gift, trade_partners
from ..party.roster import guest_name
from ..words.names import in_a_sentence, parcel_number
from .gifts import GiftView, contents
from .parts import Part, Parts, notice, opens, posts
from .scene import Scene


class Stop(NamedTuple):
    """One gift of the host's tour."""

    winner: str
    gift: GiftView
    place: int
    of: int


class Shipment(NamedTuple):
    id: int
    # "send", "await" or "oversee".
    role: str
    gift: str
    sender: str
    winner: str
    winner_id: int
    # Only ever filled in for the sender, and for the winner whose address it is.
    address: str
    sent: bool
    received: bool


def tour(scene: Scene) -> Parts:
    seat = scene.facts.flow.tour
    gift = scene.holding[seat - 1] if seat else None
    return (Part(f"tour{seat}", "tour", Stop(scene.names.seat(seat), gift, seat, len(scene.holding))),) if gift else ()


def tour_controls(scene: Scene) -> Parts:
    facts = scene.facts
    if facts.phase != Phase.DONE:
        return ()
    seat, last = facts.flow.tour, len(scene.holding)
    if not seat:
        begin = posts(_("Tour the gifts"), "tour", primary=True, icon="play", seat=1)
        again = posts(
            _("Another game"),
            "another",
            confirm=_("Back to the lobby with the same guests? This game's recap is kept."),
            after=facts.game.number,
        )
        return (
            notice(
                "tour-controls", _("That's the game! Show each gift in turn, or play again."), begin, again, icon="star"
            ),
        )
    onward = posts(_("Next gift") if seat < last else _("End the tour"), "tour", primary=True, seat=seat + 1)
    back = posts(_("Back"), "tour", seat=seat - 1)
    return (
        notice(
            "tour-controls", _("Gift %(place)d of %(all)d") % {"place": seat, "all": last}, onward, back, icon="star"
        ),
    )


def trades(scene: Scene, seats: tuple[int, ...]) -> Parts:
    facts, names = scene.facts, scene.names
    if facts.phase != Phase.DONE:
        return ()
    parts, offers = [], facts.flow.trade_offers
    for seat in seats:
        if seat in offers:
            text = _("Waiting for %(name)s to answer the offer.") % {"name": names.seat(offers[seat])}
            parts.append(notice(f"trade{seat}", text, posts(_("Take it back"), "answer-trade", seat=seat), icon="swap"))
        elif seat not in facts.table.left and has_own_gift(facts, seat) and trade_partners(facts, seat):
            text = _("%(name)s ended up with their own gift. Fancy a trade?") % {"name": names.seat(seat)}
            parts.append(
                notice(f"trade{seat}", text, opens(_("Offer a trade"), "trade", primary=True, seat=seat), icon="swap")
            )
    for seat, other in offers.items():
        if other in seats:
            gift = names.gift_of(facts.table.gift_of(seat), seat)
            text = _("%(name)s ended up with their own gift, and offers %(other)s %(gift)s for theirs.")
            yes = posts(_("Yes, trade"), "answer-trade", primary=True, seat=seat, accept="on")
            no = posts(_("No, thanks"), "answer-trade", seat=seat)
            words = text % {"name": names.seat(seat), "other": names.seat(other), "gift": gift}
            parts.append(notice(f"offer{seat}", words, yes, no, icon="swap", loud=True))
    return tuple(parts)


def shipments(scene: Scene, guest: Guest) -> Parts:
    return scene.shared(_shipments_by_phone).get(guest.pk, ())


def _shipments_by_phone(scene: Scene) -> dict[int | None, Parts]:
    roster = scene.roster
    found: dict[int | None, Parts] = {}
    for row in roster.deliveries:
        for role, person in (("send", row.sender_id), ("await", row.winner_id)):
            view, phone = _shipment(scene, row, role, roster.guests[row.winner_id].address), roster.minder(person)
            if role == "await" and phone == person:
                view = view._replace(winner=_("you"))
            found[phone] = (*found.get(phone, ()), Part(f"{role}{row.game_id}-{row.gift}", "shipment", view))
    return found


def send_list(scene: Scene) -> Parts:
    """For the host: who has sent and who has received, with no address."""
    rows = tuple(_shipment(scene, row, "oversee", "") for row in scene.roster.deliveries)
    return (Part("send-list", "send_list", rows),) if rows else ()


def _shipment(scene: Scene, row: Delivery, role: str, address: str) -> Shipment:
    roster = scene.roster
    name = contents(scene.facts, roster.parcels[row.parcel_id]).name
    gift = in_a_sentence(name) if name else parcel_number(row.gift)
    sender, winner = guest_name(roster.guests[row.sender_id]), guest_name(roster.guests[row.winner_id])
    return Shipment(row.pk, role, gift, sender, winner, row.winner_id, address, row.sent, row.received)
