"""Against two independent programs that speak the bot protocol and solve endings exactly."""

import json
import shutil
import subprocess

import pytest

from tests.needs import lacking
from tests.support import IN_PAIRS, WITH_TRUMPS, random_deal, solved_endings
from tressette_core.ai import endgame
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_card, format_cards
from tressette_tools.cli import main
from tressette_tools.protocol import write_request


@pytest.fixture
def build(shared, tmp_path):
    if not shutil.which("g++"):
        lacking("g++ is absent")

    def program(name):
        source = shared / "yardstick" / f"{name}.cpp"
        subprocess.run(["g++", "-O1", "-std=c++20", source, "-o", tmp_path / name], check=True)
        return tmp_path / name

    return program


def values_from(program, deals, open_hands=False):
    lines = []
    for deal in deals:
        hands = {"hands": list(map(format_cards, deal.position.hands))} if open_hands else {}
        lines.append(json.dumps(json.loads(write_request(deal.view(deal.position.turn))) | hands))
    replies = subprocess.check_output([program], input="\n".join(lines), text=True).splitlines()
    return [json.loads(reply)["values"] for reply in replies]


def test_the_solver_and_the_committed_endings_agree_with_the_oracle(build):
    program = build("yardstick")
    deals = [random_deal(seed, 20 + seed % 6) for seed in range(90)]
    for deal, expected in zip(deals, values_from(program, deals), strict=True):
        values = finish(endgame.solve(deal.position))
        assert {format_card(card): values[card] for card in values} == expected
    deals, committed = zip(*solved_endings(), strict=True)
    assert values_from(program, deals) == list(committed)


def final_points(position, side):
    if position.is_over:
        return position.points[side]
    best = max if position.variant.side_of(position.turn) == side else min
    return best(final_points(position.play(card), side) for card in position.legal)


def test_the_oracle_for_four_scores_as_we_do_and_plays_in_the_arena(build, capsys):
    program = build("yardstick4")
    games = (IN_PAIRS, WITH_TRUMPS)
    deals = [random_deal(seed, 28 + seed % 4, rules) for seed in range(20) for rules in games]
    for deal, expected in zip(deals, values_from(program, deals, open_hands=True), strict=True):
        position = deal.position
        side = position.variant.side_of(position.turn)
        assert expected == {
            format_card(card): final_points(position.play(card), side) for card in position.legal
        }
    for flags in (["--game=pairs", "--accusi"], ["--game=perdere"], ["--game=marafone"]):
        bots = [f"'{program}' {worlds}" for worlds in (40, 1)]
        assert main(["arena", *bots, *flags, "--pairs=25", "--jobs=1", "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["edge"] > 0
