"""The list of lessons."""

from collections.abc import Iterator

from tressette_core.coach.lessons.exercise import Lesson
from tressette_core.coach.lessons.syllabus import LESSONS
from tressette_web.model.learning.knowledge import Learning, step_name
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import row, section
from tressette_web.words.catalogue import Words, catalogue


def syllabus(words: Words, known: Learning) -> Child:
    upcoming = next((lesson for lesson in LESSONS if lesson.key not in known.lessons), None)

    def entry(lesson: Lesson) -> Node:
        is_done, key = lesson.key in known.lessons, f"lesson.{lesson.key}"
        number = LESSONS.index(lesson) + 1
        badge = h(
            classes("span.badge", done=is_done),
            "✓" if is_done else str(number),
            role="img",
            aria_label=words("lessons.done" if is_done else "lessons.number", n=number),
        )
        is_begun = not is_done and step_name(lesson.key, 1) in known.steps
        note = words("lessons.begun" if is_begun else f"{key}.summary")
        is_next = lesson == upcoming or None
        return h(
            "li", row("lessons", words(key), note, badge, value=lesson.key, aria_current=is_next)
        )

    return (
        h("p", words("lessons.about")),
        (section(title, h("ol.syllabus", map(entry, part))) for title, part in _parts(words)),
    )


def _parts(words: Words) -> Iterator[tuple[str, tuple[Lesson, ...]]]:
    """A part begins at each lesson that has a "lessons.part.<key>" in the catalogue."""
    titles = [f"lessons.part.{lesson.key}" for lesson in LESSONS]
    starts = [index for index, key in enumerate(titles) if key in catalogue(words.language)]
    for start, end in zip(starts, [*starts[1:], len(LESSONS)], strict=True):
        yield words(titles[start]), LESSONS[start:end]
