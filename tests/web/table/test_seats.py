"""A seat is anyone's, and all that the page is given is what this person's seat knows."""

import gc
from random import Random
from types import FunctionType, ModuleType

import pytest

from tests.web.saves import game_of
from tressette_core.cards import format_card
from tressette_core.position import Position
from tressette_core.rules import Rules
from tressette_core.table.match import Deal, Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.table.game import Game

pytestmark = pytest.mark.usefixtures("no_background_review")
SEATS = [(name, seat) for name, variant in VARIANTS.items() for seat in variant.seats]


def table_of(name, seat):
    variant = VARIANTS[name]
    rules = Rules(accusi=variant.has_accusi, game=name)
    return game_of(Match(rules).start_deal(shuffled_deck(Random(24)), 1), seat=seat)


def reachable(root):
    seen, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in seen and not isinstance(each, type | ModuleType | FunctionType):
            seen[id(each)] = each
            waiting += gc.get_referents(each)
    return seen.values()


@pytest.mark.parametrize(("name", "seat"), SEATS)
def test_a_deal_is_played_from_any_seat(open_save, open_tab, name, seat):
    tab, variant = open_save(table_of(name, seat)), VARIANTS[name]
    while tab.state.awaits_player:
        deal = tab.game.deal
        assert set(tab.cards("hand")) == set(map(format_card, deal.position.hands[seat]))
        assert tab.cards("trick") == list(map(format_card, deal.position.trick))
        assert not [each for each in reachable(tab.state) if type(each) in (Game, Deal, Position)]
        assert not [each for each in deal.view(seat).unseen if format_card(each) + "." in tab.html]
        tab.play(level="normal")
        if len(tab.state.sitting.your_plays) == 4:
            tab.close()
            tab = open_tab(tab.store)
    score, side = tab.game.match.score, variant.side_of(seat)
    assert (tab.state.phase, int(tab.text("score-you"))) == ("deal-over", score[side])
    assert summarise(tab.game).score == [*score[side:], *score[:side]]
    tab.press("review")
    assert tab.buttons("step")


@pytest.mark.parametrize(("name", "seat"), SEATS)
def test_other_hidden_cards_give_the_page_the_same_state(open_save, name, seat):
    game = table_of(name, seat)
    deck, own = list(game.deal.deck), game.deal.dealt(seat)
    places = [index for index, card in enumerate(deck) if card not in own]
    for index, card in zip(places, [deck[each] for each in reversed(places)], strict=True):
        deck[index] = card
    rules = Rules(game=name)
    states = [
        open_save(game._replace(match=Match(rules).start_deal(cards, seat))).state
        for cards in (game.deal.deck, tuple(deck))
    ]
    first, second = (state.sitting for state in states)
    assert first.seals != second.seals
    assert first._replace(seals=()) == second._replace(seals=())
    assert states[0]._replace(tables={}) == states[1]._replace(tables={})
    assert not first.seals[0].text
