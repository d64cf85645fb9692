"""Sitting down to a club's rules, and playing by them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import deck_for_four, deck_with, random_match, rules_of
from tests.web.harness import deck_link
from tests.web.keeping import backup_of, restore
from tests.web.saves import game_of
from tressette_core.cards import format_card
from tressette_core.house_rules import named_sets, rules_offered
from tressette_core.rules import FOUR_OF_COINS, Rules
from tressette_core.table.record import read_record
from tressette_core.variants import PAIRS, PERDERE, TWO, VARIANTS
from tressette_web.flow.registry import act
from tressette_web.model.settings import Settings
from tressette_web.saving import links

pytestmark = pytest.mark.usefixtures("no_background_review")
WORTHLESS = "4d 5d 6d 7d 4c 5c 6c 7c 4s Ks"


def choose(tab, *presses):
    tab.act("new-match")
    for press in presses:
        tab.press(*press.split())
    tab.press("sit")


def pressed(tab):
    buttons = (each for name in ("game", "rules", "against") for each in tab.buttons(name))
    return [b.attributes["data-value"] for b in buttons if b.attributes["aria-pressed"] == "true"]


def test_each_game_keeps_its_own_choice_and_another_match_repeats_it(open_tab):
    tab = open_tab()
    choose(tab, "game pairs", "rules silent", "against hard")
    assert (tab.game.match.rules, tab.game.level) == (named_sets("pairs")["silent"], "hard")
    assert not tab.buttons("signal")
    tab = open_tab(tab.store)
    first = tab.game
    tab.act("new")
    assert tab.game.id != first.id
    assert (tab.game.match.rules, tab.game.level) == (first.match.rules, "hard")
    tab.act("new-match")
    assert pressed(tab) == ["pairs", "silent", "hard"]
    tab.press("game", "two")
    assert pressed(tab) == ["two", "simple", "normal"]
    other = open_tab()
    restore(other, backup_of(tab))
    assert other.state.settings.terms_of(PAIRS) == tab.state.settings.terms_of(PAIRS)


def test_rules_from_before_each_game_had_its_own_carry_over(open_save):
    tab = open_save(target=31, accusi=True, coda="rank", level="easy")
    assert (tab.game.match.rules, tab.game.level) == (Rules(31, True, "rank"), "easy")
    tab.act("new-match")
    assert pressed(tab) == ["two", "own", "easy"]
    assert tab.state.settings.rules(PERDERE) == Rules(31, False, "rank", "perdere")


def test_my_rules_are_remembered_while_a_named_set_is_played(open_tab):
    tab = open_tab()
    choose(tab, "rules club", "rules own", "rule monte", "target 31")
    mine = named_sets("two")["club"]._replace(monte=False, target=31)
    assert tab.game.match.rules == mine
    choose(tab, "rules simple")
    assert tab.game.match.rules == Rules()
    choose(tab, "rules own")
    assert tab.game.match.rules == mine


@pytest.mark.parametrize("game", VARIANTS)
def test_only_the_rules_that_a_game_has_are_offered(open_tab, game):
    tab = open_tab()
    tab.act("new-match")
    tab.press("game", game)
    tab.press("rules", "own")
    switches = [each.attributes["data-value"] for each in tab.buttons("rule")]
    assert switches == [name for name in rules_offered(game) if name not in ("target", "coda")]
    assert not tab.buttons("coda")
    for each in tab.buttons("rule"):
        if each.attributes["aria-checked"] == "false":
            tab.press("rule", each.attributes["data-value"])
    assert bool(tab.buttons("coda")) == VARIANTS[game].has_accusi
    tab.press("sit")
    assert tab.game.match.rules.house_rules == VARIANTS[game].house_rules


def test_nothing_changes_until_the_player_agrees_to_abandon(open_tab):
    tab = open_tab()
    tab.play()
    playing = tab.game
    choose(tab, "rules own", "rule accusi")
    assert "abandon the one you are playing" in tab.panel
    tab.press("close")
    assert (tab.game, tab.state.settings.rules(TWO)) == (playing, Rules())
    tab.press("sit")
    tab.press("confirm")
    assert tab.game.match.rules == tab.state.settings.rules(TWO) == Rules(accusi=True)
    assert '"abandoned"' in tab.store.entries[f"summary/{playing.id}"]


@pytest.mark.parametrize("link", ["game=pairs&first=four", "game=perdere&first=four&leader=2"])
def test_the_four_of_coins_leads_the_first_deal(open_tab, link):
    deal = open_tab(link=link).game.deal
    assert FOUR_OF_COINS in deal.dealt(deal.leader)
    assert deal.leader == 2 or "leader" not in link


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("game=two&silent=1", "silent"),
        ("game=perdere&out=1", "out"),
        ("out=maybe", "maybe"),
        (deck_link(deck_for_four("4d"), game="pairs", first="four", leader=1), "4 of coins"),
    ],
)
def test_a_link_with_a_rule_that_cannot_hold_says_why(open_tab, link, cause):
    tab = open_tab(link=link)
    assert cause in tab.state.notice
    assert tab.game.match.rules == Rules()


@pytest.mark.parametrize("game", VARIANTS)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_any_deal_of_any_match_goes_into_a_link_and_back(game, data, seed):
    rules = data.draw(rules_of(game, with_house_rules=True))._replace(target=11)
    deal = random_match(seed, rules).deal
    shared = links.read_link(links.review_link(deal), Settings()).deal
    assert (shared.moves, shared.points, shared.went_out) == (
        deal.moves,
        deal.points,
        deal.went_out,
    )
    assert shared.rules.house_rules == rules.house_rules
    if deal.position.is_over:
        challenge = links.read_link(links.challenge_link(deal, "hard", 1), Settings())
        assert challenge.deal.deck == deal.deck


def test_the_computer_shows_a_worthless_hand_and_the_same_leader_gets_a_new_deal(open_tab):
    tab, deck = open_tab(), deck_with("Ac 2c 3c", WORTHLESS)
    link = deck_link(deck, monte=1, accusi=1, leader=0)
    tab.do(lambda: act(tab.session, "link", link), seconds=1)
    assert set(map(format_card, tab.state.scene.laid.cards)) == set(WORTHLESS.split())
    assert tab.text("score-you") == "0"
    assert "has less than a point" in tab.table
    tab.do()
    assert (len(tab.game.match.deals), tab.game.deal.leader) == (1, 0)
    assert tab.game.deal.deck != deck
    assert "has less than a point" in tab.table
    assert "less than a point" in " ".join(tab.host.said)


@pytest.mark.parametrize("answer", ["confirm", "close"])
def test_a_person_is_asked_before_anyone_plays_even_after_a_reload(open_tab, answer):
    deck = deck_with(WORTHLESS, "Ac 2c")
    tab = open_tab(open_tab(link=deck_link(deck, monte=1, leader=1)).store)
    assert "worth less than a point" in tab.panel
    assert not tab.game.deal.plays
    tab.press(answer)
    assert (tab.game.deal.deck == deck) == (answer == "close")
    assert (tab.state.phase, tab.game.deal.leader, tab.panel) == ("your-turn", 1, "")


def test_a_kept_hand_stays_kept_after_a_reload_and_an_undo(open_tab):
    tab = open_tab(link=deck_link(deck_with(WORTHLESS, "Ac 2c"), monte=1, leader=0))
    tab.press("close")
    tab = open_tab(tab.store)
    assert (tab.state.phase, tab.panel) == ("your-turn", "")
    tab.play()
    tab.act("undo")
    for page in (tab, open_tab(tab.store)):
        assert (page.state.phase, page.panel, page.game.deal.plays) == ("your-turn", "", ())


def test_without_the_rule_nobody_is_asked(open_tab):
    tab = open_tab(link=deck_link(deck_with(WORTHLESS)))
    assert (tab.state.phase, tab.panel) == ("your-turn", "")


@pytest.mark.parametrize("game", ["two", "pairs"])
def test_going_out_ends_the_match_at_that_trick(open_save, open_tab, game):
    rules = Rules(11, game=game, out=True)
    matches = (random_match(seed, rules) for seed in range(50))
    match = next(m for m in matches if len(m.deals) == 2 and len(m.deal.plays) < 17)
    tab = open_save(game_of(match.with_deal(match.deal.rewound(0))), offer_sound=False)
    tab.play_deal()
    deal = tab.game.deal
    assert (tab.state.phase, deal.went_out) == ("match-over", tab.game.match.winner)
    assert len(deal.plays) < 40
    assert int(tab.text("score-you")) == deal.score[0]
    assert not tab.state.scene.drawn
    assert open_tab(tab.store).table == tab.table
    tab.act("export")
    assert read_record(tab.host.files[-1][1]) == tab.game.match
    tab.press("review")
    assert tab.buttons("step")
