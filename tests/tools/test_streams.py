"""The command with its standard streams closed, full, or unable to show what it prints."""

import os
import shlex
import subprocess
import sys

import pytest

from tests.support import random_deal
from tressette_core.table.match import Match
from tressette_core.table.record import write_record
from tressette_tools.cli import COMMANDS, main

TRESSETTE = shlex.join([sys.executable, "-m", "tressette_tools"])
NAME = "partita è 三.json"


@pytest.fixture
def shell(tmp_path):
    deal = random_deal(0, 1)
    (tmp_path / NAME).write_text(write_record(Match(deal.rules, (deal,))))

    def run(line, **variables):
        environment = os.environ | variables | {"F": NAME}
        done = subprocess.run(
            f"{TRESSETTE} {line}", shell=True, cwd=tmp_path, env=environment, capture_output=True
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


@pytest.mark.parametrize(
    ("line", "status", "complaint"),
    [
        ('replay "$F" >&-', 0, ""),
        ("replay - <&-", 2, "it is empty"),
        ("replay nowhere 2>&-", 2, ""),
        ("bot --level easy <&- >&-", 0, ""),
        ("arena easy easy --pairs 2 --jobs 2 <&- >&- 2>&-", 0, ""),
        ('replay "$F" 1</dev/null', 2, "Bad file descriptor"),
        ("replay nowhere 2</dev/null", 2, ""),
    ],
)
def test_a_stream_that_is_closed_or_cannot_be_written(shell, line, status, complaint):
    code, _, err = shell(line)
    assert (code, err.count("\n")) == (status, bool(complaint))
    assert complaint in err


def test_a_name_that_the_console_cannot_show_is_escaped(shell):
    status, out, err = shell('replay "$F" "$F.lost"', PYTHONIOENCODING="ascii")
    assert status == 2
    assert out.startswith("partita \\xe8 \\u4e09.json\n")
    assert err.startswith("tressette: partita \\xe8 \\u4e09.json.lost: cannot read it")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_starts_with_all_three_closed(command, monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main([command, "--no-such-flag"]) == 2
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        assert stream.name == os.devnull
        stream.close()
