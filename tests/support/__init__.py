import os

# For those of these modules that are run as commands. The games cannot be imported without settings.
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
