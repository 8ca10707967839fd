// Calls a function of in_pyodide.py on some folders.
// Usage: node precompile.mjs PYODIDE FUNCTION FOLDER...

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, which is the whole of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
const [runtime, step, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// Tracebacks keep their lines but lose their columns, and each build is like the last.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const python = await loadPyodide({ env });
for (const [at, folder] of folders.entries()) python.mountNodeFS(`/build/${at}`, folder);
python.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
python.runPython(`${step}(${folders.map((_, at) => `Path("/build/${at}")`)})`);
