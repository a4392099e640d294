"""Pages for reading: the rules, the story, the record and the recap."""

import csv
from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..game import Phase
from ..models import Game
from ..party.database import database_needed
from ..party.facts import Facts
from ..party.games import record_of
from ..party.refusals import NotFound, Refusal
from ..presets import PRESETS
from ..sight import history
from ..sight.lobby import invitation_of, party_title
from ..sight.scene import Scene
from ..words.rulebook import rulebook
from .fields import Number, cleaned
from .visitors import open_party

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠")


@require_safe
def rules(request: HttpRequest, code: str) -> HttpResponse:
    facts = open_party(request, code)
    context = {"book": rulebook(facts.options), "invitation": invitation_of(facts.party)}
    return render(request, "reading/rules.html", _heading(facts) | context)


@require_safe
def story(request: HttpRequest, code: str) -> HttpResponse:
    with database_needed():
        facts = _game(request, code)
        return render(request, "reading/story.html", _heading(facts) | {"ledger": history.ledger(Scene(facts))})


@require_safe
def record(request: HttpRequest, code: str) -> HttpResponse:
    with database_needed():
        return JsonResponse(record_of(_game(request, code)).as_json(), json_dumps_params={"ensure_ascii": False})


@require_safe
def recap(request: HttpRequest, code: str) -> HttpResponse:
    with database_needed():
        facts = _game(request, code)
        scene = Scene(facts)
        results = history.results(scene)
        context = {
            "results": results,
            "most_stolen": history.most_stolen(results),
            "ledger": history.ledger(scene),
            "finished": facts.phase == Phase.DONE,
            "invitation": invitation_of(facts.party),
        }
    return render(request, "reading/recap.html", _heading(facts) | context)


@require_safe
def recap_csv(request: HttpRequest, code: str) -> HttpResponse:
    with database_needed():
        scene = Scene(_game(request, code))
        results, luck = history.results(scene), {seat.name: seat for seat in history.ledger(scene).seats}
    headers = {"Content-Disposition": 'attachment; filename="gift-exchange.csv"'}
    # The mark tells a spreadsheet that this is UTF-8.
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8", headers=headers)
    rows: list[Iterable[object]] = [
        (
            _("Guest"),
            _("Gift"),
            _("From"),
            _("Note"),
            _("Link"),
            _("Times taken"),
            _("Journey"),
            _("Rolls"),
            _("Cards"),
            _("Cards called"),
        )
    ]
    for result in results:
        name, _photo, link, note, giver = result.gift.inside or ("",) * 5
        seat = luck[result.winner]
        played = (" ".join(map(str, seat.rolls)), " ".join(seat.cards), seat.called if seat.cards else "")
        rows.append((result.winner, name, giver, note, link, result.gift.tally, " → ".join(result.journey), *played))
    # Every cell is quoted, so that a spreadsheet that splits on semicolons finds no formula inside one.
    csv.writer(response, quoting=csv.QUOTE_ALL).writerows(map(_as_text, row) for row in rows)
    return response


def _as_text(value: object) -> str:
    text = str(value)
    for start in _STARTS_A_FORMULA:
        text = text.replace(f";{start}", f";'{start}").replace(f"; {start}", f"; '{start}")
    return f"'{text}" if text.lstrip(" ").startswith(_STARTS_A_FORMULA) else text


def _game(request: HttpRequest, code: str) -> Facts:
    """The current game, or with ?game=N an earlier one."""
    facts = open_party(request, code)
    number = cleaned({"game": Number(required=False)}, request.GET)["game"]
    if "game" in request.GET and number != facts.game.number:
        game = Game.objects.filter(party=facts.party, number=number).first()
        if game is None:
            raise NotFound(_("This party has no game with that number."))
        facts = Facts(facts.party, game)
    if facts.state is None:
        raise Refusal(_("The game has not started yet."))
    return facts


def _heading(facts: Facts) -> dict[str, Any]:
    preset = PRESETS[facts.game.preset]
    return {
        "code": facts.party.code,
        "title": party_title(facts.party),
        "game": preset.name,
        "number": facts.game.number,
    }
