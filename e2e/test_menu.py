"""The Menu on a phone."""

import pytest

from e2e.table import open_table
from e2e.test_screens import resize
from tests.web.saves import a_game_on_every_table

pytestmark = pytest.mark.online_only
HIDDEN_HEIGHT = "(body) => body.scrollHeight - body.clientHeight"


def test_the_fullest_menu_fits_a_phone_with_a_notch_in_the_longer_language(new_page, server):
    page = new_page(locale="it-IT")
    open_table(page, server, a_game_on_every_table(), "open=home")
    page.evaluate("() => document.fonts.ready")
    devtools = page.context.new_cdp_session(page)
    resize(page, devtools, 390, 844)
    assert page.eval_on_selector("dialog[open] .body", HIDDEN_HEIGHT) == 0
