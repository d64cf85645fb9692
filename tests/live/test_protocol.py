"""Seats, absences, and messages that must change nothing."""

import json
from base64 import b64decode

import pytest

from tests.live.pretend import Room, run
from tests.live.test_simulation import any_act, take_a_turn
from tests.support import random_match
from tressette_core.cards import DECK, format_cards
from tressette_core.rules import Move, Rules
from tressette_core.table.dealer import Call, Dealer, NameTrumps
from tressette_web.live import post
from tressette_web.live.hosted_table import MOST_FORMER, Member
from tressette_web.live.letters import MOST_DEALS_A_LETTER, Admission, Report
from tressette_web.live.line import READ_A_SECOND, SENT_A_SECOND
from tressette_web.live.tally import MOST_ROWS, Row

TWO, PAIRS = Rules(), Rules(game="pairs")


def dealt(rules=TWO, guests=1, seed=0):
    room = Room(rules, guests, seed)
    room.dealer.start()
    room.wait()
    return room


def play_until(room, is_done):
    for _ in range(5000):
        if is_done():
            return
        for device in (room.host, *room.guests):
            if device.socket and not is_done():
                take_a_turn(device, room.chance)
        if (turn := room.dealer.computers_turn) and not is_done():
            room.dealer.play_computer(turn, any_act(turn, room.chance))
        room.wait(0.25, step=0.25)
    raise AssertionError("the table is stuck")


def on_the_guests_turn(room):
    guest = room.guests[0]
    play_until(room, lambda: len(guest.progress.view.plays) > 4 and guest.progress.view.legal)
    return guest


def send(sender, reader, body):
    """A letter that is properly sealed, whatever it says."""
    data = run(sender.party.post.wrap({reader.party.post.keys.public: body}))
    reader.line.receive(sender.party.post.topic, data)
    run(reader.line.listen())


def test_guests_take_the_partners_seat_first_until_the_table_is_full():
    room = Room(PAIRS, guests=4)
    assert [guest.report.seat for guest in room.guests[:3]] == [2, 1, 3]
    assert room.guests[3].report == Report(Admission.FULL)
    names = [person.name for person in room.guests[0].report.people]
    assert names == ["Host", "Guest 2", "Guest 1", "Guest 3"]


def test_the_host_moves_and_removes_guests_until_it_deals():
    room = Room(PAIRS, guests=3)
    room.dealer.move(2, 1)
    room.dealer.remove(3)
    room.wait()
    first, second, removed = room.guests
    assert (first.report.seat, second.report.seat) == (1, 2)
    assert removed.report.admission is Admission.REMOVED
    removed.party.come_back()
    room.wait(4)
    assert removed.report.admission is Admission.ASKED and len(room.dealer.state.members) == 3
    room.dealer.start()
    before = room.dealer.state
    room.dealer.move(1, 3)
    room.dealer.remove(1)
    assert room.dealer.state == before
    assert room.join().report.admission is Admission.BEGUN


def test_nothing_is_dealt_without_a_guest_and_an_old_knock_seats_nobody():
    room = Room(Rules(), guests=0)
    room.host.switch_off()
    room.join().switch_off()
    room.wait(20)
    room.host.restart()
    room.wait()
    room.dealer.start()
    assert len(room.dealer.state.members) == 1 and not room.match.deals


def test_the_computer_takes_a_seat_only_after_a_minute_and_gives_it_back():
    room = dealt()
    guest = on_the_guests_turn(room)
    guest.switch_off()
    room.wait(50, step=1)
    room.dealer.replace(1)
    assert room.host.report.people[1].presence == "offline" and not room.dealer.computers_turn
    room.wait(11, step=1)
    room.dealer.replace(1)
    turn = room.dealer.computers_turn
    assert turn.view == room.match.deal.view(1)
    guest.restart()
    room.wait()
    room.dealer.play_computer(turn, any_act(turn, room.chance))
    assert not room.host.report.people[1].is_replaced
    assert guest.progress.view == turn.view == room.match.deal.view(1)


def test_a_guest_who_missed_many_deals_catches_up():
    room = dealt(Rules(51, game="perdere"))
    guest = room.guests[0]
    guest.party.leave()
    room.wait()
    guest.switch_off()
    play_until(room, lambda: len(room.match.deals) > MOST_DEALS_A_LETTER + 1)
    guest.restart()
    guest.party.come_back()
    room.wait(2)
    assert guest.progress.view == room.match.deal.view(guest.report.seat)


def test_another_match_begins_when_all_are_ready():
    room = dealt(Rules(11))
    guest = room.guests[0]
    play_until(room, lambda: guest.progress.finished.winner is not None)
    guest.act(Call.READY)
    room.wait()
    assert room.match.winner is not None and room.host.report.people[1].is_ready
    room.host.act(Call.READY)
    room.wait()
    assert (guest.progress.serial, guest.progress.salts, guest.progress.view.plays) == (2, (), ())


def test_no_card_is_played_until_a_poor_hand_is_kept_or_thrown_in():
    rooms = (dealt(Rules(monte=True), seed=seed) for seed in range(400, 4000))
    room = next(each for each in rooms if each.guests[0].progress.is_asked)
    guest, deal = room.guests[0], room.match.deal
    for device in (room.host, guest):
        device.act(Move(deal.legal[0]))
    room.host.act(Call.THROW_IN)
    room.wait()
    assert room.match.deal == deal
    guest.act(Call.THROW_IN)
    room.wait()
    assert room.host.progress.thrown == (1, tuple(sorted(deal.dealt(1))))
    assert guest.progress.view == room.match.deal.view(1) != deal.view(1)


def test_an_illegal_act_changes_nothing():
    room = dealt(PAIRS)
    guest = on_the_guests_turn(room)
    before, view = room.dealer.state, guest.progress.view
    acts = [Move(card) for card in DECK if card not in view.legal]
    signals = {"busso", "volo"} - set(view.signals_for(view.legal[0]))
    acts += [Move(view.legal[0], signal) for signal in signals]
    for act in (*acts, *Call, NameTrumps(0)):
        guest.act(act)
        room.wait(0.25)
    room.host.act(Move(room.host.progress.view.hand[0]))
    assert room.dealer.state == before
    guest.act(Move(view.legal[0]))
    room.wait()
    assert room.match.deal.plays == (*view.plays, view.legal[0])


def test_everything_said_again_changes_nothing_even_after_a_restart():
    room = dealt()
    guest = on_the_guests_turn(room)
    room.wait()
    states = room.dealer.state, guest.party.state
    for device in (room.host, guest):
        device.restart()
    for topic, data in list(room.broker.published):
        room.broker.seconds += 0.1
        for device in (room.host, guest):
            device.line.receive(topic, data)
            run(device.line.listen())
    assert (room.dealer.state, guest.party.state) == states


def damaged(value):
    """The value with each of its parts in turn missing or of the wrong kind."""
    parts = value.items() if isinstance(value, dict) else ()
    for name, part in parts:
        for wrong in (-1, [[1.5]], *damaged(part)):
            yield value | {name: wrong}


def test_a_damaged_letter_changes_nothing():
    room = dealt(Rules(accusi=True))
    guest = on_the_guests_turn(room)
    guest.act(Move(guest.progress.view.legal[0]))
    states = room.dealer.state, guest.party.state
    for sender, reader in ((room.host, guest), (guest, room.host)):
        (letter,) = sender.party.letters(sender.party.state).values()
        for body in damaged(json.loads(json.dumps(letter.to_json()))):
            room.broker.seconds += 0.1
            send(sender, reader, body)
            assert (room.dealer.state, guest.party.state) == states, body


def test_a_guest_refuses_a_card_taken_back_and_a_deck_that_breaks_its_seal():
    room = dealt()
    guest = on_the_guests_turn(room)
    before, table, deal = guest.party.state, room.dealer.state, room.match.deal
    finished = deal
    while not finished.is_over:
        finished = finished.play(finished.legal[0])

    def tell(deal, salts):
        dealer = table.dealer._replace(match=table.dealer.match.with_deal(deal), salts=salts)
        room.dealer.state = table._replace(dealer=dealer)
        send(
            room.host,
            guest,
            *(each.to_json() for each in room.dealer.letters(room.dealer.state).values()),
        )

    tell(deal.rewound(2), table.dealer.salts)
    tell(finished, ("0" * 32,))
    assert guest.party.state == before
    tell(finished, table.dealer.salts)
    assert guest.progress.finished.deal == finished


def test_a_guest_can_neither_read_anothers_letter_nor_pose_as_the_host():
    room = dealt(PAIRS, guests=2)
    first, second = room.guests
    message = json.loads(dict(room.broker.published)[room.dealer.post.topic][32:])
    mine, host_key = first.party.post, message["key"]
    key, context = run(mine._key_with(host_key)), mine._context(host_key, message["number"])
    letters = [
        run(room.cipher.open(key, b64decode(x), context)) for x in message["letters"].values()
    ]
    (readable,) = filter(None, letters)
    assert format_cards(first.progress.view.dealt).encode() in readable
    before = second.party.state
    mine.topic_of = lambda _: room.dealer.post.topic
    send(first, second, second.report._replace(admission=Admission.DELETED).to_json())
    assert second.party.state == before


def test_names_are_one_short_line():
    room = Room(Rules())
    room.guests[0].rename("<b>\nAnna\u202e" + "a" * 99)
    room.wait()
    assert room.host.report.people[1].name == "<b> Anna" + "a" * 12


@pytest.mark.parametrize("what", ["protocol", "rule"])
def test_a_host_of_another_version_is_noticed(what, monkeypatch):
    room = Room(Rules())
    guest = room.guests[0]
    (report,) = room.dealer.letters(room.dealer.state).values()
    if what == "rule":
        send(room.host, guest, report.to_json() | {"rules": {"stramazzo": True}})
    else:
        with monkeypatch.context() as patch:
            patch.setattr(post, "PROTOCOL", post.PROTOCOL + 1)
            data = run(room.dealer.post.wrap({}))
        guest.line.receive(room.dealer.post.topic, data)
        guest.step()
    assert guest.line.meets_other_version


def test_size_and_rate_are_bounded_and_a_stranger_does_not_crowd_out_a_guest():
    room = dealt()
    guest, line, opened = on_the_guests_turn(room), room.host.line, []
    real_open = room.cipher.open
    room.cipher.open = lambda *parts: opened.append(len(parts[1])) or real_open(*parts)
    line.receive(guest.party.post.topic, bytes(post.MOST_BYTES + 1))
    for number in range(1000):
        line.receive(f"{room.dealer.post.topic}{number}", b"noise")
    run(line.listen())
    assert set(opened) == {5} and len(opened) <= 2 * READ_A_SECOND + 1
    count = len(room.match.deal.plays)
    guest.act(Move(guest.progress.view.legal[0]))
    guest.step()
    room.broker.deliver()
    run(line.listen())
    assert len(room.match.deal.plays) == count + 1
    said = len(room.broker.published)
    for number in range(1000):
        guest.rename(str(number))
        guest.step()
    assert len(room.broker.published) - said <= 2 * SENT_A_SECOND + 1


def test_the_fullest_message_fits():
    """Three guests have missed many deals, and many people with long names have left."""
    room = dealt(Rules(51, game="pairs"), guests=3)
    table, name, key = room.dealer.state, "🂡" * 20, "k" * 130
    match = random_match(3, table.rules)
    assert len(match.deals) >= MOST_DEALS_A_LETTER - 1
    table = table._replace(dealer=Dealer.of(match, table.played_by_people, room.chance))
    former = [Member(key, 0, 100 + n, key, name, "glasses") for n in range(MOST_FORMER + 3)]
    members = (each._replace(name=name, first_key=key, known_deals=0) for each in table.members)
    tally = (Row((100, 101), 1000, 1000),) * MOST_ROWS
    table = table._replace(members=tuple(members), former=tuple(former), tally=tally)
    bodies = {reader: each.to_json() for reader, each in room.dealer.letters(table).items()}
    assert post.MOST_BYTES / 2 < len(run(room.dealer.post.wrap(bodies))) < post.MOST_BYTES - 1000


def test_a_start_that_was_never_saved_does_not_silence_a_device():
    room = dealt()
    guest = on_the_guests_turn(room)
    room.host.is_full = True
    for _ in range(2):
        room.host.restart()
        room.wait(60, step=1)
    room.host.restart()
    room.wait(4)
    assert guest.party.post.is_present(room.host.key) and room.dealer.post.is_present(guest.key)
