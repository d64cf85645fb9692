"""The progress screen, as the player meets it."""

import json
from random import Random

import pytest

from tests.support import play_randomly
from tests.web.harness import rows_of, text_of, walk, with_class
from tests.web.keeping import backup_of, close_panels, frozen
from tests.web.learning.test_learning import DAY, run
from tests.web.pretend import NEW_YEAR_2027, MemoryStore
from tests.web.saves import LOSS, WIN, game_of, save_of, streak_games
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_cards
from tressette_core.coach.lessons.syllabus import LESSONS
from tressette_core.coach.rating import RatedDeals, level_rating, rate
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_web.flow.keeping import knowledge, placing
from tressette_web.model.keeping.progress import RECENT_MATCHES, Ledger, Totals, added_up, no_totals
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.table.aims import Aim, Day
from tressette_web.model.table.turning import YOU
from tressette_web.saving import entries
from tressette_web.saving.vault import PAGE

pytestmark = pytest.mark.usefixtures("no_background_review")


def random_match(rules, seed=0, deals=None):
    match, rng = Match(rules), Random(seed)
    while match.winner is None and len(match.deals) != deals:
        match = match.start_deal(shuffled_deck(rng), None if match.deals else 0)
        match = match.with_deal(play_randomly(match.deal, rng, 40))
    return match


def daily_of(day, goal, points=9):
    match = Match(Rules(), (WIN if points == 9 else LOSS).deals[:1])
    return game_of(match, f"daily-{day}", "daily", "master", aim=Aim(goal, 0, Day(day)), ended=5)


def copies(count, match=WIN, name="m", start=0, **fields):
    return [game_of(match, f"{name}{n}", time=start + n + 1, **fields) for n in range(count)]


@pytest.fixture
def progress_of(open_tab):
    def progress_of(*history, tables=(), **options):
        store = MemoryStore(save_of(*tables, history=history))
        return open_tab(store, "open=progress", **options)

    return progress_of


def table_of(tab):
    """Each row of results or of luck, by its title."""
    rows = (row for each in with_class(tab.host.panel, "scores") for row in each.children)
    texts = ([text_of(n).strip() for n in walk(row) if n.tag in ("b", "small")] for row in rows)
    return {title: "".join(note) for title, *note in texts}


def totals_of(*games):
    return finish(added_up(Ledger(no_totals(), list(map(summarise, games))), ()))


def rating_of(tab):
    return text_of(next(n for n in walk(tab.host.panel) if n.attributes.get("id") == "rating"))


def values(tab, action):
    return [each.attributes.get("data-value") for each in tab.buttons(action)]


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_newcomer_is_told_what_will_be_here_and_shown_no_figure(open_tab, language):
    tab = open_tab(language=language)
    tab.press("home")
    tab.press("progress")
    assert tab.session.words("progress.unrated") in tab.panel
    assert not any(with_class(tab.host.panel, kind) for kind in ("figure", "scores", "chart"))
    assert tab.buttons("open-file")


def test_results_by_level_and_who_had_the_cards(progress_of):
    tab = progress_of(
        game_of(WIN, "a", level="hard", lowest_level="easy", costs=(1.0, 2.0, 3.0)),
        game_of(LOSS, "b", level="hard", aided=(0, 1, 2), costs=(9.0,)),
        game_of(WIN, "c", level="hard", linked=True),
        daily_of("2026-12-30", 5),
        *streak_games("WL"),
    )
    rows = table_of(tab)
    assert rows["Easy"] == "1 won"
    assert rows["Hard"] == "1 lost, with help"
    assert rows["Streak 0 · Best 1"] == "1 won · 1 lost"
    deals = (WIN.deals + LOSS.deals) * 2
    held = [(*d.dealt(YOU), *(t.drawn_by(YOU) for t in d.position.tricks[:10])) for d in deals]
    aces = sum(format_cards(cards).count("A") for cards in held)
    assert f"Aces: {aces} of 48" in rows
    assert "17 to 31" in tab.panel
    assert "2 a deal, over 3 deals" in tab.panel
    assert "History (6)" in tab.panel


@pytest.mark.parametrize("name", ["pairs", "perdere", "marafone"])
def test_each_game_has_its_own_figures(progress_of, name):
    match = random_match(Rules(game=name))
    game = game_of(match, "four", level="hard")
    tab = progress_of(game, game_of(WIN, "two"))
    assert (values(tab, "match"), "Hard" in table_of(tab)) == (["two"], False)
    tab.press("game", name)
    rows = table_of(tab)
    assert (values(tab, "match"), "Normal" in rows) == (["four"], False)
    assert rows["Hard"] == ("1 won" if match.winner == YOU else "1 lost")
    assert bool(with_class(tab.host.panel, "figure")) == (name != "perdere")  # the rating
    aces = sum(format_cards(deal.dealt(YOU)).count("A") for deal in match.deals)
    assert f"Aces: {aces} of {4 * len(match.deals)}" in rows


@pytest.mark.parametrize("name", ["two", "pairs"])
def test_fair_shuffles_fall_in_the_expected_range_19_times_in_20(name):
    totals, rng = Totals(name), Random(0)
    totals.deals, hand = 60, 40 // len(totals.variant.seats)
    low, high = totals.by_chance
    aces = [sum(card < 4 for card in rng.sample(range(40), hand)) for _ in range(20_000)]
    within = [low <= sum(rng.choices(aces, k=totals.deals)) <= high for _ in range(2000)]
    assert 0.935 < sum(within) / len(within) < 0.98


def test_no_match_is_counted_twice_and_one_from_a_link_says_that_it_is_not_counted(progress_of):
    tab = progress_of(game_of(WIN), game_of(LOSS, "b", aided=(0,)), game_of(WIN, "c", linked=True))
    assert "1 won · 1 lost (1 of them with help)" in tab.panel
    assert tab.panel.count("from a link, not counted") == 1


def test_the_rating_starts_as_a_guess_and_settles(progress_of):
    first = progress_of(game_of(WIN))
    assert rating_of(first).endswith("?")
    assert "A first guess" in first.panel
    even = [game_of((WIN, LOSS)[n % 2], f"m{n}", level="hard", time=n + 1) for n in range(60)]
    tab = progress_of(*even)
    assert abs(int(rating_of(tab)) - level_rating("hard")) < 80
    assert "about the level of Hard" in tab.panel


@pytest.mark.parametrize(
    ("match", "level", "words"),
    [
        (LOSS, "easy", "catch up with Easy"),
        (WIN, "master", "passed even Master"),
        (WIN, "easy", "between Normal and Hard"),
    ],
)
def test_the_rating_in_words(progress_of, match, level, words):
    draws = copies(20, LOSS, "x", level=level) if level == "easy" and match is WIN else []
    history = [*copies(80, match, level=level), *(g._replace(order=4 * g.order) for g in draws)]
    assert words in progress_of(*history).panel


def test_help_links_practice_and_accusi_do_not_move_the_rating():
    def rating(*games):
        return totals_of(*games)["two"].rating

    match = next(
        each
        for each in (random_match(Rules(accusi=True), seed) for seed in range(50))
        if any(deal.accusi[0] > deal.accusi[1] for deal in each.deals)
    )
    edge = sum(deal.points[0] - deal.points[1] for deal in match.deals)
    others = (
        game_of(WIN, "b", aided=(0, 1, 2)),
        game_of(WIN, "c", linked=True),
        daily_of("2026-12-30", 5),
        game_of(random_match(Rules(game="pairs")), "d"),
    )
    assert rating(game_of(match), *others) == rate([RatedDeals("normal", edge, len(match.deals))])


def test_the_first_deal_counts_while_its_match_is_still_on_the_table(progress_of):
    playing = game_of(random_match(Rules(), deals=1), costs=(2.5,))
    tab = progress_of(tables=[playing])
    assert "2.5 in your first deal" in tab.panel
    assert "from 1 unaided deal" in tab.panel
    assert not tab.buttons("match")  # its review would show the cards still to be played


def test_the_chart_falls_as_the_player_improves(progress_of):
    worse, better = copies(20, costs=(3.0,) * 3), copies(20, name="n", start=20, costs=(1.0,) * 3)
    tab = progress_of(*better, *worse)
    line = next(node for node in walk(tab.host.panel) if node.tag == "polyline")
    depths = [float(point.split(",")[1]) for point in line.attributes["points"].split()]
    assert depths == sorted(depths)
    assert depths[0] < depths[-1]
    assert "1 a deal in your last 50; it was 3 in your first 50" in tab.panel


def test_the_ideas_missed_lately_lead_to_their_lessons_and_puzzles(progress_of):
    old = copies(9, name="old", costs=(1.0,), missed=(("long_suit",) * 9,))
    missed = (("guard_ace", "last_trick", "from_a_later_release"), ("last_trick",))
    tab = progress_of(*old, *copies(RECENT_MATCHES, start=9, costs=(1.0, 1.0), missed=missed))
    assert values(tab, "lessons") == [*values(tab, "puzzle"), None]
    assert values(tab, "puzzle") == ["last_trick", "guard_ace"]
    assert f"Keep the last trick missed {2 * RECENT_MATCHES} times" in tab.panel


def test_lessons_and_puzzles_are_counted(open_tab):
    tab = open_tab()
    run(tab, knowledge.finish_lesson, "aim")
    run(tab, knowledge.record_puzzle, "a", 1000, "", True)
    run(tab, knowledge.record_puzzle, "b", 1000, "", False)
    tab.follow("open=progress")
    assert f"1 of {len(LESSONS)} lessons" in tab.panel
    assert "1 solved of 2" in tab.panel


def test_the_calendar_marks_the_days_played_and_deals_a_past_one(progress_of):
    begun = daily_of("2026-12-03", 5)
    begun = begun._replace(match=begun.match.with_deal(begun.deal.rewound(6)), ended=None)
    played = daily_of("2026-12-01", 9), daily_of("2026-12-02", 3, points=2), begun
    tab = progress_of(*played, moment=NEW_YEAR_2027 + DAY)
    assert values(tab, "daily") == ["two 2027-01-01", "two 2027-01-02"]
    assert values(tab, "month") == ["2026-12-01", None]
    tab.press("month", "2026-12-01")
    weeks = rows_of(with_class(tab.host.panel, "calendar")[0])[1:]
    assert weeks[0] == ["", "1★", "2✓", "3…", "4", "5", "6"]
    assert weeks[-1] == ["28", "29", "30", "31"]
    tab.press("daily", "two 2026-12-03")
    assert (tab.panel, tab.game.deal.plays[:6]) == ("", begun.deal.plays)


def test_the_history_is_newest_first_and_each_match_opens_its_review(progress_of):
    tab = progress_of(*copies(35))
    assert values(tab, "match") == [f"m{n}" for n in range(34, 24, -1)]
    tab.press("more")
    tab.press("more")
    assert (len(tab.buttons("match")), tab.buttons("more")) == (35, [])
    tab.press("match", "m3")
    assert [panel.name for panel in tab.session.panels] == ["progress", "review"]


def test_an_unfinished_match_can_be_taken_up_again(progress_of):
    tab = progress_of(game_of(random_match(Rules(), deals=1), "shelved"))
    assert "Normal" not in table_of(tab)
    tab.press("resume", "shelved")
    assert (tab.game.id, tab.panel) == ("shelved", "")


def test_costs_that_arrive_while_it_is_open_are_counted_once(progress_of):
    game = game_of(WIN, costs=(1.0,))
    tab = progress_of(game)
    for _ in range(2):
        placing.amend(tab.session, game.with_cost(1, 4.0, ("guard_ace",)))
        tab.do(tab.session.save)
        assert "2.5 a deal, over 2 deals" in tab.panel
        assert "Guard the Ace missed once" in tab.panel


def test_a_match_replaced_while_it_is_open_is_counted_once(progress_of):
    tab = progress_of(game_of(LOSS))
    run(tab, lambda session: session.storage.vault.commit(entries.for_history(game_of(WIN))))
    tab.do(tab.session.show)
    assert table_of(tab)["Normal"] == "1 won"


def test_what_another_tab_played_is_counted(progress_of, open_tab):
    first = progress_of(game_of(WIN))
    second = open_tab(first.store)
    second.play()
    second.act("new")
    second.press("confirm")
    first.press("close")
    first.play()
    first.follow("open=progress")
    assert table_of(first)["Normal"] == "1 won · 1 abandoned"


def test_the_history_is_read_once_however_the_screen_is_used(progress_of):
    tab = progress_of(*copies(12))
    tab.press("more")
    tab.press("month")
    tab.press("game", "pairs")
    assert tab.store.prefixes_read.count(entries.SUMMARY) == 1


def test_the_first_release_s_store_is_added_up(open_tab):
    stored = json.loads(frozen("store-v1.json"))
    tab = open_tab(MemoryStore(stored), "open=progress")
    assert len(tab.buttons("match")) == sum(key.startswith("summary/") for key in stored) > 0
    assert rating_of(tab)


def test_a_damaged_summary_is_rebuilt_from_its_match(open_tab):
    store = MemoryStore(save_of(history=[game_of(WIN)]) | {"summary/a": "?"})
    assert "Won 24–9" in open_tab(store, "open=progress").panel
    assert store.entries["summary/a"] == entries.for_history(game_of(WIN))["summary/a"]


def test_a_damaged_match_says_so(open_tab):
    tab = open_tab(
        MemoryStore(save_of(history=[game_of(WIN)]) | {"match/a.": "?"}), "open=progress"
    )
    tab.press("match", "a")
    assert "This match cannot be read" in tab.panel


def test_a_store_that_cannot_be_read_says_so(open_save):
    tab = open_save(history=[game_of(WIN)])
    tab.store.is_denied = True
    tab.act("progress")
    assert "cannot be read just now" in tab.panel


def test_a_history_of_several_pages_with_one_damaged_is_counted_whole(open_tab):
    written = entries.for_history(game_of(WIN, "name"))
    stored = save_of()
    for number in range(2 * PAGE + 7):
        stored |= {
            k.replace("name", f"m{number}"): v.replace('"name"', f'"m{number}"')
            for k, v in written.items()
        }
    tab = open_tab(MemoryStore(stored | {"summary/m600": "?"}), "open=progress")
    assert table_of(tab)["Normal"] == f"{tab.session.words.number(2 * PAGE + 7)} won"


def test_backups_restored_twice_and_both_ways_leave_two_devices_alike(open_save):
    shared = game_of(WIN, "shared", costs=(1.0,), missed=(("guard_ace",),))
    here = open_save(history=[shared, game_of(LOSS, "ours", time=5)])
    there = open_save(history=[shared.with_cost(1, 3.0, ("guard_ace",))])
    run(here, knowledge.record_puzzle, "a", 1000, "", True)
    run(there, knowledge.record_puzzle, "b", 1200, "", False)
    run(there, knowledge.finish_lesson, "aim")
    here.act("progress")
    here.press("close")
    for source, target in [(there, here), (here, there)] * 2:
        target.open_file(backup_of(source))
        if target.buttons("confirm"):
            target.press("confirm")
        close_panels(target)
    for tab in (here, there):
        tab.act("progress")
    assert here.panel == there.panel
    for text in (
        "History (2)",
        "missed 2 times",
        "over 2 deals",
        "1 solved of 2",
        f"1 of {len(LESSONS)}",
    ):
        assert text in here.panel


@pytest.mark.parametrize(("action", "mode"), [("lessons", "lesson"), ("puzzle", "puzzle")])
def test_an_idea_s_buttons_seat_the_player_at_it(progress_of, action, mode):
    tab = progress_of(game_of(WIN, costs=(1.0,), missed=(("last_trick",),)))
    tab.press(action, "last_trick")
    assert (tab.panel, tab.game.table) == ("", mode)
