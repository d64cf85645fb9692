"""People's names: whole characters, kept apart from the text around them, and never keys."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.web.harness import text_of
from tests.web.keeping import backup_of, restore
from tressette_web.features.table.touch_and_keys import TYPING_PAUSE_SECONDS, Key, Typing
from tressette_web.model.table.cast import Who
from tressette_web.model.table.players import LONGEST_NAME, initial, tidy_name
from tressette_web.screens.widgets import portrait
from tressette_web.words.catalogue import Words

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("name", "first"),
    [
        (f"{FAMILY} Rossi", FAMILY),
        ("علی\u200cرضا", "ع"),
        ("🇮🇹🇫🇷", "🇮🇹"),
        ("👍🏽 Gino", "👍🏽"),
        (SCOTLAND, SCOTLAND),
        ("❤\ufe0f Pina", "❤\ufe0f"),
        ("श्रीदेवी", "श्री"),
        ("ọ\u0301lá", "Ọ\u0301"),
        ("ßilvio", "ß"),
    ],
)
def test_a_name_stays_whole_and_so_does_its_initial(name, first):
    assert (tidy_name(name), initial(name)) == (name, first)
    assert text_of(portrait(Who("guest", name))) == first


def test_a_long_name_is_cut_between_characters_and_an_invisible_one_is_none():
    assert tidy_name("a" * 17 + FAMILY) == "a" * 17
    assert tidy_name("\u200d\u3164 \u202e\u0301") == ""
    assert initial("e\u0301lia") == "É"


@given(st.text(st.characters() | st.sampled_from(" \u200d\u0301\u202e\u2069🇮a"), max_size=40))
def test_tidying_leaves_one_short_line_with_no_control_of_direction(text):
    name = tidy_name(text)
    assert len(name) <= LONGEST_NAME and name == name.strip()
    assert set(name).isdisjoint("\n\u202e\u2069") and len(initial(name)) <= len(name)


def test_a_name_cannot_turn_the_text_around_it_whatever_its_source():
    words = Words()
    for show in (words.name, words.the, words.short_name):
        assert show(Who("guest", "\u2069שרה\u202e")) == "\u2068שרה\u2069"
        assert show(Who("guest", "An\u202ena")) == "Anna"


def test_a_name_in_a_backup_is_tidied(open_tab):
    old, new = open_tab(), open_tab()
    old.play()
    backup = json.loads(backup_of(old))
    backup["settings"]["name"] = "\u202eAnna\n" + "x" * 99
    restore(new, json.dumps(backup))
    assert new.state.settings.name == "Anna " + "x" * 15


def test_letters_typed_for_a_field_that_has_gone_are_not_keys():
    now = 0.0
    typing = Typing(lambda: now)
    assert not typing.takes(Key("n"))
    typing.focus_moved(into_field=True)
    assert not typing.takes(Key("A"))
    typing.focus_moved(into_field=False)
    for letter in "nna di 1":
        now += 1
        assert typing.takes(Key(letter))
    now += TYPING_PAUSE_SECONDS - 1
    assert not typing.takes(Key("1"))

    typing.focus_moved(into_field=True)
    assert not typing.takes(Key("Escape"))
    typing.focus_moved(into_field=False)
    assert not typing.takes(Key("1"))
