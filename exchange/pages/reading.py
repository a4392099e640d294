"""Pages for reading: the rules, the story, the record and the recap."""

import csv
from collections.abc import Iterable
from itertools import product
from typing import Any

from django.conf.locale import LANG_INFO
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation.trans_real import parse_accept_lang_header
from django.views.decorators.http import require_safe

from ..game import Phase
from ..party.database import database_needed
from ..party.facts import Facts, game_numbered
from ..party.games import record_of
from ..party.refusals import Refusal
from ..sight import history
from ..sight.gifts import Contents
from ..sight.lobby import game_title, invitation_of, party_title
from ..sight.scene import Scene
from ..words.rulebook import rulebook
from .fields import Number, OneOf, cleaned
from .visitors import open_party

_SEPARATORS = {"comma": ",", "semicolon": ";"}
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
            "other_separator": "comma" if _separator(request) == ";" else "semicolon",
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
            _("Link"),
            _("Times taken"),
            _("Journey"),
            _("Rolls"),
            _("Cards"),
            _("Cards called"),
        )
    ]
    for result in results:
        name, _photo, link, giver = result.gift.inside or Contents()
        seat = luck[result.winner]
        played = (" ".join(map(str, seat.rolls)), " ".join(seat.cards), seat.called if seat.cards else "")
        rows.append((result.winner, name, giver, link, result.gift.tally, " → ".join(result.journey), *played))
    csv.writer(response, delimiter=_separator(request), quoting=csv.QUOTE_ALL).writerows(
        map(_as_text, row) for row in rows
    )
    return response


def _separator(request: HttpRequest) -> str:
    """Excel splits on semicolons wherever numbers have a decimal comma. The browser's language is the best hint."""
    if chosen := cleaned({"separator": OneOf(*_SEPARATORS, required=False)}, request.GET)["separator"]:
        return _SEPARATORS[chosen]
    for language, _weight in parse_accept_lang_header(request.headers.get("Accept-Language", ""))[:1]:
        for known in filter(LANG_INFO.__contains__, (language, language.partition("-")[0])):
            return ";" if get_format("DECIMAL_SEPARATOR", known) == "," else ","
    return ","


def _as_text(value: object) -> str:
    """No formula, even in a spreadsheet that splits the row on the other separator."""
    text = str(value)
    for before, start in product((";", "; ", ",", ", "), _STARTS_A_FORMULA):
        text = text.replace(f"{before}{start}", f"{before}'{start}")
    return f"'{text}" if text.lstrip(" ").startswith(_STARTS_A_FORMULA) else text


def _game(request: HttpRequest, code: str) -> Facts:
    """The current game, or with ?game=N an earlier one."""
    facts = open_party(request, code)
    number = cleaned({"game": Number(required=False)}, request.GET)["game"]
    if "game" in request.GET:
        facts = game_numbered(facts, number)
    if facts.state is None:
        raise Refusal(_("The game has not started yet."))
    return facts


def _heading(facts: Facts) -> dict[str, Any]:
    return {
        "code": facts.party.code,
        "title": party_title(facts.party),
        "game": game_title(facts),
        "number": facts.game.number,
    }
