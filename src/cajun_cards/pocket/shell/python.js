/** Starting Python in a worker, with the package and its libraries. */

const LIBRARIES = "/lib/python3.14/site-packages";
const ARCHIVES = ["libraries.bin", "networks.bin", "code.bin"];

export async function startPython() {
  const archives = ARCHIVES.map(async (name) => (await fetch(`python/${name}`)).arrayBuffer());
  const { loadPyodide } = await import(new URL("python/pyodide.mjs", import.meta.url).href);
  const python = await loadPyodide();
  for (const archive of archives) unpack(python.FS, await archive);
  Object.assign(globalThis, { python }); // for a debugger's console, and the memory benchmark
  return python;
}

/**
 * Import a worker's module, in the quick way of `importing.py`.
 * @param {any} python
 * @param {string} name
 */
export const load = (python, name) => python.pyimport("cajun_cards.pocket.importing").load(name);

/**
 * An archive is the length of a JSON list of paths and sizes, that list, and then the files.
 * @param {any} files Emscripten's file system. It copies each, so each can be freed.
 * @param {ArrayBuffer} archive
 */
export function unpack(files, archive) {
  let at = 4 + new DataView(archive).getUint32(0);
  let last = "";
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.slice(4, at)))) {
    const path = `${LIBRARIES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== last) files.mkdirTree(folder);
    last = folder;
    files.writeFile(path, new Uint8Array(archive, at, size));
    at += size;
  }
}
