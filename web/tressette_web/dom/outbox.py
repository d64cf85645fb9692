"""Handing files and text to the player."""

import asyncio

from pyscript import document, window
from pyscript.ffi import to_js

from tressette_web.dom import device
from tressette_web.dom.bridge import JsException
from tressette_web.flow.host import Delivery

DOWNLOAD_SECONDS = 60
_SHARE_ERRORS: dict[str, Delivery] = {"AbortError": "cancelled", "NotAllowedError": "lapsed"}


async def deliver(name: str, text: str) -> Delivery:
    navigator = window.navigator
    file = window.File.new(to_js([text]), name, to_js({"type": "application/json"}))
    # A download is reported to do nothing in an app installed on an iPhone.
    if device.is_ios() and device.is_installed() and hasattr(navigator, "share"):
        try:
            await navigator.share(to_js({"files": [file]}))
        except JsException as error:
            return _SHARE_ERRORS.get(error.name, "failed")
        return "shared"
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), name
    link.click()
    asyncio.get_event_loop().call_later(DOWNLOAD_SECONDS, window.URL.revokeObjectURL, link.href)
    return "saved"


async def share(text: str) -> str:
    try:
        await window.navigator.share(to_js({"text": text}))
        return "shared"
    except (JsException, AttributeError) as error:
        if getattr(error, "name", "") == "AbortError":
            return "shared"  # the player closed the share sheet, and wants nothing more
    return "copied" if await copy(text) else "failed"


async def copy(text: str) -> bool:
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True
