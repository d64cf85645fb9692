"""The table says little, and what it says is true of the game on it."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import (
    A_PERDERE,
    IN_PAIRS,
    PLAIN,
    deck_for_four,
    deck_with,
    match_with_points,
    play_out,
    random_match,
)
from tests.web.harness import rows_of, text_of, with_class
from tests.web.saves import game_of
from tressette_core.cards import DECK, suit_of
from tressette_core.table.match import Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_web.model.table.aims import Aim
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens.table.hands import upper_row
from tressette_web.words import narration
from tressette_web.words.catalogue import Words

pytestmark = pytest.mark.usefixtures("no_background_review")
MET = {"tips": False, "signals_met": "busso liscio volo request"}
MOST_WORDS = 32


def seen(node):
    if isinstance(node, str):
        return node
    if "unseen" in node.attributes.get("class", "").split() or "hidden" in node.attributes:
        return ""
    return " ".join(map(seen, node.children))


def match_where(rules, is_wanted):
    for seed in range(500):
        rng = Random(seed)
        match = Match(rules).start_deal(shuffled_deck(rng), 0)
        while match.winner is None:
            if match.deal.is_over:
                match = match.start_deal(shuffled_deck(rng))
            match = match.play(rng.choice(match.deal.legal))
        if is_wanted(match):
            return match
    raise LookupError


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("rules", [PLAIN, IN_PAIRS, A_PERDERE], ids=lambda rules: rules.game)
def test_after_the_first_deal_the_table_has_one_line_and_few_words(open_save, rules, language):
    match = Match(rules).start_deal(shuffled_deck(Random(1)), 1)
    tab, counts, lines = open_save(game_of(match), language=language, **MET), [], []

    def look():
        if not tab.state.is_at_result:
            counts.append(len(re.findall(r"[^\W\d⅓⅔]+", seen(tab.host.table))))
            (said,) = with_class(tab.host.table, "words")
            lines.append(
                [text for each in said.children if each.tag == "p" if (text := seen(each))]
            )

    tab.host.on_show = look
    tab.play_deal()
    assert len(counts) > 40
    assert max(counts) <= MOST_WORDS
    assert max(map(len, lines)) == 1
    prompts = [each[0] for each in lines if each and not re.match("You drew|Hai pescato", each[0])]
    assert max(map(len, prompts)) <= 28


@given(st.lists(st.sampled_from(DECK), min_size=6, max_size=10, unique=True))
def test_the_hand_breaks_between_suits_wherever_both_rows_would_fit(cards):
    hand = in_hand_order(cards)
    breaks = [at for at in range(1, len(hand)) if suit_of(hand[at - 1]) != suit_of(hand[at])]
    fitting = [at for at in breaks if max(at, len(hand) - at) <= 6]
    assert upper_row(hand) in (fitting or [len(hand) // 2])


def test_a_partners_first_busso_says_what_to_do_though_an_opponents_came_first(open_save):
    deck = deck_for_four("4c 5c 6c 7c Jc 4s 5s 6s 7s 5d", "", "3d 2d Ad Kd Nd Jd 7d 4b 5b 6b")
    tab = open_save(game_of(Match(IN_PAIRS).start_deal(deck, 2)), tips=False, signals_met="busso")
    assert tab.game.deal.signals == ("busso",)
    assert tab.text("remark").startswith("Your partner wants your highest in coins")
    tab.press("explain-signal")
    assert (tab.state.remark, tab.text("status")) == ("", "Coins: your highest")


def test_the_partner_is_never_called_the_maestro(open_save):
    match = match_where(IN_PAIRS, lambda match: match.winner == 0)
    tab = open_save(game_of(match))
    tab.press("last-trick")
    assert "Partner" in tab.panel
    assert "Maestro" not in tab.table + tab.panel
    with_a_friend = game_of(match, friends={2: "Anna"}).sitting
    assert narration.outcome(with_a_friend, Words())[0] == "We win!"
    assert Words().name(with_a_friend.cast[2]) == "Anna"


def test_a_perdere_the_table_the_slate_and_the_help_name_the_game_and_say_low_wins(open_tab):
    tab = open_tab(link="mode=perdere")
    assert "A perdere to 21: low wins" in seen(tab.host.table)
    tab.press("slate")
    assert "A perdere to 21: low wins" in tab.panel
    tab.press("close")
    tab.press("help")
    (opening,) = map(text_of, with_class(tab.host.panel, "this-table"))
    assert ("A perdere" in opening, "lowest" in opening) == (True, True)
    assert "first to 21" not in tab.panel


def test_a_practice_deal_says_what_its_figure_counts():
    def said(rules, is_wanted=lambda deal: True):
        deals = (deal for seed in range(20) for deal in random_match(seed, rules).deals[:1])
        match = Match(rules, (next(filter(is_wanted, deals)),))
        return narration.outcome(game_of(match, mode="challenge", aim=Aim(5)).sitting, Words())[1]

    assert "Accusi are left out" in said(PLAIN._replace(accusi=True), lambda deal: deal.accusi[0])
    assert "Accusi" not in said(PLAIN)
    assert "A perdere, fewer is better" in said(A_PERDERE)
    assert "partner" in said(IN_PAIRS)


def test_the_daily_deal_is_dated_and_sets_no_score_against_its_goal(open_tab):
    tab = open_tab(link="mode=daily")
    assert f"2027-01-01 · goal {tab.state.sitting.aim.goal}" in seen(tab.host.table)
    tab.play_deal()
    (sheet,), goal = with_class(tab.host.table, "sheet"), tab.state.sitting.aim.goal
    assert re.findall(r"\d+", text_of(sheet)) == [str(tab.game.deal.points[0]), str(goal)]
    tab.press("share-daily")
    assert f"With the same cards the Maestro makes {goal}" in tab.host.shared[0]


@pytest.mark.parametrize("rules", [PLAIN, IN_PAIRS], ids=lambda rules: rules.game)
def test_going_out_is_announced_and_the_count_has_no_last_trick(open_save, rules):
    match = match_where(rules._replace(out=True), lambda match: len(match.deal.plays) < 36)
    tab = open_save(game_of(match))
    assert tab.text("sheet-title") == "Out!"
    assert rows_of(tab.host.table)[-1] == list(map(str, match.score))
    tab.press("count")
    sums = [text_of(each) for each in with_class(tab.host.panel, "haul")]
    assert [int(re.search(r"= (\d+)", each)[1]) for each in sums] == list(match.deal.points)
    assert "last trick" not in tab.panel
    assert f"stopped at trick {len(match.deal.position.tricks)}" in tab.panel


def test_a_side_that_goes_out_from_behind_is_told_why_it_wins(open_save):
    match = match_with_points(2, rules=PLAIN._replace(out=True, accusi=True, target=11))
    match = match.start_deal(
        deck_with("Ad 2d 3d 4d 5d 6d 7d Jd Nd Kd", "Ac As 4c 4s 5s 6s 4b 5b 6b 7b", "5c 6c")
    )
    match = match.with_deal(play_out(match.deal, "As 4d Ac 6c"))
    assert (match.winner, match.score) == (1, (12, 11))
    assert "The first to take a trick with 11 or more wins" in open_save(game_of(match)).table


def test_the_first_tips_give_way_to_the_players_own_signal(open_save):
    tab = open_save(
        game_of(Match(IN_PAIRS._replace(first="four")).start_deal(deck_for_four("4d 3d")))
    )
    assert tab.text("remark") == "You hold the 4 of coins."
    tab.press("signal", "busso")
    tab.play("4d", seconds=0.2)
    (lines,) = with_class(tab.host.table, "lines")
    assert seen(lines).split() == ["Busso!"]


def test_a_match_won_by_cappotto_claims_no_higher_score(open_save):
    rules = IN_PAIRS._replace(cappotto=True)
    match = Match(rules).start_deal(deck_for_four("3d 2d Ad Kd Nd Jd 7d 6d 5d 4d"), 0)
    while match.winner is None:
        match = match.play(match.deal.legal[0])
    tab = open_save(game_of(match))
    assert tab.text("sheet-title") == "Cappotto!"
    assert "We win: all 11 points take the match." in tab.table


def test_under_silent_no_signal_is_offered_and_the_4_of_coins_explains_the_lead(open_save):
    rules = IN_PAIRS._replace(silent=True, first="four")
    match = Match(rules).start_deal(deck_for_four("4d 3c"))
    tab = open_save(game_of(match), **MET)
    assert (tab.buttons("signal"), tab.text("remark")) == ([], "You hold the 4 of coins.")
    tab.play("3c")
    assert not with_class(tab.host.table, "remark")


def test_sound_is_offered_once(open_save):
    for answer, wants_it in ((("sound-on",), True), (("close", "sound"), False)):
        tab = open_save(game_of(random_match(1)))
        tab.press(*answer)
        assert (tab.state.settings.sounds, tab.buttons("sound-on")) == (wants_it, [])
        tab.act("switch", "sounds")
        assert not tab.buttons("sound-on")


def test_an_offer_of_sound_that_is_passed_over_is_not_made_again(open_save, open_tab):
    tab = open_save(game_of(random_match(1)))
    assert tab.buttons("sound-on")
    tab.press("next")
    tab.play_deal()
    assert not tab.buttons("sound-on") + open_tab(tab.store).buttons("sound-on")
