import contextlib
import json
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import match_with_points, random_deal, random_match, rules_of
from tressette_core.errors import InputError
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_core.table.record import (
    MAX_DEALS,
    match_to_json,
    read_record,
    replay_summary,
    write_record,
)
from tressette_core.variants import VARIANTS
from tressette_web.words.catalogue import catalogue, languages

MATCH = match_with_points(9, 8, 7)
TEXT = write_record(MATCH)
FIXTURES = Path(__file__).parents[1] / "fixtures"
IN_PAIRS = (FIXTURES / "record-v2.json").read_text()
WITH_HOUSE_RULES = (FIXTURES / "record-v3.json").read_text()
WITH_TRUMPS = (FIXTURES / "record-v4.json").read_text()
all_rules = st.one_of(*(rules_of(game, house) for game in VARIANTS for house in (False, True)))


def edited(edit, text=TEXT):
    record = json.loads(text)
    edit(record)
    return json.dumps(record)


def with_cards(change):
    def edit(record):
        for deal in record["deals"]:
            deal.update(deck=change(deal["deck"]), plays=change(deal["plays"]))

    return edited(edit)


def with_deal(index, text=TEXT, **fields):
    return edited(lambda record: record["deals"][index].update(fields), text)


@given(st.integers(0, 2**32), all_rules, st.integers(0, 40))
def test_a_record_round_trips(seed, rules, plays):
    match = random_match(seed, rules)
    match = match.with_deal(match.deal.rewound(plays))
    assert read_record(write_record(match)) == match


@pytest.mark.parametrize(
    ("name", "score"),
    [
        ("record-v1.json", (24, 9)),
        ("record-v2.json", (12, 9)),
        ("record-v2-perdere.json", (3, 14, 16, 11)),
        ("record-v3.json", (20, 21)),
        ("record-v4.json", (8, 17)),
    ],
)
def test_a_frozen_record_is_read_and_written_back_unchanged(name, score):
    text = (FIXTURES / name).read_text()
    match = read_record(text)
    assert (match.score, write_record(match)) == (score, text)


def test_signals_are_read_by_any_of_their_names_and_may_stop_early():
    names = {"": None, "busso": " BUSSO", "liscio": "Striscio", "volo": "piombo"}
    match = read_record(IN_PAIRS)
    said = match.deals[0].signals
    assert set(said) == set(names)
    assert read_record(with_deal(0, IN_PAIRS, signals=[*map(names.get, said), ""])) == match
    for signals, kept in ((said[:2], 2), (None, 0)):
        deal = read_record(with_deal(0, IN_PAIRS, signals=signals)).deals[0]
        assert deal.signals == said[:kept] + ("",) * (10 - kept)


@pytest.mark.parametrize(
    "names", ["d D denari Coins", "c COPPE cups", "s Spade swords", "b bastoni CLUBS"]
)
def test_trumps_are_read_by_any_of_their_names(names):
    texts = [
        with_deal(-1, WITH_TRUMPS, trumps=name, plays="", signals=[]) for name in names.split()
    ]
    assert {read_record(text).deal.trumps for text in texts} == {"dcsb".index(names[0])}


def test_trumps_are_left_out_until_they_are_named():
    match = read_record(WITH_TRUMPS)
    match = match.with_deal(match.deal.as_dealt())
    assert "trumps" not in match_to_json(match)["deals"][-1]
    assert read_record(write_record(match)) == match


def test_before_version_4_trumps_is_an_extra_key():
    assert read_record(with_deal(0, IN_PAIRS, trumps="?")) == read_record(IN_PAIRS)


def test_a_match_of_the_most_deals_is_read():
    """A tie, and then again and again: each deal's accusi even out its cards."""
    rules = Rules(11, accusi=True)
    deals = (random_deal(seed, rules=rules) for seed in count())
    tie = next(deal for deal in deals if deal.score[0] == deal.score[1])
    match = Match(rules, (tie, tie.swapped()) * (MAX_DEALS // 2))
    assert read_record(write_record(match)).score == (MAX_DEALS * tie.score[0],) * 2


@pytest.mark.parametrize("game", VARIANTS)
def test_house_rules_that_are_off_are_accepted_in_any_game_and_not_written(game):
    rules = Rules(game=game)
    record = match_to_json(Match(rules))
    assert read_record(json.dumps(record | {"rules": rules._asdict()})).rules == rules
    assert record["version"] == {"two": 1, "marafone": 4}.get(game, 2)
    assert set(record["rules"]) <= {"game", "target", "accusi", "coda"}


def test_an_unfinished_deal_has_no_points():
    summary = replay_summary(MATCH.with_deal(MATCH.deal.rewound(39)))
    assert summary["deals"][-1]["points"] is None
    assert (summary["score"], summary["winner"]) == ([17, 5], None)


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("{", '{"note": "caffè",', 1).encode("cp1252"),
        with_cards(str.upper),
        with_cards(str.lower),
        with_cards(lambda cards: cards.replace(" ", "")),
        with_cards(lambda cards: cards.replace(" ", " ,\n\t\u00a0")),
        with_cards(lambda cards: cards.replace("N", "Q")),
        with_deal(0, comment='[[["' * 100),
        edited(lambda record: record.pop("rules")),
        edited(lambda record: record["rules"].update(coda="NUMBER", game=" Two")),
        edited(lambda record: record.update(version=2)),
        with_deal(0, signals="an extra key, in version 1"),
    ],
    ids=range(17),
)
def test_ordinary_variations_are_read(data):
    assert read_record(data) == MATCH


DECK = match_to_json(MATCH)["deals"][0]["deck"]
REFUSALS = {
    "broken JSON at line 3": TEXT[:40],
    "empty": "",
    "record must be an object": "[]",
    "deal 1, deck, card 1: unknown card '10d'": with_deal(0, deck="10d" + DECK[2:]),
    "deal 1, deck, card 41: repeated card": with_deal(0, deck=DECK + DECK[:2]),
    f"deal 1, deck: missing from the 40 cards: {DECK[:2]}": with_deal(0, deck=DECK[2:]),
    "deal 1, play 1: illegal play .* does not hold": with_deal(0, plays=DECK[-2:]),
    "deal 2: leader out of turn": with_deal(1, leader=0),
    "deal 2: the deal before it is unfinished": with_deal(0, plays=""),
    "leader must be a whole number, not true": with_deal(0, leader=True),
    "deal 4: a deal after the match ended": edited(lambda r: r["deals"].append(r["deals"][1])),
    "unknown rule 'trumps'": edited(lambda r: r["rules"].update(trumps=1)),
    "unknown target 20": edited(lambda r: r["rules"].update(target=20)),
    "accusi must be true or false": edited(lambda r: r["rules"].update(accusi="no")),
    "version 5 is newer": edited(lambda r: r.update(version=5)),
    "not a tressette-record": edited(lambda r: r.update(format="pgn")),
    "'target' is given twice": TEXT.replace('"target"', '"target": 31, "target"'),
    "unknown game 'three'": edited(lambda r: r["rules"].update(game="three")),
    "no accusi": edited(lambda r: r["rules"].update(game="perdere"), IN_PAIRS),
    "deal 1: unknown leader 4": with_deal(0, IN_PAIRS, leader=4),
    "deal 2: leader out of turn: seat 0 leads": with_deal(1, IN_PAIRS, leader=2),
    "deal 1, play 1: illegal signal volo": with_deal(0, IN_PAIRS, signals=["volo"]),
    "deal 1, trick 2: unknown signal 'knock'": with_deal(0, IN_PAIRS, signals=["", "knock"]),
    "deal 1, trick 1: signal must be text": with_deal(0, IN_PAIRS, signals=[1]),
    "deal 1: signals must be a list": with_deal(0, IN_PAIRS, signals="busso"),
    "deal 2, trick 4: .* has not begun": with_deal(1, IN_PAIRS, signals=["", "", "", "volo"]),
    "play 1: .* has no signals": with_deal(
        0, edited(lambda r: r.update(version=2)), signals=["busso"]
    ),
    "rules: the game two has no rule silent": edited(lambda r: r["rules"].update(silent=True)),
    "rules: the game two has no rule first": edited(lambda r: r["rules"].update(first="four")),
    "unknown first 'me'": edited(lambda r: r["rules"].update(first="me")),
    "out must be true or false": edited(lambda r: r["rules"].update(out=1)),
    "deal 3, play .* has gone out": edited(lambda r: r["rules"].update(out=True)),
    "deal 1, play 1: .* silent": edited(lambda r: r["rules"].update(silent=True), IN_PAIRS),
    "deal 1: seat 3 cannot lead: seat 0 holds the 4 of coins": edited(
        lambda r: r["rules"].update(first="four"), IN_PAIRS
    ),
    "a deal after the match ended": edited(
        lambda r: r["deals"].append(r["deals"][0]), WITH_HOUSE_RULES
    ),
    "deal 1, play 1: .* must name trumps first": with_deal(0, WITH_TRUMPS, trumps=None),
    "deal 1, trumps: unknown suit 'hearts'": with_deal(0, WITH_TRUMPS, trumps="hearts"),
    "deal 1, trumps: unknown suit ''": with_deal(0, WITH_TRUMPS, trumps=""),
    "deal 2, trumps: unknown suit 1": with_deal(1, WITH_TRUMPS, trumps=1),
    "no accusi in the game marafone": edited(lambda r: r["rules"].update(accusi=True), WITH_TRUMPS),
    "marafone has no rule monte": edited(lambda r: r["rules"].update(monte=True), WITH_TRUMPS),
    "deal 1: there are no trumps in the game pairs": with_deal(
        0, edited(lambda r: r.update(version=4), IN_PAIRS), trumps="c"
    ),
    # Were these deals replayed first, the fault would be in the first of them.
    "a record holds at most 200": edited(lambda r: r.update(deals=[0] * (MAX_DEALS + 1))),
    "over 1 MB": TEXT + " " * 2**20,
    "nested more than": "[" * 100_000,
    "number is too long": "1" * 5000,
    "broken JSON at line 1": b"\x89PNG\r\n\x1a\n\0\0",
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals_name_the_cause_and_the_place(message):
    with pytest.raises(InputError, match=message) as caught:
        read_record(REFUSALS[message])
    for language in languages():
        assert f"error.{caught.value.cause}" in catalogue(language)
        assert all(f"place.{part}" in catalogue(language) for part, _ in caught.value.place)


@pytest.mark.parametrize("text", [TEXT, IN_PAIRS, WITH_TRUMPS], ids=["two", "pairs", "marafone"])
@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.binary(max_size=6))
def test_a_damaged_record_is_refused_or_is_a_real_match(text, start, length, junk):
    data = text.encode()
    with contextlib.suppress(InputError):
        match = read_record(data[:start] + junk + data[start + length :])
        assert read_record(write_record(match)) == match
