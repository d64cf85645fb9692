"""One suit of an endgame, reduced to what matters, with its moves worked out once.

A holding spells the suit's live cards from the lowest up, a letter each: `a`, `b` and `d` are the
leader's cards worth 0, 1 and 3 thirds, and capitals are the other player's. A run is a stretch of
one player's cards: they win and lose the same tricks, so they are kept sorted by worth. Of a run,
a player who is sure to lose the trick need only try the cheapest card, and one who is sure to win
it only the dearest.

There are fewer than 10,000 holdings, which bounds the cache. Moves are plain tuples because
the search unpacks those fastest; each starts with its place in the order of trial.
"""

import re
from operator import itemgetter

LETTERS = "abcd"  # by worth
ORDER = itemgetter(0)

#: Order, whether it takes the trick, the trick's thirds, the change of code, and what is left as
#: the trick's winner sees it.
Reply = tuple[int, bool, int, int, "Holding"]
#: Order, the suit, the card's place in it, and the replies once `Holding.replies` has found them.
Lead = tuple[int, "Holding", int, list[Reply]]
#: Order, the suit, the card's thirds, the change of code, and what is left.
Shed = tuple[int, "Holding", int, int, "Holding"]

# The low bits of a code are three counts that add up over the suits: see `sure_thirds`.
_FIELD = 6
_FIELD_MASK = (1 << _FIELD) - 1
_DISCARDS_BIAS = 4
COUNTS_MASK = (1 << 3 * _FIELD) - 1
EVERYTHING = 99

_WORTH = {letter: worth for worth, each in enumerate(LETTERS) for letter in each + each.upper()}
_WITHOUT_MINE = str.maketrans("", "", LETTERS)
_MINE = re.compile("[a-d]+")
_THEIRS = re.compile("[A-D]+")


class Holding:
    """Get one from `holding`. The sum of four codes names a position, whatever the suits' order."""

    __slots__ = ("cards", "code", "is_open", "leads", "sheds", "turned")

    #: The same cards with the other player on lead. This and `leads` are set by `open`.
    turned: "Holding"
    leads: list[Lead]

    def __init__(self, cards: str, number: int) -> None:
        self.cards = cards
        # The sums of the first four powers of four numbers tell which four they are.
        square = number * number
        name = number | square << 16 | square * number << 46 | square * square << 90
        self.code = name << 3 * _FIELD | _cashing_counts(cards)
        self.is_open = False
        self.sheds: list[Shed] | None = None

    def open(self) -> None:
        """Most holdings are only glanced at for their code, so the rest waits until now."""
        cards = self.cards
        self.turned = holding(cards.swapcase())
        self.leads = []
        for run in _MINE.finditer(cards):
            start, end = run.span()
            if end == len(cards):
                places = [end - 1]
            elif start == 0:
                places = [0]
            else:
                places = [at for at in range(start, end) if cards[at] != cards[at - 1]]
            for place in places:
                self.leads.append((_lead_order(cards, place), self, place, []))
        self.is_open = True

    def replies(self, place: int) -> list[Reply]:
        """The ways to follow the card at `place`: none if the other player is void."""
        cards = self.cards
        replies = []
        for run in _THEIRS.finditer(cards):
            start, end = run.span()
            takes = start > place
            if takes:
                reply, before = end - 1, self.turned
                left = (cards[:place] + cards[place + 1 : reply] + cards[end:]).swapcase()
            else:
                reply, before = start, self
                left = cards[:start] + cards[start + 1 : place] + cards[place + 1 :]
            after = holding(left)
            thirds = _WORTH[cards[place]] + _WORTH[cards[reply]]
            order = _reply_order(takes, thirds, reply, left)
            replies.append((order, takes, thirds, after.code - before.code, after))
        replies.sort(key=ORDER)
        return replies

    def without(self, place: int) -> tuple[int, "Holding"]:
        """The thirds of the card at `place`, and what is left."""
        cards = self.cards
        return _WORTH[cards[place]], holding(cards[:place] + cards[place + 1 :])

    def discards(self) -> list[Shed]:
        """What the other player may throw from this suit."""
        if self.sheds is None:
            self.sheds = []
            for run in _THEIRS.finditer(self.cards):
                thirds, after = self.without(run.start())
                order = _discard_order(self.cards, run.start())
                self.sheds.append((order, self, thirds, after.code - self.code, after))
        return self.sheds


_HOLDINGS: dict[str, Holding] = {}


def holding(cards: str) -> Holding:
    found = _HOLDINGS.get(cards)
    if found is None:
        # Only an Ace can be out of order in a run: the 2 and the 3 above it are worth less.
        tidy = cards
        while "db" in tidy or "DB" in tidy:
            tidy = tidy.replace("db", "bd").replace("DB", "BD")
        found = _HOLDINGS.get(tidy) or Holding(tidy, len(_HOLDINGS) + 1)
        _HOLDINGS[tidy] = found
    return found


def forget() -> None:
    """Start again as at launch, for timing. No search or table may outlive this."""
    _HOLDINGS.clear()


def _cashing_counts(cards: str) -> int:
    """What happens in this suit if the leader plays its winners from the top."""
    theirs = cards.translate(_WITHOUT_MINE)
    mine = len(cards) - len(theirs)
    top = len(cards.rstrip(LETTERS))
    winners = len(cards) - top
    if winners >= len(theirs):
        winners = mine
        thirds = len(cards) - cards.count("a") - cards.count("A") + 2 * ("d" in cards.lower())
        dear_discards = mine - len(theirs)
    else:
        spare = theirs.count("A") - winners
        thirds = winners - cards.count("a", top) + 2 * ("d" in cards[top:]) + max(0, -spare)
        dear_discards = -max(0, spare)
    return thirds | (mine - winners) << _FIELD | (dear_discards + _DISCARDS_BIAS) << 2 * _FIELD


def sure_thirds(counts: int) -> int:
    """The least that the leader takes by playing winners, from the low bits of a position's code.

    The winners take themselves and the cheapest cards that can follow. Each discard beyond the
    other player's worthless cards adds a third. With no loser, the leader takes everything.
    """
    if not counts >> _FIELD & _FIELD_MASK:
        return EVERYTHING
    return (counts & _FIELD_MASK) + max(0, (counts >> 2 * _FIELD) - 4 * _DISCARDS_BIAS)


# The order of trial changes only the speed. The weights were tuned to cut the count of nodes.


def _lead_order(cards: str, place: int) -> int:
    theirs = len(cards.translate(_WITHOUT_MINE))
    if not theirs:
        return 3
    winners = len(cards) - len(cards.rstrip(LETTERS))
    if higher := len(cards[place:].translate(_WITHOUT_MINE)):
        return 10 + theirs + higher + 6 * (winners > 0)
    return 5 + 4 * theirs - 9 * (winners >= theirs) + 6 * ("D" in cards) - _WORTH[cards[place]]


def _reply_order(takes: bool, thirds: int, place: int, left: str) -> int:
    if not takes:
        return place + 5 * thirds
    keeps_top = left[-1:].islower()
    return place - 5 * thirds - 5 - 12 * keeps_top


def _discard_order(cards: str, place: int) -> int:
    mine = len(cards) - len(cards.translate(_WITHOUT_MINE))
    return place + 5 * _WORTH[cards[place]] - 2 * mine
