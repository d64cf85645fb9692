"""The review, as the player meets it."""

import re

import pytest

from tests.support import (
    A_PERDERE,
    IN_PAIRS,
    WITH_TRUMPS,
    deck_for_four,
    match_with_points,
    play_out,
    random_deal,
)
from tests.web.harness import rows_of, text_of, walk, with_class
from tests.web.saves import WIN, game_of, near_the_end
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_card, format_cards, parse_card
from tressette_core.coach.judging.moments import moments
from tressette_core.coach.judging.verdict import judge_all
from tressette_core.coach.lessons.syllabus import LESSONS
from tressette_core.coach.puzzles.solver import hindsight
from tressette_core.coach.review import review_deal
from tressette_core.rules import Rules
from tressette_core.table.match import Deal, Match
from tressette_web.features.learning.review import open_review
from tressette_web.model.table.turning import YOU
from tressette_web.words import reasons

LOST = match_with_points(3)
REVIEW = finish(review_deal(LOST.deal))
SLIP = next(each for each in moments(REVIEW.verdicts) if each.mistake and each.proof)
GUESS = next(each for each in REVIEW.verdicts if each.mistake and not each.exact)
KEY = "✓ Best≈ Fair−¼ Inaccurate−1 Mistake"


@pytest.fixture
def reviewing(open_save):
    tab = open_save(game_of(LOST, level="hard"))
    tab.press("review")
    return tab


def part(tab, name):
    return with_class(tab.host.panel, name)[0]


def cards_in(node):
    return [n.attributes["data-card"] for n in walk(node) if "data-card" in n.attributes]


def figure(text):
    whole = text.strip("≈+−½¼✓ ")
    return (int(whole or 0) + ("½" in text) / 2 + ("¼" in text) / 4) * (-1 if "−" in text else 1)


def tags(tab, name="moving"):
    slots = with_class(part(tab, name), "slot")
    return {n.attributes["data-card"]: figure(text_of(n)) for n in slots if text_of(n)}


def opened(tab, match, game=None):
    tab.do(lambda: open_review(tab.session, match, game and game.sitting))
    return tab


def test_it_opens_on_the_first_of_three_deciding_moments(reviewing):
    first, *_ = deciding = moments(REVIEW.verdicts)[:3]
    assert cards_in(part(reviewing, "pair")) == [format_card(first.card), format_card(first.best)]
    listed = [item.children[0].attributes for item in part(reviewing, "moments").children]
    assert [each["data-value"] for each in listed] == [str(each.play) for each in deciding]
    assert listed[0]["aria-current"] == "true"


def test_every_legal_card_shows_its_value_as_exact_or_estimated(reviewing):
    reviewing.act("jump", SLIP.play)
    assert tags(reviewing) == {format_card(card): value for card, value in SLIP.values}
    assert text_of(part(reviewing, "legend")).endswith("exact")
    assert f"You: {SLIP.expected:g} point" in text_of(part(reviewing, "expected"))
    reviewing.act("jump", GUESS.play)
    costs = {format_card(card): value - GUESS.value(GUESS.best) for card, value in GUESS.values}
    assert tags(reviewing) == pytest.approx(costs, abs=0.4)
    assert tags(reviewing)[format_card(GUESS.card)] < 0
    assert KEY in text_of(part(reviewing, "legend"))


def test_a_mistake_names_its_idea_and_leads_to_its_lesson(reviewing):
    reviewing.press("jump", SLIP.play)
    assert reviewing.session.words(f"idea.{SLIP.idea}") in text_of(part(reviewing, "headline"))
    assert f"Mistake: {SLIP.cost} point" in reviewing.panel
    assert "Lost in all" in reviewing.panel
    reviewing.press("lessons", SLIP.idea)
    assert reviewing.game.mode.name == "lesson"


def test_the_two_lines_step_side_by_side_and_the_best_can_be_played_out(reviewing):
    tab = reviewing
    tab.press("jump", SLIP.play)
    tab.press("lines")
    for better, worse in zip(SLIP.better.tricks, SLIP.worse.tricks, strict=True):
        shown = [" ".join(cards_in(each)) for each in with_class(tab.host.panel, "on-table")]
        assert shown == [format_cards(better.cards), format_cards(worse.cards)]
        tab.press("forward")
    tab.press("play-out")
    assert tab.game.deal.plays == LOST.deal.plays[: SLIP.play]
    tab.play_deal("hard")
    assert tab.game.deal.points[YOU] == SLIP.value(SLIP.best)
    assert "Solved!" in tab.table


def test_a_second_try_meets_the_deals_level_and_then_returns(reviewing):
    tab, first_try = reviewing, reviewing.game
    tab.press("jump", SLIP.play)
    tab.press("retry")
    assert (tab.game.level, tab.game.aim.goal) == ("hard", 3)
    assert tab.game.deal.plays == first_try.deal.plays[: SLIP.play]
    tab.play_deal("hard")
    assert tab.game.deal.points[YOU] >= SLIP.value(SLIP.best)
    tab.press("next")
    assert tab.game == first_try


def test_a_second_try_at_an_abandoned_deal_has_nothing_to_beat(open_tab):
    match = Match(Rules(), (random_deal(1, 9),))
    tab = opened(open_tab(), match, game_of(match, ended=1))
    tab.press("retry")
    assert tab.game.aim.goal is None


def test_the_split_adds_up_on_screen(reviewing):
    reviewing.press("luck")
    rows = rows_of(reviewing.host.panel)[1:]
    *parts, total = (figure(text) for _, text in rows)
    assert sum(parts) == pytest.approx(total) == 3
    assert [name for name, _ in rows][1:3] == ["Luck: the cards dealt", "Luck: the cards drawn"]


def test_the_cost_and_the_ideas_of_each_deal_are_kept(open_save):
    tab = open_save(game_of(LOST.with_deal(LOST.deal.rewound(38))))
    tab.play_deal()
    review = finish(review_deal(tab.game.deal))
    missed = [each.idea for each in review.verdicts if each.seat == YOU and each.mistake]
    assert tab.game.costs == (round(review.lost[YOU], 2),)
    assert list(tab.game.missed[0]) == [idea for idea in missed if idea] != []


@pytest.mark.parametrize(("winning", "chance"), [(True, 100), (False, 0)])
def test_it_gives_the_chance_of_the_match(open_save, winning, chance):
    tab = open_save(near_the_end(winning))
    tab.play_deal()
    tab.press("review")
    tab.act("jump", 39)
    assert f"match: {chance}% (You)" in tab.panel


def test_a_deal_that_could_be_played_on_is_never_shown(open_save):
    game = near_the_end(True, "free", plays=6)
    tab = open_save(game)
    opened(tab, game.match, game)
    assert [each.attributes["data-value"] for each in tab.buttons("deal")] == ["0", "1"]
    begun = Match(Rules(), (random_deal(1, 30),))
    opened(tab, begun, game_of(begun))
    assert "No deal" in tab.panel
    assert not cards_in(tab.host.panel)


def test_a_shelved_match_can_be_resumed_from_its_review(open_save):
    game = near_the_end(True, "free", name="aside", plays=6)
    tab = opened(open_save(history=[game]), game.match, game)
    tab.press("resume", "aside")
    assert tab.game.id == "aside"


def test_shared_links_open_on_another_device_without_saying_you(reviewing, open_tab):
    for kind in ("challenge", "review"):
        reviewing.press(f"share-{kind}")
        reviewing.press("close")
    challenged, reading = (open_tab(link=text.partition("#")[2]) for text in reviewing.host.shared)
    assert (challenged.game.deal.deck, challenged.game.level) == (LOST.deal.deck, "hard")
    assert cards_in(reading.host.panel) == cards_in(reviewing.host.panel)
    assert "You" not in reading.panel
    reading.press("retry")
    assert reading.game.level == "hard"
    reading.press("slate")
    assert "these cards made 3 points" in reading.panel
    reading.press("close")
    reading.play_deal()
    assert "first time" not in reading.table.lower()


def test_a_record_says_which_level_a_second_try_meets(open_tab):
    tab = opened(open_tab(), WIN)
    tab.press("deal", 0)
    assert "South" in tab.panel
    assert text_of(tab.buttons("retry")[0]) == "Try from here (Normal)"


@pytest.mark.parametrize("rules", [IN_PAIRS, A_PERDERE])
def test_a_deal_of_four_shows_every_hand_with_estimates(open_save, rules):
    deal = random_deal(3, rules=rules)  # seat 0's mistakes are far above either threshold
    tab = open_save(game_of(Match(rules, (deal,))))
    assert tab.game.costs[0] > 0
    tab.press("review")
    tab.act("jump", 0)
    hands = [set(cards_in(each)) for each in with_class(tab.host.panel, "holding")]
    assert hands == [set(map(format_card, deal.dealt(seat))) for seat in (1, 2, 3, 0)]
    assert ("+¼ Inaccurate" if rules == A_PERDERE else KEY) in text_of(part(tab, "legend"))
    seats = [each.attributes["class"].split()[1] for each in with_class(tab.host.panel, "holding")]
    assert seats == ["east", "north", "west", "south"]
    assert ("low wins" in text_of(part(tab, "outlook"))) == (rules == A_PERDERE)
    assert not re.search(r"\d\.\d", tab.panel)
    assert all(figure(lost) for _, lost in rows_of(tab.host.panel)[1:])
    tab.act("more")
    listed = [figure(text_of(each.children[-1])) for each in with_class(tab.host.panel, "moment")]
    total = re.match(r"You: about (\S+) points? lost", text_of(part(tab, "summary")))[1]
    assert abs(sum(listed)) == pytest.approx(figure(total), abs=0.6)
    for kind in ("challenge", "review"):
        tab.press(f"share-{kind}")
        tab.press("close")
    game = "in pairs" if rules == IN_PAIRS else "a perdere (the lowest score wins)"
    assert [game in text for text in tab.host.shared] == [True, True]
    tab.press("retry")
    assert (tab.game.mode.name, tab.game.variant) == ("retry", deal.variant)


def test_a_third_try_is_still_set_against_the_first(reviewing):
    tab = reviewing
    for _ in range(2):
        tab.act("jump", 30)
        tab.act("jump", SLIP.play)
        tab.press("retry")
        assert (tab.game.mode.name, tab.game.aim.goal) == ("retry", 3)
        tab.play_deal("hard")
        assert tab.game.deal.points[YOU] != 3
        tab.press("review")


def test_a_file_shows_its_unfinished_deal(open_tab):
    tab = opened(open_tab(), Match(Rules(), (random_deal(1, 9),)))
    assert tab.buttons("step")[0].attributes["max"] == "8"


@pytest.mark.parametrize("rules", [Rules(), IN_PAIRS, A_PERDERE])
def test_an_estimated_mistake_is_watched_as_an_example(open_tab, rules):
    deal = random_deal(1, 12, rules)
    tab = opened(open_tab(), Match(rules, (deal,)))
    slip = next(each for each in finish(review_deal(deal)).verdicts if each.mistake)
    tab.act("jump", slip.play)
    assert "example" in text_of(tab.buttons("lines")[0])
    tab.press("lines")
    assert "An example." in tab.panel
    assert not tab.buttons("play-out")
    better, worse = (cards_in(each) for each in with_class(tab.host.panel, "on-table"))
    assert (format_card(slip.best) in better, format_card(slip.card) in worse) == (True, True)
    best, played = (int(n) for n in re.findall(r": (\d+) point", tab.panel)[-2:])
    assert (best < played) if rules == A_PERDERE else (best > played)
    while tab.buttons("forward")[0].attributes["aria-disabled"] == "false":
        tab.press("forward")
    assert not any(cards_in(each) for each in with_class(tab.host.panel, "holding"))


def test_in_pairs_a_partners_card_gives_its_reason_and_hindsight_stands_apart(open_tab):
    deal = random_deal(1, rules=IN_PAIRS)
    match, verdicts = Match(IN_PAIRS, (deal,)), finish(review_deal(deal)).verdicts
    tab = opened(open_tab(), match, game_of(match, friends={2: "<Ada>"}, ended=1))
    own = next(each for each in verdicts if each.seat == YOU)
    partners = next(each for each in verdicts[own.play :] if each.seat == 2)
    tab.act("jump", own.play)
    tab.press("why", partners.play)
    assert reasons.why(partners, tab.session.words) in text_of(part(tab, "said"))
    assert "<Ada> · " in text_of(part(tab, "headline"))
    assert tab.buttons("jump")[0].attributes["data-value"] == str(own.play)
    for verdict in (each for each in verdicts[16:28] if each.grade):
        tab.act("jump", verdict.play)
        assert tab.panel.count("no part of") == 1
        is_shown = verdict.play >= 20
        assert bool(with_class(tab.host.panel, "hindsight")) == is_shown
        if is_shown:
            points = finish(hindsight(deal.rewound(verdict.play)))
            assert tags(tab, "hindsight") == {format_card(c): n for c, n in points.items()}
            assert not with_class(part(tab, "verdict"), "hindsight")


@pytest.mark.parametrize("game", ["two", "pairs"])
def test_a_deal_that_stopped_when_a_side_went_out_is_reviewed_to_there(open_tab, game):
    rules = Rules(11, game=game, out=True)
    first = random_deal(1, 40, rules)
    match = Match(rules, (first,)).start_deal(random_deal(3).deck)
    while not match.deal.is_over:
        match = match.play(match.deal.legal[0])
    assert len(match.deal.plays) < 40
    tab = opened(open_tab(), match, game_of(match))
    tab.act("jump", 39)
    assert f"stopped after trick {len(match.deal.position.tricks)}" in tab.panel
    last_side = match.variant.side_of(match.deal.rewound(len(match.deal.plays) - 1).position.turn)
    assert f"about {100 * (match.winner == last_side)}% to win" in tab.panel
    assert not tab.buttons("share-challenge") + tab.buttons("luck")
    tab.press("retry")
    assert tab.game.aim.goal is None
    tab.play_deal()
    tab.press("review")
    assert not tab.buttons("deal")
    tab.press("close")
    tab.press("again")
    assert open_tab(tab.store).game.deal.score_before == match.deal.score_before


def test_a_card_that_lets_them_out_is_judged_by_the_match_and_not_in_points(open_tab):
    race = next(lesson for lesson in LESSONS if lesson.key == "going_out").exercises[1]
    deal = race.start().play(parse_card("4s"))
    tab = opened(open_tab(), Match(deal.rules, (*race.setting.earlier, deal)))
    tab.act("jump", 11)
    chances = tags(tab)
    assert chances["2s"] > chances["4s"] == 0
    assert f"0% instead of {chances['2s']:g}%" in text_of(part(tab, "headline"))
    assert "point" not in text_of(part(tab, "headline")) + text_of(part(tab, "replay"))
    assert "put the match at risk" in text_of(part(tab, "summary"))
    tab.press("lines")
    assert "4 of swords: match lost" in tab.panel


@pytest.mark.parametrize("rules", [Rules(), IN_PAIRS, A_PERDERE, WITH_TRUMPS])
def test_it_steps_from_choice_to_choice_and_every_legal_card_shows_its_grade(open_tab, rules):
    deal = random_deal(6, rules=rules)
    tab = opened(open_tab(), Match(rules, (deal,)))
    choices = [each for each in finish(review_deal(deal)).verdicts if len(each.values) > 1]
    tab.act("step", int(deal.variant.has_trumps))
    for verdict in choices:
        slots = [each.attributes for each in with_class(part(tab, "moving"), "slot")]
        labels = {parse_card(each["data-card"]): each["aria-label"] for each in slots}
        assert labels[verdict.card].endswith("played")
        for card, grade in verdict.grades:
            assert f", {grade.capitalize()}" in labels[card]
        assert (
            tab.buttons("forward")[0].attributes["aria-disabled"]
            == str(verdict == choices[-1]).lower()
        )
        tab.act("forward")


def own_review(open_tab, deal):
    match = Match(deal.rules, (deal,))
    return opened(open_tab(), match, game_of(match, ended=1))


def test_the_summary_never_says_that_nothing_was_lost_when_something_was(open_tab):
    starts = (random_deal(seed, 0, IN_PAIRS) for seed in range(40))
    leads = ((deal, finish(judge_all(deal.view(YOU)))) for deal in starts if deal.leader == YOU)
    by_grade = {
        each.grade: deal.play(each.card) for deal, cards in leads for each in cards.values()
    }
    assert len(by_grade) == 4
    for grade, deal in by_grade.items():
        summary = text_of(part(own_review(open_tab, deal), "summary"))
        assert (summary == "You: no points lost.") == (grade == "best")


@pytest.mark.parametrize(("rules", "word"), [(IN_PAIRS, "liscio"), (WITH_TRUMPS, "striscio")])
def test_a_misleading_signal_is_said_to_be_whatever_its_cards_grade(open_tab, rules, word):
    deal = Deal.start(rules, 0, deck_for_four("4d 7d Nd 3c 2c 5c 4s 5s 4b 5b"))
    deal = deal.name_trumps(1) if deal.must_name_trumps else deal
    for move, said in (("4d:busso", "“Busso” misleads"), ("5c:liscio", f"“{word}” misleads")):
        tab = own_review(open_tab, play_out(deal, move))
        tab.act("jump", 0)
        assert said in text_of(part(tab, "said")) and "One signal misled" in tab.panel
    assert "misle" not in own_review(open_tab, play_out(deal, "5c:busso")).panel


def test_poor_trumps_open_the_review_and_count_among_the_points_lost(open_tab):
    deal = Deal.start(WITH_TRUMPS, 0, deck_for_four("4d 3c 2c Kc 6c 5c 4s 5s 4b 5b")).name_trumps(0)
    tab = own_review(open_tab, play_out(deal, "4s"))
    assert "you have 5 cups, and fewer coins" in text_of(part(tab, "said"))
    labels = [each.attributes["aria-label"] for each in with_class(part(tab, "suits"), "suit")]
    assert labels[0].startswith("coins, Mistake") and labels[1] == "cups, Best"
    assert figure(text_of(part(tab, "summary")).split()[2]) >= 2
    tab.press("forward")
    assert part(tab, "named").attributes["aria-label"] == "Trumps: coins"


def test_only_the_deciding_moments_are_drawn_until_more_are_asked_for(open_tab):
    deal = random_deal(3)
    tab, found = own_review(open_tab, deal), moments(finish(review_deal(deal)).verdicts)
    assert len(part(tab, "moments").children) == 3 < len(found)
    tab.press("more")
    assert len(part(tab, "moments").children) == len(found)
