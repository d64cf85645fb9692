"""Calling our own Python under Pyodide, in Node."""

import contextlib
import json
import subprocess
import tempfile
from pathlib import Path

import tressette_core
import tressette_tools
from tressette_tools.site.runtime import BuildError, node, pyodide_dir

_HOST = """
import { createInterface } from "node:readline";
const [runtime, indexURL, module, name, folders] = JSON.parse(process.argv[1]);
const pyodide = await (await import(runtime)).loadPyodide({ indexURL, stdout: console.error });
for (const [folder, root] of Object.entries(folders)) pyodide.mountNodeFS(`/ours/${folder}`, root);
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/ours')");
const call = pyodide.pyimport(module)[name];
for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify(call(JSON.parse(line))));
"""


class Pyodide:
    """One interpreter that serves `module.function`, which takes text and gives text."""

    def __init__(self, module: str, function: str) -> None:
        folders = {each.__name__: each.__path__[0] for each in (tressette_core, tressette_tools)}
        program = node()
        runtime = Path(pyodide_dir(), "pyodide.mjs").as_uri()
        setup = json.dumps([runtime, str(pyodide_dir()), module, function, folders])
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [program, "--input-type=module", "--eval", _HOST, setup],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )

    def call(self, text: str) -> str:
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(OSError):
            print(json.dumps(text), file=self._process.stdin, flush=True)
        if line := self._process.stdout.readline():
            return str(json.loads(line))
        status = self._process.wait()
        self._errors.seek(0)
        lines = self._errors.read().decode(errors="replace").splitlines()
        blamed = [line.strip() for line in lines if "Error: " in line[:60]]
        raise BuildError(f"Pyodide failed: {blamed[-1] if blamed else f'exit status {status}'}")

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._errors.close()
