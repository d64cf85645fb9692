"""Each idea's sentences are restated here, and checked against the two lines, card by card."""

from collections import Counter
from functools import cache

from tests.support import random_deal
from tressette_core.ai import endgame
from tressette_core.ai.thinking import finish
from tressette_core.cards import ACE, strength_of, suit_of, thirds_of
from tressette_core.coach.hint import hint
from tressette_core.coach.judging.verdict import judge
from tressette_core.coach.two.ideas import IDEAS
from tressette_core.rules import beats


class Finish:
    """A line replayed by the rules, and told from the side of the seat that opens it."""

    def __init__(self, deal, cards):
        self.seat = deal.position.turn
        done = len(deal.position.tricks)
        for card in cards:
            deal = deal.play(card)
        self.points, self.thirds = deal.points[self.seat], deal.position.thirds[self.seat]
        self.tricks = deal.position.tricks[done:]
        self.wins = [trick.winner == self.seat for trick in self.tricks]

    def at(self, card):
        return next(index for index, trick in enumerate(self.tricks) if card in trick.cards)

    def gets(self, card):
        return self.wins[self.at(card)]

    def takes(self, card):
        trick = self.tricks[self.at(card)]
        return trick.played_by(trick.winner) == card

    def led_by_them(self, card):
        return self.tricks[self.at(card)].leader != self.seat

    def is_discard(self, index):
        return len({suit_of(card) for card in self.tricks[index].cards}) == 2

    def run(self, index):
        """The tricks from `index` that go to one seat."""
        end = index
        while end < len(self.wins) and self.wins[end] == self.wins[index]:
            end += 1
        return range(index, end)

    def run_around(self, index):
        return next(self.run(i) for i in range(index + 1) if index in self.run(i))


class Case:
    def __init__(self, deal, verdict):
        self.mine = deal.position.hands[verdict.seat]
        self.theirs = deal.position.hands[1 - verdict.seat]
        self.leading = not deal.position.trick
        self.good, self.bad = Finish(deal, verdict.better.cards), Finish(deal, verdict.worse.cards)

    def only_scores_after_best(self, card):
        return card in self.mine and self.good.takes(card) and not self.bad.takes(card)

    def changes_hands(self, card):
        return self.good.gets(card) and not self.bad.gets(card)

    def can_be_beaten(self, card):
        return any(beats(other, card) for other in self.theirs)

    def thirds_at_stake(self, line, indexes):
        cards = [card for index in indexes for card in line.tricks[index].cards]
        last = len(line.tricks) - 1 in indexes and self.good.wins[-1] and not self.bad.wins[-1]
        return sum(thirds_of(card) for card in cards if self.changes_hands(card)) + 3 * last


def is_ace(card):
    return strength_of(card) == ACE


def same_suit(one, other):
    return suit_of(one) == suit_of(other)


CLAIMS = {
    "guard_ace": lambda c, p: is_ace(p.key) and p.key in c.mine and c.changes_hands(p.key),
    "catch_ace": lambda c, p: is_ace(p.key) and p.key not in c.mine and c.changes_hands(p.key),
    "cash_winners": lambda c, p: (
        c.leading
        and c.good.wins[0]
        and c.good.at(p.key) in c.good.run(0)
        and not all(c.bad.wins[: p.tricks])
        and not c.can_be_beaten(p.key)
        and c.only_scores_after_best(p.key)
    ),
    "keep_guard": lambda c, p: (
        c.good.is_discard(0)
        and c.bad.is_discard(0)
        and not c.leading
        and beats(p.key, p.card)
        and not same_suit(p.key, p.best)
        and c.can_be_beaten(p.key)
        and c.only_scores_after_best(p.key)
    ),
    "keep_winner": lambda c, p: p.key == p.card and c.only_scores_after_best(p.card),
    "long_suit": lambda c, p: (
        sum(same_suit(card, p.key) for card in c.mine) >= 3
        and same_suit(p.key, p.best if c.leading else p.card)
        and c.good.is_discard(c.good.at(p.key))
        and c.can_be_beaten(p.key)
        and c.only_scores_after_best(p.key)
    ),
    "force_discards": lambda c, p: (
        c.leading
        and c.good.is_discard(0)
        and c.can_be_beaten(p.key)
        and c.only_scores_after_best(p.key)
    ),
    "way_back": lambda c, p: (
        same_suit(p.key, p.card)
        and c.good.at(p.key) > 0
        and c.good.led_by_them(p.key)
        and c.good.takes(p.key)
        and p.tricks > 1
        and (p.key == p.card or not c.bad.takes(p.key))
    ),
    "last_trick": lambda c, p: c.good.wins[-1] and not c.bad.wins[-1] and c.good.takes(p.key),
    "throw_in": lambda c, p: (
        not c.good.wins[0]
        and (c.bad.wins[0] or same_suit(p.card, p.key))
        and c.good.led_by_them(p.key)
        and c.good.takes(p.key)
    ),
    "stop_their_suit": lambda c, p: (
        p.key in c.theirs
        and same_suit(p.key, p.card)
        and any(beats(card, p.key) for card in c.mine)
        and c.bad.takes(p.key)
        and not c.good.takes(p.key)
    ),
    "count_thirds": lambda c, p: (
        thirds_of(p.key) == 1
        and c.changes_hands(p.key)
        and 0 in (c.good.at(p.key), c.bad.at(p.key))
    ),
}


def tricks_meant(case, proof):
    """The line and the tricks of which the idea's sentence speaks."""
    good, bad, key = case.good, case.bad, proof.key
    if proof.idea == "count_thirds":
        return (bad if bad.at(key) == 0 else good), [0]
    if proof.idea in ("guard_ace", "catch_ace", "last_trick"):
        return good, [good.at(key)]
    if proof.idea in ("cash_winners", "long_suit"):
        return good, good.run_around(good.at(key))
    line = bad if proof.idea == "stop_their_suit" else good
    return line, line.run(line.at(key))


@cache
def judged():
    """Every legal card of many endings, with the position and the solver's values."""
    found = []
    for seed in range(450):
        deal, table = random_deal(seed, 29 + seed % 6), endgame.Table()
        view, values = deal.view(deal.position.turn), finish(endgame.solve(deal.position, table))
        found += [(deal, values, finish(judge(view, card, table=table))) for card in values]
    return found


def test_an_idea_is_true_of_the_lines_and_makes_up_the_whole_cost():
    seen = Counter()
    for deal, values, verdict in judged():
        if verdict.mistake:
            case, proof = Case(deal, verdict), verdict.proof
            assert (case.good.points, case.bad.points) == (
                max(values.values()),
                values[verdict.card],
            )
            assert verdict.idea == (proof and proof.idea)
            if proof:
                assert (proof.card, proof.best) == (verdict.card, verdict.best)
                assert CLAIMS[proof.idea](case, proof), (proof, deal)
                line, tricks = tricks_meant(case, proof)
                assert len(tricks) == proof.tricks
                stake = case.thirds_at_stake(line, tricks)
                assert (case.bad.thirds + stake) // 3 >= case.good.points, (proof, deal)
            seen[verdict.idea] += 1
    assert seen.keys() == {*IDEAS, None} == {*CLAIMS, None}


def test_an_only_good_card_is_noticed_and_nothing_else_is():
    for _, values, verdict in judged():
        right = [card for card in values if values[card] == max(values.values())]
        assert dict(verdict.values) == values
        assert verdict.only_good == (right == [verdict.card] and len(values) > 1)
        assert verdict.idea is None or verdict.mistake or verdict.only_good
    assert sum(each.only_good and each.idea is not None for _, _, each in judged()) > 20


def test_a_hint_gives_the_idea_that_the_review_finds_missing_from_a_worse_card():
    mistakes = {(deal, each.card): each for deal, _, each in judged()[:400] if each.mistake}
    deals = {deal for deal, _ in mistakes}
    proofs = {deal: finish(hint(deal.view(deal.position.turn))).reason.proof for deal in deals}
    assert sum(map(bool, proofs.values())) >= 0.85 * len(deals) > 0
    for deal, proof in proofs.items():
        assert proof is None or proof == mistakes[deal, proof.card].proof
