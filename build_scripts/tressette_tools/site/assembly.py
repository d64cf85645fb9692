"""Puts the whole site together, in memory."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from tressette_tools.site import manifests, pages
from tressette_tools.site.cache import digest
from tressette_tools.site.live.relays import FOLDER as LIVE_FOLDER
from tressette_tools.site.live.relays import live_parts
from tressette_tools.site.pictures import pictures
from tressette_tools.site.python import vendor
from tressette_tools.site.python.bytecode import network_bundles, python_bundles
from tressette_tools.site.runtime import TYPEFACE, npm_package
from tressette_tools.site.sources import STATIC, Files, read_folder, under

_LICENCES = Path(__file__).with_name("licences")


def assemble(sources: Files, relays: Sequence[str] = ()) -> Files:
    site = under(STATIC, sources)
    template = pages.merge_styles(site.pop("index.html").decode(), site)
    worker = site.pop("sw.js")

    def add_runtime_file(role: str, data: bytes) -> dict[str, str | int]:
        # Named by content, so that no cache can pair one release's files with another's.
        stem, _, extension = role.partition(".")
        path = f"runtime/{stem}-{_sha256(data)[:12]}.{extension}"
        site[path] = data
        return {"path": path, "sha256": _sha256(data), "size": len(data)}

    runtime = {
        role.partition(".")[0]: add_runtime_file(role, data)
        for role, data in vendor.runtime_files().items()
    }
    bundles = {
        name: add_runtime_file(f"{name}.bin", data)
        for name, data in python_bundles(sources).items()
    }
    networks = {
        game: add_runtime_file(f"network-{game}.bin", data)
        for game, data in network_bundles(sources).items()
    }
    site |= pictures()
    typeface = npm_package(TYPEFACE)
    site["fonts/alegreya.woff2"] = (typeface / "files/alegreya-latin-600-normal.woff2").read_bytes()
    licences = [*read_folder(_LICENCES, "").values(), (typeface / "LICENSE").read_bytes()]
    site["licences.txt"] = b"\n\n".join(licences)
    languages = pages.read_languages(sources)
    for language in languages:
        site[f"manifest-{language.code}.json"] = manifests.manifest(language)
        site[f"help/{language.code}.html"] = pages.help_page(language, languages)

    live = live_parts(relays)
    version = digest(template.encode(), worker, json.dumps([_listing(site), live.plan]).encode())[
        :10
    ]
    plan = {
        "version": version,
        "runtime": runtime,
        "bundles": bundles,
        "networks": networks,
        "modules": [path for path in site if path.endswith(".js") and "/" in path],
        "lock": vendor.lock_file(),
    }
    site |= live.files
    site["index.html"] = pages.game_page(template, languages, plan, live.plan)
    site["sw.js"] = _service_worker(worker, version, site, pages.evicted_page(languages))
    return site


def _service_worker(code: bytes, version: str, site: Files, evicted_page: str) -> bytes:
    """One classic script: not every browser we support runs a module as a service worker."""
    constants = {"VERSION": version, "FILES": _listing(site), "EVICTED_PAGE": evicted_page}
    header = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    shared = site["launch/files.js"].replace(b"\nexport ", b"\n")
    return b"\n".join([header.encode(), shared, code])


def _listing(site: Files) -> list[dict[str, str]]:
    """What a player needs offline."""
    listing = []
    for path, data in sorted(site.items()):
        if path.startswith((manifests.SCREENSHOTS_FOLDER, LIVE_FOLDER)):
            continue
        entry = {"path": path, "sha256": _sha256(data)}
        if path.endswith(".html") and (stamp := pages.stamp_of(data)):
            entry["stamp"] = stamp
        listing.append(entry)
    return listing


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
