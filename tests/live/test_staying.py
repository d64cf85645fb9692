"""One table from evening to evening: its link, its seats, its tally, and what it waits for."""

import json

import pytest

from tests.live.pages import Phone
from tests.web.harness import text_of, with_class
from tests.web.keeping import frozen
from tests.web.pretend import MemoryStore
from tressette_core.table.record import read_record
from tressette_web.flow import launch
from tressette_web.model.friends.evening import PHRASES
from tressette_web.model.keeping import progress
from tressette_web.model.table.faces import FACES

A_WEEK = 7 * 24 * 3600 * 1000


def badges(phone):
    return [text_of(each) for each in with_class(phone.host.table, "badge")]


def said(phone):
    return [text_of(each) for each in with_class(phone.host.table, "phrase")]


def names(phone):
    return [who.name for who in phone.state.sitting.cast[1:]]


def until_turn_of(club, phone):
    club.play_until(lambda: phone.state.sitting.view.plays[4:] and phone.state.awaits_player)


def test_the_sheet_says_who_is_ready_who_is_offline_and_who_has_left(club):
    host, guest, third = club.seated("host=pairs&target=51&level=easy", guests=2)
    club.play_deal()
    guest.press("next")
    assert guest.waiting == "Waiting for Anna and Carla." and "Waiting" in guest.text("next")
    assert badges(host) == ["✓ ready"] and not host.waiting
    third.close()
    club.wait(12)
    assert host.waiting == guest.waiting == "Waiting for Carla, who is offline."
    assert sorted(badges(host)) == ["offline", "✓ ready"]
    club.broker.stop()
    club.wait(5)
    assert host.waiting == guest.waiting == "No connection. Trying again…"
    club.broker.start()
    third = third.reopened()
    assert third.hook("leave").attributes["data-action"] == "stand-up"
    third.press("stand-up")
    third.press("confirm")
    assert host.waiting == "Carla has left: the computer has that seat."
    assert "away" not in host.table and "offline" not in host.table


def test_a_guest_who_was_offline_gets_the_end_of_the_match_and_of_the_evening(club):
    host, guest = club.seated()
    until_turn_of(club, guest)
    guest.close()
    club.wait(62)
    host.press("replace")
    club.play_match()
    record = host.state.sitting.open
    host.press("stand-up")
    club.wait(5)
    assert not club.broker.sockets
    kept = dict(guest.store.entries)
    guest = guest.reopened()
    club.play_deal()
    assert guest.state.phase == "match-over" and "The evening is over" in guest.waiting
    assert [each.score for each in guest.history] == [list(record.score[::-1])]

    # If the broker has forgotten, it is sent when the table opens again.
    guest.close()
    club.broker.retained.clear()
    guest.store.entries = kept
    host = host.reopened("host=two")
    guest = guest.reopened()
    club.wait(3)
    host.press("start")
    assert [each.score for each in guest.history] == [list(record.score[::-1])]
    assert not guest.state.sitting.open.deals and guest.state.sitting.mode.is_live


def test_whoever_looks_away_is_reminded_on_every_screen_and_after_a_reload(club):
    host = club.open("host=two")
    link = host.invitation
    host.press("close")
    assert host.waiting == "Your table with friends is open."
    host = host.reopened()
    guest = club.open(link)
    guest.act("name", "Bruno")
    assert host.waiting == "Bruno is waiting at your table." and "turn" in host.host.cues
    guest.press("close")
    guest = guest.reopened()
    assert guest.waiting == "You have a seat at a table with friends."
    for screen in ("home", "settings", "progress", "lessons"):
        host.follow(f"open={screen}")
        assert "Your table with friends is open." in host.panel
    host.press("live")
    host.press("start")
    assert "The cards are dealt" in guest.waiting and "turn" in guest.host.cues
    guest.press("live")
    assert guest.state.sitting.mode.is_live and guest.state.reminder is None
    host.press("stand-up")
    host.press("confirm")
    club.wait(3)
    host = host.reopened()
    assert not (host.waiting or host.wire.sockets or host.state.settings.at_live_table)


def test_a_family_meets_again_with_its_link_seats_rules_and_tally(club):
    phones = club.seated("host=pairs&target=11&level=easy&accusi=1", guests=2)
    host, bruno, carla = phones
    club.play_match()
    won = int(host.state.sitting.result == "won")
    assert host.tally == {"Anna": won, "Bruno": won, "Carla": 1 - won}
    host.follow("open=friends")
    link, rules = host.invitation, host.state.sitting.rules
    assert host.tally["Bruno"] == won and "Anna and Bruno" in host.panel
    host.press("stand-up")
    assert "The evening is over" in bruno.waiting
    for phone in (bruno, carla):
        phone.press("next")
    club.wait(5)
    assert not club.broker.sockets

    club.moment += A_WEEK
    host, bruno, carla = (each.reopened("open=friends") for each in phones)
    assert bruno.invitation == link and bruno.tally == {"Anna": won, "Bruno": won, "Carla": 1 - won}
    bruno.press("live")
    assert "when the table opens again" in bruno.waiting
    host.follow("host=two")
    club.wait(3)
    assert host.invitation == link and "will deal" in bruno.waiting
    assert "whoever is not here" in host.waiting
    host.press("start")
    assert names(host) == ["", "Bruno", ""] and host.state.sitting.rules == rules
    carla.press("live")
    club.wait(2)
    assert names(host) == ["Carla", "Bruno", ""]
    club.play_match()

    host.press("gather")
    assert bruno.waiting == "Anna is setting up the next match."
    bruno.press("next")
    seatings = set()
    for _ in range(12):
        host.press("lots")
        seatings.add(tuple(each.attributes["data-value"] for each in host.buttons("pick")))
    assert len(seatings) == 3
    host.press("terms")
    assert "two" not in [each.attributes["data-value"] for each in host.buttons("game")]
    host.press("game", "perdere")
    host.press("sit")
    host.press("start")
    assert {each.state.sitting.rules.game for each in (host, bruno, carla)} == {"perdere"}
    assert [len(each.history) for each in (host, bruno, carla)] == [2, 2, 2]
    carla.follow("open=friends")
    assert carla.tally["Carla"] + carla.tally["Anna"] == 2


def test_a_match_that_is_stopped_is_played_on_and_counts_once(club, monkeypatch):
    monkeypatch.setattr(progress, "KEPT_APART", 0)
    host, guest = club.seated("host=two&target=21&level=easy")
    club.play_deal()
    club.get_ready()
    until_turn_of(club, guest)
    hand = guest.cards("hand")
    host.press("stand-up")
    assert "You can then finish this match" in host.panel
    host.press("confirm")
    assert "The evening is over" in guest.waiting and guest.state.phase == "waiting"
    assert host.listed == 1
    host = host.reopened("host=two")
    club.wait(4)
    assert "Stopped at" in guest.panel
    host.press("start")
    assert guest.cards("hand") == hand and guest.state.phase == "your-turn"
    club.play_match()
    assert host.listed == 1


def test_someone_removed_knocks_and_is_given_a_seat_in_mid_deal(club):
    host = club.open("host=pairs&level=easy")
    guest, pina = club.open(host.invitation), club.open(host.invitation)
    pina.act("name", "Pina")
    for action, *value in (("pick", 1), ("remove",), ("confirm",), ("start",)):
        host.press(action, *value)
    until_turn_of(club, guest)
    for answer in (("decline",), ("give-seat", 3)):
        assert "no seat at this table" in pina.waiting and "Pina" not in host.waiting
        pina.press("knock-again")
        assert host.waiting == "Pina asks for a seat."
        host.press("live-knock")
        host.press(*answer)
    assert names(host)[2] == "Pina" and "Pina has sat down." in guest.table
    club.play_deal()


def test_a_browser_whose_seat_is_handed_on_is_told_and_does_not_knock(club):
    host = club.open("host=two")
    link = host.invitation
    old = club.open(link)
    host.press("start")
    new = club.open(link)
    host.press("live-knock")
    host.press("give-seat")
    club.wait(5)
    assert "no seat at this table" in old.waiting and not host.waiting
    assert club.at_table == [host, new]


def test_a_seat_just_freed_goes_to_whoever_found_the_table_full(club):
    host = club.open("host=two")
    first, second = club.open(host.invitation), club.open(host.invitation)
    assert "This table is full." in second.waiting and "asks for a seat" in host.panel
    first.press("stand-up")
    club.wait(3)
    assert "You have a seat" in second.waiting and "asks for a seat" not in host.panel


def test_a_guest_whom_the_host_has_fallen_behind_is_told_and_can_go_on(club):
    host, guest = club.seated()
    earlier = dict(host.store.entries)
    until_turn_of(club, guest)
    host.close()
    host.store.entries = earlier
    host = host.reopened()
    club.wait(4)
    assert "no longer shows the cards" in guest.waiting
    guest.press("give-way")
    club.play_deal()


def test_faces_names_and_namesakes(club):
    host, guest, third = club.seated("host=pairs&level=easy", guests=2)
    guest.press("opponents")
    guest.press("face", FACES[1])
    guest.act("name", "anna")
    assert f"portraits/{FACES[1]}.svg" in host.html
    assert sorted(names(third)) == ["", "Anna 1", "anna 2"] and "anna 2" in names(host)
    guest.press("face", FACES[1])
    for phone in (host, guest):
        phone.act("friends")
        phone.act("name", "A" * 30)
    assert sorted(names(third))[1:] == ["A" * 18 + " 1", "A" * 18 + " 2"]
    assert FACES[1] not in third.html


def test_phrases_are_read_in_ones_own_language_and_in_a_deal_there_is_only_your_turn(club):
    host, guest = club.seated("host=two&target=51")
    guest.act("set-language", "it")
    until_turn_of(club, guest)
    for phone, phrase in ((host, PHRASES[0]), (guest, "your_turn")):
        phone.act("say", phrase)
    assert not said(host) and not said(guest)
    host.press("say", "your_turn")
    assert said(guest) == ["Tocca a te!"] and guest.host.cues[-1] == "turn"
    guest.play()
    club.wait(1)
    assert not said(guest)
    club.play_deal()
    guest.press("phrases")
    assert len(guest.buttons("say")) == len(PHRASES)
    guest.press("say", "well_played")
    assert said(host) == ["Well played!"] and "Bruno: Well played!" in host.host.said
    club.wait(7)
    assert not said(host)


def test_export_and_the_crash_report_hold_the_finished_deals_and_say_so(club):
    for phone in club.seated("host=two&target=51"):
        phone.act("export")
        assert "stay secret until it is over" in phone.panel
        phone.press("close")
    club.play_deal()
    club.get_ready()
    for phone in club.phones:
        phone.act("export")
        assert "The deal that you are playing is left out" in phone.panel
        phone.do(lambda phone=phone: launch.crash(phone.session, ValueError()))
        assert "holds the finished deals" in phone.panel
        phone.press("report")
        assert [len(read_record(text).deals) for _, text in phone.host.files] == [1, 1]


def test_no_backup_holds_a_key_even_of_a_table_that_cannot_be_read(club):
    host, _ = club.seated()
    ((key, text),) = ((k, text) for k, text in host.store.entries.items() if k.startswith("live/"))
    post = json.loads(text)["value"]["post"]
    host.close()
    host.store.entries |= {key: text[:-9], "aside/live/table/0-1": text}
    host = host.reopened()
    assert "could not be read" in host.table and text[:-9] in host.store.entries.values()
    host.act("backup")
    ((_, backup),) = host.host.files
    assert not any(post[secret] in backup for secret in ("private", "code"))


@pytest.mark.parametrize("version", [3, 4])
def test_a_stored_table_plays_on_and_opens_again_with_its_link(club, version):
    stores = json.loads(frozen(f"live-v{version}.json")).values()
    host, guest = (Phone(club, MemoryStore(entries), "", "en") for entries in stores)
    club.wait(5)
    assert (len(guest.cards("hand")), guest.state.phase) == (8, "your-turn")
    club.play_match()
    assert host.state.sitting.score == guest.state.sitting.score != (0, 0)
    (entry,) = (text for key, text in host.store.entries.items() if key.startswith("live/"))
    host.press("stand-up")
    host = host.reopened("host=pairs")
    assert host.invitation == "join=" + json.loads(entry)["value"]["post"]["code"]
    assert set(host.tally) == {"Anna", "Bruno"} and len(guest.history) == version - 2
