"""Any file that a player picks is opened, or refused in plain words."""

import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import IN_PAIRS, random_match
from tests.web.harness import Tab
from tests.web.keeping import backup_of, close_panels, frozen
from tests.web.saves import WIN, game_of, near_the_end
from tressette_core.table.match import Match
from tressette_core.table.record import MAX_DEALS, match_to_json, write_record
from tressette_web.features import sharing
from tressette_web.features.keeping import files
from tressette_web.flow import launch
from tressette_web.model.table.aims import Aim

pytestmark = pytest.mark.usefixtures("no_background_review")
BACKUP, RECORD = frozen("backup-v1.json").encode(), write_record(WIN).encode()
OTHER, WANTED = "not a match or a backup", "Look for a backup"
ENDLESS = json.dumps(match_to_json(WIN) | {"deals": [{}] * (MAX_DEALS + 1)}).encode()


@pytest.fixture
def reviewed(monkeypatch):
    """The matches that are handed to the review."""
    matches = []
    monkeypatch.setattr(files, "open_review", lambda _, match: matches.append(match))
    return matches


WRONG_FILES = {
    "IMG_0001.HEIC": (b"\0\0\0\x18ftypheic" + bytes(21 * 2**20), OTHER, WANTED),
    "photo.json": (b"\x89PNG\r\n\x1a\n\0\0", OTHER, WANTED),
    "bill.pdf": (b"%PDF-1.7\n", OTHER, WANTED),
    "letter.docx": (b"PK\x03\x04\0", OTHER, WANTED),
    "saved by an editor.json": (b"{\\rtf1 " + BACKUP, "a backup, but"),
    "texts.zip": (b"PK\x03\x04\0" + zlib.compress(BACKUP), OTHER, WANTED),
    "a folder": (b"", "or it is a folder", WANTED),
    "<b>notes.txt": (b"milk, eggs", OTHER, "“<b>notes.txt”"),
    "program": (bytes(range(256)), OTHER, WANTED),
    "package.json": (b'{"format": "<b>"}', OTHER, WANTED),
    "list.json": (b"[" * 10**6, OTHER, WANTED),
    "mentions.json": (b'{"name": "tressette-backup"}', OTHER, WANTED),
    "cut.json": (BACKUP[: len(BACKUP) // 2], "a backup, but its end is missing"),
    "cut at the start.json": (BACKUP[:30], "a backup, but its end is missing"),
    "cut record.json": (RECORD[:-20], "an exported match, but its end is missing"),
    "edited.json": (
        BACKUP.replace(b'"settings":', b'"settings"', 1),
        "a backup, but",
        "damaged at line",
    ),
    "noted.txt": (b"my backup:\n" + BACKUP, "a backup, but", "damaged at line 1"),
    "huge.json": (BACKUP + b" " * 20 * 2**20, "a backup, but", "over 20 MB"),
    "long.json": (RECORD + b" " * 2**20, "an exported match, but", "over 1 MB"),
    "endless.json": (ENDLESS, f"more than {MAX_DEALS} deals"),
    "newer.json": (b'{"format": "tressette-backup", "version": 99}', "newer version"),
}


@pytest.mark.parametrize("name", WRONG_FILES)
def test_a_wrong_file_gets_a_plain_sentence(open_tab, name):
    data, *expected = WRONG_FILES[name]
    tab = open_tab(link="leader=0")
    before = dict(tab.store.entries)
    tab.open_file(data, name)
    assert all(each in tab.panel for each in (*expected, "Nothing was changed")), tab.panel
    assert "JSON" not in tab.panel
    tab.press("open-file")
    tab.press("close")
    assert (tab.host.calls[-1], tab.panel, tab.store.entries) == ("pick_file", "", before)


def test_a_crash_report_is_named_and_its_match_offered(open_save, reviewed):
    tab = open_save(near_the_end(True, "free"))
    tab.do(lambda: launch.crash(tab.session, ValueError()))
    tab.press("report")
    tab.open_file(tab.host.files[0][1])
    assert "report of an error" in tab.panel
    tab.press("confirm")
    assert reviewed[0].deals == tab.game.match.deals[:2]


def test_a_record_opens_in_the_review(open_tab):
    tab = open_tab()
    tab.open_file(write_record(Match(WIN.rules, WIN.deals[:1])))
    assert [panel.name for panel in tab.session.panels] == ["review"]


def test_rule_values_are_read_in_any_letter_case(open_tab, reviewed):
    match = random_match(1, IN_PAIRS)
    open_tab().open_file(write_record(match).replace("number", "NUMBER").replace("pairs", "Pairs"))
    assert reviewed == [match]


@pytest.mark.parametrize("is_shelved", [True, False])
def test_a_deal_that_can_be_played_on_here_is_never_reviewed(open_save, reviewed, is_shelved):
    playing = near_the_end(True, "free", plays=20)
    tab = open_save(history=[playing]) if is_shelved else open_save(playing)
    tab.open_file(write_record(playing.match))
    assert "Deal 3 of this match is still being played" in tab.panel
    tab.press("confirm")
    assert [match.deals for match in reviewed] == [playing.match.deals[:2]]
    tab.open_file(write_record(Match(WIN.rules, (playing.deal.alone(),))))
    assert (len(reviewed), "still being played" in tab.panel) == (1, True)


def test_an_abandoned_match_opens_whole(open_save, open_tab, reviewed):
    playing = near_the_end(True, "free", plays=20)
    tab = open_save(playing)
    tab.act("new")
    tab.press("confirm")
    tab.do(lambda: sharing.export_game(tab.session, playing.id))
    for each in (tab, open_tab()):
        each.open_file(tab.host.files[0][1])
    assert reviewed == [playing.match] * 2


def test_a_match_opens_whole_while_one_of_its_deals_is_tried_again(open_save, reviewed):
    again = Match(WIN.rules, (WIN.deals[0].rewound(20),))
    tab = open_save(game_of(again, mode="retry", aim=Aim(5, 4)))
    for match in (WIN, again):
        tab.open_file(write_record(match))
    assert reviewed == [WIN, again]


def test_a_finished_copy_of_the_deal_on_the_table_does_not_show_its_hands(open_save, reviewed):
    tab = open_save(game_of(Match(WIN.rules, (WIN.deals[0], WIN.deals[1].rewound(20)))))
    tab.open_file(RECORD)
    tab.press("confirm")
    assert [match.deals for match in reviewed] == [WIN.deals[:1]]


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*path, key))


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)


@pytest.mark.parametrize("name", ["backup-v1.json", "backup-v2.json"])
@settings(max_examples=50)
@given(data=st.data(), junk=json_values)
def test_a_backup_with_any_field_spoiled_is_refused_or_usable(name, data, junk):
    fields = json.loads(frozen(name))
    *parents, last = data.draw(st.sampled_from(list(places_in(fields))[1:]))
    holder = fields
    for key in parents:
        holder = holder[key]
    holder[last] = junk
    tab = Tab(link="leader=0")
    before = dict(tab.store.entries)
    tab.open_file(json.dumps(fields))
    if tab.buttons("confirm"):
        tab.press("confirm")
        close_panels(tab)
        again = Tab(tab.store)
        again.act("home")
        again.open_file(backup_of(again))
        assert (again.session.storage.vault.has_set_aside, "already here" in again.panel) == (
            False,
            True,
        )
        again.close()
    else:
        assert ("Nothing was changed" in tab.panel, tab.store.entries) == (True, before)
    tab.close()
