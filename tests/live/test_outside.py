"""What brokers, networks and their other users really do to a table."""

from random import Random

import pytest

from tests.live.pretend import Room
from tressette_core.rules import Rules
from tressette_web.live import contact
from tressette_web.live.contact import Contact, trouble_of
from tressette_web.live.line import BEAT_SECONDS
from tressette_web.live.pigeonholes import MOST_RETAINED, pigeonhole
from tressette_web.live.post import AWAY_SECONDS
from tressette_web.model.friends.addresses import why_no_tables
from tressette_web.model.friends.lobby import Trouble


def names(device):
    return [person.name for person in device.report.people]


@pytest.mark.parametrize("kind", ["noise", "copies"])
def test_junk_on_a_tables_topics_puts_nobody_offline(kind):
    room = Room(Rules())
    room.wait(60, step=1)
    (guest,), old = room.guests, list(room.broker.published)
    topics = room.host.party.post.topic, guest.party.post.topic
    for _ in range(8 * 20):  # for 20 s, 160 a second on each topic
        for _ in range(20):
            for topic in topics:
                noise = topic, room.chance.randbytes(200)
                room.broker.publish(*noise if kind == "noise" else room.chance.choice(old))
        room.wait(0.125)
        assert not any(
            p.presence != "here" for each in (room.host, guest) for p in each.report.people
        )


def test_whoever_connects_is_answered_without_waiting_for_a_beat():
    room = Room(Rules(), guests=0)
    room.wait(1)
    guest = room.join("Bruno")
    assert room.clock() < BEAT_SECONDS and names(guest) == ["Host", "Bruno"]
    room.broker.sockets.remove(guest.socket)
    room.host.rename("Anna")
    room.wait(0.25)
    room.broker.sockets.append(guest.socket)
    guest.socket.reconnect()
    room.wait(0.5)
    assert names(guest) == ["Anna", "Bruno"]


@pytest.mark.parametrize("absent", [0, 1])
def test_a_word_is_left_only_while_someone_is_offline_and_reaches_them(absent):
    room = Room(Rules())
    room.wait(20)
    assert not room.broker.retained
    reader, writer = [room.host, *room.guests][:: -1 if absent else 1]
    reader.switch_off()
    writer.rename("Zia")
    room.wait(AWAY_SECONDS + BEAT_SECONDS)
    assert len(room.broker.retained) == 1
    reader.restart()
    room.wait(2 * BEAT_SECONDS)
    assert not room.broker.retained

    reader.switch_off()
    writer.rename("Pina")
    room.wait(AWAY_SECONDS + BEAT_SECONDS)
    writer.switch_off()
    reader.restart()
    room.wait(1)
    assert "Pina" in names(reader)


def test_any_number_of_abandoned_tables_fits_a_hosted_brokers_quota():
    chance = Random(0)
    tables = (f"tressette/{chance.getrandbits(128):032x}" for _ in range(10_000))
    topics = (f"{table}/{leaf}" for table in tables for leaf in ("host", chance.randbytes(8).hex()))
    assert len(set(map(pigeonhole, topics))) <= MOST_RETAINED < 2000


class Clock:
    seconds = 0.0

    def __call__(self):
        return self.seconds


def test_a_silence_is_told_late_and_a_refusal_at_once_and_one_good_broker_is_enough():
    clock = Clock()
    silent, refusing = Contact(clock), Contact(clock)
    refusing.lost(Trouble.PASSWORD_REFUSED)
    assert (silent.trouble, refusing.trouble) == (None, Trouble.PASSWORD_REFUSED)
    clock.seconds += contact.WARNING_SECONDS
    assert silent.trouble is Trouble.NO_RELAY
    assert trouble_of([silent, refusing]) is Trouble.PASSWORD_REFUSED
    silent.subscribed()
    assert trouble_of([silent, refusing]) is None
    clock.seconds += contact.ECHO_SECONDS
    assert silent.trouble is Trouble.TOPICS_REFUSED
    silent.echoed()
    assert silent.trouble is None


def test_pauses_grow_until_a_connection_has_lasted():
    clock = Clock()
    broker, pauses = Contact(clock), []
    for seconds_up in (0, 0, 1, 1, 1, 1, 1, 60):
        if seconds_up:
            broker.subscribed()
        clock.seconds += seconds_up
        pauses.append(broker.lost())
    assert pauses == [1, 1, 2, 2, 2, 2, 2, 1]


def test_firefox_adds_little_to_the_pause_after_an_outage_of_100_seconds():
    """It holds an attempt back by 0.2 to 0.4 s after a failure, times 1.5 for each further one."""
    clock, held = Clock(), 0.4
    broker = Contact(clock, contact.PAUSES_IN_FIREFOX)
    while clock.seconds < 100:
        clock.seconds += max(broker.lost(), held)
        held *= 1.5
    assert clock.seconds <= 100 + max(contact.PAUSES_IN_FIREFOX)


def test_a_site_without_tables_says_what_it_lacks():
    addresses = "https://example.org/", "http://localhost:8321/", "http://192.168.1.2/"
    expected = [Trouble.NOT_OFFERED, Trouble.NOT_OFFERED, Trouble.INSECURE]
    assert list(map(why_no_tables, addresses)) == expected
