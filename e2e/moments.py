"""Moments at which the table has something to say, played natively and kept as frames."""

import json
from random import Random

from tests.live.pages import Club
from tests.support import A_PERDERE, IN_PAIRS, PLAIN, deck_for_four, deck_with, random_match
from tests.web.harness import Tab, deck_link
from tests.web.pretend import MemoryStore
from tests.web.saves import (
    about_to_end,
    game_of,
    near_the_end,
    save_of,
    streak_games,
    tournament_games,
)
from tressette_core.cards import parse_card
from tressette_core.coach.comment import Comment
from tressette_core.table.match import Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_web.model.state import Choice, Waiting
from tressette_web.words.catalogue import catalogue

#: Two declarations, six, and a hand that may be thrown in.
RICH = "Ac 2c 3c 4c 2d 2s Kb 7b 6s 5d"
RICHEST = "Ad 2d 3d As 2s 3s Ab 2b 3b 4b"
POOR = "4d 5d 6d 7d 4c 5c 6c 7c 4s Ks"
MET = {"tips": False, "signals_met": "busso liscio volo request"}


def _first_visit(tab):
    tab.act("greet", json.dumps({}))
    tab.press("welcome", "two")


def _first_deal(tab):
    for _ in range(3):
        tab.play()
    tab.press("hint")
    tab.press("undo")
    tab.play_deal()
    tab.act("level")


def _signalling(tab):
    tab.press("signal", "busso")
    tab.play("4d")
    tab.play()
    tab.press("hint")


def _a_bad_link(tab):
    tab.follow("deck=7d6c")
    tab.act("level")


def _waiting(tab):
    """As long as what a live table says, and with something to press."""
    words = tab.session.words
    waiting = Waiting(words("network.missing"), (Choice(words("tool.leave"), "leave"),), True)
    tab.play()
    tab.do(lambda: tab.session.speech.wait_for(waiting))
    tab.play_deal()


def _to_the_end(tab):
    tab.play_deal()
    tab.act("level")


def _lesson(tab):
    tab.act("lessons", "signals")
    tab.press("exercise")
    tab.act("exercise", "signals-3-asked")
    tab.press("signal", "busso")
    tab.play("5d")


def _puzzle(tab):
    tab.press("hint")
    tab.play_deal()


def _naming(tab):
    tab.press("hint")
    tab.press("name-trumps", "c")
    tab.play("Ac")
    tab.play_deal()


def _every_comment(tab):
    """With the longest name that a card has."""
    tab.play_deal()
    for key in catalogue(tab.session.words.language):
        if (kind := key.removeprefix("comment.")) not in (key, "heard"):
            comment = Comment(kind, 39, parse_card("4b" if kind == "only_card" else "Nb"))
            tab.do(lambda comment=comment: tab.session.speech.comment(comment))
            tab.do(tab.session.show)


def _dealt(rules, **settings):
    return save_of(game_of(Match(rules).start_deal(shuffled_deck(Random(1)), 1)), **settings)


def _nothing(tab):
    pass


def _linked(deck, **parts):
    return save_of(**MET), deck_link(deck, **parts)


def _scripts():
    """By name: a save, a link, and what the player then does."""
    four = deck_for_four("4d 3d 5c 6c 7c Js 5s 6s Nb 6b")
    losing = near_the_end(False, level="streak:7")
    *rounds, final = tournament_games("pairs", "WWW")
    accusi = {"accusi": 1, "leader": 0}
    return {
        "first visit": ({}, "", _first_visit),
        "first deal": (_dealt(PLAIN), "", _first_deal),
        "first deal in pairs": (_dealt(IN_PAIRS), "", _first_deal),
        "first deal a perdere": (_dealt(A_PERDERE), "", _first_deal),
        "4 of coins": ({}, deck_link(four, game="pairs", first="four"), _signalling),
        "accusi": (*_linked(deck_with(RICH, RICHEST), **accusi), _a_bad_link),
        "accusi in pairs": (
            *_linked(deck_for_four("", RICHEST, "", ""), game="pairs", **accusi),
            Tab.play,
        ),
        "our accusi": (*_linked(deck_for_four("", "", RICH), game="pairs", **accusi), Tab.play),
        "marafona": (
            {},
            deck_link(deck_for_four(RICH), game="marafone", leader=0, first="lots"),
            _naming,
        ),
        "comments": (_dealt(IN_PAIRS, show_seal=True), "", _every_comment),
        "daily in pairs": (save_of(**MET), "mode=daily&game=pairs", _to_the_end),
        "thrown in": (*_linked(deck_with(RICHEST, POOR), monte=1, leader=0), _nothing),
        "waiting": (_dealt(PLAIN, **MET), "", _waiting),
        "waiting in pairs": (_dealt(IN_PAIRS, **MET), "", _waiting),
        "streak lost": (save_of(losing, history=streak_games("W" * 7)), "", _to_the_end),
        "streak won": (save_of(near_the_end(True), show_seal=True), "", _to_the_end),
        "long match": (save_of(game_of(random_match(3, PLAIN._replace(target=51)))), "", _nothing),
        "out": (save_of(game_of(random_match(3, IN_PAIRS._replace(out=True)))), "", _a_bad_link),
        "cup": (save_of(about_to_end(final), history=rounds), "", _to_the_end),
        "lesson": ({}, "", _lesson),
        "puzzle": ({}, "mode=puzzle", _puzzle),
    }


class _Watched(Tab):
    def make_host(self, *arguments):
        host, self.frames = Tab.make_host(*arguments), []
        host.on_show = lambda: host.panel or self.frames.append((self.state, host.table))
        return host


def _among_friends(language):
    """A match to 11, as the host and as the computer's partner see it."""
    club, frames = Club(), []
    host, _, rival = club.seated("host=pairs&target=11&level=easy", guests=2)

    def watch(name, phone):
        phone.act("set-language", language)
        host = phone.host
        host.on_show = lambda: host.panel or frames.append((name, phone.state, host.table))

    watch("host", host)
    watch("guest", rival)
    club.play_deal()
    club.wait(2)
    for phone, phrase in zip(club.phones, ("well_played", "good_night", "one_moment"), strict=True):
        phone.act("say", phrase)
    club.play_match()
    club.wait(2)
    seen = list(frames)
    for phone in list(club.phones):
        phone.close()
    return seen


def moments(language):
    """Each is a script's name, a State, and the table as it was drawn from that."""
    for name, (save, link, script) in _scripts().items():
        tab = _Watched(MemoryStore(save), link, language)
        script(tab)
        frames = [(name, *frame) for frame in tab.frames]
        tab.close()
        yield from frames
    yield from _among_friends(language)
