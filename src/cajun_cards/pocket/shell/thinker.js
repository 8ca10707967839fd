// The second worker. Searches are made here, so that the site can answer a tap meanwhile.

import { load, startPython } from "./python.js";

const started = start();
started.then(() => postMessage("ready"), reportError);

// It listens from the first, since a hint can be asked for while Python starts.
self.onmessage = async ({ data }) => {
  const answer = (await started).think(data);
  postMessage(answer.toJs());
  answer.destroy();
};

async function start() {
  const { prepare, think } = load(await startPython(), "cajun_cards.pocket.thinker");
  prepare();
  return { think };
}
