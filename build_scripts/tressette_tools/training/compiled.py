"""Numba, with types that mypy can follow."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable
from numpy.typing import NDArray

from tressette_core.ai.card_sets import count_cards
from tressette_core.ai.race.features import add_race_features

Array = NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])
_numba: Any = numba
_register: Any = register_jitable


def kernel(function: F) -> F:
    """Compile a function that allocates nothing, and so need not count references."""
    return cast(F, _numba.njit(fastmath=True, error_model="numpy", _nrt=False)(function))


def share(module: ModuleType) -> None:
    """Let kernels call the functions of one of the game's own modules."""
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            _register(_nrt=False, error_model="numpy")(function)


for _shipped in (count_cards, add_race_features):
    _register(_nrt=False)(_shipped)
