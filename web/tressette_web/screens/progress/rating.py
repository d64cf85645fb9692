"""The player's rating, on a road that runs past the computer's levels."""

from itertools import pairwise

from tressette_core.ai.levels import LEVELS
from tressette_core.coach.rating import Rating, level_rating
from tressette_web.model.keeping.progress import Totals
from tressette_web.model.table.cast import Who, cast_against
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import portrait
from tressette_web.words.catalogue import Words

_BEYOND = 200  # how far the road runs past the lowest and the highest level


def rounded(rating: float) -> int:
    """Its last digit would be noise."""
    return int(round(rating, -1))


def rival(totals: Totals, level: str) -> Who:
    return cast_against(totals.variant, level)[1]


def rating_card(words: Words, totals: Totals) -> Child:
    if not (scale := totals.scale):
        return None
    rating, posts = totals.rating, {level: level_rating(level, scale) for level in LEVELS}
    title = h("h3", words("progress.rating"))
    if not totals.rated:
        return h(
            "section.rank", title, _road(words, totals, posts), h("p", words("progress.unrated"))
        )
    figure = f"{rounded(rating.value)}{'?' * rating.is_provisional}"
    basis = words(
        "progress.rated_from",
        n=totals.rated,
        count=words.number(totals.rated),
        margin=rounded(rating.margin),
    )
    return h(
        "section.rank",
        title,
        h("p.figure", h("b", figure, id="rating"), h("small", " " + basis)),
        _road(words, totals, posts),
        h("p", _in_words(words, rating, posts)),
    )


def _in_words(words: Words, rating: Rating, posts: dict[str, int]) -> str:
    """It claims to be above or below a level only if all of its range is."""
    if rating.is_provisional:
        return words("progress.too_soon")
    gaps = {words(f"level.{level}"): rating.value - post for level, post in posts.items()}
    nearest = min(gaps, key=lambda level: abs(gaps[level]))
    if abs(gaps[nearest]) <= rating.margin:
        return words("progress.level_with", level=nearest)
    below = [level for level, gap in gaps.items() if gap > 0]
    above = [level for level, gap in gaps.items() if gap < 0]
    if not below:
        return words("progress.under", level=above[0])
    if not above:
        return words("progress.over", level=below[-1])
    return words("progress.between", lower=below[-1], upper=above[0])


def _road(words: Words, totals: Totals, posts: dict[str, int]) -> Node:
    """The levels stand evenly apart, and a rating lies in proportion between its two."""
    values, count = list(posts.values()), len(posts)
    marks = [(value, (index + 0.5) / count) for index, value in enumerate(values)]
    marks = [(values[0] - _BEYOND, 0.02), *marks, (values[-1] + _BEYOND, 0.98)]

    def share(value: float) -> float:
        value = min(max(value, marks[0][0]), marks[-1][0])
        (low, left), (high, right) = next(pair for pair in pairwise(marks) if value <= pair[1][0])
        return left + (right - left) * (value - low) / (high - low)

    def post(level: str) -> Node:
        name = h("b", words(f"level.{level}")), h("small", f" {posts[level]}")
        return h("li", portrait(rival(totals, level)), name)

    value, margin = totals.rating.value, totals.rating.margin
    shares = share(value - margin), share(value), share(value + margin)
    return h("div.road", gauge(*shares) if totals.rated else gauge(), h("ol", map(post, posts)))


def gauge(*shares: float) -> Node:
    """A track, perhaps with a band and a dot: the band's start, the dot, and the band's end."""

    def line(kind: str, start: float, end: float) -> Node:
        return h(f"line.{kind}", x1=f"{start:.1%}", x2=f"{end:.1%}", y1=10, y2=10)

    band = bool(shares) and line("band", shares[0], shares[2])
    dot = bool(shares) and h("circle", cx=f"{shares[1]:.1%}", cy=10, r=8)
    return h("svg.gauge", line("track", 0.02, 0.98), band, dot, aria_hidden=True)
