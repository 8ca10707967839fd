// How each sound is made, from noise and plain tones. There are no recordings to fetch.

/** @typedef {(audio: BaseAudioContext, at: number) => void} Voice */

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** @param {BaseAudioContext} audio */
function noiseFor(audio) {
  let noise = noises.get(audio);
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
    noises.set(audio, noise);
  }
  return noise;
}

/**
 * Sound a source through a filter: it swells for `rise` seconds, and has died away by `length`.
 * @param {AudioScheduledSourceNode} source
 * @param {BiquadFilterOptions} filter
 * @param {{ at: number, volume: number, length: number, rise?: number }} shape
 */
function strike(source, filter, { at, volume, length, rise = 0.002 }) {
  const audio = source.context;
  const level = new GainNode(audio, { gain: 0 });
  level.gain
    .setTargetAtTime(volume, at, rise / 3)
    .setTargetAtTime(0, at + rise, (length - rise) / 5);
  source.connect(new BiquadFilterNode(audio, filter)).connect(level).connect(audio.destination);
  source.start(at);
  source.stop(at + length);
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} frequency
 * @param {Parameters<typeof strike>[2]} shape
 */
function rustle(audio, frequency, shape) {
  const source = new AudioBufferSourceNode(audio, { buffer: noiseFor(audio) });
  strike(source, { type: "bandpass", frequency: varied(frequency), Q: 0.9 }, shape);
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} frequency
 * @param {Parameters<typeof strike>[2]} shape
 */
function ring(audio, frequency, shape) {
  strike(new OscillatorNode(audio, { frequency }), { frequency: 8000 }, shape);
}

/**
 * No two cards or chips sound quite alike.
 * @param {number} amount
 */
const varied = (amount) => amount * (0.9 + 0.2 * Math.random());

/**
 * A phrase on two reeds tuned a little apart, as an accordion's are.
 * @param {[number, number][]} notes Each one's semitones above middle C, and its seconds.
 * @returns {Voice}
 */
const reeds = (notes) => (audio, start) => {
  let at = start;
  for (const [semitones, seconds] of notes) {
    const frequency = 261.63 * 2 ** (semitones / 12);
    for (const detune of [-7, 7]) {
      const reed = new OscillatorNode(audio, { type: "sawtooth", frequency, detune });
      strike(reed, { frequency: 1900 }, { at, volume: 0.04, length: 2.4 * seconds, rise: 0.03 });
    }
    at += seconds;
  }
};

/** @type {Voice} */
function card(audio, at) {
  rustle(audio, 1700, { at, volume: 0.2, length: 0.07 });
  ring(audio, varied(170), { at, volume: 0.04, length: 0.06 });
}

/**
 * @param {number} cards
 * @returns {Voice}
 */
const riffle = (cards) => (audio, at) => {
  for (let n = 0; n < cards; n++)
    rustle(audio, 2600, { at: at + 0.075 * n, volume: varied(0.1), length: 0.06, rise: 0.008 });
};

/** @satisfies {Record<string, Voice>} */
export const VOICES = {
  card,
  deal: riffle(8),
  draw: riffle(3),
  /** @type {Voice} */
  sweep: (audio, at) => rustle(audio, 1100, { at, volume: 0.08, length: 0.34, rise: 0.09 }),
  /** @type {Voice} */
  chips(audio, start) {
    for (const after of [0, 0.07, 0.12, 0.21]) {
      const at = start + varied(after);
      rustle(audio, 5000, { at, volume: 0.05, length: 0.02 });
      for (const pitch of [2300, 3700])
        ring(audio, varied(pitch), { at, volume: 0.025, length: 0.07 });
    }
  },
  /** @type {Voice} */
  talk: (audio, at) => ring(audio, 523, { at, volume: 0.06, length: 0.2, rise: 0.01 }),
  /** @type {Voice} */
  chime(audio, at) {
    ring(audio, 659, { at, volume: 0.2, length: 0.5 });
    ring(audio, 880, { at: at + 0.13, volume: 0.2, length: 0.5 });
  },
  cheer: reeds([
    [7, 0.11],
    [12, 0.11],
    [16, 0.34],
  ]),
  groan: reeds([
    [7, 0.2],
    [3, 0.2],
    [0, 0.4],
  ]),
  win: reeds([
    [4, 0.11],
    [7, 0.11],
    [12, 0.22],
    [9, 0.11],
    [14, 0.11],
    [12, 0.45],
  ]),
};
