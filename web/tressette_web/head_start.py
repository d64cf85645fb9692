"""Work that the first launch of a release does for the later ones, which start from its memory.

The loader calls this before any of the game is imported. It runs only under Pyodide.
"""

import json
import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from types import CodeType
from typing import Any

from pyodide import code

_HEADER_SIZE = 16
#: Every launch runs these anew, as they need the page.
_EVERY_LAUNCH = ("pyscript", "tressette_web.dom")
#: What Pyodide evaluates as it starts.
_PYODIDES_OWN = (
    "{}",
    "import importlib; importlib",
    "import __main__; __main__.__dict__",
    "import builtins; builtins.__dict__",
)

_held: dict[str, tuple[str, bytes | CodeType]] = {}


def hold_modules(bundle: str, library: str) -> None:
    """Import from memory, so that a later launch has no modules to unpack or to write as files."""
    with open(bundle, "rb") as file:
        for path, size in json.loads(file.readline()):
            name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            body = file.read(size)[_HEADER_SIZE:]
            is_sure = name.startswith(_EVERY_LAUNCH)
            _held[name] = f"{library}/{path}", marshal.loads(body) if is_sure else body
    os.remove(bundle)
    if _Importer not in sys.meta_path:
        sys.meta_path.insert(0, _Importer)


class _Importer(SourcelessFileLoader):
    @classmethod
    def find_spec(cls, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name not in _held:
            return None
        path, _body = _held[name]
        return spec_from_file_location(name, path, loader=cls(name, path))

    def exec_module(self, module: Any) -> None:
        _, body = _held[self.name]
        exec(marshal.loads(body) if isinstance(body, bytes) else body, vars(module))
        del _held[self.name]


def compile_ahead(entry: str) -> None:
    """A launch that compiles no Python spares the browser from compiling Python's compiler.

    So `dom`, which every launch imports, defines no NamedTuple or dataclass.
    """
    runners = {text.strip(): code.CodeRunner(text).compile() for text in (*_PYODIDES_OWN, entry)}
    evaluate = code.eval_code

    def eval_code(source: str, globals: Any = None, *others: Any, **options: Any) -> Any:
        if runner := runners.pop(source.strip(), None):
            return runner.run(globals)
        return evaluate(source, globals, *others, **options)

    for module in (code, sys.modules["_pyodide._base"]):
        vars(module)["eval_code"] = eval_code
