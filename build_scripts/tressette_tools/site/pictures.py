"""The packs, the portraits and the icons."""

import io
import json
from functools import partial
from pathlib import Path

import resvg_py
from PIL import Image

from tressette_tools import art
from tressette_tools.site.cache import cached_bytes, digest
from tressette_tools.site.sources import Files, read_folder

# Path, side in pixels, maskable. iOS rounds the corners itself and paints transparency black.
APPLE_ICON = ("icons/apple-180.png", 180, True)
MANIFEST_ICONS = [
    ("icons/icon-192.png", 192, False),
    ("icons/icon-512.png", 512, False),
    ("icons/maskable-512.png", 512, True),
]


def pictures() -> Files:
    drawings = _drawings()
    files = {path: svg.encode() for path, svg in drawings.items() if path.endswith(".svg")}
    for path, side, maskable in [APPLE_ICON, *MANIFEST_ICONS]:
        svg = art.icon(maskable)
        name = f"small-icon/{digest(svg.encode(), path.encode())}"
        files[path] = cached_bytes(name, partial(_render, svg, side))
    return files


def pips() -> str:
    return _drawings()["pips"]


def _drawings() -> dict[str, str]:
    """Drawn again only when the code that draws them changes."""
    code = read_folder(Path(art.__path__[0]), "")
    return dict(json.loads(cached_bytes(f"drawings/{digest(*code.values())}", _draw)))


def _draw() -> bytes:
    drawings = {
        f"packs/{pack}/{name}.svg": picture
        for pack in art.PACKS
        for name, picture in art.pictures(pack).items()
    }
    drawings |= {f"portraits/{key}.svg": svg for key, svg in art.portraits().items()}
    drawings |= {f"portraits/moods/{key}.svg": svg for key, svg in art.moods().items()}
    drawings |= {"portraits/cup.svg": art.cup()}
    return json.dumps(drawings | {"pips": art.pips()}).encode()


def _render(svg: str, side: int) -> bytes:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=side, height=side, skip_system_fonts=True)
    # With a palette it is half the size.
    packed = io.BytesIO()
    Image.open(io.BytesIO(bytes(png))).quantize().save(packed, "png", optimize=True)
    return packed.getvalue()
