"""The parts of Pyodide and PyScript that the site ships."""

import json
import re

from tressette_tools.site.python.jobs import run_job
from tressette_tools.site.python.wasm import unused_code
from tressette_tools.site.python.wasm.binary import exported_functions, with_blanks
from tressette_tools.site.python.wasm.exports import without_unused_exports
from tressette_tools.site.runtime import edited, pyodide_dir, pyscript_dir
from tressette_tools.site.sources import Files, read_folder

_PYSCRIPT_EDITS = [
    # Its package cache, which we do not use, hangs the launch where IndexedDB is denied.
    (r"new \w+\(`\$\{\w+\}@\$\{\w+\}`\)", "{sync(){},clear(){},close(){}}"),
    # As it loads, it opens another database, for mounted folders.
    (r'(="@pyscript\.fs",\w+="storage permissions not granted",\w+=)new \w+\(\w+\)', r"\1null"),
    # Its editor, terminal and other plugins are fetched even when they are turned off.
    (r'\{codemirror:\(\)=>Promise.{0,400}?import\("\./py-terminal-[\w-]+\.js"\)\}', "{}"),
    # It prepares hooks for workers, which we do not start, by an eval that our policy forbids.
    (r"Function\(`return\(w,x\)=>[^`]*`\)\(\)", " undefined"),
    # It runs any Python that is ever added to the page, which our policy could not stop.
    (r"\w+\.observe\(\w+,\{childList:!0,subtree:!0,attributes:!0\}\),", ""),
    # It would write out and compile its Python package at each launch; ours is precompiled.
    (r'\w+\("\.",\{pyscript:\{.*?"\}\}\),(?=\w+\.push\("import pyscript as _pyscript"\))', ""),
    # It tries `new` on a missing SharedArrayBuffer. To word that error, V8 parses it all again.
    (r"try\{(?=new (\w+)\(4,\{maxByteLength:8\}\))", r"try{if(!\1)throw 0;"),
    # Before ours, it would compile a script that imports that package and takes away `input`.
    (r'\w+\(\w+,\w+,"codeBeforeRun",\w+\),', ""),
]
_EMSCRIPTEN_EDITS = [
    # It is one huge function. In brackets it is compiled as it is read, and not read a second time.
    (r"async function (_createPyodideModule)\(", r"const \1=(async function("),
    (r"\}(?=export default _createPyodideModule;)", "});"),
    # It compiles a wrapper for each of 274 WebGL functions, for native modules' sake.
    (r"if\(!value&&!entry\.required", r'\g<0>||symName.startsWith("emscripten_gl")'),
]
_NOTICE = "/*! {}; modified for Tressette: see licences.txt */\n"


def runtime_files() -> Files:
    """By role. Modules end in `.js`, since some hosts know no type for `.mjs`."""
    folder = pyodide_dir()
    (core,) = (pyscript_dir() / "dist").glob("core-*.js")
    pyodide = (folder / "pyodide.mjs").read_text("utf-8")
    pyscript = edited("PyScript", core.read_text("utf-8"), _PYSCRIPT_EDITS)
    emscripten = (folder / "pyodide.asm.mjs").read_text("utf-8")
    # No codec that reads these is shipped.
    codec_tables = json.loads(run_job("find_codec_tables")["spans.json"])
    wasm, emscripten = without_unused_exports(
        with_blanks(_whole_wasm(), codec_tables),
        edited("Pyodide", emscripten, _EMSCRIPTEN_EDITS),
        pyodide,
        pyscript,
    )
    return {
        "pyodide.js": _without_source_map(pyodide),
        "emscripten.js": (_NOTICE.format("Pyodide, MPL-2.0") + emscripten).encode(),
        "python.wasm": unused_code.without_unused_code(wasm, exported_functions(_whole_wasm())),
        "pyscript.js": _without_source_map(_NOTICE.format("PyScript, Apache-2.0") + pyscript),
    }


def emptied_modules() -> set[str]:
    return unused_code.emptied_modules(exported_functions(_whole_wasm()))


def _whole_wasm() -> bytes:
    return (pyodide_dir() / "pyodide.asm.wasm").read_bytes()


def pyscript_package() -> Files:
    return read_folder(pyscript_dir() / "src" / "stdlib" / "pyscript", "pyscript/")


def lock_file() -> dict[str, object]:
    """Pyodide's lock file less its list of packages, of which the site holds none."""
    lock = json.loads((pyodide_dir() / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def _without_source_map(code: str) -> bytes:
    return re.sub(r"//# sourceMappingURL=\S+\s*$", "", code).encode()
