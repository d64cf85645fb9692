import json
from pathlib import Path

import pytest

from tests.support import A_PERDERE, IN_PAIRS, match_with_points, random_match
from tressette_core.table.record import write_record
from tressette_tools.cli import main


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "match.json"
    path.write_text(write_record(match_with_points(9, 8, 7)))
    return str(path)


def test_replay_scores_a_record(record, capsys):
    assert main(["replay", record]) == 0
    assert "score 24-9: seat 0 wins" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("rules", "outcome"), [(IN_PAIRS, "seats {0} and {1} win"), (A_PERDERE, "seat {0} wins")]
)
def test_replay_names_the_winners_of_four(rules, outcome, tmp_path, capsys):
    match = random_match(0, rules)
    (tmp_path / "four.json").write_text(write_record(match))
    assert main(["replay", str(tmp_path / "four.json")]) == 0
    score, outcome = "-".join(map(str, match.score)), outcome.format(match.winner, match.winner + 2)
    assert capsys.readouterr().out.endswith(f"score {score}: {outcome}\n")


def test_replay_names_the_trumps_and_a_marafona(capsys):
    path = str(Path(__file__).parents[1] / "fixtures" / "record-v4.json")
    assert main(["replay", path]) == main(["replay", "--json", path]) == 0
    _, first, *_, summary = capsys.readouterr().out.splitlines()
    assert first == "  deal 1: 6-5, trumps s, marafona 0-3"
    assert json.loads(summary)["deals"][0]["accusi"] == [0, 3]


def test_a_bad_file_is_named_and_the_others_are_still_scored(record, capsys):
    assert main(["replay", "--json", "nowhere.json", record]) == 2
    out, err = capsys.readouterr()
    assert json.loads(out)["score"] == [24, 9]
    assert err.count("\n") == 1
    assert "nowhere.json: cannot read it" in err


@pytest.mark.parametrize("words", [["replay"], ["deal"], ["replay", "--js", "x"]])
def test_bad_arguments_get_one_line(words, capsys):
    assert main(words) == 2
    assert capsys.readouterr().err.count("\n") == 1
