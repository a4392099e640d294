"""What one guest may know of a running game beyond what everyone does."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ..game import HOST, Phase, Verb
from ..models import Guest
from ..party.flow import Request
from ..party.interruptions import can_still_be_seated
from ..party.prompts import stands_in
from ..party.roster import guest_name
from ..party.viewers import Viewer
from ..words.names import card_name
from ..words.reasons import explain_missed
from .asks import ask_part
from .gifts import GiftView
from .hands import known_numbers
from .hosting import still_waiting
from .parts import Part, Parts, notice, posts
from .scene import Scene
from .table import whose_turn


class Status(NamedTuple):
    # "turn", "next" or "wait".
    mood: str
    text: str
    then: str = ""
    # Changes with each new turn, so that two in a row are both announced.
    prompt: int = 0


class HandCard(NamedTuple):
    card: str
    # "up", "lit", "aside" or "down".
    state: str

    @property
    def name(self) -> str:
        return card_name(self.card)


class Holding(NamedTuple):
    seat: int
    # Shown when a phone plays several seats.
    name: str
    gift: GiftView | None
    brought_it: bool
    dice: bool
    left: str
    right: str


class Hand(NamedTuple):
    name: str
    cards: tuple[HandCard, ...]
    torn: bool
    large: bool


class Naming(NamedTuple):
    gift: GiftView
    holder: str
    game: int


def status(scene: Scene, viewer: Viewer) -> Parts:
    facts, seats = scene.facts, viewer.seats
    circle = scene.circle_of[seats[0]] if seats else 0
    asked = next((seat for seat in seats if seat in scene.asks), None)
    if facts.party.paused:
        view = Status("wait", _("Paused"))
    elif asked:
        text = _("%(name)s's turn!") % {"name": scene.names.seat(asked)} if len(seats) > 1 else _("Your turn!")
        view = Status("turn", text, prompt=facts.flow.prompts[asked].id)
    elif scene.shared(Scene.next_in, circle) in seats:
        view = Status("next", _("You're next"), scene.shared(whose_turn, circle))
    else:
        view = scene.shared(_onlooker, circle)
    return (Part("banner", "status", view),)


def own_asks(scene: Scene, viewer: Viewer) -> Parts:
    seats = viewer.seats
    if scene.facts.party.paused or scene.facts.flow.counting_down:
        return ()
    return tuple(
        ask_part(scene, scene.asks[seat], own=True, named=len(seats) > 1, brought=brought_by(scene, viewer))
        for seat in seats
        if seat in scene.asks
    )


def stand_in_asks(scene: Scene, viewer: Viewer) -> Parts:
    """On a guest's page: what waits for the host, if this guest is one or none is here."""
    facts = scene.facts
    if not (viewer.is_host or stands_in(facts, viewer)):
        return ()
    if facts.party.paused:
        return (notice("resume", _("The game is paused."), posts(_("Resume"), "resume", primary=True), icon="pause"),)
    others = scene.roster.phoneless_seats if viewer.is_host else scene.roster.seats_left_to_hosts
    actors = [actor for actor in scene.asks if actor == HOST or actor in others]
    parts = asks_for_others(scene, actors, own_flow=not any(seat in scene.asks for seat in viewer.seats))
    if parts and not viewer.is_host:
        return (notice("stand-in", _("The host is away, so anyone can move things on.")), *parts)
    return parts


def asks_for_others(scene: Scene, actors: list[int], *, own_flow: bool = True) -> Parts:
    if scene.facts.party.paused or scene.facts.flow.counting_down:
        return ()
    asked = (scene.asks[actor] for actor in actors)
    return tuple(ask_part(scene, ask, own=own_flow and ask.actor == HOST, named=True) for ask in asked if ask.legal)


def holdings(scene: Scene, viewer: Viewer) -> Parts:
    customs, brought, seats = scene.facts.customs, brought_by(scene, viewer), viewer.seats
    parts = []
    for seat in sorted(seats, key=lambda seat: seat not in scene.asks):
        gift, name = scene.holding[seat - 1], scene.names.seat(seat) if len(seats) > 1 else ""
        if hand := _hand(scene, seat):
            parts.append(Part(f"hand{seat}", "hand", Hand(name, hand, customs.torn_cards, customs.large_cards)))
        left, right = scene.shared(_neighbours).get(seat, ("", ""))
        view = Holding(seat, name, gift, gift is not None and gift.number in brought, scene.names.dice, left, right)
        parts.append(Part(f"mine{seat}", "holding", view))
    for gift in (scene.gifts[number - 1] for number in sorted(brought)):
        # Everyone saw a late guest bring theirs.
        if gift.inside is None and gift.number <= scene.facts.game.seats_at_start:
            parts.append(Part(f"brought{gift.number}", "brought", gift._replace(tally=0, locked=False)))
    return tuple(parts)


def hand_of(scene: Scene, seat: int) -> Parts:
    """For table mode, where the current player's cards lie large on the tablet."""
    view = Hand(scene.names.seat(seat), _hand(scene, seat), scene.facts.customs.torn_cards, large=True)
    return (Part(f"hand{seat}", "hand", view),) if view.cards else ()


def brought_by(scene: Scene, viewer: Viewer) -> frozenset[int]:
    own = viewer.guest.pk
    return frozenset(gift for gift in known_numbers(scene, viewer) if scene.facts.parcel(gift).giver_id == own)


def namings(scene: Scene, viewer: Viewer) -> Parts:
    """ "What is it?", for whoever has the real parcel. One at a time, the latest to be opened first."""
    unnamed = next(filter(None, map(scene.shared(_unnamed).get, viewer.ids)), None)
    return (Part(f"naming{unnamed.gift.number}", "naming", unnamed),) if unnamed else ()


def other_devices(scene: Scene, viewer: Viewer) -> Parts:
    """A host can put a seat on another browser, but not behind its guest's back."""
    parts = []
    for guest in (guest for guest in viewer.signed_in if len(scene.roster.keyrings_of(guest.pk)) > 1):
        own = viewer.keyring_for(guest)
        others = (ring for ring in scene.roster.keyrings_in_use(guest.pk) if ring not in viewer.keyrings)
        moved = max((ring.moved_at_version for ring in others), default=0)
        if moved > max(own.moved_at_version, own.noticed_at_version):
            text = _("The host has let another device into %(name)s's seat. It cannot read what was entered here.")
            sure = _("Sign out every other device, and make a new link?")
            mine = posts(_("That's mine"), "notice-moves", up_to=moved)
            not_mine = posts(_("Sign it out"), "revoke", confirm=sure, guest=guest.pk)
            parts.append(notice(f"moved{guest.pk}", text % {"name": guest_name(guest)}, mine, not_mine, icon="phone"))
    return tuple(parts)


def own_notices(scene: Scene, viewer: Viewer) -> Parts:
    flow, seats = scene.facts.flow, viewer.seats
    parts = []
    if not seats and viewer.guest.name:
        parts.append(notice("late", _why_no_seat(scene, viewer.guest), icon="eye"))
    for wish in flow.requests:
        if wish.verb is not Verb.JOIN and wish.subject in seats:
            undo = posts(_("Never mind"), "withdraw", verb=wish.verb.value, subject=wish.subject)
            parts.append(notice(f"wish-{wish.verb}{wish.subject}", still_waiting(scene, wish), undo, icon="wait"))
    for wish, reason in flow.missed:
        if wish.verb is not Verb.JOIN and wish.subject in seats:
            seen = posts(_("OK"), "withdraw", verb=wish.verb.value, subject=wish.subject)
            parts.append(notice(f"missed-{wish.verb}{wish.subject}", explain_missed(wish.verb, reason), seen))
    return (*parts, *_card_notices(scene, seats))


def _card_notices(scene: Scene, seats: tuple[int, ...]) -> Parts:
    facts, cards = scene.facts, scene.facts.cards
    if cards is None or facts.phase != Phase.PLAY:
        return ()
    parts = []
    for seat in (seat for seat in seats if seat not in facts.table.left):
        if not cards.hands[seat - 1]:
            text = _("No cards were left to deal to %(name)s, so no turn will come. Others can still swap with them.")
            parts.append(notice(f"no-cards{seat}", text % {"name": scene.names.seat(seat)}, icon="cards"))
        if seat in cards.away and Request(Verb.BACK, seat) not in facts.flow.requests:
            text = _("You have stepped out. Your cards are set aside for you.")
            back = posts(_("I'm back"), "interrupt", primary=True, verb="back", subject=seat)
            parts.append(notice(f"away{seat}", text, back, icon="door"))
    return tuple(parts)


def _onlooker(scene: Scene, circle: int) -> Status:
    upcoming = scene.shared(Scene.next_in, circle)
    then = _("Next: %(name)s") % {"name": scene.names.seat(upcoming)} if upcoming else ""
    return Status("wait", scene.shared(whose_turn, circle), then)


def _why_no_seat(scene: Scene, guest: Guest) -> str:
    facts = scene.facts
    if Request(Verb.JOIN, guest.pk) in facts.flow.requests:
        by_rounds = facts.dice and not facts.dice.options.musical
        when = _("You'll be seated when the next round begins.") if by_rounds else _("You'll be seated in a moment.")
        no_gift = _("No gift? Tell the host: there may be a spare.")
        return f"{when} {_('The host has a spare for you.') if guest.needs_spare else no_gift}"
    if guest.plays and can_still_be_seated(facts):
        return _("You have no seat just now, so you're watching. The host can give you one.")
    if guest.plays:
        return _("This game is too far along to seat you, so you're watching. The host can have you share a seat.")
    return _("You're watching.")


def _neighbours(scene: Scene) -> dict[int, tuple[str, str]]:
    """Who sits to the left and to the right, for as long as that matters."""
    if scene.facts.phase != Phase.PLAY:
        return {}
    found = {}
    for circle in scene.circles:
        here = [seat for seat in circle if seat not in scene.facts.table.left]
        for place, seat in enumerate(here):
            found[seat] = (scene.names.seat(here[(place + 1) % len(here)]), scene.names.seat(here[place - 1]))
    return found


def _hand(scene: Scene, seat: int) -> tuple[HandCard, ...]:
    facts, cards = scene.facts, scene.facts.cards
    if cards is None or facts.phase != (Phase.COLLECT if cards.options.high_card else Phase.PLAY):
        return ()
    deck, hand = scene.shared(_still_to_call), []
    for card in cards.hands[seat - 1]:
        if cards.options.high_card:
            state = "lit" if seat in scene.asks else "up"
        elif card == cards.card and seat in cards.to_act:
            state = "lit"
        elif (seat, card) in cards.set_aside:
            state = "aside"
        else:
            state = "up" if card in deck else "down"
        hand.append(HandCard(card, state))
    return tuple(hand)


def _still_to_call(scene: Scene) -> frozenset[str]:
    return frozenset(scene.facts.cards.deck if scene.facts.cards else ())


def _unnamed(scene: Scene) -> dict[int, Naming]:
    facts, found = scene.facts, {}
    just_opened = {gift for beat in facts.flow.beats.values() for gift in beat.opened}
    for seat, gift in enumerate(scene.holding, 1):
        if gift is None or gift.inside is None:
            continue
        parcel = facts.parcel(gift.number)
        if parcel.name or parcel.photo_id or parcel.naming_skipped:
            continue
        minder = scene.roster.minder(facts.bearer(gift.number, seat).pk)
        if minder and (minder not in found or gift.number in just_opened):
            holder = "" if scene.roster.seat_of.get(minder) == seat else scene.names.seat(seat)
            found[minder] = Naming(gift._replace(tally=0, locked=False), holder, facts.game.number)
    return found
