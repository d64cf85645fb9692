import json
import os
import subprocess
import sys

import pytest

from tests.support import A_PERDERE, IN_PAIRS, WITH_TRUMPS, play_out, random_deal
from tressette_core.cards import format_cards
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_core.table.record import write_record
from tressette_tools.cli import main

FIRST = random_deal(3)
KEYS = "seat card best cost exact grade misleads values idea line chance chances hindsight"
MATCH = Match(Rules(), (FIRST,)).start_deal(FIRST.deck[::-1])
MATCH = MATCH.play(MATCH.deal.position.legal[0])


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "match.json"
    path.write_text(write_record(MATCH))
    return str(path)


def test_json_has_an_entry_for_every_play(record, capsys):
    assert main(["review", record, "--json"]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    for deal, entry in zip(MATCH.deals, json.loads(line)["deals"], strict=True):
        assert " ".join(play["card"] for play in entry["plays"]) == format_cards(deal.plays)
        for index, play in enumerate(entry["plays"]):
            position = deal.rewound(index).position
            assert " ".join(play) == KEYS
            values = play["values"]
            assert sorted(values) == sorted(format_cards(position.legal).split())
            assert values[play["best"]] == max(values.values())
            assert values[play["best"]] - values[play["card"]] == pytest.approx(play["cost"])
            assert 0 <= play["chance"] <= 1
            assert (play["line"] is not None) == (play["exact"] and play["cost"] > 0)
            if play["line"]:
                assert play["line"].startswith(play["best"])
                end = play_out(deal.rewound(index), play["line"])
                assert end.points[play["seat"]] == values[play["best"]]
            assert play["seat"] == position.turn
            assert play["best"] in format_cards(position.legal).split()
            assert play["exact"] == (index >= 20) == isinstance(play["cost"], int)
            assert play["cost"] >= 0


@pytest.mark.parametrize("rules", [IN_PAIRS, A_PERDERE, WITH_TRUMPS])
def test_a_record_of_four_is_reviewed_by_estimates(rules, tmp_path, capsys):
    deal, path = random_deal(1, rules=rules), tmp_path / "four.json"
    path.write_text(write_record(Match(rules, (deal,))))
    assert main(["review", str(path), "--json"]) == 0
    (entry,) = json.loads(capsys.readouterr().out)["deals"]
    assert " ".join(play["card"] for play in entry["plays"]) == format_cards(deal.plays)
    for play in entry["plays"]:
        assert (play["exact"], play["line"]) == (False, None)
        has_hindsight = rules != A_PERDERE and play in entry["plays"][20:]
        assert list(play["hindsight"] or ()) == list(play["values"] if has_hindsight else ())
        best_of = min if deal.variant.lowest_wins else max
        assert play["values"][play["best"]] == best_of(play["values"].values())
        assert (play["grade"] is None) == (len(play["values"]) == 1)
        assert not play["idea"] or play["grade"] in ("best", "mistake")
    assert any(play["misleads"] for play in entry["plays"]) == deal.variant.has_signals
    if named := entry.get("trumps"):
        assert named["suit"] == "dcsb"[deal.trumps]
        assert named["cost"] == pytest.approx(
            named["values"][named["best"]] - named["values"][named["suit"]]
        )
    assert bool(named) == deal.variant.has_trumps
    last = entry["plays"][-1]
    assert last["values"] == {last["card"]: deal.points[deal.variant.side_of(last["seat"])]}
    assert main(["review", str(path)]) == 0
    assert capsys.readouterr().out.splitlines()[-1].split()[0] == "10"


def test_json_is_the_same_on_every_run(record):
    command = [sys.executable, "-m", "tressette_tools", "review", record, "--json"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second != b""


def test_text_puts_the_costliest_mistake_first(record, capsys):
    assert main(["review", record]) == 0
    first, second = capsys.readouterr().out.split("deal 2: ")
    costs = [
        float(line.split()[-1].lstrip("~")) for line in first.splitlines() if ", seat " in line
    ]
    assert len(set(costs)) > 1
    assert costs == sorted(costs, reverse=True)
    assert " luck " in first
    assert second.startswith("unfinished after 1 play\n")


def test_a_record_without_deals_is_reviewed(tmp_path, capsys):
    path = tmp_path / "empty.json"
    path.write_text(write_record(Match(Rules())))
    assert main(["review", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"deals": []}


def test_a_bad_record_gets_one_line(tmp_path, capsys):
    path = tmp_path / "broken.json"
    path.write_text("{")
    assert main(["review", str(path)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "broken JSON" in err
