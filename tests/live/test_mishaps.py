"""The seeded simulation, through whole pages: every way to lose a seat, in one match."""

from random import Random

import pytest

from tressette_web.flow.jobs.saver import RETRY_SECONDS
from tressette_web.model.table.turning import turned_match


def wait_until(club, is_done):
    for _ in range(120):
        if is_done():
            return
        club.wait(0.5)
    raise AssertionError([each.panel or each.table for each in club.phones])


def is_seated(phone):
    return phone.state.sitting.mode.is_live and not phone.panel


def keys_of(phone):
    return {key for key in phone.store.entries if key.startswith("live/")}


def another_invitation(club, host, guest, link):
    stranger = club.open("host=two")
    guest.follow(stranger.invitation)
    guest.press("confirm")
    wait_until(club, lambda: "You have a seat" in guest.panel)
    stranger.close()
    guest = guest.reopened(link)
    return host, guest


def a_slow_store(club, host, guest, link):
    keys = keys_of(host), keys_of(guest)
    for phone in (host, guest):
        phone.close()
        phone.store.hang()
    host, guest = host.reopened(link), guest.reopened(link)
    wait_until(club, lambda: all("cannot be read" in each.panel for each in (host, guest)))
    for phone in (host, guest):
        phone.do(phone.store.wake)
    assert (keys_of(host), keys_of(guest)) == keys
    return host, guest


def a_denied_store(club, host, guest, link):
    """The host opens its own invitation, as a stranger to it until the store is back."""
    keys = keys_of(host)
    host.close()
    host.store.is_denied = True
    host = host.reopened(link)
    wait_until(club, lambda: "closed, or" in host.panel)
    host.store.is_denied = False
    club.wait(2 * RETRY_SECONDS)
    assert keys_of(host) == keys
    return host, guest


def a_full_store(club, host, guest, link):
    host.store.is_full = True
    club.play_until(lambda: "cannot save" in host.waiting or club.get_ready())
    wait_until(club, lambda: "cannot save" in guest.waiting)
    for phone in 3 * [host, guest]:
        if phone.state.awaits_player:
            phone.play()
    host = host.reopened().reopened()
    club.wait(3)
    host.store.is_full = False
    wait_until(club, lambda: "cannot save" not in host.waiting + guest.waiting)
    return host, guest


def another_browser(club, host, guest, link):
    hand = guest.state.sitting.view.dealt
    guest.close()
    guest = club.open(link)
    wait_until(club, lambda: "asks for a seat" in host.waiting and "knocked" in guest.waiting)
    host.press("live-knock")
    (seat,) = (each for each in host.buttons("give-seat") if "Bruno" in str(each))
    host.press("give-seat", seat.attributes["data-value"])
    wait_until(club, lambda: is_seated(guest))
    assert guest.state.sitting.view.dealt == hand and "Bruno" in host.table
    return host, guest


def the_invitation_is_looked_for(club, host, guest, link):
    for phone in (host, guest):
        phone.follow("open=friends")
        phone.press("copy")
        assert phone.invitation == link and phone.wire.copied.endswith(link)
        phone.press("close")
    return host, guest


MISHAPS = (
    *(another_invitation, a_slow_store, a_denied_store),
    *(a_full_store, another_browser, the_invitation_is_looked_for),
)


@pytest.mark.parametrize(("seed", "game"), [(0, "two"), (1, "pairs")])
def test_no_mishap_costs_a_seat_or_a_card(club, seed, game):
    chance = Random(seed)
    host, guest = club.seated(f"host={game}&target=21&level=easy")
    host.follow("open=friends")
    link = host.invitation
    host.press("close")
    club.broker.chance, club.broker.faults = chance, 0.05
    for mishap in chance.sample(MISHAPS, len(MISHAPS)):
        club.play_for(chance.randrange(1, 8))
        seen = guest.state.sitting
        host, guest = mishap(club, host, guest, link)
        wait_until(club, lambda h=host, g=guest: is_seated(h) and is_seated(g))
        club.play_for(2)
        now = guest.state.sitting
        plays = [*(deal.plays for deal in now.open.deals), now.view.plays][seen.number - 1]
        assert plays[: len(seen.view.plays)] == seen.view.plays, mishap.__name__
        assert now.id == seen.id
    club.play_match()
    seats = len(host.state.sitting.players)
    assert turned_match(host.state.sitting.open, seats // 2) == guest.state.sitting.open
    assert set(host.tally) == {"Anna", "Bruno"}
