// Drives the site in headless Chromium, as a person would, and finds controls by their labels.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { deflateRawSync } from "node:zlib";
import { chromium } from "playwright-core";
import { serve } from "../tools/server.js";

export const DESKTOP = { viewport: { width: 800, height: 600 } };
export const PHONE = touchScreen(390, 844, 3);
export const SMALL_PHONE = touchScreen(320, 568, 2);
export const TABLET = touchScreen(1024, 768, 2);
/** It only turns a hang into a failure. Drawing in software, a frame can take a second. */
export const LIMIT = Number(process.env.NIGHTMAZE_LIMIT ?? 120_000);
const SUB_PATH = "games/nightmaze/";

export function touchScreen(width, height, deviceScaleFactor) {
  return { viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true };
}

/** Runs in the page, before the game. */
export function inspect() {
  Object.assign(globalThis, { controls: [], frameCount: 0 });
  globalThis.nightmazeInspector = (controls) =>
    Object.assign(globalThis, { controls, frameCount: globalThis.frameCount + 1 });
}

export async function launch(args = [], options = {}) {
  const executablePath = execFileSync("sh", ["-c", 'command -v "${CHROMIUM:-chromium}"'], { encoding: "utf8" }).trim();
  const flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...args];
  return chromium.launch({ executablePath, args: flags, ...options, env: { ...process.env, ...options.env, DISPLAY: "" } });
}

/**
 * A host of its own, with a copy of the site under a sub-path. It lists the files that it was `asked` for.
 *
 * `quirk` may answer in its place, and say so. It is given the name of the file within the site, and the response.
 */
export async function host(quirk) {
  const root = mkdtempSync(join(tmpdir(), "nightmaze-"));
  cpSync(process.env.NIGHTMAZE_SITE, join(root, SUB_PATH), { recursive: true });
  const asked = [];
  const server = await serve(root, 0, (request, response) => {
    asked.push(request.url.slice(SUB_PATH.length + 1));
    return quirk?.(asked.at(-1), response);
  });
  const stop = () => {
    server.stop();
    rmSync(root, { recursive: true, force: true });
  };
  return { address: server.address + SUB_PATH, folder: join(root, SUB_PATH), asked, stop };
}

/** Gives a test file its site and its browser. */
export function useSite() {
  const site = {
    /** A fresh profile. A phone's has no leave to use the clipboard. */
    async profile(device = DESKTOP, browser = site.browser) {
      const permissions = device.hasTouch ? [] : ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ locale: "en-GB", ...device, permissions });
      context.setDefaultTimeout(LIMIT);
      await context.addInitScript(inspect);
      return context;
    },
    /** A tab in a fresh profile. `standIn` runs in the page before the game, to make it like another browser. */
    async open(device, address = site.address, standIn = () => {}) {
      const profile = await site.profile(device);
      await profile.addInitScript(standIn);
      return Tab.open(profile, address);
    },
    linkTo: (ron) => `${site.address}#level=${deflateRawSync(ron).toString("base64url")}`,
  };
  before(async () => Object.assign(site, await host(), { browser: await launch() }));
  afterEach(() => Promise.all(site.browser.contexts().map((context) => context.close())));
  after(async () => {
    await site.browser.close();
    site.stop();
  });
  return site;
}

export class Tab {
  static async open(context, address) {
    const tab = Object.assign(new Tab(), { page: await context.newPage(), context, errors: [] });
    tab.page.on("pageerror", (error) => tab.errors.push(String(error)));
    tab.page.on("console", (message) => message.type() === "error" && tab.errors.push(message.text()));
    await tab.page.goto(address);
    await tab.frames(3);
    return tab;
  }

  /** Waits until something is true in the page. A failure says what was on the screen. */
  async until(holds, argument) {
    for (const end = Date.now() + LIMIT; Date.now() < end; await setTimeout(40)) {
      const found = await this.page.evaluate(holds, argument);
      if (found) {
        return found;
      }
    }
    const labels = (await this.controls()).map(({ label }) => label).filter(Boolean);
    throw new Error(`never came to ${argument}\nshown: ${labels.join(" | ")}\n${this.errors.join("\n")}`);
  }

  controls() {
    return this.page.evaluate(() => globalThis.controls);
  }

  async shows(label) {
    return (await this.controls()).some((control) => control.label.startsWith(label));
  }

  frameCount() {
    return this.page.evaluate(() => globalThis.frameCount);
  }

  /** Waits for so many more frames, and asks for each by an event that changes nothing. */
  async frames(count) {
    const goal = (await this.frameCount()) + count;
    await this.until((goal) => {
      document.getElementById("game").dispatchEvent(new KeyboardEvent("keyup", { key: "F13", code: "F13" }));
      return globalThis.frameCount >= goal;
    }, goal);
  }

  /** The control or the text whose label is `label`, or else begins with it, once there is one. */
  find(label) {
    const look = (label) =>
      globalThis.controls.findLast((control) => control.label === label) ??
      globalThis.controls.findLast((control) => control.label.startsWith(label));
    return this.until(look, label);
  }

  async centre(label) {
    await this.find(label);
    await this.frames(3);
    const { x, y, width, height } = await this.find(label);
    return [x + width / 2, y + height / 2];
  }

  /** The middle of a cell of the board as it is shown, counted from 0. */
  async cell(row, col) {
    await this.centre("Board of");
    const { x, y, width, label } = await this.find("Board of");
    const side = width / Number(label.match(/\d+/)[0]);
    return [x + (col + 0.5) * side, y + (row + 0.5) * side];
  }

  async click(target) {
    await this.page.mouse.click(...(Array.isArray(target) ? target : await this.centre(target)), { delay: 100 });
    await this.frames(4);
  }

  async tap(target) {
    await this.page.touchscreen.tap(...(Array.isArray(target) ? target : await this.centre(target)));
    await this.frames(4);
  }

  /** Puts fingers down at the first of `moments`, moves them through the rest, and lifts them. */
  async touch(...moments) {
    const session = await this.context.newCDPSession(this.page);
    for (const [index, points] of [...moments, []].entries()) {
      const type = index === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      await this.frames(2);
    }
    await this.frames(3);
  }

  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key, { delay: 30 });
    }
  }

  async reload() {
    await this.page.reload();
    await this.frames(3);
  }

  stored(path) {
    return this.until((key) => localStorage.getItem(key), `nightmaze:${path}`);
  }

  /** Does something that downloads a file, and gives its name and its bytes. */
  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }

  /** Does something that opens the browser's file picker, and picks a file there. */
  async upload(cause, name, contents) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), cause()]);
    await picker.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  assertNoErrors() {
    assert.deepEqual(this.errors, []);
  }
}
