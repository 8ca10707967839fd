// `make bundle`: the scripts and styles that pages load, made from every feature's static folder.
// With --check it writes nothing, and fails if the committed bundle is stale.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { buildSync } from "esbuild";

const PACKAGE = resolve("src/cajun_cards");
const BUNDLE = join(PACKAGE, "site/bundle");
const BOOT = join(PACKAGE, "site/common/static/boot.js");

const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n");
const sources = readdirSync(PACKAGE, { recursive: true })
  .map((name) => join(PACKAGE, name))
  .filter((file) => basename(dirname(file)) === "static")
  .sort();

function build(options) {
  const shared = { target: "ios15", charset: "utf8", lineLimit: 500, write: false };
  return buildSync({ ...shared, ...options }).outputFiles[0].text;
}

/** Every module, each of which runs only once it is asked for by name, such as "table/main". */
function siteScript() {
  const entries = sources
    .filter((file) => file.endsWith(".js") && file !== BOOT)
    .map((file) => [`${basename(resolve(file, "../.."))}/${basename(file, ".js")}`, file])
    .map(([name, file]) => `"${name}": () => import(${JSON.stringify(file)})`);
  const contents = `import { start } from "./site/common/static/start.js"; start({ ${entries} });`;
  const banner = { js: '"use strict";' };
  return build({ stdin: { contents, resolveDir: PACKAGE }, bundle: true, minify: true, banner });
}

/** Each sheet that no other imports. Only spaces go, so that fallback declarations stay. */
function styles() {
  const sheets = sources.filter((file) => file.endsWith(".css"));
  const imported = sheets.flatMap((file) =>
    [...read(file).matchAll(/@import "(.+)"/g)].map(([, path]) => resolve(dirname(file), path)),
  );
  const options = { bundle: true, minifyWhitespace: true, external: ["*.svg"] };
  return sheets
    .filter((file) => !imported.includes(file))
    .map((file) => [basename(file), build({ ...options, entryPoints: [file] })]);
}

const made = [
  ["site.js", siteScript()],
  ["boot.js", build({ entryPoints: [BOOT], target: "es5", format: "iife", minify: true })],
  ...styles(),
];
const wanted = new Map(made);
if (wanted.size < made.length) throw new Error("Two style sheets have the same name.");

if (process.argv.includes("--check")) {
  const found = new Map(readdirSync(BUNDLE).map((name) => [name, read(join(BUNDLE, name))]));
  const names = new Set([...wanted.keys(), ...found.keys()]);
  const stale = [...names].filter((name) => wanted.get(name) !== found.get(name));
  if (stale.length) console.error(`The bundle is stale (${stale.join(", ")}). Run: make bundle`);
  process.exitCode = stale.length ? 1 : 0;
} else {
  rmSync(BUNDLE, { recursive: true, force: true });
  mkdirSync(BUNDLE);
  for (const [name, text] of wanted) writeFileSync(join(BUNDLE, name), text);
}
