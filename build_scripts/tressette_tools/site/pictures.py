"""The packs, the portraits and the icons."""

from functools import partial
from pathlib import Path

import resvg_py

from tressette_tools import art
from tressette_tools.site.cache import cached, digest
from tressette_tools.site.sources import Files

# Path, side in pixels, maskable. iOS rounds the corners itself and paints transparency black.
APPLE_ICON = ("icons/apple-180.png", 180, True)
MANIFEST_ICONS = [
    ("icons/icon-192.png", 192, False),
    ("icons/icon-512.png", 512, False),
    ("icons/maskable-512.png", 512, True),
]


def pictures() -> Files:
    files = {
        f"packs/{pack}/{name}.svg": picture.encode()
        for pack in art.PACKS
        for name, picture in art.pictures(pack).items()
    }
    files |= {f"portraits/{key}.svg": svg.encode() for key, svg in art.portraits().items()}
    for path, side, maskable in [APPLE_ICON, *MANIFEST_ICONS]:
        svg = art.icon(maskable)
        folder = cached(f"icons/{digest(svg.encode(), path.encode())}", partial(_render, svg, side))
        files[path] = (folder / "icon.png").read_bytes()
    return files


def _render(svg: str, side: int, folder: Path) -> None:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=side, height=side, skip_system_fonts=True)
    (folder / "icon.png").write_bytes(bytes(png))
