"""Marafone at the table: naming trumps, and all that shows or allows for them."""

from random import Random

import pytest

from tests.support import WITH_TRUMPS, deck_for_four, play_out, random_match
from tests.web.harness import deck_link, text_of, walk, with_class
from tests.web.keeping import backup_of, restore
from tests.web.pretend import MemoryStore
from tests.web.saves import game_of, random_result, save_of
from tressette_core.cards import CLUBS, COINS, CUPS, SWORDS, parse_card
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_web.features.table.touch_and_keys import Gesture, Key, press_key
from tressette_web.flow import registry
from tressette_web.model.sets import CardSet
from tressette_web.saving.links import review_link
from tressette_web.saving.set_format import result_link

pytestmark = pytest.mark.usefixtures("no_background_review")
#: Seat 0 has the marafona in cups and no clubs; seat 1 has no swords.
DECK = deck_for_four(
    "3c 2c Ac 4c 4d 5d 3s 4s 5s 6s",
    "5c 6c 3d 2d Ad 3b 2b Ab 4b 5b",
    "7c Jc 6d 7d 2s As Ks 6b 7b Jb",
)


def table(trumps=None, plays="", leader=0, **fields):
    match = Match(WITH_TRUMPS).start_deal(DECK, leader)
    deal = match.deal if trumps is None else play_out(match.deal.name_trumps(trumps), plays)
    return game_of(match.with_deal(deal), **fields)


def having(tab, zone, name):
    return [each.attributes["data-card"] for each in with_class(tab.node(zone), name)]


def hooks(tab):
    return {node.attributes.get("id") for node in walk(tab.host.table)}


def key(tab, name):
    tab.do(lambda: press_key(tab.session, Key(name), None))


def heard(tab):
    return " ".join(tab.host.said)


def test_the_leader_names_trumps_with_the_whole_hand_in_sight(open_tab):
    tab = open_tab(link="mode=marafone")
    assert tab.game.match.rules == Rules(41, game="marafone", first="four")
    tab.follow(deck_link(DECK, game="marafone"))
    assert (tab.state.phase, tab.panel, len(tab.cards("hand"))) == ("name-trumps", "", 10)
    assert not having(tab, "hand", "barred") + having(tab, "hand", "playable")
    assert not {"trumps", "signals"} & hooks(tab)
    suits = {each.attributes["data-suit"]: text_of(each) for each in tab.buttons("name-trumps")}
    assert suits == {"d": "1coins", "c": "2cups marafona", "s": "3swords", "b": "4clubs"}
    tab.do(lambda: Gesture(tab.session).press(parse_card("3c")))
    assert (tab.text("remark"), tab.game.deal.plays) == ("First choose a suit for trumps.", ())

    tab.press("name-trumps", "s")
    assert (tab.state.phase, tab.node("trumps").attributes["data-suit"]) == ("your-turn", "s")
    assert having(tab, "hand", "trump") == ["3s", "6s", "5s", "4s"]
    assert tab.html.count('of swords, a trump"') == 4
    assert "name-trumps" not in hooks(tab)
    assert "marafona" not in tab.table
    assert heard(tab).endswith("You name swords as trumps. Your turn.")
    tab.act("name-trumps", "c")
    assert tab.game.deal.trumps == SWORDS


def test_keys_choose_a_suit_and_two_taps_may_be_asked_for(open_save):
    tab = open_save(table(), tap_twice=True)
    for name, suit in (("ArrowLeft", CLUBS), ("ArrowRight", COINS)):
        key(tab, name)
        assert tab.host.focused_suit == suit
    assert having(tab, "hand", "trump") == ["5d", "4d"]
    key(tab, "7")
    tab.press("name-trumps", "c")
    assert (tab.game.deal.trumps, tab.game.deal.plays) == (None, ())
    tab.press("name-trumps", "c")
    assert tab.game.deal.trumps == CUPS
    tab.press("undo")
    key(tab, "3")
    assert (tab.game.deal.trumps, tab.game.deal.plays) == (SWORDS, ())


def test_a_hint_raises_a_suit_and_is_dropped_once_trumps_are_named(open_save):
    tab = open_save(table())
    tab.do(lambda: [registry.act(tab.session, *each) for each in (["hint"], ["name-trumps", "d"])])
    assert (tab.state.remark, bool(tab.game.aided)) == ("", False)
    tab = open_save(table())
    tab.press("hint")
    assert tab.text("remark").startswith("Name cups. You hold the Ace, 2 and 3")
    assert (tab.host.focused_suit, tab.game.deal.trumps, bool(tab.game.aided)) == (CUPS, None, True)


def test_the_others_see_who_is_choosing_and_then_hear_it(open_save):
    tab, shown = open_save(table()), []
    tab.host.on_show = lambda: shown.append((tab.table, "trumps" in hooks(tab)))
    tab.follow(deck_link(DECK, game="marafone", leader=1, level="normal"))
    choosing = [has_trumps for text, has_trumps in shown if "Sarta is choosing trumps" in text]
    assert choosing and not any(choosing)
    suit = tab.session.words.suit(tab.game.deal.trumps)
    assert any(f"{suit.title()} are trumps!" in text for text, _ in shown)
    assert f"The Sarta names {suit} as trumps. The Sarta played" in heard(tab)


def test_a_marafona_is_recalled_and_scores_with_the_aces_lead_alone(open_save):
    tab, shown = open_save(table(CUPS)), []
    reminder = "You hold the marafona: 3 points, if you lead the Ace of cups now."
    assert (tab.text("remark"), having(tab, "hand", "marked")) == (reminder, ["Ac"])
    assert heard(tab).endswith(f"Trumps: cups. Your turn. {reminder}")
    tab.play("3c")
    assert (tab.text("score-you"), "marafona" in tab.table) == ("0", False)
    tab.press("undo")
    tab.host.on_show = lambda: shown.append((tab.table, len(tab.state.scene.played)))
    tab.play("Ac")
    assert {plays for text, plays in shown if "Marafona in cups! +3" in text} == {1}
    assert tab.text("score-you") == "3"
    tab.play_deal()
    assert "marafona included" in tab.table.lower()
    for panel in ("count", "slate"):
        tab.act(panel)
        assert "marafona" in tab.panel and "accusi" not in tab.panel


def test_undo_and_reload_keep_to_the_naming(open_save, open_tab):
    tab = open_save(table())
    assert tab.buttons("undo")[0].attributes["aria-disabled"] == "true"

    def reloaded():
        nonlocal tab
        tab.close()
        tab = open_tab(tab.store)
        return tab.state.phase, tab.state.scene.trumps

    assert reloaded() == ("name-trumps", None)
    tab.press("name-trumps", "d")
    assert reloaded() == ("your-turn", COINS)
    tab.play("4d")
    tab.press("undo")
    assert reloaded() == ("your-turn", COINS)
    tab.press("undo")
    assert reloaded() == ("name-trumps", None)
    assert tab.game.aided
    theirs = open_save(table(CLUBS, "4b 6b Kb", leader=1))
    theirs.act("undo")
    assert (theirs.game.deal.trumps, bool(theirs.game.aided)) == (CLUBS, False)


def test_a_trumped_trick_shows_it_and_the_tracker_counts_trumps(open_save):
    tab, shown = open_save(table(CUPS, "3b 6b Kb", leader=1), tracker=True), []
    assert tab.text("status") == "No clubs: trump or discard"
    tab.host.on_show = lambda: shown.append((tab.text("status"), having(tab, "trick", "trumping")))
    tab.play("4c")
    assert ("You take it with a trump", ["4c"]) in shown
    assert "You played the 4 of cups. That is a trump. You take it." in heard(tab)
    tab.press("tracker")
    assert "Trumps: cups. The other three hold 6 between them." in tab.panel
    tab.press("close")
    tab.play("3c")
    assert not [cards for _, cards in shown if "3c" in cards]


@pytest.mark.parametrize(
    ("trumps", "plays", "why"),
    [
        (CUPS, "4s 5c Ks 7s", "The 5 of cups is a trump, and beats every other suit."),
        (CUPS, "4s 4b 2s 7s", ""),
    ],
)
def test_a_trick_lost_to_a_trump_says_why(open_save, trumps, plays, why):
    tab = open_save(table(trumps, plays))
    tab.press("last-trick")
    assert ("trump" in tab.panel, why in tab.panel) == (bool(why), True)


def test_a_claim_waits_until_no_trump_can_be_against_it(open_save):
    def offers_claim(trumps):
        deck = deck_for_four("3d 2d Ad Kd Nd Jd 7d 6d 5d 4d")
        match = Match(WITH_TRUMPS).start_deal(deck, 0)
        tab = open_save(game_of(match.with_deal(match.deal.name_trumps(trumps))))
        return bool(tab.buttons("claim")) and tab

    assert not offers_claim(CUPS)
    tab = offers_claim(COINS)
    tab.press("claim")
    assert (tab.state.phase, tab.game.deal.position.points) == ("deal-over", (11, 0))


def test_liscio_is_striscio_here_and_only_here(open_save):
    tab = open_save(table(CUPS))
    tab.press("signal", "liscio")
    assert "Striscio" in tab.text("signals")
    tab.play("4s")
    assert "You say “striscio”." in heard(tab)
    tab.follow(deck_link(DECK, game="pairs"))
    assert "Liscio" in tab.text("signals")


@pytest.mark.parametrize("answer", ["take-pack", "close", None])
def test_the_romagnole_are_offered_once(open_tab, answer):
    tab = open_tab()
    tab.play()
    assert "pack-offer" not in hooks(tab)
    tab.follow(deck_link(DECK, game="marafone"))
    tab.press("name-trumps", "c")
    assert "Romagna" in tab.text("pack-offer")
    tab.press(answer) if answer else tab.play()
    assert tab.state.settings.pack == ("romagnole" if answer == "take-pack" else "napoletane")
    tab.act("set-pack", "francesi")
    assert "pack-offer" not in hooks(tab) | hooks(open_tab(tab.store))


def test_a_backup_brings_the_table_and_the_history(open_save, open_tab):
    over = game_of(random_match(1, WITH_TRUMPS), "over")
    tab, other = open_save(table(CUPS, "3c 5c 7c Kc"), history=[over]), open_tab()
    restore(other, backup_of(tab))
    other.follow("mode=marafone")
    assert other.game.match == tab.game.match
    other.follow("open=progress")
    assert "Marafone" in other.panel and other.buttons("match")


def test_a_silent_match_ends_by_calling_out_and_is_reviewed_from_its_link(open_tab):
    tab = open_tab(link="game=marafone&target=11&out=1&silent=1&level=easy")
    tab.host.on_show = lambda: hooks(tab) & {"signals"} and pytest.fail("a signal is offered")
    tab.play_match()
    assert (tab.state.phase, "Out!" in tab.table) == ("match-over", True)
    friend = open_tab(link=review_link(tab.game.deal))
    assert "Marafone" in friend.panel and friend.buttons("step")


def device(open_tab, seed, link):
    store = MemoryStore(save_of())
    store.chance = Random(seed)
    return open_tab(store, link)


def test_a_set_compares_trumps_and_checks_the_computers(open_tab):
    card_set = CardSet("romagna", "marafone", level="normal")
    tabs = [device(open_tab, n, "set=romagna&game=marafone&level=normal") for n in (1, 2)]
    for tab, suit in zip(tabs, "dc", strict=True):
        while tab.state.phase != "match-over":
            if tab.state.phase == "name-trumps":
                tab.press("name-trumps", suit)
            tab.play_deal()
            if tab.state.phase == "deal-over":
                tab.press("next")
    tab, friend = tabs
    tab.follow(friend.node("result").attributes["data-link"].partition("#")[2])
    tab.follow(result_link(random_result(card_set)))
    same = {each.person: each.is_same_computer for each in tab.state.standings.results}
    assert (same[friend.state.settings.person], same["person0"]) == (True, False)
    tab.press("compare", friend.state.settings.person)
    assert "You named different trumps" in tab.panel


def test_only_card_points_decide_a_set():
    card_set = CardSet("romagna", "marafone")
    result = random_result(card_set)._replace(match=table(CUPS, "Ac 5c 7c Kc").match)
    assert (result.match.score[0], result.points) == (3, 1)
