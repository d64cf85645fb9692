"""The browser's Python files: installed by micropip and byte-compiled, under Node."""

import gzip
import json
import re
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from wheel.wheelfile import WheelFile

from tressette_tools.site import runtime
from tressette_tools.site.cache import cached, digest
from tressette_tools.site.sources import STATIC, Files
from tressette_tools.site.trimming import Modules, needed_files
from tressette_tools.site.vendor import pyscript_package

_STEP = Path(__file__).with_name("compile.mjs")
_JOBS = Path(__file__).with_name("in_pyodide.py")
_NETWORK = re.compile(r"tressette_core/ai/four/(\w+)\.weights")


def python_bundles(sources: Files) -> Files:
    """Three bundles, split by how often they change, so that an update fetches little."""
    packages = {
        path: data
        for path, data in sources.items()
        if not path.startswith(STATIC) and not _NETWORK.fullmatch(path)
    }
    wheel = {"tressette_browser-0-py3-none-any.whl": packages | pyscript_package()}
    library, library_modules = _compiled("library", "compile_library", {})
    installed, game_modules = _compiled("game", "install_and_compile", wheel)
    needed = needed_files(library_modules, game_modules)
    weights = {
        path: installed.pop(path)
        for path in list(installed)
        if path.startswith("tressette_core/") and not path.endswith(".pyc")
    }
    return {
        "library": _bundle({path: library[path] for path in needed}),
        "weights": _bundle(weights),
        "game": _bundle(installed),
    }


def network_bundles(sources: Files) -> Files:
    """By game of four. The page fetches one only when that game is played."""
    networks = filter(None, map(_NETWORK.fullmatch, sources))
    return {found[1]: _bundle({found[0]: sources[found[0]]}) for found in networks}


def _compiled(kind: str, job: str, wheels: dict[str, Files]) -> tuple[Files, Modules]:
    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            inputs = [runtime.micropip_wheel()] if wheels else []
            inputs += [_write_wheel(Path(scratch, name), files) for name, files in wheels.items()]
            command: Sequence[str | Path] = [runtime.node(), _STEP, runtime.pyodide_dir(), job]
            runtime.run_step(f"compiling the {kind}", [*command, folder / "files.zip", *inputs])

    parts = [_STEP.read_bytes(), _JOBS.read_bytes(), runtime.PYODIDE.version.encode()]
    for wheel in wheels.values():
        parts += [part for path, data in wheel.items() for part in (path.encode(), data)]
    with zipfile.ZipFile(cached(f"{kind}/{digest(*parts)}", make) / "files.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return files, json.loads(files.pop("imports.json"))


def _write_wheel(path: Path, files: Files) -> Path:
    name, version = path.name.split("-")[:2]
    info = f"{name}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    with WheelFile(path, "w", zipfile.ZIP_STORED) as wheel:
        for member, data in files.items():
            wheel.writestr(member, data)
    return path


def _bundle(files: Files) -> bytes:
    """A line of JSON that lists paths and sizes, then the contents, all gzipped.

    The browser unpacks this natively; a zip would be read by Python, at every launch.
    """
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths])
    return gzip.compress(b"".join([index.encode(), b"\n", *(files[p] for p in paths)]), mtime=0)
