/** Starting Python in a worker, with the package and its libraries. */

const LIBRARIES = "/lib/python3.14/site-packages";

export async function startPython() {
  const archive = fetch("python/libraries.bin").then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(new URL("python/pyodide.mjs", import.meta.url).href);
  const python = await loadPyodide();
  unpack(python.FS, await archive);
  return python;
}

/**
 * An archive is the length of a JSON list of paths and sizes, that list, and then the files.
 * @param {any} files Emscripten's file system, which can use the bytes where they lie.
 * @param {ArrayBuffer} archive
 */
export function unpack(files, archive) {
  let at = 4 + new DataView(archive).getUint32(0);
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.slice(4, at)))) {
    const path = `${LIBRARIES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, new Uint8Array(archive, at, size), { canOwn: true });
    at += size;
  }
}
