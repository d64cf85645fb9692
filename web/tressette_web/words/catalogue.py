"""Every sentence the player reads. A language is one folder of `words/`."""

import json
import os
from collections.abc import Iterable
from functools import cache
from typing import Any

from tressette_core.cards import RANK_LETTERS, SUIT_LETTERS, Card, strength_of, suit_of
from tressette_core.errors import InputError
from tressette_web.model.table.cast import Who
from tressette_web.model.table.players import isolated
from tressette_web.words.locale import Locale, PlainEnglish

FOLDER = os.path.dirname(__file__)
FALLBACK = "en"
FRENCH_PACK = "francesi"


@cache
def languages() -> tuple[str, ...]:
    names = sorted(os.listdir(FOLDER))
    return tuple(name for name in names if os.path.isfile(os.path.join(FOLDER, name, "help.html")))


def pick_language(preferred: Iterable[str]) -> str:
    """The first of the browser's languages that we speak."""
    codes = (tag.split("-")[0].lower() for tag in preferred)
    return next((code for code in codes if code in languages()), FALLBACK)


def read_file(language: str, name: str) -> str:
    with open(os.path.join(FOLDER, language, name), encoding="utf-8") as file:
        return file.read()


@cache
def catalogue(language: str) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for name in sorted(os.listdir(os.path.join(FOLDER, language))):
        # The loader's words are read by the site build, not by the page.
        if name.endswith(".json") and name != "launch.json":
            entries |= json.loads(read_file(language, name))
    return entries


@cache
def own_entries(language: str, game: str) -> dict[str, Any]:
    """What one game says differently: each "KEY@GAME", under its "KEY"."""
    mark, entries = f"@{game}", catalogue(language)
    return {key.removesuffix(mark): entries[key] for key in entries if key.endswith(mark)}


def _called(who: Who) -> str:
    return "partner" if who.is_partner else who.character


class Words:
    """Sentences in one language, with cards named as one pack names them.

    An entry is a `str.format` template, or one for each plural form, picked by the value `n`.
    """

    def __init__(
        self, language: str = FALLBACK, pack: str = "napoletane", locale: Locale | None = None
    ) -> None:
        self.language = language
        self.pack = pack
        self.locale = locale or PlainEnglish()
        self._entries = catalogue(language)
        self._pattern = "french" if pack == FRENCH_PACK else "italian"
        self._by_game = {"": self}

    def of(self, game: str) -> "Words":
        """The same words as that game has them, whichever game these are of."""
        own, plain = own_entries(self.language, game), self._by_game[""]
        if own and game not in self._by_game:
            words = self._by_game[game] = Words(self.language, self.pack, self.locale)
            words._entries, words._by_game = plain._entries | own, self._by_game
        return self._by_game.get(game, plain)

    def __call__(self, key: str, /, **values: Any) -> str:
        entry = self._entries[key]
        if isinstance(entry, dict):
            entry = entry.get(self.locale.plural(values["n"]), entry["other"])
        text: str = entry.format(**values)
        return text

    def sentence(self, key: str, /, **values: object) -> str:
        """As a call, for a template that may open with a card's name."""
        text = self(key, **values)
        return text[:1].upper() + text[1:]

    def name(self, who: Who) -> str:
        return isolated(who.name) or self(f"name.{_called(who)}")

    def short_name(self, who: Who) -> str:
        """For a place as narrow as a card."""
        key = f"short.{_called(who)}"
        return self(key) if key in self._entries else self.name(who)

    def the(self, who: Who) -> str:
        """As the subject of a sentence."""
        return isolated(who.name) or self(f"the.{_called(who)}")

    def suit(self, suit: int) -> str:
        return self(f"suit.{self._pattern}.{SUIT_LETTERS[suit]}")

    def signal(self, signal: str) -> str:
        """As it stands in a sentence."""
        return self(f"signal.{signal}").lower()

    def rank(self, strength: int, form: str = "name") -> str:
        """`form` is "name", "the", "led" (after "lead"), "many" (top ranks only) or "index"."""
        letter = RANK_LETTERS[strength]
        if letter == "N" and self._pattern == "french":
            letter = "Q"
        # The French pack has its own indices printed on it, the same in every language.
        is_printed = form == "index" and self._pattern == "french"
        return letter if is_printed else self(f"rank.{form}.{letter}")

    def card(self, card: Card, form: str = "the") -> str:
        return self("card", rank=self.rank(strength_of(card), form), suit=self.suit(suit_of(card)))

    def listed(self, items: Iterable[str]) -> str:
        return self.locale.listed(list(items))

    def number(self, value: float, signed: bool = False, digits: int = 1) -> str:
        """A figure with no more decimals than it needs."""
        return self.locale.number(value, signed, digits).replace("-", "−")

    def date(self, iso_date: str, style: str = "day") -> str:
        return self.locale.date(iso_date, style)

    def error(self, error: InputError) -> str:
        """The cause of a refusal, then its place."""
        key = f"error.{error.cause}"
        cause = self(key, **error.details) if key in self._entries else error.args[0]
        place = [self(f"place.{part}", number=number) for part, number in error.place]
        if "card" in error.cause or error.cause.startswith("illegal"):
            place += [self("notation")] * any(r in str(error.details.get("text")) for r in "KNJ")
        return f"{cause} ({', '.join(place)})" if place else cause
