// Plays the game's samples. A browser allows that only after the first key or tap.

/** As in `src/app/platform/volumes.rs`. */
const SAMPLE_RATE = 44100;
/** The music comes in pieces of so many seconds, and is queued so far ahead that a slow frame leaves no gap. */
const PIECE = 0.5;
const AHEAD = 4;
/** A volume goes two thirds of the way in this many seconds, and in eight times as long it is there. */
const FADE = 0.04;

/** @typedef {(count: number) => Float32Array<ArrayBuffer>} Supply Gives so many more samples. */

/** @type {{context: AudioContext, music: GainNode, effects: GainNode} | undefined} */
let output;
/** @type {Supply | undefined} */
let supplyMusic;
let volumes = { music: 0, effects: 0 };
/** When the queued music ends, in samples of the context's clock. */
let musicEnd = 0;
/** @type {number | undefined} */
let timer;

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {GainNode} volume
 * @param {number} time
 * @returns {void}
 */
function queue(samples, volume, time) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(volume.context, { buffer });
  source.connect(volume);
  source.start(time);
}

/** @returns {void} */
function queueMusic() {
  if (output && supplyMusic) {
    const now = output.context.currentTime;
    // A piece that is late would start late, and overlap the next.
    musicEnd = Math.max(musicEnd, Math.ceil((now + 0.1) * SAMPLE_RATE));
    for (; musicEnd < (now + AHEAD) * SAMPLE_RATE; musicEnd += PIECE * SAMPLE_RATE) {
      queue(supplyMusic(PIECE * SAMPLE_RATE), output.music, musicEnd / SAMPLE_RATE);
    }
  }
  timer = setTimeout(queueMusic, 1000 * PIECE);
}

/**
 * Fades in or out. While there is nothing to hear the context's clock stands still, so the music waits where it is.
 * @returns {void}
 */
function follow() {
  if (!output) {
    return;
  }
  const { context, music, effects } = output;
  const isHeard = document.hasFocus() && !document.hidden && volumes.music + volumes.effects > 0;
  music.gain.setTargetAtTime(isHeard ? volumes.music : 0, context.currentTime, FADE);
  effects.gain.setTargetAtTime(isHeard ? volumes.effects : 0, context.currentTime, FADE);
  clearTimeout(timer);
  if (isHeard) {
    context.resume();
    // This may have been called by the game, which cannot be called back in the middle of a frame.
    timer = setTimeout(queueMusic);
  } else {
    timer = setTimeout(() => context.suspend(), 1000 * 8 * FADE);
  }
}

/** @returns {void} */
export function allowSound() {
  if (!output && globalThis.AudioContext) {
    const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "playback" });
    const [music, effects] = [0, 0].map((gain) => new GainNode(context, { gain }));
    music.connect(context.destination);
    effects.connect(context.destination);
    output = { context, music, effects };
    follow();
  } else if (output?.context.state !== "running") {
    follow();
  }
}

/**
 * @param {Supply} supply
 * @returns {void}
 */
export function onMusicNeeded(supply) {
  supplyMusic = supply;
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @returns {void}
 */
export function playEffect(samples) {
  // Otherwise they would pile up, and all sound at once later.
  if (output?.context.state === "running") {
    queue(samples, output.effects, 0);
  }
}

/**
 * @param {number} music
 * @param {number} effects
 * @returns {void}
 */
export function setVolumes(music, effects) {
  volumes = { music, effects };
  follow();
}

for (const input of ["keydown", "pointerup"]) {
  addEventListener(input, allowSound, { capture: true });
}
addEventListener("focus", follow);
addEventListener("blur", follow);
document.addEventListener("visibilitychange", follow);
