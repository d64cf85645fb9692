"""Notes in localStorage, which the loader can read at once. The game never depends on them."""

from contextlib import suppress

from pyscript import window

from tressette_web.dom.bridge import PREFIX, JsException


def read(name: str) -> str:
    with suppress(JsException, AttributeError):
        return window.localStorage.getItem(PREFIX + name) or ""
    return ""


def write(name: str, text: str | None) -> None:
    with suppress(JsException, AttributeError):
        window.localStorage.removeItem(PREFIX + name)  # so that a failed write leaves nothing stale
        if text is not None:
            window.localStorage.setItem(PREFIX + name, text)
