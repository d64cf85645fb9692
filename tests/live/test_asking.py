"""Nobody at a live table can ask the coach about their cards."""

from tests.live.pages import Club
from tressette_web.saving.link_spelling import run_of


def is_declined(phone, hand):
    phone.follow(f"ask={run_of(hand)}")
    phone.club.wait(2)
    assert "Ask about a hand" in phone.panel
    return "still playing these cards" in phone.panel


def test_a_live_hand_is_declined_at_the_table_and_away_from_it_but_no_other_seats():
    club = Club()
    phones = club.seated()
    club.play_for(2)
    hands = [each.state.sitting.view.dealt for each in phones]
    for phone, own, others in zip(phones, hands, reversed(hands), strict=True):
        assert is_declined(phone, own)
        assert not is_declined(phone, others)
    for phone, own in zip(phones, hands, strict=True):
        phone.follow("mode=pairs")
        again = phone.reopened()
        assert not again.state.sitting.mode.is_live
        assert is_declined(again, own)
    for phone in list(club.phones):
        phone.close()
