"""The pinned runtime: Pyodide and PyScript through npm, micropip through pip."""

import base64
import hashlib
import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tressette_tools.site.cache import cached

OLDEST_NODE = 20


class BuildError(OSError):
    """The machine lacks something, or a step of the build failed. The message is one line."""


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    integrity: str

    def check(self, file: Path) -> None:
        algorithm = self.integrity.partition("-")[0]
        digest = base64.b64encode(hashlib.new(algorithm, file.read_bytes()).digest()).decode()
        if f"{algorithm}-{digest}" != self.integrity:
            raise BuildError(f"the download of {self.name} {self.version} has the wrong hash")


PYODIDE = Pin(
    "pyodide",
    "314.0.7",
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
PYSCRIPT = Pin(
    "@pyscript/core",
    "0.7.31",
    "sha512-GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
TYPEFACE = Pin(
    "@fontsource/alegreya",
    "5.3.0",
    "sha512-YCsp9dHYfMNdggXxinMMS0nkGlZkzs2MvPL7qPVjSO4DM1uJ29hmKEdTC/fBP+2K4Aa+4Z44JuOQz05eDcvNJA==",
)
MICROPIP = Pin("micropip", "0.11.1", "sha256-do3hZa245mkGA52P7EEnpX9SLf345vv/h3pGFpQez9M=")
BROWSER_PYTHON = "3.14"


def pyodide_dir() -> Path:
    """The stock Pyodide distribution: `pyodide.mjs` and the files beside it."""
    return npm_package(PYODIDE)


def pyscript_dir() -> Path:
    return npm_package(PYSCRIPT)


def npm_package(pin: Pin) -> Path:
    """The unpacked package. `npm pack` only downloads: no install script runs."""

    def download(folder: Path) -> None:
        # On Windows, plain `npm` may find the shell script that lies beside the real command.
        npm = _program("npm.cmd" if sys.platform == "win32" else "npm")
        print(f"Downloading {pin.name} {pin.version}…", file=sys.stderr)
        run_step(f"downloading {pin.name}", [npm, "pack", f"{pin.name}@{pin.version}"], folder)
        (archive,) = folder.iterdir()
        pin.check(archive)
        with tarfile.open(archive) as tar:
            for member in tar:
                if member.isfile() and (content := tar.extractfile(member)):
                    target = folder.joinpath(*PurePosixPath(member.name).parts[1:])
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(content.read())
        archive.unlink()

    return cached(f"{pin.name.lstrip('@').replace('/', '-')}-{pin.version}", download)


def micropip_wheel() -> Path:
    def download(folder: Path) -> None:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command += ["--python-version", BROWSER_PYTHON, f"micropip=={MICROPIP.version}"]
        run_step("downloading micropip", command, folder)
        (wheel,) = folder.iterdir()
        MICROPIP.check(wheel)

    return next(cached(f"micropip-{MICROPIP.version}", download).glob("*.whl"))


def node() -> str:
    """The path of a Node that can run Pyodide."""
    path = _program("node")
    version = run_step("asking Node its version", [path, "--version"]).strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise BuildError(f"Node {version} is too old: install Node.js {OLDEST_NODE} or later")
    return path


def run_step(what: str, command: Sequence[str | Path], folder: Path | None = None) -> str:
    """Run a program and give its output, or fail with the line that best says why."""
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        blamed = [line for line in lines if re.search(r"error|ERR!", line, re.IGNORECASE)]
        cause = "; ".join(blamed[:2] or lines[-1:]) or f"exit status {done.returncode}"
        raise BuildError(f"{what} failed: {cause}")
    return done.stdout


def _program(name: str) -> str:
    path = shutil.which(name)
    if not path:
        raise BuildError(
            f"{name} is not on the PATH: install Node.js {OLDEST_NODE} or later, with npm"
        )
    return path


def edited(name: str, code: str, edits: list[tuple[str, str]]) -> str:
    """Each edit is a pattern and its replacement, and must find its place."""
    for pattern, replacement in edits:
        code, count = re.subn(pattern, replacement, code)
        if not count:
            raise BuildError(f"{name} has changed: nothing in it matches {pattern}")
    return code
