"""Picks the part of the standard library that the game can reach."""

from collections.abc import Collection, Iterator
from typing import TypedDict

from tressette_tools.site.runtime import BuildError


class Module(TypedDict):
    file: str | None
    is_stand_in: bool
    eager: list[str]
    lazy: list[str]


Modules = dict[str, Module]

PROVIDED_BY_THE_PAGE = {"js", "pyodide_js", "polyscript", "_pyscript"}
_ALIASES = {"collections.abc", "os.path"}
_CODECS = (
    "aliases ascii latin_1 raw_unicode_escape unicode_escape utf_8 utf_8_sig"
    " utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
)
# No import statement leads to these: the interpreter or Pyodide's JavaScript asks for them.
ALWAYS = [
    *(f"encodings.{codec}" for codec in _CODECS.split()),
    *("_pylong", "_sysconfigdata__emscripten_wasm32-emscripten", "copyreg"),
    *("linecache", "site", "traceback", "warnings"),
    *("_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
    *("pyodide._package_loader", "pyodide.code", "pyodide.ffi", "pyodide.webloop"),
]
# The library imports these only inside functions that a card game never calls: command lines,
# debuggers, archives and networking. They ship all the same once the game itself imports them.
_UNUSED = (
    "_ast_unparse _pyrepl _strptime argparse calendar concurrent.futures.interpreter"
    " concurrent.futures.process ctypes doctest pyodide._nodesock_transport"
    " email getopt gzip http importlib.metadata importlib.resources importlib.readers"
    " multiprocessing pdb pickle plistlib py_compile pydoc pyodide.console pyodide.http"
    " rlcompleter statistics tarfile tracemalloc unittest urllib.error urllib.request webbrowser"
    " locale shutil tempfile zipfile"
)
NOT_FOLLOWED = set(_UNUSED.split())
# The library does without these when they are missing, and importing them slows every launch.
OPTIONAL = {"_py_abc", "_pydatetime", "bz2", "compression.zstd", "lzma", "ssl"}
# And it imports these only on Windows.
OPTIONAL |= {"asyncio.windows_events", "encodings._win_cp_codecs"}


def needed_files(library: Modules, game: Modules, emptied: Collection[str] = ()) -> list[str]:
    """The library's files to ship. Fails if the game imports what the browser will not have."""
    wanted = list(ALWAYS)
    for name, module in game.items():
        for statement in module["eager"] + module["lazy"]:
            source = statement.partition(":")[0]
            known = source in library or source in game or source in PROVIDED_BY_THE_PAGE
            # PyScript's own package also runs on MicroPython, and tries that one's modules.
            if not known and not name.startswith("pyscript") and source not in _ALIASES:
                raise BuildError(f"{name} imports {source}, which the browser's Python lacks")
            if source in library and library[source]["is_stand_in"]:
                raise BuildError(f"{name} imports {source}, whose code the site leaves out")
            wanted.append(statement)
    reached = _reached(library, wanted, follows_lazy=True)
    if lacking := reached.intersection(emptied):
        raise BuildError(f"the game can reach {min(lacking)}, whose code the site leaves out")
    return sorted(file for name in reached if (file := library[name]["file"]))


def startup_files(library: Modules, stock: Collection[str]) -> set[str]:
    """What is left, with our stand-ins, of the modules that a stock Pyodide starts with."""
    reached = _reached(library, [name for name in ALWAYS if name in stock], follows_lazy=False)
    return {file for name in reached.intersection(stock) if (file := library[name]["file"])}


def _reached(library: Modules, wanted: list[str], follows_lazy: bool) -> set[str]:
    reached: set[str] = set()
    while wanted:
        for name in _with_parents(wanted.pop()):
            if name in library and name not in reached:
                reached.add(name)
                wanted += [each for each in library[name]["eager"] if not _is_optional(each)]
                wanted += filter(_followed, library[name]["lazy"] if follows_lazy else ())
    return reached


def _is_optional(statement: str) -> bool:
    return not OPTIONAL.isdisjoint(_with_parents(statement))


def _followed(statement: str) -> bool:
    return not _is_optional(statement) and NOT_FOLLOWED.isdisjoint(_with_parents(statement))


def _with_parents(statement: str) -> Iterator[str]:
    parts = statement.replace(":", ".").split(".")
    return (".".join(parts[:end]) for end in range(1, len(parts) + 1))
