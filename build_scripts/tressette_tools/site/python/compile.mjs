// The build's Node step: runs one function of in_pyodide.py in the browser's own Python.
// usage: node compile.mjs PYODIDE_DIR FUNCTION OUTPUT_ZIP [INPUT_FILE...]
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, job, output, ...inputs] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// A fixed hash seed makes the same source compile to the same bytes, so updates stay small.
// Columns in tracebacks are of no use without the source, which is not shipped.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
// Left to itself, Pyodide reads its folder off a stack trace, and trips on parentheses in it.
const pyodide = await loadPyodide({ indexURL: runtime, env });
const copies = inputs.map((input) => {
  const copy = `/tmp/${basename(input)}`;
  pyodide.FS.writeFile(copy, readFileSync(input));
  return copy;
});
try {
  pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
  await pyodide.globals.get(job)("/tmp/output.zip", ...copies);
  writeFileSync(output, pyodide.FS.readFile("/tmp/output.zip"));
} catch (error) {
  console.error(error.message.trim().split("\n").at(-1));
  process.exitCode = 1;
}
