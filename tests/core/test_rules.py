import json
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.support import could_be_hidden, deck_with, match_with_points
from tressette_core.cards import CUPS, DECK, format_cards, parse_card, parse_cards
from tressette_core.errors import IllegalPlayError
from tressette_core.rules import Rules, declarations
from tressette_core.table.match import Deal, Match
from tressette_core.table.record import match_from_json, replay_summary
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import TWO


def test_peer_deals_agree_on_legal_cards_tricks_and_points(shared):
    lines = (shared / "vectors" / "peer-deals.jsonl").read_text().splitlines()
    assert len(lines) == 100
    for vector in map(json.loads, lines):
        match = match_from_json(vector["record"])
        assert replay_summary(match) == vector["expected"]
        deal = match.deal.rewound(0)
        for card, legal in zip(match.deal.plays, vector["legal"], strict=True):
            assert set(deal.position.legal) == set(parse_cards(legal))
            deal = deal.play(card)


def test_a_view_rules_out_suits_not_followed_and_accusi_not_declared():
    deck = deck_with("4c 4d 5d 6d 7d Jd Nd Kd Ad 2d", "4s 5s 6s 7s Js Ns Ks 4b 5b 6b", "5c 3c")
    deal = Deal.start(Rules(accusi=True), 0, deck).play(parse_card("4c")).play(parse_card("4s"))
    view = deal.view(0)
    assert view.voids[1] == {CUPS}
    assert format_cards(view.shown) == "3c"
    assert could_be_hidden(view, parse_cards("5s 6s 7s Js Ns Ks 4b 5b 6b"))
    assert not could_be_hidden(view, parse_cards("6c 6s 7s Js Ns Ks 4b 5b 6b"))
    assert not could_be_hidden(view, parse_cards("As 2s 3s Js Ns Ks 4b 5b 6b"))


def test_a_player_must_follow_suit():
    deal = Deal.start(Rules(), 0, deck_with("4c", "5c 3s")).play(parse_card("4c"))
    with pytest.raises(IllegalPlayError, match="must follow suit"):
        deal.play(parse_card("3s"))


@pytest.mark.parametrize(
    ("hand", "coda", "points"),
    [
        ("Ac 2c 3c 2d 2s", "number", 6),
        ("Ad Ac As", "number", 3),
        ("3d 3c 3s 3b", "number", 4),
        ("Kd Kc Ks Kb Ad 2d", "number", 0),
        ("Ac 2c 3c 4c 5c 7c Kc", "number", 5),
        ("Ac 2c 3c 4c 5c 7c Kc", "rank", 4),
        ("Ac 2c 3c 4c 5c 7c Kc", "none", 3),
        ("Ac 2c 3c 4c 5c 6c 7c Jc Nc Kc", "rank", 10),
        ("Ad 2d 3d Ac 2c 3c As 2s 3s", "none", 18),
    ],
)
def test_accusi(hand, coda, points):
    made = declarations(parse_cards(hand), Rules(accusi=True, coda=coda))
    assert sum(each.points for each in made) == points
    assert declarations(parse_cards(hand), Rules(coda=coda)) == ()


def test_accusi_score_at_once_but_the_deal_is_played_out():
    deck = deck_with("Ad 2d 3d Ac 2c 3c As 2s 3s")
    match = Match(Rules(11, True, "none")).start_deal(deck, 0)
    assert (match.score, match.winner) == ((18, 0), None)


def test_a_tie_past_the_target_means_another_deal():
    match = match_with_points(6, 6, 5, 5)
    assert [deal.score for deal in match.deals[2:]] == [(17, 16), (22, 22)]
    assert match.winner is None
    assert [deal.leader for deal in match.start_deal(DECK).deals] == [0, 1, 0, 1, 0]


@pytest.mark.parametrize(("score", "winner"), [((20, 13), None), ((21, 12), 0), ((21, 23), 1)])
def test_match_winner(score, winner):
    assert TWO.winner(score, 21) == winner


def test_the_shuffle_is_uniform():
    """Chi-squared on where each card lands, and on which card follows which."""
    rng, shuffles = Random(1), 8000
    places, neighbours = Counter(), Counter()
    for _ in range(shuffles):
        deck = shuffled_deck(rng)
        places.update(enumerate(deck))
        neighbours.update(pairwise(deck))
    expected = shuffles / 40
    for counts, cells in ((places, 1600), (neighbours, 1560)):
        assert len(counts) == cells
        chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
        assert abs(chi_squared - cells * 39 / 40) < 4 * (2 * cells) ** 0.5
