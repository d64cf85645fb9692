"""The right cards of every exercise are worked out again, from the rules or by the solver."""

from random import Random

import pytest

from tests.support import could_be_hidden
from tressette_core.ai.thinking import finish
from tressette_core.cards import (
    DECK,
    THREE,
    parse_cards,
    parse_suit,
    strength_of,
    suit_of,
    thirds_of,
)
from tressette_core.coach.games import COACHING
from tressette_core.coach.lessons import staging
from tressette_core.coach.lessons.syllabus import LESSON_OF_IDEA, LESSONS
from tressette_core.coach.puzzles.solver import Solver
from tressette_core.coach.trumps import judge_trumps
from tressette_core.rules import Move, beats
from tressette_web.words.catalogue import catalogue

EXERCISES = {
    f"{lesson.key}.{number}": exercise
    for lesson in LESSONS
    for number, exercise in enumerate(lesson.exercises, 1)
}


def trick_ends(deal, card):
    """The position after the trick, for every way in which the others could finish it."""
    ends = [deal.position.play(card)]
    while ends[0].trick:
        ends = [end.play(each) for end in ends for each in end.legal]
    return ends


def takes(deal, card):
    return all(end.turn == 0 for end in trick_ends(deal, card))


def loses(deal, card):
    return all(end.turn != 0 for end in trick_ends(deal, card))


def thirds_won(deal, card):
    return min(end.thirds[0] - end.thirds[1] for end in trick_ends(deal, card))


def is_sure(deal, card):
    """No hand that fits what the player has seen holds a higher card."""
    view = deal.view(0)
    hidden = set(deal.position.hands[1]) - set(view.shown)
    higher = [each for each in view.unseen if beats(each, card)]
    fits = any(could_be_hidden(view, hidden - {one} | {each}) for each in higher for one in hidden)
    return takes(deal, card) and not fits


def partner_called(deal):
    assert (deal.leader, deal.signals[0]) == (2, "busso")
    return suit_of(deal.plays[0])


def of_suit(cards, card):
    return [each for each in cards if suit_of(each) == suit_of(card)]


def higher_out(deal, card):
    return [each for each in deal.view(0).unseen if beats(each, card)]


def holds_a_top(deal, card, without=None):
    """Does seat 0 hold the highest or second-highest card that is left of this suit?"""
    view = deal.view(0)
    left = sorted(set(of_suit(view.hand + view.unseen, card)) - {without})
    return bool(set(left[-2:]) & set(view.hand))


def honest_word(deal, card):
    if of_suit(deal.position.hands[0], card) == [card]:
        return "volo"
    return "busso" if holds_a_top(deal, card, without=card) else "liscio"


def partners_discard(deal):
    (trick,) = deal.position.tricks
    assert suit_of(trick.played_by(2)) != suit_of(trick.cards[0])
    return suit_of(trick.played_by(2))


def keeps_guards(deal, card):
    hand = set(deal.position.hands[0]) - {card}
    aces = [each for each in hand if thirds_of(each) == 3]
    return all(len(of_suit(hand, ace)) > len(higher_out(deal, ace)) for ace in aces)


def counts_as_sure(deal, card):
    """By what seat 0 has seen alone, no opponent can beat it."""
    voids = deal.view(0).voids
    return not higher_out(deal, card) or suit_of(card) in voids[1] & voids[3]


def who_goes_out(deal, card):
    ends = [deal.play(card)]
    while ends[0].position.trick:
        ends = [end.play(each) for end in ends for each in end.legal]
    return {end.went_out for end in ends}


def place_in_trick(deal, place, merit):
    assert len(deal.position.trick) + 1 == place
    return merit


#: How good a card is for each task. The right ones are those that score highest.
MERITS = {
    "take": takes,
    "thirds": thirds_won,
    "follow": lambda deal, card: suit_of(card) == suit_of(deal.position.trick[0]),
    "finish": lambda deal, card: finish(Solver().values(deal))[card],
    "sure": is_sure,
    "declared": lambda deal, card: any(card in each.cards for each in deal.declared[0]),
    "answer": lambda deal, card: (suit_of(card) == partner_called(deal), card),
    "return": lambda deal, card: suit_of(card) == partner_called(deal),
    "say": lambda deal, card: not thirds_of(card),
    "long": lambda deal, card: (len(of_suit(deal.position.hands[0], card)), -thirds_of(card)),
    "keep_ace": lambda deal, card: not (thirds_of(card) == 3 and higher_out(deal, card)),
    "hold_three": lambda deal, card: strength_of(card) != THREE or card - 1 in deal.view(0).hand,
    "help": lambda deal, card: suit_of(card) not in deal.view(0).voids[2],
    "second": lambda deal, card: place_in_trick(deal, 2, -thirds_of(card)),
    "third": lambda deal, card: place_in_trick(deal, 3, strength_of(card)),
    "unwanted": lambda deal, card: not holds_a_top(deal, card),
    "heed": lambda deal, card: suit_of(card) != partners_discard(deal),
    "guard": keeps_guards,
    "counted": counts_as_sure,
    "go_out": lambda deal, card: who_goes_out(deal, card) == {0},
    "stop": lambda deal, card: 1 not in who_goes_out(deal, card),
    "duck": lambda deal, card: (loses(deal, card), card),
    "shed": lambda deal, card: (loses(deal, card), thirds_of(card)),
    "exit": loses,
    "marafona": lambda deal, card: deal.play(card).accusi[0],
    "drawn": lambda deal, card: (
        suit_of(card) != deal.trumps
        and deal.trumps in deal.view(0).voids[1] & deal.view(0).voids[3]
    ),
    "their_trumps": lambda deal, card: suit_of(card) != deal.trumps and deal.leader % 2,
    "trump": lambda deal, card: (takes(deal, card), -strength_of(card)),
    "void": lambda deal, card: of_suit(deal.position.hands[0], card) == [card],
}


@pytest.mark.parametrize("name", [name for name, each in EXERCISES.items() if each.is_naming])
def test_the_right_trumps_are_the_only_ones_that_the_coach_does_not_blame(name):
    view, right = EXERCISES[name].start().view(0), parse_suit(EXERCISES[name].right)
    assert [suit for suit in range(4) if not finish(judge_trumps(view, suit)).blamed] == [right]


@pytest.mark.parametrize("name", [name for name, each in EXERCISES.items() if not each.is_naming])
def test_the_right_cards_are_those_that_carry_out_the_task(name):
    exercise = EXERCISES[name]
    deal = exercise.start()
    assert deal.position.turn == 0
    assert deal == deal.rewound(len(deal.plays))
    cards = deal.position.hands[0] if exercise.task == "follow" else exercise.choices(deal)
    merits = {card: MERITS[exercise.task](deal, card) for card in cards}
    right = {card for card in cards if merits[card] == max(merits.values())}
    assert right == set(parse_cards(exercise.right))
    assert max(merits.values()) is not False
    assert right != set(cards) or exercise.signal
    for card in exercise.choices(deal):
        assert exercise.signal in ("", honest_word(deal, card))
        assert finish(exercise.accepts(deal, Move(card, exercise.signal))) == (card in right)
        assert not (exercise.signal and finish(exercise.accepts(deal, Move(card))))


#: The tasks whose sentences say that only a right card wins the trick for its side.
WINNING = (
    "take",
    "sure",
    "answer",
    "keep_ace",
    "help",
    "third",
    "heed",
    "counted",
    "go_out",
    "stop",
)


@pytest.mark.parametrize("name", [n for n, e in EXERCISES.items() if e.task in WINNING])
def test_a_wrong_card_is_seen_to_lose_the_trick(name):
    exercise = EXERCISES[name]
    for card in exercise.choices(exercise.start()):
        deal = exercise.start().play(card)
        while not exercise.is_done(deal):
            deal = deal.play(*finish(exercise.reply(deal)))
        assert not deal.position.trick
        assert (deal.variant.side_of(deal.position.turn) == 0) == (
            card in parse_cards(exercise.right)
        )


def test_every_idea_has_its_lesson():
    assert LESSON_OF_IDEA.keys() == {idea for each in COACHING.values() for idea in each.ideas}


def test_the_race_stands_as_its_sentences_say():
    first, second = (EXERCISES[f"going_out.{number}"].start() for number in (1, 2))
    assert (first.rules.target, first.score_before, second.score_before) == (41, (39, 38), (39, 38))
    assert (first.position.thirds, second.position.thirds) == ((5, 0), (0, 8))


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_exercise_has_its_sentences_and_none_is_left_over(language):
    keys = {key for key in catalogue(language) if key.startswith("lesson.")}
    needed = {f"lesson.{lesson.key}{part}" for lesson in LESSONS for part in ("", ".summary")}
    for name, exercise in EXERCISES.items():
        parts = ("ask", "right") if exercise.task == "follow" else ("ask", "right", "wrong")
        needed |= {f"lesson.{name}.{part}" for part in parts}
    assert needed <= keys <= needed | {f"lesson.{name}.intro" for name in EXERCISES}


def test_an_ending_is_staged_with_its_cards_face_up_and_its_thirds():
    for seed in range(20):
        rng = Random(seed)
        cards = rng.sample(DECK[:30], 8)
        hands = tuple(sorted(cards[:4])), tuple(sorted(cards[4:]))
        deal = staging.ending(seed % 2, hands, 9 + seed % 3)
        assert deal.view(0).face_up == hands
        assert (deal.position.turn, deal.position.thirds[0]) == (seed % 2, 9 + seed % 3)
