"""Training for the game for two."""

from tressette_core.ai.two import features
from tressette_tools.training.compiled import share

share(features)
