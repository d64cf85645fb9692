"""Every screen, for the tests that inspect each one."""

from e2e.tours import ask, backups, club, coach, friends, marafone, menu, odds, progress, table


def plain_help(page, server):
    page.goto(f"{server.url}help/{page.evaluate('navigator.language')[:2]}.html")
    yield "plain help"


TOURS = {
    "two": table.for_two,
    "four": table.for_four,
    "menu": menu.tour,
    "marafone": marafone.tour,
    "scorekeeper": menu.scorekeeper,
    "club": club.tour,
    "coach": coach.tour,
    "odds": odds.tour,
    "ask": ask.tour,
    "progress": progress.tour,
    "backups": backups.tour,
    "friends": friends.tour,
    "help": plain_help,
}
