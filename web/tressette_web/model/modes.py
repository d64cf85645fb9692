"""The ways to play. Each is a value that says what it allows, counts and offers."""

from typing import NamedTuple

from tressette_core import variants
from tressette_core.variants import TWO, Variant


class Mode(NamedTuple):
    name: str  # as it is stored; its title is the catalogue's "mode.<name>"
    table: str  # where its game is kept, apart from those of other tables
    variant: Variant = TWO  # of a new match; practice takes that of its deal
    #: The player chooses the level and the rules.
    is_free: bool = False
    #: Its results make up runs, so it is in progress once dealt and its deck stays secret.
    is_ranked: bool = False
    #: One deal for its own sake, left out of the statistics.
    is_practice: bool = False
    #: It counts towards a rating, unless it is aided or its deck came from a link.
    is_rated: bool = False
    #: It goes into the history when it ends.
    is_kept: bool = True
    #: A feature has a say at each turn: see `flow.jobs.visit.Guide`.
    is_guided: bool = False
    has_open_cards: bool = False
    #: It is played with people elsewhere, and left out of the statistics. Its dealer is in `live`.
    is_live: bool = False
    #: Friends play the same cards apart, so it is left out of the statistics.
    is_set: bool = False
    #: The pack of its own region, which its game offers once.
    pack: str = ""
    #: A day's deal, the same for everyone. Only its first try is kept.
    is_daily: bool = False
    #: A round of a knockout. Its level says which.
    is_tournament: bool = False
    # The rest are names of actions.
    aids: tuple[str, ...] = ()  # beside the hand
    offers: tuple[str, ...] = ()  # on the score sheet
    after_deal: str = ""  # done when the score sheet is shown
    sequel: str = "new"  # done by #next once it is played out

    @property
    def is_at_stake(self) -> bool:
        """Is leaving it a loss, from the moment that it is dealt?"""
        return self.is_ranked or self.is_tournament

    @property
    def wording(self) -> str:
        """What the catalogue's sentences about it go by."""
        return "daily" if self.is_daily else self.name

    @property
    def is_sealed(self) -> bool:
        """Was its deck shuffled here, unseen? Only then does a seal prove anything."""
        return not (self.is_practice or self.is_set)


def _free(name: str, variant: Variant, *offers: str) -> Mode:
    offers = ("review", "fairness", *offers)
    aids = ("hint", "undo")
    return Mode(name, name, variant, is_free=True, aids=aids, offers=offers, after_deal="measure")


def _tournament(free: Mode) -> Mode:
    name = f"tournament-{free.variant.name}"
    mode = free._replace(name=name, table=name, is_free=False, is_tournament=True)
    return mode._replace(aids=("bracket",), offers=("review", "fairness", "bracket"))


def _daily(variant: Variant) -> Mode:
    name = "daily" if variant == TWO else f"daily-{variant.name}"
    offers = ("review", "again", "share-daily")
    return _practice(name, name)._replace(
        variant=variant, is_daily=True, is_kept=True, offers=offers
    )


def _practice(name: str, table: str = "practice") -> Mode:
    offers = ("review", "again")
    return Mode(name, table, is_practice=True, is_kept=False, offers=offers, sequel="leave")


FREE = _free("free", TWO, "swap")._replace(is_rated=True)
PAIRS = _free("pairs", variants.PAIRS)._replace(is_rated=True)
PERDERE = _free("perdere", variants.PERDERE)
MARAFONE = _free("marafone", variants.MARAFONE)._replace(is_rated=True, pack="romagnole")
STREAK = Mode(
    "streak", "streak", is_ranked=True, is_rated=True, offers=FREE.offers, after_deal="measure"
)
TOURNAMENTS = {each.variant: _tournament(each) for each in (FREE, PAIRS, MARAFONE)}
ROUNDS = ("normal", "hard", "master")  # of a tournament, by the level of the opponents
DAILIES = {variant: _daily(variant) for variant in variants.VARIANTS.values()}
ENDING = _practice("ending")._replace(
    is_guided=True, has_open_cards=True, aids=("hint", "solution")
)
PUZZLE = ENDING._replace(name="puzzle", table="puzzle", sequel="puzzle")
DRILL = PUZZLE._replace(name="drill")
LESSON = _practice("lesson", "lesson")._replace(is_guided=True)
RETRY = _practice("retry")
#: A deal again, against a result that was not this person's first at it.
REPLAY = _practice("replay")
SWAP = _practice("swap")
CHALLENGE = _practice("challenge")
LIVE_TABLE = "live"
_LIVE_OFFERS = ("review", "fairness")
LIVE = {
    variant: Mode(f"live-{name}", LIVE_TABLE, variant, is_live=True, offers=_LIVE_OFFERS)
    for name, variant in variants.VARIANTS.items()
}
_SET = Mode(
    "set",
    "set",
    is_set=True,
    offers=("review", "share-set"),
    after_deal="standings",
    sequel="new-set",
)
SETS = {TWO: _SET} | {
    variant: _SET._replace(name=f"set-{name}", variant=variant)
    for name, variant in variants.VARIANTS.items()
    if variant.has_partners
}

MODES = {
    mode.name: mode
    for mode in (
        *(FREE, PAIRS, PERDERE, MARAFONE, STREAK, PUZZLE, RETRY, SWAP, CHALLENGE),
        *(ENDING, DRILL, LESSON, REPLAY),
        *TOURNAMENTS.values(),
        *DAILIES.values(),
        *LIVE.values(),
        *SETS.values(),
    )
}
FREE_PLAY = {mode.variant: mode for mode in MODES.values() if mode.is_free}
TABLES = tuple(dict.fromkeys(mode.table for mode in MODES.values()))
#: The tables that deal a match whenever they are empty. Each has one mode, of the same name.
MATCH_TABLES = tuple(mode.table for mode in MODES.values() if mode.is_free or mode.is_ranked)
#: Those that practice goes back to.
HOME_TABLES = (*MATCH_TABLES, *(mode.table for mode in TOURNAMENTS.values()))
