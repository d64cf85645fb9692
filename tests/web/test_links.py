import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import IN_PAIRS, random_deal
from tests.web.harness import deck_link
from tests.web.saves import random_result
from tressette_core.cards import DECK, format_cards
from tressette_core.errors import InputError
from tressette_core.rules import Rules
from tressette_web.flow.registry import act
from tressette_web.model.sets import CardSet
from tressette_web.model.settings import Settings
from tressette_web.model.table.aims import Aim
from tressette_web.saving import links
from tressette_web.saving.link_spelling import run_of
from tressette_web.saving.set_format import result_link, set_link
from tressette_web.words.catalogue import Words

MINE = Settings("easy", 31, True, "rank")
DEAL, FOR_FOUR = random_deal(5, rules=Rules(41, True, "none")), random_deal(5, rules=IN_PAIRS)
WRITTEN = [
    links.review_link(DEAL),
    links.challenge_link(DEAL, "hard", 9),
    links.review_link(FOR_FOUR, "hard"),
]
SET = CardSet("0a1b2c3d4e", level="hard")
OTHERS_WRITTEN = [
    links.daily_link("2026-12-31", "two"),
    links.daily_link("2026-12-31", "marafone"),
    set_link(SET),
    result_link(random_result(SET, "Zia Pina")),
    "join=" + "5a" * 16,
]
WHOLE = [*WRITTEN, *OTHERS_WRITTEN, deck_link(DECK), "mode=streak", "open=home"]


def read(fragment):
    return links.read_link(fragment, MINE)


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
    assert any(FOR_FOUR.signals)
    assert read(WRITTEN[2]) == (FOR_FOUR, "hard")
    assert read(WRITTEN[1]) == (DEAL.rewound(0), "hard", Aim(DEAL.points[0]), 9)


def assert_cuts_show(link, start=1):
    assert read(link)
    for length in range(start, len(link)):
        with pytest.raises(InputError) as refusal:
            read(link[:length])
        assert refusal.value.cause == "cut_short", link[:length]


@pytest.mark.parametrize("link", [*WRITTEN, *OTHERS_WRITTEN], ids=lambda link: link[:18])
def test_a_link_cut_anywhere_says_that_it_is_cut(link):
    assert_cuts_show(link)


def test_links_of_earlier_releases_open_and_show_a_cut_in_their_cards_or_date():
    for link in (deck_link(DECK), f"points=4&leader=0&seed=9&challenge={run_of(DECK)}"):
        assert_cuts_show(link, link.rindex("=") + 1)
    review = f"review={run_of(DEAL.deck)}&leader={DEAL.leader}&plays={run_of(DEAL.plays)}"
    assert_cuts_show(review)
    assert_cuts_show("mode=daily&date=2026-12-31", len("mode=daily&d"))
    assert read("deals=3&game=two&level=hard&set=0a1b2c3d4e") == SET


def test_links_as_the_first_release_wrote_them_still_open():
    deck, plays = (format_cards(cards).replace(" ", "") for cards in (DEAL.deck, DEAL.plays))
    setting = f"leader={DEAL.leader}&target=41&accusi=1&coda=none"
    assert read(f"{setting}&review={deck}&plays={plays}").deal == DEAL
    challenge = f"{setting}&level=hard&points=4&seed=9&challenge={deck}"
    assert read(challenge) == (DEAL.rewound(0), "hard", Aim(4), 9)


@pytest.mark.parametrize("link", WHOLE, ids=range(len(WHOLE)))
def test_what_messengers_add_does_no_harm(link):
    for added in (
        *("&fbclid=IwAR2_x-y", "?fbclid=abc", "&utm_source=a&utm_source=b", "&igsh=MW==", "&s=09"),
        *(".", "...", ").", "!", "%22", "%E2%80%8B", ",%20", "»", "&gclid=1.", ":~:text=a,b", "&"),
    ):
        assert read(link + added) == read(link), added
    assert read(link.replace("=", "%3D").replace("&", "%26")) == read(link)


@pytest.mark.parametrize("game", ["two", "pairs"])
def test_the_computer_leads_behind_a_screen_but_takes_no_trick_there(open_tab, game):
    tab = open_tab()
    tab.do(
        lambda: [act(tab.session, "link", each) for each in (f"game={game}&leader=1", "open=help")]
    )
    assert (tab.state.phase, bool(tab.panel)) == ("your-turn", True)
    tab.press("close")
    tab.play(seconds=0)
    tab.act("help")
    assert tab.state.scene.is_trick_full


def test_tracking_alone_is_no_link(open_tab):
    assert open_tab(link="fbclid=abc").text("news") == ""


@pytest.mark.parametrize("name", links.SCREENS)
def test_a_screen_opens_over_the_table_and_changes_nothing(open_tab, name):
    tab = open_tab()
    tab.play()
    again = open_tab(tab.store, f"open={name}")
    assert (again.session.panels.top.name, again.game) == (links.OpenScreen(name).action, tab.game)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (deck_link(DECK[1:], leader=0), "missing cards: 4d (deck)"),
        ("deck=7d6c", "cut short"),
        ("deck=7d6c&leader=0", "cut short"),
        (deck_link((*DECK[:39], 0)), "repeated card 4d (deck, card 40)"),
        (deck_link(DECK, mode="streak"), "unexpected part 'deck'"),
        ("level=<img src=x>y", "“level” cannot be '<img src=x>y'"),
        ("target=20", "“target” cannot be 20"),
        ("leader=2", "“leader” cannot be '2'"),
        ("dek=1", "unexpected part 'dek'"),
        ("leader=0&levl=hard", "unexpected part 'levl'"),
        ("points=7&leader=0", "cut short"),
        ("game=perdere&accusi=1", "this game has no accusi"),
        ("game=pairs&level=streak:2", "“level” cannot be"),
        ("mode=daily&date=2027-02-30", "“date” cannot be"),
        ("mode=daily&date=2027-01-03", "not out yet"),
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


def test_after_a_link_the_next_match_is_played_under_the_players_own_terms(open_tab):
    tab = open_tab(link="level=hard&target=31&leader=0")
    tab.act("new")
    assert (tab.game.level, tab.game.match.rules) == ("normal", Rules())


@given(st.sampled_from(WRITTEN), st.integers(0, 220), st.integers(0, 12), st.text(max_size=6))
def test_any_damage_is_refused_in_words_or_is_a_real_link(link, start, length, junk):
    try:
        assert isinstance(read(link[:start] + junk + link[start + length :]), links.Link | None)
    except InputError as error:
        assert Words("it").error(error) != Words("en").error(error)
