"""What each maxim's sentence claims, restated and checked against hands that it never saw."""

from collections import Counter

import pytest

from tests.core.test_coach_for_four import Scene, ace, talkative_deal
from tests.support import A_PERDERE, IN_PAIRS, WITH_TRUMPS, deck_for_four, play_out, random_deal
from tressette_core.ai.thinking import finish
from tressette_core.cards import ACE, THREE, parse_card, strength_of, suit_of, thirds_of
from tressette_core.coach.four.maxims import choices
from tressette_core.coach.four.sight import Sight
from tressette_core.coach.four.signals import told
from tressette_core.coach.games import coaching_of
from tressette_core.coach.hint import hint
from tressette_core.coach.review import review_deal
from tressette_core.rules import beats
from tressette_core.table.match import Deal


def top(s, card):
    return not any(beats(each, card) for each in s.others)


def discarding(s):
    return not s.leading and not s.suit(s.position.trick[0])


def pot(s):
    return sum(map(thirds_of, s.position.trick))


def lower(s, card):
    return sum(beats(card, each) for each in s.others)


def called_by_them(s, card):
    said = zip(s.position.tricks, s.deal.signals, strict=False)
    calls = [t.cards[0] for t, word in said if word == "busso" and (t.leader - s.seat) % 2]
    return suit_of(card) in map(suit_of, calls)


def they_are_ahead(s):
    return (s.deal.view(s.seat).holder_after() - s.seat) % 2


def led_by(s, card, *seats):
    return any(
        each.leader in seats and same_suit(each.cards[0], card) for each in s.position.tricks
    )


def trump(s, card):
    return suit_of(card) == s.deal.trumps


def their_trumps(s):
    return [c for step in (1, 3) for c in s.position.hands[(s.seat + step) % 4] if trump(s, c)]


def trumping(s, card):
    return discarding(s) and trump(s, card) and s.on_top(card)


def same_suit(one, other):
    return suit_of(one) == suit_of(other)


# Of the scene, a card that keeps the maxim, one that breaks it, and the key card.
CASES = {
    "ace_dropped": lambda s, k, b, key: b == key and ace(b) and s.theirs(b) and not ace(k),
    "ace_home": lambda s, k, b, key: ace(k) and s.ours(k) and key in s.others and beats(key, k),
    "ace_led": lambda s, k, b, key: (
        s.leading and ace(b) and key in s.others and beats(key, b) and strength_of(k) < ACE
    ),
    "returned": lambda s, k, b, key: s.returns(k) and not s.returns(b),
    "busso_answered": lambda s, k, b, key: s.answers(k),
    "third_high": lambda s, k, b, key: (
        len(s.position.trick) == 2 and s.on_top(k) and k == max(s.position.legal)
    ),
    "points_taken": lambda s, k, b, key: pot(s) and s.on_top(k) and s.ours(k) and s.theirs(b),
    "ace_fought": lambda s, k, b, key: (
        ace(key) and key in s.position.trick and beats(k, key) and s.on_top(k) and not s.on_top(b)
    ),
    "loaded": lambda s, k, b, key: s.partners(k) and thirds_of(k) > thirds_of(b),
    "last_winner": lambda s, k, b, key: [c for c in s.mine if s.master(c)] == [b] == [key],
    "low_enough": lambda s, k, b, key: s.ours(k) and b == key and beats(b, k),
    "catcher": lambda s, k, b, key: ace(key) and key in s.others and beats(b, key) and k < key,
    "three_led": lambda s, k, b, key: (
        s.leading and strength_of(b) == THREE and key == b - 1 and key in s.others
    ),
    "guard": lambda s, k, b, key: (
        discarding(s)
        and beats(key, b)
        and not same_suit(k, b)
        and len(s.suit(b)) - 1 == sum(beats(each, key) for each in s.others)
    ),
    "high_thrown": lambda s, k, b, key: (
        b == key and s.seat not in s.takers(b) and (top(s, b) or strength_of(b) > ACE)
    ),
    "master_ace": lambda s, k, b, key: discarding(s) and b == key and ace(b) and s.master(b),
    "three_driven": lambda s, k, b, key: (
        s.leading and k - 1 in s.mine and ace(k - 1) and key == k + 1 and key in s.others
    ),
    "ace_waiting": lambda s, k, b, key: (
        s.leading
        and ace(key)
        and key in s.others
        and beats(key, b)
        and any(ace(each) and same_suit(each, k) for each in s.deal.plays)
    ),
    "good_suit": lambda s, k, b, key: (
        discarding(s) and key in s.suit(b) and top(s, key) and not same_suit(k, b)
    ),
    "nothing_given": lambda s, k, b, key: s.theirs(b) and thirds_of(b) > 0 == thirds_of(k),
    "nothing_risked": lambda s, k, b, key: they_are_ahead(s) and thirds_of(b) > 0 == thirds_of(k),
    "cashed": lambda s, k, b, key: s.leading and s.ours(k),
    "ace_drawn": lambda s, k, b, key: (
        s.leading and s.ours(k) and ace(key) and key in s.others and same_suit(k, key)
    ),
    "partner_void": lambda s, k, b, key: (
        s.leading
        and same_suit(b, key)
        and not any(same_suit(each, b) for each in s.position.hands[s.partner])
    ),
    "their_suit": lambda s, k, b, key: called_by_them(s, b) and not called_by_them(s, k),
    "long_led": lambda s, k, b, key: (
        s.leading and len(s.suit(b)) < len(s.suit(k)) == max(len(s.suit(c)) for c in s.mine)
    ),
    "guarded_ace": lambda s, k, b, key: (
        ace(b) and trumping(s, b) and len(s.suit(b)) > sum(beats(each, b) for each in s.others)
    ),
    "ace_first": lambda s, k, b, key: (
        ace(k)
        and beats(b, k)
        and not trump(s, k)
        and not any(same_suit(c, k) for trick in s.position.tricks for c in trick.cards)
    ),
    "ace_awaited": lambda s, k, b, key: (
        trump(s, b) and top(s, b) and ace(key) and key in s.others and k < key < b
    ),
    "led_back": lambda s, k, b, key: s.leading and led_by(s, k, s.partner),
    "they_led": lambda s, k, b, key: (
        s.leading and led_by(s, b, s.seat ^ 1, s.seat ^ 3) and not same_suit(k, b)
    ),
    "third_ace": lambda s, k, b, key: len(s.position.trick) == 2 and ace(k) and s.on_top(k),
    "catcher_led": lambda s, k, b, key: (
        s.leading and top(s, b) and key in s.others and ace(key) and beats(b, key)
    ),
    "way_in": lambda s, k, b, key: s.leading and b == key and top(s, b) and not same_suit(k, b),
    "marafona": lambda s, k, b, key: any(s.deal.play(k).accusi) and not any(s.deal.play(b).accusi),
    "trumps_drawn": lambda s, k, b, key: (
        s.leading and trump(s, k) and len(s.suit(k)) > 1 and not trump(s, b)
    ),
    "none_to_draw": lambda s, k, b, key: s.leading and trump(s, b) and not their_trumps(s),
    "few_trumps": lambda s, k, b, key: (
        s.leading and trump(s, b) and len(s.suit(b)) <= 3 and not trump(s, k)
    ),
    "under_trump": lambda s, k, b, key: discarding(s) and trump(s, b) and not s.on_top(b),
    "low_trump": lambda s, k, b, key: trumping(s, k) and beats(b, k),
    "empty_trick": lambda s, k, b, key: trumping(s, b) and not pot(s) and not trump(s, k),
    "trumped": lambda s, k, b, key: (
        trumping(s, k) and pot(s) and they_are_ahead(s) and not s.on_top(b)
    ),
    "partner_trumped": lambda s, k, b, key: trump(s, b) and s.partners(k),
    "partner_ahead": lambda s, k, b, key: discarding(s) and trump(s, b) and not they_are_ahead(s),
    "last_trump": lambda s, k, b, key: (
        s.suit(b) == [key] and trump(s, b) and all(c < b for c in their_trumps(s))
    ),
    "void_made": lambda s, k, b, key: (
        discarding(s) and s.suit(k) == [k] and any(trump(s, c) for c in s.mine)
    ),
    "best_played": lambda s, k, b, key: pot(s) and top(s, k) and s.on_top(k) and not s.on_top(b),
    "winner_unled": lambda s, k, b, key: s.takers(b) == {s.seat} and not top(s, k),
    "ducked": lambda s, k, b, key: pot(s) and s.on_top(b) and s.seat not in s.takers(k),
    "exit": lambda s, k, b, key: b == key == min(s.suit(b)) != max(s.suit(b)) and not top(s, b),
    "short_led": lambda s, k, b, key: s.leading and len(s.suit(k)) < min(3, len(s.suit(b))),
    "short_shed": lambda s, k, b, key: discarding(s) and len(s.suit(k)) < min(3, len(s.suit(b))),
    "ace_shed": lambda s, k, b, key: ace(k) and s.seat not in s.takers(k),
    "danger_shed": lambda s, k, b, key: (
        discarding(s) and lower(s, b) < lower(s, k) == max(lower(s, c) for c in s.mine)
    ),
    "high_under": lambda s, k, b, key: (
        b < k == max(card for card in s.position.legal if not s.on_top(card))
    ),
}


def test_every_case_of_a_maxim_is_true_with_the_cards_hidden_or_open():
    seen = Counter()
    in_pairs = [IN_PAIRS, IN_PAIRS._replace(accusi=True)]
    games = [A_PERDERE, *in_pairs, WITH_TRUMPS, WITH_TRUMPS]
    cricca = Deal.start(WITH_TRUMPS, 0, deck_for_four("Ad 2d 3d")).name_trumps(0)
    for seed, deal in enumerate([cricca, *(talkative_deal(n, games[n % 5]) for n in range(2200))]):
        scene, rules = Scene(deal), deal.rules
        sight = Sight(scene.deal.view(scene.seat), scene.position.hands if seed % 7 == 0 else ())
        for _, (case, keeps, breaks, key) in choices(coaching_of(rules.game).method.maxims, sight):
            assert not set(keeps) & set(breaks)
            assert {*keeps, *breaks} <= set(scene.position.legal)
            for end in (0, -1):
                assert CASES[case](scene, keeps[end], breaks[end], key), (case, sight.view)
            seen[case] += 1
    assert seen.keys() == CASES.keys()


@pytest.mark.parametrize("rules", [IN_PAIRS, A_PERDERE, WITH_TRUMPS])
def test_every_play_has_a_reason_and_only_ideas_of_its_game(rules):
    review = finish(review_deal(random_deal(3, 40, rules)))
    for each in review.verdicts:
        assert (each.reason is not None) == each.blamed == (each.merit is None)
        assert each.idea in (None, *coaching_of(rules.game).ideas)
    assert len({each.idea for each in review.verdicts}) > 1


def test_a_hint_says_what_its_signal_tells_the_partner():
    hints = [
        finish(hint(d.view(d.leader))) for d in (random_deal(n, 0, IN_PAIRS) for n in range(9))
    ]
    spoken = [each for each in hints if each.signal]
    assert spoken and all(each.reason.tells == each.signal for each in spoken)


@pytest.mark.parametrize(
    ("plays", "card", "tells"),
    [("", "4d", "length"), ("", "4c", ""), ("4d", "4s", "unwanted"), ("4d", "4b", "")],
)
def test_a_first_lead_and_a_first_discard_tell_only_what_is_so(plays, card, tells):
    deck = deck_for_four("4d 5d 6d 7d Jd Nd Kd 4c 5c 6c", "4s 5s 6s 7s Js 4b 5b 6b 7b 3b")
    deal = play_out(Deal.start(IN_PAIRS, 0, deck), plays)
    assert told(Sight(deal.view(deal.position.turn)), parse_card(card), "") == tells


def test_a_first_discard_in_the_last_tricks_tells_nothing():
    late = (random_deal(seed, plays, IN_PAIRS) for seed in range(60) for plays in range(28, 36))
    sights = [Sight(deal.view(deal.position.turn)) for deal in late]
    assert not any(told(sight, card, "") for sight in sights for card in sight.legal)
