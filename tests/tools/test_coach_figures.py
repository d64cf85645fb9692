from random import Random

from tressette_tools.coach_figures import noise, reasons
from tressette_tools.coach_figures.games import fresh_deal, interval, play_on


def test_an_interval_is_the_mean_and_its_margin():
    assert interval([1, 3, 1, 3], "+") == "+2.00 ± 1.13"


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
