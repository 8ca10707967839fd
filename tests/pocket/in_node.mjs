// Runs a script's `main` in a built pocket's Python, with the tests' folder at /tests.
// Usage: node in_node.mjs FOLDER SCRIPT, where the folder has the pocket's files by their names.

import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

// Node would print the line that threw, which is the whole of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
const folder = pathToFileURL(`${process.argv[2]}/`);
globalThis.fetch = async (path) => new Response(readFileSync(new URL(path, folder)));
const { load, startPython, unpack } = await import(new URL("python.js", folder));
const python = await startPython();
load(python, "cajun_cards.pocket.adapter");
// Loading deletes the files that it has imported, and the tour reads ours.
unpack(python.FS, await (await fetch("python/code.bin")).arrayBuffer());
python.mountNodeFS("/tests", fileURLToPath(new URL("..", import.meta.url)));
await python.runPythonAsync(`${readFileSync(process.argv[3], "utf8")}\nawait main()`);
process.exit(0);
