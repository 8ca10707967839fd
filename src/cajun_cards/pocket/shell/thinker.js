// The second worker. Searches are made here, so that the site can answer a tap meanwhile.

import { load, startPython } from "./python.js";

self.onmessage = ({ ports: [site] }) => start(site).catch(reportError);

/** @param {MessagePort} site */
async function start(site) {
  const python = await startPython();
  const { prepare, think } = load(python, "cajun_cards.pocket.thinker");
  prepare();
  site.onmessage = ({ data, ports: [asker] }) => {
    const answer = think(data);
    asker.postMessage(answer.toJs());
    answer.destroy();
  };
  site.postMessage("ready");
}
