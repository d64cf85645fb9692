"""What the browser says of itself and of the device."""

from pyscript import window

from tressette_web.model.state import Device

# Where table.css has a side column.
WIDE = window.matchMedia("(min-aspect-ratio: 5/4) and (min-width: 900px) and (min-height: 560px)")
# No browser says whether there is a keyboard, but a mouse or a trackpad seldom comes without one.
MOUSE = window.matchMedia("(any-hover: hover) and (any-pointer: fine)")
_INSTALLED = window.matchMedia("(display-mode: standalone)")


def describe(has_typed: bool = False) -> Device:
    return Device(
        install_way=_install_way(),
        is_offline_ready=window.tressette.offlineReady,
        is_wide=WIDE.matches,
        has_keyboard=has_typed or MOUSE.matches,
        is_apple_tab=is_apple() and not is_installed(),
    )


def is_apple() -> bool:
    """Safari, or any browser on an iPhone: no other has `standalone`."""
    return hasattr(window.navigator, "standalone")


def is_ios() -> bool:
    """An iPad calls itself a Mac, but no Mac has a touch screen."""
    return is_apple() and window.navigator.maxTouchPoints > 0


def is_installed() -> bool:
    return bool(_INSTALLED.matches or getattr(window.navigator, "standalone", False))


def _install_way() -> str:
    if is_installed():
        return ""
    return "prompt" if window.tressette.installPrompt else "ios" if is_ios() else ""
