"""Training for the games of four."""

from tressette_core.ai.four import beginner, features, ledger, manners
from tressette_tools.training.compiled import share

for _module in (ledger, manners, features, beginner):
    share(_module)
