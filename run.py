#!/usr/bin/env python3
"""Run or test Gift Circle from a clone, with nothing installed but Python.

python3 run.py [partygame's arguments]
python3 run.py test [pytest's arguments]
python3 run.py benchmark [--help]
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
PYTHON = ENVIRONMENT / PROGRAMS / "python"
UV_VERSION = "0.13.15"


def succeeds(*command: object, quietly: bool = False) -> bool:
    return (
        subprocess.run([str(word) for word in command], cwd=ROOT, capture_output=quietly, check=False).returncode == 0
    )


def find_uv() -> str | None:
    return shutil.which("uv", path=os.pathsep.join(str(TOOLS / folder) for folder in (PROGRAMS, "bin")))


def fetch_uv() -> str:
    """Into .tools, which leaves the system's Python as it was."""
    if not find_uv():
        print("Fetching uv...", flush=True)
        install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", f"uv=={UV_VERSION}")
        if succeeds(sys.executable, "-m", "venv", TOOLS, quietly=True):
            succeeds(TOOLS / PROGRAMS / "python", *install)
        else:
            # Debian ships venv and pip apart, and a machine may have either.
            succeeds(sys.executable, *install, "--upgrade", "--target", TOOLS)
    return (
        find_uv()
        or shutil.which("uv")
        or sys.exit(
            "uv could not be fetched. Check the network. On Debian or Ubuntu, first run: sudo apt install python3-venv"
        )
    )


def install(*, for_tests: bool) -> None:
    wanted = hashlib.sha256(
        b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")) + bytes(ROOT)
    )
    done = ENVIRONMENT / f"installed-{wanted.hexdigest()[:12]}{'-for-tests' if for_tests else ''}"
    # Once it is installed, a party needs no internet. What serves the tests serves a party too.
    if any(ENVIRONMENT.glob(f"{done.name}*")):
        return
    uv = fetch_uv()
    print("Installing Gift Circle's libraries...", flush=True)
    packages = ("--constraint", "constraints.txt", "--editable", ".", *(("--group", "dev") if for_tests else ()))
    if not (
        succeeds(uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, ENVIRONMENT)
        and succeeds(uv, "pip", "install", "--quiet", "--python", ENVIRONMENT, *packages)
    ):
        sys.exit("The libraries could not be installed. The reason is above.")
    done.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Gift Circle needs Python 3.11 or later.")
    testing = arguments[:1] in (["test"], ["benchmark"])
    install(for_tests=testing)
    if testing:
        succeeds(PYTHON, "-m", "tests.support.fetch")
        os.chdir(ROOT)
    if arguments[:1] == ["test"]:
        # The tests of packaging build with it.
        os.environ["UV"] = fetch_uv()
        arguments = ["pytest", *(arguments[1:] or ["--numprocesses", "3", "--dist", "worksteal"])]
    command = [str(PYTHON), "-m", *(arguments if testing else ["partygame", *arguments])]
    if os.name != "nt":
        # In this process's place, so that a signal reaches the server itself.
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
