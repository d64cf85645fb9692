"""What docs/api.md promises: its names, and an `InputError` for any bad value."""

import re
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from tests.support import random_deal
from tressette_core.ai import levels
from tressette_core.ai.endgame import solve
from tressette_core.ai.thinking import finish
from tressette_core.cards import DECK, format_card, format_cards, parse_card, parse_cards
from tressette_core.coach.hint import hint
from tressette_core.errors import InputError
from tressette_core.house_rules import first_leader, named_sets, rules_offered
from tressette_core.rules import Rules
from tressette_core.table.match import Deal, Match
from tressette_core.table.record import read_record, write_record
from tressette_core.variants import variant_of

TEXT = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
DEAL = Deal.start(Rules(), 0, DECK)
UNNAMED = Deal.start(Rules(game="marafone"), 0, DECK)


def test_every_promised_name_is_defined_in_its_module():
    rows = re.findall(r"^\| `([\w.]+)` \| (.+) \|$", TEXT, re.MULTILINE)
    assert len(rows) == 14
    for path, names in rows:
        module = import_module(f"tressette_core.{path}")
        for name in re.findall(r"`(\w+)`", names):
            assert getattr(getattr(module, name), "__module__", module.__name__) == module.__name__


BAD_CALLS = {
    "repeated card 4d": lambda: Deal.start(Rules(), 0, (0, *DECK[:39])),
    "missing from the 40 cards: 3b": lambda: Deal.start(Rules(), 0, DECK[:39]),
    "unknown card 40": lambda: Deal.start(Rules(), 0, (40, *DECK[1:])),
    "unknown card '4'": lambda: Deal.start(Rules(), 0, format_cards(DECK)),
    "a deck must be cards": lambda: Deal.start(Rules(), 0, None),
    "unknown leader 2": lambda: Deal.start(Rules(), 2, DECK),
    "no accusi in the game perdere": lambda: Deal.start(
        Rules(accusi=True, game="perdere"), 0, DECK
    ),
    "unknown target 15": lambda: Deal.start(Rules(15), 0, DECK),
    "unknown coda": lambda: Deal.start(Rules(coda="long"), 0, DECK),
    "unknown out 'no'": lambda: Deal.start(Rules(out="no"), 0, DECK),
    "unknown game 'three'": lambda: Deal.start(Rules(game="three"), 0, DECK),
    "score must be 2 whole numbers": lambda: Deal.start(Rules(), 0, DECK, (-1, 3)),
    "score must be 4 whole numbers": lambda: Deal.start(Rules(game="perdere"), 0, DECK, (8, 3)),
    "unknown card 41": lambda: DEAL.play(41),
    "unknown card -1": lambda: DEAL.play(-1),
    "unknown card '3d'": lambda: DEAL.play("3d"),
    "unknown card 3.0": lambda: DEAL.play(3.0),
    "unknown seat 2": lambda: DEAL.view(2),
    "no trumps in the game two": lambda: DEAL.name_trumps(0),
    "cannot go back to -1 plays": lambda: DEAL.rewound(-1),
    "needs a leader": lambda: Match(Rules()).start_deal(DECK),
    "no deal yet": lambda: Match(Rules()).play(0),
    "unknown target 16": lambda: write_record(Match(Rules(16))),
    "text or bytes": lambda: read_record({}),
    "unknown game 'a'": lambda: named_sets("a"),
    "unknown game 'b'": lambda: rules_offered("b"),
    "unknown game 'c'": lambda: variant_of(Rules(game="c")),
    "missing from the 40 cards: 4d": lambda: first_leader(
        Rules(game="pairs", first="four"), DECK[1:], 0
    ),
    "unknown card 99": lambda: format_card(99),
    "must be text, not 3": lambda: parse_card(3),
    "must be text, not null": lambda: parse_cards(None),
    "seat 0's turn, not seat 1's": lambda: finish(hint(DEAL.view(1))),
    "the deal is over": lambda: finish(levels.move("easy", random_deal(0).view(0), Random(0))),
    "must name trumps first": lambda: finish(levels.think("easy", UNNAMED.view(0), Random(0))),
    "unknown level": lambda: finish(levels.move("expert", DEAL.view(0), Random(0))),
    "two hands": lambda: finish(solve(UNNAMED.position)),
    "unknown level null": lambda: finish(levels.move(None, DEAL.view(0), Random(0))),
    "stock": lambda: finish(solve(DEAL.position)),
}


@pytest.mark.parametrize("cause", BAD_CALLS)
def test_a_bad_value_raises_an_input_error_that_names_it(cause):
    with pytest.raises(InputError, match=cause):
        BAD_CALLS[cause]()
