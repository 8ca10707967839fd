// When the table may be heard.

import { preferences } from "./preferences.js";
import { VOICES } from "./voices.js";

/** Seconds within which a sound is not made twice, as it would be for each seat's ante. */
const TOGETHER = 0.08;
/** A chime that cannot start this soon is dropped: the tap that frees it shows the player is back. */
const LATE_MS = 1000;
/** A little longer than the chime. */
const CHIME_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, number>} */
const lastMade = new Map();
let chimeTimer = 0;

/** Browsers allow sound only once the player has done something, so call this just after. */
export function allowSound() {
  if (!preferences.sound && !preferences.tableSounds) return;
  audio ??= new AudioContext();
  // iOS stops it again for a phone call, or a locked screen.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** It calls a player back, so it sounds in a hidden tab too. */
export async function chime() {
  if (!audio || !preferences.sound) return;
  const asked = performance.now();
  if (audio.state !== "running") await audio.resume().catch(() => {});
  if (performance.now() - asked < LATE_MS && play("chime")) overrideSilentSwitch();
}

/** @param {keyof typeof VOICES} name */
export function sound(name) {
  if (preferences.tableSounds && !document.hidden) play(name);
}

/**
 * Gives whether it was played.
 * @param {keyof typeof VOICES} name
 */
function play(name) {
  // While it is stopped, sounds would pile up and all come at once.
  if (audio?.state !== "running") return false;
  const now = audio.currentTime;
  if (now < (lastMade.get(name) ?? -TOGETHER) + TOGETHER) return false;
  lastMade.set(name, now);
  VOICES[name](audio, now);
  return true;
}

/** A silenced iPhone mutes all but "playback". That stops other music, so it lasts one chime. */
function overrideSilentSwitch() {
  // compat: only Safari has it, from 16.4.
  const session = /** @type {{ audioSession?: { type: string } }} */ (navigator).audioSession;
  if (!session) return;
  session.type = "playback";
  clearTimeout(chimeTimer);
  chimeTimer = setTimeout(() => {
    session.type = "auto";
  }, CHIME_MS);
}

for (const kind of ["keydown", "click"]) addEventListener(kind, allowSound);
