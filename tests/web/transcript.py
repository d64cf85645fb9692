"""Prints all that a player reads in a scripted deal of each game and mode, and around it.

    python -m tests.web.transcript [SCRIPT...] [--language it] [--write]

`--write` renews the snapshots in tests/fixtures/transcripts/. Read the difference before committing
it: is each sentence true where it stands?
"""

import argparse
import html
import re
from pathlib import Path
from random import Random

from tests.live.pages import Club
from tests.support import deck_for_four, random_match
from tests.web.harness import Tab, deck_link
from tests.web.pretend import FakeHost, MemoryStore
from tests.web.saves import (
    about_to_end,
    game_of,
    near_the_end,
    random_result,
    save_of,
    streak_games,
    tournament_games,
)
from tests.web.table.test_marafone import DECK as MARAFONA
from tressette_core.house_rules import named_sets
from tressette_core.table.shuffle import shuffled_deck
from tressette_web.saving import links
from tressette_web.saving.set_format import result_link
from tressette_web.screens.markup import Node, Trusted
from tressette_web.words.catalogue import languages
from tressette_web.words.locale import PlainEnglish

SNAPSHOTS = Path(__file__).parents[1] / "fixtures" / "transcripts"
BLOCKS = {"p", "h1", "h2", "h3", "li", "tr", "button", "legend", "figcaption", "summary", "code"}
BLOCKS |= {"div", "section", "header", "footer", "nav", "label", "dt", "dd"}
DECK = shuffled_deck(Random(24))  # it has accusi, for two and for four
SCRIPTS = {}


class PlainItalian(PlainEnglish):
    def number(self, value, signed, digits):
        return super().number(value, signed, digits).replace(".", ",")

    def listed(self, items):
        return " e ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def written(node):
    if isinstance(node, Trusted):
        text = re.sub(r"</(p|h\d|li|tr|figcaption|dt|dd)>", "\0", " ".join(node.split()))
        return html.unescape(re.sub(r"<[^>]*>", "", re.sub("</t[dh]>", " ", text))).replace(
            "\0", "\n"
        )
    if not isinstance(node, Node):
        return node
    if "hidden" in node.attributes or "unseen" in node.attributes.get("class", "").split():
        return ""
    text = "".join(map(written, node.children))
    if "pile" in node.attributes.get("class", "").split():
        text = re.sub(r"[\d⅓⅔]+", "N", text)  # or every trick would add a line
    if node.tag in ("button", "tr"):
        text = " ".join(text.split())
        text = text and (f"[{text}]" if node.tag == "button" else text)
    return f"\n{text}\n" if node.tag in BLOCKS else f"{text} " if node.tag in ("td", "th") else text


class Reader(Tab):
    """Notes each line the first time that it is on show under a heading."""

    def __init__(self, language, *tables, link="", **settings):
        self.lines, self._seen = [], set()
        self._locale = {"it": PlainItalian}.get(language, PlainEnglish)()
        store = MemoryStore(save_of(*tables, **settings) if tables or settings else ())
        self.heading("at the table")
        super().__init__(store, link, language)

    def make_host(self, *arguments):
        host = FakeHost(*arguments)
        host.locale, host.on_show = lambda _: self._locale, self._read
        return host

    def heading(self, text):
        self.lines.append(f"\n## {text}")

    def start_afresh(self):
        self.lines, self._seen = [], set()

    def _read(self):
        if self.state.is_at_result and not self.host.panel and "result" not in self._seen:
            self._seen.add("result")
            self.heading("the sheet")
        self.note(written(self.host.panel or self.host.table))

    def note(self, text):
        for line in (" ".join(each.split()) for each in text.splitlines()):
            if re.search(r"[^\W\d]{2}", line) and line not in self._seen:
                self._seen.add(line)
                self.lines.append(line)

    def visit(self, *actions):
        for action in actions:
            self.heading(action)
            self.act(action)
            while self.session.panels:
                self.act("close")

    def play_deal(self, level="normal", hints=()):
        while self.state.awaits_player and not self.panel:
            if len(self.state.sitting.view.tricks) in hints:
                self.press("hint")
            self.play(level=level)

    def review(self, opened=False):
        """The player's own cards, and the others' in the first tricks."""
        self.heading("review")
        if not opened:
            self.press("review")
        self._seen.clear()
        for step in range(0, 40, 3):
            self.act("jump", step)
        self.share("share-challenge", "share-review")
        self.act("close")

    def share(self, *actions):
        for action in filter(self.buttons, actions):
            self.press(action)
            self.act("close")

    def after_the_deal(self):
        self.visit("count", "last-trick", "slate")
        self.review()
        self.visit("home")
        self.act("game", self.game.variant.name)
        self.act("close")


def script(play):
    SCRIPTS[play.__name__.replace("_", "-")] = play
    return play


def free_play(language, link):
    reader = Reader(language, link=link)
    reader.visit("slate", "opponents")
    reader.heading("the deal")
    reader.play_deal("easy", hints=(1, 4, 7))
    reader.after_the_deal()
    reader.visit("new-match", "settings", "progress")
    return reader


@script
def two(language):
    return free_play(language, deck_link(DECK, accusi=1))


@script
def pairs(language):
    return free_play(language, deck_link(DECK, game="pairs", accusi=1, leader=1))


@script
def perdere(language):
    return free_play(language, deck_link(DECK, game="perdere", leader=3, target=11))


@script
def marafone(language):
    """The player names trumps and holds the marafona; in the next deal, an opponent names them."""
    reader = Reader(language, link=deck_link(MARAFONA, game="marafone", target=41, first="four"))
    reader.press("hint")
    reader.press("name-trumps", "c")
    reader.press("signal", "liscio")
    reader.play("Ac")
    reader.visit("tracker")
    reader.heading("the deal")
    reader.play_deal("easy", hints=(1, 4, 7))
    reader.after_the_deal()
    reader.heading("the next deal")
    reader.press("next")
    reader.visit("new-match", "progress")
    return reader


@script
def club(language):
    """The last deal of a match in pairs, which a side ends by going out."""
    match = random_match(3, named_sets("pairs")["club"]._replace(monte=False))
    reader = Reader(language, game_of(match.with_deal(match.deal.rewound(0))), tips=False)
    reader.play_deal(hints=(0, 1))
    reader.after_the_deal()
    reader.heading("a monte")
    reader.follow(
        deck_link(
            deck_for_four("4d 5d 6d 7d 4c 5c 6c 7c 4s Ks", "Ad Ac", "As", "Ab"),
            game="pairs",
            monte=1,
        )
    )
    reader.press("confirm")
    reader.heading("my rules")
    reader.act("new-match")
    reader.press("rules", "club")
    reader.press("rules", "own")
    return reader


@script
def streak(language):
    game = near_the_end(True, level="streak:2", plays=30)
    reader = Reader(language, game, history=streak_games("WW"), tips=False)
    reader.visit("level", "new", "ladder", "home")
    reader.play_deal()
    reader.after_the_deal()
    reader.visit("fairness", "progress")
    return reader


@script
def daily(language):
    reader = Reader(language, link="mode=daily", tips=False)
    reader.visit("slate")
    reader.play_deal()
    reader.share("share-daily")
    reader.after_the_deal()
    reader.heading("a second try")
    reader.press("again")
    reader.play_deal("hard")
    return reader


@script
def challenge(language):
    """A friend's deal *a perdere*: their review, a try from there, and their challenge."""
    deal = random_match(1, named_sets("perdere")["simple"]).deals[0]
    reader = Reader(language, link=links.review_link(deal, "normal"), tips=False)
    reader.act("jump", 30)
    reader.heading("try from here")
    reader.press("retry")
    reader.play_deal()
    reader.heading("the challenge")
    reader.follow(links.challenge_link(deal, "normal", 1))
    reader.play_deal()
    reader.after_the_deal()
    return reader


@script
def a_set(language):
    reader = Reader(language, link="open=friends", tips=False)
    reader.press("new-set")
    reader.press("sit")
    reader.visit("slate", "level")
    reader.play_match("normal")
    reader.press("send-result")
    reader.press("send")
    reader.heading("a friend's result")
    reader.follow(result_link(random_result(reader.game.set, "Zia")))
    reader.press("compare")
    reader.act("close")
    reader.visit("friends", "progress")
    return reader


@script
def live(language):
    """A guest's side of a table in pairs, at which the host is away for a while."""
    reader, club = Reader(language), Club()
    reader.start_afresh()
    host = club.open("host=pairs&target=11&accusi=1&level=easy", language)
    guest = club.open(host.invitation, language)

    def watch(phone, heading):
        reader.heading(heading)
        for each in (host, guest):
            each.host.on_show = lambda: None
        phone.host.on_show = lambda: reader.note(written(phone.host.panel or phone.host.table))
        phone.do(phone.session.show)

    watch(host, "the host's lobby")
    host.act("name", "Anna")
    watch(guest, "the guest")
    host.press("start")
    club.play_deal()
    guest.press("next")
    host.press("next")
    club.play_until(lambda: len(guest.state.sitting.view.plays) > 4)
    watch(host, "the guest is away")
    guest.close()
    club.play_until(lambda: host.buttons("replace"))
    host.close()
    return reader


@script
def swap(language):
    reader = Reader(language, game_of(random_match(2)._replace(deals=random_match(2).deals[:1])))
    reader.heading("the other hand")
    reader.press("swap")
    reader.play_deal()
    return reader


@script
def puzzle(language):
    reader = Reader(language, link="mode=puzzle", tips=False)
    reader.press("hint")
    reader.press("hint")
    reader.press("solution")
    reader.review()
    reader.heading("a second try")
    reader.press("again")
    reader.play_deal("master")
    return reader


@script
def lesson(language):
    reader = Reader(language, link="open=lessons")
    reader.press("lessons", "signals")
    for _ in range(6):
        if reader.state.phase == "your-turn":
            reader.play()
        else:
            reader.press("exercise")
    return reader


@script
def tournament(language):
    *earlier, semi = tournament_games("pairs", "WW")
    *before, final = tournament_games("two", "WWW")
    *_, lost = tournament_games("marafone", "L")
    tables = map(about_to_end, (semi, final, lost))
    reader = Reader(language, *tables, history=[*earlier, *before], tips=False)
    reader.visit("bracket", "slate", "new")
    for game in ("pairs", "two", "marafone"):
        reader.heading(f"the last trick: {game}")
        reader.follow(f"mode=tournament&game={game}")
        reader.play_deal()
        reader.act("game", game)
        reader.press("tournament")
        reader.act("close")
    reader.visit("progress")
    return reader


@script
def daily_for_four(language):
    reader = Reader(language, tips=False)
    reader.start_afresh()
    for game in ("perdere", "marafone"):
        reader.heading(game)
        reader.follow(f"mode=daily&game={game}")
        reader.visit("slate")
        reader.play_deal()
        reader.share("share-daily")
    return reader


@script
def scorekeeper(language):
    reader = Reader(language)
    reader.act("scorekeeper")
    for step in ("target:11", "done:", "accusi:1 3", "points:4", "write:", "correct:0 1"):
        reader.press(*step.split(":"))
    for step in ("points:8", "write:", "set-up:", "game:perdere", "done:", "confirm:"):
        reader.press(*step.split(":"))
    for step in ("points:11", "write:"):
        reader.press(*step.split(":"))
    return reader


@script
def help_page(language):
    reader = Reader(language)
    reader.visit("help", "learn", "glossary")
    return reader


def transcript(name, language):
    reader = SCRIPTS[name](language)
    reader.close()
    return "\n".join([f"# {name} ({language})", *reader.lines]) + "\n"


def snapshot(name, language):
    return SNAPSHOTS / f"{name}.{language}.txt"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("scripts", nargs="*", metavar="SCRIPT", help=", ".join(SCRIPTS))
    parser.add_argument("--language", choices=languages())
    parser.add_argument("--write", action="store_true", help="renew the snapshots")
    args = parser.parse_args()
    for unknown in set(args.scripts) - SCRIPTS.keys():
        parser.error(f"no script {unknown!r}: use {', '.join(SCRIPTS)}")
    for name in args.scripts or SCRIPTS:
        for language in [args.language] if args.language else languages():
            if args.write:
                snapshot(name, language).write_text(transcript(name, language), "utf-8")
            else:
                print(transcript(name, language))


if __name__ == "__main__":
    main()
