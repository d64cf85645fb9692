import json
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import A_PERDERE, IN_PAIRS, deck_for_four, play_out, random_deal, rules_of
from tressette_core.cards import parse_card
from tressette_core.errors import InputError
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal
from tressette_core.variants import PAIRS
from tressette_tools.commands.bot import answer
from tressette_tools.protocol import read_reply, read_request, reply_to_json, write_request

WITH_ACCUSI = Rules(accusi=True, game="pairs")
REQUEST = {
    "rules": {"game": "pairs", "target": 21, "accusi": True, "coda": "number"},
    "seat": 0,
    "leader": 0,
    "score": [0, 0],
    "dealt": "Ad 2d 3d 5c 6c 7c Ns Ks 4b 5b",
    "declared": [["Ad 2d 3d"], [], [], []],
    "plays": "3d 4d 5d 6d",
    "draws": "",
    "signals": ["busso"],
}
NOBODY = [[], [], [], []]
PERDERE = {"rules": {"game": "perdere"}, "declared": NOBODY, "score": [0] * 4, "signals": []}


def line_with(**changes):
    return json.dumps(REQUEST | changes)


def test_requests_are_written_as_documented():
    deal = Deal.start(WITH_ACCUSI, 0, deck_for_four(REQUEST["dealt"], "4d", "5d As 3b", "6d 2s"))
    view = play_out(deal, "3d:busso 4d 5d 6d").view(0)
    assert write_request(view) == json.dumps(REQUEST)
    assert write_request(Deal.start(Rules(), 0, deal.deck).view(0)) == (
        '{"rules": {"target": 21, "accusi": false, "coda": "number"}, "seat": 0, "leader": 0, '
        '"score": [0, 0], "dealt": "Ad 2d 3d 5c 6c 7c Ns Ks 4b 5b", "declared": [[], []], '
        '"plays": "", "draws": ""}'
    )


@given(st.integers(0, 10**6), st.integers(0, 39), rules_of("pairs") | rules_of("perdere"))
def test_every_real_view_survives_the_trip(seed, plays, rules):
    deal = random_deal(seed, plays, rules)
    view = deal.view(deal.position.turn)
    assert read_request(write_request(view)) == view


@pytest.mark.parametrize("signals", [["BUSSO"], [" busso", None, ""]])
def test_signals_are_read_as_in_a_record(signals):
    assert read_request(line_with(signals=signals)) == read_request(line_with())


def test_a_first_lead_needs_only_the_game_the_seats_and_the_cards():
    fields = {"rules": {"game": "perdere"}, "seat": 3, "leader": 3, "dealt": REQUEST["dealt"]}
    assert read_request(json.dumps(fields)).score == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seat": 4}, "unknown seat 4"),
        ({"seat": 2, "declared": NOBODY, "plays": "", "signals": []}, "it is seat 0's turn"),
        ({"score": [0] * 4}, "score must be two"),
        (PERDERE | {"score": [0, 0]}, "score must be four"),
        (PERDERE | {"score": [21, 3, 4, 5]}, "the match to 21 ended"),
        (PERDERE | {"signals": ["busso"]}, "no signals"),
        ({"draws": "Kb Kc"}, "4 plays make 0 draws"),
        ({"declared": [["Ad 2d 3d"], []]}, "each of the four seats"),
        ({"plays": "", "signals": []}, "nothing is declared until the first trick"),
        ({"declared": NOBODY}, "seat 0 declared nothing"),
        ({"declared": [["Ad 2d 3d"], ["Ac 2c 3c"], ["Ac As Ab"], []]}, "Ac is dealt to seat 1"),
        ({"plays": "3d 4d 5c 6d"}, "play 3: illegal play 5c: seat 2 does not hold it"),
        (
            {"plays": "3d 4d 3s 6d", "declared": [["Ad 2d 3d"], ["As 2s 3s"], [], []]},
            "play 3: .* seat 2 does not hold it",
        ),
        ({"plays": "3d 4c 5d 6d 2d 4d 7d Jd"}, "play 2: .* must follow suit"),
        ({"signals": ["volo"]}, "play 1: illegal signal volo with 3d: seat 0 had another"),
        ({"signals": ["knock"]}, "trick 1: unknown signal"),
        ({"signals": ["", "busso"]}, "trick 2: .* has not begun"),
        ({"signals": "busso"}, "signals must be a list"),
        ({"plays": "3d 4c 4s 6b"}, "no hands fit"),  # nobody is left to hold the other coins
        (
            {"leader": 3, "plays": "4d 3d 5d 6d 2d 7d Jd 6b", "signals": ["liscio"]},
            "no hands fit",  # seat 3 had more coins, and then had none
        ),
        (
            {"leader": 3, "plays": "4d 3d 5d 6d 2d 7d Jd Nd", "signals": ["volo"]},
            "illegal signal volo with 4d: seat 3 had another",
        ),
        (
            {"plays": "5c 4c 4d 5d", "signals": []},
            "no hands fit",  # seat 1 alone can hold A 2 3 of cups, and did not declare them
        ),
    ],
)
def test_an_impossible_request_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        read_request(line_with(**changes))


def some_deal_gives(deal, seat, signals, declared):
    """By trying every way of sharing out the unplayed cards of the other seats."""
    view = deal.view(seat)
    others = [each for each in deal.variant.seats if each != seat]
    cards = [card for each in others for card in deal.position.hands[each]]
    for owners in product(others, repeat=len(cards)):
        hands = [list(played) for played in view.played]
        hands[seat] = view.dealt
        for owner, card in zip(owners, cards, strict=True):
            hands[owner].append(card)
        if any(len(hand) != 10 for hand in hands):
            continue
        trial = Deal.start(deal.rules, deal.leader, tuple(card for hand in hands for card in hand))
        try:
            for index, card in enumerate(deal.plays):
                trial = trial.play(card, "" if index % 4 else signals[index // 4])
        except InputError:
            continue
        if trial.declared == declared:
            return True
    return False


def test_a_request_is_read_exactly_when_some_deal_gives_it():
    """Late in a deal, with one signal changed and any accusi of the other seats hushed up."""
    verdicts = []
    for seed in range(60):
        rng, deal = Random(seed), random_deal(seed, 32 + seed % 3, WITH_ACCUSI)
        seat, signals = deal.position.turn, list(deal.signals)
        signals[-rng.randint(1, 3)] = rng.choice(["busso", "volo"])
        fields = json.loads(write_request(deal.view(seat)))
        listed = [made if each == seat else [] for each, made in enumerate(fields["declared"])]
        declared = tuple(made if each == seat else () for each, made in enumerate(deal.declared))
        reply = True
        try:
            read_request(json.dumps(fields | {"signals": signals, "declared": listed}))
        except InputError:
            reply = False
        assert reply == some_deal_gives(deal, seat, signals, declared), seed
        verdicts.append(reply)
    assert 15 <= sum(verdicts) <= 45


@pytest.mark.parametrize("rules", [IN_PAIRS, A_PERDERE])
def test_a_finished_deal_and_a_streak_level_get_errors(rules):
    assert answer(write_request(random_deal(0, 40, rules).view(0)), "easy", 0) == {
        "error": "the deal is over"
    }
    deal = random_deal(0, 0, rules)
    assert (
        "only the game for two"
        in answer(write_request(deal.view(deal.leader)), "streak:1", 0)["error"]
    )


def test_the_bot_plays_four_legally_and_signals_in_pairs():
    said = []
    for seed, rules in product(range(20), (IN_PAIRS, A_PERDERE)):
        deal = random_deal(seed, seed % 6 * 2, rules)
        reply = answer(write_request(deal.view(deal.position.turn)), "normal", seed)
        said += deal.play(*read_reply(json.dumps(reply), deal.variant)).signals[len(deal.signals) :]
    assert any(said)


def test_a_reply_carries_a_signal_only_for_four():
    card = parse_card("3d")
    line = '{"card": "3d", "signal": "Striscio"}'
    assert (read_reply(line, PAIRS), read_reply(line)) == (Move(card, "liscio"), Move(card))
    assert reply_to_json(Move(card, "volo")) == {"card": "3d", "signal": "volo"}
    assert reply_to_json(Move(card)) == {"card": "3d"}
