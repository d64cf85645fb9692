"""The four packs, the portraits and the app icon, drawn as SVG."""

from functools import cache

from tressette_core.errors import InputError, quoted
from tressette_tools.art import club, francesi, napoletane, piacentine, romagnole
from tressette_tools.art.app_icon import icon
from tressette_tools.art.club.moods import overlays
from tressette_tools.art.club.portrait import SIDE
from tressette_tools.art.club.trophy import trophy
from tressette_tools.art.pack import Pack, document, picture
from tressette_tools.art.svg import element, inked

__all__ = ["PACKS", "cup", "draw", "icon", "moods", "pictures", "pips", "portraits"]

_DRAWERS = {
    "napoletane": napoletane.draw,
    "piacentine": piacentine.draw,
    "romagnole": romagnole.draw,
    "francesi": francesi.draw,
}
PACKS = tuple(_DRAWERS)


@cache
def draw(pack: str) -> Pack:
    if pack not in _DRAWERS:
        raise InputError(f"unknown pack {quoted(pack)}", "unknown_pack", text=quoted(pack))
    return _DRAWERS[pack]()


@cache
def pictures(pack: str) -> dict[str, str]:
    """An SVG file for each face, named like `3d`, and for the `back`."""
    return draw(pack).pictures()


@cache
def portraits() -> dict[str, str]:
    """A square SVG file for each character and each person's face, to be cropped to a circle."""
    return {key: picture(each.drawing(), SIDE, SIDE) for key, each in club.everyone().items()}


def moods() -> dict[str, str]:
    """What lies over each portrait. One file of them all would hold up the page as it is read."""
    return {key: overlays(portrait) for key, portrait in club.everyone().items()}


def cup() -> str:
    return picture(trophy(), SIDE, SIDE)


def pips() -> str:
    """Every pack's small suit signs, as unseen symbols named like `pip-napoletane-d`."""
    symbols = (
        element("symbol", inked(pip), id=f"pip-{pack}-{suit}", viewBox="-50 -50 100 100")
        for pack in PACKS
        for suit, pip in draw(pack).pips.items()
    )
    return document("".join(symbols), display="none")
