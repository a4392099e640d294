import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection


class Command(BaseCommand):
    help = "Copy every party, with its photos and the secret key, into a new folder that works as a data folder."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("These parties are in PostgreSQL: back them up with pg_dump.")
        try:
            folder.mkdir(mode=0o700, parents=True)
            (folder / "secret-key").write_text(settings.SECRET_KEY)
            connection.ensure_connection()
            # A plain copy of the file would miss the moves that are still in its write-ahead log.
            with closing(sqlite3.connect(folder / "parties.sqlite3")) as copy:
                connection.connection.backup(copy)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"The backup to {folder} failed: {error}") from None
        self.stdout.write(f"Backed up. To restore: partygame serve --data-dir {os.fspath(folder)}")
