"""A catalogue is whole: the same entries, asking for no other values, as the English one."""

import json
import re
from pathlib import Path
from string import Formatter

import pytest

import tressette_core
import tressette_web
from tressette_core.cards import parse_card
from tressette_web.words.catalogue import (
    FOLDER,
    Words,
    catalogue,
    languages,
    pick_language,
    read_file,
)


def values_taken(entry):
    forms = entry.values() if isinstance(entry, dict) else [entry]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def source_of(package):
    return "".join(path.read_text("utf-8") for path in Path(package.__path__[0]).rglob("*.py"))


@pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))
def test_a_catalogue_matches_the_english_one(language):
    for path in Path(FOLDER, "en").glob("*.json"):
        ours, theirs = (json.loads(read_file(each, path.name)) for each in ("en", language))
        assert ours.keys() == theirs.keys()
        for key in ours:
            assert values_taken(theirs[key]) <= values_taken(ours[key]), key
    english, other = (
        re.findall(r'id="(\w+)"', read_file(each, "help.html")) for each in ("en", language)
    )
    assert english == other


def test_every_entry_named_in_the_source_exists():
    named = set(re.findall(r'words(?:\.sentence)?\(\s*"([^"]+)"', source_of(tressette_web)))
    assert len(named) > 100
    assert named - catalogue("en").keys() == set()


def test_every_cause_of_a_refusal_has_words():
    source = source_of(tressette_core) + source_of(tressette_web)
    causes = set(re.findall(r'(?:Input|IllegalPlay)Error\([^\n]*?, "([a-z]+_[a-z]+)"', source))
    assert len(causes) > 10
    assert {f"error.{cause}" for cause in causes} - catalogue("en").keys() == set()


def test_italian_articles_and_plurals():
    words, french = Words("it"), Words("it", "francesi")
    assert [words.card(parse_card(name)) for name in ("As", "Nc")] == [
        "l’asso di spade",
        "il cavallo di coppe",
    ]
    assert french.card(parse_card("Nc")) == "la donna di cuori"
    assert [words("stock", n=n) for n in (1, 2)] == ["Tallone: 1 carta", "Tallone: 2 carte"]
    assert [words.number(n, signed=True) for n in (-1.25, 2.0, -0.01)] == ["−1.2", "+2", "0"]


def test_the_first_language_we_speak_is_picked():
    assert pick_language(["de-CH", "it-CH", "en"]) == "it"
    assert pick_language(["ja"]) == "en"
