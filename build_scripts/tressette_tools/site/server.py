"""Serves a site from memory, on loopback only."""

import socketserver
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from urllib.parse import unquote

HOST = "127.0.0.1"
# Not the `mimetypes` module: on Windows it believes the registry, which is often wrong about .js.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


@dataclass
class Reply:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


class SiteServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, files: Mapping[str, bytes], port: int = 0, prefix: str = "/") -> None:
        super().__init__((HOST, port), Handler)
        self.files = files
        self.prefix = prefix
        self.origin = f"http://{HOST}:{self.server_address[1]}"
        self.url = self.origin + prefix

    def reply(self, path: str, request: "Handler") -> Reply:
        name = path.removeprefix(self.prefix) + ("index.html" if path.endswith("/") else "")
        if name not in self.files:
            return Reply(HTTPStatus.NOT_FOUND, b"Not found\n", {"Content-Type": TYPES[".txt"]})
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        return Reply(
            HTTPStatus.OK, self.files[name], {"Content-Type": kind, "Cache-Control": "no-cache"}
        )

    def send(self, reply: Reply, request: "Handler") -> None:
        request.send_head(reply)
        if request.command != "HEAD":
            request.wfile.write(reply.body)

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser that hangs up mid-reply is no news.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)  # type: ignore[arg-type]


class Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        self.server.send(self.server.reply(path, self), self)

    do_HEAD = do_GET

    def send_head(self, reply: Reply) -> None:
        self.send_response(reply.status)
        for name, value in ({"Content-Length": str(len(reply.body))} | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""
