// The linter refuses exactly those lines of the samples that end with a comment naming a feature.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { faultsIn } from "./faults.mjs";

const folder = fileURLToPath(new URL("samples", import.meta.url));
const faults = faultsIn(folder);

for (const name of readdirSync(folder)) {
  test(name, () => {
    const file = join(folder, name);
    const expected = readFileSync(file, "utf8")
      .split("\n")
      .flatMap((text, at) => {
        const names = text.match(/\S +(?:\/\/|\/\*|{#) ([\w -]+\w)/)?.[1].split(" ") ?? [];
        return names.map((feature) => `${at + 1}: ${feature}`);
      });
    const found = faults
      .filter((fault) => fault.file === file)
      .map(({ line, path }) => `${line}: ${path.split(".").pop()}`);
    assert.deepEqual(new Set(found), new Set(expected));
  });
}
