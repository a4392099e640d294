"""What a host may know and do beyond a guest. None of it concerns what is inside a wrapped gift."""

import math
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ..engine import HOST, Happened, Phase, Verb
from ..party.progress import Missed, Request
from ..presenting.fragments import Button, Fragment, Fragments, Printed, notice, opens, posts
from .public import PublicView


class Tools(NamedTuple):
    heading: Printed[str]
    buttons: tuple[Button, ...]


def game_notices(public: PublicView) -> Fragments:
    state = public.state
    return (
        *_stopped_clocks(public),
        *(_queued(public, wish) for wish in state.progress.requests),
        *(_missed(public, missed) for missed in state.progress.missed),
        *(public.game.host_notices() if state.phase == Phase.PLAY else ()),
    )


def game_tools(public: PublicView) -> Fragments:
    state = public.state
    buttons = [
        *(() if public.game.pins_tools else quick_tools(public)),
        fix_button(),
        opens(_("Check parcels"), "parcels", icon="check"),
    ]
    if state.phase != Phase.DONE:
        buttons.append(opens(_("Pace"), "pace", icon="wait"))
    if state.phase == Phase.PLAY:
        buttons.append(opens(_("Add guests"), "guest-list", icon="people"))
        buttons += public.game.host_tools()
        sure = _("End play now, and go on to the opening?")
        buttons.append(public.game.interruption(_("End early"), Verb.FINISH, HOST, confirm=sure, icon="flag"))
    left = math.ceil(public.game.play.seconds_left(state.table) / 60) if state.phase == Phase.PLAY else 0
    heading = (
        ngettext("About %(count)d minute left", "About %(count)d minutes left", left) % {"count": left} if left else ""
    )
    return (Fragment("toolbox", "fragments/tools.html", Tools(heading, tuple(buttons))),)


def only_quick_tools(public: PublicView) -> Fragments:
    return (Fragment("quick-tools", "fragments/tools.html", Tools("", quick_tools(public))),)


def tools_beside_a_seat(public: PublicView, *, with_undo: bool = True) -> Fragments:
    """For a host's pages that have no toolbox."""
    buttons = (*(quick_tools(public) if with_undo else ()), fix_button())
    return (Fragment("seat-tools", "fragments/tools.html", Tools("", buttons)),)


def fix_button() -> Button:
    return opens(_("Fix the table"), "fix", icon="swap")


def quick_tools(public: PublicView) -> tuple[Button, ...]:
    state, buttons = public.state, []
    last = next((logged for logged in state.recent if not (logged.undone or logged.automatic)), None)
    is_a_fix = last and last.events and last.events[0].kind == Happened.FIXED
    if state.progress.moves_standing and (is_a_fix or not state.game.trades):
        sure = (
            _("Undo this, for all to see? “%(move)s”") % {"move": public.tell(last.events, last.number)}
            if last
            else _("Undo one more move?")
        )
        buttons.append(posts(_("Undo"), "undo", confirm=sure, icon="undo", mark=state.progress.undo_mark))
    if state.party.paused:
        # In the same place, so that no other button slides under the finger.
        buttons.append(posts(_("Resume"), "resume", icon="play"))
    elif state.phase != Phase.DONE:
        buttons.append(posts(_("Pause"), "pause", icon="pause"))
    return tuple(buttons)


def withdrawal(label: str, wish: Request) -> Button:
    return posts(label, "withdraw", verb=str(wish.verb), subject=wish.subject)


def still_waiting(public: PublicView, wish: Request) -> str:
    # Translators: The request is a phrase such as “Ana goes home”.
    return _("%(request)s: as soon as the rules allow.") % {"request": _request_name(public, wish)}


def _request_name(public: PublicView, wish: Request) -> str:
    name = public.roster.guests[wish.subject].name if wish.verb == Verb.JOIN else public.names.seat(wish.subject)
    return _(public.state.words.interruptions[wish.verb].name) % {"name": name}


def _stopped_clocks(public: PublicView) -> Fragments:
    state = public.state
    if state.party.paused:
        resume = posts(_("Resume"), "resume", primary=True)
        return (notice("resume", _("The game is paused."), resume, icon="pause", loud=True),)
    if not state.progress.clocks_held:
        return ()
    if games_own := public.game.on_hold():
        return (games_own,)
    if state.settings.automatic or state.settings.turn_seconds:
        text = _("The timer and automatic play are on hold until the next move.")
        return (notice("resume", text, posts(_("Start them now"), "resume"), icon="wait"),)
    return ()


def _queued(public: PublicView, wish: Request) -> Fragment:
    buttons = [withdrawal(_("Cancel"), wish)]
    if wish.verb == Verb.JOIN:
        spare = public.roster.guests[wish.subject].needs_spare
        buttons.insert(0, opens(_("Gets a spare") if spare else _("No gift?"), "guest", guest=wish.subject))
    return notice(f"queued-{wish.verb}{wish.subject}", still_waiting(public, wish), *buttons, icon="wait")


def _missed(public: PublicView, missed: Missed) -> Fragment:
    wish = missed.request
    text = f"{_request_name(public, wish)}? {public.state.words.explain_missed(wish.verb, missed.reason)}"
    return notice(f"dropped-{wish.verb}{wish.subject}", text, withdrawal(_("OK"), wish))
