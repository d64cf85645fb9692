import json
import os
import shlex
import signal
import subprocess
import sys
import time
from functools import partial
from random import Random

import pytest

from tressette_tools.arena import results
from tressette_tools.arena.results import Pair
from tressette_tools.cli import main

# Plays its lowest card for as many requests as it is told, notes its id, and then misbehaves.
BOT = """
import json, os, pathlib, sys, time
from tressette_core.cards import format_card
from tressette_tools.protocol import read_request

for number, line in enumerate(sys.stdin):
    view = read_request(line)
    if number == int(sys.argv[1]):
        pathlib.Path(__file__).with_name(f"{os.getpid()}.pid").touch()
        exec(sys.argv[2])
    print(json.dumps({"card": format_card(view.legal[0]), "note": 1}), flush=True)
"""
REQUESTS_A_PAIR = 40


@pytest.fixture
def outside(tmp_path):
    script = tmp_path / "my bot.py"
    script.write_text(BOT)

    def command(good_requests=-1, then=""):
        return shlex.join([sys.executable, str(script), str(good_requests), then])

    return command


@pytest.fixture
def arena(capsys):
    def play(*words, status=0):
        assert main(["arena", "--jobs", "1", "--json", *words]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if status == 0 else (json.loads(out), err)

    return play


def assert_bots_are_gone(folder):
    noted = list(folder.glob("*.pid"))
    assert noted
    for file in noted:
        with pytest.raises(ProcessLookupError):
            os.kill(int(file.stem), 0)


def test_the_better_player_has_the_edge_from_either_side(arena):
    result = arena("normal", "easy", "--pairs", "40")
    assert list(result) == ["pairs", "edge", "margin"]
    assert result["pairs"] == 40
    assert result["edge"] > result["margin"] > 0
    assert arena("easy", "normal", "--pairs", "40")["edge"] < 0


def test_the_seed_decides_and_the_number_of_jobs_does_not(arena):
    words = ("normal", "easy", "--pairs", "7", "--accusi", "--matches")
    result = arena(*words)
    assert result["match_rate"] > 0.5
    assert arena(*words, "--jobs", "3") == result
    assert arena(*words, "--seed", "1") != result


def test_duplicate_deals_cancel_the_luck_of_the_cards(arena, outside):
    result = arena(outside(), outside(), "--pairs", "3", "--matches", "--accusi")
    assert result == {"pairs": 3, "edge": 0, "margin": 0, "match_rate": 0.5, "match_margin": 0}


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ("sys.exit(3)", "crashed: exit status 3"),
        ("os.close(1); time.sleep(600)", "crashed: it closed its output"),
        ("time.sleep(600)", "stalled: no reply in 4 s"),
        ("print(json.dumps({'card': format_card(view.unseen[0])}))", "played illegally"),
        ("print('thinking')", "gave no card in 'thinking': broken JSON"),
        ("print(json.dumps({'error': 'no idea'}))", "error 'no idea'"),
        ("print('x' * 2_000_000)", "over 1 MB"),
    ],
)
def test_a_faulty_bot_is_named_and_the_results_are_kept(arena, outside, tmp_path, fault, named):
    bot = outside(2 * REQUESTS_A_PAIR + 1, fault)
    result, error = arena("easy", bot, "--timeout", "4" if "stalled" in named else "60", status=2)
    assert f"tressette: bot B ({bot}) " in error
    assert named in error
    assert json.loads(result.pop("request"))["dealt"]
    assert named in result.pop("error")
    assert result == arena("easy", outside(), "--pairs", "2")
    assert_bots_are_gone(tmp_path)


def test_a_fault_in_one_job_stops_them_all(arena, outside, tmp_path):
    bot = outside(REQUESTS_A_PAIR, "sys.exit(1)")
    result, error = arena(bot, "easy", "--jobs", "2", status=2)
    assert "bot A" in error
    assert result["pairs"] in (1, 2)


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_interrupt_keeps_the_results_and_leaves_no_bot(outside, tmp_path, jobs):
    bot = outside(2 * REQUESTS_A_PAIR + 30, "time.sleep(600)")
    command = [sys.executable, "-m", "tressette_tools", "arena", "easy", bot, f"--jobs={jobs}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell starts its background jobs deaf to interrupts, and their children inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, start_new_session=True, preexec_fn=listen, **pipes) as process:
        while len(list(tmp_path.glob("*.pid"))) < jobs and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    assert process.returncode == 130
    assert f"stopped after {2 * jobs} of 200 pairs" in out
    assert "edge" in out
    assert "Traceback" not in err
    assert_bots_are_gone(tmp_path)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["easy", "expert"], "'expert' is neither a level"),
        (["", "easy"], "neither a level"),
        (["streak:x", "easy"], "unknown level"),
        (["easy", "'open"], "no closing quotation"),
        (["easy", "easy", "--pairs", "0"], "--pairs"),
        (["easy", "easy", "--jobs", "-1"], "--jobs"),
        (["easy", "easy", "--timeout", "nan"], "--timeout"),
    ],
)
def test_bad_arguments_get_one_line(capsys, words, cause):
    assert main(["arena", *words]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_one_pair_has_no_interval(arena):
    assert arena("easy", "easy", "--pairs", "1")["margin"] is None


def test_the_interval_of_a_known_sample():
    edge = results.edge([Pair(lead, 2, 0) for lead in (0, 2, 4, 6)])
    assert edge == pytest.approx((1.5, 2.054), abs=0.001)


def test_the_interval_covers_the_truth_nineteen_times_in_twenty():
    rng, covered = Random(0), 0
    for _ in range(1000):
        lengths = [rng.randint(4, 10) for _ in range(20)]
        pairs = [Pair(round(rng.gauss(deals, 2 * deals**0.5)), deals, 0) for deals in lengths]
        mean, margin = results.edge(pairs)
        covered += abs(mean - 1) <= margin
    assert 930 <= covered <= 970
