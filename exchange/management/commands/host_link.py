from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from ...party.devices import personal_link
from ...party.facts import read
from ...party.refusals import Refusal


class Command(BaseCommand):
    help = "Print the link that gives control of a party, for a host who has lost their device."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code")

    def handle(self, *args: Any, code: str, **options: Any) -> None:
        try:
            facts = read(code.upper())
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        if not facts.roster.hosts:
            raise CommandError("A demo party has no host.")
        self.stdout.write(personal_link(facts.party, facts.roster.hosts[0]))
