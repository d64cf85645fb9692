"""Fingers and keys: the card that is meant is played, and no other."""

import pytest

from tests.support import deck_with, match_with_points
from tests.web.harness import deck_link
from tests.web.saves import game_of
from tressette_core.cards import parse_card
from tressette_web.features.table.touch_and_keys import (
    Gesture,
    Key,
    apply_early_tap,
    press_key,
    tap_button,
)
from tressette_web.flow.table import turns
from tressette_web.model.table.turning import YOU

pytestmark = pytest.mark.usefixtures("no_background_review")
DECK = deck_with("4d 3d Ac 2c 3c 5s Ks 6b 7b Jb", "5d 6d 7d 4c 5c 6c 4s 6s 4b 5b", "As Nb")
LINK = deck_link(DECK, leader=0)


def gesture(tab, first, *then):
    finger = Gesture(tab.session)
    tab.do(lambda: finger.press(parse_card(first)))
    cards = [name and parse_card(name) for name in (first, *then)]
    for card in cards:
        tab.do(lambda card=card: finger.slide(card))
        assert tab.state.raised == card
    tab.do(lambda: finger.release(cards[-1]))
    return tab.game.deal.plays[:1]


def test_sliding_changes_the_card_and_sliding_away_cancels(open_tab):
    tab = open_tab(link=LINK)
    assert gesture(tab, "3d", "4d", None) == ()
    assert gesture(tab, "4d", "3d") == (parse_card("3d"),)


def test_tap_twice_to_play(open_tab):
    tab = open_tab(link=LINK)
    tab.act("switch", "tap_twice")
    assert gesture(tab, "4d") == gesture(tab, "3d") == ()
    assert gesture(tab, "3d") == (parse_card("3d"),)


@pytest.mark.parametrize(
    ("tap", "is_current", "plays", "panels"),
    [
        ({"card": "3d"}, True, 2, 0),
        ({"card": "3d"}, False, 0, 0),
        ({"action": "new"}, False, 0, 0),
        ({"action": "help"}, False, 0, 1),
    ],
)
def test_a_tap_before_the_launch_is_neither_lost_nor_misapplied(
    open_tab, tap, is_current, plays, panels
):
    tab = open_tab(link=LINK)
    position = tab.host.table.attributes["data-position"] if is_current else ""
    tab.do(
        lambda: tab.session.work.spawn(apply_early_tap(tab.session, tap | {"position": position}))
    )
    assert (tab.game.deal.deck, len(tab.game.deal.plays), len(tab.session.panels)) == (
        DECK,
        plays,
        panels,
    )


def test_a_press_begun_while_waiting_plays_nothing(open_tab):
    tab = open_tab(link=LINK)
    finger, card = Gesture(tab.session), parse_card("3c")
    tab.do(lambda: (turns.play(tab.session, parse_card("3d")), finger.press(card)))
    assert tab.state.phase == "your-turn"
    tab.do(lambda: finger.release(card))
    assert len(tab.game.deal.plays) == 2


@pytest.mark.parametrize(
    ("key", "card"),
    [
        (Key("1", "Digit1"), "3d"),
        (Key("0", "Numpad0"), "6b"),
        (Key("3", "Digit3", shift=True), "3c"),
        (Key('"', "Digit3"), "3c"),
        (Key("#", "Digit3", shift=True), None),
        (Key("1", "Digit1", modified=True), None),
        (Key("1", "Digit1", repeat=True), None),
    ],
)
def test_digits(open_tab, key, card):
    tab = open_tab(link=LINK)
    tab.do(lambda: press_key(tab.session, key, None))
    assert tab.game.deal.plays[:1] == ((parse_card(card),) if card else ())


def test_shortcuts_can_be_turned_off_but_arrows_stay(open_tab):
    tab = open_tab(link=LINK)
    tab.act("switch", "shortcuts")
    before = tab.game, tab.state.settings
    for key in ("1", "n", "l", "d", "ArrowLeft"):
        tab.do(lambda key=key: press_key(tab.session, Key(key), None))
    assert (tab.game, tab.state.settings) == before
    assert tab.host.focused == parse_card("6b")


def test_a_resting_finger_does_not_disable_the_hand(open_tab):
    tab = open_tab(link=LINK)
    hand, card = Gesture(tab.session), parse_card("3d")
    tab.do(lambda: hand.press(None, finger=1))
    tab.do(lambda: (hand.press(card, finger=2), hand.release(None, finger=1)))
    tab.do(lambda: hand.release(card, finger=2))
    assert tab.game.deal.plays[:1] == (card,)


def double_tap(tab, name, value=""):
    """On a button, and then on whichever card may be played."""
    tab.do(lambda: tap_button(tab.session, name, value), seconds=0.35)
    before, finger = tab.game, Gesture(tab.session)
    card = next(iter(before.deal.view(YOU).legal), None)
    tab.do(lambda: (finger.press(card), finger.release(card)))
    assert (tab.state.phase, tab.panel) == ("your-turn", "")
    assert len(tab.game.your_plays) == len(before.your_plays)


@pytest.mark.parametrize(
    ("panel", "name", "value"),
    [
        ("help", "close", ""),
        ("game", "table", "free"),
        ("game", "table", "streak"),
        ("game", "daily", "two"),
    ],
)
def test_the_second_tap_on_a_panels_button_plays_nothing(open_tab, panel, name, value):
    tab = open_tab(link=LINK)
    tab.act(panel, "two")
    double_tap(tab, name, value)


@pytest.mark.parametrize("name", ["next", "swap"])
def test_the_second_tap_on_the_score_sheet_plays_nothing(open_save, name):
    double_tap(open_save(game_of(match_with_points(6, 5)), speed="fast"), name)
