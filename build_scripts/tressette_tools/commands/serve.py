"""`tressette serve`: builds the site, serves it on loopback and opens it."""

import argparse
import contextlib
import sys
import threading
import webbrowser

from tressette_core.errors import InputError
from tressette_tools.site.assembly import assemble
from tressette_tools.site.live import broker
from tressette_tools.site.live.relays import add_relay_option, checked_relays
from tressette_tools.site.server import SiteServer
from tressette_tools.site.sources import read_sources

# Browsers keep saved matches by address, so the port is the same from one day to the next.
USUAL_PORT = 8321
SPARE_PORTS = 20
RELAY_PORT_ABOVE = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="N", type=int, help=f"default {USUAL_PORT}; 0 takes any free port"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_relay_option(parser, "with none, a broker is started on loopback")


def run(args: argparse.Namespace) -> int:
    relays = checked_relays(args.relay)
    with _listen(args.port) as server:
        server.files = assemble(read_sources(), relays or _own_relay(server))
        print(f"Tressette is at {server.url} (Ctrl+C stops the server)", flush=True)
        if not args.no_browser:
            # In a thread: some browsers do not return until their window is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _own_relay(server: SiteServer) -> tuple[str, ...]:
    if not broker.is_installed():
        print("No live tables: install amqtt, as run.py does, or give --relay.", file=sys.stderr)
        return ()
    return (broker.start_broker(server.server_address[1] + RELAY_PORT_ABOVE),)


def _listen(port: int | None) -> SiteServer:
    if port is None:
        return _listen_near_usual_port()
    if not 0 <= port <= 65535:
        raise InputError(f"--port must be from 0 to 65535, not {port}")
    try:
        return SiteServer({}, port)
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {error.strerror}") from error


def _listen_near_usual_port() -> SiteServer:
    for port in range(USUAL_PORT, USUAL_PORT + SPARE_PORTS):
        with contextlib.suppress(OSError):
            server = SiteServer({}, port)
            if port != USUAL_PORT:
                print(
                    f"Port {USUAL_PORT} is busy; matches saved there will not show on port {port}.",
                    file=sys.stderr,
                )
            return server
    raise InputError(f"ports {USUAL_PORT} to {port} are all busy: choose one with --port")
