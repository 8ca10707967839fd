// The owner's page: Stop, and Restore.

import { offerRestore, post } from "../../../site/backups/static/restore.js";
import { byId } from "../../../site/common/static/dom.js";
import { rooted } from "../../../site/common/static/paths.js";

byId("stop").addEventListener("click", async () => {
  if (!confirm("Stop Cajun Cards? Nobody can play until you start it again.")) return;
  const { ok, said } = await post(rooted("/owner/stop"));
  byId("stop-said").textContent = said;
  byId("stop-said").hidden = byId("owner").hidden = ok;
  byId("stopped").hidden = !ok;
  byId("stopped").focus();
  document.body.toggleAttribute("data-stopped", ok);
});

offerRestore(rooted("/owner/restore"));
