import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, useSite } from "./tab.js";

const site = useSite();
const LANE = '(name: "Lane", map: ["A......B"])';
/** Places in a browser's standard layout. */
const BUTTONS = { south: 0, east: 1, start: 9, right: 15 };

/** Gives the page a gamepad, or takes it away. */
function plug(tab, isIn) {
  return tab.page.evaluate((isIn) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    globalThis.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [isIn ? globalThis.pad : null];
    dispatchEvent(new Event(isIn ? "gamepadconnected" : "gamepaddisconnected"));
  }, isIn);
}

/** Nothing but the gamepad wakes the game here. */
async function change(tab, how, argument) {
  const before = await tab.frameCount();
  await tab.page.evaluate(how, argument);
  await tab.until((before) => globalThis.frameCount > before + 1, before);
}

async function push(tab, names) {
  for (const name of names.split(" ")) {
    for (const value of [1, 0]) {
      const set = ([index, value]) => (globalThis.pad.buttons[index] = { pressed: value > 0, value });
      await change(tab, set, [BUTTONS[name], value]);
    }
  }
}

test("a gamepad wakes the game, plays and pauses it, and can be unplugged", async () => {
  const tab = await site.open(DESKTOP, site.linkTo(LANE));
  await tab.find("Round 1");
  await plug(tab, true);
  await tab.frames(3);
  await push(tab, "right right right");
  await tab.find("Round 2");
  await push(tab, "start");
  await tab.find("Paused");
  await push(tab, "east");
  for (const tilt of [1, 0]) {
    await change(tab, (tilt) => (globalThis.pad.axes = [tilt, 0, 0, 0]), tilt);
  }
  await plug(tab, false);
  await tab.press("ArrowRight ArrowRight");
  await tab.find("Together in 2 rounds");
  tab.assertNoErrors();
});

test("a key is rebound, and stays so after a reload", async () => {
  const tab = await site.open(DESKTOP, site.linkTo(LANE));
  await tab.find("Round 1");
  await tab.press("Escape");
  for (const label of ["Settings", "Controls…", "Add to Step right"]) {
    await tab.click(label);
  }
  await tab.press("j");
  await tab.find("Remove J from Step right");
  await tab.reload();
  await tab.find("Round 1");
  await tab.press("j j j");
  await tab.find("Round 2");
});

test("the language is the browser's, in a worker too, until Settings changes it", async () => {
  const tab = await site.open({ ...DESKTOP, locale: "zh-CN" }, site.linkTo('(map: ["A#B"])'));
  await tab.find("即使没有幽灵");
  assert.equal(await tab.page.title(), "夜迷宫");
  await tab.press("Escape");
  await tab.click("设置");
  await tab.click("English");
  await tab.find("Hello, You");
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "en");
  tab.assertNoErrors();
});
