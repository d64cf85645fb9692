"""Sets up what Tressette needs, then runs it.

    python3 run.py [ARGUMENTS]       play; the arguments are those of the `tressette` command
    python3 run.py test [ARGUMENTS]  the everyday tests; the arguments are pytest's
    python3 run.py test --all        every test

This file keeps to syntax that an old Python can read, so that it can say it is too old.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# What a command needs beyond the game's own requirements.
EXTRAS = {"test": ["test", "lint", "train", "relay"], "train": ["train"], "serve": ["relay"]}
# The tools and the other browser tests wait for `--all`, or for their paths to be named.
EVERYDAY_TESTS = (
    "e2e/test_everyday.py tests/core tests/live tests/web"
    " tressette_core web/tressette_web/model web/tressette_web/live"
    " web/tressette_web/screens web/tressette_web/words"
    " web/tressette_web/features/friends/meeting.py"
)
MOST_WORKERS = 4
CANNOT_RUN = 2
INTERRUPTED = 130


class SetUpError(Exception):
    """The message is one line that says what to do."""


def check_prerequisites() -> None:
    if sys.version_info < OLDEST_PYTHON:
        found = sys.version.split()[0]
        raise SetUpError("Python " + found + " is too old: install Python 3.11 or later")
    for program in ("node", "npm"):
        if not shutil.which(program):
            raise SetUpError(program + " is not on the PATH: install Node.js 20 or later, with npm")


def succeeds(command: "list[str | Path]") -> bool:
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def prepare_environment(extras: "list[str]") -> None:
    """Install the project with these extras, unless that has been done since it last changed."""
    project = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    receipt = ENVIRONMENT / "installed.txt"
    installed = receipt.read_text().split() if receipt.is_file() else []
    if project not in installed or not PYTHON.exists():
        installed = [project]
    elif set(extras) <= set(installed):
        return
    print("Setting up " + str(ENVIRONMENT) + " (only this once)...", file=sys.stderr)
    has_pip = succeeds([PYTHON, "-m", "pip", "--version"])
    if not has_pip and not succeeds([sys.executable, "-m", "venv", ENVIRONMENT]):
        raise SetUpError(
            "cannot create " + str(ENVIRONMENT) + ": check that the folder is writable, and"
            " install Python's venv module (on Debian and Ubuntu, the package python3-venv)"
        )
    target = ".[" + ",".join(extras) + "]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", target], cwd=ROOT, stdout=sys.stderr):
        raise SetUpError("pip could not install the project, for the reason above")
    make_paths_relative(ENVIRONMENT)
    receipt.write_text("\n".join(installed + extras))


def make_paths_relative(environment: Path) -> None:
    """pip lists the project's folders in UTF-8, and Python may read the list in another encoding.

    On Windows an accent in the path would then lose the project. Relative paths have none.
    """
    for folder in ("Lib/site-packages", "lib/*/site-packages"):
        for listing in environment.glob(folder + "/*tressette*.pth"):
            paths = [listing.parent / line for line in listing.read_text("utf-8").splitlines()]
            listing.write_text("".join(os.path.relpath(p, listing.parent) + "\n" for p in paths))


def prepare_browser() -> None:
    find = "from tressette_tools.site.chromium import system_chromium as f; exit(not f())"
    if succeeds([PYTHON, "-c", find]):
        return
    if subprocess.call([PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"]):
        raise SetUpError("no browser for the tests: install Chromium or Google Chrome")


def hand_over(arguments: "list[str]") -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        # Becoming the command lets signals and the exit status pass straight through.
        os.execv(PYTHON, command)
    return subprocess.call(command)


def pytest_arguments(given: "list[str]") -> "list[str]":
    # One more than there are cores, as a browser test spends part of its time waiting.
    workers = min((os.cpu_count() or 1) + 1, MOST_WORKERS)
    scope = [] if "--all" in given else ["--override-ini=testpaths=" + EVERYDAY_TESTS]
    others = [argument for argument in given if argument != "--all"]
    return ["--numprocesses=" + str(workers), "--dist=worksteal", *scope, *others]


def main(arguments: "list[str]") -> int:
    check_prerequisites()
    command = arguments[0] if arguments and not arguments[0].startswith("-") else "serve"
    extras = ["test", "relay"] if "--browser" in arguments else EXTRAS.get(command, [])
    prepare_environment(extras)
    if "test" in extras:
        prepare_browser()
    if command != "test":
        return hand_over(["-m", "tressette_tools", *arguments])
    os.chdir(ROOT)
    return hand_over(["-m", "pytest", *pytest_arguments(arguments[1:])])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetUpError, OSError) as error:
        print("tressette:", error, file=sys.stderr)
        sys.exit(CANNOT_RUN)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
