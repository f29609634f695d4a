// Records what Chromium really plays, from a sound server that has no loudspeaker.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { DESKTOP, LIMIT, Tab, launch, useSite } from "./tab.js";

const site = useSite();
const RATE = 44100;
/** As in `tests/window/sound.rs`. */
const CLICK = 0.01;
const folder = mkdtempSync(join(tmpdir(), "nightmaze-sound-"));
const env = { ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder, PULSE_SERVER: `unix:${folder}/sound` };
const skip = spawnSync("pulseaudio", ["--version"]).error && "PulseAudio is not installed";
const processes = [];
const tape = [];
let browser;

async function eventually(what, holds) {
  for (const end = Date.now() + LIMIT; !(await holds()); await setTimeout(100)) {
    assert(Date.now() < end, `gave up waiting for ${what}`);
  }
}

async function startRecording() {
  const sink = `module-null-sink format=float32le rate=${RATE}`;
  const socket = `module-native-protocol-unix auth-anonymous=1 socket=${folder}/sound`;
  processes.push(spawn("pulseaudio", ["-n", "--exit-idle-time=-1", "-L", sink, "-L", socket], { env, stdio: "ignore" }));
  await eventually("the sound server", () => existsSync(`${folder}/sound`));
  const format = ["--format=float32le", `--rate=${RATE}`, "--channels=1", "--latency-msec=100"];
  processes.push(spawn("parec", ["--device=null.monitor", ...format], { env }));
  processes[1].stdout.on("data", (bytes) => tape.push(bytes));
  browser = await launch([], { env, ignoreDefaultArgs: ["--mute-audio"] });
}

after(async () => {
  await browser?.close();
  processes.forEach((child) => child.kill("SIGKILL"));
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** The samples of what `play` does, and of one more second. */
async function record(play = async () => {}) {
  const now = () => Math.floor(tape.reduce((sum, bytes) => sum + bytes.length, 0) / 4);
  const start = now();
  await play();
  const end = now() + RATE;
  await eventually("the recording", () => now() >= end);
  return new Float32Array(new Uint8Array(Buffer.concat(tape).subarray(4 * start, 4 * end)).buffer);
}

function peak(samples) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

function faultIn(samples) {
  const jumpsAt = (at) => Math.abs(samples[at] - 3 * samples[at + 1] + 3 * samples[at + 2] - samples[at + 3]) > CLICK;
  if (peak(samples) >= 1) {
    return "it clips";
  } else if (samples.some((_, at) => at % 200 === 0 && peak(samples.subarray(at - 200, at)) === 0 && at > 0)) {
    return "it has a gap";
  }
  return samples.some((_, at) => jumpsAt(at)) ? "it clicks" : undefined;
}

/** A busy machine can starve the browser's own sound, so it has three tries. */
async function recordCleanly(play) {
  const faults = [];
  while (faults.length < 3) {
    const samples = await record(play);
    const fault = faultIn(samples);
    if (!fault) {
      return samples;
    }
    faults.push(fault);
  }
  assert.fail(faults.join(", "));
}

function expectMusic(isThere) {
  return eventually(`music to be ${isThere}`, async () => {
    const samples = await record();
    return isThere ? peak(samples.subarray(0, RATE / 10)) > 0.002 : peak(samples) === 0;
  });
}

test("music plays through solving and a stalled page, needs no frames, and stops muted or hidden", { skip }, async () => {
  await startRecording();
  const profile = await site.profile(DESKTOP, browser);
  await profile.addInitScript(() => {
    localStorage["nightmaze:/settings.ron"] ??= "(version: 4, volume: 100, music: 100)";
  });
  const level = readFileSync(new URL("../../tests/data/slow-to-solve.ron", import.meta.url));
  const tab = await Tab.open(profile, site.linkTo(level));
  await tab.click("Play anyway");
  await tab.find("Round 1");
  await expectMusic(true);

  const played = await recordCleanly(async () => {
    await tab.press("ArrowUp ArrowUp ArrowUp r ArrowRight");
    await tab.page.evaluate(() => {
      for (const end = Date.now() + 1500; Date.now() < end; );
    });
    await tab.frames(3);
  });
  assert(peak(played) > 0.15, "the effects are louder than the music");
  const loud = played.findIndex((sample) => Math.abs(sample) > 0.05);
  const spoilt = (length, value) => played.slice().fill(value, loud, loud + length);
  assert.deepEqual([spoilt(1, 1), spoilt(900, 0), spoilt(1, 0)].map(faultIn), ["it clips", "it has a gap", "it clicks"]);

  await tab.press("Escape");
  await tab.click("Open in the editor");
  await recordCleanly(async () => {
    await tab.press("x");
    await tab.frames(3);
    await tab.find("Unsolvable");
  });

  await eventually("music without frames", async () => {
    const frames = await tab.frameCount();
    const samples = await record(() => setTimeout(5000));
    return (await tab.frameCount()) === frames && !faultIn(samples);
  });

  // A browser that is driven always says that its pages are seen and have the focus.
  const pretend = ([hidden, hasFocus, type]) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.hasFocus = () => hasFocus;
    (type === "visibilitychange" ? document : globalThis).dispatchEvent(new Event(type));
  };
  for (const [change, isHeard] of [
    [() => tab.press("F8"), false],
    [() => tab.press("F8"), true],
    [() => tab.page.evaluate(pretend, [true, true, "visibilitychange"]), false],
    [() => tab.page.evaluate(pretend, [false, true, "visibilitychange"]), true],
    [() => tab.page.evaluate(pretend, [false, false, "blur"]), false],
    [() => tab.page.evaluate(pretend, [false, true, "focus"]), true],
  ]) {
    await change();
    await expectMusic(isHeard);
  }
  tab.assertNoErrors();
});
