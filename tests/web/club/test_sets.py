"""Sets: the same cards for friends, each on their own device."""

import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.web.harness import rows_of, text_of, walk
from tests.web.keeping import backup_of, restore
from tests.web.pretend import MemoryStore
from tests.web.saves import random_result
from tressette_core.cards import format_cards
from tressette_core.errors import InputError
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.sets import CardSet
from tressette_web.model.settings import Settings
from tressette_web.saving import links, set_format
from tressette_web.saving.set_format import result_link, set_link

SET = "set=Nonna27&deals=3&level=normal"


def device(open_tab, seed, link=""):
    store = MemoryStore()
    store.chance = Random(seed)
    return open_tab(store, link)


def sent(tab, name=None):
    if name:
        tab.press("send-result")
        tab.act("name", name)
        tab.press("close")
    return tab.node("result").attributes["data-link"].partition("#")[2]


def points(tab):
    rows = (node.attributes.get("data-points") for node in walk(tab.node("standings")))
    return [int(each) for each in rows if each]


def test_a_seed_gives_the_same_cards_in_every_release():
    card_set = CardSet("nonna27")
    assert format_cards(card_set.deck(2)[:6]) == "5s 5c 7b 6c 2s Ac"
    assert (card_set.dealt().deal.leader, card_set.computer_seed) == (1, 232193181381132)


@pytest.mark.parametrize("game", ["two", "pairs"])
def test_the_same_plays_get_the_same_replies_whatever_went_before(open_tab, game):
    link = f"set=abcd&game={game}&deals=3&level=master"
    first, second = device(open_tab, 1, link), device(open_tab, 2, link.upper())
    assert not first.buttons("hint") + first.buttons("undo")
    for tab, opening in ((first, "master"), (second, None)):
        for level, phase in ((opening, "deal-over"), (opening, "deal-over"), (None, "match-over")):
            tab.play_deal(level)
            assert tab.state.phase == phase
            if phase == "deal-over":
                tab.press("next")
    one, other = (tab.game.match.deals for tab in (first, second))
    assert one[2].score_before != other[2].score_before
    assert one[2].moves == other[2].moves
    assert points(first) == [sum(deal.points[0] for deal in one)]
    assert not summarise(first.game).counts


def test_a_result_goes_to_a_friend_who_sees_it_only_after_playing(open_tab):
    anna = device(open_tab, 1, SET)
    anna.play_match("master")
    link = sent(anna, "<b>Anna & Co")
    bruno = device(open_tab, 2, link)
    assert (bruno.state.phase, bruno.state.standings) == ("your-turn", None)
    assert "<b>Anna & Co has played" in bruno.table
    assert "<b>Anna" not in bruno.html
    bruno.act("friends")
    assert "Your turn to play" in bruno.panel
    assert "point" not in text_of(bruno.buttons("open-set")[0])
    bruno.press("close")
    bruno.play_match()
    scores = [tab.game.match.score[0] for tab in (anna, bruno)]
    assert scores[0] > scores[1]
    assert points(bruno) == scores
    assert "differently" not in bruno.table

    for _ in range(2):
        anna.follow(sent(bruno, "<b>Anna & Co"))
        anna.follow(link)
        assert points(anna) == scores
    anna = open_tab(anna.store)
    by_deal = [str(deal.points[0]) for deal in bruno.game.match.deals]
    assert rows_of(anna.node("standings"))[2] == ["<b>Anna & Co", *by_deal, str(scores[1])]
    anna.press("compare")
    assert "1 won, 0 drawn, 0 lost" in anna.panel
    assert anna.panel.count("You first differed at trick") == 3
    anna.press("review-theirs", 1)
    assert anna.buttons("step")

    new_phone = device(open_tab, 3)
    restore(new_phone, backup_of(anna))
    new_phone.follow(SET)
    assert points(new_phone) == scores
    new_phone.act("friends")
    assert "place 1 of 2" in new_phone.panel
    assert rows_of(new_phone.host.panel)[1] == ["<b>Anna & Co", "1", "0", "0"]


def test_only_the_first_try_counts(open_tab):
    tab = device(open_tab, 1, SET)
    tab.play()
    begun = tab.game.match
    tab.act("new")
    assert tab.game.table == "free"
    tab.follow("set=other")
    tab.play()
    tab.follow(SET)
    assert tab.game.match == begun
    tab.play_match()
    finished = tab.game.match
    tab.follow("set=other")
    tab.follow(SET)
    assert (tab.game.match, tab.state.phase) == (finished, "match-over")
    assert not json.loads(backup_of(tab))["set_aside"]


def test_a_result_against_another_computer_is_marked(open_tab):
    tab = device(open_tab, 1, SET)
    tab.play_match()
    result = random_result(tab.game.set, "Zia")
    tab.follow(result_link(result))
    assert sorted(points(tab)) == sorted([result.points, tab.game.match.score[0]])
    assert "Zia met a computer that answered differently" in tab.table


def test_a_set_is_started_and_shared_from_the_screen_for_friends(open_tab):
    tab = open_tab(link="open=friends")
    for press in ("new-set", "game pairs", "deals 5", "against easy", "invite", "close", "sit"):
        tab.press(*press.split())
    assert tab.game.set[1:] == ("pairs", 5, "easy")
    friend = device(open_tab, 2, tab.host.shared[-1].partition("#")[2])
    assert friend.game.match == tab.game.match


LONGEST = random_result(CardSet("z" * 32, "pairs", 5), "🂡" * 20)


def test_the_longest_result_fits_a_message_and_any_cut_is_noticed():
    link = result_link(LONGEST)
    assert len(link) < 800  # which leaves room for the site's address
    assert links.read_link(link.upper() + "&fbclid=x.", Settings()) == LONGEST
    for whole in (link, set_link(LONGEST.set)[: -len("z" * 28)]):
        for length in range(1, len(whole)):
            with pytest.raises(InputError):
                links.read_link(whole[:length], Settings())


@given(st.integers(0, 700), st.integers(0, 12), st.text(max_size=6))
def test_a_damaged_result_is_refused_or_is_still_a_legal_one(start, length, junk):
    link = result_link(LONGEST)
    try:
        read = links.read_link(link[:start] + junk + link[start + length :], Settings())
    except InputError:
        return
    assert read is None or sum(read.match.score) == 55


@pytest.mark.parametrize(
    "link",
    ["set=abc", "set=ab-cd", "set=abcd&deals=4", "set=abcd&game=perdere", "set=abcd&points=9"],
)
def test_a_link_that_is_no_set_says_so(open_tab, link):
    tab = open_tab(link=link)
    assert (tab.game.table, bool(tab.state.notice)) == ("free", True)


def test_a_set_whose_link_was_sent_waits_for_its_sender_also_in_a_backup(open_tab):
    tab = open_tab(link="open=friends")
    for press in ("new-set", "against easy", "invite", "close", "close"):
        tab.press(*press.split())
    assert "Your turn to play" in tab.panel
    friend = device(open_tab, 2, tab.host.shared[-1].partition("#")[2])
    new_phone = device(open_tab, 3, "open=friends")
    restore(new_phone, backup_of(tab))
    for each in (open_tab(tab.store), new_phone):
        each.act("friends")
        each.press("open-set")
        assert each.game.match == friend.game.match
    new_phone.play_match()
    new_phone.act("friends")
    assert len(new_phone.buttons("open-set")) == 1 and "Your turn to play" not in new_phone.panel


@pytest.mark.parametrize("game", ["two", "pairs"])
def test_a_result_sent_again_gets_its_name_and_keeps_its_cards(open_tab, game):
    tab = device(open_tab, 1, f"set=abcd&game={game}&level=easy")
    tab.play_match()
    first = random_result(tab.game.set)
    second = random_result(tab.game.set, "Zia Pina", seed=1)._replace(person=first.person)
    assert first.by_deal != second.by_deal
    for result, name in ((first, "A friend"), (second, "Zia Pina"), (first, "Zia Pina")):
        tab.follow(result_link(result))
        expected = [f"{name}*", *map(str, first.by_deal), str(first.points)]
        assert expected in rows_of(tab.node("standings"))
    for review, name in (("review-theirs", "Zia Pina"), ("review-ours", "You")):
        tab.press("compare")
        tab.press(review, 0)
        assert name in tab.panel and not re.search("North|South|East|West", tab.panel)
        if name != "You":
            assert not re.search(r"\b(You|Us|Them|[Yy]our partner)\b", tab.panel)
        tab.press("close")
        tab.press("close")


def test_lists_and_standings_replay_no_other_set(open_tab, monkeypatch):
    tab = device(open_tab, 1, SET)
    tab.play_match()
    old = [CardSet(f"old{number}", level="easy") for number in range(12)]
    for time, card_set in enumerate(old):
        own, other = random_result(card_set), random_result(card_set, "Zia", seed=1)
        for result in (own._replace(is_own=True, time=time), other._replace(time=time)):
            tab.store.entries.update(set_format.for_kept(result))
    tab.store.entries[set_format.INDEX] = '[["damaged"]]'
    tab = open_tab(tab.store, "open=friends")
    before = rows_of(tab.host.panel)
    assert sum(map(int, before[1][1:])) == 12

    replayed, deck = set(), CardSet.deck
    monkeypatch.setattr(CardSet, "deck", lambda *given: replayed.add(given[0]) or deck(*given))
    tab = open_tab(tab.store, "open=friends")
    assert rows_of(tab.host.panel) == before and len(tab.buttons("open-set")) == 8
    tab.press("more-sets")
    assert len(tab.buttons("open-set")) == 13 and not tab.buttons("more-sets")
    result = random_result(tab.game.set, "Zia", seed=1)
    tab.follow(result_link(result))
    assert result.points in points(tab)
    tab.act("friends")
    assert sum(map(int, rows_of(tab.host.panel)[1][1:])) == 13
    assert replayed == {tab.game.set}
