"""What the teacher knows: kept, read back, and merged."""

import json
from functools import reduce
from itertools import accumulate
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import deck_with, play_randomly
from tests.web.pretend import NEW_YEAR_2027, MemoryStore
from tests.web.saves import WIN, game_of
from tressette_core.ai.thinking import finish
from tressette_core.coach.puzzles.composing import Puzzle
from tressette_core.coach.puzzles.drills import GAPS
from tressette_core.coach.rating import rate_solver
from tressette_core.errors import InputError
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_web.flow.keeping import knowledge
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.learning.knowledge import MOST_WAITING, Attempt, Drill, Learning
from tressette_web.saving.game_format import game_from_json, game_to_json
from tressette_web.saving.learning_format import (
    LessonStep,
    gathered,
    learning_from_json,
    learning_to_json,
)

DAY = 86_400_000


def puzzle_of(seed, rules=None):
    deal = play_randomly(Deal.start(rules or Rules(), 0, deck_with()), Random(seed), 30)
    while deal.position.turn:
        deal = deal.swapped()
    return Puzzle(deal, 5, deal.position.legal[0])


PUZZLES = [*map(puzzle_of, range(3)), puzzle_of(3, Rules(game="pairs"))]
days = st.integers(740_000, 740_003)
facts = st.one_of(
    st.sampled_from(["aim", "long_suit", LessonStep("aim_1"), LessonStep("aim_2")]),
    st.builds(
        Attempt,
        st.integers(1, 3),
        st.sampled_from("abc"),
        st.booleans(),
        st.sampled_from([-50, 1200]),
        st.sampled_from(["", "guard_ace"]),
        st.sampled_from(["two", "pairs"]),
    ),
    st.builds(
        lambda puzzle, *rest: Drill(*puzzle, *rest),
        st.sampled_from(PUZZLES),
        st.sampled_from(["guard_ace", "last_trick"]),
        days,
        st.frozensets(st.tuples(days, st.booleans()), max_size=2),
    ),
)
learnings = st.lists(facts, max_size=6).map(lambda each: finish(gathered(each)))


def run(tab, function, *arguments):
    results = []

    async def job():
        results.append(await function(tab.session, *arguments))

    tab.do(lambda: tab.session.work.spawn(job()))
    return results[0]


def through_a_backup(known):
    written = json.dumps(finish(learning_to_json(known)))
    return finish(learning_from_json(json.loads(written), pytest.fail))


@given(st.lists(learnings, min_size=1, max_size=4), st.randoms(use_true_random=False))
def test_devices_merge_alike_in_any_order_and_any_number_of_times(devices, rng):
    heap = [*devices, *rng.choices(devices, k=3)]
    while len(heap) > 1:
        rng.shuffle(heap)
        heap.append(heap.pop().merged(through_a_backup(heap.pop())))
    assert heap[0] == reduce(Learning.merged, devices)
    assert heap[0].attempts.keys() == {name for each in devices for name in each.attempts}
    assert all(heap[0].merged(each).beyond(heap[0]) == Learning() for each in devices)


def test_all_of_it_is_there_after_a_reload_which_reads_none_of_it(open_tab):
    tab = open_tab()
    run(tab, knowledge.finish_lesson, "aim")
    run(tab, knowledge.record_puzzle, "a", 1100, "guard_ace", False)
    run(tab, knowledge.record_puzzle, "a", 1100, "guard_ace", True)
    (drill_id,) = run(tab, knowledge.add_drill, PUZZLES[0], "last_trick").drills
    run(tab, knowledge.record_drill, drill_id, True)
    kept = run(tab, knowledge.add_drill, PUZZLES[0], "last_trick")
    today = knowledge.today(tab.session)
    assert kept == Learning(
        frozenset({"aim"}),
        {"a": Attempt(1, "a", False, 1100, "guard_ace")},
        {drill_id: Drill(*PUZZLES[0], "last_trick", today, frozenset({(today, True)}))},
    )
    tab.store.prefixes_read.clear()
    again = open_tab(tab.store)
    assert tab.store.prefixes_read == ["state/"]
    assert run(again, knowledge.load) == kept


def test_attempts_keep_their_order_when_the_clock_goes_back(open_tab):
    store = MemoryStore()
    for number, name in enumerate("cba"):
        tab = open_tab(store, moment=NEW_YEAR_2027 - number * DAY)
        kept = run(tab, knowledge.record_puzzle, name, 1000, "", True)
    assert [each.id for each in sorted(kept.attempts.values())] == list("cba")


def test_a_tab_that_takes_the_game_back_knows_what_the_other_learnt(open_tab):
    first = open_tab()
    run(first, knowledge.finish_lesson, "aim")
    run(open_tab(first.store), knowledge.finish_lesson, "points")
    first.play()
    first.act("take-over")
    assert run(first, knowledge.load).lessons == {"aim", "points"}


def test_a_damaged_fact_is_set_aside_and_the_rest_are_read(open_tab):
    tab = open_tab()
    run(tab, knowledge.finish_lesson, "aim")
    tab.store.entries["learnt/puzzles/x"] = "{oops"
    again = open_tab(tab.store)
    assert run(again, knowledge.finish_lesson, "points").lessons == {"aim", "points"}
    assert [key[:6] for key, text in tab.store.entries.items() if text == "{oops"] == ["aside/"]


@pytest.mark.parametrize(
    ("name", "value"),
    [("made", "2027-02-30"), ("solution", "Zz"), ("goal", 12), ("idea", "<b>"), ("tries", [3])],
)
def test_a_bad_drill_in_a_backup_is_left_out_and_reported(name, value):
    written = finish(learning_to_json(finish(gathered([Drill(*PUZZLES[0], "x", 740_000)]))))
    written["drills"][0][name] = value
    unread = []
    assert not finish(learning_from_json(written, unread.append)).drills
    assert list(map(type, unread)) == [InputError]


def test_the_ideas_missed_go_with_the_match_and_a_second_review_replaces_them():
    game = game_of(WIN).with_cost(2, 3, ("guard_ace",)).with_cost(0, 1, ("throw_in",))
    game = game.with_cost(2, 3, ("last_trick", "guard_ace"))
    assert game_from_json(json.loads(json.dumps(game_to_json(game)))) == game
    assert summarise(game).missed == ["throw_in", "last_trick", "guard_ace"]


def test_the_puzzle_rating_is_that_of_every_attempt_in_order():
    rng = Random(0)
    tries = [(rng.randrange(800, 1800), rng.random() < n / 1500) for n in range(1000)]
    attempts = [Attempt(n, f"p{-n}", solved, hard, "") for n, (hard, solved) in enumerate(tries)]
    rng.shuffle(attempts)
    assert finish(gathered(attempts)).rating == pytest.approx(rate_solver(tries), abs=0.5)


def test_a_drill_comes_back_after_longer_gaps_until_it_is_learnt(open_tab):
    tab = open_tab()
    known, came_on = run(tab, knowledge.add_drill, PUZZLES[0], "last_trick"), []
    for day in range(60):
        for drill in known.due_drills(knowledge.today(tab.session)):
            known = run(tab, knowledge.record_drill, drill.id, True)
            came_on.append(day)
        tab.host.moment += DAY
    assert came_on == list(accumulate(GAPS))


def test_a_drill_made_and_failed_under_a_clock_years_ahead_is_not_lost():
    drill = Drill(*PUZZLES[0], "last_trick", 750_000, frozenset({(750_001, False)}))
    assert drill.is_due(740_000)
    assert not drill._replace(tries=drill.tries | {(740_000, True)}).is_due(740_000)


def test_drills_do_not_pile_up(open_tab):
    tab = open_tab()
    for seed in range(MOST_WAITING + 2):
        known = run(tab, knowledge.add_drill, puzzle_of(seed), "last_trick")
    assert len(known.drills) == MOST_WAITING
