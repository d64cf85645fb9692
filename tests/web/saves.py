"""Saves written by tests, in the product's own format: it has no back door."""

from functools import cache
from itertools import count
from random import Random

from tests.support import deck_with, match_with_points, play_randomly, random_deal, random_match
from tests.web.pretend import NEW_YEAR_2027
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_core.variants import VARIANTS
from tressette_web.model.friends.standings import SetResult
from tressette_web.model.keeping import runs
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.keeping.tournaments import Tournament
from tressette_web.model.modes import FREE_PLAY, MODES, ROUNDS, TOURNAMENTS
from tressette_web.model.settings import Settings
from tressette_web.model.table.game import Game
from tressette_web.model.tournament.seeding import bracket_of
from tressette_web.saving import entries

WIN, LOSS = match_with_points(9, 8, 7), match_with_points(2, 3, 4)


def game_of(match, name="a", mode=None, level=None, time=NEW_YEAR_2027 - 10**6, **fields):
    level = level or ("streak:0" if mode == "streak" else "normal")
    ended = None if match.winner is None else time
    salts = ("5a17",) * len(match.deals)
    mode = MODES[mode] if mode else FREE_PLAY[match.variant]
    run = ("s0" if level != "streak:0" else name) if mode.is_ranked else ""
    game = Game(name, mode, match, level, 7, salts, time, ended, order=time, run=run)
    return game._replace(**fields)


def streak_games(results):
    """Finished streak matches, from a string such as "WWLW"."""
    games, run = [], 0
    for number, letter in enumerate(results):
        match, time = (WIN if letter == "W" else LOSS), NEW_YEAR_2027 - 10**7 + number
        first = f"s{number - run}"
        games.append(game_of(match, f"s{number}", "streak", f"streak:{run}", time, run=first))
        run = run + 1 if letter == "W" else 0
    return games


def near_the_end(winning, mode="streak", level=None, name="last", plays=38):
    """A match at 20–2 or 2–20, in a deal that is nearly over and will end it."""
    match = match_with_points(*((10, 10) if winning else (1, 1)), rules=Rules())
    match = match.start_deal(deck_with())
    deal = play_randomly(match.deal, Random(0), plays)
    return game_of(match.with_deal(deal), name, mode, level)


@cache
def _match_won_by(side, game):
    matches = (random_match(seed, Rules(11, game=game)) for seed in count())
    return next(each for each in matches if each.winner == side)


def tournament_games(game, results, name="a"):
    """The matches of one tournament, to 11, from a string such as "WWL"."""
    mode, games = TOURNAMENTS[VARIANTS[game]], []
    for level, letter in zip(ROUNDS, results, strict=False):
        so_far = Tournament(f"{mode.name}-{name}", tuple(map(summarise, games)))
        rivals = tuple(who.character for who in bracket_of(so_far, mode.variant).rivals)
        match, time = _match_won_by("WL".index(letter), game), NEW_YEAR_2027 - 10**6 + len(games)
        more = {"run": so_far.id, "rivals": rivals}
        games.append(game_of(match, so_far.next_match, mode.name, level, time, **more))
    return games


def about_to_end(game):
    """A finished game, wound back to its last trick."""
    deal = game.deal.rewound(len(game.deal.plays) - len(game.variant.seats))
    return game._replace(match=game.match.with_deal(deal), ended=None)


def random_result(card_set, name="", seed=0):
    match, rng = card_set.dealt(), Random(seed)
    for index in range(card_set.deals):
        match = match.start_deal(card_set.deck(index)) if index else match
        match = match.with_deal(play_randomly(match.deal, rng))
    return SetResult(card_set, f"person{seed}", name, match)


def save_of(*tables, history=(), **settings):
    """The store's entries with these games on their tables, the first one open."""
    table = {"table": tables[0].table} if tables else {}
    changes = entries.for_settings(Settings().changed(**table | settings))
    summaries = list(map(summarise, history))
    shelf = tuple(each for each in summaries if each.result == "unfinished")
    last_order = max((each.order for each in summaries), default=0)
    changes |= entries.for_tallies(runs.recounted(summaries), shelf, last_order)
    for game in tables:
        changes |= entries.for_table(game)
    for game in history:
        changes |= entries.for_history(game)
    return changes


def a_game_on_every_table():
    """A save with a match begun in each game and in Streak, and one more on the shelf."""
    deals = [random_deal(3, 6, Settings().rules(variant)) for variant in FREE_PLAY]
    begun = [game_of(Match(deal.rules, (deal,)), deal.rules.game) for deal in deals]
    history = [*streak_games("WW"), begun[0]._replace(id="shelved")]
    return save_of(*begun, near_the_end(True, level="streak:2", plays=20), history=history)
