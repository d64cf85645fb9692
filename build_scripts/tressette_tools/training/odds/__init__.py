"""Training the odds: where the hidden cards are, in any game."""

from tressette_core.coach.odds import features
from tressette_tools.training import four  # noqa: F401  # it shares the functions that these call
from tressette_tools.training.compiled import share

share(features)
