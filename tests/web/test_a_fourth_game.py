"""The recipe in docs/architecture.md, followed to the letter in a copy of the code."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import tressette_core
import tressette_web

PLAY = """
from tests.web.harness import Tab
from tests.web.keeping import backup_of, restore
from tressette_core.ai.levels import LEVELS

tab = Tab()
tab.press("home")
tab.press("game", "copy")
tab.press("table", "copy")
for level in LEVELS:
    tab.act("set-level", level)
    tab.press("hint")
    assert tab.state.raised is not None
    tab.play()
tab.play_deal()
assert (tab.game.variant.name, tab.state.phase) == ("copy", "deal-over")
assert tab.game.costs[0] is not None
tab.press("review")
assert tab.buttons("step")
for screen in ("new-match", "progress", "settings"):
    tab.follow("open=" + screen)
    assert tab.panel
other = Tab(link="game=copy&out=1")
assert other.game.match.rules.out
restore(other, backup_of(tab))
assert other.session.owner.games["copy"].match == tab.game.match
print("played")
"""


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def append(path, line):
    path.write_text(f"{path.read_text('utf-8')}\n{line}\n", "utf-8")


def test_a_copy_of_pairs_plays_at_every_level_with_hints_and_a_review(tmp_path):
    core, web = (
        Path(shutil.copytree(each.__path__[0], tmp_path / each.__name__))
        for each in (tressette_core, tressette_web)
    )
    append(core / "variants.py", 'COPY = register(type("Copy", (Pairs,), {"name": "copy"})())')
    append(core / "ai" / "games.py", 'register("copy", IN_PAIRS)')
    append(core / "coach" / "games.py", 'register("copy", IN_PAIRS)')
    edit(web / "model" / "modes.py", "*(FREE, ", '_free("copy", variants.COPY), *(FREE, ')
    for folder in (web / "words").glob("*/help.html"):
        titles = dict.fromkeys(
            ("mode.copy", "about.copy", "panel.home-copy", "tip.aim.copy", "share.game.copy"),
            "Copy",
        )
        folder.with_name("copy.json").write_text(json.dumps(titles))

    paths = os.pathsep.join((str(tmp_path), str(Path(__file__).parents[2])))
    environment = os.environ | {"PYTHONPATH": paths}
    command = [sys.executable, "-c", PLAY]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "played\n")
