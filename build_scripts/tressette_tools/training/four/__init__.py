"""Training for the games of four."""

from tressette_core.ai.four import beginner, features, ledger, manners, trump_features
from tressette_tools.training.compiled import share

for _module in (ledger, manners, trump_features, features, beginner):
    share(_module)
