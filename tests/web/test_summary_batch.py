"""The quick reader of summaries takes what a release wrote, and never more than the careful one."""

import json

import pytest

from tests.web.keeping import frozen
from tests.web.saves import WIN, game_of, streak_games
from tests.web.test_progress import daily_of, random_match
from tressette_core.rules import Rules
from tressette_web.saving import entries
from tressette_web.saving.state_format import summary_from_json
from tressette_web.saving.summary_batch import read_batch
from tressette_web.saving.wrapping import unwrapped

GAMES = (
    game_of(WIN, costs=(1.5,), missed=(("guard_ace",),)),
    game_of(random_match(Rules(game="perdere"))),
    daily_of("2027-01-01", 6),
    *streak_games("W"),
)
WRITTEN = [entries.for_history(game)[entries.SUMMARY + game.id] for game in GAMES]
FIRST_RELEASE = json.loads(frozen("store-v1.json"))
JUNK = (
    None,
    True,
    -1,
    2.0,
    2**60,
    "",
    "Won",
    "HARD",
    "<b>",
    [],
    [1],
    ["<"],
    [[1], 2, 3],
    {},
    {"a": 1},
)


def carefully(texts):
    return [summary_from_json(unwrapped(entries.SUMMARY, text)) for text in texts]


def test_it_reads_what_either_version_wrote():
    earlier = [text for key, text in FIRST_RELEASE.items() if key.startswith(entries.SUMMARY)]
    assert earlier
    assert read_batch(WRITTEN + earlier) == carefully(WRITTEN + earlier)


@pytest.mark.parametrize("text", WRITTEN)
def test_with_any_field_spoilt_it_declines_or_agrees(text):
    entry = json.loads(text)
    spoilt = [entry | {name: junk} for name in entry for junk in JUNK]
    for name in entry["value"]:
        spoilt += [entry | {"value": entry["value"] | {name: junk}} for junk in JUNK]
    for texts in ([text, json.dumps(each)] for each in spoilt):
        batch = read_batch(texts)
        assert batch is None or batch == carefully(texts)


@pytest.mark.parametrize("text", ["", "?", "[]", "null", "[" * 5000, ",".join(WRITTEN[:2])])
def test_it_declines_what_is_no_entry(text):
    assert read_batch([WRITTEN[0], text]) is None
