"""The one module that goes under PyScript, for the two things that its `ffi` does not offer."""

# A JavaScript error's own class, and a callback that frees itself.
from pyodide.ffi import JsException, create_once_callable
from pyscript import window

__all__ = ["PREFIX", "JsException", "create_once_callable"]

# Two copies of the game under different paths of one site keep apart.
PREFIX: str = "tressette:" + window.location.pathname.rpartition("/")[0] + "/"
