// Compiles a folder's Python files in place, in Pyodide, since bytecode is for one version.
// Usage: node precompile.mjs PYODIDE FOLDER

import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, which is the whole of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
const [runtime, root] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const python = await loadPyodide();
python.mountNodeFS("/build", root);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in list(Path("/build").rglob("*.py")):
    # Alembic reads migrations as source, and AnyIO finds its lazy imports in its own.
    if not (source.full_match("**/migrations/**") or source.full_match("**/anyio/**/__init__.py")):
        name, mode = str(source.relative_to("/build")), PycInvalidationMode.UNCHECKED_HASH
        compile(source, f"{source}c", name, doraise=True, optimize=2, invalidation_mode=mode)
        source.unlink()
`);
