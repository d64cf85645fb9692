"""A static host for the tests, which can be told to misbehave."""

import threading
from dataclasses import dataclass
from fnmatch import fnmatch

from e2e import lending
from tressette_tools.site.server import Reply, SiteServer

SUB_PATH = "/games/tressette/"


@dataclass
class Request:
    path: str
    status: int
    size: int


class Host(SiteServer):
    """Serves `files` under `prefix`. It sends no ETags, and logs every request in `log`.

    Assign to `files` to publish another release.
    """

    def __init__(self, files, prefix=SUB_PATH):
        super().__init__(files, prefix=prefix)
        self.RequestHandlerClass = lending.Lender
        self.log = []
        self.faults = []
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        """Close the port: from now on every connection is refused."""
        self.released.set()
        self.shutdown()
        self.server_close()

    def spoil(self, pattern, fault):
        """Pass the reply for each path that matches through `fault(reply)`."""
        self.faults.append((pattern, fault))

    def mend(self):
        self.faults.clear()
        self.released.set()

    def reply(self, path, request):
        if path == "/favicon.ico":  # the browser's own request, for a page that names no icon
            return Reply(204)
        if path.startswith(lending.SHELF):
            return lending.lent(path)
        reply = super().reply(path, request)
        name = path.removeprefix(self.prefix)
        for pattern, fault in self.faults:
            if fnmatch(name, pattern):
                reply = fault(reply)
        self.log.append(Request(name, reply.status, len(reply.body)))
        return reply

    def send(self, reply, request):
        if not isinstance(reply, Stalled):
            super().send(reply, request)
            return
        request.send_head(reply)
        half = len(reply.body) // 2
        request.wfile.write(reply.body[:half])
        self.released.wait(60)
        request.wfile.write(reply.body[half:])


class Stalled(Reply):
    """Half is sent; the rest follows when the host is mended."""


def stalled(reply):
    return Stalled(reply.status, reply.body, reply.headers)


def cut(reply):
    headers = reply.headers | {"Content-Length": str(len(reply.body))}
    return Reply(reply.status, reply.body[: len(reply.body) // 2], headers)


def hang_up(reply):
    raise ConnectionResetError


def corrupt(reply):
    body = bytearray(reply.body)
    body[len(body) // 2] ^= 1
    return Reply(reply.status, bytes(body), reply.headers)


def status(code):
    return lambda reply: Reply(code)


def with_header(name, value):
    return lambda reply: Reply(reply.status, reply.body, reply.headers | {name: value})


def redirect(address):
    return lambda reply: Reply(301, b"", {"Location": address})
