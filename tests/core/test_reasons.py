"""Each sentence's claim is restated here, and checked against hands that fit the mover's view."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from tests.core.test_coach_for_four import CLAIMS as CLAIMS_FOR_FOUR
from tests.core.test_maxims import CASES
from tests.support import WITH_TRUMPS, could_be_hidden, random_deal
from tressette_core.ai import endgame
from tressette_core.ai.thinking import finish
from tressette_core.ai.two.ending import best_card
from tressette_core.ai.two.opponent import opponent_of
from tressette_core.cards import ACE, DECK, SUITS, strength_of, suit_of, thirds_of
from tressette_core.coach.hint import hint
from tressette_core.coach.judging.verdict import judge
from tressette_core.coach.trumps import judge_trumps
from tressette_core.coach.two.faults import faults
from tressette_core.coach.two.merits import merits
from tressette_core.rules import Rules, beats, legal_cards
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_web.words.catalogue import catalogue


class Scene:
    """A reason beside the real deal, whose hidden cards the reason never saw."""

    def __init__(self, deal):
        self.deal = deal
        self.position = deal.position
        self.seat = self.position.turn
        self.view = deal.view(self.seat)
        self.mine = self.position.hands[self.seat]
        self.theirs = self.position.hands[opponent_of(self.view)]
        self.out = self.theirs + self.position.stock
        self.leading = not self.position.trick

    def takes(self, card):
        if not self.leading:
            return beats(card, self.position.trick[0])
        return not any(beats(reply, card) for reply in self.theirs)

    def may_hold(self, card):
        """Does some hand that fits the view hold `card`?"""
        view = self.view
        if card in self.theirs:
            return True
        hidden = set(self.theirs) - set(view.shown)
        return card in self.out and any(
            could_be_hidden(view, hidden - {each} | {card}) for each in hidden
        )

    def may_lose(self, card):
        return any(beats(other, card) and self.may_hold(other) for other in DECK)

    def replies(self, card):
        return legal_cards(self.theirs, (card,))

    def length(self, card):
        return sum(suit_of(each) == suit_of(card) for each in self.mine)

    def higher_out(self, card):
        return sum(beats(each, card) for each in self.out)

    def void(self, card):
        return all(suit_of(each) != suit_of(card) for each in self.theirs)

    def lost(self):
        return not self.leading and not any(map(self.takes, self.position.legal))


def ace(card):
    return strength_of(card) == ACE


def same_suit(*cards):
    return len(set(map(suit_of, cards))) == 1


def ace_wins_if_held(s, r):
    return s.leading and ace(r.other) and beats(r.other, r.card)


def drops(s, card, other):
    return s.leading and ace(other) and s.replies(card) == (other,) and beats(card, other)


def catches(s, card, other):
    return ace(other) and s.position.trick == (other,) and s.takes(card)


CLAIMS = {
    "ace_given": lambda s, r: ace(r.card) and not s.takes(r.card) and not ace(r.best),
    "ace_led_to_known": lambda s, r: ace(r.card) and CLAIMS["led_to_known"](s, r),
    "ace_led_at_risk": lambda s, r: ace(r.card) and s.may_hold(r.other) and beats(r.other, r.card),
    "ace_not_dropped": lambda s, r: drops(s, r.best, r.other),
    "ace_not_banked": lambda s, r: ace(r.best) and s.takes(r.best) and not ace(r.card),
    "ace_not_caught": lambda s, r: catches(s, r.best, r.other) and not s.takes(r.card),
    "lets_ace_home": lambda s, r: ace_wins_if_held(s, r) and r.other in s.theirs,
    "may_let_ace_home": lambda s, r: ace_wins_if_held(s, r) and s.may_hold(r.other),
    "catcher_spent": lambda s, r: ace(r.other) and r.other in s.out and beats(r.card, r.other),
    "unguards": lambda s, r: (
        r.other in s.mine
        and beats(r.other, r.card)
        and s.length(r.other) - 2 < s.higher_out(r.other) <= s.length(r.other) - 1
        and not same_suit(r.card, r.best)
    ),
    "winner_not_cashed": lambda s, r: s.leading and s.takes(r.best) and s.may_lose(r.card),
    "discard_not_forced": lambda s, r: s.leading and s.void(r.best),
    "winner_spent": lambda s, r: not s.higher_out(r.card),
    "winner_thrown": lambda s, r: not s.higher_out(r.card) and not s.takes(r.card),
    "third_at_risk": lambda s, r: (
        (thirds_of(r.card), thirds_of(r.best)) == (1, 0)
        and s.may_hold(r.other)
        and beats(r.other, r.card)
    ),
    "third_given": lambda s, r: (
        (thirds_of(r.card), thirds_of(r.best)) == (1, 0) and not s.takes(r.card)
    ),
    "third_not_banked": lambda s, r: (
        s.takes(r.card) and s.takes(r.best) and thirds_of(r.best) == thirds_of(r.card) + 1
    ),
    "shorter_suit_led": lambda s, r: s.leading and r.number == s.length(r.best) > s.length(r.card),
    "long_suit_cut": lambda s, r: r.number == s.length(r.card) > s.length(r.best),
    "led_from_ace": lambda s, r: (
        r.other in s.mine and beats(r.other, r.card) and s.higher_out(r.other) > 0
    ),
    "led_to_known": lambda s, r: s.leading and r.other in s.theirs and beats(r.other, r.card),
    "higher_card_spent": lambda s, r: beats(r.card, r.best),
    "overtaken": lambda s, r: s.takes(r.best) and beats(r.card, r.best),
    "lead_kept": lambda s, r: s.leading and s.takes(r.card) and s.may_lose(r.best),
    "lead_taken": lambda s, r: not s.leading and s.takes(r.card) and not s.takes(r.best),
    "trick_not_taken": lambda s, r: not s.leading and s.takes(r.best) and not s.takes(r.card),
    "only_card": lambda s, r: s.position.legal == (r.card,),
    "banks_ace": lambda s, r: ace(r.card) and s.takes(r.card),
    "drops_ace": lambda s, r: drops(s, r.card, r.other),
    "forces_discard": lambda s, r: s.leading and s.void(r.card),
    "sure_winner": lambda s, r: s.leading and s.takes(r.card),
    "long_suit": lambda s, r: s.leading and r.number == s.length(r.card) >= 3,
    "cheap_lead": lambda s, r: s.leading and not thirds_of(r.card),
    "no_ace_to_fear": lambda s, r: ace_wins_if_held(s, r) and not s.may_hold(r.other),
    "catches_ace": lambda s, r: catches(s, r.card, r.other),
    "takes_cheaply": lambda s, r: r.card == min(filter(s.takes, s.position.legal)),
    "takes_thirds": lambda s, r: (
        s.position.play(r.card).thirds[s.seat] - s.position.thirds[s.seat] == r.number > 0
    ),
    "takes_lead": lambda s, r: not s.leading and s.position.play(r.card).turn == s.seat,
    "holds_up": lambda s, r: not s.takes(r.card) and r.other in s.mine and s.takes(r.other),
    "gives_nothing": lambda s, r: s.lost() and not thirds_of(r.card),
    "gives_least": lambda s, r: (
        s.lost() and all(thirds_of(r.card) <= thirds_of(each) for each in s.position.legal)
    ),
    "keeps_guard": lambda s, r: (
        s.lost()
        and r.other in s.mine
        and not same_suit(r.card, r.other)
        and s.length(r.other) - 1 >= s.higher_out(r.other) > 0
    ),
}
FINISHES = {"finish_ace", "finish_last_trick", "finish_winner", "finish_thirds"}
EXACT_HINTS = {"only_way", "secures", "all_equal"}
STAKES = {"goes_out", "wins_match", "best_chance", "out_missed", "lets_them_out", "chance_lost"}
MAXIMS = {f"{case}.{part}" for case in CASES for part in ("kept", "broken")}
#: test_grades.py has these.
OF_GRADES = {"match_decided", "clinches", "costs_ace", "costs_last_trick"}
FALLBACKS = {"heavier_estimate", "sound_estimate", "worse_estimate", "best_estimate"}


def test_every_claim_about_the_trick_and_the_hand_is_true():
    seen = Counter()
    for seed in range(900):
        rng = Random(seed)
        scene = Scene(random_deal(seed, rng.randrange(38), Rules(accusi=seed % 2 == 0)))
        view, legal = scene.view, scene.position.legal
        pairs = list(permutations(legal, 2))
        reasons = [each for card in legal for each in merits(view, card)]
        for card, best in rng.sample(pairs, min(len(pairs), 12)):
            reasons += faults(view, card, best)
        for reason in reasons:
            assert CLAIMS[reason.kind](scene, reason), (reason, view)
            seen[reason.kind] += 1
    assert seen.keys() == CLAIMS.keys()


def played_out(deal, card):
    """The mover's cards, and whether it took the last trick, when the computer plays on."""
    seat = deal.position.turn
    deal = deal.play(card)
    while not deal.is_over:
        deal = deal.play(finish(best_card(deal.view(deal.position.turn))))
    won = [trick for trick in deal.position.tricks if trick.winner == seat]
    return {card for trick in won for card in trick.cards}, deal.position.tricks[-1] in won


def test_every_claim_about_an_endgame_mistake_is_true():
    seen = set()
    for seed in range(150):
        deal = random_deal(seed, 28 + seed % 8)
        scene = Scene(deal)
        for card in deal.position.legal:
            reason = finish(judge(scene.view, card)).reason
            if reason is None:
                continue
            seen.add(reason.kind)
            worse, worse_last = played_out(deal, card)
            better, better_last = played_out(deal, reason.best)
            if reason.kind == "finish_ace":
                assert ace(reason.other)
                assert reason.other in better - worse
            elif reason.kind == "finish_last_trick":
                assert (better_last, worse_last) == (True, False)
            elif reason.kind == "finish_winner":
                assert card in better - worse
            elif reason.kind == "finish_thirds":
                figures = [sum(thirds_of(each) == 1 for each in won) for won in (better, worse)]
                assert reason.number == figures[0] - figures[1] > 0
            else:
                assert CLAIMS[reason.kind](scene, reason)
                assert (better - worse) & {reason.card, reason.best, reason.other}
    assert seen > FINISHES


def test_every_claim_of_an_endgame_hint_is_true():
    seen = set()
    for seed in range(80):
        deal = random_deal(seed, 28 + seed % 10)
        card, reason = finish(hint(deal.view(deal.position.turn)))
        values = finish(endgame.solve(deal.position))
        right = [each for each in values if values[each] == max(values.values())]
        assert card in right
        seen.add(reason.kind)
        if len(values) > 1:
            assert reason.number == values[card]
            assert (reason.kind == "only_way") == (right == [card])
            assert (reason.kind == "all_equal") == (len(right) == len(values))
    assert seen == EXACT_HINTS | {"only_card"}


def held(hand, card):
    return [each for each in hand if suit_of(each) == suit_of(card)]


def tops(hand, card):
    return sorted((strength_of(c) for c in held(hand, card) if strength_of(c) >= ACE), reverse=True)


def lengths(hand):
    return sorted(len(held(hand, card)) for card in DECK if ace(card))


def outranks_as_long_suits(hand, card):
    rivals = (
        c for c in hand if c not in held(hand, card) and len(held(hand, c)) >= len(held(hand, card))
    )
    return all(tops(hand, card) > tops(hand, each) for each in rivals)


#: A reason's cards stand for the suit named, and for the best one.
OF_TRUMPS = {
    "marafona": lambda hand, r: len(tops(hand, r.card)) == 3,
    "longest": lambda hand, r: len(held(hand, r.card)) == r.number > lengths(hand)[-2],
    "strongest": lambda hand, r: (
        r.number == lengths(hand)[-1] and outranks_as_long_suits(hand, r.card)
    ),
    "high": lambda hand, r: r.number < lengths(hand)[-1] and outranks_as_long_suits(hand, r.card),
    "marafona_missed": lambda hand, r: len(tops(hand, r.best)) == 3 > len(tops(hand, r.card)),
    "shorter": lambda hand, r: len(held(hand, r.best)) == r.number > len(held(hand, r.card)),
    "weaker": lambda hand, r: tops(hand, r.best) > tops(hand, r.card),
    "estimate": lambda hand, r: not outranks_as_long_suits(hand, r.card),
    "worse_estimate": lambda hand, r: len(held(hand, r.best)) <= len(held(hand, r.card)),
}


def test_every_claim_about_the_choice_of_trumps_is_true():
    seen = set()
    for seed in range(150):
        deal = Deal.start(WITH_TRUMPS, 0, shuffled_deck(Random(seed)))
        view = deal.view(0)
        verdicts = (finish(judge_trumps(view, suit)) for suit in SUITS)
        for reason in filter(None, (each.reason for each in verdicts)):
            seen.add(kind := reason.kind.removeprefix("trumps."))
            assert OF_TRUMPS[kind](view.hand, reason), (seed, reason)
    assert seen >= {"marafona", "longest", "strongest", "marafona_missed", "shorter", "weaker"}


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_catalogue_has_a_sentence_for_each_claim_and_no_other(language):
    keys = [key for key in catalogue(language) if key.startswith("reason.")]
    claims = CLAIMS.keys() | CLAIMS_FOR_FOUR.keys() | MAXIMS | FINISHES | STAKES | {"finish_points"}
    claims |= OF_GRADES | {f"trumps.{kind}" for kind in OF_TRUMPS}
    assert {key.removeprefix("reason.") for key in keys} == claims | EXACT_HINTS | FALLBACKS
