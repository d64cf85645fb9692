"""Makes the README's picture and the manifest's: `python -m e2e.screenshots`."""

import io
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from e2e.hosting import Host
from e2e.table import PICTURES_ARE_LOADED, open_table, press
from tests.web.saves import game_of, save_of, streak_games
from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_tools.site.assembly import assemble
from tressette_tools.site.chromium import launch_options
from tressette_tools.site.manifests import SCREENSHOT_SIZES
from tressette_tools.site.sources import read_sources

ROOT = Path(__file__).parents[1]
PHONE, GAP, SCALE = (390, 780), 16, 1.25
# Language, pack, game, seed of the deals, tricks played of the last deal, and a panel to open.
FOR_TWO = ("it", "napoletane", "two", 5, 4, "")
SCENES = [
    ("it", "napoletane", "two", 5, 4, "home"),
    FOR_TWO,
    ("it", "romagnole", "marafone", 2, 2, ""),
    ("en", "piacentine", "pairs", 2, 10, ""),
    ("en", "napoletane", "pairs", 19, 10, "review"),
]


def played_match(game, seed, tricks):
    """Normal against Hard, stopped in the second deal with the player last to play to a trick."""
    rng = Random(seed)
    match = Match(Rules(game=game)).start_deal(shuffled_deck(rng), 0)
    while True:
        position = match.deal.position
        is_late = len(match.deals) == 2 and len(position.tricks) >= tricks
        if is_late and (position.is_over or (position.turn, position.leader) == (0, 1)):
            return match
        if position.is_over:
            match = match.start_deal(shuffled_deck(rng))
            continue
        level, view = "hard" if position.turn else "normal", match.deal.view(position.turn)
        if view.must_name_trumps:
            match = match.name_trumps(finish(levels.name_trumps(level, view, rng)))
        else:
            match = match.play(*finish(levels.move(level, view, rng)))


def photograph(browser, server, size, scale, language, pack, game, seed, tricks, panel):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = browser.new_page(
        viewport=viewport, device_scale_factor=scale, locale=language, reduced_motion="reduce"
    )
    playing = game_of(played_match(game, seed, tricks), level="hard")
    save = save_of(
        playing,
        history=streak_games("WWWWLWW"),
        pack=pack,
        level="hard",
        tips=False,
        offer_pack=False,
    )
    open_table(page, server, save)
    page.wait_for_function("() => tressette.offlineReady")
    page.reload()  # so that "ready offline" is no longer news
    page.wait_for_selector("#launch", state="detached")
    if panel:
        press(page, panel)
        page.wait_for_selector("dialog .card")
        page.mouse.move(0, 0)
    page.wait_for_function(f"() => {PICTURES_ARE_LOADED}")
    shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return shot


def main():
    server = Host(assemble(read_sources()))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        shots = [photograph(browser, server, PHONE, SCALE, *scene) for scene in SCENES]
        for name, size in SCREENSHOT_SIZES.items():
            path = ROOT / "web" / "tressette_web" / "static" / "screenshots" / f"{name}.webp"
            photograph(browser, server, size, 1, *FOR_TWO).save(path, quality=55, method=6)
    server.stop()
    step = shots[0].width + GAP
    sheet = Image.new("RGBA", (step * len(shots) - GAP, shots[0].height))
    for number, shot in enumerate(shots):
        sheet.paste(shot, (number * step, 0))
    sheet.save(ROOT / "docs" / "screenshots.webp", quality=85)


if __name__ == "__main__":
    main()
