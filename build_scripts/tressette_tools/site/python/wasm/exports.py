"""Drops the interpreter's exports that only native extension modules would call.

The site loads none, and every launch would link them all.
"""

import re

from tressette_tools.site.python.wasm.binary import with_only_exports
from tressette_tools.site.runtime import BuildError

# Emscripten's script declares a variable for each export, then has a function fill them in.
_BINDINGS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
_BINDING = re.compile(r'([\w$]+)=.*wasmExports\["([^"]+)"\].*')


def without_unused_exports(wasm: bytes, script: str, *other_scripts: str) -> tuple[bytes, str]:
    """The wasm and its script, less the exports that none of the scripts names."""
    found = _BINDINGS.search(script)
    bindings = [_BINDING.fullmatch(each) for each in found[2].split(";")] if found else []
    if not found or not all(bindings):
        raise BuildError("Pyodide has changed: its exports are bound in an unknown way")
    before, after = script[: found.start()], script[found.end() :]
    rest = " ".join([before, after, *other_scripts])
    words = set(re.findall(r"[\w$]+", rest))
    named = set(re.findall(r'wasmExports(?:\.|\[")([\w$]+)', rest))
    unused = [each for each in bindings if each and each[1] not in words and each[2] not in named]
    # The script finds `main` by looking through the exports.
    unused = [each for each in unused if "main" not in each[2].split("_")]
    dropped = {part for each in unused for part in (each[0], each[1])}
    variables = ",".join(name for name in found[1].split(",") if name not in dropped)
    assignments = ";".join(each for each in found[2].split(";") if each not in dropped)
    wanted = named | {each[2] for each in bindings if each} - {each[2] for each in unused}
    return (
        with_only_exports(wasm, wanted.__contains__),
        f"{before}var {variables};function assignWasmExports(wasmExports){{{assignments}}}{after}",
    )
