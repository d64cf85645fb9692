"""The browser's Python files: installed by micropip and byte-compiled, under Node."""

import json
import re

import deflate

from tressette_tools.site.cache import cached_bytes, digest
from tressette_tools.site.python.jobs import run_job
from tressette_tools.site.python.trimming import needed_files, startup_files
from tressette_tools.site.python.vendor import emptied_modules, pyscript_package
from tressette_tools.site.sources import STATIC, Files

_NETWORK = re.compile(r"tressette_core/(?:ai/four|coach/odds)/(\w+?)(_race)?\.weights")
#: libdeflate's highest, which packs 4% tighter than zlib's.
_EFFORT = 12
# These import all the others from memory.
_FIRST_MODULES = ("tressette_web/__init__.pyc", "tressette_web/head_start.pyc")


def python_bundles(sources: Files) -> Files:
    """Split by how often they change, so that an update fetches little.

    "startup" is the part of the library that Pyodide imports as it starts. Kept memory holds it,
    and "library" and "game" too, so that later launches unpack only "weights" and "files".
    """
    packages = {
        path: data
        for path, data in sources.items()
        if not path.startswith(STATIC) and not _NETWORK.fullmatch(path)
    }
    library = run_job("compile_library")
    installed = run_job("install_and_compile", packages | pyscript_package())
    modules = json.loads(library["imports.json"])
    needed = set(
        needed_files(modules, json.loads(installed.pop("imports.json")), emptied_modules())
    )
    startup = startup_files(modules, json.loads(library["startup.json"]))
    weights = {
        path: installed.pop(path)
        for path in list(installed)
        if path.startswith("tressette_core/") and not path.endswith(".pyc")
    }
    files = {
        path: installed.pop(path)
        for path in list(installed)
        if path in _FIRST_MODULES or not path.endswith(".pyc")
    }
    return {
        "startup": _bundle({path: library[path] for path in startup}),
        "library": _bundle({path: library[path] for path in needed - startup}),
        "weights": _bundle(weights),
        "files": _bundle(files),
        "game": _bundle(installed),
    }


def network_bundles(sources: Files) -> Files:
    """Each Master for four, with its race, and each game's odds: fetched only when needed."""
    networks: dict[str, Files] = {}
    for found in filter(None, map(_NETWORK.fullmatch, sources)):
        networks.setdefault(found[1], {})[found[0]] = sources[found[0]]
    return {name: _bundle(files) for name, files in networks.items()}


def _bundle(files: Files) -> bytes:
    """A line of JSON that lists paths and sizes, then the contents, all gzipped.

    The browser unpacks this natively; a zip would be read by Python, at every launch.
    """
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths])
    plain = b"".join([index.encode(), b"\n", *(files[path] for path in paths)])
    name = f"bundles/{_EFFORT}-{digest(plain)}"
    return cached_bytes(name, lambda: bytes(deflate.gzip_compress(plain, _EFFORT)))
