"""A tournament: its draw, its three rounds, its cup, and what a restore may not do to it."""

from collections import Counter
from itertools import combinations

import pytest

from tests.web.harness import text_of, walk, with_class
from tests.web.keeping import backup_of, close_panels, restore, stored_games
from tests.web.saves import about_to_end, tournament_games
from tressette_core.ai.levels import LEVELS
from tressette_core.house_rules import named_sets
from tressette_core.variants import VARIANTS
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.keeping.tournaments import Tournament, tournaments_of
from tressette_web.model.modes import ROUNDS, TOURNAMENTS
from tressette_web.model.settings import Terms
from tressette_web.model.table.cast import CHARACTERS, COMPANIES
from tressette_web.model.table.sitting import Result
from tressette_web.model.tournament import seeding

pytestmark = pytest.mark.usefixtures("no_background_review")
GAMES = [variant.name for variant in TOURNAMENTS]
every_game = pytest.mark.parametrize("game", GAMES)


def drawn(game, results, name="a"):
    games = tournament_games(game, results, name)
    (tournament,) = tournaments_of(map(summarise, games)).values()
    return seeding.bracket_of(tournament, VARIANTS[game])


def columns(node):
    """The names in each column of the draw on show."""
    (bracket,) = with_class(node, "bracket")
    places = (with_class(column, "entrant") for column in bracket.children)
    taken = ([each for each in some if not with_class(each, "vacant")] for some in places)
    return [[text_of(each.children[1]) for each in some] for some in taken]


def cups(tab):
    tab.act("progress")
    shelves = [each for each in walk(tab.host.panel) if each.attributes.get("id") == "cups"]
    close_panels(tab)
    return [cup.attributes["data-game"] for shelf in shelves for cup in shelf.children]


def rivals_of(tab):
    words, rivals = tab.session.words, tab.state.sitting.cast[1::2]
    return list(map(words.short_name if len(rivals) > 1 else words.name, rivals))


def at_the_last_trick(open_save, game, results):
    """The last of these results is about to come."""
    *earlier, last = tournament_games(game, results)
    return open_save(about_to_end(last), history=earlier)


def test_there_is_one_in_each_game_of_two_sides():
    assert [name for name, each in VARIANTS.items() if len(each.sides) == 2] == GAMES


@every_game
def test_the_draw_has_eight_who_differ_and_winners_come_from_their_own_match(game):
    for name in map(str, range(8)):
        won, lost = drawn(game, "WWW", name), drawn(game, "WL", name)
        everyone = [who for entrant in won.rounds[0] for who in entrant][1:]
        assert len({who.character for who in everyone} & {*CHARACTERS}) == len(everyone)
        for each in (won, lost):
            assert list(map(len, each.rounds)) == [8, 4, 2, 1]
            for before, after in zip(each.rounds, each.rounds[1:], strict=False):
                assert all(who in before[2 * n : 2 * n + 2] for n, who in enumerate(after))
        assert (won.champion, lost.rounds[2][0]) == (won.own, won.rounds[1][1])
        assert drawn(game, "W", name).rounds == won.rounds[:2] == lost.rounds[:2]


def test_the_opponents_are_characters_of_the_round_s_level_and_there_are_upsets():
    upsets = Counter()
    for name in map(str, range(300)):
        first = seeding.bracket_of(Tournament(name), VARIANTS["two"])
        (lost,) = tournament_games("two", "L")
        rounds = seeding.bracket_of(Tournament(name, (summarise(lost),)), VARIANTS["two"]).rounds
        met = first.rivals, rounds[1][1], rounds[2][1]
        assert all(who.character in COMPANIES[at] for (who,), at in zip(met, ROUNDS, strict=True))
        upsets[rounds[1][2] == rounds[0][5]] += 1
    assert 0 < upsets[True] < upsets[False] / 2  # Hard sometimes puts a Master out


@every_game
def test_the_stronger_level_is_the_likelier(game):
    for weaker, stronger in combinations(LEVELS, 2):
        odds = seeding.chance(game, stronger, weaker)
        assert 0.5 < odds < 1 and seeding.chance(game, weaker, stronger) == pytest.approx(1 - odds)


@every_game
def test_the_menu_shows_the_draw_and_entering_keeps_the_rules_of_that_moment(open_save, game):
    *_, rules = named_sets(game).values()
    tab = open_save(terms={game: Terms(rules, "easy", rules)})
    tab.press("home")
    tab.press("game", game)
    tab.press("tournament", game)
    first, *later = columns(tab.host.panel)
    assert (len(first), later) == (8, [[], [], []])
    assert f"To {rules.target}" in tab.panel and len(tab.state.tables) == 1
    tab.press("confirm")
    close_panels(tab)
    assert (tab.game.match.rules, tab.game.level) == (rules, "normal")
    assert first[1].split() == rivals_of(tab)
    assert "Quarter-final" in tab.table and not tab.buttons("hint") + tab.buttons("undo")


@every_game
def test_three_wins_fill_the_draw_and_leave_a_cup(open_save, open_tab, game):
    for wins, (label, level) in enumerate((("semi-final", "hard"), ("the final", "master")), 1):
        tab = at_the_last_trick(open_save, game, "W" * wins)
        rules = tab.game.match.rules
        tab.play_deal()
        tab = open_tab(tab.store)
        tab.press("bracket")
        shown = columns(tab.host.panel)
        assert columns(tab.host.table) == shown[wins:]
        close_panels(tab)
        assert list(map(len, shown)) == [8, 4, 2 * (wins > 1), 0] and label in tab.text("next")
        assert cups(tab) == []
        tab.press("next")
        assert (tab.game.level, tab.game.match.rules) == (level, rules)
        assert rules != tab.state.settings.rules(VARIANTS[game])
        assert shown[wins][1].split() == rivals_of(tab)
    tab = at_the_last_trick(open_save, game, "WWW")
    run = tab.game.run
    tab.play_deal()
    assert "The cup is yours" in tab.table and cups(tab) == [game]
    tab.press("next")
    assert (tab.game.level, tab.game.run != run, cups(tab)) == ("normal", True, [game])


def test_after_a_loss_the_others_play_on_to_the_cup(open_save):
    tab = at_the_last_trick(open_save, "pairs", "WL")
    tab.play_deal()
    assert list(map(len, columns(tab.host.table))) == [2, 1]
    assert "take the cup" in tab.table and tab.text("next") == "New tournament"
    tab.press("bracket")
    assert list(map(len, columns(tab.host.panel))) == [8, 4, 2, 1]
    tab.press("confirm")
    assert (tab.game.level, cups(tab)) == ("normal", [])


def test_a_link_opens_the_one_in_progress_and_no_aid_or_level_is_had(open_tab):
    tab = open_tab(link="mode=tournament&game=pairs")
    tab.play()
    before = tab.game
    for name in ("hint", "undo", "level"):
        tab.act(name)
    assert tab.game == before and "the level and the rules are fixed" in tab.table
    tab.follow("mode=tournament")
    assert tab.game.variant.name == "two"
    tab.follow("mode=tournament&game=pairs")
    assert (tab.game, tab.state.phase, tab.panel) == (before, "your-turn", "")
    tab.follow("mode=tournament&game=perdere")
    assert "perdere" in tab.state.notice and tab.game == before


def test_practice_goes_back_to_the_tournament(open_tab):
    tab = open_tab(link="mode=tournament")
    match = tab.game.id
    tab.follow("mode=daily")
    tab.press("leave")
    assert tab.game.id == match


def test_abandoning_asks_first_and_is_a_loss_that_no_older_backup_undoes(open_save):
    tab = at_the_last_trick(open_save, "two", "WW")
    backup, semi = backup_of(tab), tab.game.id
    tab.act("new")
    assert "puts you out of the tournament" in tab.panel
    tab.press("confirm")
    entered = tab.game
    restore(tab, backup)
    tab.follow("mode=tournament")
    assert (tab.game, entered.level, tab.state.shelf) == (entered, "normal", ())
    assert {g.result for g in stored_games(tab.store) if g.id == semi} == {Result.ABANDONED}


@pytest.mark.parametrize("results", ["L", "WWL", "WWW"])
def test_an_older_backup_changes_no_result(open_save, results):
    tab = at_the_last_trick(open_save, "two", results)
    backup = backup_of(tab)
    tab.play_deal()
    before = stored_games(tab.store)
    assert "already here" in restore(tab, backup)
    assert (stored_games(tab.store), cups(tab)) == (before, ["two"] * (results == "WWW"))


@pytest.mark.parametrize("is_between_rounds", [False, True])
def test_another_device_goes_on_from_the_same_round(open_save, open_tab, is_between_rounds):
    old, new = at_the_last_trick(open_save, "marafone", "W"), open_tab()
    old.play_deal()
    if not is_between_rounds:
        old.press("next")
        old.play()
    restore(new, backup_of(old))
    for tab in (old, new):
        tab.follow("mode=tournament&game=marafone")
    assert (new.game.id, rivals_of(new)) == (old.game.id, rivals_of(old))
    assert (new.game.level, new.game.match.rules) == ("hard", old.game.match.rules)
    assert is_between_rounds or new.game.match == old.game.match


@pytest.mark.parametrize("way", [1, -1])
def test_a_loss_elsewhere_stands_and_the_next_round_goes_on_as_free_play(open_save, way):
    winning = at_the_last_trick(open_save, "two", "WW")
    semi = winning.game.match
    here, there = (winning, open_save(history=tournament_games("two", "L")))[::way]
    for is_first in (True, False):
        said = restore(here, backup_of(there))
        assert ("another result in your tournament" in said) == (is_first and here is winning)
        assert [each.mode.name for each in here.state.shelf] == ["free"]
    here.act("resume", here.state.shelf[0].id)
    assert (here.game.mode.name, here.game.match) == ("free", semi)
    here.follow("mode=tournament")
    assert (here.game.level, here.game.run != "tournament-two-a") == ("normal", True)


@pytest.mark.parametrize("way", [1, -1])
def test_a_final_won_here_and_lost_there_keeps_both_the_cup_and_the_loss(open_save, way):
    here, there = [open_save(history=tournament_games("two", r)) for r in ("WWW", "WWL")][::way]
    restore(here, backup_of(there))
    counting = [g.result for g in stored_games(here.store) if g.id == "tournament-two-a-3"]
    assert (cups(here), counting) == (["two"], [Result.LOST])


def test_two_tournaments_meet_in_a_restore_and_both_can_be_finished(open_save, open_tab):
    here, there = open_tab(link="mode=tournament"), at_the_last_trick(open_save, "two", "WWW")
    here.play()
    first = here.game
    restore(here, backup_of(there))
    here.act("resume", there.game.id)
    here.play_deal()
    assert cups(here) == ["two"]
    here.press("next")
    assert (here.game.id, here.game.match) == (first.id, first.match)


def test_old_cups_stay_once_their_matches_are_only_in_the_totals(open_save, open_tab):
    history = [game for name in range(12) for game in tournament_games("two", "WWW", str(name))]
    history = [game._replace(order=number) for number, game in enumerate(history, 1)]
    tab = open_save(history=[*history, *tournament_games("pairs", "WWW")])
    assert len(cups(tab)) == 13
    assert Counter(cups(open_tab(tab.store))) == {"two": 12, "pairs": 1}
