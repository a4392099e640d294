"""What a host may know and do beyond a guest. None of it concerns what is inside a wrapped gift."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ..game import HOST, Phase, Verb
from ..game.planning import minutes_left
from ..party.facts import Facts
from ..party.flow import Request
from ..party.prompts import why_not_start
from ..party.roster import guest_name
from ..words.names import card_name
from ..words.reasons import explain_missed
from ..words.story import tell
from .lobby import date_warning
from .parts import Button, Part, Parts, notice, opens, posts
from .scene import Scene


class Tools(NamedTuple):
    heading: str
    buttons: tuple[Button, ...]


def seat_requests(scene: Scene) -> Parts:
    roster, parts = scene.roster, []
    for device in roster.seat_requests:
        guest = roster.guests[device.guest_id]
        text = _("Someone asks for %(name)s's seat. Is it really %(name)s?") % {"name": guest.name}
        if guest.is_host:
            text += " " + _("They would be a host too.")
        yes = posts(_("Let them in"), "let-in", primary=True, device=device.pk, yes="on")
        no = posts(_("No"), "let-in", device=device.pk)
        parts.append(notice(f"knock{device.pk}", text, yes, no, icon="door", loud=True))
    return tuple(parts)


def still_entering(scene: Scene) -> Parts:
    names = [guest_name(guest) for guest in scene.roster.guests.values() if guest.entering_gift and not guest.removed]
    text = ngettext("%(names)s is still entering a gift.", "Still entering a gift: %(names)s.", len(names))
    return (notice("entering", text % {"names": ", ".join(names)}, icon="wait", loud=True),) if names else ()


def past_date(scene: Scene) -> Parts:
    warning = date_warning(scene.facts.party) if scene.facts.game.number == 1 else ""
    return (notice("past-date", warning, opens(_("Change the date"), "invite"), icon="wait"),) if warning else ()


def lobby_notices(scene: Scene, on_the_table: bool = False) -> Parts:
    objection = why_not_start(scene.facts)
    if objection is None:
        return ()
    if len(scene.roster.seats) < 2:
        objection = (
            _("Tap “Add guests” and type who is playing. Two seats are enough to start.")
            if on_the_table
            else _("Have your guests scan the code. Two seats are enough to start.")
        )
    return (notice("not-yet", objection, icon="wait"),)


def game_notices(scene: Scene) -> Parts:
    facts, flow = scene.facts, scene.facts.flow
    parts = []
    if facts.party.paused:
        parts.append(
            notice(
                "resume", _("The game is paused."), posts(_("Resume"), "resume", primary=True), icon="pause", loud=True
            )
        )
    elif flow.clocks_held and HOST in scene.asks and scene.asks[HOST].verbs == [Verb.STOP]:
        go = posts(_("Start the music"), "resume", primary=True, icon="music")
        parts.append(notice("resume", _("Is everyone ready?"), go, icon="music", loud=True))
    elif flow.clocks_held and (facts.customs.automatic or facts.customs.turn_seconds):
        parts.append(
            notice(
                "resume",
                _("The timer and automatic play are on hold until the next move."),
                posts(_("Start them now"), "resume"),
                icon="wait",
            )
        )
    for wish in flow.requests:
        buttons = [posts(_("Cancel"), "withdraw", verb=wish.verb.value, subject=wish.subject)]
        if wish.verb is Verb.JOIN:
            spare = scene.roster.guests[wish.subject].needs_spare
            buttons.insert(0, opens(_("Gets a spare") if spare else _("No gift?"), "guest", guest=wish.subject))
        parts.append(notice(f"queued-{wish.verb}{wish.subject}", still_waiting(scene, wish), *buttons, icon="wait"))
    for wish, reason in flow.missed:
        text = f"{_request_name(scene, wish)}? {explain_missed(wish.verb, reason)}"
        seen = posts(_("OK"), "withdraw", verb=wish.verb.value, subject=wish.subject)
        parts.append(notice(f"dropped-{wish.verb}{wish.subject}", text, seen))
    if flow.entered_cards:
        cards = ", ".join(map(card_name, flow.entered_cards))
        parts.append(notice("entered", _("Entered, and up next: %(cards)s.") % {"cards": cards}, icon="cards"))
    return (*parts, *_away(scene))


def lobby_tools(scene: Scene, on_the_table: bool = False) -> Parts:
    buttons = (
        opens(_("Seat order"), "order", icon="order"),
        opens(_("Add guests"), "guest-list", icon="people"),
        opens(_("Change game"), "game", icon="roll")
        if on_the_table
        else opens(_("Invitation"), "invite", icon="letter"),
        opens(_("Gifts and spares"), "gifts", icon="take"),
    )
    return (Part("toolbox", "tools", Tools("", buttons)),)


def game_tools(scene: Scene) -> Parts:
    facts = scene.facts
    assert facts.state is not None
    buttons = [
        *(() if calls_real_cards(facts) else quick_tools(scene)),
        opens(_("Check parcels"), "parcels", icon="check"),
    ]
    if facts.phase != Phase.DONE:
        buttons.append(opens(_("Pace"), "pace", icon="wait"))
    if facts.phase == Phase.PLAY:
        buttons.append(opens(_("Add guests"), "guest-list", icon="people"))
        if facts.cards and facts.customs.real:
            buttons.append(opens(_("Deck trouble"), "deck", icon="cards"))
        sure = _("End play now, and go on to the opening?")
        buttons.append(
            posts(_("End early"), "interrupt", confirm=sure, icon="flag", verb="finish", in_game=facts.game.number)
        )
    left = minutes_left(facts.state)
    heading = (
        ngettext("About %(count)d minute left", "About %(count)d minutes left", left) % {"count": left} if left else ""
    )
    return (Part("toolbox", "tools", Tools(heading, tuple(buttons))),)


def only_quick_tools(scene: Scene) -> Parts:
    return (Part("quick-tools", "tools", Tools("", quick_tools(scene))),)


def calls_real_cards(facts: Facts) -> bool:
    """Fifty-two buttons fill a phone, so the card just tapped, Undo and Pause are pinned above them."""
    return bool(facts.cards and facts.customs.real and facts.phase == Phase.PLAY)


def quick_tools(scene: Scene) -> tuple[Button, ...]:
    facts, buttons = scene.facts, []
    if facts.flow.moves_standing and not facts.game.trades:
        last = next((told for told in facts.recent if not (told.undone or told.automatic)), None)
        sure = (
            _("Undo this, for all to see? “%(move)s”") % {"move": tell(last.events, scene.names, last.number)}
            if last
            else _("Undo one more move?")
        )
        buttons.append(posts(_("Undo"), "undo", confirm=sure, icon="undo", mark=facts.flow.undo_mark))
    if facts.party.paused:
        # In the same place, so that no other button slides under the finger.
        buttons.append(posts(_("Resume"), "resume", icon="play"))
    elif facts.phase != Phase.DONE:
        buttons.append(posts(_("Pause"), "pause", icon="pause"))
    return tuple(buttons)


def still_waiting(scene: Scene, wish: Request) -> str:
    return _("%(request)s: as soon as the rules allow.") % {"request": _request_name(scene, wish)}


def _request_name(scene: Scene, wish: Request) -> str:
    name = scene.roster.guests[wish.subject].name if wish.verb is Verb.JOIN else scene.names.seat(wish.subject)
    return {
        Verb.JOIN: _("A seat for %(name)s"),
        Verb.LEAVE: _("%(name)s goes home"),
        Verb.AWAY: _("%(name)s steps out"),
        Verb.BACK: _("%(name)s comes back"),
        Verb.FINISH: _("Play ends"),
    }[wish.verb] % {"name": name}


def _away(scene: Scene) -> Parts:
    cards = scene.facts.cards
    if cards is None or scene.facts.phase != Phase.PLAY:
        return ()
    parts = []
    for seat in sorted(cards.away - scene.facts.table.left):
        text = _("%(name)s has stepped out.") % {"name": scene.names.seat(seat)}
        if aside := [card_name(waiting.card) for waiting in cards.set_aside if waiting.seat == seat]:
            text += " " + _("Set aside: %(cards)s.") % {"cards": ", ".join(aside)}
        back = posts(
            _("Back now"),
            "interrupt",
            confirm=_("Is %(name)s back?") % {"name": scene.names.seat(seat)},
            verb="back",
            subject=seat,
            in_game=scene.facts.game.number,
        )
        parts.append(notice(f"out{seat}", text, back, icon="door"))
    return tuple(parts)
