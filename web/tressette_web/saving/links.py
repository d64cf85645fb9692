"""Links that set up a table, open a screen, challenge a friend or share a played deal."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote, unquote_plus

from tressette_core.ai.levels import LEVELS, check_level
from tressette_core.cards import DECK, Cards, parse_deck
from tressette_core.errors import InputError, one_of, quoted
from tressette_core.house_rules import first_leader
from tressette_core.rules import DEAL_POINTS, Rules, Score
from tressette_core.table.match import Deal
from tressette_core.table.reading import within
from tressette_core.table.record import rules_from_json, score_from_json
from tressette_core.variants import TWO, VARIANTS, variant_of
from tressette_web.model.friends.standings import SetResult
from tressette_web.model.modes import (
    DAILIES,
    FREE_PLAY,
    MATCH_TABLES,
    MODES,
    PUZZLE,
    TOURNAMENTS,
    Mode,
)
from tressette_web.model.sets import CardSet
from tressette_web.model.settings import Settings
from tressette_web.model.table.aims import Aim
from tressette_web.model.table.turning import YOU
from tressette_web.saving.game_format import LARGEST, bounded, require
from tressette_web.saving.link_spelling import (
    BEGIN,
    END,
    cut_short,
    framed,
    letters_in,
    played_out,
    run_of,
    signal_letters,
    trumps_letter,
)
from tressette_web.saving.set_format import (
    RESULT_PARTS,
    SET_PARTS,
    result_from_parts,
    set_from_parts,
)

T = TypeVar("T")
MAX_LENGTH = 2000
CODE_LENGTH = 32
_MOST_LEFT_OUT = 3  # cards of a deck, by a slip of the hand
SCREENS = (
    "home",
    "settings",
    "progress",
    "lessons",
    "ladder",
    "help",
    "new-match",
    "friends",
    "glossary",
    "slate",
    "ask",
)
#: The ways to play that several games have, which the part `game` chooses among.
_BY_GAME = {"daily": DAILIES, "tournament": TOURNAMENTS}
_MODES = (*MATCH_TABLES, *_BY_GAME, PUZZLE.name)
_SETTING = ("leader", "level", *Rules._fields)
_TOLD = ("plays", "draws", "signals", "trumps", "declared")
#: Each kind of link: the parts that only it has and that it needs, then the parts it may have.
_KINDS = {
    "result": (("result", "cards"), RESULT_PARTS),
    "set": (("set",), SET_PARTS),
    "ask": (("ask",), (*_TOLD, "leader", "score", *Rules._fields)),
    "review": (("review", "plays"), ("trumps", "signals", "score", *_SETTING)),
    "challenge": (("challenge", "points", "seed"), ("score", "winner", *_SETTING)),
    "host": (("host",), ("level", *Rules._fields)),
    "join": (("join",), ()),
    "open": (("open",), ()),
    "date": (("date",), ("mode", "game")),
    "deck": ((), ("mode", "deck", *_SETTING)),
}
_PARTS = {part for own, others in _KINDS.values() for part in own + others} | {BEGIN, END}
_TRACKING = re.compile(r"utm_\w+|\w+(clid|id)|igsh|si|ref|_\w+")
_PUNCTUATION = ".,;:!?)]}>\"'*_~…»”’/ \u00a0\u200b\u200e\u200f\t\r\n"
_SWITCH = {"1": True, "true": True, "on": True, "0": False, "false": False, "off": False}


class OpenScreen(NamedTuple):
    name: str

    @property
    def action(self) -> str:
        """The action "slate" shows the score of the match on the table."""
        return "scorekeeper" if self.name == "slate" else self.name


class OpenTable(NamedTuple):
    mode: Mode
    date: str = ""


class NewMatch(NamedTuple):
    rules: Rules
    level: str
    deck: Cards | None
    leader: int | None


class Challenge(NamedTuple):
    deal: Deal
    level: str
    aim: Aim
    seed: int


class SharedDeal(NamedTuple):
    deal: Deal
    level: str | None  # that it was played against, if the link says


class AskedHand(NamedTuple):
    rules: Rules
    leader: int
    score: Score
    parts: Mapping[str, str]  # `asked_format` reads the cards


class HostTable(NamedTuple):
    rules: Rules
    level: str


class JoinTable(NamedTuple):
    code: str


Link = (
    OpenScreen
    | OpenTable
    | NewMatch
    | Challenge
    | SharedDeal
    | AskedHand
    | HostTable
    | JoinTable
    | CardSet
    | SetResult
)


def read_link(fragment: str, settings: Settings) -> Link | None:
    """What the text after `#` asks for: None if it is only what a messenger added."""
    parts = _split(fragment)
    if not parts:
        return None
    kind = next(kind for kind, (own, _) in _KINDS.items() if not own or parts.keys() & own)
    if kind == "deck" and "deals" in parts:  # a set, less its seed
        raise cut_short()
    own, others = _KINDS[kind]
    mode = _mode(parts) if "mode" in parts else None
    only_mode = ("mode", "game") if parts.get("mode") in _BY_GAME else ("mode",)
    allowed = own + others if kind != "deck" or not mode or mode.is_free else only_mode
    for name in parts:
        if name not in allowed:
            raise _unexpected(name)
    if not all(parts.get(name) for name in own):
        raise cut_short()
    if kind == "result":
        return result_from_parts(parts)
    if kind == "set":
        return set_from_parts(parts)
    if kind == "ask":
        rules = _rules(parts, None, None)
        leader = _chosen(parts, "leader", _seats(rules), YOU)
        return AskedHand(rules, leader, _score(parts, rules), parts)
    if kind == "open":
        return OpenScreen(one_of(parts["open"], SCREENS, "open"))
    if kind == "date":
        if not (mode := mode or _mode(parts | {"mode": "daily"})).is_daily:
            raise _unexpected("date")
        return OpenTable(mode, _date(parts["date"]))
    if mode and parts.keys() <= set(only_mode):
        return OpenTable(mode)

    if kind == "join":
        return JoinTable(_code(parts["join"]))
    if kind == "host":
        mode = FREE_PLAY[VARIANTS[one_of(parts["host"], VARIANTS, "host")]]
    deck = _deck(parts, kind) if kind in parts and kind != "host" else None
    rules = _rules(parts, mode, None if deck else settings)
    variant = variant_of(rules)
    level = check_level(parts.get("level", settings.terms_of(variant).level), rules.game)
    if kind == "host":
        return HostTable(rules, one_of(level, LEVELS, "level"))
    seats = _seats(rules)
    if deck is None:
        return NewMatch(rules, level, None, _chosen(parts, "leader", seats, None))
    leader = _chosen(parts, "leader", seats, first_leader(rules, deck, YOU))
    deal = Deal.start(rules, leader, deck, _score(parts, rules))
    if kind == "deck":
        return NewMatch(rules, level, deck, leader)
    if kind == "challenge":
        points, seed = _number(parts, "points", DEAL_POINTS), _number(parts, "seed", LARGEST)
        winner = _number(parts, "winner", 1) if "winner" in parts else None
        return Challenge(deal, level, Aim(points, winner=winner), seed)
    return SharedDeal(
        played_out(deal, parts["plays"], parts.get("signals", ""), parts.get("trumps", "")),
        level if "level" in parts else None,
    )


def _seats(rules: Rules) -> dict[str, int]:
    return {str(seat): seat for seat in variant_of(rules).seats}


def _mode(parts: Mapping[str, str]) -> Mode:
    name = one_of(parts["mode"], _MODES, "mode")
    if name not in _BY_GAME:
        return MODES[name]
    games = {variant.name: mode for variant, mode in _BY_GAME[name].items()}
    return _chosen(parts, "game", games, games[TWO.name])


def _split(fragment: str) -> dict[str, str]:
    """The link's own parts, less the tracking and the punctuation that came with it."""
    if len(fragment) > MAX_LENGTH:
        raise InputError("the link is too long", "too_long")
    text = fragment if "=" in fragment else unquote(fragment)
    parts: dict[str, str] = {}
    strangers = []
    for pair in re.split(r"&(?:amp;)*|[?#]", text.partition(":~:")[0]):
        name, equals, value = (unquote_plus(each).lower() for each in pair.partition("="))
        name, value = name.strip().rstrip(_PUNCTUATION), value.strip().rstrip(_PUNCTUATION)
        if name in _PARTS and equals:
            if parts.setdefault(name, value) != value:
                raise InputError(
                    f"{quoted(name)} is given twice", "repeated_key", text=quoted(name)
                )
        elif name and not equals and any(part.startswith(name) for part in _PARTS):
            raise cut_short()
        elif name and not _TRACKING.fullmatch(name):
            strangers.append(name)
    is_framed, has_end = parts.pop(BEGIN, None) is not None, parts.pop(END, "")
    if is_framed and not has_end:
        raise cut_short()
    for name in strangers:
        if not parts or any(_is_slip_for(part, name) for part in _PARTS - {BEGIN, END}):
            raise _unexpected(name)
    return parts


def _deck(parts: Mapping[str, str], name: str) -> Cards:
    """Cards are named as missing only where a few were left out, and the link goes on."""
    lacking = len(DECK) - letters_in(parts[name]) // 2
    if lacking > (0 if name == list(parts)[-1] else _MOST_LEFT_OUT):
        raise cut_short()
    return within("deck", None, parse_deck, parts[name])


def _is_slip_for(part: str, name: str) -> bool:
    """Is `name` this part with a letter missing, added or changed?"""

    def shortened(word: str) -> set[str]:
        return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}

    return not shortened(part).isdisjoint(shortened(name))


def _unexpected(name: str) -> InputError:
    return InputError(f"unexpected part {quoted(name)}", "unknown_part", text=quoted(name))


def _chosen(parts: Mapping[str, str], name: str, choices: Mapping[str, T], default: T) -> T:
    return choices[one_of(parts[name], choices, name)] if name in parts else default


def _rules(parts: Mapping[str, str], mode: Mode | None, settings: Settings | None) -> Rules:
    """Rules left out are the player's own, or with no `settings`, the defaults."""
    game = one_of(parts.get("game", mode.variant.name if mode else TWO.name), VARIANTS, "game")
    require(mode in (None, FREE_PLAY[VARIANTS[game]]), "game", game)
    default = settings.rules(VARIANTS[game]) if settings else Rules(game=game)
    fields: dict[str, Any] = default._asdict()
    for name in fields.keys() & parts.keys() - {"game", "target"}:
        is_switch = isinstance(fields[name], bool)
        fields[name] = _chosen(parts, name, _SWITCH, False) if is_switch else parts[name]
    if "target" in parts:
        fields["target"] = _number(parts, "target", LARGEST)
    return rules_from_json(fields)


def _number(parts: Mapping[str, str], name: str, most: int) -> int:
    text = parts[name]
    require(text.isascii() and text.isdigit(), name, text)
    return bounded({name: int(text)}, name, most)


def _score(parts: Mapping[str, str], rules: Rules) -> Score:
    """Before a shared deal, or nothing."""
    if "score" not in parts:
        return variant_of(rules).no_score
    figures = [_number({"score": each}, "score", LARGEST) for each in parts["score"].split("-")]
    return score_from_json(figures, rules)


def _code(text: str) -> str:
    require(len(text) <= CODE_LENGTH and not text.strip("0123456789abcdef"), "join", text)
    if len(text) < CODE_LENGTH:
        raise cut_short()
    return text


def _date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        if re.fullmatch(r"\d{1,4}(-\d?|-\d\d(-\d?)?)?", text):
            raise cut_short() from None
        raise InputError("no such date", "bad_value", name="date", text=quoted(text)) from None


def challenge_link(deal: Deal, level: str, seed: int) -> str:
    """For a deal that was played to its last card. Trumps are the friend's to name afresh."""
    aim = Aim.against(deal)
    result = f"points={aim.goal}" + f"&winner={aim.winner}" * (aim.winner is not None)
    return framed(f"challenge={run_of(deal.deck)}&{_setting(deal, level)}&{result}&seed={seed}")


def review_link(deal: Deal, level: str | None = None) -> str:
    signals = f"&signals={signal_letters(deal)}" if any(deal.signals) else ""
    trumps = f"&trumps={trumps_letter(deal)}" if deal.variant.has_trumps else ""
    plays = f"{trumps}{signals}&plays={run_of(deal.plays)}"
    return framed(f"review={run_of(deal.deck)}&{_setting(deal, level)}{plays}")


def daily_link(day: str, game: str) -> str:
    return framed("mode=daily" + f"&game={game}" * (game != TWO.name) + f"&date={day}")


def _setting(deal: Deal, level: str | None) -> str:
    return setting_parts(deal.rules, deal.leader, deal.score_before) + f"&level={level}" * bool(
        level
    )


def setting_parts(rules: Rules, leader: int, score: Score) -> str:
    parts = [f"leader={leader}", f"target={rules.target}"]
    parts += [f"game={rules.game}"] * (rules.game != Rules().game)
    parts += [f"accusi=1&coda={rules.coda}"] * rules.accusi
    values = {name: getattr(rules, name) for name in rules.house_rules}
    parts += [f"{name}={1 if value is True else value}" for name, value in values.items()]
    if any(score):
        parts.append("score=" + "-".join(map(str, score)))
    return "&".join(parts)
