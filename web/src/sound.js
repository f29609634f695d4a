// A browser keeps sound suspended until the page resumes it on input, and Bevy never does.

/** @type {AudioContext[]} */
const contexts = [];

// Without Web Audio, Bevy plays in silence.
globalThis.AudioContext &&= class extends AudioContext {
  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    contexts.push(this);
  }
};

/** @returns {void} */
export function resumeSound() {
  contexts.filter(({ state }) => state !== "running").forEach((context) => context.resume());
}

for (const input of ["keydown", "pointerup"]) {
  addEventListener(input, resumeSound, { capture: true });
}
