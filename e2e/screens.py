"""Every screen, for the tests that inspect each one."""

from e2e import (
    tour_ask,
    tour_backups,
    tour_club,
    tour_coach,
    tour_friends,
    tour_marafone,
    tour_menu,
    tour_odds,
    tour_progress,
    tour_table,
)


def plain_help(page, server):
    page.goto(f"{server.url}help/{page.evaluate('navigator.language')[:2]}.html")
    yield "plain help"


TOURS = {
    "two": tour_table.for_two,
    "four": tour_table.for_four,
    "menu": tour_menu.tour,
    "marafone": tour_marafone.tour,
    "scorekeeper": tour_menu.scorekeeper,
    "club": tour_club.tour,
    "coach": tour_coach.tour,
    "odds": tour_odds.tour,
    "ask": tour_ask.tour,
    "progress": tour_progress.tour,
    "backups": tour_backups.tour,
    "friends": tour_friends.tour,
    "help": plain_help,
}
