"""The user's cache folder: what was downloaded or compiled once, and can be made again."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

_KEEP_UNUSED_SECONDS = 24 * 60 * 60


def cache_dir() -> Path:
    return user_cache_path("tressette", appauthor=False)


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The cache's folder of that name, filled by `make` if it is not there yet.

    It appears whole or not at all, also when a run is interrupted or two run at once.
    A name like "kind/key" is one of a family, whose members go when they fall out of use.
    """
    folder = cache_dir() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".making-") as scratch:
            draft = Path(scratch) / "draft"
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
        if "/" in name:
            _forget_unused(folder.parent)
    with contextlib.suppress(OSError):
        os.utime(folder)
    return folder


def cached_bytes(name: str, make: Callable[[], bytes]) -> bytes:
    """As `cached`, for one file's contents."""
    return (
        cached(name, lambda folder: (folder / "data").write_bytes(make())) / "data"
    ).read_bytes()


def digest(*parts: bytes) -> str:
    """A short name for these contents."""
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:20]


def _forget_unused(family: Path) -> None:
    for member in family.iterdir():
        with contextlib.suppress(OSError):
            if member.stat().st_mtime < time.time() - _KEEP_UNUSED_SECONDS:
                shutil.rmtree(member)
