// A phone, at its real pixel ratio and with no leave to use the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL_PHONE, Tab, launch, touchScreen, useSite } from "./tab.js";

const site = useSite();
const LANE = '(name: "Lane", map: ["A......B"])';

/** These run in the page. */
function limitTextures(side) {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? side : getParameter.call(this, name);
  };
}

/** Chromium on Linux has none. This one refuses once `sheetFails` names an error. */
function addShareSheet() {
  globalThis.shared = [];
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    const name = globalThis.sheetFails;
    globalThis.sheetFails = undefined;
    if (name) {
      throw new DOMException("", name);
    }
    globalThis.shared.push(data);
  };
}

function refuseClipboard() {
  navigator.clipboard.writeText = navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"));
}

const inDialog = (tab, name) => tab.page.getByRole("dialog").getByRole("button", { name, exact: true });
const entry = (tab, number) => tab.until((number) => history.state?.entry === number, number);

for (const side of [4096, 2048]) {
  test(`a dense phone with textures of ${side} pixels plays`, async (context) => {
    // Without this, Chromium only imitates the ratio.
    const browser = await launch(["--force-device-scale-factor=3.5"]);
    context.after(() => browser.close());
    const profile = await site.profile(touchScreen(412, 892, 3.5), browser);
    await profile.addInitScript(limitTextures, side);
    const tab = await Tab.open(profile, site.linkTo(LANE));
    await tab.find("Round 1");
    const { height, pixels } = await tab.page.locator("#game").evaluate((canvas) => ({
      height: canvas.getBoundingClientRect().height,
      pixels: canvas.height,
    }));
    assert(Math.abs(height - 892) < 1 && Math.abs(pixels - Math.min(3122, side)) < 12, `${height}, ${pixels}`);
    await tab.page.touchscreen.tap(380, 865);
    await tab.find("Round 2");
    tab.assertNoErrors();
  });
}

test("Back goes back one step in the game, and leaves the site only from the level select", async () => {
  const tab = await site.open(SMALL_PHONE);
  assert.equal(await tab.page.locator("#game").evaluate((canvas) => canvas.width), 640);
  const back = () => tab.page.evaluate(() => history.back());
  await tab.tap("Hello, You");
  await tab.tap("Pause");
  await tab.tap("How to play");
  await entry(tab, 3);
  for (const [number, label] of [[2, "Paused"], [1, "Round 1"], [0, "Nightmaze"]]) {
    await back();
    await tab.find(label);
    await tab.frames(5);
    await entry(tab, number);
  }
  // Leaving by the game's own button leaves nothing for Back to do, nor does a link's level come back.
  await tab.page.goto(site.linkTo(LANE));
  await tab.find("Lane");
  await entry(tab, 1);
  await tab.tap("Back to the levels");
  await entry(tab, 0);
  assert.deepEqual([tab.page.url(), await tab.shows("Round 1")], [site.address, false]);
  tab.assertNoErrors();
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("a level is pasted by touch into a field, and nothing is called copied that was not", async () => {
  const tab = await site.open(SMALL_PHONE, site.address, refuseClipboard);
  await tab.tap("Menu");
  await tab.tap("Paste a level");
  await tab.page.getByRole("dialog").getByRole("textbox").pressSequentially(LANE);
  await inDialog(tab, "Done").tap();
  await tab.find("Round 1");

  await tab.tap("Pause");
  await tab.tap("Share the level");
  await inDialog(tab, "Copy").tap();
  await tab.page.getByText("copy it yourself").waitFor();
  assert((await tab.page.getByRole("dialog").getByRole("textbox").inputValue()).startsWith(`${site.address}#level=`));
  await entry(tab, 2);
  await tab.page.evaluate(() => history.back());
  await tab.page.getByRole("dialog").waitFor({ state: "hidden" });
  await tab.frames(5);
  assert.deepEqual([await tab.shows("Round 1"), await tab.shows("The link is copied")], [true, false]);

  // Where the player allows it, the clipboard is read.
  await tab.page.evaluate(() => (navigator.clipboard.readText = async () => '(name: "Yard", map: ["A.B"])'));
  await tab.tap("Pause");
  await tab.tap("Paste a level");
  await tab.find("Yard");
  tab.assertNoErrors();
});

test("a level is painted, read, playtested, named, saved and sent on a small phone", async () => {
  const tab = await site.open(SMALL_PHONE, site.address, addShareSheet);
  await tab.tap("Menu");
  await tab.tap("Editor");
  await tab.touch([await tab.cell(0, 3)], [await tab.cell(3, 3)], [await tab.cell(6, 3)]);
  await tab.find("Unsolvable");
  await tab.tap("Undo");
  await tab.tap("Solvable in 2 rounds");
  await tab.tap("Idea");
  await tab.find("WHAT EVERY WIN DOES");
  await tab.page.setViewportSize({ width: 568, height: 320 });
  await tab.tap("Playtest");
  await tab.tap("Back to the editor");
  await tab.tap("Untitled");
  await tab.until(() => document.activeElement.id === "typing", "the page's own field");
  await tab.page.keyboard.insertText("小李的迷宫");
  await tab.press("Enter");
  await tab.tap("Menu");
  await tab.tap("Save");
  await tab.stored("/levels/小李的迷宫.ron");

  // First the sheet is closed, and then the browser has forgotten the tap.
  for (const error of ["AbortError", "NotAllowedError"]) {
    assert(!(await tab.page.getByRole("dialog").isVisible()));
    await tab.page.evaluate((error) => (globalThis.sheetFails = error), error);
    await tab.tap("Menu");
    await tab.tap("Share");
    await tab.tap("Send the link…");
  }
  await inDialog(tab, "Share…").tap();
  const [{ url }, ...others] = await tab.until(() => globalThis.shared.length > 0 && globalThis.shared);
  assert(url.startsWith(`${site.address}#level=`) && others.length === 0, url);
  await tab.frames(3);
  assert(!(await tab.shows("The link is copied")));
  tab.assertNoErrors();
});

test("the Daily's result goes to the share sheet with the site's address", async () => {
  const profile = await site.profile(touchScreen(568, 320, 2));
  await profile.addInitScript(addShareSheet);
  await profile.addInitScript(() => {
    const Today = Date;
    globalThis.Date = class extends Today {
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [2026, 11, 28, 12]));
      }
    };
  });
  const tab = await Tab.open(profile, site.address);
  await tab.press("d");
  await tab.find("/ par");
  await tab.press("d d d d d w w d . a w");
  await tab.tap("Share result");
  const [{ text }] = await tab.until(() => globalThis.shared.length > 0 && globalThis.shared);
  assert(text.startsWith("Nightmaze Daily 2026-12-28") && text.endsWith(`\n${site.address}`), text);
});
