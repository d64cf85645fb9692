"""The `tressette` command: picks a subcommand and turns bad input into one line."""

import argparse
import contextlib
import importlib
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from tressette_core.errors import InputError

COMMANDS = {
    "serve": "build the site if needed, serve it and open it (the default)",
    "build": "write the static site",
    "replay": "check and score match records",
    "review": "judge each play of a record",
    "bot": "play by the bot protocol",
    "arena": "play duplicate deals between two levels or outside bots",
    "bench": "measure speed",
    "train": "train Master by self-play",
}
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = re.sub(r"://\S*@", "://…@", message)  # it may quote a relay's password
        raise InputError(f"{message} (see `{self.prog} --help`)")


def complain(error: Exception) -> int:
    """Print one line on standard error, and give the exit status for bad input."""
    with contextlib.suppress(OSError):
        print("tressette:", " ".join(str(error).splitlines()), file=sys.stderr)
    return BAD_INPUT


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        args = _parse(list(sys.argv[1:] if argv is None else argv))
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        return 0  # the reader has left, as `head` does
    except (InputError, OSError) as error:
        return complain(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        _flush_or_discard()
    return status


def _parse(words: list[str]) -> argparse.Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    parser = _Parser(
        prog="tressette", description="Tressette, for two or four, against the computer."
    )
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        # An abbreviated flag would stop working when a later flag shared its prefix.
        subparser = subparsers.add_parser(
            name, help=summary, description=summary, allow_abbrev=False
        )
        if name == words[0]:
            command = importlib.import_module(f"tressette_tools.commands.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    return parser.parse_args(words)


def _prepare_streams() -> None:
    """A closed stream becomes the null device, and what a console cannot show is escaped."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _flush_or_discard() -> None:
    """Output that cannot be written would otherwise fail again, noisily, as Python exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
