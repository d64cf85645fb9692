"""The host's part: it seats people, takes their acts, and tells each what its seat may know."""

from random import Random
from typing import Any

from tressette_core.rules import Rules
from tressette_core.table.dealer import Act, ComputersTurn
from tressette_web.live.letters import Answer, Person, PlacedAct, Report, Standing, answer_from_json
from tressette_web.live.post import AWAY_SECONDS, Letter, Post
from tressette_web.live.table import Sitter, Table
from tressette_web.model.table.players import players_of

#: After so long an absence, the host may give a seat to the computer.
PATIENCE_SECONDS = 60.0
_MOST_TURNED_AWAY = 4
_MOST_REMOVED = 16


class Dealer:
    def __init__(self, post: Post, table: Table, chance: Random) -> None:
        self.post, self.state, self._chance = post, table, chance
        self._answers: dict[str, Answer] = {}
        self._turned_away: dict[str, Standing] = {}

    def to_json(self) -> dict[str, Any]:
        return {"post": self.post.to_json(), "table": self.state.to_json()}

    # What is said and heard

    @property
    def report(self) -> Report:
        """For the host's own screen."""
        return self._report(self.state.sitters[0])

    def letters(self) -> dict[str, Report]:
        told = {each.key: self._report(each) for each in self.state.sitters[1:]}
        return {key: Report(why) for key, why in self._turned_away.items()} | told

    def hear(self, letter: Letter) -> None:
        key, answer = letter.sender, answer_from_json(letter.body)
        if not self.state.sitter(key) and letter.is_fresh and not answer.is_leaving:
            self._seat(key)
        table = self.state
        if not (sitter := table.sitter(key)):
            return
        self._answers[key] = answer
        if answer.is_leaving and not table.is_dealt:
            self.state = table.without(key)
            return
        is_replaced = answer.is_leaving or (sitter.is_replaced and not letter.is_fresh)
        table = table.with_sitter(sitter._replace(name=answer.name, is_replaced=is_replaced))
        self._become(table)
        if answer.act and not is_replaced:
            self._take(sitter.seat, answer.act)

    @property
    def is_understood(self) -> bool:
        """Has every guest who is there said goodbye to a closed table?"""
        present = (each.key for each in self.state.sitters[1:] if self.post.is_present(each.key))
        return all(self._answers.get(key, Answer()).is_leaving for key in present)

    # What the host does

    def act(self, act: PlacedAct) -> None:
        self._take(self.state.sitters[0].seat, act)

    def rename(self, name: str) -> None:
        self.state = self.state.with_sitter(self.state.sitters[0]._replace(name=name))

    def leave(self) -> None:
        self.state = self.state._replace(is_closed=True)

    def choose(self, rules: Rules, level: str) -> None:
        """Before the first deal, and for the same game."""
        if not self.state.is_dealt and rules.game == self.state.rules.game:
            self.state = self.state._replace(rules=rules, level=level)

    def move(self, seat: int, to: int) -> None:
        """Before the first deal, a guest changes places with whoever has the other seat."""
        table = self.state
        moved, other = table.at(seat), table.at(to)
        if moved and not table.is_dealt and table.sitters[0] not in (moved, other):
            table = table.with_sitter(moved._replace(seat=to))
            self.state = table.with_sitter(other._replace(seat=seat)) if other else table

    def remove(self, seat: int) -> None:
        table, guest = self.state, self.state.at(seat)
        if guest and guest != table.sitters[0] and not table.is_dealt:
            removed = (*table.removed, guest.key)[-_MOST_REMOVED:]
            self.state = table.without(guest.key)._replace(removed=removed)
            self._turn_away(guest.key, Standing.REMOVED)

    def start(self) -> None:
        if len(self.state.sitters) > 1 and not self.state.is_dealt:
            self._become(self.state.dealt(self._chance))

    def may_replace(self, seat: int) -> bool:
        guest = self.state.at(seat)
        if not guest or guest == self.state.sitters[0] or guest.is_replaced:
            return False
        return self.state.is_dealt and self.post.silence(guest.key) >= PATIENCE_SECONDS

    def replace(self, seat: int) -> None:
        if self.may_replace(seat) and (guest := self.state.at(seat)):
            self._become(self.state.with_sitter(guest._replace(is_replaced=True)))

    # The computer's seats

    @property
    def computers_turn(self) -> ComputersTurn | None:
        table = self.state
        return table.dealer.computers_turn if table.dealer and not table.is_closed else None

    def level_at(self, seat: int) -> str:
        table, people = self.state, dict.fromkeys(self.state.played_by_people, "")
        return players_of(table.variant, table.level, min(people), people)[seat].level

    def play_computer(self, turn: ComputersTurn, act: Act) -> None:
        """Nothing happens if the seat's owner has come back meanwhile."""
        if turn == self.computers_turn:
            self._deal(turn.view.seat, act)

    def _take(self, seat: int, placed: PlacedAct) -> None:
        progress = self.state.progress(seat)
        if progress and progress.position == placed.position and not self.state.is_closed:
            self._deal(seat, placed.act)

    def _deal(self, seat: int, act: Act) -> None:
        if dealer := self.state.dealer:
            self._become(self.state._replace(dealer=dealer.after(seat, act, self._chance)))

    def _become(self, table: Table) -> None:
        self.state = table.settled(self._chance)

    def _seat(self, key: str) -> None:
        table = self.state
        variant = table.variant
        free = [seat for seat in sorted(variant.seats, key=variant.side_of) if not table.at(seat)]
        if table.is_closed:
            self._turn_away(key, Standing.CLOSED)
        elif key in table.removed:
            self._turn_away(key, Standing.REMOVED)
        elif not free:
            self._turn_away(key, Standing.FULL)
        elif table.is_dealt:
            self._turn_away(key, Standing.BEGUN)
        else:
            self._turned_away.pop(key, None)
            self.state = table.with_sitter(Sitter(key, free[0]))

    def _turn_away(self, key: str, why: Standing) -> None:
        self._turned_away = dict([*(self._turned_away | {key: why}).items()][-_MOST_TURNED_AWAY:])

    def _report(self, reader: Sitter) -> Report:
        table, answer = self.state, self._answers.get(reader.key, Answer())
        progress = table.progress(reader.seat)
        is_current = progress and answer.serial == progress.serial
        return Report(
            Standing.CLOSED if table.is_closed else Standing.SEATED,
            *(table.rules, table.level, reader.seat),
            tuple(map(self._person, table.variant.seats)),
            progress,
            min(answer.known_deals, len(progress.salts)) if progress and is_current else 0,
        )

    def _person(self, seat: int) -> Person | None:
        table = self.state
        if not (sitter := table.at(seat)):
            return None
        is_host = sitter == table.sitters[0]
        is_away = not is_host and self.post.silence(sitter.key) >= AWAY_SECONDS
        is_ready = bool(table.dealer and seat in table.dealer.ready)
        return Person(sitter.name, is_host, is_away, sitter.is_replaced, is_ready)
