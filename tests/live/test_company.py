"""Company and the purist table, among friends."""

from functools import partial

import pytest

from tests.live.pages import Club
from tests.web.harness import text_of, with_class
from tests.web.table.test_purist import EVERY_AID, others_cards
from tressette_core.variants import VARIANTS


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


@pytest.mark.parametrize("game", VARIANTS)
def test_a_purist_guest_keeps_a_bare_table_while_the_host_has_every_aid(game):
    club = Club()
    host, guest = club.seated(f"host={game}&level=easy" + "&accusi=1" * VARIANTS[game].has_accusi)
    for phone in club.phones:
        phone.do(partial(phone.session.choose, phone.state.settings.changed(**EVERY_AID)))
    host.act("switch", "purist")
    aids = {host: set(), guest: set()}

    def note_aids():
        for phone, found in aids.items():
            piles = "".join(map(text_of, with_class(phone.host.table, "pile")))
            shown = {
                "tracker": phone.buttons("tracker"),
                "points": any(map(str.isdigit, piles)),
                "cards": phone.state.awaits_player and others_cards(phone),
            }
            found.update(name for name, is_shown in shown.items() if is_shown)
        return all(phone.state.is_at_result for phone in aids)

    club.play_until(note_aids)
    assert aids[guest] == set()
    assert aids[host] >= {"tracker", "points", *["cards"] * (game == "two")}
    for phone in aids:
        phone.close()
