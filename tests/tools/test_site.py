import ast
import gzip
import json
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tressette_core.errors import InputError
from tressette_tools.cli import main
from tressette_tools.site import pages, runtime
from tressette_tools.site.assembly import assemble
from tressette_tools.site.cache import cached
from tressette_tools.site.exports import without_unused_exports
from tressette_tools.site.runtime import BuildError, Pin
from tressette_tools.site.server import HOST
from tressette_tools.site.sources import read_folder, read_sources
from tressette_tools.site.trimming import needed_files
from tressette_tools.site.writing import LEDGER, write_site

SITE = {"index.html": b"page", "runtime/a-1.js": b"one"}
NEXT_SITE = {"index.html": b"next page", "runtime/a-2.js": b"two"}


@pytest.fixture(scope="module")
def site():
    return assemble(read_sources())


def test_the_site_is_within_its_budget(site):
    assert sum(len(gzip.compress(data, 6)) for data in site.values()) <= 6_800_000


def test_a_change_of_code_leaves_the_runtime_and_the_weights_alone(site):
    sources = read_sources()
    sources["tressette_web/dom/main.py"] += b"raise RuntimeError('a broken release')"
    changed = {path for path, data in assemble(sources).items() if site.get(path) != data}
    assert {path.partition("-")[0] for path in changed} == {"index.html", "sw.js", "runtime/game"}


def test_the_browser_gets_bytecode_of_the_core_and_the_page_but_no_tools(site):
    (bundle,) = (data for path, data in site.items() if path.startswith("runtime/game-"))
    paths = [path for path, _ in json.loads(gzip.decompress(bundle).partition(b"\n")[0])]
    packages = {path.partition("/")[0] for path in paths}
    assert packages == {"pyscript", "tressette_core", "tressette_web"}
    assert "tressette_web/dom/main.pyc" in paths
    assert not [path for path in paths if path.endswith(".py") or "/static/" in path]


def test_exports_that_no_script_names_are_dropped():
    def module(*names):
        exports = b"".join(bytes([len(name)]) + name + b"\0\x80\1" for name in names)
        return b"\0asm\1\0\0\0\1\1\0\7" + bytes([len(exports) + 1, len(names)]) + exports + b"\12\0"

    def script(*names):
        bindings = ";".join(f'_{name}=wasmExports["{name}"]' for name in names)
        variables = ",".join(f"_{name}" for name in names)
        return f"_a();var {variables};function assignWasmExports(wasmExports){{{bindings}}}"

    wasm = module(b"a", b"ab", b"c", b"main")
    pruned = without_unused_exports(wasm, script("a", "ab", "c", "main"), "m._c()")
    assert pruned == (module(b"a", b"c", b"main"), script("a", "c", "main"))
    with pytest.raises(BuildError, match="Pyodide has changed"):
        without_unused_exports(wasm, "var _a = wasmExports.a")


def test_every_page_carries_the_policy_and_every_language_its_words(site):
    html = [data.decode() for path, data in site.items() if path.endswith(".html")]
    assert [pages.POLICY in page for page in html] == [True] * 3
    english, italian = pages.read_languages(read_sources())
    assert english.words.keys() == italian.words.keys()


def test_the_core_imports_only_the_standard_library():
    imported = set()
    for path, source in read_sources().items():
        if path.startswith("tressette_core/") and path.endswith(".py"):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Import):
                    imported |= {alias.name for alias in node.names}
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    imported.add(node.module)
    outside = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    assert outside == {"tressette_core"}


def module(name, eager=(), lazy=()):
    return {name: {"file": f"{name}.pyc", "eager": [*eager], "lazy": [*lazy]}}


def test_trimming_keeps_what_the_game_can_reach():
    library = module("a", ["b:c"], ["d", "pydoc"]) | module("b") | module("b.c") | module("d")
    library |= module("pydoc") | module("unused")
    reached = ["a.pyc", "b.c.pyc", "b.pyc", "d.pyc"]
    assert needed_files(library, module("game", lazy=["a"])) == reached
    assert needed_files(library, module("game", lazy=["pydoc"])) == ["pydoc.pyc"]


def test_an_import_that_the_browser_lacks_fails_the_build():
    with pytest.raises(BuildError, match="game imports numpy"):
        needed_files({}, module("game", lazy=["numpy:zeros"]))


def test_a_download_with_the_wrong_hash_is_refused_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(runtime, "run_step", lambda *step: (step[2] / "x.tgz").write_text("other"))
    with pytest.raises(BuildError, match="wrong hash"):
        runtime.npm_package(Pin("pyodide", "1", runtime.PYODIDE.integrity))
    assert list((tmp_path / "tressette").iterdir()) == []


def test_two_builds_may_fill_the_cache_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def slow(folder):
        (folder / "file").write_text("slow")
        cached("kind/key", lambda other: (other / "file").write_text("quick"))

    assert (cached("kind/key", slow) / "file").read_text() == "quick"


def test_without_node_the_build_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["build", str(tmp_path / "site")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "install Node.js 20 or later" in line


def test_without_node_the_set_up_script_says_what_to_install(tmp_path, request):
    script = request.config.rootpath / "run.py"
    done = subprocess.run(
        [sys.executable, script], env={"PATH": str(tmp_path)}, capture_output=True
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, b"install Node.js" in line) == (2, True)


def test_a_rebuild_replaces_its_own_files_and_keeps_all_others(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(SITE, tmp_path)
    (tmp_path / "runtime" / "notes.txt").write_bytes(b"mine")
    write_site(NEXT_SITE, tmp_path)
    assert read_folder(tmp_path, "") == NEXT_SITE | {"CNAME": b"mine", "runtime/notes.txt": b"mine"}


@pytest.mark.parametrize("path", ["index.html", "runtime", "index.html/inner"])
def test_a_file_in_the_way_stops_the_build_before_it_writes(tmp_path, path):
    (tmp_path / path).parent.mkdir(exist_ok=True)
    (tmp_path / path).write_bytes(b"mine")
    with pytest.raises(InputError, match="is in the way"):
        write_site(SITE, tmp_path)
    assert read_folder(tmp_path, "") == {path: b"mine"}


def test_a_damaged_ledger_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "precious").write_bytes(b"mine")
    (tmp_path / "site" / LEDGER).write_text(f"../precious\n{tmp_path / 'precious'}\n\0\n")
    write_site(SITE, tmp_path / "site")
    assert (tmp_path / "precious").read_bytes() == b"mine"


def test_serve_prints_its_address_and_serves_only_the_site(site):
    command = [sys.executable, "-m", "tressette_tools", "--port", "0", "--no-browser"]
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            (address,) = (word for word in server.stdout.readline().split() if "://" in word)
            assert address.startswith(f"http://{HOST}:")
            assert b'id="launch"' in fetch(address + "?query").read()
            (wasm,) = (path for path in site if path.endswith(".wasm"))
            assert fetch(address + wasm).headers["Content-Type"] == "application/wasm"
            with pytest.raises(HTTPError, match="404"):
                fetch(address + "../pyproject.toml")
        finally:
            server.terminate()


def test_a_port_that_cannot_be_had_is_one_line(capsys):
    with socket.create_server((HOST, 0)) as busy:
        port = busy.getsockname()[1]
        assert [main(["serve", "--port", str(each)]) for each in (port, 70000)] == [2, 2]
    taken, too_large = capsys.readouterr().err.splitlines()
    assert f"cannot listen on port {port}" in taken
    assert "from 0 to 65535" in too_large
