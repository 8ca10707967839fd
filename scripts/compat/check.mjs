// Holds the browser's code to iOS 15.0 and to current Firefox and Chrome. See CONTRIBUTING.md.

import { relative } from "node:path";
import { faultsIn } from "./faults.mjs";

const lines = faultsIn("src/cajun_cards").map(
  ({ file, line, path, browsers }) =>
    `${relative(".", file)}:${line}: ${path} is missing or partial in ${browsers.join(", ")}`,
);
for (const line of new Set(lines)) console.error(line);
process.exitCode = lines.length ? 1 : 0;
