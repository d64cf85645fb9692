import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from tressette_core.ai import endgame
from tressette_core.ai.thinking import finish
from tressette_core.ai.two import ending
from tressette_tools.bench import moves, timing
from tressette_tools.bench.timing import Timing
from tressette_tools.bench.wasm import Pyodide
from tressette_tools.cli import main
from tressette_tools.commands.bench import DEFAULT_POSITIONS
from tressette_tools.protocol import write_request
from tressette_tools.site.runtime import BuildError

DOCS = Path(__file__).parents[2] / "docs"


def test_the_signature_is_the_same_natively_and_under_pyodide(capsys):
    assert main(["bench", "--positions", "2"]) == 0
    out = capsys.readouterr().out
    native, wasm = re.search(r"(\d+) nodes \(native\), (\d+) nodes \(Pyodide\)", out).groups()
    assert int(native) == int(wasm) > 0


def test_each_level_is_timed_a_perdere():
    measured = moves.measure(2, moves.plain_playouts, {"native": timing.time_move}, "perdere")
    for view, timed in zip(
        moves.positions_for_four(2, "perdere"), measured["master"].timings["native"], strict=True
    ):
        assert view.variant.lowest_wins and timed.card in view.legal
    assert [len(each.baseline) for each in measured.values()] == [2, 2, 2]


def test_the_players_in_pairs_choose_alike_natively_and_under_pyodide(capsys):
    assert main(["bench", "--game", "pairs", "--positions", "2"]) == 0
    out = capsys.readouterr().out
    native, wasm = re.search(r"cards (\w+) \(native\), cards (\w+) \(Pyodide\)", out).groups()
    assert native == wasm
    assert "Master, p95" in out


def test_the_signature_is_the_one_in_the_docs():
    """It changes only with what the solver searches, and then the docs' figures need measuring."""
    nodes = 0
    for view in moves.positions(DEFAULT_POSITIONS)[1]:
        finish(ending.best_card(view, table := endgame.Table()))
        nodes += table.nodes
    assert f"Signature: **{nodes} nodes**" in (DOCS / "strength.md").read_text(encoding="utf-8")


def test_pyodide_plays_the_native_cards_and_reports_a_failure():
    with closing(Pyodide(timing.__name__, "time_move")) as pyodide:
        for view in moves.positions(4)[0]:
            for level in moves.TIMED_LEVELS:
                order = json.dumps([level, write_request(view)])
                there, here = (json.loads(run(order)) for run in (pyodide.call, timing.time_move))
                assert Timing(*there).card == Timing(*here).card
        with pytest.raises(BuildError, match=r"Pyodide failed: .*broken JSON"):
            pyodide.call(json.dumps(["hard", "{"]))


def test_the_report_divides_by_the_baseline():
    timings = [Timing(seconds, 0.001, 7, 0) for seconds in (0.010, 0.050)]
    series = moves.Series([0.004, 0.020], {"native": timings})
    tasks = (*moves.TIMED_LEVELS, timing.ENDGAME, timing.COLD_ENDGAME)
    rows = [" ".join(row.split()) for row in moves.report(dict.fromkeys(tasks, series))]
    assert "Hard, tricks 1-10, mean 12.00 30.00 2.50x" in rows
    assert "first exact move, p95 20.00 50.00 2.50x" in rows
    assert "signature: 14 nodes (native)" in rows


def test_without_node_the_native_figures_still_come(capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert main(["bench", "--positions", "1", "--baseline", "normal"]) == 2
    out, err = capsys.readouterr()
    assert "nodes (native)" in out
    assert "install Node.js" in err


@pytest.mark.parametrize(
    "words",
    [
        ["--runs", "3"],
        ["--quick"],
        ["--browser", "--against", "no-such-site"],
        ["--browser", "--positions", "3"],
        ["--baseline", "nobody"],
        ["--browser", "--game", "pairs"],
        ["--game", "pairs", "--baseline", "streak:1"],
    ],
)
def test_bad_arguments_get_one_line(capsys, words):
    assert main(["bench", *words]) == 2
    assert capsys.readouterr().err.count("\n") == 1
