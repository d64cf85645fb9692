"""What is imported when: the one place that puts anything off.

Importing a feature registers its actions. A launch imports only what a table needs; the rest
follows in short steps, or at once as far as a name that is asked for.
"""

# ruff: noqa: F401
import gc
from collections.abc import Iterator

from tressette_web.flow import registry


def for_a_launch() -> None:
    """The loader keeps the memory that this leaves, and later launches start from it.

    So nothing done here, or on importing these, may depend on the page, the clock or chance.
    """
    # PyScript's package and `dom` need the page, but what they import does not.
    import base64
    import html
    import inspect

    from tressette_web.features import playing, touch_and_keys
    from tressette_web.flow import launch
    from tressette_web.model import sounds
    from tressette_web.screens import edits, flights, table
    from tressette_web.words.catalogue import catalogue, languages

    for language in languages():
        catalogue(language)
    gc.freeze()


def _the_rest() -> Iterator[None]:
    """Roughly in order of need, and each after those it imports, so that each is a short step."""
    from tressette_web.features import crash, welcome

    yield
    from tressette_web.features import panels

    yield
    from tressette_web.features import home, installing

    yield
    from tressette_web.features import new_match

    yield
    from tressette_web.features import practice, sharing

    yield
    from tressette_web.features import daily, links

    yield
    from tressette_web.features import fairness

    yield
    from tressette_core.ai import beginner, holdings

    yield
    from tressette_core.ai import endgame

    yield
    from tressette_core.ai import hard

    yield
    from tressette_core.ai import master

    yield
    from tressette_core.coach import faults, merits, reason

    yield
    from tressette_core.coach import four_reasons, lines

    yield
    from tressette_core.coach import _maxims, _pairs, _perdere

    yield
    from tressette_core.coach import _games, ideas, rating

    yield
    from tressette_core.coach import advice, contrast

    yield
    from tressette_web.features import hints

    yield
    from tressette_core.coach import endings

    yield
    from tressette_core.coach import moments, review, verdict

    yield
    from tressette_core.coach import drills, puzzles

    yield
    from tressette_web.flow import costs

    yield
    from tressette_core.coach import chance, lessons, luck

    yield
    from tressette_web.screens import lines as lines_screen

    yield
    from tressette_web.features import review as reviewing

    yield
    from tressette_web.features import friends

    yield
    from tressette_web.features import sets

    yield
    from tressette_web.features import puzzles as puzzling
    from tressette_web.features import solving

    yield
    from tressette_web.features import lessons as teaching

    yield
    from tressette_web.screens.progress import calendar, mistakes, results

    yield
    from tressette_web.features import progress

    yield
    from tressette_web.saving import backup_format, file_kinds

    yield
    from tressette_web.features import backup

    yield
    from tressette_web.features import files


def _for_a_live_table() -> None:
    from tressette_web.features import live


registry.late.append(_the_rest())
registry.on_demand["live"] = _for_a_live_table
