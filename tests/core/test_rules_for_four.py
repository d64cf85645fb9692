import json
from random import Random

import pytest

from tests.support import A_PERDERE, IN_PAIRS, PLAIN, deck_for_four, play_out, random_deal
from tressette_core.cards import COINS, CUPS, format_cards
from tressette_core.claim import can_claim
from tressette_core.errors import IllegalPlayError
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.table.record import match_from_json, replay_summary
from tressette_core.variants import PERDERE

DECK = deck_for_four(
    "Ad 2d 3d 4c 4s 5s 6s 4b 5b 6b",
    "4d 5d Ac As Ab 5c 6c 7s 7b Jb",
    "6d 7d 2c 2s 2b 7c Jc Js Ns Nb",
    "Jd Nd Kd Nc Kc 3c Ks 3s Kb 3b",
)


def test_peer_deals_agree(shared):
    lines = (shared / "vectors" / "peer-deals-four.jsonl").read_text().splitlines()
    assert len(lines) == 150
    for vector in map(json.loads, lines):
        deals = replay_summary(match_from_json(vector["record"]))["deals"]
        found = [{"tricks": deal["tricks"], "points": deal["points"]} for deal in deals]
        assert {"deals": found} == vector["expected"]


def test_accusi_come_after_the_first_trick_and_count_the_card_played_to_it():
    deal = play_out(Deal.start(Rules(accusi=True, game="pairs"), 0, DECK), "3d 4d 6d")
    assert (deal.score, deal.view(3).declared, deal.view(3).shown) == ((0, 0), ((),) * 4, ())
    deal = play_out(deal, "Jd")
    assert deal.score == (6, 6)
    face_up = list(map(format_cards, deal.view(3).face_up))
    assert face_up == ["Ad 2d", "Ac As Ab", "2c 2s 2b", "3c 3s 3b"]


def test_a_trick_counts_for_the_side_in_pairs_and_for_the_seat_a_perdere():
    for rules, thirds in ((IN_PAIRS, (0, 5)), (A_PERDERE, (0, 0, 0, 5))):
        assert play_out(Deal.start(rules, 0, DECK), "4c Ac 2c 3c").position.thirds == thirds


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        (IN_PAIRS, "3d:volo", "allow only busso or liscio"),
        (IN_PAIRS, "4c:busso", "allow only volo"),
        (IN_PAIRS, "4c:liscio", "allow only volo"),
        (IN_PAIRS, "3d:knock", "allow only"),
        (IN_PAIRS, "3d 4d:busso", "only the leader"),
        (A_PERDERE, "3d:busso", "no signals"),
        (PLAIN, "3d:busso", "no signals"),
    ],
)
def test_a_forbidden_signal_is_refused_with_the_reason(rules, moves, reason):
    with pytest.raises(IllegalPlayError, match=reason) as caught:
        play_out(Deal.start(rules, 0, DECK), moves)
    assert caught.value.cause == "illegal_signal"


def test_a_volo_and_a_discard_show_a_void_before_the_trick_ends():
    start = Deal.start(IN_PAIRS, 0, DECK)
    assert play_out(start, "4c:volo").view(1).voids[0] == {CUPS}
    deal = play_out(start, "3d 4d 6d Jd 2d:busso 5d 7d Nd Ad 5c")
    assert (deal.view(2).voids[1], deal.view(2).signals) == ({COINS}, ("", "busso", ""))
    assert deal.view(2) != play_out(start, format_cards(deal.plays)).view(2)


@pytest.mark.parametrize(
    ("thirds", "last_taker", "points"),
    [
        ((8, 8, 8, 11), 3, (2, 2, 2, 5)),
        ((3, 30, 1, 1), 0, (1, 10, 0, 0)),
        ((3, 32, 0, 0), 1, (1, 10, 0, 0)),
        ((2, 2, 29, 2), 2, (11, 11, 0, 11)),  # a cappotto need not take every trick
    ],
)
def test_points_a_perdere(thirds, last_taker, points):
    assert PERDERE.points(thirds, last_taker) == points


@pytest.mark.parametrize(
    ("score", "winner"), [((20, 1, 6, 6), None), ((21, 3, 4, 5), 1), ((25, 2, 2, 4), None)]
)
def test_the_end_of_a_match_a_perdere(score, winner):
    assert PERDERE.winner(score, 21) == winner


def takes_every_trick(position, seat):
    """Leading each suit from the top, whatever anyone plays."""
    if not position.trick:
        if position.turn != seat or position.is_over:
            return position.turn == seat
        return takes_every_trick(position.play(max(position.legal)), seat)
    return all(takes_every_trick(position.play(card), seat) for card in position.legal)


def test_a_claim_in_pairs_holds_wherever_the_unseen_cards_lie():
    claims = 0
    for seed in range(300):
        rng, deal = Random(seed), random_deal(seed, 28 + 4 * (seed % 2), IN_PAIRS)
        view = deal.view(deal.position.turn)
        if can_claim(view):
            claims += 1
            for _ in range(3):
                cards = iter(rng.sample(view.unseen, len(view.unseen)))
                sizes = [0 if seat == view.seat else len(view.hand) for seat in view.variant.seats]
                hidden = [tuple(next(cards) for _ in range(size)) for size in sizes]
                assert takes_every_trick(view.imagine_hands(hidden), view.seat)
    assert claims >= 5


def test_nobody_claims_a_perdere():
    deck = deck_for_four("3d 2d Ad Kd Nd Jd 7d 6d 5d 4d")
    assert can_claim(Deal.start(IN_PAIRS, 0, deck).view(0))
    assert not can_claim(Deal.start(A_PERDERE, 0, deck).view(0))
