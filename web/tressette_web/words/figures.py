"""Whole and half points, as a review prints them."""

from tressette_web.words.catalogue import Words


def halves(points: float, is_signed: bool = False) -> str:
    """
    >>> [halves(each, True) for each in (0, 0.5, -1.5, 2)], halves(5.5)
    (['0', '+½', '−1½', '+2'], '5½')
    """
    whole, half = divmod(round(2 * abs(points)), 2)
    sign = "−" if points < 0 else "+" if points and is_signed else ""
    return sign + (str(whole) if whole or not half else "") + "½" * half


def in_points(points: float, words: Words) -> str:
    return words("review.points", figure=halves(points), n=1 if 0 < points <= 1 else 2)
