"""The stored totals always agree with the history, and spare Progress from reading it."""

from random import Random

import pytest

from tests.support import IN_PAIRS, play_randomly, random_deal
from tests.web.keeping import backup_of, close_panels, restore
from tests.web.pretend import MemoryStore
from tests.web.saves import LOSS, WIN, game_of
from tests.web.storing.test_progress import copies, random_match, table_of, totals_of, values
from tressette_core.cards import format_cards
from tressette_core.coach.rating import IN_PAIRS as PAIRS_SCALE
from tressette_core.coach.rating import RatedDeals, rate
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_web.flow.keeping import placing
from tressette_web.model.keeping.progress import KEPT_APART
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.keeping.trend import PLOT_POINTS, Trend
from tressette_web.saving import entries

pytestmark = pytest.mark.usefixtures("no_background_review")
LONG = [
    *copies(KEPT_APART + 20, costs=(2.0, 1.5), missed=(("guard_ace",),)),
    *copies(6, LOSS, "n", start=10, level="hard", costs=(0.5,)),
]


def shown(tab):
    tab.do(tab.session.save)
    tab.store.prefixes_read.clear()
    tab.act("progress")
    text = tab.panel
    close_panels(tab)
    return text


@pytest.fixture
def tab(open_save):
    tab = open_save(history=LONG)
    shown(tab)
    return tab


@pytest.fixture
def rebuilt(open_tab):
    def rebuilt(tab):
        cached = (entries.TOTALS, entries.RECENT)
        kept = {key: text for key, text in tab.store.entries.items() if not key.startswith(cached)}
        return shown(open_tab(MemoryStore(kept)))

    return rebuilt


def test_new_matches_are_added_without_reading_the_history(tab, rebuilt):
    for game in copies(3, LOSS, "new", costs=(4.0,)):
        placing.retire(tab.session, game)
    text = shown(tab)
    assert entries.SUMMARY not in tab.store.prefixes_read
    assert sum(key.startswith(entries.RECENT) for key in tab.store.entries) == KEPT_APART
    assert ("History (59)" in text, text) == (True, rebuilt(tab))


def test_an_old_match_that_is_amended_or_replaced_is_counted_once(tab, rebuilt, open_save):
    placing.amend(tab.session, LONG[0].with_cost(0, 99.0))
    amended = shown(tab)
    assert amended == rebuilt(tab)
    restore(tab, backup_of(open_save(history=[game_of(LOSS, "m1", time=1, order=10**6)])))
    text = shown(tab)
    assert ("49 won · 1 lost" in text, text) == (True, rebuilt(tab))


@pytest.mark.parametrize("spoil", [lambda text: text.replace('"won":', '"won":1'), lambda _: ""])
def test_damaged_totals_are_made_again(tab, spoil):
    before = shown(tab)
    tab.store.entries[entries.TOTALS] = spoil(tab.store.entries[entries.TOTALS])
    assert shown(tab) == before


def test_another_build_s_totals_are_made_again(tab):
    tab.host.version = "next"
    shown(tab)
    assert entries.SUMMARY in tab.store.prefixes_read


def test_totals_of_a_store_that_was_out_of_reach_are_not_kept(tab, open_tab):
    before, store = shown(tab), tab.store
    store.is_denied = True
    blind = open_tab(store)
    shown(blind)
    store.is_denied = False
    blind.do()
    assert shown(open_tab(store)) == before


def test_the_list_goes_back_beyond_the_latest_matches(tab):
    tab.act("progress")
    for _ in range(3):
        tab.press("more")
    assert (len(set(values(tab, "match"))), tab.buttons("more")) == (len(LONG), [])


@pytest.mark.parametrize("count", [1, PLOT_POINTS, PLOT_POINTS + 1, 1000])
def test_a_trend_keeps_its_mean_and_its_ends_in_little_room(count):
    trend = Trend()
    for number in range(count):
        trend.add(number, number)
    assert trend.mean == (count - 1) / 2
    assert trend.plot == sorted(set(trend.plot))
    assert min(count, PLOT_POINTS // 2) <= len(trend.plot) <= PLOT_POINTS
    assert count < 100 or trend.change == (50, 24.5, count - 25.5)


def test_free_play_on_the_ladder_is_no_streak(open_save):
    tab = open_save(history=[game_of(WIN, level="streak:3")])
    tab.act("progress")
    assert [row for row, said in table_of(tab).items() if said] == ["The ladder, in free play"]


@pytest.mark.parametrize(
    ("plays", "aided", "is_rated"), [(9, 0, 0), (10, 0, 1), (38, 0, 1), (38, 1, 0)]
)
def test_a_deal_abandoned_after_five_tricks_is_rated_as_if_the_rest_were_lost(
    plays, aided, is_rated
):
    deal = random_deal(3, plays)
    game = game_of(Match(Rules(), (deal,)), ended=5, aided=(0,) * aided)
    ours, theirs = deal.position.thirds[0], 35 - deal.position.thirds[0]
    totals = totals_of(game)["two"]
    assert totals.rating == rate([RatedDeals("normal", ours // 3 - theirs // 3)] * is_rated)
    assert (totals.rated, totals.deals) == (is_rated, 0)


def test_pairs_has_a_rating_of_its_own():
    match = random_match(IN_PAIRS)
    edge = sum(deal.points[0] - deal.points[1] for deal in match.deals)
    games = totals_of(game_of(match, level="hard"))
    assert games["pairs"].rating == rate([RatedDeals("hard", edge, len(match.deals))], PAIRS_SCALE)
    assert games["two"].rated == 0


@pytest.mark.parametrize("game", ["two", "pairs"])
def test_a_deal_stopped_by_going_out_is_not_rated_and_its_luck_is_true(game):
    start = Match(Rules(game=game, out=True)).start_deal(random_deal(1).deck, 0).deal
    deal = play_randomly(start._replace(score_before=(20, 20)), Random(0), 40)
    summary = summarise(game_of(Match(deal.rules, (deal,))))
    assert (len(deal.plays) < 20, summary.rated, summary.edge) == (True, 0, 0)
    # For two, the cards still in the stock went to nobody.
    aces = format_cards(deal.dealt(0)).count("A")
    assert (summary.deals, sum(summary.top_cards[:1])) == ((0, 0) if game == "two" else (1, aces))


@pytest.mark.parametrize("mode", ["live-two", "set"])
def test_live_tables_and_sets_are_listed_but_not_counted(mode):
    totals = totals_of(game_of(WIN, mode=mode, costs=(1.0,)))["two"]
    assert (totals.listed, totals.results, totals.rated, totals.deals) == (1, {}, 0, 0)
