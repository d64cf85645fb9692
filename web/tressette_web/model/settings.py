"""What the player has chosen."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tressette_core.ai.levels import LEVELS
from tressette_core.house_rules import named_sets
from tressette_core.rules import CODAS, TARGETS, Rules
from tressette_core.variants import Variant
from tressette_web.model.modes import HOME_TABLES, TABLES
from tressette_web.model.table.faces import FACES

PACKS = ("napoletane", "piacentine", "romagnole", "francesi")


class Pace(NamedTuple):
    """Seconds."""

    glide: float
    reply: float  # the least the computer takes over a card
    trick: float  # how long a finished trick stays


PACES = {
    "slow": Pace(0.45, 1.0, 2.4),
    "normal": Pace(0.3, 0.6, 1.4),
    "fast": Pace(0.15, 0.2, 0.7),
}


class Terms(NamedTuple):
    """What the next match of one game is played under."""

    rules: Rules
    level: str
    own: Rules  # "my rules", which are remembered while a named set is in use


class Settings(NamedTuple):
    # These four hold for a game until it has `terms` of its own.
    level: str = "normal"
    target: int = 21
    accusi: bool = False
    coda: str = "number"
    pack: str = "napoletane"
    language: str = "auto"
    speed: str = "normal"
    corner_index: bool = True
    tap_twice: bool = False
    shortcuts: bool = True
    tracker: bool = False
    running_points: bool = False
    purist: bool = False
    show_seal: bool = False
    sounds: bool = False
    haptics: bool = False
    tips: bool = True
    offer_install: bool = True
    offer_sound: bool = True
    offer_pack: bool = True
    table: str = "free"  # the table last used
    home: str = "free"  # the table that practice goes back to
    at_live_table: bool = False  # a launch connects to it, whichever table is on screen
    in_lobby: bool = False  # of a live table, which a reload then goes back to
    at_slate: bool = False  # the scorekeeper is open, and a reload opens it again
    at_ask: bool = False  # likewise, the hand that is being asked about
    one_fan: bool = False
    signals_met: str = ""  # those that have been explained, with spaces between
    terms: Mapping[str, Terms] = {}  # by the variant's name
    name: str = ""  # that friends see
    face: str = ""  # likewise; with none they see an initial
    person: str = ""  # a random id, by which friends tell this player from a namesake

    def terms_of(self, variant: Variant) -> Terms:
        rules = Rules(self.target, self.accusi and variant.has_accusi, self.coda, variant.name)
        first_set, its_rules = next(iter(named_sets(variant.name).items()))
        if first_set != "simple":  # a game with a default of its own
            rules = its_rules
        return self.terms.get(variant.name) or Terms(rules, self.level, rules)

    def with_terms(self, terms: Terms) -> "Settings":
        return self._replace(terms={**self.terms, terms.rules.game: terms})

    def rules(self, variant: Variant) -> Rules:
        return self.terms_of(variant).rules

    @property
    def pace(self) -> Pace:
        return PACES[self.speed]

    def changed(self, **values: Any) -> "Settings":
        return self._replace(**values)


CHOICES: dict[str, tuple[Any, ...]] = {
    "level": LEVELS,
    "target": TARGETS,
    "coda": tuple(CODAS),
    "pack": PACKS,
    "speed": tuple(PACES),
    "face": ("", *FACES),
    "table": TABLES,
    "home": HOME_TABLES,
}


def following(current: str, choices: tuple[str, ...]) -> str:
    """The choice after `current`, round and round."""
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]
