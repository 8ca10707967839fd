// The page for backups. The player's name, settings and place in each lesson go along.

import { offerRestore } from "../../../site/backups/static/restore.js";
import { byId, h } from "../../../site/common/static/dom.js";
import { isLasting, lasting, recall, remember } from "../../../site/common/static/memory.js";
import { rooted } from "../../../site/common/static/paths.js";

byId("save").addEventListener("submit", () => {
  const fields = lasting().map(([name, value]) => h("input", { type: "hidden", name, value }));
  byId("memory").replaceChildren(...fields);
});

// As with games, what is already here is left alone.
offerRestore(rooted("/device/restore"), (headers) => {
  for (const [key, text] of Object.entries(JSON.parse(headers.get("cajun-memory") ?? "{}")))
    if (isLasting(key) && !recall(key)) remember(key, text);
});
