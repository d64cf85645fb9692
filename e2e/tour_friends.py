"""The screen for friends, and the lobby of a live table."""

from e2e.table import open_table, press
from tressette_tools.site.assembly import assemble
from tressette_tools.site.broker import start_broker
from tressette_tools.site.sources import read_sources


def tour(page, server):
    server.files = assemble(read_sources(), [start_broker()])
    open_table(page, server, link="open=friends")
    page.fill("#pasted", "#join=12")
    page.press("#pasted", "Enter")
    page.wait_for_selector(".refusal")
    yield "friends"
    press(page, "host", "pairs")
    page.wait_for_selector('.qr path[d^="M0 0"]')
    yield "lobby"
