"""Finds a Chromium for Playwright to drive, in the tests and the launch benchmark."""

import os
import shutil
from pathlib import Path
from typing import Any

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_USUAL_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)
# Even headless, Chromium builds its address bar's pop-ups for each profile, which takes as long as
# a launch. The flag replaces Playwright's own, so it repeats those that keep the browser offline.
_UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,AimEnabled,"
    "HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch"
)


def system_chromium() -> str | None:
    """None leaves Playwright to use the Chromium that it installed."""
    on_path = (shutil.which(name) for name in _NAMES)
    places = (os.path.expandvars(place) for place in _USUAL_PLACES)
    return next((path for path in (*on_path, *places) if path and Path(path).is_file()), None)


def launch_options() -> dict[str, Any]:
    """For `chromium.launch`. The channel asks for the whole browser, not the headless shell."""
    path = system_chromium()
    program = {"executable_path": path} if path else {"channel": "chromium"}
    return {"args": [f"--disable-features={_UNWANTED_FEATURES}"], **program}
