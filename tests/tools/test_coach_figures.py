from random import Random

from tressette_tools.coach_figures import chance, ideas, noise, reasons
from tressette_tools.coach_figures.games import fresh_deal, play_on


def test_a_chance_that_swings_with_the_turn_is_found_unsteady():
    assert chance._steadiness([[0.3, 0.6, 0.3, 0.61, 0.3, 0.62]]) < -0.9
    assert chance._steadiness([[0.3, 0.31, 0.33, 0.36, 0.4, 0.45]]) > 0.9


def test_most_of_a_beginners_exact_mistakes_have_one_of_several_ideas():
    *rows, summary = ideas.report(40, Random(0))
    assert len([row for row in rows[1:] if "none" not in row]) >= 5
    assert float(summary.split()[3].rstrip("%")) >= 85


def test_an_imagined_deal_looks_the_same_to_the_mover():
    rng = Random(0)
    deal = play_on(fresh_deal(rng), ("normal", "normal"), rng, until=7)
    view = deal.view(deal.position.turn)
    other = noise._imagined(view, list(view.maybe_hidden[: view.hidden_count]), rng)
    assert other.deck != deal.deck
    assert other.view(view.seat) == view


def test_the_spread_between_deals_is_not_counted_as_error():
    rng = Random(0)
    samples = [(0.5, [rng.gauss(0.8, 1) for _ in range(12)]) for _ in range(3000)]
    error = float(noise._row("", samples).split("|")[-2].split()[0])
    assert 0.27 < error < 0.33


def test_the_reasons_of_every_play_with_a_stock_are_counted():
    rows = [row.split("|")[2:4] for row in reasons.report(1, Random(0))][2:]
    (mistakes, unexplained), (hints, bare) = ([int(cell) for cell in row] for row in rows)
    assert hints == 20
    assert bare < hints
    assert unexplained < mistakes < hints
