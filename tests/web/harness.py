"""The page's Python in a pretend browser, driven as a player drives it."""

import asyncio
from random import Random

from tests.web.pretend import NEW_YEAR_2027, FakeHost, MemoryStore
from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_cards, parse_card
from tressette_web import loading
from tressette_web.flow import launch, registry
from tressette_web.flow.table import turns
from tressette_web.screens.markup import Node, to_html

loading.for_a_launch()


def walk(node):
    if isinstance(node, Node):
        yield node
        for child in node.children:
            yield from walk(child)


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node.children))


def rows_of(node):
    rows = (row for row in walk(node) if row.tag == "tr")
    return [[" ".join(text_of(cell).split()) for cell in row.children] for row in rows]


def with_class(node, name):
    return [each for each in walk(node) if name in each.attributes.get("class", "").split()]


class Tab:
    """One open page. Each method returns when the page has nothing left to do."""

    make_host = FakeHost

    def __init__(self, store=None, link="", language="en", moment=NEW_YEAR_2027):
        self.store = store or MemoryStore()
        self.host = self.make_host(self.store, language, moment)
        self.crashes = []
        self.session = launch.new_session(self.host, lambda _, error: self.crashes.append(error))
        self.loop = asyncio.new_event_loop()
        self.do(lambda: self.session.work.spawn(launch.launch(self.session, link)))

    def do(self, action=lambda: None, turns_of_the_loop=10**7, seconds=120):
        """Stops early after so many turns of the event loop, or so much time by its clock."""
        limit = self.host.seconds + seconds

        async def run():
            action()
            for _ in range(turns_of_the_loop):
                await asyncio.sleep(0)
                if not self.loop._ready and not self.host.jump(limit):
                    return

        self.loop.run_until_complete(run())
        if self.crashes:
            raise self.crashes.pop()

    def close(self):
        """As abruptly as a killed page."""
        self.session.storage.vault._store = MemoryStore()
        while tasks := asyncio.all_tasks(self.loop):
            self.do(lambda tasks=tasks: [task.cancel() for task in tasks], seconds=0)
        self.loop.close()

    @property
    def state(self):
        return self.session.state

    @property
    def game(self):
        return self.session.owner.game

    def act(self, name, value=""):
        self.do(lambda: registry.act(self.session, name, str(value)))

    def buttons(self, name):
        on_screen = walk(self.host.panel or self.host.table)
        return [node for node in on_screen if node.attributes.get("data-action") == name]

    def press(self, name, value=None):
        """Press a button that is really on screen."""
        values = [each.attributes.get("data-value", "") for each in self.buttons(name)]
        assert values if value is None else str(value) in values, f"no button {name} {value}"
        self.act(name, values[0] if value is None else value)

    def play(self, card=None, level=None, **limits):
        """Where trumps are to be named and no card is given, that is the turn."""
        view = self.state.sitting.view
        if card is None and view.must_name_trumps:
            suit = finish(levels.name_trumps(level or "normal", view, Random(0)))
            return self.do(lambda: turns.name_trumps(self.session, suit), **limits)
        if card is None:
            card = finish(levels.think(level, view, Random(0))) if level else view.legal[0]
        card = parse_card(card) if isinstance(card, str) else card
        return self.do(lambda: turns.play(self.session, card), **limits)

    def play_deal(self, level=None):
        while self.state.awaits_player:
            assert not self.panel
            self.play(level=level)

    def play_match(self, level=None):
        self.play_deal(level)
        while self.state.phase == "deal-over":
            self.press("next")
            self.play_deal(level)

    def follow(self, link):
        self.act("link", link)

    def open_file(self, data, name="picked.json"):
        data = data.encode() if isinstance(data, str) else data

        async def read(most_bytes):
            return data[:most_bytes]

        self.do(lambda: self.session.work.spawn(registry.opener["file"](self.session, name, read)))

    def node(self, element_id):
        return next(n for n in walk(self.host.table) if n.attributes.get("id") == element_id)

    def text(self, element_id):
        return text_of(self.node(element_id)).strip()

    def cards(self, element_id):
        named = (node.attributes.get("data-card") for node in walk(self.node(element_id)))
        return [name for name in named if name]

    @property
    def html(self):
        return to_html(self.host.table)

    @property
    def table(self):
        return text_of(self.host.table)

    @property
    def panel(self):
        return text_of(self.host.panel) if self.host.panel else ""


def deck_link(deck, **parts):
    rest = "".join(f"&{name}={value}" for name, value in parts.items())
    return f"deck={format_cards(deck).replace(' ', '')}{rest}"
