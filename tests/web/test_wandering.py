"""A player who presses whatever is on screen, at any moment, never meets an error or a dead end."""

from random import Random

import pytest

from tests.web.harness import walk
from tests.web.saves import WIN, game_of, near_the_end, streak_games
from tressette_web.flow import registry
from tressette_web.flow.table import turns

LINKS = (
    "mode=daily",
    "mode=daily&game=marafone",
    "mode=tournament&game=pairs",
    "mode=puzzle",
    "game=pairs&accusi=1",
    "mode=perdere",
    "mode=marafone",
    "open=lessons",
    "open=progress",
)
STEPS = 250


def pressable(tab):
    nodes = (
        each.attributes for each in walk(tab.host.panel or tab.host.table) if each.tag == "button"
    )
    return [
        each for each in nodes if "data-action" in each and not {"disabled", "hidden"} & each.keys()
    ]


def wander(tab, rng, open_tab):
    """One step, often cut short so that the next comes while the table is busy."""
    session, luck = tab.session, rng.random()
    seconds = rng.choice((0.05, 0.8, 30, 30))
    if luck < 0.02:
        tab.close()
        return open_tab(tab.store, language=rng.choice(("en", "it")))
    if luck < 0.05:
        tab.do(lambda: registry.act(session, "link", rng.choice(LINKS)), seconds=seconds)
    elif luck < 0.65 and tab.state.phase == "your-turn" and not tab.panel:
        tab.do(lambda: turns.play(session, rng.choice(tab.state.scene.hand)), seconds=seconds)
    else:
        button = rng.choice(pressable(tab))
        name, value = button["data-action"], button.get("data-value", "")
        tab.do(lambda: registry.act(session, name, value), seconds=seconds)
    return tab


@pytest.mark.parametrize("seed", range(4))
def test_pressing_anything(open_save, open_tab, seed):
    rng = Random(seed)
    tables = (
        near_the_end(True, "free", name="free", plays=30),
        near_the_end(False, level="streak:1"),
    )
    tab = open_save(*tables, history=[*streak_games("W"), game_of(WIN)])
    for step in range(STEPS):
        tab = wander(tab, rng, open_tab)
        if not step % 5:
            tab.do()
            is_held = tab.panel or (tab.state.caption and tab.state.caption.choices)
            assert tab.state.phase != "waiting" or is_held
    assert not any(key.startswith("aside/") for key in tab.store.entries)
