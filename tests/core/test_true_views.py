"""Every View that a real deal gives is accepted, and a false one is not."""

import json
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.test_marafone import DEALT
from tests.support import could_be_hidden, play_out, play_randomly, random_deal, rules_of
from tressette_core.cards import COINS, CUPS, DECK, strength_of
from tressette_core.errors import InputError
from tressette_core.rules import TOP_RANKS, Rules
from tressette_core.table.match import Deal
from tressette_core.table.possible_views import check_view
from tressette_core.table.request import view_from_json, view_to_json
from tressette_core.variants import VARIANTS
from tressette_core.view import View


@pytest.mark.parametrize("game", VARIANTS)
@settings(max_examples=20)
@given(st.integers(0, 2**32), st.data())
def test_every_true_view_is_accepted(game, seed, data):
    rules = data.draw(rules_of(game, with_house_rules=True))
    rng, variant = Random(seed), VARIANTS[game]
    # Mostly near the target, where a side may go out at any trick.
    score = tuple(rules.target - rng.randint(1, 9) for _ in variant.sides) if seed % 4 else ()
    whole = random_deal(seed, 40, rules, score)
    for deal in (whole.as_dealt(), *map(whole.rewound, range(len(whole.plays) + 1))):
        view = deal.view(rng.choice(variant.seats))
        if deal.is_over:
            check_view(view)
        else:
            assert view_from_json(json.loads(json.dumps(view_to_json(view)))) == view


def test_a_side_two_points_short_is_not_out(shared):
    view = view_from_json(json.loads((shared / "inputs" / "request-not-yet-out.json").read_bytes()))
    assert view.legal and view.went_out is None


def test_for_two_a_view_is_accepted_just_when_some_hidden_hand_fits():
    """Hands rich in accusi are played out, and then said to have declared nothing."""
    verdicts = []
    for seed in range(120):
        rng = Random(seed)
        deck = sorted(
            DECK, key=lambda card: rng.random() + 0.3 * (strength_of(card) not in TOP_RANKS)
        )
        deal = Deal.start(Rules(accusi=True), 0, (*deck[30:], *deck[:30]))
        true = play_randomly(deal, rng, rng.choice((16, 18))).view(0)
        silent = (true.declared[0], ())
        view = View(true.rules, 0, 0, true.score, true.dealt, silent, true.plays, true.draws)
        hands = combinations(view.unseen, view.hidden_count)
        fits = any(could_be_hidden(view, hand) for hand in hands)
        try:
            check_view(view)
        except InputError as error:
            assert not fits
            verdicts.append("no hand" in str(error))
        else:
            assert fits
            verdicts.append(None)
    assert verdicts.count(None) >= 10 and verdicts.count(True) >= 5


MARAFONA = view_to_json(play_out(DEALT.name_trumps(CUPS), "Ac").view(1))
OWN_MARAFONA = view_to_json(play_out(DEALT.name_trumps(CUPS), "Ac").view(0))
PLAIN_LEAD = view_to_json(play_out(DEALT.name_trumps(COINS), "Ac").view(1))
NOTHING = [[], [], [], []]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (MARAFONA | {"trumps": None}, '"trumps" is missing'),
        (MARAFONA | {"trumps": "x"}, "unknown suit 'x'"),
        (MARAFONA | {"trumps": "d"}, "not a whole marafona"),
        (MARAFONA | {"plays": "3c"}, "not a whole marafona"),
        (MARAFONA | {"plays": "", "signals": []}, "until the first card is led"),
        (MARAFONA | {"declared": [[], [], ["Ac 2c 3c"], []]}, "seat 0 does not hold it"),
        (OWN_MARAFONA | {"declared": NOTHING}, "declared nothing, but its cards make Ac 2c 3c"),
        (PLAIN_LEAD | {"rules": {"game": "marafone", "accusi": True}}, "no accusi"),
    ],
)
def test_a_false_view_of_marafone_is_refused_with_its_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        view_from_json(fields)


def test_an_ace_of_trumps_led_in_silence_denies_the_two_or_the_three():
    """Once the others have shown that they lack trumps, the leader must have had all three."""
    fields = MARAFONA | {"declared": NOTHING}
    assert view_from_json(fields).accusi == (0, 0)
    with pytest.raises(InputError, match="no hands fit"):
        view_from_json(fields | {"plays": "Ac 4c 6d 2s"})
