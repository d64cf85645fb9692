"""The review as the player saw it, and the practice with hidden cards."""

from playwright.sync_api import expect

from e2e.table import follow, open_table, press
from tests.support import PLAIN, WITH_TRUMPS, random_deal
from tressette_web.saving.links import review_link


def _shown(page, selector):
    expect(page.locator(selector).first).to_be_visible(timeout=30_000)


def _practise(page, kind, game):
    follow(page, "open=home")
    press(page, "learn")
    press(page, kind)
    press(page, kind, game)
    _shown(page, f".is-{kind} .board")


def tour(page, server):
    open_table(page, server)
    for rules, stop in ((WITH_TRUMPS, 3), (PLAIN, 5)):
        follow(page, review_link(random_deal(3, rules=rules)))
        _shown(page, '[data-action="as-seen"][aria-checked="false"]')
        press(page, "as-seen")
        _shown(page, ".odds")
        page.locator('[data-action="step"]').fill(str(stop))
        yield f"as seen in {rules.game}"

    _practise(page, "which-card", "pairs")
    yield "which card"
    page.locator('[data-action="answer"]').first.press("Enter")
    _shown(page, ".odds")
    yield "card chosen"

    _practise(page, "count-cards", "two")
    yield "counting"
    while not page.locator(".answers").count():
        before = page.locator(".outlook").text_content()
        press(page, "forward")
        expect(page.locator(".outlook")).not_to_have_text(before)
    page.locator('[data-action="answer"]').first.press("Enter")
    _shown(page, ".fallen")
    yield "question answered"
