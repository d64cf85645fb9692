import io
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import deck_with, random_deal
from tressette_core.ai.thinking import finish
from tressette_core.cards import DECK, format_card, format_cards, parse_card, parse_cards
from tressette_core.coach.judging.verdict import judge
from tressette_core.errors import InputError
from tressette_core.rules import CODAS, Rules
from tressette_core.table.match import Deal
from tressette_tools.cli import main
from tressette_tools.protocol import read_request, write_request

DEALT = "Ad 2d 3d 5c 6c 7c Ns Ks 4b 5b"
REQUEST = {
    "rules": {"target": 21, "accusi": True},
    "seat": 0,
    "leader": 0,
    "score": [0, 0],
    "dealt": DEALT,
    "declared": [["Ad 2d 3d"], []],
    "plays": "3d 4s",
    "draws": "Jb Kd",
}
LINE = json.dumps(REQUEST)


def line_with(**changes):
    fields = REQUEST | changes
    return json.dumps({name: value for name, value in fields.items() if value is not ...})


@pytest.fixture
def bot(monkeypatch, capsys):
    def replies(data, level="normal", *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        assert main(["bot", "--level", level, "--seed", "1", *flags]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return replies


@given(st.integers(0, 10**6), st.integers(0, 39), st.booleans(), st.sampled_from(list(CODAS)))
def test_every_real_view_survives_the_trip(seed, plays, accusi, coda):
    deal = random_deal(seed, plays, Rules(accusi=accusi, coda=coda))
    view = deal.view(deal.position.turn)
    assert read_request(write_request(view)) == view


@pytest.mark.parametrize(
    "line",
    [
        "\ufeff" + LINE + "\r\n",
        line_with(dealt="5B,4b, ks QS 7c6c5c  3D 2d ad"),
        line_with(declared=[["3d,AD,2d"], []]),
        line_with(score=..., note="anything"),
        line_with(rules={"accusi": True, "coda": "number"}, seat=0.0),
    ],
)
def test_ordinary_variations_are_read(line):
    assert read_request(line) == read_request(LINE)


def test_a_first_lead_needs_only_the_seats_and_the_cards():
    view = read_request(json.dumps({"seat": 1, "leader": 1, "dealt": DEALT}))
    assert (view.rules, set(view.legal)) == (Rules(), set(parse_cards(DEALT)))


def test_overlapping_accusi_are_read_in_any_order():
    view = Deal.start(Rules(accusi=True), 0, deck_with("", "Ac 2c 3c 2s 2b")).view(0)
    fields = json.loads(write_request(view))
    assert len(fields["declared"][1]) == 2
    fields["declared"][1].reverse()
    assert read_request(json.dumps(fields)) == view


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "broken JSON"),
        ("[]", "the request must be an object"),
        ("[" * 5000, "nested"),
        (line_with(seat=...), '"seat" is missing'),
        (line_with(seat=2), "unknown seat 2"),
        (line_with(leader=True), "leader must be a whole number"),
        (line_with(rules={"trumps": 1}), "unknown rule 'trumps'"),
        (line_with(score=[0]), "score must be two"),
        (line_with(score=[-1, 0]), "score must be two"),
        (line_with(score=[22, 11]), "the match to 21 ended"),
        (line_with(dealt=DEALT[3:]), "dealt must be 10 cards, not 9"),
        (line_with(dealt=DEALT + " 9x"), "dealt, card 11: unknown card"),
        (line_with(plays="3d 3d"), "plays, card 2: repeated card 3d"),
        (line_with(draws="Jb"), "2 plays make 2 draws, not 1"),
        (line_with(draws="Jb 5c"), "draw 2: 5c was dealt"),
        (line_with(draws="Jb 4s"), "play 2: illegal play 4s: seat 1 does not hold it"),
        (line_with(plays="3c 4s"), "play 1: illegal play 3c: seat 0 does not hold it"),
        (line_with(plays="3d 5c"), "play 2: illegal play 5c"),
        (line_with(plays="3d 4s 2d"), "it is seat 1's turn"),
        (line_with(plays="3d 4s 2d 5s", draws="Jb Kd Nb Kb"), "play 4: .* must follow suit"),
        (line_with(plays="3d 4s 2d 5d", draws="Jb Kc Nb Kb"), "play 2: .* must follow suit"),
        (line_with(declared=...), '"declared" is missing'),
        (line_with(declared=[[]]), "one list for each"),
        (line_with(declared=[[], []]), "seat 0 declared nothing, but its cards make Ad 2d 3d"),
        (line_with(declared=[["Ad 2d 3d"], ["Ac 2c"]]), "not a whole napoletana"),
        (line_with(declared=[["Ad 2d 3d"], ["Ad Ac As"]]), "Ad is dealt to seat 0 and declared"),
        (line_with(declared=[["Ad 2d 3d"], ["As 2s 3s"]]), "seat 1 declared As 2s 3s, but"),
        (line_with(rules={}), "accusi are off"),
        (line_with(plays="3d 4s 5c 5s Ns 4b", draws="Jb Kd Nb Kb Nd Jd"), "does not hold"),
        (
            line_with(plays="3d 4s 5c 5s 4b 6s", draws="Jb Js 7s As 2s 3s"),
            "no hand of seat 1 fits",
        ),
    ],
)
def test_an_impossible_request_is_refused_with_its_cause(line, cause):
    with pytest.raises(InputError, match=cause):
        read_request(line)


def test_a_finished_deal_is_refused():
    with pytest.raises(InputError, match="the deal is over"):
        read_request(write_request(random_deal(0).view(0)))


@given(st.integers(0, 10**6), st.integers(1, 39), st.sampled_from(DECK), st.data())
def test_a_request_with_one_card_changed_is_refused_or_playable(seed, plays, card, data):
    deal = random_deal(seed, plays, Rules(accusi=bool(seed % 2)))
    fields = json.loads(write_request(deal.view(deal.position.turn)))
    name = data.draw(st.sampled_from([key for key in ("dealt", "plays", "draws") if fields[key]]))
    cards = list(parse_cards(fields[name]))
    place = data.draw(st.integers(0, len(cards) - 1))
    if card in cards:
        cards[cards.index(card)] = cards[place]
    cards[place : place + data.draw(st.integers(0, 1))] = data.draw(st.sampled_from([[], [card]]))
    try:
        view = read_request(json.dumps(fields | {name: format_cards(cards)}))
    except InputError:
        return
    assert view.legal
    assert len(view.shown) + view.hidden_count + len(view.trick) == len(view.hand)


def test_the_bot_reads_on_after_a_bad_line(bot):
    lines = [b"?\xff\xfe", b"x" * 3_000_000, b"", line_with(seat=1).encode(), LINE.encode()]
    replies = bot(b"\n".join(lines))
    assert [list(reply) for reply in replies] == [["error"]] * 3 + [["card"]]
    assert "over 1 MB" in replies[1]["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(bot, encoding, end):
    assert bot(((LINE + end) * 2).encode(encoding)) == [{"card": "Ad"}] * 2


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_in_marafone_the_leader_is_asked_for_trumps_and_then_for_a_card(bot, level):
    request = {"rules": {"game": "marafone"}, "seat": 2, "leader": 2, "dealt": DEALT}
    asked = [request, request | {"trumps": "Denari"}, request | {"seat": 1}]
    named, led, refused = bot("\n".join(map(json.dumps, asked)).encode(), level)
    assert list(named) == ["trumps"] and named["trumps"] in set("dcsb")
    assert led["card"] in DEALT.split()
    assert refused == {"error": "it is seat 2's turn, not seat 1's"}


def test_a_seeded_reply_does_not_depend_on_earlier_lines(bot):
    deals = [random_deal(seed, 0) for seed in range(20)]
    lines = [write_request(deal.view(deal.leader)).encode() for deal in deals]
    assert bot(b"\n".join(lines), "easy") == bot(b"\n".join(lines[::-1]), "easy")[::-1]


def test_each_reply_comes_before_the_next_request():
    command = [sys.executable, "-m", "tressette_tools", "bot", "--level", "Hard", "--seed", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(2):
            process.stdin.write(LINE.encode() + b"\n")
            process.stdin.flush()
            assert (
                parse_card(json.loads(process.stdout.readline())["card"])
                in read_request(LINE).legal
            )
    assert process.returncode == 0


def test_an_unknown_level_is_one_line(capsys):
    assert main(["bot", "--level", "expert"]) == 2
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize("game", ["two", "pairs", "perdere", "marafone"])
def test_explain_adds_the_coachs_values_and_grades_and_the_odds(bot, game):
    deals = [random_deal(plays, plays, Rules(game=game)) for plays in (1, 12, 25, 39)]
    views = [deal.view(deal.position.turn) for deal in deals]
    lines = "\n".join([*map(write_request, views), "{}"]).encode()
    *replies, refusal = bot(lines, "normal", "--explain")
    assert refusal.keys() == {"error"}
    for view, reply, plain in zip(views, replies, bot(lines), strict=False):
        assert plain.items() < reply.items()
        assert list(reply["values"]) == list(reply["grades"]) == list(map(format_card, view.legal))
        verdict = finish(judge(view, parse_card(reply["card"])))
        assert reply["values"][reply["card"]] == verdict.expected
        assert reply["grades"][reply["card"]] == (verdict.grade or "best")
        assert list(reply["odds"]) == list(map(format_card, view.unseen))
        assert sum(map(sum, reply["odds"].values())) == pytest.approx(view.hidden_count, abs=0.01)
        assert all(chances[view.seat] == 0 for chances in reply["odds"].values())


def test_explain_weighs_each_suit_when_trumps_are_to_be_named(bot):
    deal = Deal.start(Rules(game="marafone"), 0, deck_with("3c 2c Ac Kc Nc Jc 4s 5s 4b 4d"))
    [reply] = bot(write_request(deal.view(0)).encode(), "master", "--explain")
    assert reply["trumps"] == "c" == max(reply["values"], key=reply["values"].get)
    assert reply["grades"] == {"d": "mistake", "c": "best", "s": "mistake", "b": "mistake"}
    assert len(reply["odds"]) == 30
