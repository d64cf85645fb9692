"""The computer's levels by name, and the move of each in any game."""

from random import Random

from tressette_core.ai.games import players_of
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import ladder
from tressette_core.ai.two.players import ForTwo
from tressette_core.cards import Card, Suit
from tressette_core.errors import InputError, quoted
from tressette_core.rules import Move
from tressette_core.view import View

LEVELS = ("easy", "normal", "hard", "master")
STREAK = "streak:"
RUNGS = len(ladder.RUNGS)  # of the streak's ladder: `streak:0` is the first, and the last is Master
LEVEL_NAMES = f"{', '.join(LEVELS)} or {STREAK}N"
_MAX_STREAK_DIGITS = 9


def parse_level(text: str) -> str:
    """A level's name as `think` takes it, from any letter case and spacing.

    >>> parse_level(" Hard"), parse_level("Streak: 03")
    ('hard', 'streak:3')
    """
    name = "".join(str(text).split()).lower()
    if name in LEVELS:
        return name
    digits = name.removeprefix(STREAK) if name.startswith(STREAK) else ""
    if digits.isascii() and digits.isdigit() and len(digits) <= _MAX_STREAK_DIGITS:
        return f"{STREAK}{int(digits)}"
    message = f"unknown level {quoted(text)}: use {LEVEL_NAMES}"
    raise InputError(message, "bad_value", name="level", text=quoted(text))


def streak_of(level: str) -> int | None:
    """N for `streak:N`, None for a named level."""
    return int(level.removeprefix(STREAK)) if level.startswith(STREAK) else None


def check_level(level: str, game: str) -> str:
    """`parse_level`, for a level that `game` must have."""
    level = parse_level(level)
    if level not in LEVELS and not isinstance(players_of(game), ForTwo):
        message = f"the level {level} plays only the game for two: use {', '.join(LEVELS)}"
        raise InputError(message, "bad_value", name="level", text=quoted(level))
    return level


def move(level: str, view: View, rng: Random) -> Thinking[Move]:
    """The card that `level` plays in the view's game, and what it says."""
    level = check_level(level, view.rules.game)
    legal = view.legal
    if not legal:
        view.check_turn()
    if len(legal) == 1:
        return Move(legal[0])
    players, streak = players_of(view.rules.game), streak_of(level)
    if streak is not None:
        return Move((yield from ladder.think(players.master, streak, view, rng)))
    return (yield from players.move(level, view, rng))


def name_trumps(level: str, view: View, rng: Random) -> Thinking[Suit]:
    """The suit that `level` names, where `view.must_name_trumps`."""
    level = check_level(level, view.rules.game)
    if not view.must_name_trumps:
        raise InputError(f"seat {view.seat} is not to name trumps")
    return (yield from players_of(view.rules.game).name_trumps(level, view, rng))


def think(level: str, view: View, rng: Random) -> Thinking[Card]:
    """The card of `move`."""
    return (yield from move(level, view, rng)).card
