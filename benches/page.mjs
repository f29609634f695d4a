// Times the page's frames and its storing, with 5,000 levels and wins. Usage: NIGHTMAZE_SITE=FOLDER node page.mjs

import { setTimeout } from "node:timers/promises";
import { host, launch } from "../web/tests/tab.js";

const LEVELS = 5000;
const STEPS = [
  ["Moving the selection", "ArrowRight ArrowLeft ".repeat(6)],
  ["Reordering", "Control+ArrowRight Control+ArrowLeft ".repeat(6)],
  ["Deleting and undoing", "Delete Control+z ".repeat(6)],
  ["Opening, winning and leaving a level", `Enter ${"ArrowRight ".repeat(16)}Escape ArrowRight Enter`],
  ["Editing and saving", `Shift+E ${"x Control+s ".repeat(6)}`],
];

/** Runs in the page, before the game. */
function prepare(count) {
  const numbers = [...Array(count).keys()];
  const store = (path, text) => localStorage.setItem(`nightmaze:${path}`, text);
  for (const number of numbers) {
    const pattern = number.toString(2).padStart(22, "0").replaceAll("0", "~").replaceAll("1", "#");
    store(`/levels/many/${number}.ron`, `(name: "Level ${number}", map: ["A${".".repeat(20)}B", "${pattern}"])`);
  }
  store("/levels/many/pack.ron", `(name: "Many", order: [${numbers.map((number) => `"${number}.ron"`).reverse()}])`);
  const win = (number) => `(level: "${`${number}`.padStart(32, "0")}", play_as: A, hinted: false, line: "RRR/L RRR/L")`;
  store("/progress.ron", `(version: 1, wins: [${numbers.map(win)}])`);

  globalThis.times = { frames: [], storing: [] };
  const timed = (kind, run) => (now) => {
    const began = performance.now();
    run(now);
    globalThis.times[kind].push(performance.now() - began);
  };
  const { requestAnimationFrame, setTimeout } = globalThis;
  globalThis.requestAnimationFrame = (run) => requestAnimationFrame(timed("frames", run));
  // The function that stores has lost its name in the bundle, but it also runs when the page is hidden.
  const onHiding = new Set();
  const listen = addEventListener.bind(globalThis);
  globalThis.addEventListener = (type, run, options) => {
    if (type === "pagehide") {
      onHiding.add(run);
    }
    listen(type, run, options);
  };
  globalThis.setTimeout = (run, delay) => setTimeout(onHiding.has(run) ? timed("storing", run) : run, delay);
}

function figures(times) {
  times.sort((one, other) => one - other);
  return `${times[times.length >> 1].toFixed(0)} ms, ${times.at(-1).toFixed(0)} ms`;
}

const [site, browser] = [await host(), await launch()];
const page = await browser.newPage({ viewport: { width: 800, height: 600 }, locale: "en-GB" });
await page.addInitScript(prepare, LEVELS);
await page.goto(site.address);
await setTimeout(30_000);
const press = async (keys) => {
  for (const key of keys.trim().split(" ")) {
    await page.keyboard.press(key);
    await setTimeout(1200);
  }
};
await press("End PageUp ArrowRight ArrowRight");
console.log("| While | A frame: median, worst | A round of storing: median, worst |\n|---|---|---|");
for (const [name, keys] of STEPS) {
  await page.evaluate(() => (globalThis.times = { frames: [], storing: [] }));
  await press(keys);
  const { frames, storing } = await page.evaluate(() => globalThis.times);
  console.log(`| ${name} | ${figures(frames)} | ${figures(storing)} |`);
}
const wins = await page.evaluate(() => localStorage.getItem("nightmaze:/progress.ron").match(/level:/g).length);
await browser.close();
site.stop();
if (wins <= LEVELS) {
  throw new Error("nothing was won");
}
