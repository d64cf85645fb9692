"""Writes the site into a folder without harming anything else that is there."""

import contextlib
import os
from pathlib import Path

from tressette_core.errors import InputError
from tressette_tools.site.sources import Files

LEDGER = ".tressette-files"
"""Lists the files that earlier builds wrote: the only ones a build may replace or remove."""

# These name the other files, so they go last: a folder that is being served stays usable.
_ENTRY_POINTS = ("index.html", "sw.js")


def write_site(site: Files, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, not a folder")
    ledger = folder / LEDGER
    if ledger.is_symlink() or ledger.is_dir():
        raise _in_the_way(ledger)
    listed = ledger.read_text("utf-8", "replace").splitlines() if ledger.is_file() else []
    ours = {path for path in listed if path.isprintable() and _is_plainly_inside(folder, path)}
    for path, data in site.items():
        _check_free(folder, path, data, path in ours)

    folder.mkdir(parents=True, exist_ok=True)
    _write(ledger, "\n".join(sorted(ours | set(site))).encode())
    for path in sorted(site, key=lambda path: (path in _ENTRY_POINTS, path)):
        _write(folder / path, site[path])
    for path in ours - set(site):
        if (folder / path).is_file():
            (folder / path).unlink()
        if "/" in path:
            with contextlib.suppress(OSError):
                (folder / path).parent.rmdir()
    _write(ledger, "\n".join(sorted(site)).encode())


def _check_free(folder: Path, path: str, data: bytes, is_ours: bool) -> None:
    target = folder / path
    for parent in (folder / each for each in Path(path).parents[:-1]):
        if parent.is_file() or parent.is_symlink():
            raise _in_the_way(parent)
    foreign = target.is_file() and not is_ours and target.read_bytes() != data
    if foreign or target.is_dir() or not _is_plainly_inside(folder, path):
        raise _in_the_way(target)


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{path} is in the way, and no earlier build wrote it: move it, or choose an empty folder"
    )


def _is_plainly_inside(folder: Path, path: str) -> bool:
    """With no link on the way to it: a build makes none, so what one leads to is not a build's."""
    root = Path(os.path.realpath(folder))
    target = root / path
    is_direct = not target.is_symlink() and Path(os.path.realpath(target)) == target
    return is_direct and root in target.parents


def _write(target: Path, data: bytes) -> None:
    # An unchanged file keeps its date, so hosts and sync tools can tell that it is unchanged.
    if not target.is_file() or target.read_bytes() != data:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.unlink(missing_ok=True)  # a hard link to it keeps what it had
        target.write_bytes(data)
