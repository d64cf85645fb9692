"""What the teacher knows, as JSON: an entry a fact in the store, and a list a kind in a backup."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import Any, NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import format_card, parse_card
from tressette_core.errors import InputError
from tressette_core.rules import DEAL_POINTS
from tressette_core.table.match import Match
from tressette_core.table.reading import expect, field
from tressette_core.table.record import match_from_json, match_to_json
from tressette_core.variants import TWO
from tressette_web.model.learning.knowledge import Attempt, Drill, Learning
from tressette_web.model.table.turning import YOU
from tressette_web.saving.entries import LEARNT, Changes
from tressette_web.saving.game_format import (
    LARGEST,
    bounded,
    read_date,
    read_key,
    read_name,
    require,
)
from tressette_web.saving.wrapping import wrapped

MOST_RATING = 10_000
MOST_CARDS_OF_FOUR = 5


class LessonStep(NamedTuple):
    name: str


#: A lesson is its key.
Fact = str | LessonStep | Attempt | Drill


def learning_to_json(learning: Learning) -> Thinking[dict[str, list[object]]]:
    lists: dict[str, list[object]] = {"lessons": [], "puzzles": [], "drills": []}
    for kind, _, value in _written(learning):
        lists.setdefault(kind, []).append(value)
        yield
    return lists


def learning_from_json(
    value: object, on_unread: Callable[[InputError], object]
) -> Thinking[Learning]:
    """A fact that cannot be read costs none of the others."""
    fields = expect(value, dict, "learning")
    facts = []
    for kind, read in READERS.items():
        for each in field(fields, kind, list, []):
            try:
                facts.append(read(each))
            except InputError as error:
                on_unread(error)
            yield
    return (yield from gathered(facts))


def for_learning(learning: Learning) -> Iterator[Changes]:
    """The store's entries, a fact at a time."""
    for kind, name, value in _written(learning):
        yield {f"{LEARNT}{kind}/{name}": wrapped(value)}


def gathered(facts: list[Fact]) -> Thinking[Learning]:
    lessons: set[str] = set()
    steps: set[str] = set()
    attempts: dict[str, Attempt] = {}
    drills: dict[str, Drill] = {}
    for fact in facts:
        if isinstance(fact, Attempt):
            attempts[fact.id] = fact.merged(attempts.get(fact.id, fact))
        elif isinstance(fact, Drill):
            drills[fact.id] = fact.merged(drills.get(fact.id, fact))
        elif isinstance(fact, LessonStep):
            steps.add(fact.name)
        else:
            lessons.add(fact)
        yield
    return Learning(frozenset(lessons), attempts, drills, frozenset(steps))


def _written(learning: Learning) -> Iterator[tuple[str, str, object]]:
    """Each fact's kind, name and JSON."""
    for key in sorted(learning.lessons):
        yield "lessons", key, key
    for name in sorted(learning.attempts):
        yield "puzzles", name, _attempt_to_json(learning.attempts[name])
    for name in sorted(learning.drills):
        yield "drills", name, _drill_to_json(learning.drills[name])
    for name in sorted(learning.steps):
        yield "steps", name, name


def _lesson(value: object) -> str:
    return read_key(value, "lesson")


def _attempt_to_json(attempt: Attempt) -> dict[str, Any]:
    fields = attempt._asdict()
    if attempt.game == TWO.name:
        del fields["game"]
    return fields


def _attempt(value: object) -> Attempt:
    fields = expect(value, dict, "puzzle")
    rating, theme = field(fields, "rating", int), field(fields, "theme", str, "")
    require(abs(rating) <= MOST_RATING, "rating", rating)
    return Attempt(
        bounded(fields, "order", LARGEST),
        read_name(field(fields, "id", str), "id"),
        field(fields, "solved", bool),
        rating,
        theme and read_key(theme, "theme"),
        read_key(field(fields, "game", str, TWO.name), "game"),
    )


def _drill_to_json(drill: Drill) -> dict[str, Any]:
    return {
        "record": match_to_json(Match(drill.deal.rules, (drill.deal,))),
        "goal": drill.goal,
        "solution": format_card(drill.solution),
        "idea": drill.idea,
        "made": date.fromordinal(drill.made).isoformat(),
        "tries": [
            {"day": date.fromordinal(day).isoformat(), "solved": solved}
            for day, solved in sorted(drill.tries)
        ],
    }


def _drill(value: object) -> Drill:
    fields = expect(value, dict, "drill")
    deals = match_from_json(field(fields, "record", dict)).deals
    require(len(deals) == 1 and len(deals[0].variant.sides) == 2, "deals", len(deals))
    position, solution = deals[0].position, field(fields, "solution", str)
    # With more cards than these in four hands, solving it would hold the page up.
    is_short = position.variant.has_stock or len(position.hands[YOU]) <= MOST_CARDS_OF_FOUR
    is_posed = not position.stock and position.turn == YOU and is_short
    require(is_posed and parse_card(solution) in position.legal, "solution", solution)
    tries = (expect(each, dict, "tries") for each in field(fields, "tries", list, []))
    return Drill(
        deals[0],
        bounded(fields, "goal", DEAL_POINTS),
        parse_card(solution),
        read_key(field(fields, "idea", str), "idea"),
        _day(fields, "made"),
        frozenset((_day(each, "day"), field(each, "solved", bool)) for each in tries),
    )


def _day(fields: dict[str, Any], name: str) -> int:
    return date.fromisoformat(read_date(fields, name)).toordinal()


READERS: dict[str, Callable[[object], Fact]] = {
    "lessons": _lesson,
    "puzzles": _attempt,
    "drills": _drill,
    "steps": lambda value: LessonStep(read_key(value, "step")),
}
