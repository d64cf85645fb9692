import re

import pytest

from tressette_core.cards import parse_card, strength_of, suit_of, thirds_of
from tressette_tools.site.pictures import pictures
from tressette_tools.site.sources import WORDS, read_sources, under

HELPS = {
    path.partition("/")[0]: text.decode()
    for path, text in under(WORDS, read_sources()).items()
    if path.endswith("/help.html")
}
DESTINATIONS = {
    f"open={each}"
    for each in (
        "home",
        "settings",
        "progress",
        "lessons",
        "ladder",
        "friends",
        "new-match",
        "glossary",
        "slate",
        "ask",
    )
} | {
    f"mode={each}"
    for each in ("free", "pairs", "perdere", "marafone", "streak", "tournament", "daily", "puzzle")
}

each_language = pytest.mark.parametrize("language", HELPS)


def values(attribute, text):
    return re.findall(rf' {attribute}="([^"]*)"', text)


def section(language, name):
    return re.search(rf'<section id="{name}">.*?</section>', HELPS[language], re.DOTALL)[0]


def cards(text):
    return [parse_card(name) for name in re.findall(r"packs/napoletane/(\w+)\.svg", text)]


@each_language
def test_every_language_has_the_same_sections_pictures_and_links(language):
    for attribute in ("id", "src", "href", "class"):
        assert values(attribute, HELPS[language]) == values(attribute, HELPS["en"])
    assert HELPS[language].startswith('<section id="rules">')
    assert not values("style", HELPS[language])


def test_every_picture_exists_and_every_link_leads_somewhere():
    assert set(values("src", HELPS["en"])) <= set(pictures())
    targets = {link.removeprefix("#") for link in values("href", HELPS["en"])}
    assert targets - set(values("id", HELPS["en"])) == DESTINATIONS


def test_the_pictures_give_the_order_and_the_worth_of_the_rules():
    assert [strength_of(card) for card in cards(section("en", "rules"))] == [*range(9, -1, -1)]
    rows = re.findall(r'class="help-row".*', section("en", "scoring"))
    assert [[thirds_of(card) for card in cards(row)] for row in rows] == [[3] * 4, [1] * 5, [0] * 4]


def test_each_sample_trick_marks_its_winner():
    tricks = re.findall(r"<figure.*?</figure>", section("en", "tricks"), re.DOTALL)
    assert len(tricks) == 2
    for trick in tricks:
        played = cards(trick)
        winner = max(card for card in played if suit_of(card) == suit_of(played[0]))
        assert cards(re.search(r'class="help-wins".*', trick)[0]) == [winner]
