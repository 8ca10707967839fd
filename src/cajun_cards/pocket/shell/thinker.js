// The second worker. Searches are made here, so that the site can answer a tap meanwhile.

import { load, startPython } from "./python.js";

start().catch(reportError);

async function start() {
  const python = await startPython();
  const { prepare, think } = load(python, "cajun_cards.pocket.thinker");
  prepare();
  self.onmessage = ({ data }) => {
    const answer = think(data);
    postMessage(answer.toJs());
    answer.destroy();
  };
  postMessage("ready");
}
