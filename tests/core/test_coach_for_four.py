"""The coach at a table of four. Each claim is checked against hands that it never saw."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from tests.support import A_PERDERE, IN_PAIRS, WITH_TRUMPS, random_deal
from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.cards import ACE, strength_of, suit_of, thirds_of
from tressette_core.coach.chance import chances
from tressette_core.coach.four.claims import faults, merits
from tressette_core.coach.four.sight import Sight
from tressette_core.coach.games import coaching_of
from tressette_core.coach.hint import hint
from tressette_core.coach.judging.verdict import judge
from tressette_core.coach.review import review_deal
from tressette_core.rules import allowed_signals, beats
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck


class Scene:
    def __init__(self, deal):
        self.deal, self.position = deal, deal.position
        self.seat = self.position.turn
        self.partner = (self.seat + 2) % 4
        self.mine = self.position.hands[self.seat]
        self.others = [c for hand in self.position.hands for c in hand if c not in self.mine]
        self.leading = not self.position.trick

    def takers(self, card):
        """Every seat that could still take the trick after `card`."""
        ends = [self.position.play(card)]
        while ends[0].trick:
            ends = [end.play(each) for end in ends for each in end.legal]
        return {end.turn for end in ends}

    def ours(self, card):
        return self.takers(card) <= {self.seat, self.partner}

    def theirs(self, card):
        return not self.takers(card) & {self.seat, self.partner}

    def on_top(self, card):
        trick, leader = (*self.position.trick, card), self.position.leader
        return self.deal.variant.trick_winner(trick, leader, self.deal.trumps) == self.seat

    def master(self, card):
        return not any(beats(each, card, self.deal.trumps) for each in self.others)

    def suit(self, card):
        return [each for each in self.mine if suit_of(each) == suit_of(card)]

    def answers(self, card):
        called = self.position.leader == self.partner and self.deal.signals[-1] == "busso"
        return called and card == max(self.suit(self.position.trick[0]))

    def returns(self, card):
        said = zip(self.position.tricks, self.deal.signals, strict=False)
        calls = [t.cards[0] for t, word in said if (t.leader, word) == (self.partner, "busso")]
        return self.leading and suit_of(calls[-1]) == suit_of(card)

    def partners(self, card):
        return self.takers(card) == {self.partner}


def ace(card):
    return strength_of(card) == ACE


CLAIMS = {
    "only_card": lambda s, r: s.position.legal == (r.card,),
    "all_alike": lambda s, r: all(
        (thirds_of(each), suit_of(each)) == (thirds_of(r.card), suit_of(r.card))
        and all(beats(c, each) == beats(c, r.card) for c in s.others)
        and s.on_top(each) == s.on_top(r.card)
        for each in s.position.legal
    ),
    "cheapest": lambda s, r: thirds_of(r.card) == min(map(thirds_of, s.position.legal)),
    "leads_under": lambda s, r: s.leading and r.other in s.mine and beats(r.other, r.card),
    "spent_early": lambda s, r: (
        not any(map(thirds_of, s.position.trick)) and r.card > min(s.position.legal)
    ),
    "may_be_beaten": lambda s, r: (
        len(s.position.trick) < 3 and any(beats(each, r.card) for each in s.others)
    ),
    "answers_busso": lambda s, r: s.answers(r.card),
    "returns_suit": lambda s, r: s.returns(r.card),
    "banks_ace": lambda s, r: ace(r.card) and s.ours(r.card),
    "beats_opponents": lambda s, r: s.on_top(r.card) and s.ours(r.card),
    "loads_partner": lambda s, r: s.partners(r.card) and thirds_of(r.card),
    "leaves_to_partner": lambda s, r: s.partners(r.card),
    "goes_ahead": lambda s, r: not s.leading and s.on_top(r.card),
    "long_suit": lambda s, r: s.leading and r.number == len(s.suit(r.card)) >= 3,
    "risks_nothing": lambda s, r: not thirds_of(r.card),
    "cheap_lead": lambda s, r: s.leading and not thirds_of(r.card),
    "ace_given": lambda s, r: ace(r.card) and s.theirs(r.card) and not ace(r.best),
    "busso_ignored": lambda s, r: s.answers(r.best),
    "suit_not_returned": lambda s, r: s.returns(r.best) and not s.returns(r.card),
    "partner_not_loaded": lambda s, r: s.partners(r.best) and thirds_of(r.best) > thirds_of(r.card),
    "partner_overtaken": lambda s, r: s.partners(r.best) and s.on_top(r.card),
    "ace_not_banked": lambda s, r: ace(r.best) and s.ours(r.best),
    "ace_risked": lambda s, r: ace(r.card) and len(s.position.trick) < 3,
    "trick_left_open": lambda s, r: s.on_top(r.best) and s.ours(r.best),
    "third_given": lambda s, r: (
        s.theirs(r.card) and (thirds_of(r.card), thirds_of(r.best)) == (1, 0)
    ),
    "higher_card_spent": lambda s, r: beats(r.card, r.best),
    "winner_thrown": lambda s, r: s.master(r.card) and s.theirs(r.card),
    "sheds_points": lambda s, r: s.seat not in s.takers(r.card) and thirds_of(r.card),
    "stays_under": lambda s, r: s.seat not in s.takers(r.card),
    "leads_lowest": lambda s, r: not any(beats(r.card, each) for each in s.others),
    "empties_suit": lambda s, r: s.suit(r.card) == [r.card],
    "takes_high": lambda s, r: (
        all(s.takers(each) == {s.seat} for each in s.position.legal)
        and r.card > min(s.position.legal)
    ),
    "not_ducked": lambda s, r: s.on_top(r.card) and s.seat not in s.takers(r.best),
    "points_not_shed": lambda s, r: (
        s.seat not in s.takers(r.best) | s.takers(r.card) and thirds_of(r.best) > thirds_of(r.card)
    ),
    "winner_led": lambda s, r: s.leading and s.takers(r.card) == {s.seat},
    "high_card_kept": lambda s, r: beats(r.best, r.card),
}


def talkative_deal(seed, rules):
    """Some random plays, in which every leader in pairs says something."""
    rng = Random(seed)
    deal = Deal.start(rules, seed % 4, shuffled_deck(rng))
    deal = deal.name_trumps(rng.randrange(4)) if deal.must_name_trumps else deal
    for _ in range(rng.randrange(38)):
        position = deal.position
        card = rng.choice(position.legal)
        speaks = deal.variant.has_signals and not position.trick
        deal = deal.play(card, allowed_signals(position.hands[position.turn], card)[0] * speaks)
    return deal


def test_every_claim_at_a_table_of_four_is_true():
    seen = Counter()
    for seed in range(900):
        rules = (A_PERDERE, WITH_TRUMPS, IN_PAIRS._replace(accusi=seed % 2 == 0))[seed % 3]
        scene = Scene(talkative_deal(seed, rules))
        view, legal = scene.deal.view(scene.seat), scene.position.legal
        pairs = list(permutations(legal, 2))
        reasons = [each for card in legal for each in merits(Sight(view), card)]
        for card, best in Random(seed).sample(pairs, min(len(pairs), 6)):
            reasons += faults(Sight(view), card, best)
        for reason in reasons:
            assert CLAIMS[reason.kind](scene, reason), (reason, view)
            seen[reason.kind] += 1
    assert seen.keys() == CLAIMS.keys()


@pytest.mark.parametrize("rules", [IN_PAIRS, A_PERDERE, WITH_TRUMPS])
def test_a_hint_is_masters_move_and_costs_nothing(rules):
    deal, signals = random_deal(1, 0, rules), set()
    while not deal.is_over:
        view = deal.view(deal.position.turn)
        given = finish(hint(view))
        assert (given.card, given.signal) == finish(levels.move("master", view, Random(0)))
        assert finish(judge(view, given.card)).cost == 0
        signals.add(given.signal)
        deal = deal.play(given.card, given.signal)
    assert (signals != {""}) == deal.variant.has_signals


@pytest.mark.parametrize("rules", [IN_PAIRS, A_PERDERE, WITH_TRUMPS])
def test_a_review_estimates_every_play_and_ends_on_the_result(rules):
    deal = random_deal(2, 40, rules)
    deal = deal._replace(score_before=(20,) * len(deal.variant.sides))
    review = finish(review_deal(deal))
    assert [each.card for each in review.verdicts] == list(deal.plays)
    assert not any(each.exact for each in review.verdicts)
    assert any(each.mistake for each in review.verdicts)
    for each in review.verdicts:
        assert each.blamed == (each.reason is not None)
        assert not each.mistake or each.cost >= coaching_of(rules.game).bands.mistake
    assert (len(review.costs), review.expected[-1]) == (4, deal.points[0])
    course = finish(chances(deal, review))
    assert course[0] == pytest.approx(1 / len(deal.variant.sides), abs=0.01)
    assert course[-1] == (deal.variant.winner(deal.score, rules.target) == 0)
