from random import Random

import pytest

from tressette_core.ai.thinking import finish
from tressette_core.cards import DECK, suit_of, thirds_of
from tressette_core.coach.odds.estimate import even_odds
from tressette_core.coach.puzzles import hidden_cards as practice
from tressette_core.table.possible_views import check_view
from tressette_core.variants import VARIANTS


@pytest.mark.parametrize("game", VARIANTS)
def test_a_problem_has_hidden_cards_and_one_choice_that_is_clearly_best(game):
    for seed in range(2):
        view, verdicts = finish(practice.pose_problem(game, Random(seed)))
        check_view(view)
        assert view.seat == 0 and view.hidden_count and tuple(verdicts) == view.legal
        right = [card for card in verdicts if verdicts[card].grade == "best"]
        assert len({(suit_of(card), thirds_of(card)) for card in right}) == 1
        wrong = [verdicts[card] for card in verdicts if card not in right]
        assert len(wrong) > 1 and all(each.blamed and not each.exact for each in wrong)
        assert min(each.cost for each in wrong) >= 0.3


@pytest.mark.parametrize("game", VARIANTS)
def test_the_facts_settle_every_question(game):
    kinds = set()
    for seed in range(12):
        view, kind, suit, card, options, answer, facts = finish(
            practice.pose_question(game, Random(seed))
        )
        out = [c for c in DECK if suit_of(c) == suit and c not in view.plays + view.hand]
        if kind != practice.WHERE:
            assert answer == (len(out) if kind == practice.HOW_MANY else max(out))
        elif card in view.unseen:
            chances = finish(even_odds(view)).chances[card]
            assert facts and chances == tuple(seat == answer for seat in view.variant.seats)
        else:
            assert card in (view.plays if answer == practice.PLAYED else view.face_up[answer])
        assert answer in options and len(options) > 1 and not view.trick
        kinds.add(kind)
    assert kinds == set(practice.KINDS)


def test_a_run_of_right_answers_brings_more_tricks():
    def tricks(run):
        return len(finish(practice.pose_question("pairs", Random(1), run)).view.tricks)

    assert tricks(0) == 3 and tricks(20) == 7
