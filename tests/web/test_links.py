import pytest
from hypothesis import given
from hypothesis import strategies as st
from tressette_web.app import links

from tests.support import random_deal
from tests.web.harness import deck_link
from tressette_core.cards import DECK, format_cards
from tressette_core.errors import InputError
from tressette_core.rules import Rules
from tressette_web.words.catalogue import Words

MINE = Rules(31, True, "rank")
DEAL = random_deal(5, rules=Rules(41, True, "none"))
WRITTEN = [links.review_link(DEAL), links.challenge_link(DEAL, "hard", 9)]


def read(fragment):
    return links.read_link(fragment, MINE, "easy")


def test_a_rule_left_out_is_the_default_with_a_deck_and_the_setting_without():
    assert read(deck_link(DECK)) == (Rules(), "easy", DECK, 0)
    assert read("level=hard&target=11") == (Rules(11, True, "rank"), "hard", None, None)


@pytest.mark.parametrize(
    "cards",
    [
        format_cards(DECK).replace(" ", "%20"),
        format_cards(DECK).replace(" ", "+").upper(),
        format_cards(DECK).replace(" ", "%2C").replace("N", "Q"),
    ],
)
def test_ordinary_variations(cards):
    link = read(f"Deck={cards}&amp;LEVEL=Hard&accusi=true&leader=1&")
    assert link == (Rules(accusi=True), "hard", DECK, 1)


def test_shared_links_round_trip():
    assert read(WRITTEN[0]).deal == DEAL
    assert read(WRITTEN[1]) == (DEAL.rewound(0), "hard", DEAL.points[0], 9)


@pytest.mark.parametrize("link", WRITTEN)
def test_a_link_cut_within_its_cards_is_always_noticed(link):
    for length in range(len(link) - 85, len(link)):
        with pytest.raises(InputError):
            read(link[:length])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (deck_link(DECK[1:]), "missing cards: 4d (deck)"),
        (deck_link((*DECK[:39], 0)), "repeated card 4d (deck, card 40)"),
        (deck_link(DECK, mode="streak"), "unexpected part 'deck'"),
        ("level=<img src=x>", "“level” cannot be '<img src=x>'"),
        ("target=20", "“target” cannot be '20'"),
        ("leader=2", "“leader” cannot be '2'"),
        ("dek=1", "unexpected part 'dek'"),
        ("accusi=1&accusi=0", "given twice"),
    ],
)
def test_a_damaged_link_says_so_and_changes_nothing(open_tab, link, cause):
    tab = open_tab()
    tab.play()
    again = open_tab(tab.store, link)
    assert cause in again.text("news")
    assert "<img src=x" not in again.html
    assert (again.game, again.state.phase, again.panel) == (tab.game, "your-turn", "")


def test_a_link_asks_before_replacing_a_match_and_leaves_the_settings(open_tab):
    tab = open_tab()
    tab.play()
    playing = tab.game
    tab.follow(deck_link(DECK, level="hard", target=11))
    assert tab.game == playing
    tab.press("confirm")
    assert (tab.game.deal.deck, tab.game.level, tab.game.linked) == (DECK, "hard", True)
    assert (tab.state.settings.level, tab.state.settings.target) == ("normal", 21)


@given(st.sampled_from(WRITTEN), st.integers(0, 220), st.integers(0, 12), st.text(max_size=6))
def test_any_damage_is_refused_in_words_or_is_a_real_link(link, start, length, junk):
    try:
        assert isinstance(read(link[:start] + junk + link[start + length :]), links.Link)
    except InputError as error:
        assert Words("it").error(error) != Words("en").error(error)
