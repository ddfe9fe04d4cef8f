import { saveSetting, setting } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

export function isMuted() {
  return setting("muted", false);
}

/** @param {boolean} muted */
export function setMuted(muted) {
  saveSetting("muted", muted);
}

/**
 * A gain that strikes at `start` and dies away. Times are in seconds.
 * @param {AudioContext} context
 * @param {number} start
 * @param {number} length
 * @param {number} volume
 */
function envelope(context, start, length, volume) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.004);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(context.destination);
  return node;
}

/**
 * One part of a sound: a pitch in hertz, or noise around that pitch, `at` seconds from now.
 * @typedef {{hertz: number, length: number, volume: number, at?: number, noise?: boolean}} Voice
 */

/**
 * @param {number[]} pitches
 * @param {number} gap
 * @returns {Voice[]}
 */
const tune = (pitches, gap) => pitches.map((hertz, i) => ({ hertz, at: i * gap, length: 0.45, volume: 0.09 }));

/**
 * A tile knocked on the table.
 * @param {number} at
 * @param {number} force from 0 to 1
 * @returns {Voice[]}
 */
const knock = (at, force) => [
  { noise: true, hertz: 2300, at, length: 0.035, volume: 0.55 * force },
  { hertz: 880, at, length: 0.03, volume: 0.1 * force },
  { hertz: 190, at, length: 0.07, volume: 0.16 * force },
];

/** @satisfies {Record<string, Voice[]>} */
const sounds = {
  deal: [
    { noise: true, hertz: 3200, length: 0.16, volume: 0.22 },
    { noise: true, hertz: 700, at: 0.13, length: 0.06, volume: 0.3 },
  ],
  flip: [{ noise: true, hertz: 1900, length: 0.08, volume: 0.35 }],
  shuffle: Array.from({ length: 16 }, (_, i) => ({
    noise: true,
    hertz: 2600,
    at: i * 0.035,
    length: 0.05,
    volume: 0.2,
  })),
  chip: [0, 0.055].flatMap((at) => [
    { hertz: 2500 + at * 9000, at, length: 0.05, volume: 0.07 },
    { noise: true, hertz: 5200, at, length: 0.03, volume: 0.2 },
  ]),
  dealTiles: [0, 0.07, 0.16, 0.22, 0.33, 0.4].flatMap((at) => knock(at, 0.5)),
  drawTile: knock(0, 0.3),
  discard: knock(0.12, 1),
  call: [...tune([587, 784], 0.07), ...knock(0.3, 0.8), ...knock(0.36, 0.6)],
  riichi: tune([659, 880, 1319], 0.1),
  stick: [0, 0.05, 0.08].map((at) => ({ hertz: 3100 - at * 5000, at, length: 0.04, volume: 0.06 })),
  prompt: [{ hertz: 988, length: 0.25, volume: 0.06 }],
  turn: tune([784, 1047], 0.12),
  hurry: [0, 0.18].map((at) => ({ hertz: 1175, at, length: 0.08, volume: 0.06 })),
  win: tune([523, 659, 784], 0.09),
  fanfare: tune([523, 659, 784, 1047, 1319], 0.08),
  lose: tune([247, 196], 0.14),
  draw: tune([392, 392], 0.13),
};

/** @param {keyof typeof sounds} name */
export function playSound(name) {
  // Browsers refuse audio until the person has pressed something.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  for (const voice of sounds[name]) sound(audio, voice);
}

/**
 * @param {AudioContext} context
 * @param {Voice} voice
 */
function sound(context, { hertz, length, volume, at = 0, noise }) {
  const start = context.currentTime + at;
  const output = envelope(context, start, length, volume);
  if (noise) {
    const buffer = context.createBuffer(1, Math.ceil(length * context.sampleRate), context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: hertz })).connect(output);
    source.start(start);
  } else {
    const source = new OscillatorNode(context, { type: "triangle", frequency: hertz });
    source.connect(output);
    source.start(start);
    source.stop(start + length);
  }
}
