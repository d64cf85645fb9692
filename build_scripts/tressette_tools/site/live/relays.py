"""What a site needs for live tables: its owner's relays, an MQTT client and a QR encoder."""

import argparse
import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from tressette_core.errors import InputError, quoted
from tressette_tools.site.cache import digest
from tressette_tools.site.runtime import BuildError, Pin, npm_package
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
_LIBRARIES = {"mqtt": (MQTT, "dist/mqtt.esm.js"), "qr": (QR, "dist/index.mjs")}
# Chromium then compiles it as it arrives, on another thread, and not bit by bit as it runs.
_COMPILE_AHEAD = b"//# allFunctionsCalledOnLoad\n"
# MQTT.js would start all its parts in one long task. These are its streams, packets and client.
_MQTT_START, _MQTT_PARTS = b"var my=by(),", (b"Qt", b"Yh", b"co")
_PAUSE = b"await new Promise((done)=>setTimeout(done));"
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


def _started_in_steps(mqtt: bytes) -> bytes:
    if mqtt.count(_MQTT_START) != 1:
        raise BuildError("MQTT.js has changed: find again where it starts its parts")
    steps = b"".join(_PAUSE + part + b"();" for part in _MQTT_PARTS)
    return mqtt.replace(_MQTT_START, steps + _PAUSE + _MQTT_START)


def live_parts(relays: Sequence[str]) -> Live:
    """Nothing, for a site that names no relay."""
    if not relays:
        return Live({}, {})
    live = Live({}, {"relays": list(map(_read, relays))})
    for role, (pin, source) in _LIBRARIES.items():
        code = _COMPILE_AHEAD + (npm_package(pin) / source).read_bytes()
        code = _started_in_steps(code) if pin is MQTT else code
        path = f"{FOLDER}{role}-{digest(code)[:12]}.js"
        live.files[path], live.plan[role] = code, path
    return live
