"""The host's part: it seats people, takes their acts, and tells each what its seat may know."""

from collections.abc import Callable
from random import Random

from tressette_core.rules import Rules
from tressette_core.table.dealer import Act, ComputersTurn
from tressette_core.variants import variant_of
from tressette_web.live.hosted_table import HostedTable, Member, Stage
from tressette_web.live.letters import (
    KNOCKING,
    Admission,
    Answer,
    Person,
    PlacedAct,
    Report,
    Saying,
    answer_from_json,
    may_say,
)
from tressette_web.live.post import AWAY_SECONDS, Letter, Post
from tressette_web.live.tally import numbers_in
from tressette_web.model.friends.evening import Presence
from tressette_web.model.table.players import players_of

#: After so long an absence, the host may give a seat to the computer.
PATIENCE_SECONDS = 60.0
_MOST_CALLERS = 4
_MOST_REMOVED = 16
_OVER = {Stage.ENDED: Admission.ENDED, Stage.DELETED: Admission.DELETED}


class HostParty:
    def __init__(
        self, post: Post, table: HostedTable, chance: Random, clock: Callable[[], float]
    ) -> None:
        self.post, self.state, self._chance, self._clock = post, table, chance, clock
        self._saying = Saying()
        # Each of these is by key.
        self._answers: dict[str, Answer] = {}
        self._callers: dict[str, Answer] = {}  # who have no seat
        self._declined: dict[str, int] = {}  # the last knock that was
        self._looked_away: dict[str, float] = {}  # when

    @property
    def is_open(self) -> bool:
        return self.state.stage not in _OVER

    # What is said and heard

    @property
    def report(self) -> Report:
        """For the host's own screen."""
        return self._report(self.state, self.state.host)

    def letters(self, saved: HostedTable | None) -> dict[str, Report]:
        """Only what is saved may be told, or a reload would take it back."""
        if not saved:
            return {}
        callers = {
            key: Report(self._admission(saved, key, answer), answer.knock)
            for key, answer in self._callers.items()
            if self.post.silence(key) < AWAY_SECONDS
        }
        is_unsaved = saved != self.state
        return callers | {
            each.key: self._report(saved, each)._replace(is_unsaved=is_unsaved)
            for each in saved.guests
        }

    def hear(self, letter: Letter) -> None:
        key, answer = letter.sender, answer_from_json(letter.body)
        if not self.state.member(key):
            self._hear_caller(key, answer, letter.is_fresh)
        if guest := self.state.member(key):
            self._hear_guest(guest, answer, letter.is_fresh)

    @property
    def readers(self) -> list[str]:
        """Those who should find the host's last word, if they are offline."""
        keys = (each.key for each in self.state.guests)
        return [key for key in keys if self.is_open or not self._knows_it_is_over(key)]

    @property
    def is_understood(self) -> bool:
        """Does every guest who is there know that the evening is over?"""
        return not any(map(self.post.is_present, self.readers))

    @property
    def knocks(self) -> dict[str, Answer]:
        return {
            key: answer
            for key, answer in self._callers.items()
            if self.post.is_present(key) and self._admission(self.state, key, answer) in KNOCKING
        }

    # What anyone at the table does

    def act(self, act: PlacedAct) -> None:
        self._take(self.state.host.seat, act)

    def say(self, saying: Saying) -> None:
        self._saying = saying

    def appear(self, name: str, face: str, is_elsewhere: bool) -> None:
        host = self.state.host._replace(name=name, face=face, is_elsewhere=is_elsewhere)
        self.state = self.state.with_member(host)

    def leave(self) -> None:
        if self.is_open:
            self.state = self.state._replace(stage=Stage.ENDED)

    def come_back(self) -> None:
        if self.state.stage is Stage.ENDED:
            self._answers.clear()
            self._become(self.state.reopened())

    # What only the host does

    def delete(self) -> None:
        self.state = self.state._replace(stage=Stage.DELETED)

    def gather(self) -> None:
        """Put away a match that is over or adjourned, so that seats and rules can change."""
        table = self.state
        is_over = table.dealer and table.dealer.match.winner is not None
        if self.is_open and (is_over or table.stage is Stage.GATHERING):
            self._become(table.gathered())

    def choose(self, rules: Rules, level: str) -> None:
        table, variant = self.state, variant_of(rules)
        if self._is_between_matches and len(table.members) <= len(variant.seats):
            if len(variant.seats) != len(table.variant.seats):
                table = table.reseated(sorted(variant.seats, key=variant.side_of)[1:])
            self.state = table._replace(rules=rules, level=level)

    def move(self, seat: int, to: int) -> None:
        """A guest changes places with whoever has the other seat."""
        table = self.state
        moved, other = table.at(seat), table.at(to)
        if moved and self._is_between_matches and table.host not in (moved, other):
            table = table.with_member(moved._replace(seat=to))
            self.state = table.with_member(other._replace(seat=seat)) if other else table

    def draw_lots(self) -> None:
        if self._is_between_matches:
            seats = self.state.variant.seats[1:]
            self.state = self.state.reseated(self._chance.sample(seats, len(seats)))

    def remove(self, seat: int) -> None:
        if (guest := self._guest_at(seat)) and self.state.stage is Stage.GATHERING:
            self._turn_out(guest)

    def give_seat(self, key: str, seat: int) -> None:
        """To someone who knocks, at any time. With no other name, they are whoever had it."""
        answer, before = self.knocks.get(key), self._guest_at(seat)
        if not answer or not (before or seat in self.state.free_seats):
            return
        if before:
            self._turn_out(before)
        if before and (before.is_namesake(answer.name) or not (answer.name and before.name)):
            self._seat(key, self.state.with_member(before._replace(key=key, has_left=True)))
        else:
            self._seat(key, self.state.with_newcomer(key, seat))
        if guest := self.state.member(key):
            self._hear_guest(guest, answer, is_fresh=True)

    def decline(self, key: str) -> None:
        if answer := self.knocks.get(key):
            self._bar(key, answer.knock)

    def start(self) -> None:
        """The computer plays for whoever has not come, until they do."""
        table = self.state
        if table.stage is not Stage.GATHERING or all(each.has_left for each in table.guests):
            return
        for guest in table.guests:
            is_absent = guest.has_left or self.post.silence(guest.key) >= PATIENCE_SECONDS
            table = table.with_member(guest._replace(is_replaced=is_absent))
        is_adjourned = table.dealer is not None
        self._become(
            table._replace(stage=Stage.PLAYING) if is_adjourned else table.dealt(self._chance)
        )

    def may_replace(self, seat: int) -> bool:
        guest, now = self._guest_at(seat), self._clock()
        if not guest or guest.is_replaced or self.state.stage is not Stage.PLAYING:
            return False
        absence = max(self.post.silence(guest.key), now - self._looked_away.get(guest.key, now))
        return absence >= PATIENCE_SECONDS

    def replace(self, seat: int) -> None:
        if self.may_replace(seat) and (guest := self.state.at(seat)):
            self._become(self.state.with_member(guest._replace(is_replaced=True)))

    # The computer's seats

    @property
    def computers_turn(self) -> ComputersTurn | None:
        table = self.state
        return table.dealer.computers_turn if table.dealer and self._is_playing else None

    def level_at(self, seat: int) -> str:
        table, people = self.state, dict.fromkeys(self.state.played_by_people, "")
        return players_of(table.variant, table.level, min(people), people)[seat].level

    def play_computer(self, turn: ComputersTurn, act: Act) -> None:
        """Nothing happens if the seat's owner has come back meanwhile."""
        if turn == self.computers_turn:
            self._deal(turn.view.seat, act)

    # Cards

    @property
    def _is_playing(self) -> bool:
        return self.state.stage is Stage.PLAYING

    @property
    def _is_between_matches(self) -> bool:
        return self.state.stage is Stage.GATHERING and not self.state.dealer

    def _take(self, seat: int, placed: PlacedAct) -> None:
        progress = self.state.progress(seat)
        if progress and progress.position == placed.position and self._is_playing:
            self._deal(seat, placed.act)

    def _deal(self, seat: int, act: Act) -> None:
        if dealer := self.state.dealer:
            self._become(self.state._replace(dealer=dealer.after(seat, act, self._chance)))

    def _become(self, table: HostedTable) -> None:
        self.state = table.settled(self._chance)

    # People

    def _guest_at(self, seat: int) -> Member | None:
        return self.state.at(seat) if seat != self.state.host.seat else None

    def _knows_it_is_over(self, key: str) -> bool:
        return self._answers.get(key, Answer()).knows_it_is_over

    def _hear_caller(self, key: str, answer: Answer, is_fresh: bool) -> None:
        table = self.state
        has_room = table.stage is Stage.GATHERING and table.free_seats
        if answer.is_leaving:
            self._callers.pop(key, None)
        elif is_fresh and has_room and key not in table.removed:
            self._seat(key, table.with_newcomer(key, table.free_seats[0]))
        elif is_fresh:
            self._callers = dict([*(self._callers | {key: answer}).items()][-_MOST_CALLERS:])

    def _hear_guest(self, guest: Member, answer: Answer, is_fresh: bool) -> None:
        table, key = self.state, guest.key
        before, self._answers[key] = self._answers.get(key, Answer()), answer
        is_passing = self._is_between_matches and guest.number not in numbers_in(table.tally)
        if answer.is_leaving and is_passing and not guest.has_left:
            self._become(table.without(guest))
            return
        if answer.is_elsewhere:
            self._looked_away.setdefault(key, self._clock())
        else:
            self._looked_away.pop(key, None)
        is_back = is_fresh and not answer.is_elsewhere
        guest = guest._replace(
            # A seat that was handed on keeps its name and face, until others are chosen.
            name=answer.name if answer.name or before.name else guest.name,
            face=answer.face if answer.face or before.face else guest.face,
            is_replaced=answer.is_leaving or (guest.is_replaced and not is_back),
            has_left=answer.is_leaving or (guest.has_left and not is_fresh),
            is_elsewhere=answer.is_elsewhere,
            serial=answer.serial,
            known_deals=answer.known_deals,
        )
        self._become(table.with_member(guest))
        if answer.act and not guest.is_replaced:
            self._take(guest.seat, answer.act)

    def _seat(self, key: str, table: HostedTable) -> None:
        self._callers.pop(key, None)
        self._answers.pop(key, None)
        self.state = table._replace(removed=tuple(each for each in table.removed if each != key))

    def _turn_out(self, guest: Member) -> None:
        self.state = self.state.without(guest)
        self._callers[guest.key] = Answer()
        self._bar(guest.key, 0)

    def _bar(self, key: str, knock: int) -> None:
        removed = tuple(dict.fromkeys((*self.state.removed, key)))[-_MOST_REMOVED:]
        self._declined = {each: self._declined.get(each, 0) for each in removed} | {key: knock}
        self.state = self.state._replace(removed=removed)

    def _admission(self, table: HostedTable, key: str, answer: Answer) -> Admission:
        if table.stage in _OVER:
            return _OVER[table.stage]
        if key in table.removed:
            is_new = answer.knock > self._declined.get(key, 0)
            return Admission.ASKED if is_new else Admission.REMOVED
        return Admission.BEGUN if table.free_seats else Admission.FULL

    def _report(self, table: HostedTable, reader: Member) -> Report:
        """Of the match on the table, unless the reader has yet to get the end of an earlier one."""
        shown = table.missed_by(reader) or table
        seat = (shown.member(reader.key) or reader).seat
        progress = shown.progress(seat)
        is_known = progress and reader.serial == progress.serial
        people = tuple(self._person(shown, each) for each in shown.variant.seats)
        seated = {each.number for each in shown.members}
        others = (each for each in (*table.members, *table.former) if each.number not in seated)
        return Report(
            *(_OVER.get(table.stage, Admission.SEATED), 0, shown.rules, shown.level, seat),
            *(people, progress),
            min(reader.known_deals, len(progress.salts)) if progress and is_known else 0,
            is_playing=table.stage is Stage.PLAYING,
            first_key=reader.first_key,
            tally=table.tally,
            former=tuple(Person(each.number, each.name, each.face) for each in others),
        )

    def _person(self, table: HostedTable, seat: int) -> Person | None:
        if not (member := table.at(seat)):
            return None
        presence = self._presence(member)
        is_ready = bool(table.dealer and seat in table.dealer.ready)
        phrase = self._phrase(table, member) if presence is Presence.HERE else ""
        looks = member.number, member.name, member.face
        return Person(*looks, presence, member.is_replaced, is_ready, phrase)

    def _presence(self, member: Member) -> Presence:
        if member.has_left:
            return Presence.LEFT
        if member.key != self.state.host.key and self.post.silence(member.key) >= AWAY_SECONDS:
            return Presence.OFFLINE
        return Presence.ELSEWHERE if member.is_elsewhere else Presence.HERE

    def _phrase(self, table: HostedTable, member: Member) -> str:
        is_host = member.key == table.host.key
        phrase = self._saying.phrase if is_host else self._answers.get(member.key, Answer()).phrase
        progress = table.progress(member.seat) if phrase else None
        if is_host:
            phrase = self._saying.at(progress, self._clock())
        return phrase if may_say(phrase, progress, member.seat) else ""
