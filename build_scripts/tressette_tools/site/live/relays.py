"""What a site needs for live tables: its owner's relays, an MQTT client and a QR encoder."""

import argparse
import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from tressette_core.errors import InputError, quoted
from tressette_tools.site.cache import digest
from tressette_tools.site.runtime import Pin, edited, npm_package
from tressette_tools.site.sources import Files

MQTT = Pin(
    "mqtt",
    "5.17.0",
    "sha512-ZW1PXUkJ6EwnLHy68r6r9eHpmaSB1HEE1vA+w3PgKrto2xV/iB1eNAoaTxpgopovYlAnokkvO3b9S5NgCLGb+Q==",
)
QR = Pin(
    "uqr",
    "0.1.3",
    "sha512-0rjE8iEJe4YmT9TOhwsZtqCMRLc5DXZUI2UEYUUg63ikBkqqE5EYWaI0etFe/5KUcmcYwLih2RND1kq+hrUJXA==",
)
#: The page fetches these when a table opens. They are no part of the offline copy.
FOLDER = "live/"
# From a callback, since a stack trace through the file's top level has Chromium parse it all again.
_STEPS = "for(const part of[Qt,Yh,co,by])await new Promise((done)=>setTimeout(done)).then(part);"
_MQTT_EDITS = [
    # It would start all its parts in one long task. These are its streams, packets and client.
    (r"(?=var my=by\(\),)", _STEPS),
    # Its timers in a worker, which we do not use, take longer to start than all the rest.
    (r"\bHp\(\)", "{}"),
]
_LIBRARIES = {"mqtt": (MQTT, "dist/mqtt.esm.js", _MQTT_EDITS), "qr": (QR, "dist/index.mjs", [])}
# Chromium then compiles it as it arrives, on another thread, and not bit by bit as it runs.
_COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n"
# Only what a Content-Security-Policy can name, so that an address cannot add to the policy.
_ADDRESS = re.compile(
    r"(?P<scheme>wss?)://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*)(:(?P<port>\d{1,5}))?(/[\w./~-]*)?",
    re.ASCII | re.IGNORECASE,
)
# Up to the last "@", so that a password with one that is not encoded is still kept whole.
_LOGIN = re.compile(r"(?P<scheme>\w+://)?(?P<login>.*)@", re.DOTALL)
_SHAPE = "wss://[USER:PASSWORD@]HOST[:PORT][/PATH]"
_LOOPBACK = re.compile(r"localhost|127(\.\d{1,3}){3}", re.IGNORECASE)


class Live(NamedTuple):
    files: Files
    plan: dict[str, object]  # tells the page where the relays and the files are


def add_relay_option(parser: argparse.ArgumentParser, otherwise: str) -> None:
    meaning = (
        f"an MQTT broker for live tables, as {_SHAPE}; the site shows the password to anyone;"
        f" may be repeated; {otherwise}"
    )
    parser.add_argument("--relay", metavar="URL", action="append", default=[], help=meaning)


def checked_relays(addresses: Sequence[str]) -> tuple[str, ...]:
    """Each once, in order."""
    for address in addresses:
        _read(address)
    return tuple(dict.fromkeys(addresses))


def _read(given: str) -> dict[str, str]:
    """The address, and apart from it any login, which no policy or message may hold."""
    login = _LOGIN.match(given)
    address = (login["scheme"] or "") + given[login.end() :] if login else given
    found = _ADDRESS.fullmatch(address)
    if not found or not 0 < int(found["port"] or 1) <= 65535:
        # With its "@" forgotten, a password would look like any other part.
        shown = f", not {quoted(address)}" if login or not re.search(r":(?!//)", given) else ""
        raise InputError(f"--relay must be an address like {_SHAPE}{shown}")
    if found["scheme"].lower() == "ws" and not _LOOPBACK.fullmatch(found["host"]):
        raise InputError(f"--relay {address}: ws:// is for loopback only, so use wss://")
    if not login:
        return {"address": address}
    user, colon, password = login["login"].partition(":")
    if not user:
        raise InputError(f"--relay {address}: the user's name before the @ is empty")
    if re.search(r"[/?#\s]|%(?![0-9a-fA-F]{2})", login["login"]):
        advice = "percent-encode any /, ?, #, % or space in the user and password, as in %2F"
        raise InputError(f"--relay {address}: {advice}")
    try:
        user, password = unquote(user, errors="strict"), unquote(password, errors="strict")
    except UnicodeDecodeError:
        raise InputError(f"--relay {address}: the user and password must be UTF-8") from None
    return {"address": address, "username": user} | ({"password": password} if colon else {})


def live_parts(relays: Sequence[str]) -> Live:
    """Nothing, for a site that names no relay."""
    if not relays:
        return Live({}, {})
    live = Live({}, {"relays": list(map(_read, relays))})
    for role, (pin, source, edits) in _LIBRARIES.items():
        original = (npm_package(pin) / source).read_text("utf-8")
        code = (_COMPILE_AHEAD + edited(pin.name, original, edits)).encode()
        path = f"{FOLDER}{role}-{digest(code)[:12]}.js"
        live.files[path], live.plan[role] = code, path
    return live
