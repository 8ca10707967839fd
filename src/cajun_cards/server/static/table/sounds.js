// When the table may be heard.

import { preferences } from "./preferences.js";
import { VOICES } from "./voices.js";

/** Seconds within which a sound is not made twice, as it would be for each seat's ante. */
const TOGETHER = 0.08;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, number>} */
const lastMade = new Map();

/** Browsers allow sound only once the player has done something, so call this just after. */
export function allowSound() {
  if (!preferences.sound && !preferences.tableSounds) return;
  audio ??= new AudioContext();
  // iOS stops it again for a phone call, or a locked screen.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** It calls a player back, so it sounds in a hidden tab too. */
export function chime() {
  if (audio && preferences.sound) VOICES.chime(audio, audio.currentTime);
}

/** @param {keyof typeof VOICES} name */
export function sound(name) {
  // While it is stopped, sounds would pile up and all come at once.
  if (audio?.state !== "running" || !preferences.tableSounds || document.hidden) return;
  const now = audio.currentTime;
  if (now < (lastMade.get(name) ?? -TOGETHER) + TOGETHER) return;
  lastMade.set(name, now);
  VOICES[name](audio, now);
}

for (const kind of ["keydown", "click"]) addEventListener(kind, allowSound);
