// What Safari, Firefox, macOS and Windows do differently. Chromium is made to do the same.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, SMALL_PHONE, Tab, useSite } from "./tab.js";

const site = useSite();
const LANE = '(name: "Lane", map: ["A......B"])';
const [ALT, CONTROL, COMMAND, SHIFT] = [1, 2, 4, 8];

/** Sends a key's going down as the system would, whatever is really held. */
async function keyDown(tab, key) {
  const session = await tab.context.newCDPSession(tab.page);
  await session.send("Input.dispatchKeyEvent", { type: key.text ? "keyDown" : "rawKeyDown", ...key });
}

test("the file picker is part of the page, and a real button opens it when the game may not", async () => {
  const tab = await site.open(DESKTOP, site.address, () => {
    HTMLInputElement.prototype.showPicker = () => {
      throw new DOMException("", "NotAllowedError");
    };
  });
  for (const name of ["Lane", "Yard"]) {
    await tab.press("Control+o");
    const button = tab.page.getByRole("button", { name: "Choose a file…" });
    const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), button.click()]);
    assert(await picker.element().evaluate((input) => input.isConnected));
    await picker.setFiles({ name: "level.ron", mimeType: "", buffer: Buffer.from(LANE.replace("Lane", name)) });
    await tab.find(name);
    await tab.find("Round 1");
    await tab.click("Back to the levels");
  }
  tab.assertNoErrors();
});

test("in another site's frame Safari's player is led to Export, and the first win asks to be kept", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => (globalThis.hasAskedToPersist = true);
  });
  const page = await profile.newPage();
  await page.goto(`${site.address.replace("127.0.0.1", "localhost")}licences.txt`);
  const source = site.linkTo('(map: ["AB"])');
  await page.setContent(`<body style="margin: 0"><iframe src="${source}" width="800" height="600" style="border: 0"></iframe>`);
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  const inFrame = { evaluate: frame.evaluate.bind(frame), waitForEvent: page.waitForEvent.bind(page) };
  const tab = Object.assign(new Tab(), { page: { ...inFrame, mouse: page.mouse, keyboard: page.keyboard }, errors: [] });
  await frame.waitForURL(source);
  await tab.find("Round 1");
  await page.mouse.click(5, 300);
  assert(!(await frame.evaluate(() => globalThis.hasAskedToPersist)));
  await tab.press("ArrowRight");
  await tab.find("Here the browser will forget this win");
  assert(await frame.evaluate(() => globalThis.hasAskedToPersist));
  await tab.press("Enter");
  await tab.find("Here the browser will forget your stars");
  assert.match(String((await tab.download(() => tab.click("Export all…"))).buffer), /line: "R/);
});

test("on an iPhone's home screen a new player is told where their stars are", async () => {
  const tab = await site.open(SMALL_PHONE, site.address, () => (navigator.standalone = true));
  await tab.find("Played in Safari before?");
  await tab.upload(() => tab.tap("Import…"), "lane.ron", LANE);
  await tab.tap("Wait");
  await tab.tap("Back to the levels");
  await tab.find("Nightmaze");
  assert(!(await tab.shows("Played in Safari before?")));
});

test("without Web Audio it plays in silence, and a script that cannot start says so", async () => {
  const tab = await site.open(DESKTOP, site.linkTo(LANE), () => {
    delete globalThis.AudioContext;
    delete Navigator.prototype.getGamepads;
  });
  await tab.find("Round 1");
  await tab.press("ArrowRight ArrowRight ArrowRight");
  await tab.find("Round 2");

  const page = await (await site.profile()).newPage();
  await page.addInitScript(() => delete globalThis.BroadcastChannel);
  await page.goto(site.address);
  assert.match(await page.getByRole("alert").textContent(), /has turned off something it needs/);
});

test("no modifier sticks, AltGr types, and the Enter that ends a composition submits nothing", async () => {
  const tab = await site.open(DESKTOP, site.linkTo(LANE));
  await tab.find("Round 1");
  // macOS takes the 4 of Cmd+Shift+4, and the coming up of both.
  await keyDown(tab, { key: "Meta", code: "MetaLeft", modifiers: COMMAND });
  await keyDown(tab, { key: "Shift", code: "ShiftLeft", modifiers: COMMAND | SHIFT });
  await tab.press("ArrowRight ArrowRight ArrowRight");
  await tab.find("Round 2");

  await tab.click("Back to the levels");
  await tab.press("Shift+N");
  await tab.until(() => document.activeElement.id === "typing", "the page's own field");
  await keyDown(tab, { key: "Control", code: "ControlLeft", modifiers: CONTROL });
  await keyDown(tab, { key: "AltGraph", code: "AltRight", modifiers: CONTROL | ALT });
  for (const [text, code] of [["ą", "KeyA"], ["@", "KeyQ"]]) {
    await keyDown(tab, { key: text, code, modifiers: CONTROL | ALT });
    await tab.page.keyboard.insertText(text);
  }
  await keyDown(tab, { key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  await tab.frames(6);
  await tab.page.keyboard.insertText("李");
  await tab.press("Enter");
  await tab.find("ą@李");
  tab.assertNoErrors();
});

test("a page uses no key that a browser keeps, even one from a desktop's settings", async () => {
  const tab = await site.open(DESKTOP, site.linkTo(LANE), () => {
    localStorage["nightmaze:/settings.ron"] ??= '(version: 3, shortcuts: {"play-hint": ["Ctrl+W"]})';
  });
  await tab.find("Round 1");
  await tab.press("Escape");
  for (const label of ["Settings", "Controls…", "Add to Step right"]) {
    await tab.click(label);
  }
  assert.deepEqual([await tab.shows("Remove H from Hint"), await tab.shows("Remove Ctrl+W")], [true, false]);
  assert(await tab.page.evaluate(() => onbeforeunload !== null));
  await tab.press("Control+Shift+P");
  await tab.find("Browsers keep Ctrl+Shift+P for themselves");
  await tab.press("Escape");
  await tab.until(() => onbeforeunload === null, "no more warning");
  assert.match(await tab.stored("/settings.ron"), /Ctrl\+W/);

  await tab.press("Escape Escape");
  await tab.click("Open in the editor");
  await tab.find("Solvable");
  assert.equal(String((await tab.download(() => tab.press("Shift+P"))).buffer.subarray(0, 3)), "GIF");
});
