// The uses, in a folder's scripts, styles and templates, of what a supported browser lacks.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { usedByMarkup } from "./markup.mjs";
import { usedByScripts } from "./scripts.mjs";
import { usedByStyles } from "./styles.mjs";
import { lacking } from "./support.mjs";

/** A comment that excuses the next line, and must say why. */
const EXCUSE = /^\s*(\/\/|\/\*|{#) compat: \w/;

/** The pocket needs what Pyodide does. */
const iosFor = (file) => (file.includes(join("pocket", "shell")) ? 16.4 : undefined);

/** @returns {{ file: string, line: number, path: string, browsers: string[] }[]} */
export function faultsIn(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => !name.startsWith(join("site", "bundle"))) // its sources are read instead
    .map((name) => resolve(folder, name));
  const ending = (suffix) => files.filter((file) => file.endsWith(suffix));
  const read = (file) => readFileSync(file, "utf8");
  const usedBy = (reader) => (file) => reader(read(file)).map((use) => ({ file, ...use }));
  return [
    ...usedByScripts(ending(".js")),
    ...ending(".css").flatMap(usedBy(usedByStyles)),
    ...ending(".html").flatMap(usedBy(usedByMarkup)),
  ]
    .map((use) => ({ ...use, browsers: lacking(use.path, use.prefixes, iosFor(use.file)) }))
    .filter(({ browsers }) => browsers.length)
    .filter(({ file, line }) => !EXCUSE.test(read(file).split("\n")[line - 2] ?? ""));
}
