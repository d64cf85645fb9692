"""The web app manifests, one a language."""

import json

from tressette_tools.site.pages import FELT, NAME, RAIL, Language
from tressette_tools.site.pictures import MANIFEST_ICONS

# Chrome on Android shows no more than three.
SHORTCUT_MODES = ("pairs", "daily", "streak")
SCREENSHOTS_FOLDER = "screenshots/"
"""Under static/. Only the browser's offer to install shows these, so they are not kept offline."""
SCREENSHOT_SIZES = {"narrow": (390, 780), "wide": (960, 600)}


def manifest(language: Language) -> bytes:
    # No "id": it would be resolved against the origin, and so be shared by copies under other
    # paths. Left out, it is the start address, which is the same in every language.
    return json.dumps(
        {
            "name": NAME,
            "short_name": NAME,
            "description": language.words["description"],
            "lang": language.code,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": FELT,
            "theme_color": RAIL,
            "categories": ["games"],
            "icons": [_icon(*icon) for icon in MANIFEST_ICONS],
            "shortcuts": [
                {
                    "name": language.words[f"shortcut.{mode}"],
                    "url": f"./#mode={mode}",
                    "icons": [_icon(*MANIFEST_ICONS[0])],
                }
                for mode in SHORTCUT_MODES
            ],
            "screenshots": [
                {
                    "src": f"{SCREENSHOTS_FOLDER}{form}.webp",
                    "sizes": f"{width}x{height}",
                    "type": "image/webp",
                    "form_factor": form,
                    "label": language.words["screenshot"],
                }
                for form, (width, height) in SCREENSHOT_SIZES.items()
            ],
        },
        ensure_ascii=False,
    ).encode()


def _icon(path: str, side: int, maskable: bool) -> dict[str, str]:
    purpose = "maskable" if maskable else "any"
    return {"src": path, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
