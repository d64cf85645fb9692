"""Playing at the table: what is shown, said and asked."""

import re
from random import Random

import pytest

from tressette_web.features.handling import Gesture, Key, apply_early_tap, press_key
from tressette_web.flow import turns
from tressette_web.flow.registry import act
from tressette_web.model.cast import YOU
from tressette_web.model.settings import PACES
from tressette_web.model.summary import summarise

pytestmark = pytest.mark.usefixtures("no_background_review")
DECK = deck_with("4d 3d Ac 2c 3c 5s Ks 6b 7b Jb", "5d 6d 7d 4c 5c 6c 4s 6s 4b 5b", "As Nb")
LINK = deck_link(DECK, leader=0)


def test_a_first_visit_lands_on_a_dealt_table(open_tab):
    tab = open_tab()
    assert (tab.game.mode, tab.game.level, tab.state.phase) == ("free", "normal", "your-turn")
    assert (len(tab.cards("hand")), tab.cards("opponent"), tab.panel) == (10, [], "")
    assert (tab.text("streak"), tab.text("best")) == ("0", "—")


def test_the_hand_is_sorted_and_the_draws_are_shown(open_tab):
    tab = open_tab(link=LINK)
    assert " ".join(tab.cards("hand")) == "3d 4d 3c 2c Ac Ks 5s Jb 7b 6b"
    tab.play("3d")
    assert tab.text("draws") == "You drew the Ace of swords. The computer drew the Knight of clubs."
    assert tab.cards("opponent") == ["Nb"]
    tab.act("set-pack", "francesi")
    assert "the Ace of spades" in tab.text("draws")
    assert "the Queen of clubs" in tab.text("draws")


@pytest.mark.parametrize(("card", "first_drawn"), [("3d", (10, 9)), ("4d", (9, 10))])
def test_the_winner_of_a_trick_is_seen_to_draw_first(open_tab, card, first_drawn):
    tab, seen = open_tab(link=LINK), {}

    def count():
        hands = (int(tab.node(zone).attributes["data-count"]) for zone in ("hand", "opponent"))
        seen.setdefault(tab.text("stock"), tuple(hands))

    tab.host.on_show = count
    tab.play(card)
    assert seen == {"20": (9, 10), "19": first_drawn, "18": (10, 10)}


def test_the_styles_glide_for_as_long_as_each_speed_says():
    styles = read_sources()["tressette_web/static/table.css"].decode()
    found = re.findall(r'data-speed="(\w+)"\] \{ --glide: ([\d.]+)s', styles)
    assert dict(found) == {speed: str(pace.glide) for speed, pace in PACES.items()}


def test_events_are_announced_once_and_in_order(open_tab):
    tab = open_tab(link=LINK, language="it-CH")
    tab.play("3d")
    assert " ".join(tab.host.said) == (
        "Smazzata 1. Tu 0, il computer 0. Tocca a te. Hai giocato il tre di denari. "
        "Il computer ha giocato il cinque di denari. La presa è tua. Hai pescato l’asso di spade. "
        "Il computer ha pescato il cavallo di bastoni. Tocca a te."
    )


def test_hidden_cards_leave_no_trace_in_the_markup(open_tab):
    swapped = DECK[:10] + DECK[20:30] + DECK[10:20] + DECK[30:]
    assert open_tab(link=LINK).html == open_tab(link=deck_link(swapped, leader=0)).html


def test_accusi_are_announced_scored_and_face_up(open_tab):
    deck = deck_with("Ac 2c 3c 4c 4d 5d 6d 7d 4s 5s", "Ad As Ab 6s 7s Js 4b 5b 6b 7b")
    tab = open_tab(link=deck_link(deck, accusi=1))
    assert tab.text("news") == (
        "You declare a napoletana of 4 cards in cups: 4 points. "
        "The computer declares three Aces without cups: 3 points."
    )
    assert (tab.text("score-you"), tab.text("score-computer")) == ("4", "3")
    assert tab.cards("opponent") == ["Ad", "As", "Ab"]


def test_an_unplayable_card_says_why(open_tab):
    tab = open_tab(link=LINK)
    tab.play("4d")
    view = tab.game.deal.view(YOU)
    tab.play(next(card for card in view.hand if card not in view.legal))
    assert tab.text("draws").startswith("You must follow suit: play ")
    assert tab.game.deal.plays == view.plays


def test_the_score_sheet_adds_up(open_save):
    match = match_with_points(7)
    tab = open_save(game_of(match))
    rows = [[text_of(cell) for cell in n.children] for n in walk(tab.host.table) if n.tag == "tr"]

    def thirds(figure):
        size = 3 * int(figure.strip("−⅓⅔") or 0) + ("⅓" in figure) + 2 * ("⅔" in figure)
        return -size if "−" in figure else size

    assert rows[-1] == ["This deal", "7", "4"]
    assert [sum(thirds(row[side]) for row in rows[1:-1]) for side in (1, 2)] == [21, 12]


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
    for action, value in (("new", ""), ("accusi", ""), ("set-target", 31), ("set-coda", "rank")):
        tab.act(action, value)
        assert "abandon the one you are playing" in tab.panel
        tab.press("close")
        assert (tab.game, tab.state.settings.rules) == (playing, Rules())
    tab.act("accusi")
    tab.press("confirm")
    assert tab.game.match.rules == tab.state.settings.rules == Rules(accusi=True)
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
    tab.act("level")
    tab.act("level")
    assert tab.game.level == "easy"
    tab.act("level")
    tab.play()
    tab.act("level")
    tab.play()
    assert (tab.game.level, summarise(tab.game).level) == ("hard", "normal")


def test_a_streak_is_won_and_then_lost(open_save):
    tab = open_save(near_the_end(True, level="streak:2"), history=streak_games("WW"))
    tab.play_deal()
    assert (tab.state.phase, tab.text("streak"), tab.text("best")) == ("match-over", "3", "3")
    tab.press("next")
    assert "Rung 4 of 10" in text_of(tab.host.table)
    tab.act("new")
    assert "ends your streak of 3" in tab.panel
    tab.press("confirm")
    assert (tab.text("streak"), tab.text("best"), tab.game.level) == ("0", "3", "streak:0")


def test_streak_has_no_choices_and_no_aids(open_tab):
    tab = open_tab(link="mode=streak")
    tab.play()
    before = tab.game
    for action in ("level", "accusi", "hint", "undo"):
        tab.act(action)
        assert (tab.game, tab.panel) == (before, "")


def test_each_way_to_play_keeps_its_own_game(open_tab):
    tab = open_tab()
    games = {}
    for table in ("free", "streak", "daily"):
        tab.act("table", table)
        tab.play()
        games[table] = tab.game
    for table, game in games.items():
        tab.act("table", table)
        assert tab.game == game


def test_hint_and_undo_mark_the_match(open_tab):
    tab = open_tab(link=LINK)
    tab.press("hint")
    assert tab.game.aided
    assert tab.text("draws").startswith(f"Play {tab.state.words.card(tab.state.raised)}. ")
    tab = open_tab(link=LINK)
    tab.play("4d")
    tab.press("undo")
    assert (tab.game.aided, tab.game.deal.plays) == (True, ())


def test_the_purist_table_turns_draws_face_down_again(open_tab):
    tab = open_tab(link=LINK)
    tab.act("switch", "purist")
    seen = []
    tab.host.on_show = lambda: seen.append(tab.cards("opponent"))
    tab.play("3d")
    assert ["Nb"] in seen
    assert (tab.cards("opponent"), tab.text("draws")) == ([], "")


def test_tips_come_in_the_first_deal_only(open_tab):
    tab = open_tab(link=LINK)
    tips = set()
    tab.host.on_show = lambda: tips.add(tab.text("news"))
    tab.play_deal()
    assert len(tips - {""}) == 4
    tab.press("next")
    assert tab.text("news") == ""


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
    tab.press("claim")
    assert [trick.winner for trick in tab.game.deal.position.tricks[16:]] == [YOU] * 4
    assert tab.state.phase == "deal-over"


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
    tab.do(lambda: tab.session.spawn(apply_early_tap(tab.session, tap | {"position": position})))
    assert (tab.game.deal.deck, len(tab.game.deal.plays), len(tab.state.panels)) == (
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
