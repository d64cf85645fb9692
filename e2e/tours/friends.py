"""The screen for friends, a set, and the lobby of a live table."""

from random import Random

from e2e.table import follow, open_table, press
from tests.web.saves import random_result, save_of
from tressette_tools.site.assembly import assemble
from tressette_tools.site.live.broker import start_broker
from tressette_tools.site.sources import read_sources
from tressette_web.model.sets import CardSet
from tressette_web.model.table.game import set_game
from tressette_web.saving.set_format import result_link

SET = CardSet("nonna27", "pairs", 5)
NAMES = "", "Zia Annunziata", "Bruno"


def tour(page, server):
    server.files = assemble(read_sources(), [start_broker()])
    own, *friends = (random_result(SET, name, n) for n, name in enumerate(NAMES))
    finished = set_game(SET, Random(0), 1)._replace(match=own.match, salts=("0" * 32,) * 5, ended=2)
    open_table(page, server, save_of(finished))
    for friend in friends:
        follow(page, result_link(friend))
        page.wait_for_selector(f'#standings :text("{friend.name}")')
    press(page, "close", "notice")
    yield "standings"
    press(page, "compare")
    yield "two results"
    follow(page, "open=friends")
    page.fill("#pasted", "#join=12")
    page.press("#pasted", "Enter")
    page.wait_for_selector(".refusal")
    yield "friends"
    press(page, "new-set")
    yield "new set"
    follow(page, "set=altro&deals=3")
    yield "set"
    follow(page, "open=friends")
    press(page, "host", "pairs")
    page.wait_for_selector('.qr path[d^="M0 0"]')
    yield "lobby"
