"""Company and the purist table, among friends."""

from tests.live.pages import Club
from tests.web.harness import with_class


def test_the_computer_talks_only_to_its_own_partner_and_never_to_a_purist():
    club = Club()
    host, partner, rival = club.seated("host=pairs&target=21&level=easy", guests=2)
    assert not any(phone.buttons("lessons") for phone in club.phones)
    club.play_deal()
    club.wait(2)
    for phone in club.phones:
        assert len(with_class(phone.host.table, "seat")) == 3
        assert len(with_class(phone.host.table, "comment")) == (phone is rival)
    rival.act("switch", "purist")
    assert not with_class(rival.host.table, "comment")
    for phone in (host, partner, rival):
        phone.close()
