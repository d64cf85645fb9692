"""What holds at every moment of every game, checked over random matches."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import could_be_hidden, random_deal, random_match, rules_of
from tressette_core.ai.two.opponent import opponent_dealt, opponent_of
from tressette_core.cards import DECK, suit_of, thirds_of
from tressette_core.errors import IllegalPlayError
from tressette_core.rules import SIGNALS, Rules
from tressette_core.variants import VARIANTS

every_game = pytest.mark.parametrize("game", VARIANTS)
seeds = st.integers(0, 2**32)


def moments(deal):
    if deal.variant.has_trumps:
        yield deal.as_dealt()
    moment = deal.rewound(0)
    yield moment
    for move in deal.moves:
        moment = moment.play(*move)
        yield moment
    assert moment == deal


def is_accepted(deal, card, signal=""):
    try:
        return bool(deal.play(card, signal))
    except IllegalPlayError:
        return False


def side_out(deal):
    """The first side whose trick brought it to the target, by a count of our own."""
    thirds = [0] * len(deal.variant.sides)
    for number, trick in enumerate(deal.position.tricks if deal.rules.out else (), 1):
        side = trick.winner % len(thirds)
        thirds[side] += sum(map(thirds_of, trick.cards)) + 3 * (number == deal.variant.tricks)
        if deal.score_before[side] + deal.accusi[side] + thirds[side] // 3 >= deal.rules.target:
            assert deal.plays[-1] == trick.cards[-1]
            return side
    return None


def check_table(deal):
    position, variant = deal.position, deal.variant
    taken = [card for trick in position.tricks for card in trick.cards]
    held = [card for hand in position.hands for card in hand]
    assert sorted([*held, *position.stock, *position.trick, *taken]) == list(DECK)
    assert deal.plays == (*taken, *position.trick)
    assert sum(position.thirds) == sum(map(thirds_of, taken)) + 3 * position.is_over
    assert len(position.thirds) == len(deal.accusi) == len(deal.score) == len(variant.sides)
    begun = len(position.tricks) + bool(position.trick)
    assert len(deal.signals) == (begun if variant.has_signals else 0)
    assert position.is_over == (len(position.tricks) == variant.tricks)
    assert deal.is_over == (position.is_over or side_out(deal) is not None)
    assert deal.went_out == side_out(deal)
    assert not (deal.rules.silent and any(deal.signals))

    leader = deal.leader
    for trick in position.tricks:
        following = [card for card in trick.cards if suit_of(card) == suit_of(trick.cards[0])]
        trumps = [card for card in trick.cards if suit_of(card) == deal.trumps]
        assert (trick.leader, trick.played_by(trick.winner)) == (leader, max(trumps or following))
        leader = trick.winner
    assert position.leader == leader
    if position.is_over:
        assert sum(deal.points) == 11 or sorted(deal.points) == [0, 11, 11, 11]
    elif deal.is_over:
        assert deal.points == tuple(thirds // 3 for thirds in position.thirds)


def check_moves(deal, rng):
    """The table accepts just the cards and signals that the mover's View offers."""
    view = deal.view(deal.position.turn)
    following = [
        card for card in view.hand if view.trick and suit_of(card) == suit_of(view.trick[0])
    ]
    assert list(view.legal) == (
        [] if deal.is_over or deal.must_name_trumps else following or list(view.hand)
    )
    assert sorted(deal.legal) == list(view.legal)
    for card in (*view.hand, rng.choice(DECK)):
        assert is_accepted(deal, card) == (card in view.legal)
    for card in view.legal[:2]:
        said = tuple(signal for signal in SIGNALS if is_accepted(deal, card, signal))
        assert said == view.signals_for(card)


def face_down(deal, view):
    hands = zip(deal.position.hands, view.face_up, strict=True)
    return [tuple(card for card in hand if card not in shown) for hand, shown in hands]


def check_view(deal, seat):
    position, view = deal.position, deal.view(seat)
    hidden = face_down(deal, view)
    others = [each for each in deal.variant.seats if each != seat]
    assert view.hand == tuple(sorted(position.hands[seat]))
    assert view.counts == tuple(map(len, position.hands))
    assert list(view.shown) == sorted(card for each in others for card in view.face_up[each])
    assert list(view.unseen) == sorted(sum((hidden[each] for each in others), position.stock))
    assert (view.stock_count, view.signals) == (len(position.stock), deal.signals)
    assert view.hidden_count == sum(len(hidden[each]) for each in others)
    for name in ("trumps", "accusi", "is_over", "points", "went_out", "made_cappotto", "winner"):
        assert getattr(view, name) == getattr(deal, name), name
    assert (view.score_now, view.may_throw_in) == (deal.score, seat in deal.may_throw_in)
    assert all(set(view.face_up[each]) <= set(position.hands[each]) for each in deal.variant.seats)
    is_due = seat == position.turn and not deal.is_over
    assert view.must_name_trumps == (is_due and deal.must_name_trumps)
    assert bool(view.legal) == (is_due and not deal.must_name_trumps)
    for each in deal.variant.seats:
        assert not view.voids[each] & set(map(suit_of, hidden[each]))
        assert set(view.played[each]) >= set(deal.dealt(each)) - set(position.hands[each])
    imagined = view.imagine_hands(hidden, position.stock)
    assert list(map(sorted, imagined.hands)) == list(map(sorted, position.hands))
    assert imagined[1:] == position[1:]
    if deal.variant.has_stock:
        assert could_be_hidden(view, hidden[opponent_of(view)])
        dealt = (*opponent_dealt(view), *hidden[opponent_of(view)])
        assert sorted(dealt) == sorted(deal.dealt(opponent_of(view)))


@every_game
@settings(max_examples=12)
@given(seeds, st.data())
def test_every_moment_of_a_deal(game, seed, data):
    rng = Random(seed)
    match = random_match(seed, data.draw(rules_of(game, with_house_rules=True)))
    for moment in moments(rng.choice((match.deals[0], match.deal))):
        check_table(moment)
        check_moves(moment, rng)
        check_view(moment, rng.choice(moment.variant.seats))


@every_game
@settings(max_examples=25)
@given(seeds, st.data())
def test_a_match_adds_up_and_ends_when_it_should(game, seed, data):
    match = random_match(seed, data.draw(rules_of(game, with_house_rules=True)))
    variant, score = match.variant, match.variant.no_score
    for earlier, later in pairwise(match.deals):
        assert later.leader == (earlier.leader + 1) % len(variant.seats)
    for deal in match.deals:
        score = tuple(map(sum, zip(score, deal.points, deal.accusi, strict=True)))
        best = min(score) if variant.lowest_wins else max(score)
        is_decided = max(score) >= match.rules.target and score.count(best) == 1
        outright = side_out(deal)
        if outright is None and match.rules.cappotto and 11 in deal.points:
            outright = deal.points.index(11)
        assert (deal.score, is_decided or outright is not None) == (score, deal is match.deal)
    assert match.winner == (score.index(best) if outright is None else outright)


@every_game
def test_an_imagined_world_looks_the_same_to_its_player(game):
    """Exchange two cards that a seat has not seen. If nothing public forbids it, nothing shows."""
    alike = forbidden = 0
    for seed in range(150):
        rng, variant = Random(seed), VARIANTS[game]
        rules = Rules(accusi=variant.has_accusi and seed % 2 == 0, game=game)
        deal = random_deal(seed, rng.randrange(19 if variant.has_stock else 32), rules)
        view = deal.view(rng.choice(variant.seats))
        one, other = rng.sample(view.unseen, 2)
        deck = tuple({one: other, other: one}.get(card, card) for card in deal.deck)
        owners = [place // 10 for place in map(deck.index, (one, other))]
        breaks_a_void = any(
            owner in variant.seats and suit_of(card) in view.voids[owner]
            for owner, card in zip(owners, (one, other), strict=True)
        )
        world = deal._replace(deck=deck).rewound(0)
        try:
            for move in deal.moves:
                world = world.play(*move)
        except IllegalPlayError as error:
            assert breaks_a_void or error.details["name"] in ("busso", "liscio")
            forbidden += 1
            continue
        assert not breaks_a_void
        if world.declared == deal.declared:
            assert vars(world.view(view.seat)) == vars(view)
            alike += world.position.hands != deal.position.hands
    assert alike >= 40 and forbidden >= 2


@every_game
@settings(max_examples=15)
@given(seeds, st.integers(0, 40), st.data())
def test_swapping_seats_changes_nothing_but_the_seats(game, seed, plays, data):
    deal = random_match(seed, data.draw(rules_of(game, with_house_rules=True))).deal.rewound(plays)
    swapped = deal.swapped()
    assert swapped.moves == deal.moves
    assert swapped.position.hands == (*deal.position.hands[1:], deal.position.hands[0])
    assert swapped.score == (*deal.score[1:], deal.score[0])
    for _ in deal.variant.seats[1:]:
        swapped = swapped.swapped()
    assert swapped == deal
