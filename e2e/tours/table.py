"""Tours of the tables and their panels. Each yields a screen's name while it is showing."""

from playwright.sync_api import expect

from e2e.table import follow, open_table, play_deal, press, wait_for_player
from tests.support import A_PERDERE, IN_PAIRS, deck_for_four, play_out, random_deal, random_match
from tests.web.harness import deck_link
from tests.web.saves import game_of, near_the_end, save_of, streak_games
from tressette_core.claim import can_claim
from tressette_core.rules import Rules
from tressette_core.table.match import Match

EVERY_OPTION = {"tracker": True, "running_points": True, "show_seal": True}
IPHONE = """
Object.defineProperty(navigator, "standalone", { value: false });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""


def at_your_turn(plays, wanted=lambda deal: True):
    deals = (random_deal(seed, plays) for seed in range(1000))
    deal = next(each for each in deals if each.position.turn == 0 and wanted(each))
    return game_of(Match(Rules(), (deal,)))


def panels(page, *names):
    for name in names:
        press(page, name)
        expect(page.locator("dialog[open] .body > :not(.working)").first).to_be_visible()
        yield name
        page.keyboard.press("Escape")


def for_two(page, server):
    page.add_init_script(IPHONE)
    claimable = at_your_turn(32, lambda deal: can_claim(deal.view(0)))
    tables = at_your_turn(13), near_the_end(True, level="streak:6")
    history = [*streak_games("WWWWWW"), claimable._replace(id="shelved")]
    open_table(page, server, save_of(*tables, history=history, speed="fast", **EVERY_OPTION))
    page.evaluate("tressette.launch.setStatus('offlineReady', true)")
    yield "table"
    yield from panels(page, "help", "opponents", "slate", "last-trick", "tracker")
    follow(page, "open=settings")
    yield "settings"
    follow(page, "open=new-match")
    press(page, "rules", "club")
    press(page, "rules", "own")
    yield "new match"
    press(page, "sit")
    yield "question"
    follow(page, "mode=free")
    press(page, "hint")
    expect(page.locator("#hand .raised")).to_be_visible()
    yield "hint"

    press(page, "close", "notice")
    press(page, "table", "streak")
    play_deal(page)
    yield "match won"
    press(page, "close", "sound")
    yield from panels(page, "ladder", "install", "count")
    press(page, "count")
    yield from panels(page, "fairness")
    follow(page, "open=settings")
    press(page, "set-pack", "piacentine")
    press(page, "switch", "one_fan")
    follow(page, "open=home")
    press(page, "resume")
    expect(page.locator('[data-action="claim"]')).to_be_visible()
    yield "claim, one fan and news"
    wait_for_player(page)  # just after a panel closes, the table takes no tap
    press(page, "claim")
    assert wait_for_player(page) == "deal-over"
    yield "score sheet"
    page.evaluate("new BroadcastChannel('tressette:' + location.pathname).postMessage('opened')")
    expect(page.locator(".elsewhere")).to_be_visible()
    yield "elsewhere"


def for_four(page, server):
    hands = (
        "3d 4d Ac 2c 3c 5s Ks 6b 7b 4s",
        "5d 6d 4c Ab 2b 3b 4b 5b 6s 7s",
        "Ad 7d 6c 7c As Js 2d 2s 3s Jc",
    )
    match = Match(IN_PAIRS._replace(accusi=True)).start_deal(deck_for_four(*hands), 0)
    pairs = game_of(match.with_deal(play_out(match.deal, "4d 5d 7d Kd Nb:busso")), level="master")
    perdere = game_of(random_match(1, A_PERDERE), "over", level="hard")
    marafone = game_of(random_match(1, Rules(11, game="marafone")), "trumps")
    open_table(page, server, save_of(pairs, perdere, marafone, speed="fast", tracker=True))
    yield "pairs, with accusi"
    yield from panels(page, "opponents", "last-trick", "tracker")
    follow(page, "mode=marafone")
    expect(page.locator("#comment")).to_be_visible()
    yield "the partner's comment"
    follow(page, "mode=perdere")
    yield "a perdere, match over"
    yield from panels(page, "review")
    follow(page, "game=perdere&leader=1")
    yield "a perdere"
    follow(page, "game=pairs&leader=0")
    press(page, "confirm")
    wait_for_player(page)
    press(page, "signal", "busso")
    yield "signals"
    poor = deck_for_four("4d 5d 6d 7d 4c 5c 6c 7c 4s Ks", "Ad Ac", "As", "Ab")
    page.evaluate("(link) => { location.hash = link }", deck_link(poor, game="pairs", monte=1))
    expect(page.locator("dialog[open] .is-monte")).to_be_visible()
    yield "a monte"
