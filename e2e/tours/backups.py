"""The screens of backups, restores and wrong files."""

import json

from playwright.sync_api import expect

from e2e.table import open_table, press
from tests.web.keeping import frozen
from tests.web.saves import near_the_end, save_of


def pick(page, name, text):
    file = {"name": name, "mimeType": "application/json", "buffer": text.encode()}
    page.set_input_files("#file", file)


def tour(page, server):
    def showing(name):
        expect(page.locator(f"dialog[open] .is-{name} #panel-question")).to_be_visible()
        return name

    open_table(page, server, save_of(near_the_end(True, "free", plays=20)))
    pick(page, "a_picture_from_the_holidays_with_a_very_long_name.jpeg", "?")
    yield showing("wrong_file")
    backup = json.loads(frozen("backup-v2.json")) | {"parts": 2}
    backup["matches"][0]["record"]["deals"][0]["deck"] = "?"
    pick(page, "backup.json", json.dumps(backup))
    yield showing("restore")
    page.click("#confirm")
    yield showing("restored")
    page.evaluate("location.hash = 'open=home'")
    expect(page.locator('dialog[data-panel="home"]')).to_be_visible()
    press(page, "in-progress")
    page.locator(".shelf li").last.scroll_into_view_if_needed()
    yield "shelf"
    page.evaluate("location.hash = 'open=settings'")
    press(page, "backup")
    yield showing("backup")
