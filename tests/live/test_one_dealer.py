"""Playing alone is a table without guests: the same chance and acts make the same match."""

from random import Random

import pytest

from tests.live.pages import Club
from tests.web.harness import Tab
from tressette_core.claim import can_claim
from tressette_core.house_rules import named_sets
from tressette_core.rules import Move
from tressette_core.table import dealer
from tressette_core.table.dealer import Call, NameTrumps
from tressette_core.table.record import write_record
from tressette_core.variants import VARIANTS
from tressette_web.flow.friends import live_tables
from tressette_web.flow.table import tables, turns
from tressette_web.model.settings import Terms
from tressette_web.model.table.events import Claimed, ThrownIn

pytestmark = pytest.mark.usefixtures("no_background_review")
SETS = [(game, name) for game in VARIANTS for name in named_sets(game)]


class Dice(Random):
    """Ids and salts, which decide nothing, take no throw from the shuffle."""

    def getrandbits(self, bits):
        return Random().getrandbits(bits) if bits == 128 else super().getrandbits(bits)


def choice(view):
    if view.must_name_trumps:
        return NameTrumps(view.hand[0] // 10)
    card = view.legal[-1]
    return Call.CLAIM if can_claim(view) else Move(card, ("", *view.signals_for(card))[-1])


def play_out(page, wait):
    """The record, and all that was shown on the way."""
    session = page.session
    while (phase := page.state.phase) != "match-over":
        if page.panel:
            page.press("confirm" if page.state.sitting.number % 2 else "close")
        elif phase == "waiting":
            wait()
        elif phase == "deal-over":
            page.press("next")
        elif (act := choice(page.state.sitting.view)) is Call.CLAIM:
            page.act("claim")
        else:
            page.do(lambda act=act: turns.make(session, act))
    return write_record(page.state.sitting.open), page.host.events


def alone(rules, seed):
    tab = Tab()
    tab.host.chance, tab.host.events = Dice(seed), []
    tab.do(lambda: tables.start(tab.session, Terms(rules, "easy", rules)))
    played = play_out(tab, tab.do)
    tab.close()
    return played


def live(rules, seed):
    """It is dealt with no guest, so that the computer plays the other seats."""
    club = Club()
    host = club.open(f"host={rules.game}")

    def deal(party):
        party.choose(rules, "easy")
        party._chance, host.host.events = Dice(seed), []
        party.state = party.state.dealt(party._chance)

    host.do(lambda: live_tables.of(host.session).current.as_host(deal))
    played = play_out(host, lambda: club.wait(2))
    host.close()
    return played


@pytest.mark.parametrize(("game", "name"), SETS)
def test_a_match_is_the_same_alone_and_at_a_live_table(game, name):
    rules = named_sets(game)[name]
    assert alone(rules, 1) == live(rules, 1)


def test_so_are_a_monte_and_a_claim(monkeypatch):
    def shuffled(chance):
        deck = list(range(40))
        chance.shuffle(deck)
        by_suit, by_strength = sorted(deck), sorted(deck, key=lambda card: card % 10)
        return tuple(chance.choice([deck, by_suit, by_strength]))

    monkeypatch.setattr(dealer, "shuffled_deck", shuffled)
    rules = named_sets("pairs")["club"]
    record, events = alone(rules, 3)
    assert {Claimed, ThrownIn} <= set(map(type, events))
    assert (record, events) == live(rules, 3)
