#!/usr/bin/env python3
"""The operator's commands. In a clone, any Python will do: they run in the environment that run.py makes."""

import os
import subprocess
import sys
from importlib.util import find_spec

if __name__ == "__main__":
    if not all(map(find_spec, ("django", "daphne", "servestatic"))):
        import run

        run.install(for_tests=False)
        sys.exit(subprocess.call([run.PYTHON, *sys.argv]))

    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "partygame.settings")
    try:
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
