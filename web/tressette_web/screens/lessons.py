"""The list of lessons."""

from collections.abc import Collection

from tressette_core.coach.exercise import Lesson
from tressette_core.coach.lessons import LESSONS
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import row
from tressette_web.words.catalogue import Words


def syllabus(words: Words, done: Collection[str]) -> Child:
    upcoming = next((lesson for lesson in LESSONS if lesson.key not in done), None)

    def entry(number: int, lesson: Lesson) -> Node:
        is_done, key = lesson.key in done, f"lesson.{lesson.key}"
        badge = h(
            classes("span.badge", done=is_done),
            "✓" if is_done else str(number),
            role="img",
            aria_label=words("lessons.done" if is_done else "lessons.number", n=number),
        )
        title, summary = words(key), words(f"{key}.summary")
        is_next = lesson == upcoming or None
        return h(
            "li", row("lessons", title, summary, badge, value=lesson.key, aria_current=is_next)
        )

    entries = (entry(number, lesson) for number, lesson in enumerate(LESSONS, 1))
    return h("p", words("lessons.about")), h("ol.syllabus", entries)
