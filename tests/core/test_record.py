import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import match_with_points, random_match
from tressette_core.errors import InputError
from tressette_core.rules import CODAS, TARGETS, Rules
from tressette_core.table.record import match_to_json, read_record, replay_summary, write_record

MATCH = match_with_points(9, 8, 7)
TEXT = write_record(MATCH)
all_rules = st.builds(
    Rules, st.sampled_from(TARGETS), st.booleans(), st.sampled_from(list(CODAS)), st.just("two")
)


def edited(edit):
    record = match_to_json(MATCH)
    edit(record)
    return json.dumps(record)


def with_cards(change):
    def edit(record):
        for deal in record["deals"]:
            deal.update(deck=change(deal["deck"]), plays=change(deal["plays"]))

    return edited(edit)


def with_deal(index, **fields):
    return edited(lambda record: record["deals"][index].update(fields))


@given(st.integers(0, 2**32), all_rules, st.integers(0, 40))
def test_a_record_round_trips(seed, rules, plays):
    match = random_match(seed, rules)
    match = match.with_deal(match.deal.rewound(plays))
    assert read_record(write_record(match)) == match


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
    ],
    ids=range(14),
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
    "version 3 is newer": edited(lambda r: r.update(version=3)),
    "not a tressette-record": edited(lambda r: r.update(format="pgn")),
    "'target' is given twice": TEXT.replace('"target"', '"target": 31, "target"'),
    "over 1 MB": TEXT + " " * 2**20,
    "nested more than": "[" * 100_000,
    "number is too long": "1" * 5000,
    "not UTF-8": b"\x89PNG\r\n\x1a\n\0\0",
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals_name_the_cause_and_the_place(message):
    with pytest.raises(InputError, match=message) as caught:
        read_record(REFUSALS[message])
    assert caught.value.cause


@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.binary(max_size=6))
def test_a_damaged_record_is_refused_or_is_a_real_match(start, length, junk):
    data = TEXT.encode()
    with contextlib.suppress(InputError):
        match = read_record(data[:start] + junk + data[start + length :])
        assert read_record(write_record(match)) == match
