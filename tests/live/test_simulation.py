"""Whole matches over a link that loses, repeats, reorders and damages, and all restarting.

Stores fill, and guests change browsers. What takes a whole page is in `test_mishaps`.
"""

import re

import pytest

from tests.live.pretend import Room
from tressette_core.cards import format_card
from tressette_core.claim import can_claim
from tressette_core.house_rules import for_game
from tressette_core.rules import Move, Rules
from tressette_core.table.dealer import Call, NameTrumps
from tressette_core.table.record import write_record
from tressette_web.live.post import MOST_BYTES

HOUSE = Rules(21, accusi=True, out=True, cappotto=True, monte=True, first="four")
TABLES = [
    (Rules(11, accusi=True), 1),
    (for_game(HOUSE, "two"), 1),
    (Rules(11, game="pairs", silent=True), 3),
    (for_game(HOUSE, "pairs"), 2),
    (Rules(11, game="perdere", first="four"), 3),
    (Rules(11, game="marafone", first="four"), 2),
]


def any_move(view, chance):
    if view.must_name_trumps:
        return NameTrumps(chance.randrange(4))
    card = chance.choice(view.legal)
    return Move(card, chance.choice(("", *view.signals_for(card))))


def any_act(turn, chance):
    return Call.THROW_IN if turn.throws_in else any_move(turn.view, chance)


def take_a_turn(device, chance):
    progress = device.progress
    stay = getattr(device.party.state, "answer", None)
    if not progress or (stay and stay.act and stay.act.act is not Call.KEEP):
        return
    view = progress.view
    if not view:
        if progress.finished.winner is None:
            device.act(Call.READY)
    elif progress.is_asked:
        device.act(chance.choice([Call.KEEP, Call.THROW_IN]))
    elif (view.legal or view.must_name_trumps) and not progress.is_held:
        if can_claim(view):
            device.act(Call.CLAIM)
        else:
            device.act(any_move(view, chance))


def upset(room):
    chance, dealer = room.chance, room.dealer
    device = chance.choice([room.host, *room.guests])
    luck = chance.random()
    if luck < 0.02 or (luck < 0.1 and not device.socket):
        device.restart()
    elif luck < 0.025:
        device.switch_off()
    elif luck < 0.03:
        room.broker.stop()
    elif luck < 0.1 and not room.broker.is_up:
        room.broker.start()
    elif 0.1 <= luck < 0.102 and device.report and device.report.people and device is not room.host:
        device.switch_off()
        room.wait(61, step=1)
        dealer.replace(device.report.seat)
    elif luck > 0.995 or (luck > 0.8 and device.is_full):
        device.is_full = not device.is_full
    elif 0.2 <= luck < 0.203 and device.progress and device is not room.host:
        room.change_browser(device)
    for guest in room.guests:
        if room.host.socket and guest.key in room.dealer.knocks:
            room.dealer.give_seat(guest.key, guest.seat_wanted)


def assert_holds_no_hidden_card(guest, room):
    """Neither in what it has stored nor in what it is told: each card it names is open to it."""
    progress = guest.progress
    if not progress or guest.line.is_unsaved:
        return
    assert progress.finished.deals == room.match.deals[: len(progress.salts)]
    assert all(deal.is_over for deal in progress.finished.deals)
    if not (view := progress.view):
        return
    deal = room.match.deals[len(progress.salts)]
    if progress.is_held and view.dealt != deal.view(view.seat).dealt:
        return  # it has yet to hear of a monte
    then = deal.rewound(len(view.plays))
    if view.trumps is None and then.trumps is not None:
        return  # or of the trumps
    assert view == then.view(guest.report.seat)
    for done in room.match.deals[len(progress.salts) :]:
        assert " ".join(map(format_card, done.deck[:12])) not in guest.stored
    beside_the_record = re.sub(r'"(deck|cards)": "[^"]*"|"record": .*?"salts"', "", guest.stored)
    named = set(re.findall(r'(?<=[" ])[2-7AKNJ][dcsb](?=[" ])', beside_the_record))
    assert named and named.isdisjoint(map(format_card, view.unseen))


@pytest.mark.parametrize(("rules", "guests"), TABLES)
def test_all_end_with_the_same_record_and_no_guest_holds_a_hidden_card(rules, guests, seed=0):
    room = Room(rules, guests, seed, faults=0.2)
    while not all(guest.report for guest in room.guests):
        room.wait()
    room.dealer.start()
    room.wait()
    told = ()
    for _ in range(20_000):
        upset(room)
        devices = [room.host, *room.guests]
        for device in devices:
            if device.socket and room.chance.random() < 0.7:
                take_a_turn(device, room.chance)
        if room.host.socket and (turn := room.dealer.computers_turn):
            room.dealer.play_computer(turn, any_act(turn, room.chance))
        room.wait(0.5, step=0.5)
        assert not any(guest.party.disputed for guest in room.guests), "a card was taken back"
        if not room.host.line.is_unsaved:
            plays = tuple(card for deal in room.match.deals for card in deal.plays)
            assert plays[: len(told)] == told, "a card was lost"
            told = plays
        assert_holds_no_hidden_card(room.chance.choice(room.guests), room)
        if all(each.progress and each.progress.finished.winner is not None for each in devices):
            break
    assert room.match.winner is not None
    assert {write_record(each.progress.finished) for each in devices} == {write_record(room.match)}
    assert max(len(data) for _, data in room.broker.published) <= MOST_BYTES
