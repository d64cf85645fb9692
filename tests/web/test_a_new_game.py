"""The recipe in docs/architecture.md, followed to the letter in a copy of the code."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import tressette_core
import tressette_web

VARIANT = """
class Early(Pairs):
    name = "early"
    plays_before_declaring = 0

EARLY = register(Early())
"""
TITLES = ("mode.", "mode.live-", "mode.set-", "mode.daily-", "about.", "panel.home-")
TITLES += ("live.game.", "share.game.")
WORDS = {f"{key}early": "Early" for key in TITLES} | {
    "tip.aim.early": "Accusi come first.",
    "deal.with_accusi@early": "Declared before the lead.",
}


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def append(path, line):
    path.write_text(f"{path.read_text('utf-8')}\n{line}\n", "utf-8")


def test_pairs_with_accusi_before_the_first_card_is_played_everywhere(tmp_path):
    core, web = (
        Path(shutil.copytree(each.__path__[0], tmp_path / each.__name__))
        for each in (tressette_core, tressette_web)
    )
    append(core / "variants.py", VARIANT)
    append(core / "ai" / "games.py", 'register("early", IN_PAIRS)')
    append(core / "coach" / "games.py", 'register("early", IN_PAIRS)')
    edit(web / "model" / "modes.py", "*(FREE, ", '_free("early", variants.EARLY), *(FREE, ')
    for folder in (web / "words").glob("*/help.html"):
        folder.with_name("early.json").write_text(json.dumps(WORDS))

    paths = os.pathsep.join((str(tmp_path), str(Path(__file__).parents[2])))
    environment = os.environ | {"PYTHONPATH": paths}
    command = [sys.executable, "-m", "tests.web.new_game"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "played\n"), done.stderr
