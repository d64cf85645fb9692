from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import PLAIN, could_be_hidden, deck_with, random_deal
from tressette_core.ai.levels import LEVELS, parse_level, think
from tressette_core.ai.thinking import finish
from tressette_core.ai.two.beginner import normal_card, risks_ace
from tressette_core.ai.two.opponent import maybe_hidden
from tressette_core.cards import format_card, parse_cards
from tressette_core.errors import InputError
from tressette_core.rules import Rules
from tressette_core.table.match import Deal

EVERY_LEVEL = [*LEVELS, *(f"streak:{rung}" for rung in range(10))]


def played(deal, cards):
    for card in cards:
        deal = deal.play(card)
    return deal


def choices(level, first, second, plays="", tries=12):
    deal = played(Deal.start(PLAIN, 0, deck_with(first, second)), parse_cards(plays))
    view = deal.view(deal.position.turn)
    return {format_card(finish(think(level, view, Random(seed)))) for seed in range(tries)}


def with_other_hidden_cards(deal, rng):
    """The same deal to the seat to move, with the unseen cards in other places."""
    view = deal.view(deal.position.turn)
    places = [place for place, card in enumerate(deal.deck) if card in view.unseen]
    while True:
        hidden = rng.sample(maybe_hidden(view), view.hidden_count)
        if could_be_hidden(view, hidden):
            break
    stock = [card for card in view.unseen if card not in hidden]
    rng.shuffle(stock)
    deck = list(deal.deck)
    for place, card in zip(places, hidden + stock, strict=True):
        deck[place] = card
    return played(Deal.start(deal.rules, deal.leader, tuple(deck)), deal.plays)


@pytest.mark.parametrize("level", EVERY_LEVEL)
def test_swapping_hidden_cards_with_the_stock_changes_no_play(level):
    swapped = 0
    for seed in range(10):
        deal = random_deal(seed, 2 * seed + seed % 2, Rules(accusi=seed % 3 == 0))
        other = with_other_hidden_cards(deal, Random(seed))
        swapped += set(other.position.stock) != set(deal.position.stock)
        seat = deal.position.turn
        card = finish(think(level, deal.view(seat), Random(seed)))
        assert card == finish(think(level, other.view(seat), Random(seed)))
        assert card in deal.position.legal
    assert swapped >= 7


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_level_plays_whole_deals_legally(level):
    rng = Random(0)
    for seed in range(2):
        deal = random_deal(seed, 0, Rules(accusi=bool(seed)))
        while not deal.is_over:
            deal = deal.play(finish(think(level, deal.view(deal.position.turn), rng)))
        assert sum(deal.points) == 11


def test_a_streak_past_the_ladder_meets_master():
    for seed in range(10):
        deal = random_deal(seed, seed)
        view = deal.view(deal.position.turn)
        cards = {finish(think(level, view, Random(seed))) for level in ("master", "streak:250")}
        assert len(cards) == 1


@pytest.mark.parametrize(
    "text", ["", "expert", "streak", "streak:", "streak:-1", "streak:1.5", "streak:²", "7"]
)
def test_an_unknown_level_is_refused(text):
    with pytest.raises(InputError, match=r"unknown level .* use easy, normal, hard, master"):
        parse_level(text)


def test_thinking_out_of_turn_is_an_error():
    deal = random_deal(0, 0)
    with pytest.raises(ValueError, match="turn"):
        finish(think("normal", deal.view(1 - deal.position.turn), Random(0)))


CLUBS = "4b 5b 6b 7b Jb Nb"


@pytest.mark.parametrize(
    ("first", "second", "plays", "expected"),
    [
        ("Ad", f"3d 2d 4d Kb {CLUBS}", "Ad", "2d"),  # the lowest card that takes it
        ("Jd", f"3d Kd 4d Kb {CLUBS}", "Jd", "Kd"),
        ("5d", f"3d 2d 4d Kb {CLUBS}", "5d", "4d"),  # an empty trick is not worth a 2
        ("5d", f"3d Ad 4d Kb {CLUBS}", "5d", "Ad"),  # an Ace that takes is safe
        ("3d", f"Ad 2d Ac Kb {CLUBS}", "3d", "2d"),  # anything but the Ace
        ("3d", f"Ac As 3s Kb {CLUBS}", "3d", "4b"),
        (f"3d Ac 2s Kb {CLUBS}", "", "", "3d"),
        (f"Kd Ac 2s Kb {CLUBS}", "", "", "4b"),
    ],
)
def test_normal_follows_a_beginners_rules(first, second, plays, expected):
    assert choices("normal", first, second, plays) == {expected}


@given(st.integers(0, 10**6))
def test_normal_gives_no_ace_away_while_it_has_another_card(seed):
    rng, deal = Random(seed), random_deal(seed, 0)
    while not deal.is_over:
        view = deal.view(deal.position.turn)
        if risks_ace(view, normal_card(view, rng)):
            assert all(risks_ace(view, card) for card in view.legal)
        deal = deal.play(rng.choice(view.legal))


def test_easy_gives_points_away():
    assert choices("easy", "3d", f"Ad 4d Ac Kb {CLUBS}", "3d", tries=30) == {"Ad", "4d"}


def test_hard_takes_an_ace_and_keeps_its_own():
    assert choices("hard", "Ad", f"3d 4d Ac Kb {CLUBS}", "Ad", tries=3) == {"3d"}
    assert choices("hard", "3d", f"Ad 4d 5d Kb {CLUBS}", "3d", tries=3) == {"4d"}
