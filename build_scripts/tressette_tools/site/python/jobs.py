"""Runs a function of in_pyodide.py under Node, once for each input."""

import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from wheel.wheelfile import WheelFile

from tressette_tools.site import runtime
from tressette_tools.site.cache import cached, digest
from tressette_tools.site.sources import Files

STEP = Path(__file__).with_name("compile.mjs")
_JOBS = Path(__file__).with_name("in_pyodide.py")
_NAME = "tressette_browser"


def run_job(job: str, package: Files | None = None) -> Files:
    """The files that the job makes. With a package, it is given micropip and that as a wheel."""

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            inputs = [runtime.micropip_wheel(), _wheel(Path(scratch), package)] if package else []
            command: Sequence[str | Path] = [runtime.node(), STEP, runtime.pyodide_dir(), job]
            runtime.run_step(f"the step {job}", [*command, folder / "files.zip", *inputs])

    parts = [STEP.read_bytes(), _JOBS.read_bytes(), runtime.PYODIDE.version.encode()]
    parts += [part for path, data in (package or {}).items() for part in (path.encode(), data)]
    with zipfile.ZipFile(cached(f"{job}/{digest(*parts)}", make) / "files.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _wheel(folder: Path, files: Files) -> Path:
    path, info = folder / f"{_NAME}-0-py3-none-any.whl", f"{_NAME}-0.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {_NAME}\nVersion: 0\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    with WheelFile(path, "w", zipfile.ZIP_STORED) as wheel:
        for member, data in files.items():
            wheel.writestr(member, data)
    return path
