import ast
import gzip
import io
import json
import os
import re
import runpy
import shutil
import socket
import subprocess
import sys
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.needs import lacking
from tressette_tools.bench import wasm
from tressette_tools.cli import main
from tressette_tools.site import cache, pages, runtime
from tressette_tools.site.assembly import assemble
from tressette_tools.site.cache import cached
from tressette_tools.site.python import jobs, vendor
from tressette_tools.site.python.trimming import needed_files, startup_files
from tressette_tools.site.python.wasm.binary import with_blanks
from tressette_tools.site.python.wasm.calls import callees
from tressette_tools.site.python.wasm.exports import without_unused_exports
from tressette_tools.site.runtime import BuildError, Pin
from tressette_tools.site.server import HOST
from tressette_tools.site.sources import read_sources


@pytest.fixture(scope="module")
def site():
    return assemble(read_sources())


def test_the_site_is_within_its_budget(site):
    assert sum(len(gzip.compress(data, 6)) for data in site.values()) <= 7_000_000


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

    wasm = module(b"a", b"ab", b"c", b"main", b"_Zunbound")
    pruned = without_unused_exports(wasm, script("a", "ab", "c", "main"), "m._c()")
    assert pruned == (module(b"a", b"c", b"main"), script("a", "c", "main"))
    with pytest.raises(BuildError, match="Pyodide has changed"):
        without_unused_exports(wasm, "var _a = wasmExports.a")


def test_blanks_fall_on_the_addresses_given_and_nowhere_else():
    def module(first, second):
        return b"\0asm\1\0\0\0\13\22\2\0\x41\2\13\3%b\0\x41\x80\1\13\3%b" % (first, second)

    blanked = with_blanks(module(b"abc", b"def"), [(3, 4), (100, 130)])
    assert blanked == module(b"a\0c", b"\0\0f")


def test_every_page_carries_the_policy_and_every_language_its_words(site):
    html = [data.decode() for path, data in site.items() if path.endswith(".html")]
    assert [pages.POLICY in page for page in html] == [True] * 3
    english, italian = pages.read_languages(read_sources())
    assert english.words.keys() == italian.words.keys()


def test_the_manifests_name_only_files_that_the_site_has(site):
    for code in ("en", "it"):
        manifest = json.loads(site[f"manifest-{code}.json"])
        assert len(manifest["shortcuts"]) == 3  # all that Android shows
        for picture in manifest["icons"] + manifest["screenshots"]:
            size = Image.open(io.BytesIO(site[picture["src"]])).size
            assert "{}x{}".format(*size) == picture["sizes"]
        assert sum(len(site[picture["src"]]) for picture in manifest["screenshots"]) < 90_000


def test_the_helps_pictures_and_buttons_work_in_its_page_and_stay_off_the_launch_screen():
    language = pages.Language(
        "en",
        {},
        '<section id="rules"><p>See <a href="#terms">this</a>.<img alt="" src="packs/a.svg"></p>'
        '<figure><img src="packs/b.svg"><figcaption>A trick</figcaption></figure>'
        '<a class="go" href="#open=settings">Settings</a></section>',
        {},
    )
    assert language.rules == "<section><p>See this.</p></section>"
    addresses = re.findall(r'(?:src|href)="(.*?)"', language.plain_help)
    assert addresses == ["#terms", "../packs/a.svg", "../packs/b.svg", "../#open=settings"]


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


def module(name, eager=(), lazy=(), is_stand_in=False):
    imports = {"eager": [*eager], "lazy": [*lazy]}
    return {name: {"file": f"{name}.pyc", "is_stand_in": is_stand_in, **imports}}


def test_trimming_keeps_what_the_game_can_reach():
    library = module("a", ["b:c"], ["d", "pydoc"]) | module("b") | module("b.c") | module("d")
    library |= module("pydoc") | module("unused")
    reached = ["a.pyc", "b.c.pyc", "b.pyc", "d.pyc"]
    assert needed_files(library, module("game", lazy=["a"])) == reached
    assert needed_files(library, module("game", lazy=["pydoc"])) == ["pydoc.pyc"]


def test_an_import_that_the_browser_lacks_fails_the_build():
    with pytest.raises(BuildError, match="game imports numpy"):
        needed_files({}, module("game", lazy=["numpy:zeros"]))


def test_what_only_a_replaced_module_imported_is_no_part_of_the_start():
    library = module("site", ["os"], ["locale"]) | module("os") | module("locale") | module("dis")
    assert startup_files(library, ["site", "os", "locale", "dis"]) == {"site.pyc", "os.pyc"}


def test_only_the_library_may_import_a_stand_in():
    library = module("asyncio", ["socket"]) | module("socket", is_stand_in=True)
    assert needed_files(library, module("game", ["asyncio"])) == ["asyncio.pyc", "socket.pyc"]
    with pytest.raises(BuildError, match="game imports socket, whose code"):
        needed_files(library, module("game", lazy=["socket:socket"]))


def test_reaching_a_module_whose_code_is_left_out_fails_the_build():
    library = module("sqlite3", ["_sqlite3"]) | module("_sqlite3")
    assert needed_files(library, module("game"), emptied={"_sqlite3"}) == []
    with pytest.raises(BuildError, match="can reach _sqlite3"):
        needed_files(library, module("game", ["sqlite3"]), emptied={"_sqlite3"})


def test_a_call_is_told_from_the_same_bytes_in_another_instruction():
    one_local, constant, real = b"\1\1\x7f", b"\x41\x90\x10", b"\x43\x10\1\x10\1"
    branches, copy = b"\x0e\1\x10\x10", b"\xfc\x0a\0\0"
    body = one_local + constant + b"\x10\7" + real + branches + copy + b"\x12\x80\1\x0b"
    assert list(callees(body)) == [7, 128]
    with pytest.raises(BuildError, match="0xfd"):
        list(callees(b"\0\xfd\x0c"))


def test_the_cut_interpreter_still_has_every_other_built_in_module(tmp_path):
    shutil.copytree(runtime.pyodide_dir(), tmp_path, dirs_exist_ok=True)
    files = vendor.runtime_files()
    (tmp_path / "pyodide.asm.wasm").write_bytes(files["python.wasm"])
    (tmp_path / "pyodide.asm.mjs").write_bytes(files["emscripten.js"])
    with (
        ZipFile(runtime.pyodide_dir() / "python_stdlib.zip") as whole,
        ZipFile(tmp_path / "python_stdlib.zip", "w") as library,
    ):
        for name in whole.namelist():
            if not name.startswith(("bz2", "lzma", "compression")):  # as on the site
                library.writestr(name, whole.read(name))
    emptied = sorted(vendor.emptied_modules())
    assert "_sqlite3" in emptied
    program = f"""
import gc, sys
sys.modules.update(dict.fromkeys({emptied}))
for name in sorted(set(sys.builtin_module_names) - set({emptied}) - {{"_remote_debugging"}}):
    __import__(name)
gc.collect()
print("whole", flush=True)
del sys.modules["_sqlite3"]
import _sqlite3
"""
    script = """
      const pyodide = await (await import("./pyodide.mjs")).loadPyodide({ indexURL: "./" });
      pyodide.runPython(process.argv[1]);"""
    command = [runtime.node(), "--input-type=module", "--eval", script, program]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.startswith("whole\n"), ran.stdout
    assert "unreachable" in ran.stderr


def test_a_download_with_the_wrong_hash_is_refused_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path / "tressette")
    monkeypatch.setattr(runtime, "run_step", lambda *step: (step[2] / "x.tgz").write_text("other"))
    with pytest.raises(BuildError, match="wrong hash"):
        runtime.npm_package(Pin("pyodide", "1", runtime.PYODIDE.integrity))
    assert list((tmp_path / "tressette").iterdir()) == []


def test_two_builds_may_fill_the_cache_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path / "tressette")

    def slow(folder):
        (folder / "file").write_text("slow")
        cached("kind/key", lambda other: (other / "file").write_text("quick"))

    assert (cached("kind/key", slow) / "file").read_text() == "quick"


def test_without_node_the_build_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path / "tressette")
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


def test_the_set_up_script_leaves_paths_that_any_encoding_can_read(tmp_path, request):
    project = tmp_path / "Niccolò"
    packages = project / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    (packages / "_editable_impl_tressette.pth").write_text(f"{project}\n{project / 'web'}", "utf-8")
    script = runpy.run_path(request.config.rootpath / "run.py")
    for _ in range(2):
        script["make_paths_relative"](project / ".venv")
    lines = (packages / "_editable_impl_tressette.pth").read_text("ascii").splitlines()
    assert [os.path.abspath(packages / line) for line in lines] == [
        str(project),
        str(project / "web"),
    ]


def test_on_windows_npm_is_asked_for_by_its_whole_name(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path)
    monkeypatch.setattr(runtime.shutil, "which", lambda name: None)
    monkeypatch.setattr(runtime.sys, "platform", "win32")
    with pytest.raises(BuildError, match=r"npm\.cmd is not on the PATH"):
        runtime.pyodide_dir()


def test_pyodide_runs_from_a_folder_with_parentheses_in_its_name(tmp_path, monkeypatch):
    folder = shutil.copytree(runtime.pyodide_dir(), tmp_path / "Niccolò (casa)")
    monkeypatch.setattr(wasm, "pyodide_dir", lambda: folder)
    with closing(wasm.Pyodide("html", "escape")) as pyodide:
        assert pyodide.call("<") == "&lt;"
    # Only a Python that has started can find the job's arguments missing.
    step = [runtime.node(), jobs.STEP, folder, "install_and_compile", tmp_path / "unused.zip"]
    with pytest.raises(BuildError, match="missing 2 required"):
        runtime.run_step("compiling", step)


def test_serve_prints_its_address_and_serves_only_the_site(site):
    command = [sys.executable, "-m", "tressette_tools", "--port", "0", "--no-browser"]
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            (address,) = (word for word in server.stdout.readline().split() if "://" in word)
            assert address.startswith(f"http://{HOST}:")
            assert b'id="launch"' in fetch(address + "?query").read()
            (python,) = (path for path in site if path.endswith(".wasm"))
            assert fetch(address + python).headers["Content-Type"] == "application/wasm"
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


@pytest.mark.parametrize(("ci", "outcome"), [("true", pytest.fail), ("", pytest.skip)])
def test_a_test_that_lacks_something_fails_under_ci_and_skips_elsewhere(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception)) as raised:
        lacking("no such thing")
    assert raised.type is outcome.Exception
