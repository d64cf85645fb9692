"""An MQTT broker on loopback, so that `serve` can offer live tables with no set-up."""

import asyncio
import contextlib
import importlib.util
import logging
import socket
import threading
from concurrent.futures import Future

from tressette_tools.site.server import HOST


def is_installed() -> bool:
    return importlib.util.find_spec("amqtt") is not None


def start_broker(usual_port: int = 0) -> str:
    """Its address, once it listens. It lasts as long as the process.

    An installed page remembers its relay, so the port is the usual one whenever that is free.
    """
    address: Future[str] = Future()
    threading.Thread(target=asyncio.run, args=[_run(usual_port, address)], daemon=True).start()
    return address.result()


async def _run(usual_port: int, address: Future[str]) -> None:
    try:
        from amqtt.broker import Broker

        # It reports each browser that goes away as an error.
        for name in ("amqtt", "websockets", "transitions"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        asyncio.get_running_loop().set_exception_handler(lambda loop, context: None)
        bind = f"{HOST}:{_free_port(usual_port)}"
        anyone = {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}}
        listeners = {"default": {"type": "ws", "bind": bind}}
        broker = Broker({"listeners": listeners, "plugins": anyone})
        await broker.start()
    except Exception as error:
        address.set_exception(OSError(f"cannot start the relay: {error}"))
        return
    address.set_result(f"ws://{bind}")
    await asyncio.Event().wait()


def _free_port(usual_port: int) -> int:
    with (
        contextlib.suppress(OSError, OverflowError),
        socket.create_server((HOST, usual_port)) as probe,
    ):
        return int(probe.getsockname()[1])
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])
