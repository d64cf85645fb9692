"""When each feature is imported.

Importing a feature registers its actions. A launch imports only what a table needs. Most of the
rest follows in short steps, or at once as far as a name that is asked for; some waits for its name.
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

    from tressette_web.features.table import playing, touch_and_keys
    from tressette_web.flow import launch
    from tressette_web.model.table import sounds
    from tressette_web.screens import edits
    from tressette_web.screens.table import flights, layout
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
    from tressette_web.features.table import new_match

    yield
    from tressette_web.features import sharing
    from tressette_web.features.learning import practice

    yield
    from tressette_web.features import links
    from tressette_web.features.learning import daily

    yield
    from tressette_web.features.table import fairness

    yield
    from tressette_web.features.table import tournament

    yield
    from tressette_core.coach.two import faults, merits

    yield
    from tressette_core.coach.two import endings, method

    yield
    from tressette_core.coach.four import claims, maxims

    yield
    from tressette_core.coach.four import marafone_maxims, pairs_maxims, perdere_maxims

    yield
    from tressette_core.coach import games

    yield
    from tressette_core.coach.judging import advice, explaining

    yield
    from tressette_web.features.table import hints

    yield
    from tressette_core.coach.odds import estimate

    yield
    from tressette_core.coach import trumps
    from tressette_core.coach.judging import examples, settled

    yield
    from tressette_core.coach.puzzles import solver

    yield
    from tressette_core.coach import review
    from tressette_core.coach.judging import moments, verdict

    yield
    from tressette_core.coach.puzzles import composing, drills

    yield
    from tressette_web.features.table import company
    from tressette_web.flow.learning import costs

    yield
    from tressette_core.coach import chance
    from tressette_core.coach.lessons import syllabus

    yield
    from tressette_web.screens.learning import lines as lines_screen

    yield
    from tressette_web.features.learning import review as reviewing

    yield
    from tressette_web.features.friends import meeting

    yield
    from tressette_web.features.friends import sets

    yield
    from tressette_web.features.learning import puzzles as puzzling
    from tressette_web.features.learning import solving

    yield
    from tressette_web.features.learning import lessons as teaching

    yield
    from tressette_web.screens.progress import calendar, mistakes, results

    yield
    from tressette_web.features.keeping import progress

    yield
    from tressette_web.saving.backups import backup_format

    yield
    from tressette_web.features.keeping import backup

    yield
    from tressette_web.features.keeping import files


def _for_hidden_cards() -> Iterator[None]:
    yield
    from tressette_web.features.learning import hidden_cards


def _for_a_live_table() -> Iterator[None]:
    from tressette_web.live import letters, post

    yield
    from tressette_web.live import line

    yield
    from tressette_web.live import party_format, showing

    yield
    from tressette_web.flow.friends import live_tables

    yield
    from tressette_web.screens.friends import lobby, parts, tables

    yield
    from tressette_web.features.friends import live


def _for_asking() -> Iterator[None]:
    from tressette_core.coach.asking import likeness, possible_entries

    yield
    from tressette_web.flow.learning import asking as keeping_the_hand

    yield
    from tressette_web.screens.ask import choices, record

    yield
    from tressette_web.screens.ask import panels

    yield
    from tressette_web.features.ask import asking


def _for_real_cards() -> Iterator[None]:
    yield
    from tressette_web.features import scorekeeper


registry.late.append(_the_rest())
registry.on_demand["which-card"] = registry.on_demand["count-cards"] = _for_hidden_cards()
registry.on_demand["live"] = _for_a_live_table()
registry.on_demand["asking"] = _for_asking()
registry.on_demand["scorekeeper"] = _for_real_cards()
