"""A Mosquitto on loopback that can be stopped and started, for the benchmark and the tests."""

import getpass
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

from tressette_tools.site.runtime import BuildError
from tressette_tools.site.server import HOST

PLAIN = "protocol websockets\nallow_anonymous true\n"
_PATIENCE_SECONDS = 30


def program() -> str | None:
    return shutil.which("mosquitto", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))


class Mosquitto:
    def __init__(self, folder: Path, settings: str = PLAIN) -> None:
        """`settings` follow the line that opens the listener."""
        with socket.create_server((HOST, 0)) as one, socket.create_server((HOST, 0)) as other:
            self.port, plain_port = int(one.getsockname()[1]), int(other.getsockname()[1])
        self.address = f"ws://{HOST}:{self.port}"
        self._file = folder / "mosquitto.conf"
        # Started as root it would change to a user who cannot read `folder`. And for WebSocket
        # it binds to the address given only where it is told the kind of address too.
        opening = f"user {getpass.getuser()}\nlistener {self.port} {HOST}\nsocket_domain ipv4\n"
        # Version 2.0 does not start with only a WebSocket listener.
        self._file.write_text(f"{opening}{settings}listener {plain_port} {HOST}\n")
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """Returns as soon as it listens."""
        if not (path := program()):
            raise BuildError("mosquitto is not installed")
        self._process = subprocess.Popen([path, "-c", self._file], stderr=subprocess.DEVNULL)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if not probe.connect_ex((HOST, self.port)):
                    return
            time.sleep(0.01)
        self.stop()
        raise BuildError(f"mosquitto did not start with {self._file}")

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def __enter__(self) -> "Mosquitto":
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
