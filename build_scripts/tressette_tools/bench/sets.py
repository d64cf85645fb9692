"""What many sets cost: a profile with 200 beside one with 20."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import BrowserContext, BrowserType

from tressette_core.table.dealer import Call
from tressette_tools.bench.history import FILL, SETTLING_MS
from tressette_tools.bench.launch_browser import Host, new_profile, visit
from tressette_web.model.friends.standings import SetResult
from tressette_web.model.sets import CardSet
from tressette_web.model.table.game import Game, set_game
from tressette_web.saving import entries
from tressette_web.saving.set_format import for_kept, result_link

FEW, MANY = 20, 200
FRIENDS = ("Anna", "Bruno", "Carla")
_TIME = """async ([fragment, selector]) => {
  const start = performance.now();
  location.hash = fragment;
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
_LIST = "open=friends", '[data-action="open-set"]'


def many_sets(chromium: BrowserType, game: Host, runs: int) -> Iterator[str]:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with new_profile(chromium) as short, new_profile(chromium) as long:
        profiles, first = {FEW: short, MANY: long}, 0.0
        for count, profile in profiles.items():
            _prepare(profile, game.url, count)
            first = _time(profile, game.url, *_LIST)
        yield f'opening "With friends" with no stored index, {MANY} sets: {first:.0f} ms'
        # Taking turns, so that a change in the machine's load falls on both alike.
        for run in range(runs):
            result = _result(_numbered(run % FEW), f"new{run}", "Dario")
            opening = result_link(result), f'#standings [data-value="{result.person}"]'
            for count in sorted(profiles, reverse=bool(run % 2)):
                for what, steps in (('"With friends"', _LIST), ("a result", opening)):
                    times[what][count].append(_time(profiles[count], game.url, *steps))
    for what, by_count in times.items():
        few, many = median(by_count[FEW]), median(by_count[MANY])
        yield (
            f"opening {what}, {MANY} sets: {many:.0f} ms; {FEW}: {few:.0f} ms;"
            f" {many / few:.2f}x (budget 1.5, aim 1.1)"
        )


def _time(profile: BrowserContext, address: str, fragment: str, selector: str) -> float:
    with visit(profile, address + "#mode=streak") as page:
        page.wait_for_timeout(SETTLING_MS)
        time = float(page.evaluate(_TIME, [fragment, selector]))
        page.wait_for_timeout(SETTLING_MS / 3)  # for what is new to be stored
        return time


def _prepare(profile: BrowserContext, address: str, count: int) -> None:
    """Each set was played here, and by one friend."""
    with visit(profile, address) as page:
        page.wait_for_function("() => tressette.offlineReady", polling=100)
        for number in range(count):
            card_set, friend = _numbered(number), FRIENDS[number % len(FRIENDS)]
            own = _result(card_set, "own", "")._replace(is_own=True, time=number)
            theirs = _result(card_set, friend.lower(), friend)._replace(time=number)
            played = _played_here(own)._replace(id=card_set.game_id, order=number + 1)
            page.evaluate(FILL, for_kept(own) | for_kept(theirs) | entries.for_history(played))
    with visit(profile, address):
        pass  # the browser writes its caches of compiled code on the second visit


def _played_here(result: SetResult) -> Game:
    game = set_game(result.set, Random(0), 0)
    for deal in result.match.deals:
        if game.deal.is_over:
            game = game.dealt_by(game.dealer.after(0, Call.READY, Random(0)))
        for move in deal.moves:
            game = game.play(move)
    return game._replace(ended=1)


def _numbered(number: int) -> CardSet:
    return CardSet(f"seed{number}", level="easy")


def _result(card_set: CardSet, person: str, name: str) -> SetResult:
    match, rng = card_set.dealt(), Random(person)
    for index in range(card_set.deals):
        match = match.start_deal(card_set.deck(index)) if index else match
        while not match.deal.is_over:
            match = match.with_deal(match.deal.play(rng.choice(match.deal.position.legal)))
    return SetResult(card_set, person, name, match)
