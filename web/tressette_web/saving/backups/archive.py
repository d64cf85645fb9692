"""The stored matches as text, to be set beside another device's with few of them replayed."""

from collections.abc import Container

from tressette_core.ai.thinking import Thinking
from tressette_core.table.reading import expect
from tressette_web.model.keeping.summary import SPARE, Summary, match_of, summarise
from tressette_web.model.table.game import Game
from tressette_web.saving.entries import DONE, MATCH, match_key
from tressette_web.saving.game_format import compact, game_from_json
from tressette_web.saving.link_spelling import run_of
from tressette_web.saving.vault import Vault

_BATCH = 200
_VALUE = '"value":'


class Archive:
    def __init__(self, vault: Vault, stored: dict[str, str]) -> None:
        """`stored` is what `vault` has under `MATCH`."""
        self._vault, self._stored = vault, stored
        self._spares: dict[str, list[str]] = {}
        for key in stored:
            if SPARE in key:
                self._spares.setdefault(match_of(key.removeprefix(MATCH)), []).append(key)

    def has_line(self, line: str) -> bool:
        """Is this line of a backup here, letter for letter? The id is the first of its fields."""
        text = self._stored.get(match_key(line[len('{"id":"') : 100].partition('"')[0]), "")
        return text.endswith(_VALUE + line + "}")

    def copies(self, match_id: str) -> list[Game]:
        """The one that counts comes first. Any that is damaged is set aside."""
        keys = (match_key(match_id), *self._spares.get(match_id, ()))
        return [game for key in keys if key in self._stored and (game := self._game(key))]

    def results(self, runs: set[str]) -> Thinking[list[Summary]]:
        """The matches of these runs."""
        found, entries = [], list(self._stored.items())
        for mark in (compact({"run": run})[1:-1] for run in runs):
            for start in range(0, len(entries), _BATCH):
                for key in [key for key, text in entries[start : start + _BATCH] if mark in text]:
                    if game := self._game(key):
                        found.append(summarise(game))
                    yield
                yield
        return found

    def _game(self, key: str) -> Game | None:
        return self._vault.parse(key, self._stored[key], game_from_json)


class FinishedPractice:
    """The practice that was finished on this device, and so is in no history."""

    def __init__(self, vault: Vault, stored: dict[str, str], rated: Container[str]) -> None:
        """`stored` is what `vault` has under `DONE`, and `rated` the puzzles that have a result."""
        self._vault, self._stored, self._rated = vault, stored, rated

    def holds(self, game: Game) -> bool:
        """Is this an earlier state of one? Where a guide takes cards back, every other one is."""
        key = DONE + game.id
        if key not in self._stored:
            return game.id in self._rated
        plays = self._vault.parse(key, self._stored[key], lambda each: expect(each, str, "plays"))
        return game.mode.is_guided or (plays or "").startswith(run_of(game.deal.plays))
