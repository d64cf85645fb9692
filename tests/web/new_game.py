"""What a player does with the game that test_a_new_game.py adds. It runs in that copy alone."""

from tests.live.pages import Club
from tests.support import deck_for_four
from tests.web.harness import Tab, deck_link
from tests.web.keeping import backup_of, restore
from tressette_core.ai.levels import LEVELS
from tressette_core.table import dealer

GAME = "early"
#: Seat 0 has a napoletana, and seat 1 three Aces. Nobody else declares.
DECK = deck_for_four("Ac 2c 3c 4d 5d 6d 4s 5s 4b 5b", "Ad As Ab 7d 4c 5c 6s 7s 6b 7b", "2d 2s 3s")


def watched(tab):
    """For each cry that is shown: how many cards had been played, and the sum of the scores."""
    moments = {}

    def note():
        for cry in ("Napoletana in cups!", "Three Aces without cups!"):
            if cry in tab.table:
                total = int(tab.text("score-you")) + int(tab.text("score-computer"))
                moments.setdefault(cry, set()).add((len(tab.state.scene.played), total))

    tab.host.on_show = note
    return moments


def check_timing(tab, moments, plays):
    assert sorted(map(tuple, moments.values())) == [((plays, 3),), ((plays, 6),)], moments
    before_accusi = " ".join(tab.host.said).partition(" declare")[0]
    assert before_accusi.count(" played ") == plays, before_accusi


def alone(game, plays_before_accusi):
    tab = Tab()
    moments = watched(tab)
    tab.host.said.clear()
    tab.follow(deck_link(DECK, game=game, accusi=1))
    assert tab.game.deal.score == ((0, 0) if plays_before_accusi else (3, 3))
    for level in LEVELS:
        tab.act("set-level", level)
        tab.press("hint")
        assert tab.state.raised is not None
        tab.play()
    check_timing(tab, moments, plays_before_accusi)
    return tab


def after_the_deal(tab):
    tab.play_deal()
    assert (tab.game.variant.name, tab.state.phase) == (GAME, "deal-over")
    assert sum(tab.game.match.score) == 11 + 6
    assert "Declared before the lead." in tab.table
    assert tab.game.costs[0] is not None
    tab.press("review")
    assert tab.buttons("step")
    assert "Early" in tab.panel and "pairs" not in tab.panel
    for screen in ("new-match", "progress", "settings", "help", "home"):
        tab.follow("open=" + screen)
        assert tab.panel
    tab.press("game", GAME)
    tab.press("table", GAME)
    other = Tab()
    restore(other, backup_of(tab))
    assert other.session.owner.games[GAME].match == tab.game.match
    for link in (f"set=abcd&game={GAME}&level=easy", f"mode=daily&game={GAME}"):
        other.follow(link)
        other.play_deal()
        other.act("home")
        assert (other.game.variant.name, other.state.is_at_result) == (GAME, True)


def live():
    dealer.shuffled_deck = lambda _: DECK
    club = Club()
    host = club.open(f"host={GAME}&accusi=1&level=easy")
    phones = host, club.open(host.invitation)
    seen = list(map(watched, phones))
    host.press("start")
    club.play_deal()
    for phone, moments in zip(phones, seen, strict=True):
        check_timing(phone, moments, 0)
        assert sum(phone.state.scene.score) == 11 + 6


if __name__ == "__main__":
    alone("pairs", plays_before_accusi=4)
    after_the_deal(alone(GAME, plays_before_accusi=0))
    live()
    print("played")
