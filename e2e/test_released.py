"""A player of a released version gets this one through the service worker, and loses nothing."""

import io
import json
import os
import subprocess
import sys
import zipfile
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.releases import look_for_update, version, wait_until, wait_until_ready_offline
from e2e.table import cards_in, figure, wait_for_player
from tests.needs import lacking
from tests.web.keeping import FIXTURES
from tressette_tools.site.cache import cached
from tressette_tools.site.sources import read_folder

ROOT = Path(__file__).parents[1]
#: The first and the latest, each with the version of its formats. Fixtures hold those between.
RELEASES = {"34e04de": 1, "65be4ec": 3}
# The loader has run by then, and Python has not.
NOTE_THE_FIRST_TABLE = """document.addEventListener("DOMContentLoaded", () => {
  window.cardsAtFirst = document.querySelectorAll("#hand [data-card]").length;
})"""


def build_release(release, folder):
    """From the project's history, with the tools that it had then."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", release], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        lacking(f"this checkout's history lacks the release {release}")
    source = folder / "source"
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(source)
    paths = os.pathsep.join(str(source / part) for part in ("", "web", "build_scripts"))
    command = [sys.executable, "-m", "tressette_tools", "build", folder / "site"]
    subprocess.run(command, cwd=source, env=os.environ | {"PYTHONPATH": paths}, check=True)


def visit(page, address):
    page.goto("about:blank")
    page.goto(address)
    return wait_for_player(page)


def play(page):
    page.locator('#hand [data-card]:not([aria-disabled="true"])').first.click()
    return wait_for_player(page)


def table(page):
    zones = [sorted(cards_in(page, zone)) for zone in ("hand", "opponent", "trick")]
    return zones, [figure(page, name) for name in ("score-you", "score-computer", "streak", "best")]


def backup(page, *clicks):
    """The settings, and the record of every match by its id."""
    with page.expect_download() as download:
        for selector in clicks:
            page.locator(selector).first.click()
    records = {}

    def note_record(value):
        if "record" in value and "id" in value:  # a drill has a record too
            records[value["id"]] = value["record"]
        return value

    settings = json.loads(download.value.path().read_bytes(), object_hook=note_record)["settings"]
    return [settings[name] for name in ("level", "target", "accusi", "pack", "speed")], records


@pytest.mark.parametrize("release", RELEASES)
def test_a_player_in_mid_match_with_a_streak_and_a_history_loses_nothing(
    page, server, site_files, release
):
    page.add_init_script(NOTE_THE_FIRST_TABLE)
    built = cached(f"releases/{release}", partial(build_release, release))
    server.files = read_folder(built / "site", "")
    visit(page, server.url)
    page.set_input_files("#file", FIXTURES / f"backup-v{RELEASES[release]}.json")
    if RELEASES[release] > 1:
        page.click("#confirm")
    expect(page.locator("dialog[open]")).to_contain_text("The backup is restored")
    assert visit(page, server.url + "#mode=streak") == "deal-over"
    page.click("#next")
    page.wait_for_selector('body[data-phase="your-turn"]', state="attached")
    assert play(page) == "your-turn"
    streak = table(page)
    assert streak[1][2:] == [1, 2]
    visit(page, server.url + "#mode=free")
    assert play(page) == "your-turn"
    free, old = table(page), version(page)
    way = ["home"] * (RELEASES[release] > 1) + ["settings", "backup"]
    settings, records = backup(page, *(f'[data-action="{action}"]' for action in way))
    assert len(records) >= 8
    wait_until_ready_offline(page)

    server.files = site_files
    look_for_update(page)
    wait_until(page, "tressette.updateReady")
    server.stop()
    page.reload()
    wait_until(page, f"window.tressette && tressette.version !== '{old}'")
    assert (wait_for_player(page), table(page)) == ("your-turn", free)
    assert page.evaluate("cardsAtFirst") == 0, "the old markup was shown under the new styles"
    assert page.evaluate("localStorage.getItem(`tressette:${location.pathname}table`)") is None

    visit(page, server.url + "#open=settings")
    assert backup(page, "#backup") == (settings, records)
    assert (visit(page, server.url + "#mode=streak"), table(page)) == ("your-turn", streak)
    assert play(page) == "your-turn"
