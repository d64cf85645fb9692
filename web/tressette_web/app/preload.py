"""Importing ahead of need."""

import gc
from importlib import import_module

from tressette_core.ai.thinking import Thinking
from tressette_web.app.words import catalogue, languages

# PyScript's package and `dom` need the page, but what they import does not.
_FOR_A_LAUNCH = (
    *("base64", "html", "inspect", "traceback"),
    *(f"tressette_web.app.{name}" for name in ("startup", "handling", "edits", "screens.dialogs")),
)
# Each after those it imports, so that each is a short step.
_FOR_A_MATCH = (
    *(f"tressette_core.ai.{name}" for name in ("beginner", "holdings", "endgame", "hard")),
    *(f"tressette_core.ai.{name}" for name in ("network", "master")),
    *(f"tressette_core.coach.{name}" for name in ("advice", "faults", "verdict", "review")),
)


def for_a_launch() -> None:
    """The loader keeps the memory that this leaves, and later launches start from it.

    So nothing done here, or on importing these, may depend on the page, the clock or chance.
    """
    for name in _FOR_A_LAUNCH:
        import_module(name)
    for language in languages():
        catalogue(language)
    gc.freeze()


def for_a_match() -> Thinking[None]:
    """The opponents and the coach, which would hold up the page if imported in one go."""
    for name in _FOR_A_MATCH:
        import_module(name)
        yield
