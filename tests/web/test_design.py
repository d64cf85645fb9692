"""What the page's design promises: one owner of the state, scenes from events, known names."""

import ast
import inspect
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tressette_web
from tests.support import random_deal, rules_of
from tests.web.pretend import FakeHost
from tests.web.saves import game_of
from tressette_core.ai.levels import LEVELS, RUNGS
from tressette_core.table.match import Match
from tressette_core.variants import VARIANTS
from tressette_web.flow import registry
from tressette_web.flow.host import Host
from tressette_web.model.modes import MODES
from tressette_web.model.table.cast import LADDER, cast_against
from tressette_web.model.table.scene import opening, story
from tressette_web.model.table.turning import turned
from tressette_web.words.catalogue import catalogue

PACKAGE = Path(tressette_web.__path__[0])
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")
}


def sitting_at(deal, seat):
    return game_of(Match(deal.rules, (deal,)), seat=seat).sitting


@pytest.mark.parametrize("game", VARIANTS)
@given(data=st.data(), seed=st.integers(0, 10**6), plays=st.integers(0, 40))
def test_the_scene_of_a_deals_events_is_what_the_player_knows(game, data, seed, plays):
    deal = random_deal(seed, plays, data.draw(rules_of(game)))
    seat = data.draw(st.sampled_from(deal.variant.seats))
    sitting = sitting_at(deal, seat)
    events, view = story(sitting), deal.view(seat)
    scene = opening(sitting).through(events)
    assert scene.known == (view.hand, *turned(view.face_up, seat)[1:])
    assert (scene.counts, scene.stock) == (turned(view.counts, seat), view.stock_count)
    assert (scene.thirds, scene.score) == (turned(view.thirds, seat), turned(deal.score, seat))
    assert scene.voids == turned(view.voids, seat)
    assert tuple(card for _, card in scene.trick) == view.trick
    assert scene.turn == (None if deal.is_over else deal.variant.next_seat(view.turn, -seat))
    earlier = story(sitting_at(deal.rewound(plays // 2), seat))
    assert events[: len(earlier)] == earlier


def test_only_the_flow_changes_the_state_or_holds_a_deck():
    own = r"\bbackstage\b"
    own += r"|history\.(find|look_up)\(|\bplacing\."
    users = {name for name, text in SOURCES.items() if re.search(own, text)}
    assert {name.partition("/")[0] for name in users} == {"flow"}


def test_a_new_state_comes_only_from_a_named_transition():
    makers = [name for name, text in SOURCES.items() if re.search(r"\bstate\._replace\(", text)]
    assert [name for name in makers if not name.startswith("live/")] == []


def test_nothing_writes_to_the_session_from_outside():
    assert [
        name for name, text in SOURCES.items() if re.search(r"session\.[\w.]+ \+?= ", text)
    ] == []


def test_only_loading_imports_inside_a_function():
    def is_lazy(text):
        functions = (
            n
            for n in ast.walk(ast.parse(text))
            if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef)
        )
        return any(
            isinstance(n, ast.Import | ast.ImportFrom) for f in functions for n in ast.walk(f)
        )

    assert [name for name, text in SOURCES.items() if is_lazy(text)] == ["loading.py"]


def test_what_every_launch_imports_does_not_wake_pythons_compiler():
    sources = [
        path.read_text("utf-8") for path in Path(tressette_web.__path__[0]).glob("dom/**/*.py")
    ]
    slow = re.compile(r"NamedTuple|dataclass|from pyscript import .*\bwhen\b")
    assert sources and not any(map(slow.search, sources))


def test_an_unknown_action_is_an_error(open_tab):
    with pytest.raises(registry.UnknownNameError):
        open_tab().act("no-such-action")


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_all_that_a_mode_names_exists(mode):
    actions = {*mode.aids, *mode.offers, mode.after_deal, mode.sequel} - {""}
    assert [name for name in actions if name not in registry.action] == []
    keys = [f"mode.{mode.name}", f"next.{mode.sequel}"]
    keys += [f"tool.{name}" for name in mode.aids] + [f"offer.{name}" for name in mode.offers]
    assert set(keys) - catalogue("en").keys() == set()


def test_every_seat_has_a_character_of_its_own():
    assert len(set(LADDER)) == RUNGS
    for variant in VARIANTS.values():
        for level in LEVELS:
            cast = cast_against(variant, level)
            assert len(set(cast)) == len(variant.seats)
            assert all(f"the.{who.character}" in catalogue("en") for who in cast[1:])


def test_the_pretend_browser_has_each_method_of_the_real_one():
    for name, method in inspect.getmembers(Host, inspect.isfunction):
        if not name.startswith("_"):
            pretend = getattr(FakeHost, name)
            assert [*inspect.signature(pretend).parameters] == [
                *inspect.signature(method).parameters
            ]
            assert inspect.iscoroutinefunction(pretend) == inspect.iscoroutinefunction(method)


def test_long_work_is_cut_into_slices_between_which_the_page_runs(open_tab):
    tab, order = open_tab(), []

    def steps():
        for _ in range(200):
            order.append("work")
            yield

    async def work():
        await tab.session.work.sliced(steps(), lambda _: order.append("page"))

    tab.do(lambda: tab.session.work.spawn(work()))
    assert order.count("work") == 200
    assert 3 <= order.count("page") <= 10
