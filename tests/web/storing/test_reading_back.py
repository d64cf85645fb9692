"""The page reads back all that it writes: in every game, named set of rules and mode."""

import json
import re
from functools import cache
from itertools import count
from random import Random

import pytest

from tests.support import random_match
from tests.web.keeping import backup_of, close_panels, restore, stored_games
from tests.web.saves import game_of, random_result
from tressette_core.errors import InputError
from tressette_core.house_rules import named_sets
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_core.table.record import read_record, write_record
from tressette_core.variants import VARIANTS
from tressette_web.features import sharing
from tressette_web.features.keeping import files
from tressette_web.model import modes
from tressette_web.model.sets import CardSet
from tressette_web.model.settings import Settings
from tressette_web.model.table.aims import Aim, Day, Practice
from tressette_web.model.table.game import practice_game
from tressette_web.saving import links
from tressette_web.saving.set_format import result_link, set_link

pytestmark = pytest.mark.usefixtures("no_background_review")
NAMED = {f"{game}-{name}": each for game in VARIANTS for name, each in named_sets(game).items()}
every_set_of_rules = pytest.mark.parametrize("rules", NAMED.values(), ids=NAMED)
CLUB = NAMED["two-club"]


@pytest.fixture
def reviewed(monkeypatch):
    """The matches that are handed to the review."""
    matches = []
    monkeypatch.setattr(files, "open_review", lambda _, match: matches.append(match))
    return matches


def read(link):
    return links.read_link(link, Settings("easy", 31, True, "rank"))


@cache
def match_under(rules):
    """Where a side may go out, one does, and not too soon."""
    matches = (random_match(seed, rules) for seed in count())
    return next(
        each for each in matches if not rules.out or 20 < len(each.deal.plays) < len(each.deal.deck)
    )


def in_mid_deal(match):
    return match.with_deal(match.deal.rewound(9))


def game_in(mode, rules, is_over):
    """None where the mode is not played under these rules, or leaves nothing once it is over."""
    match, more = match_under(rules), {}
    if mode.is_practice:
        is_daily = mode.is_daily
        if (is_over and not mode.is_kept) or (is_daily and rules != Rules(game=mode.variant.name)):
            return None
        deal = match.deals[0 if is_daily else -1]
        aim = Aim.against(deal)._replace(subject=Day("2026-12-25") if is_daily else None)
        game = practice_game(Practice(mode, deal, "easy", 7, aim), Random(0), 5)
        match = game.match.with_deal(deal.alone() if mode.has_open_cards else deal)
        more = {"aim": aim}
    elif mode.variant != match.variant or (mode.is_ranked and rules != Rules()):
        return None
    elif mode.is_set:
        more = {"set": CardSet("abcd", rules.game, level="normal")}
        match = random_result(more["set"]).match
    elif mode.is_tournament:
        rivals = ("sarta", "lattaia")[: len(match.variant.seats) // 2]
        more = {"id": f"{mode.name}-a-1", "run": f"{mode.name}-a", "rivals": rivals}
    elif mode.is_live:
        if not is_over:
            return None  # its dealer keeps it
        more = {"seat": 1, "friends": {0: "Pina"}}
    else:
        more = {"aided": (1,) * mode.is_free}
    match = match if is_over else in_mid_deal(match)
    return game_of(match, f"a-{mode.name}", mode.name, ended=5 if is_over else None, **more)


def games_under(rules, is_over):
    return list(filter(None, (game_in(mode, rules, is_over) for mode in modes.MODES.values())))


def export(tab, game):
    """The file, if there is one, and what is said of it."""
    tab.host.files.clear()
    tab.do(lambda: sharing.export_game(tab.session, game.id))
    said = tab.panel
    close_panels(tab)
    return next((text for _, text in tab.host.files), None), said


@every_set_of_rules
def test_a_shared_deal_keeps_its_score_and_rules_in_a_link_and_then_in_a_file(rules):
    for deal in match_under(rules).deals:
        assert read(links.review_link(deal, "hard")) == (deal, "hard")
        assert read_record(write_record(Match(rules, (deal,)))).deals == (deal,)
        if deal.position.is_over:
            challenge = read(links.challenge_link(deal, "hard", 9))
            assert challenge == (deal.as_dealt(), "hard", Aim.against(deal), 9)


@pytest.mark.parametrize("game", [name for name, each in VARIANTS.items() if len(each.sides) == 2])
def test_a_set_and_its_result_come_back_from_their_links(game):
    if VARIANTS[game] not in modes.SETS:
        with pytest.raises(ValueError, match="game"):
            read(set_link(CardSet("abcd", game)))
        return
    result = random_result(CardSet("abcd", game, 5), "Zia Niccolò")
    assert (read(set_link(result.set)), read(result_link(result))) == (result.set, result)


@every_set_of_rules
@pytest.mark.parametrize("is_over", [False, True])
def test_every_export_opens_here_and_holds_no_card_that_is_at_stake(
    open_save, reviewed, rules, is_over
):
    for game in games_under(rules, is_over):
        tab = open_save(history=[game])
        text, said = export(tab, game)
        is_withheld = not is_over and (game.day or not game.mode.is_practice)
        deals = game.match.deals[:-1] if is_withheld else game.match.deals
        assert ("secret until it is over" in said) == bool(is_withheld), game.id
        assert (text is None) == (not deals), game.id
        if text:
            tab.open_file(text)
            assert reviewed.pop() == Match(game.match.rules, deals), game.id
        tab.close()


@every_set_of_rules
@pytest.mark.parametrize("is_over", [False, True])
def test_a_backup_brings_every_game_back(open_save, open_tab, rules, is_over):
    games = games_under(rules, is_over)
    old, new = open_save(history=games), open_tab(link="leader=0")
    backup = backup_of(old)
    assert "left out" not in restore(new, backup)
    found = {game.id: game for game in stored_games(new.store)}
    for game in games:
        assert found[game.id] == game.exportable()
    before = {game.id: game for game in stored_games(old.store)}
    restore(old, backup)
    assert {game.id: game for game in stored_games(old.store)} == before


@pytest.mark.parametrize("score", [[41, 3], [3], [-1, 0], [10**9, 10**9]])
def test_a_score_that_no_deal_begins_from_is_refused_in_a_record_and_in_a_link(score):
    deal = match_under(CLUB).deal
    record = write_record(Match(CLUB, (deal,)))
    fields = json.loads(record)
    fields["deals"][0]["score_before"] = score
    with pytest.raises(InputError, match="score"):
        read_record(json.dumps(fields))
    link = re.sub(r"score=[\d-]+", "score=" + "-".join(map(str, score)), links.review_link(deal))
    with pytest.raises(InputError, match="score"):
        read(link)


@every_set_of_rules
def test_only_a_deal_out_of_its_match_needs_a_newer_record(rules):
    match = match_under(rules)
    whole, last = (json.loads(write_record(Match(rules, d))) for d in (match.deals, [match.deal]))
    assert "score_before" not in json.dumps(whole)
    assert (whole["version"] == 4, last["version"]) == (match.variant.has_trumps, 4)


def test_a_streak_s_first_deal_is_not_exported_and_the_page_says_why(open_tab):
    tab = open_tab(link="mode=streak")
    tab.play()
    tab.act("export")
    assert (tab.host.files, "stay secret until it is over" in tab.panel) == ([], True)


def test_a_file_opens_again_after_a_try_from_its_review_is_left(open_tab):
    tab, text = open_tab(), write_record(Match(CLUB, match_under(CLUB).deals[:1]))
    tab.open_file(text)
    tab.act("retry")
    assert tab.game.mode == modes.REPLAY
    tab.press("leave")
    tab.open_file(text)
    assert [panel.name for panel in tab.session.panels] == ["review"]


@pytest.mark.parametrize("way", ["retry", "swap"])
def test_a_deal_in_which_a_side_went_out_is_played_again_as_the_same_race(open_save, open_tab, way):
    match = match_under(CLUB)
    first = match.deal.swapped() if way == "swap" else match.deal
    tab = open_save(game_of(match))
    if way == "retry":
        tab.press("review")
    tab.act(way)
    for _ in range(2):
        tab = open_tab(tab.store)
        assert (tab.game.deal.rules, tab.game.deal.score_before) == (CLUB, first.score_before)
        assert "from {}–{}, to 41".format(*first.score_before) in tab.table
        tab.play_deal()
        headings = {0: "Match won!", 1: "Match lost", None: "Nobody went out"}
        assert tab.text("sheet-title") == headings[tab.game.deal.winner]
        assert f"these cards {'lost' if first.winner else 'won'} the match" in tab.table
        assert "unfinished" not in tab.table and "You made" not in tab.table
        tab.press("again")
