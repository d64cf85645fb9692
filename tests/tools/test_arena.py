import json
import os
import shlex
import signal
import subprocess
import sys
import time
from random import Random

import psutil
import pytest

from tests.support import A_PERDERE, IN_PAIRS
from tressette_core.rules import Move
from tressette_core.variants import PAIRS, PERDERE
from tressette_tools.arena import results
from tressette_tools.arena.duplicate import Contest, lead_of, play_pair
from tressette_tools.arena.results import Pair
from tressette_tools.cli import main

# Plays its lowest card for as many requests as it is told, notes its id, and then misbehaves.
BOT = """
import json, os, pathlib, subprocess, sys, time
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
START_A_CHILD = (
    "child = subprocess.Popen(['sleep', '600']); "
    "pathlib.Path(__file__).with_name(f'{child.pid}.pid').touch()"
)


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


def is_running(pid):
    """An orphan that has died may wait long to be reaped, so `os.kill` cannot tell."""
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_gone(pids):
    """A killed process takes a moment to die. The limit only ends a test that has failed."""
    limit = time.monotonic() + 60
    while any(map(is_running, pids)) and time.monotonic() < limit:
        time.sleep(0.02)
    left = list(filter(is_running, pids))
    for pid in left:
        os.kill(pid, signal.SIGKILL)
    assert pids and not left


def assert_bots_are_gone(folder):
    assert_gone([int(file.stem) for file in folder.glob("*.pid")])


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
        ("print(json.dumps({'card': format_card(view.unseen[0])}))", "played illegally"),
        ("print('thinking')", "gave no card in 'thinking': broken JSON"),
        ("print(json.dumps({'error': 'no idea'}))", "error 'no idea'"),
        ("print('x' * 2_000_000)", "over 1 MB"),
    ],
)
def test_a_faulty_bot_is_named_and_the_results_are_kept(arena, outside, tmp_path, fault, named):
    bot = outside(2 * REQUESTS_A_PAIR + 1, fault)
    result, error = arena("easy", bot, "--timeout", "600", status=2)
    assert f"tressette: bot B ({bot}) " in error
    assert named in error
    assert json.loads(result.pop("request"))["dealt"]
    assert named in result.pop("error")
    assert result == arena("easy", outside(), "--pairs", "2")
    assert_bots_are_gone(tmp_path)


def test_a_bot_that_never_answers_is_named(arena):
    result, error = arena("easy", "sleep 600", "--timeout", "0.01", status=2)
    assert "bot B (sleep 600) stalled: no reply in 0.01 s" in error
    assert result["pairs"] == 0


def test_what_a_bot_leaves_behind_is_ended(arena, outside, tmp_path):
    arena("easy", outside(0, START_A_CHILD), "--pairs", "1")
    assert len(list(tmp_path.glob("*.pid"))) == 2
    assert_bots_are_gone(tmp_path)


def test_a_fault_in_one_job_stops_them_all(arena, outside, tmp_path):
    bot = outside(REQUESTS_A_PAIR, "sys.exit(1)")
    result, error = arena(bot, "easy", "--jobs", "2", status=2)
    assert "bot A" in error
    assert result["pairs"] in (1, 2)


def listen():
    """A shell starts its background jobs deaf to some signals, and their children inherit that."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@pytest.mark.parametrize(
    ("jobs", "send", "number"),
    [
        (1, os.killpg, signal.SIGINT),
        (2, os.killpg, signal.SIGINT),
        (2, os.kill, signal.SIGTERM),
        (1, os.killpg, signal.SIGHUP),
        (2, os.killpg, signal.SIGHUP),
        (1, os.kill, signal.SIGKILL),
        (2, os.kill, signal.SIGKILL),
    ],
)
def test_a_stopped_arena_leaves_no_process(outside, tmp_path, jobs, send, number):
    bot = outside(2 * REQUESTS_A_PAIR + 30, f"{START_A_CHILD}; time.sleep(600)")
    command = [sys.executable, "-m", "tressette_tools", "arena", "easy", bot, f"--jobs={jobs}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command.append("--timeout=600")
    with subprocess.Popen(command, start_new_session=True, preexec_fn=listen, **pipes) as process:
        while len(list(tmp_path.glob("*.pid"))) < 2 * jobs and process.poll() is None:
            time.sleep(0.02)
        family = [each.pid for each in psutil.Process(process.pid).children(recursive=True)]
        send(process.pid, number)
        process.wait()
        assert_gone(family)
        out, err = process.communicate()
    assert "Traceback" not in err
    if number != signal.SIGKILL:
        assert process.returncode == 130
        assert f"stopped after {2 * jobs} of 200 pairs" in out
        assert "edge" in out


@pytest.mark.parametrize(("game", "rate"), [("pairs", 0.5), ("perdere", 0.25)])
def test_duplicate_deals_for_four_cancel_the_luck_too(arena, outside, game, rate):
    result = arena(outside(), outside(), "--game", game, "--pairs", "2", "--matches")
    assert ("manners" in result) == (game == "pairs")
    result.pop("manners", None)
    assert result == {"pairs": 2, "edge": 0, "margin": 0, "match_rate": rate, "match_margin": 0}


class Noting:
    """Plays its lowest card, and notes its seat and cards at the first trick of each deal."""

    def __init__(self):
        self.seats, self.hands = [], []

    def choose(self, view, rng):
        if not view.tricks:
            self.seats.append(view.seat)
            self.hands.append((view.seat, view.dealt))
        return Move(view.legal[0])


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        (IN_PAIRS, ([0, 1], [0, 1, 2, 3], [2, 3])),
        (A_PERDERE, ([0, 1, 2, 3], [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3], [])),
    ],
)
def test_a_takes_each_side_in_turn_on_one_deck(rules, seats):
    a, b, partner = players = Noting(), Noting(), Noting()
    play_pair(Contest("a", "b", rules), a, b, partner, 0)
    assert tuple(sorted(each.seats) for each in players) == seats
    assert len({*a.hands, *b.hands, *partner.hands}) == 4


def test_the_lead_a_perdere_is_the_others_mean_less_ours():
    assert [lead_of(side, (2, 0, 4, 5), PERDERE) for side in (0, 3)] == [1, -3]
    assert lead_of(1, (7, 4), PAIRS) == -3


@pytest.mark.parametrize("game", ["pairs", "perdere"])
def test_a_forbidden_signal_is_a_fault(arena, outside, game):
    knock = "print(json.dumps({'card': format_card(view.legal[0]), 'signal': 'Busso'}))"
    partner = outside(9, knock)  # with its last card
    seats = [outside(), "--partner", partner] if game == "pairs" else [partner]
    _, error = arena(outside(), *seats, "--game", game, status=2)
    assert (
        f"{'the partner' if game == 'pairs' else 'bot B'} ({partner}) signalled illegally" in error
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["easy", "expert"], "'expert' is neither a level"),
        (["", "easy"], "neither a level"),
        (["streak:x", "easy"], "unknown level"),
        (["easy", "'open"], "no closing quotation"),
        (["easy", "streak:3", "--game", "pairs"], "plays only the game for two"),
        (["easy", "easy", "--game", "pairs", "--partner", "nobody"], "neither a level"),
        (["easy", "easy", "--game", "perdere", "--partner", "easy"], "--partner goes with"),
        (["easy", "easy", "--game", "Perdere", "--accusi"], "no accusi"),
        (["easy", "easy", "--game", "three"], "--game"),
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
