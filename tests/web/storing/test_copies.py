"""No restore costs a card that was played, and of two copies of a match only one counts."""

import json
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import IN_PAIRS
from tests.web.harness import Tab
from tests.web.keeping import backup_of, history_of, restore, shelf_of, stored_games, tally
from tests.web.pretend import MemoryStore
from tests.web.saves import game_of, near_the_end, save_of, streak_games
from tressette_core.rules import Rules
from tressette_core.table.dealer import Call
from tressette_core.table.match import Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_web.model.keeping.summary import is_spare
from tressette_web.model.table.aims import Aim, Day
from tressette_web.saving.game_format import game_from_json

pytestmark = pytest.mark.usefixtures("no_background_review")
MODES = {
    "free": (Rules(), {}),
    "pairs": (IN_PAIRS, {}),
    "streak": (Rules(), {}),
    "daily": (Rules(), {"aim": Aim(5, 0, Day("2026-12-31"))}),
    "retry": (Rules(), {"aim": Aim(5, 0)}),
}


def cards_of(game):
    return [(deal.deck, card) for deal in game.match.deals for card in deal.plays]


def played_on(game, seed, count):
    """By so many cards, and then on to the player's turn. One seed is always the same way."""
    rng, stop = Random(seed), len(cards_of(game)) + count
    while not game.is_played_out and (len(cards_of(game)) < stop or game.deal.position.turn):
        if game.deal.is_over:
            game = game.dealt_by(game.dealer.after(0, Call.READY, rng))
        game = game._replace(match=game.match.play(rng.choice(game.deal.legal)))
    return game


def device_with(game, place, time):
    if game.is_played_out or place == "abandoned":
        ended = game._replace(ended=time, order=time)
        tables = [ended] * game.is_played_out
        return MemoryStore(save_of(*tables, history=[ended] * game.mode.is_kept))
    return MemoryStore(save_of(game) if place == "table" else save_of(history=[game]))


def backup_from(store):
    tab = Tab(MemoryStore(store.entries), "mode=streak")
    tab.session.choose(tab.state.settings.changed(sounds=True))
    text = backup_of(tab)
    tab.close()
    return text


copy = st.tuples(
    st.integers(0, 1),
    st.sampled_from([0, 4, 50, 999]),
    st.sampled_from(["table", "shelf", "abandoned"]),
)


@settings(max_examples=30)
@given(st.sampled_from(list(MODES)), st.lists(copy, min_size=2, max_size=3))
def test_no_restore_costs_a_played_card(mode, copies):
    rules, fields = MODES[mode]
    dealt = Match(rules).start_deal(shuffled_deck(Random(1)), 0)
    begun = played_on(game_of(dealt, "m", mode, **fields), 9, 6)
    here, *others = (
        device_with(played_on(begun, seed, count), place, begun.started + number)
        for number, (seed, count, place) in enumerate(copies)
    )
    backups = list(map(backup_from, others))
    parts = (json.loads(text)[part] for text in backups for part in ("tables", "matches"))
    played = [*stored_games(here), *(game_from_json(each) for part in parts for each in part)]
    tab = Tab(here)
    for text in backups:
        restore(tab, text)
    kept = {game.id: game for game in stored_games(here) if game.id.startswith("m")}
    for game in played:
        # Practice that is over is kept in no history, with or without a restore.
        if game.id == "m" and (game.mode.is_kept or not any(g.ended for g in played)):
            cards = cards_of(game)
            assert any(cards_of(each)[: len(cards)] == cards for each in kept.values())
    for one, other in permutations(map(cards_of, kept.values()), 2):
        assert other[: len(one)] != one
    if any(game.is_played_out and game.mode.is_kept for game in kept.values()):
        assert kept["m"].is_played_out
    for text in backups:
        restore(tab, text)
    tab.close()
    assert {game.id: game for game in stored_games(here) if game.id.startswith("m")} == kept


@pytest.mark.parametrize("order", [1, -1])
def test_the_shared_match_goes_on_at_its_seventh_trick(open_tab, shared, order):
    tab = open_tab(link="leader=0")
    for name in ("pairs-played-on", "pairs-abandoned-early")[::order]:
        restore(tab, (shared / "inputs" / f"{name}.json").read_bytes())
    game = open_tab(tab.store).session.owner.games["pairs"]
    assert (game.id, game.ended, len(game.deal.position.tricks)) == (
        "one-match-two-phones",
        None,
        6,
    )
    assert history_of(tab) == []


@pytest.mark.parametrize("order", [1, -1])
def test_an_abandoned_start_does_not_cut_a_streak_that_was_won(open_save, order):
    *before, won = streak_games("WWWW")
    left = won._replace(match=Match(won.match.rules, won.match.deals[:1]))
    here, there = [open_save(history=[*before, last]) for last in (won, left)][::order]
    restore(here, backup_of(there))
    assert (tally(here), len(history_of(here))) == ((4, 4), 4)


def test_a_copy_that_went_another_way_waits_on_the_shelf_and_is_not_counted(open_save):
    begun = near_the_end(True, "free", plays=10)
    mine, theirs = (played_on(begun, seed, 8) for seed in (1, 2))
    tab = open_save(mine)
    assert "played two ways" in restore(tab, backup_of(open_save(theirs)))
    (spare,) = shelf_of(tab)
    assert (tab.game, is_spare(spare)) == (mine, True)
    tab.act("resume", spare)
    tab.play_deal()
    tab.act("progress")
    assert "second copy, not counted" in tab.panel
    assert "1 won" not in tab.panel


def test_the_copy_played_out_counts_and_the_one_here_is_put_aside(open_save):
    begun = near_the_end(True, "free", plays=10)
    mine, theirs = played_on(begun, 1, 8), played_on(begun, 2, 99)._replace(ended=5)
    tab = open_save(mine)
    said = restore(tab, backup_of(open_save(history=[theirs])))
    assert "What you were playing is put aside" in said
    kept = {game.id: game.match for game in stored_games(tab.store)}
    assert (kept["last"], kept[shelf_of(tab)[0]]) == (theirs.match, mine.match)
