"""Asking about a real hand: entering it by taps, the advice, corrections, links and refusals."""

import re
from functools import partial

import pytest

from tests.recalling import entries_of
from tests.support import IN_PAIRS, WITH_TRUMPS, random_deal
from tests.web.harness import text_of, walk, with_class
from tests.web.pretend import MemoryStore
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_card, format_cards
from tressette_core.coach.asking.possible_entries import retold
from tressette_core.coach.asking.recollection import NO_MORE_ACCUSI, Recollection, Step
from tressette_core.coach.hint import hint
from tressette_core.coach.judging.verdict import judge_all
from tressette_core.house_rules import named_sets
from tressette_core.rules import Rules
from tressette_core.variants import VARIANTS
from tressette_web.flow import registry
from tressette_web.model.settings import Settings
from tressette_web.saving.asked_format import ask_link, told_from_link
from tressette_web.saving.link_spelling import run_of
from tressette_web.saving.links import read_link

HAND = "3d2dAdKc7c6c5s4sNb4b"
PAIRS = f"ask={HAND}&game=pairs"
LOW = "4d5d6d7d4c5c6c7c4s5s"


def cards_under(node):
    return [each.attributes["data-card"] for each in walk(node) if "data-card" in each.attributes]


def advised(tab):
    found = [each for each in walk(tab.host.panel) if each.attributes.get("id") == "advice"]
    return cards_under(found[0]) if found else None


def offered(tab, action="enter"):
    open_ones = (
        each for each in tab.buttons(action) if each.attributes.get("aria-disabled") != "true"
    )
    return {each.attributes["data-value"] for each in open_ones}


def question(tab):
    return text_of(with_class(tab.host.panel, "question")[0].children[0])


def shared(tab):
    tab.press("share-hand")
    tab.press("close")  # the note that it was copied
    return tab.host.shared[-1].partition("#")[2]


def linked(link):
    return finish(told_from_link(read_link(link, Settings())))


def tap(tab, entry):
    """Gives the number of taps."""
    if entry.step is Step.ACCUSI:
        if entry == NO_MORE_ACCUSI and not with_class(tab.host.panel, "declaring"):
            return 0
        value = f"{entry.seat} {format_cards(entry.cards)}".strip()
        if value not in offered(tab):
            tab.press("declarer", entry.seat)
            return 1 + tap(tab, entry)
    else:
        value = format_cards(entry.cards) or entry.word or str(entry.seat)
    assert value in offered(tab)
    tab.press("enter", value)
    if entry.step is Step.PLAY and entry.word:
        assert entry.word in offered(tab, "say")
        tab.press("say", entry.word)
        return 2
    return 1


def on_our_turn(rules, plays, seed=0):
    deals = (random_deal(seed + n, plays, rules) for n in range(99))
    return next(each for each in deals if len(each.view(0).legal) > 1)


@pytest.mark.parametrize(
    ("game", "taps"), [("two", 23), ("pairs", 23), ("perdere", 23), ("marafone", 24)]
)
def test_a_hand_and_three_tricks_take_a_tap_a_card_and_get_the_coachs_advice(open_tab, game, taps):
    deal, tab = on_our_turn(Rules(game=game), 3 * len(VARIANTS[game].seats)), open_tab()
    view = deal.view(0)
    for action in ("home", "learn", "ask"):
        tab.press(action)
    tab.press("game", game)
    made = sum(tap(tab, entry) for entry in entries_of(deal))
    assert made == taps + sum(map(bool, view.signals))

    told = linked(shared(tab))
    assert told.view.facts[1:] == view.facts[1:]
    assert advised(tab) == [format_card(finish(hint(told.view)).card)]
    grades = {format_card(card): each.grade for card, each in finish(judge_all(told.view)).items()}
    tags = {e.attributes["data-card"]: e.attributes.get("data-grade") for e in tab.buttons("enter")}
    assert {card: grade for card, grade in tags.items() if grade} == grades
    assert with_class(tab.host.panel, "odds")
    earlier = tab.panel.partition("How you played")[2]
    assert all(f"Trick {n}" in earlier for n in (1, 2, 3))


@pytest.mark.parametrize("language", ["en", "it"])
def test_accusi_are_entered_for_each_seat_and_ones_own_follow_from_the_hand(open_tab, language):
    tab = open_tab(link=f"{PAIRS}&accusi=1&leader=1&plays=4c5c3c", language=language)
    tab.press("enter", "6c")
    assert not tab.buttons("share-hand")
    assert not any("3d" in each or "3c" in each for each in offered(tab))
    tab.press("declarer", 3)
    tab.press("enter", "3 3c 3s 3b")
    assert "3 As 2s 3s" in offered(tab)
    tab.press("enter", "0")
    assert linked(shared(tab)).view.accusi == (3, 3)


def test_only_what_is_possible_is_offered_and_a_tap_on_the_rest_says_why(open_tab):
    tab = open_tab(link=f"{PAIRS}&leader=0&plays=3d4c4d5d2d")
    assert len(offered(tab)) == 22
    assert not any(card.endswith("d") for card in offered(tab))
    tab.press("enter", "Kd")
    assert "on your right had run out of coins, so cannot have the King of coins" in tab.panel
    assert offered(tab, "say") == {"busso", "liscio"}
    tab.press("say", "volo")
    assert "You cannot say “volo” with the 2 of coins." in tab.panel


def test_every_entry_can_be_taken_back_also_after_a_reload(open_tab):
    tab = open_tab(link=f"{PAIRS}&leader=3&plays=3c&signals=b")
    before = tab.panel
    tab.close()
    tab = open_tab(tab.store)
    assert tab.panel == before
    tab.press("take-back")
    assert question(tab) == "The player on your left leads…"
    tab.press("take-back")
    tab.press("take-back")
    assert question(tab) == "One more card"
    tab.press("enter", "3d")
    assert question(tab) == "2 more cards"
    tab.press("close")
    assert not open_tab(tab.store).panel


def test_a_correction_keeps_the_later_entries_that_still_fit(open_tab):
    tab = open_tab(link=f"{PAIRS}&leader=1&plays=3c4c5c6c3s6s7s")
    for index, action, value in ((12, "enter", "Jc"), (11, "say", "busso"), (9, "enter", "5b")):
        tab.press("correct", index)
        tab.press(action, value)
    link = shared(tab)
    assert "5bNb&" in link
    assert "&signals=bx&plays=3cJc5c6c3s6s7s&" in link

    tab.press("correct", 11)
    tab.press("enter", "4c")  # the trick goes to another
    assert "3 later entries no longer fit" in tab.panel
    tab.press("take-back")
    assert shared(tab) == link
    tab.press("correct", 14)
    tab.press("go-back")
    assert advised(tab)[0] in ("Kc", "7c", "6c")
    tab.press("new-hand")
    assert question(tab) == "Tap the ten cards you were dealt"
    tab.press("take-back")
    assert advised(tab)


def test_a_card_of_the_hand_is_put_right_in_its_trick_too(open_tab):
    tab = open_tab(link=f"{PAIRS}&leader=1&plays=3c4c5c6c")
    tab.press("correct", 5)
    tab.press("enter", "Jc")
    assert "plays=3c4c5cJc&" in shared(tab)


def test_taps_that_outrun_the_screen_count_only_while_cards_are_due(open_tab):
    tab = open_tab(link="open=ask")

    def hurry(*values):
        for value in values:
            tab.do(partial(registry.act, tab.session, "enter", value), turns_of_the_loop=1)
        tab.do()

    hurry(*re.findall("..", HAND), "Kb")
    assert question(tab) == "Who led the first trick?"
    hurry("0", "0")
    hurry("3d", "4d", "3c", "2c")
    assert "&draws=3c2c&plays=3d4d&" in shared(tab)


def test_the_rules_and_the_score_can_be_set_afterwards_and_leave_the_settings_alone(open_tab):
    tab = open_tab(link=f"{PAIRS}&leader=0&plays=3d4d5d6d&signals=b")
    tab.press("terms")
    tab.act("score-0", 20)
    for rule in ("accusi", "out", "silent"):
        tab.press("rule", rule)
    tab.press("done")
    assert question(tab) == "Did anyone else declare?"
    tab.press("enter", "0")
    assert question(tab) == "The deal is over"
    assert tab.state.settings.terms == {}


def test_trumps_are_advised_and_then_graded(open_tab):
    tab = open_tab(link=f"ask={HAND}&game=marafone")
    assert "Name coins" in tab.panel
    tab.press("enter", "s")
    assert with_class(tab.host.panel, "mistake")
    assert "marafona" in tab.panel.partition("How you played")[2]


@pytest.mark.parametrize(
    "rules",
    [
        *(named_sets(game)["club"] for game in ("two", "pairs", "perdere")),
        Rules(accusi=True),
        IN_PAIRS._replace(accusi=True, coda="rank", silent=True),
        WITH_TRUMPS._replace(out=True, first="four"),
    ],
)
def test_any_true_history_goes_into_a_link_and_back(rules):
    for seed, plays in enumerate(range(0, 41, 5)):
        score = (rules.target - 4,) * len(VARIANTS[rules.game].sides) if seed % 2 else ()
        deal = random_deal(seed, plays, rules, score)
        told, error = finish(retold(Recollection(rules, score), entries_of(deal)))
        assert not error
        assert linked(ask_link(told)).view == told.view


def test_a_link_that_the_page_wrote_shows_any_cut(open_tab):
    tab = open_tab(link=f"{PAIRS}&leader=3&plays=3c6c&signals=b")
    link = shared(tab)
    for length in range(len("begin=1"), len(link)):
        tab.follow(link[:length])
        assert not tab.panel
        assert "cut short" in tab.state.notice


@pytest.mark.parametrize(
    ("typed", "accusi", "signals"),
    [
        (f"ask={LOW}&accusi=1&declared=Ab2b3b,2d2c2b", (0, 6), ()),
        (f"ask={HAND}&accusi=1&declared=Ad2d3d&score=10-1", (3, 0), ()),
        (
            f"ask={LOW}&game=marafone&leader=1&trumps=bastoni&plays=Ab&declared=Ab2b3b",
            (0, 3),
            ("",),
        ),
        ("ask=3d,2d,ad+KC%207c6c5s4sQb4b&game=pairs&plays=3d&signals=busso.", (0, 0), ("busso",)),
    ],
)
def test_a_link_may_be_typed(typed, accusi, signals):
    view = linked(typed).view
    assert (view.accusi, view.signals) == (accusi, signals)


@pytest.mark.parametrize(
    ("link", "english", "italian"),
    [
        (f"{PAIRS}&plays=3c", "do not hold the 3 of cups", "non hai il tre di coppe"),
        (f"{PAIRS}&leader=1&plays=Ad", "Ace of coins is in your hand", "Hai tu l’asso di denari"),
        (f"{PAIRS}&leader=3&plays=3c4s", "cannot play the 4 of swords", "il quattro di spade"),
        (f"{PAIRS}&plays=3d4c4d5d2d6d", "cannot have the 6 of coins", "avere il sei di denari"),
        (f"{PAIRS}&plays=3d4c5c3c", "cannot play the 3 of cups", "giocare il tre di coppe"),
        (f"{PAIRS}&plays=3d&signals=v", "“volo” with the 3 of coins", "«volo» con il tre di"),
        (f"{PAIRS}&silent=1&plays=3d&signals=b", "“busso” with the 3", "«busso» con il tre"),
        (f"{PAIRS}&first=four", "without the 4 of coins", "Senza il quattro di denari"),
        (f"{PAIRS}&draws=3c", "3 of cups cannot have been drawn", "pescato il tre di coppe"),
        (f"ask={HAND}&plays=3d4d&draws=Kc", "King of cups is not in", "re di coppe non è nel"),
        (f"ask={HAND}&plays=3d4d2d", "2 of coins is played, but", "il due di denari, ma"),
        (f"ask={HAND}&game=marafone&plays=3d", "before trumps", "prima che sia battezzata"),
        (f"ask={LOW}&declared=Ab2b3b", "cannot have declared the Ace", "accusato l’asso di"),
        (f"ask={HAND}&accusi=1&declared=-3d3c3s", "declared the 3 of coins", "il tre di denari"),
        (f"ask={HAND}&out=1&score=20-0&plays=AdKd2d", "before the 2 of coins", "il due di denari"),
        (f"ask={HAND}5b&leader=0", "ten cards, not 11", "dieci, non 11"),
        (f"ask={HAND[:-2]}3d&leader=0", "repeated card 3d", "carta ripetuta 3d"),
        (f"ask={HAND[:-2]}", "cut short", "incompleto"),
    ],
)
def test_what_no_deal_gives_is_refused_with_the_card_at_fault(open_tab, link, english, italian):
    for language, expected in (("en", english), ("it", italian)):
        tab = open_tab(link=link, language=language)
        assert expected in tab.state.notice
        assert not tab.panel
        assert "asked" not in tab.store.entries


def test_a_link_does_not_cost_the_hand_that_was_being_entered(open_tab):
    tab = open_tab(link=f"{PAIRS}&leader=1&plays=3c4c")
    own = shared(tab)
    assert not tab.buttons("other-hand")
    for _ in range(2):  # a link that is opened twice displaces nothing more
        tab.follow(f"ask={LOW}&game=pairs&leader=0")
    friends = shared(tab)
    tab = open_tab(tab.store)
    for wanted in own, friends, own:
        tab.press("other-hand")
        assert shared(tab) == wanted
    assert own != friends


def test_a_damaged_hand_in_the_store_is_set_aside(open_tab):
    tab = open_tab(MemoryStore({"asked": "{"}), link="open=ask")
    assert question(tab) == "Tap the ten cards you were dealt"
    assert any(key.startswith("aside/asked") for key in tab.store.entries)


def is_declined(tab, hand, game="two"):
    tab.follow(f"ask={run_of(hand)}&game={game}")
    assert ("still playing these cards" in tab.panel) == (advised(tab) is None)
    return advised(tab) is None


def disguised(hand):
    return tuple((card + 10) % 40 for card in reversed(hand))


@pytest.mark.parametrize(
    "link",
    ["mode=streak", "mode=tournament&game=pairs", "set=abcd&deals=3", "mode=daily&game=perdere"],
)
def test_the_hand_of_a_deal_that_allows_no_help_is_declined_in_any_disguise(open_tab, link):
    tab = open_tab(link=link)
    deal = tab.game.deal
    tab.follow("mode=free")
    assert is_declined(tab, disguised(deal.view(0).dealt), "pairs")
    # To decline another seat's hand would confirm a guess at it.
    assert not is_declined(tab, deal.view(1).dealt)
    assert not is_declined(tab, tab.state.sitting.view.dealt)


def test_so_is_the_hand_as_it_stands_after_draws_until_the_deal_is_over(open_tab):
    tab = open_tab(link="mode=daily")
    for _ in range(3):
        tab.play()
    hand = tab.state.sitting.view.hand
    assert is_declined(tab, hand)
    tab.press("close")
    tab.play_deal()
    assert not is_declined(tab, hand)


def test_and_the_hand_of_a_deal_on_the_shelf(open_tab):
    tab = open_tab(link="mode=daily&date=2026-12-25")
    tab.play()
    hand = tab.state.sitting.view.dealt
    tab.follow("mode=daily")
    tab.press("confirm")
    assert tab.state.shelf
    assert is_declined(tab, hand)
