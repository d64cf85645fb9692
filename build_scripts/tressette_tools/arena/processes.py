"""Processes that cannot outlive the arena, however it ends."""

import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from subprocess import PIPE

# Waits for the end of its input, and then kills its own process group.
_GUARD = "trap '' HUP INT TERM; read -r _; kill -s KILL 0"


@contextlib.contextmanager
def tethered(words: list[str]) -> Iterator["subprocess.Popen[bytes]"]:
    """Run a program on pipes, and on leaving kill it and whatever it has started.

    The program joins the process group of a guard, whose input we alone hold open: so the group
    dies even if we are killed outright. Ctrl+C does not reach that group, to pass for a crash.
    """
    with contextlib.ExitStack() as stack:
        group = None
        if sys.platform != "win32":
            guard = subprocess.Popen(_GUARD, shell=True, stdin=PIPE, process_group=0)
            group = stack.enter_context(guard).pid
        process = subprocess.Popen(words, stdin=PIPE, stdout=PIPE, process_group=group)
        stack.callback(process.wait)
        stack.callback(process.kill)
        yield process


def end_with_parent() -> None:
    """Have this worker exit as soon as the process that started it is gone."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextlib.contextmanager
def stopping_as_on_interrupt() -> Iterator[None]:
    """Take a request to end, or a closed terminal, as Ctrl+C. `nohup` keeps its meaning."""
    numbers = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]
    with contextlib.ExitStack() as stack:
        for number in numbers:
            if signal.getsignal(number) != signal.SIG_IGN:
                handler = signal.signal(number, signal.default_int_handler)
                stack.callback(signal.signal, number, handler)
        yield
