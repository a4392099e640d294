"""Everything that a page can post to a party: by its name, who may, its form, and the function that does it."""

from collections.abc import Callable
from typing import Any

from django import forms

from ..forms.gifts import GiftForm, NamingForm, SpareForm, TradeForm
from ..forms.people import (
    PlayedByForm,
    PostalAddressForm,
    RenameForm,
    ShareSeatForm,
    TakeSeatForm,
    WardForm,
)
from ..games import GAMES
from ..languages import own_names
from ..live.commands import for_guests, for_hosts
from ..models import Guest
from ..party import (
    afterwards,
    answers,
    deliveries,
    devices,
    games,
    guests,
    listed_names,
    opened_gifts,
    parcels,
    screen_passes,
    undo,
)
from ..party.draft import Draft
from ..party.viewers import Viewer
from ..presenting.registry import SharedAndOwn
from ..typed.fields import Choice, GuestId, Number, OneOf, Tick
from ..typed.forms import form_of
from .arrival_actions import ARRIVAL_ACTIONS
from .game_actions import GAME_ACTIONS, own_actions
from .invitation_actions import INVITATION_ACTIONS
from .pastime_actions import PASTIME_ACTIONS
from .room_actions import ROOM_ACTIONS


def _enter_gift(draft: Draft, by: Viewer, giver: Guest, which: int, after: int, **entry: Any) -> None:
    parcels.enter_gift(draft, by, giver, parcels.Entry(**entry), which, after)


def _enter_spare(draft: Draft, by: Viewer, **entry: Any) -> None:
    parcels.enter_spare(draft, by, parcels.Entry(**entry))


def _set(setting: str) -> Callable[[Draft, Any], None]:
    return lambda draft, value: draft.set_party(**{setting: value})


_GUEST = form_of(guest=GuestId())
_GUEST_SWITCH = form_of(guest=GuestId(), on=Tick())
_SWITCH = form_of(value=Tick())
_SEAT = form_of(seat=Number())

_IN_EVERY_GAME = {
    **ARRIVAL_ACTIONS,
    **GAME_ACTIONS,
    **INVITATION_ACTIONS,
    **PASTIME_ACTIONS,
    **ROOM_ACTIONS,
    "decide": for_guests(answers.answer_sensibly, form_of(seat=Number(), prompt=Number())),
    "resume": for_guests(games.resume),
    "add-ward": for_guests(guests.add_ward, WardForm),
    "rename": for_guests(guests.rename, RenameForm),
    "revoke": for_guests(devices.revoke, _GUEST),
    "sign-out": for_guests(devices.sign_out, _GUEST),
    "notice-moves": for_guests(devices.notice_moves, form_of(up_to=Number())),
    "entering": for_guests(parcels.note_entering, form_of(on=Tick())),
    "pass-note": for_guests(opened_gifts.pass_note_on, form_of(game=Number(), gift=Number(), move=Number())),
    "enter-gift": for_guests(_enter_gift, GiftForm),
    "withdraw-gift": for_guests(parcels.withdraw_gift, form_of(giver=GuestId(), which=Number(required=False))),
    "brings": for_guests(parcels.set_brings, form_of(guest=GuestId(), count=Number())),
    "name-gift": for_guests(opened_gifts.name_gift, NamingForm),
    "offer-trade": for_guests(afterwards.offer_trade, TradeForm),
    "withdraw-trade": for_guests(afterwards.withdraw_trade, _SEAT),
    "answer-trade": for_guests(afterwards.answer_trade, form_of(seat=Number(), accept=Tick())),
    "address": for_guests(deliveries.set_address, PostalAddressForm),
    "delivery": for_guests(
        deliveries.mark_delivery, form_of(delivery=Number(), step=OneOf("sent", "received"), done=Tick())
    ),
    "take-seat": for_hosts(listed_names.take_seat, TakeSeatForm, takes_viewer=True),
    "remove": for_hosts(guests.remove, _GUEST),
    "readmit": for_hosts(guests.readmit, _GUEST),
    "cohost": for_hosts(guests.set_host, _GUEST_SWITCH),
    "plays": for_hosts(guests.set_plays, _GUEST_SWITCH),
    "needs-spare": for_hosts(guests.set_needs_spare, _GUEST_SWITCH),
    "played-by": for_hosts(guests.set_played_by, PlayedByForm),
    "share-seat": for_hosts(guests.share_seat, ShareSeatForm),
    "let-in": for_hosts(devices.let_in, form_of(device=Number(), yes=Tick())),
    "shut-out": for_hosts(screen_passes.shut_out, form_of(screen=Number())),
    "door": for_hosts(_set("door_locked"), _SWITCH),
    "reactions": for_hosts(_set("reactions"), _SWITCH),
    "language": for_hosts(_set("language"), form_of(value=Choice(choices=own_names))),
    "pause": for_hosts(games.pause),
    "undo": for_hosts(undo.undo, form_of(mark=forms.CharField())),
    "another": for_hosts(games.another_game, form_of(after=Number())),
    "enter-spare": for_hosts(_enter_spare, SpareForm, takes_viewer=True),
    "withdraw-spare": for_hosts(parcels.withdraw_spare, form_of(left=Number()), takes_viewer=True),
    "hide": for_hosts(
        opened_gifts.hide,
        form_of(game=Number(required=False), gift=Number(), what=OneOf("photo", "text", "wrapping"), on=Tick()),
    ),
    "tour": for_hosts(afterwards.show_gift, _SEAT),
}
ACTIONS = SharedAndOwn(GAMES, _IN_EVERY_GAME, own_actions)
