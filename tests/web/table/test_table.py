"""Playing at the table: what is shown, said and asked."""

import re
from random import Random

import pytest

from tests.support import deck_with, match_with_points, random_deal
from tests.web.harness import deck_link, rows_of, text_of, with_class
from tests.web.saves import game_of, near_the_end, streak_games
from tressette_core.cards import parse_card
from tressette_core.claim import can_claim
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_tools.site.sources import read_sources
from tressette_web.flow.registry import act
from tressette_web.flow.table import turns
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.settings import PACES
from tressette_web.model.table.turning import YOU

pytestmark = pytest.mark.usefixtures("no_background_review")
DECK = deck_with("4d 3d Ac 2c 3c 5s Ks 6b 7b Jb", "5d 6d 7d 4c 5c 6c 4s 6s 4b 5b", "As Nb")
LINK = deck_link(DECK, leader=0)


def test_a_first_visit_lands_on_a_dealt_table(open_tab):
    tab = open_tab()
    assert (tab.game.table, tab.game.level, tab.state.phase) == ("free", "normal", "your-turn")
    assert (len(tab.cards("hand")), tab.cards("opponent"), tab.panel) == (10, [], "")
    assert (tab.text("streak"), tab.text("best")) == ("0", "—")


def test_the_hand_is_sorted_and_the_draws_are_shown(open_tab):
    tab = open_tab(link=LINK)
    assert " ".join(tab.cards("hand")) == "3d 4d 3c 2c Ac Ks 5s Jb 7b 6b"
    tab.play("3d")
    assert "You drew the Ace of swords. The Sarta drew the Knight of clubs." in " ".join(
        tab.host.said
    )
    assert [each.attributes["data-card"] for each in with_class(tab.host.table, "drawn")] == [
        "Nb",
        "As",
    ]
    assert tab.cards("opponent") == ["Nb"]
    tab.act("set-pack", "francesi")
    tab.press("last-trick")
    assert "the Ace of spades" in tab.panel
    assert "the Queen of clubs" in tab.panel


@pytest.mark.parametrize(("card", "first_drawn"), [("3d", (10, 9)), ("4d", (9, 10))])
def test_the_winner_of_a_trick_is_seen_to_draw_first(open_tab, card, first_drawn):
    tab, seen = open_tab(link=LINK), {}

    def count():
        hands = (int(tab.node(zone).attributes["data-count"]) for zone in ("hand", "opponent"))
        seen.setdefault(tab.text("stock"), tuple(hands))

    tab.host.on_show = count
    tab.play(card)
    assert seen == {"20": (10, 10), "19": first_drawn, "18": (10, 10)}


def test_the_styles_glide_for_as_long_as_each_speed_says():
    styles = read_sources()["tressette_web/static/table.css"].decode()
    found = re.findall(r'data-speed="(\w+)"\] \{ --glide: ([\d.]+)s', styles)
    assert dict(found) == {speed: str(pace.glide) for speed, pace in PACES.items()}


def test_events_are_announced_once_and_in_order(open_tab):
    tab = open_tab(link=LINK, language="it-CH")
    tab.play("3d")
    assert " ".join(tab.host.said) == (
        "Smazzata 1. Tu 0, Sarta 0. Tocca a te. Hai giocato il tre di denari. "
        "La Sarta ha giocato il cinque di denari. La presa è tua. Hai pescato l’asso di spade. "
        "La Sarta ha pescato il cavallo di bastoni. Tocca a te."
    )


def test_hidden_cards_leave_no_trace_in_the_markup(open_tab):
    swapped = DECK[:10] + DECK[20:30] + DECK[10:20] + DECK[30:]
    assert open_tab(link=LINK).html == open_tab(link=deck_link(swapped, leader=0)).html


def test_accusi_are_announced_scored_and_face_up(open_tab):
    deck = deck_with("Ac 2c 3c 4c 4d 5d 6d 7d 4s 5s", "Ad As Ab 6s 7s Js 4b 5b 6b 7b")
    tab, laid = open_tab(), {}

    def look():
        for each in with_class(tab.host.table, "laid"):
            laid[each.attributes["class"], text_of(each)] = len(with_class(each, "card"))

    tab.host.on_show = look
    tab.follow(deck_link(deck, accusi=1))
    assert laid == {
        ("laid from-near", "Napoletana of four in cups! +4"): 4,
        ("laid from-across", "Three Aces without cups! +3"): 3,
    }
    assert "The Sarta declares three Aces without cups: 3 points." in " ".join(tab.host.said)
    assert (tab.text("score-you"), tab.text("score-computer")) == ("4", "3")
    assert tab.cards("opponent") == ["Ad", "As", "Ab"]


def test_an_unplayable_card_says_why(open_tab):
    tab = open_tab(link=LINK)
    tab.play("4d")
    view = tab.game.deal.view(YOU)
    tab.play(next(card for card in view.hand if card not in view.legal))
    assert tab.text("remark").startswith("You must follow suit: play ")
    assert tab.game.deal.plays == view.plays


def test_a_tie_plays_on_and_the_lead_alternates_after_a_reload(open_save, open_tab):
    first = open_save(game_of(match_with_points(6, 6, 5, 5)))
    tab = open_tab(first.store)
    assert (tab.state.phase, tab.text("score-you"), tab.text("score-computer")) == (
        "deal-over",
        "22",
        "22",
    )
    tab.press("next")
    assert [deal.leader for deal in tab.game.match.deals] == [0, 1, 0, 1, 0]


def test_a_match_is_replaced_without_asking_only_until_the_first_card(open_tab):
    tab = open_tab()
    first = tab.game.id
    tab.act("new")
    assert tab.game.id != first
    tab.play()
    playing = tab.game
    tab.act("new")
    assert "You asked for a new match" in tab.panel
    assert "abandon the one you are playing" in tab.panel
    tab.press("close")
    assert tab.game == playing
    tab.act("new")
    tab.press("confirm")
    assert '"abandoned"' in tab.store.entries[f"summary/{playing.id}"]


def test_a_new_match_drops_the_reply_being_thought_of(open_tab):
    tab = open_tab(link=LINK)
    tab.do(lambda: (turns.play(tab.session, parse_card("3d")), act(tab.session, "new")))
    assert len(tab.game.deal.plays) == 1
    tab.press("confirm")
    assert len(tab.game.deal.plays) == tab.game.deal.leader
    assert not any("takes the trick" in text or "take the trick" in text for text in tab.host.said)


def test_a_match_counts_at_the_lowest_level_that_played(open_tab):
    tab = open_tab(link=deck_link(DECK, level="hard"))
    tab.play("3d")
    tab.press("opponents")
    tab.press("set-level", "easy")
    tab.press("close")
    assert "Oste" in tab.table
    assert tab.game.level == "easy"
    tab.act("level")
    tab.play()
    tab.act("level")
    tab.play()
    assert (tab.game.level, summarise(tab.game).level) == ("hard", "normal")


def test_a_streak_is_won_and_then_lost(open_save):
    tab = open_save(near_the_end(True, level="streak:2"), history=streak_games("WW"))
    seen = set()
    tab.host.on_show = lambda: seen.add((tab.state.phase, tab.text("streak"), tab.text("best")))
    tab.play_deal()
    assert seen == {("waiting", "2", "2"), ("match-over", "3", "3")}
    tab.press("next")
    assert "Rung 4 of 10" in text_of(tab.host.table)
    tab.press("ladder")
    rungs = with_class(tab.host.panel, "rung")
    assert [str(each.attributes["data-rung"]) for each in rungs] == [*"✓✓✓456789", "10"]
    assert text_of(rungs[3]) == "Pescatore next to beat"
    tab.press("new")
    assert "ends your streak of 3" in tab.panel
    tab.press("confirm")
    assert (tab.text("streak"), tab.text("best"), tab.game.level) == ("0", "3", "streak:0")


def test_streak_has_no_choices_and_no_aids(open_tab):
    tab = open_tab(link="mode=streak")
    tab.play()
    before = tab.game
    for action in ("level", "hint", "undo"):
        tab.act(action)
        assert (tab.game, tab.panel) == (before, "")


def test_each_way_to_play_keeps_its_own_game(open_tab):
    tab = open_tab()
    games = {}
    for table in ("free", "streak", "pairs", "perdere", "daily"):
        tab.follow(f"mode={table}")
        tab.play()
        games[table] = tab.game
    for table, game in games.items():
        tab.press("home")
        tab.press("in-progress")
        assert tab.panel.count("Go on") == 5
        tab.press("table", table)
        assert tab.game == game


def test_hint_and_undo_mark_the_match(open_tab):
    tab = open_tab(link=LINK)
    tab.press("hint")
    assert tab.game.aided
    assert tab.text("remark").count(tab.session.words.card(tab.state.raised, "name")) == 1
    tab = open_tab(link=LINK)
    tab.play("4d")
    tab.press("undo")
    assert (tab.game.aided, tab.game.deal.plays) == ((0,), ())


def test_the_purist_table_turns_draws_face_down_again(open_tab):
    tab = open_tab(link=LINK)
    tab.act("switch", "purist")
    seen = []
    tab.host.on_show = lambda: seen.append(tab.cards("opponent"))
    tab.play("3d")
    assert ["Nb"] in seen
    assert (tab.cards("opponent"), with_class(tab.host.table, "drawn")) == ([], [])


def test_tips_come_in_the_first_deal_only(open_tab):
    tab = open_tab(link=LINK)
    tips = set()
    tab.host.on_show = lambda: tips.update(map(text_of, with_class(tab.host.table, "remark")))
    tab.play_deal()
    assert len([tip for tip in tips if "beats" not in tip and "cannot win" not in tip]) == 4
    tab.press("next")
    assert not with_class(tab.host.table, "remark")


def test_tips_asked_for_at_the_score_sheet_survive_a_reload(open_save, open_tab):
    tab = open_save(game_of(match_with_points(6)), tips=False)
    tab.act("switch", "tips")
    again = open_tab(tab.store)
    again.press("next")
    assert "Tap a card" in again.text("remark")


@pytest.mark.parametrize(
    ("yours", "theirs", "leader", "why"),
    [
        ("Kd", "2d", 0, "The 2 of coins beats the King."),
        ("Ad", "3d", 0, "The 3 of coins beats the Ace."),
        ("3c", "4d", 1, "The 3 of cups cannot win: it is not the suit led, coins."),
        ("4d", "7d", 0, ""),
        ("3d", "Kd", 0, ""),
    ],
)
def test_a_card_that_looked_higher_is_told_why_it_lost(open_save, yours, theirs, leader, why):
    rest = "4s 5s 6s 7s Js Ns Ks As 2s", "4b 5b 6b 7b Jb Nb Kb Ab 2b"
    match = Match(Rules()).start_deal(
        deck_with(f"{yours} {rest[0]}", f"{theirs} {rest[1]}"), leader
    )
    game = game_of(match.play(parse_card(theirs)) if leader else match)
    for is_wanted in (True, False):
        tab = open_save(game, tips=is_wanted)
        tab.play(yours, seconds=1.5)
        assert len(tab.cards("trick")) == 2
        assert "".join(map(text_of, with_class(tab.host.table, "remark"))) == why * is_wanted
        tab.do()
        assert not (why and why in tab.table)
        tab.press("last-trick")
        assert why in tab.panel


@pytest.mark.parametrize(
    ("language", "pack", "letters", "key"),
    [
        ("it", "napoletane", "RCF", "C cavallo"),
        ("it", "francesi", "KQJ", "Q donna"),
        ("en", "piacentine", "KCJ", "C Knight"),
    ],
)
def test_the_trackers_letters_follow_the_pack_and_the_language(
    open_save, language, pack, letters, key
):
    tab = open_save(language=language, pack=pack, tracker=True)
    tab.press("tracker")
    assert "".join(rows_of(tab.host.panel)[0]) == f"32A{letters}7654"
    assert key in tab.panel


def test_a_won_trick_goes_to_its_pile_with_its_worth(open_tab):
    tab = open_tab(link=LINK)
    tab.play("Ac")
    assert (tab.text("pile-0"), tab.text("pile-1")) == ("+1", "")
    assert tab.node("pile-0").attributes["aria-label"] == "You: 1 trick"
    tab.press("last-trick")
    assert "You led. You take it." in tab.panel


def takes_all(position):
    """Can seat 0, on lead, take every trick whatever the defence?"""
    if position.is_over or (position.turn != YOU and not position.trick):
        return position.tricks[-1].winner == YOU
    outcomes = (takes_all(position.play(card)) for card in position.legal)
    return any(outcomes) if position.turn == YOU else all(outcomes)


def test_a_claim_is_offered_exactly_when_every_trick_is_certain():
    deals = [random_deal(seed, Random(seed).choice([30, 32, 34, 36])) for seed in range(400)]
    on_lead = [deal for deal in deals if deal.position.turn == YOU]
    certain = [takes_all(deal.position) for deal in on_lead]
    assert [can_claim(deal.view(YOU)) for deal in on_lead] == certain
    assert 10 < sum(certain) < len(certain)


def test_a_claim_records_every_play(open_save):
    deals = (random_deal(seed, 32) for seed in range(400))
    deal = next(deal for deal in deals if can_claim(deal.view(YOU)))
    tab = open_save(game_of(Match(Rules(), (deal,))))
    laid = []
    tab.host.on_show = lambda: laid.extend(with_class(tab.host.table, "laid"))
    tab.press("claim")
    assert len(with_class(laid[0], "card")) == 4
    assert [trick.winner for trick in tab.game.deal.position.tricks[16:]] == [YOU] * 4
    assert tab.state.phase == "deal-over"
