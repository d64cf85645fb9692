"""The player's rating, on a scale with the computer's levels."""

from tressette_core.ai.levels import LEVELS
from tressette_core.coach.rating import Rating, level_rating
from tressette_web.model.cast import COMPANIES
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import section
from tressette_web.words.catalogue import Words

_WIDTH, _FACE, _AXIS = 320, 34, 52
_BEYOND = 200  # how far the scale runs past the lowest and the highest level


def rounded(rating: float) -> int:
    """Its last digit would be noise."""
    return int(round(rating, -1))


def standing(words: Words, rating: Rating, deals: int) -> Node:
    title = words("progress.rating")
    if not deals:
        return section(title, h("p", words("progress.unrated")), _scale(words, None))
    low, high = rounded(rating.value - rating.margin), rounded(rating.value + rating.margin)
    key = "progress.first_guess" if rating.is_provisional else "progress.likely"
    figure = f"{rounded(rating.value)}{'?' * rating.is_provisional}"
    return section(
        title,
        h("div.standing", h("b", figure, id="rating"), h("p", _in_words(words, rating))),
        _scale(words, rating),
        h("p", words(key, low=low, high=high)),
        h("p.aside", words("progress.rated_from", n=deals, count=words.number(deals))),
    )


def _in_words(words: Words, rating: Rating) -> str:
    """It claims to be above or below a level only if all of its range is."""

    def named(level: str) -> str:
        who = words(f"the.{COMPANIES[level][0]}")
        return words("progress.rival", who=who, level=words(f"level.{level}"))

    gaps = {level: rating.value - level_rating(level) for level in LEVELS}
    nearest = min(gaps, key=lambda level: abs(gaps[level]))
    if rating.is_provisional:
        return words("progress.too_soon")
    if abs(gaps[nearest]) <= rating.margin:
        return words("progress.level_with", rival=named(nearest))
    below = [level for level in LEVELS if gaps[level] > 0]
    above = [level for level in LEVELS if gaps[level] < 0]
    if not below:
        return words("progress.under", rival=named(above[0]))
    if not above:
        return words("progress.over", rival=named(below[-1]))
    return words("progress.between", lower=named(below[-1]), upper=named(above[0]))


def _scale(words: Words, rating: Rating | None) -> Node:
    ratings = {level: level_rating(level) for level in LEVELS}
    low, high = min(ratings.values()) - _BEYOND, max(ratings.values()) + _BEYOND

    def x(value: float) -> float:
        return round(8 + (_WIDTH - 16) * (min(max(value, low), high) - low) / (high - low), 1)

    def post(level: str) -> Child:
        at, face = x(ratings[level]), f"portraits/{COMPANIES[level][0]}.svg"
        return (
            h("image", href=face, x=at - _FACE / 2, y=1, width=_FACE, height=_FACE),
            h("path.post", d=f"M{at} {_FACE + 4}V{_AXIS + 10}"),
            h("text", str(ratings[level]), x=at, y=_AXIS + 25),
        )

    def player(rating: Rating) -> Child:
        span = f"M{x(rating.value - rating.margin)} {_AXIS}H{x(rating.value + rating.margin)}"
        return h("path.range", d=span), h("circle", cx=x(rating.value), cy=_AXIS, r=7)

    named = (f"{words(f'level.{level}')} {value}" for level, value in ratings.items())
    return h(
        "svg.scale",
        h("path.axis", d=f"M{x(low)} {_AXIS}H{x(high)}"),
        map(post, LEVELS),
        rating and player(rating),
        viewBox=f"0 0 {_WIDTH} {_AXIS + 29}",
        role="img",
        aria_label=words.listed(named),
    )
