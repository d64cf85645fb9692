"""The steps of the build that need the browser's own Python, and so run inside Pyodide.

Each job writes a zip. Those that compile put in it a `.pyc` for every module that is not part of
the interpreter, the other files as they are, and `imports.json`. That gives, for every module, its
file (or null) and what it imports at once and inside functions, for trimming.py to follow.
"""

# ruff: noqa: E402
import sys

_STARTUP = list(sys.modules)

import ast
import ctypes
import importlib.util
import json
import marshal
import struct
import sysconfig
import zipfile
from collections.abc import Iterator, Sequence
from importlib.machinery import FrozenImporter
from pathlib import Path

# Starting Python imports these, for work that a page never does. Each ships as a stand-in: what
# is given here, and for any other name a class that can only be inherited from.
_STOOD_IN = {
    "_colorize": """
class _Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""
def can_colorize(**options): return False
def get_theme(**options): return _Plain()
""",
    "asyncio.base_events": "",
    "asyncio.graph": "",
    "asyncio.protocols": "",
    "asyncio.streams": "",
    "asyncio.subprocess": "",
    "asyncio.transports": "",
    "asyncio.unix_events": """
from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy
""",
    "html.entities": "",
    "ipaddress": "",
    "logging": """
DEBUG = 10
def getLogger(name): pass
""",
    # Kept memory expects Python to hold `loadedPackages`.
    "pyodide._package_loader": """
from pathlib import Path
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = Path("/usr/lib")
def init_loaded_packages(): pass
""",
    "socket": "",
    "subprocess": "",
}
_STAND_IN = """
__all__ = ()
def _refuse(cls, *arguments, **options):
    raise NotImplementedError(f"the site leaves out {__name__}")
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (), {"__new__": _refuse})
"""
# Python has these frozen, under other names.
_FROZEN = ("importlib._bootstrap", "importlib._bootstrap_external")


async def compile_library(output: str) -> None:
    """Also `startup.json`: the modules that Pyodide imports as it starts."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        files = {name: library.read(name) for name in library.namelist() if name.endswith(".py")}
    _compile_all(files, output, optimize=2, built_in=sys.builtin_module_names)
    with zipfile.ZipFile(output, "a") as archive:
        archive.writestr("startup.json", json.dumps(_STARTUP))


async def install_and_compile(output: str, micropip_wheel: str, wheel: str) -> None:
    sys.path.append(micropip_wheel)
    micropip = importlib.import_module("micropip")
    await micropip.install(f"emfs:{wheel}", deps=False)
    root = Path(sysconfig.get_path("purelib"))
    files = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(root.rglob("*"))
        if path.is_file() and ".dist-info" not in str(path)
    }
    _compile_all(files, output, optimize=0, built_in=())


async def find_codec_tables(output: str) -> None:
    """`spans.json`: where the tables of the Chinese, Japanese and Korean codecs lie in memory."""
    address_in = ctypes.pythonapi.PyCapsule_GetPointer
    address_in.argtypes, address_in.restype = [ctypes.py_object, ctypes.c_char_p], ctypes.c_void_p
    spans: list[tuple[int, int]] = []
    for region in ("cn", "hk", "jp", "kr", "tw"):
        for name, capsule in vars(importlib.import_module(f"_codecs_{region}")).items():
            if name.startswith("__map_") and "pair" not in name:
                spans += _rows_of_map(address_in(capsule, b"multibytecodec.map"))
    # Were the structures misread, their rows would not lie side by side.
    if sum(end - start for start, end in spans) < 0.95 * (max(spans)[1] - min(spans)[0]):
        raise ValueError("Python has changed: its codecs' tables are laid out in an unknown way")
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr("spans.json", json.dumps(spans))


def _rows_of_map(address: int) -> Iterator[tuple[int, int]]:
    """A `dbcs_map` of CPython's cjkcodecs.h is a name and two indexes of 256 rows of 16 bits."""
    _, *indexes = struct.unpack("3I", ctypes.string_at(address, 12))
    for index in filter(None, indexes):
        for row, first, last in struct.iter_unpack("IBBxx", ctypes.string_at(index, 256 * 8)):
            if row:
                yield row, row + 2 * (last - first + 1)


def _compile_all(
    files: dict[str, bytes], output: str, optimize: int, built_in: Sequence[str]
) -> None:
    modules: dict[str, object] = {
        name: {"file": None, "is_stand_in": False, "eager": [], "lazy": []} for name in built_in
    }
    with zipfile.ZipFile(output, "w") as archive:
        for path, content in files.items():
            if not path.endswith(".py"):
                archive.writestr(path, content)
                continue
            name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if is_stand_in := name in _STOOD_IN:
                content = (_STAND_IN + _STOOD_IN[name]).encode()
            try:
                tree = ast.parse(content, path)
                _shorten_docstrings(tree)
                if not built_in:  # the library may read its own
                    _drop_signatures(tree)
                code = compile(tree, path, "exec", optimize=optimize, dont_inherit=True)
            except SyntaxError as error:
                raise SyntaxError(f"{path}, line {error.lineno}: {error.msg}") from None
            file = None if name in _FROZEN or FrozenImporter.find_spec(name) else f"{path}c"
            if file:
                archive.writestr(
                    file, importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
                )
            found = list(_imports(tree, path.rpartition("/")[0].replace("/", "."), False))
            modules[name] = {
                "file": file,
                "is_stand_in": is_stand_in,
                "eager": sorted({module for module, lazy in found if not lazy}),
                "lazy": sorted({module for module, lazy in found if lazy}),
            }
        archive.writestr("imports.json", json.dumps(modules))


def _shorten_docstrings(node: ast.AST) -> None:
    """To one letter, not to nothing: a dataclass that has none works one out when imported."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Expr(ast.Constant(str()) as docstring):
                docstring.value = "-"
            case ast.stmt():
                _shorten_docstrings(child)


def _drop_signatures(node: ast.AST) -> None:
    """Python keeps a function's annotations as a second function, which nothing here calls."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            child.returns = None
            for argument in ast.iter_child_nodes(child.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        if isinstance(child, ast.stmt):
            _drop_signatures(child)


def _imports(node: ast.AST, package: str, lazy: bool) -> Iterator[tuple[str, bool]]:
    """`from a import b` gives "a:b", as b may or may not be a module."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        source = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{source}:{alias.name}", lazy) for alias in node.names)
    elif not isinstance(node, ast.expr) and not _runs_only_as_script(node):
        inside = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for child in ast.iter_child_nodes(node):
            yield from _imports(child, package, inside)


def _runs_only_as_script(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"
