"""The one module that goes under PyScript, for what its `ffi` does not offer."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import window
from pyscript.ffi import create_proxy

__all__ = ["PREFIX", "JsException", "create_once_callable", "listen"]

# Two copies of the game under different paths of one site keep apart.
PREFIX: str = "tressette:" + window.location.pathname.rpartition("/")[0] + "/"


def listen(target: Any, event: str, handler: Callable[[Any], None], capture: bool = False) -> None:
    """For the life of the page. PyScript's `when` would import a class for every tag of HTML."""
    target.addEventListener(event, create_proxy(handler), capture)
