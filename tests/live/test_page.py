"""A live table through the whole page, as its players meet it."""

from random import Random

import pytest

from tests.web.harness import Tab
from tests.web.test_wandering import pressable
from tressette_core.cards import parse_deck
from tressette_core.claim import can_claim
from tressette_core.table import dealer as dealing
from tressette_web.features.table.touch_and_keys import SHORTCUTS
from tressette_web.model.table.events import Claimed, Signalled, ThrownIn
from tressette_web.model.table.turning import turned_match

POOR = parse_deck(
    "3d 2d Ad Kd Nd Jd 3c 2c Ac Kc 7d 6d 5d 4d 7c 6c 5c 4c 7s 6s"
    " Nc Jc 3s 2s As Ks Ns Js 5s 4s 3b 2b Ab Kb Nb Jb 7b 6b 5b 4b"
)


def plays(phone):
    return phone.state.sitting.view.plays


def until_turn_of(club, phone, after=4):
    club.play_until(lambda: len(plays(phone)) >= after and phone.state.phase == "your-turn")


def test_the_lobby_seats_moves_and_removes_and_survives_a_reload(club):
    host = club.open("host=pairs&accusi=1")
    assert "disabled" in host.hook("start").attributes and host.state.phase == "waiting"
    guest = club.open(host.invitation, "it")
    guest.act("name", "<b>Pina")
    invitation = host.invitation
    host, guest = host.reopened(), guest.reopened()
    assert host.invitation == invitation and "disabled" not in host.hook("start").attributes
    assert "<b>Pina" in host.panel and "con gli accusi" in guest.panel
    host.press("pick", 2)
    host.press("move", 1)
    host.press("terms")
    host.press("rules", "silent")
    host.press("sit")
    assert "A 31" in guest.panel
    host.press("pick", 1)
    host.press("remove")
    assert "<b>Pina loses the seat" in host.panel and "A 31" in guest.panel
    host.press("confirm")
    assert "non hai un posto" in guest.panel
    guest.press("close")
    club.wait(5)
    assert guest.state.phase == "your-turn" and not guest.reopened().panel


def test_a_match_ends_the_same_for_both_and_another_follows(club):
    host, guest = club.seated()
    assert host.wire.is_kept_awake and guest.wire.is_kept_awake
    club.play_deal()
    while host.state.phase == "deal-over":
        host.press("next")
        assert "Waiting for Bruno." in host.table
        guest.press("next")
        club.play_deal()
    record = host.state.sitting.open
    assert turned_match(record, 1) == guest.state.sitting.open and record.winner is not None
    assert host.text("score-you") == guest.text("score-computer") == str(record.score[0])
    (ours,), (theirs,) = host.history, guest.history
    assert {ours.result, theirs.result} == {"won", "lost"} and not (ours.counts or theirs.counts)
    guest.press("review")
    guest.act("close")
    for phone in (host, guest):
        phone.press("next")
    assert guest.state.sitting.number == 1 and not guest.state.is_at_result
    guest.act("friends")
    assert "Anna" in guest.panel
    guest.press("earlier", theirs.id)
    assert guest.session.panels.top.name == "review"


def test_in_pairs_a_signal_is_heard_and_the_computer_plays_behind_the_hosts_panel(club):
    host, guest = club.seated("host=pairs&level=easy")
    club.play_until(lambda: guest.state.phase == "your-turn" and guest.state.may_signal)
    view = guest.state.sitting.view
    signal = view.signals_for(view.legal[0])[0]
    host.act("settings")
    guest.act("signal", signal)
    guest.play()
    club.wait(3)
    assert len(plays(guest)) == len(view.plays) + 2
    host.act("close")
    club.wait(5)
    assert Signalled(2, signal) in host.host.events


def test_no_reload_or_outage_costs_a_card(club):
    host, guest = club.seated()
    until_turn_of(club, guest)
    club.broker.stop()
    card, before = guest.state.sitting.view.legal[0], plays(host)
    guest.play(card)
    club.wait(6)
    assert guest.state.scene.played == (*before, card) and "No connection" in guest.table
    host, guest = host.reopened(), guest.reopened()
    assert guest.state.scene.played == (*before, card) and guest.state.phase == "waiting"
    assert plays(host) == before
    club.broker.start()
    club.wait(1)
    assert plays(host) == plays(guest) == (*before, card)
    club.play_deal()


def test_an_absent_seat_goes_to_the_computer_after_a_minute_and_is_taken_back(club):
    host, guest = club.seated()
    until_turn_of(club, guest)
    guest.close()
    club.wait(20)
    assert "Waiting for Bruno, who is offline." in host.table and not host.buttons("replace")
    club.wait(45)
    host.press("replace")
    until_turn_of(club, host, after=20)
    guest = guest.reopened()
    assert "Bruno is back." in host.table and guest.state.scene.played == plays(host)
    club.play_deal()


def test_if_the_host_never_returns_the_guest_keeps_the_finished_deals(club):
    host, guest = club.seated("host=two&target=51")
    club.play_deal()
    for phone in (host, guest):
        phone.press("next")
    until_turn_of(club, host)
    host.close()
    club.wait(65)
    assert "Waiting for Anna, who is offline." in guest.table
    guest.press("stand-up")
    guest.press("confirm")
    guest = guest.reopened()
    club.wait(5)
    assert not guest.state.sitting.mode.is_live and not club.broker.sockets
    assert [each.deals for each in guest.history] == [1]


def test_deleting_tells_the_guest_and_leaves_nothing_on_the_broker(club):
    host = club.open("host=two")
    invitation = host.invitation
    guest, third = club.open(invitation), club.open(invitation)
    assert "This table is full." in third.panel
    host.press("start")
    third.press("stand-up")
    host.act("friends")
    host.press("delete")
    host.press("confirm")
    assert guest.waiting == "This table has been closed for good."
    guest.press("stand-up")
    assert not club.broker.retained and not club.broker.sockets
    assert not (host.wire.is_kept_awake or guest.wire.is_kept_awake)
    assert not any(key.startswith("live/") for each in club.phones for key in each.store.entries)
    late = club.open(invitation)
    club.wait(5)
    assert "This table is closed, or" in late.panel


def test_with_no_relay_a_set_is_offered(club):
    club.broker.stop()
    host = club.open("host=two")
    club.wait(5)
    assert "does not answer" in host.panel
    host.press("friends")
    assert [each.name for each in host.session.panels] == ["friends"]
    plain = Tab(link="host=two")
    assert "no live tables" in plain.panel
    plain.press("friends")
    assert not plain.buttons("host")
    plain.close()


def test_a_pasted_link_or_code_joins_and_a_bad_one_says_why(club):
    host, guest = club.open("open=friends"), club.open("open=friends")
    host.press("host", "perdere")
    code = host.invitation.removeprefix("join=")
    for text, why in (("hello", "no link"), (code[:20], "cut short")):
        guest.act("paste", text)
        guest.press("open-pasted")
        assert why in guest.panel
    guest.act("paste", code.upper())
    guest.press("open-pasted")
    other = club.open("open=friends")
    host.press("invite")
    other.act("paste", host.host.shared[0])
    other.press("open-pasted")
    assert "Guest 2" in other.panel or "Guest 1" in other.panel


def test_going_to_another_table_is_being_away_and_loses_nothing(club):
    host, guest = club.seated()
    until_turn_of(club, guest)
    guest.follow("mode=pairs")
    club.wait(12)
    assert host.waiting == "Waiting for Bruno, who is at another table."
    guest = guest.reopened("open=friends")
    guest.press("live")
    assert guest.state.phase == "your-turn" and plays(guest) == plays(host)
    assert "Waiting for" not in host.table


def test_a_second_tab_takes_the_seat_over(club):
    host, guest = club.seated()
    until_turn_of(club, guest)
    second = type(guest)(club, guest.store, "", "en")
    guest.do(guest.session.storage.stand_down)
    second.play()
    club.wait(1)
    guest.act("take-over")
    assert plays(guest) == plays(host) and second.state.sitting.view.plays == plays(host)


def test_a_guest_is_asked_about_a_monte_and_all_see_the_hand(club, monkeypatch):
    decks, shuffle = [POOR] * 3, dealing.shuffled_deck  # each page first deals for itself
    monkeypatch.setattr(
        dealing, "shuffled_deck", lambda rng: decks.pop() if decks else shuffle(rng)
    )
    host, guest = club.seated("host=two&monte=1")
    assert host.state.phase == "waiting" and not host.panel
    guest.press("confirm")
    club.wait(5)
    assert ThrownIn(1, tuple(sorted(POOR[10:20]))) in host.host.events
    assert set(guest.state.scene.hand) != set(POOR[10:20])
    until_turn_of(club, guest)


def test_the_rest_can_be_claimed(club, monkeypatch):
    suits = tuple(sorted(POOR))
    monkeypatch.setattr(dealing, "shuffled_deck", lambda _: suits)
    phones = club.seated("host=pairs&first=four", guests=3)
    host = phones[0]
    assert can_claim(host.state.sitting.view)
    host.act("claim")
    club.play_deal()
    assert any(isinstance(each, Claimed) for each in host.host.events)
    assert [each.text("score-you") for each in phones] == ["11", "11", "0", "0"]


def test_no_key_or_export_reaches_a_hidden_card_or_an_aid(club):
    host, guest = club.seated()
    until_turn_of(club, host)
    for phone in (host, guest):
        before = phone.state.sitting
        for name, *value in (*SHORTCUTS.values(), ("export",), ("new-match",), ("backup",)):
            phone.act(name, *value)
            phone.do(lambda phone=phone: phone.session.panels.close(everything=True))
        assert phone.state.sitting == before and phone.state.advised is None
        assert not any('"live-' in text or '"private"' in text for _, text in phone.host.files)


@pytest.mark.parametrize("seed", range(2))
def test_pressing_anything_at_a_live_table(club, seed):
    rng = Random(seed)
    club.seated(("host=two&target=11", "host=pairs&accusi=1&out=1")[seed])
    club.play_deal()
    for _ in range(120):
        phone, luck = rng.choice(club.phones), rng.random()
        if luck < 0.04:
            phone.reopened()
        elif luck < 0.2:
            phone.do(lambda phone=phone: phone.session.panels.close(everything=True))
            phone.act("table", "live")
        else:
            button = rng.choice(pressable(phone))
            phone.act(button["data-action"], button.get("data-value", ""))
    assert not any(key.startswith("aside/") for each in club.phones for key in each.store.entries)
