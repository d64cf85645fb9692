from functools import cache
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import random_deal, solved_endings
from tressette_core.ai import endgame, holdings
from tressette_core.ai.thinking import finish
from tressette_core.ai.two import ending
from tressette_core.ai.two.beginner import risks_ace
from tressette_core.cards import format_card, parse_cards
from tressette_core.position import Position

LONG_SEARCH = 0  # a seed
seeds = st.integers(0, 10**6)


def brute_force_thirds(position):
    """The thirds with which each legal card ends the deal for the mover, trying everything."""
    seat = position.turn

    @cache
    def final(position):
        if position.is_over:
            return position.thirds[seat]
        best = max if position.turn == seat else min
        return best(final(position.play(card)._replace(tricks=())) for card in position.legal)

    return {card: final(position.play(card)) for card in position.legal}


def view_to_move(deal):
    return deal.view(deal.position.turn)


@given(seeds, st.integers(29, 39))
def test_the_solver_agrees_with_brute_force(seed, plays):
    position = random_deal(seed, plays).position
    points = {card: thirds // 3 for card, thirds in brute_force_thirds(position).items()}
    assert finish(endgame.solve(position)) == points
    assert finish(endgame.best_points(position)) == max(points.values())


@pytest.mark.parametrize(("deal", "values"), list(solved_endings()))
def test_it_agrees_with_endings_solved_by_another_program(deal, values):
    found = finish(endgame.solve(deal.position))
    assert {format_card(card): points for card, points in found.items()} == values


@given(seeds, st.integers(1, 2))
def test_it_agrees_in_long_suits_too(seed, suits):
    rng = Random(seed)
    cards = rng.sample(range(10 * suits), 6 + 2 * suits)
    position = Position((tuple(cards[::2]), tuple(cards[1::2])), (), 0, thirds=(seed % 3, 0))
    points = {card: thirds // 3 for card, thirds in brute_force_thirds(position).items()}
    assert finish(endgame.solve(position)) == points


@pytest.mark.parametrize("seed", range(20))
def test_ten_card_values_follow_from_the_next_plays(seed):
    position = random_deal(seed, 20 + seed % 2).position
    for card, points in finish(endgame.solve(position)).items():
        after = position.play(card)
        best = finish(endgame.best_points(after))
        assert points == (best if after.turn == position.turn else 11 - best)


def test_best_card_is_exact_and_natural():
    ties_with_an_ace_at_risk = 0
    for seed in range(300):
        deal = random_deal(seed, 20 + seed % 18)
        view, values = view_to_move(deal), finish(endgame.solve(deal.position))
        best = [card for card in values if values[card] == max(values.values())]
        card = finish(ending.best_card(view))
        assert card in best
        if len({risks_ace(view, each) for each in best}) == 2:
            ties_with_an_ace_at_risk += 1
            assert not risks_ace(view, card)
    assert ties_with_an_ace_at_risk > 10


@given(seeds, st.integers(30, 38))
def test_a_tie_in_points_goes_to_the_most_thirds(seed, plays):
    deal = random_deal(seed, plays)
    view, thirds = view_to_move(deal), brute_force_thirds(deal.position)
    safe = [thirds[card] for card in thirds if not risks_ace(view, card)]
    assert thirds[finish(ending.best_card(view))] >= max(safe, default=0)


def test_keeping_a_winner_for_the_last_trick():
    hands = (parse_cards("3d 4c"), parse_cards("4d 5c"))
    values = finish(endgame.solve(Position(hands, (), 0, thirds=(0, 31))))
    assert {format_card(card): points for card, points in values.items()} == {"3d": 0, "4c": 1}


def test_one_table_serves_many_positions_and_saves_work():
    shared_table, apart = endgame.Table(), 0
    for seed, plays in product(range(3), range(20, 40)):
        position, table = random_deal(seed, plays).position, endgame.Table()
        alone = finish(endgame.solve(position, table))
        assert finish(endgame.solve(position, shared_table)) == alone
        apart += table.nodes
    assert shared_table.nodes < apart


def test_a_full_table_stays_bounded_and_right():
    position, table = random_deal(LONG_SEARCH, 20).position, endgame.Table(max_entries=50)
    sizes = [len(table.bounds) for _ in endgame.solve(position, table)]
    assert table.nodes > 200
    assert max(sizes) < 50 + 30
    assert finish(endgame.solve(position, table)) == finish(endgame.solve(position))


def test_it_pauses_inside_a_search():
    table = endgame.Table()
    counts = [table.nodes for _ in endgame.solve(random_deal(LONG_SEARCH, 20).position, table)]
    assert counts[-1] > 200
    steps = [later - earlier for earlier, later in pairwise(counts)]
    assert max(steps) <= endgame.NODES_BETWEEN_PAUSES


def test_the_node_count_does_not_depend_on_earlier_searches():
    def nodes():
        table = endgame.Table()
        finish(endgame.solve(random_deal(LONG_SEARCH, 20).position, table))
        return table.nodes

    warm = nodes()
    holdings.forget()
    assert nodes() == warm


@pytest.mark.parametrize("plays", [19, 40])
def test_it_refuses_what_is_no_endgame(plays):
    with pytest.raises(ValueError, match="endgame"):
        finish(endgame.solve(random_deal(0, plays).position))
