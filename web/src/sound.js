// A browser keeps sound suspended until the page resumes it on input, and Bevy never does.

/** @type {AudioContext[]} */
const contexts = [];

globalThis.AudioContext = class extends AudioContext {
  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    contexts.push(this);
  }
};

for (const input of ["keydown", "pointerup"]) {
  const resume = () => contexts.filter(({ state }) => state !== "running").map((context) => context.resume());
  addEventListener(input, resume, { capture: true });
}

export {};
