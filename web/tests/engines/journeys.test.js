// A player's and a designer's journey in the engines that the other tests do not use.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { firstLevel } from "../first-level.js";
import { Tab, host, inspect } from "../tab.js";
import { ENGINES, openPage } from "./driver.js";

/** Runs in the page, before the game. WebDriver tells of no errors, and cannot read the clipboard. */
function watch() {
  globalThis.errors = [];
  addEventListener("error", ({ message }) => globalThis.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => globalThis.errors.push(String(reason)));
  console.error = (...parts) => globalThis.errors.push(parts.join(" "));
  const writeText = navigator.clipboard.writeText.bind(navigator.clipboard);
  navigator.clipboard.writeText = (text) => writeText(text).then(() => (globalThis.copied = text));
}

async function open(engine, context) {
  const site = await host();
  context.after(site.stop);
  const index = join(site.folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<body>", `<body><script>(${inspect})();(${watch})()</script>`));
  const tab = Object.assign(new Tab(), { page: await openPage(engine, context), errors: [] });
  await tab.page.goto(site.address);
  await tab.frames(3);
  return tab;
}

async function finish(tab, context) {
  if (process.env.NIGHTMAZE_PICTURES) {
    writeFileSync(join(process.env.NIGHTMAZE_PICTURES, `${context.name}.png`), await tab.page.screenshot());
  }
  assert.deepEqual(await tab.page.evaluate(() => globalThis.errors), []);
}

/** Mesa's software driver now and then crashes WebKit's compositor. Only that earns a second try. */
function journey(name, run) {
  test(name, (context) =>
    run(context).catch((error) => {
      if (!/^\/[\w/]+: unknown error/.test(error.message)) {
        throw error;
      }
      context.diagnostic(`The browser crashed, and was started again: ${error.message}`);
      return run(context);
    }),
  );
}

for (const [name, engine] of Object.entries(ENGINES)) {
  journey(`in ${name} a player asks for a hint, wins, goes back, and finds the stars again`, async (context) => {
    const [tab, level] = [await open(engine, context), firstLevel()];
    await tab.click(`${level.name}, 0 stars`);
    await tab.find("/ par");
    await tab.click("Hint");
    await tab.press(level.keys);
    await tab.find("Together in");
    await tab.until(() => history.state?.entry === 1, "a step in the history");
    await tab.page.evaluate(() => history.back());
    await tab.find(`${level.name}, 3 stars`);
    assert.deepEqual(await tab.page.evaluate(() => globalThis.errors), []);
    await tab.reload();
    await tab.find(`${level.name}, 3 stars`);
    await finish(tab, context);
  });

  journey(`in ${name} a designer paints, playtests, names, saves, shares, and opens the link`, async (context) => {
    const tab = await open(engine, context);
    await tab.click("Editor");
    await tab.click("Paint B");
    await tab.click(await tab.cell(4, 4));
    await tab.find("Solvable in 1 round");
    await tab.click("Playtest");
    await tab.find("PLAYTEST");
    await tab.click("Back to the editor");
    await tab.find("Solvable in 1 round");
    const field = (await tab.controls()).filter(({ role }) => role === "TextInput").sort((a, b) => a.y - b.y)[0];
    await tab.click([field.x + 20, field.y + 10]);
    await tab.until(() => document.activeElement.id === "typing", "the page's own field");
    await tab.press("m o a t");
    await tab.page.evaluate(() => document.execCommand("insertText", false, "小李"));
    await tab.press("Enter Control+s");
    assert.match(await tab.stored("/levels/moat小李.ron"), /\.A\.\.B/);

    await tab.click("Share");
    await tab.click("Copy the link");
    // WebKit may have forgotten the click by the game's next frame, and then the page offers a button of its own.
    const button = await tab.until(
      () => globalThis.copied ?? document.querySelector("dialog[open] button")?.getBoundingClientRect().toJSON(),
      "the link, or a button",
    );
    if (button.x) {
      await tab.click([button.x + 10, button.y + 10]);
    }
    await tab.page.goto(await tab.until(() => globalThis.copied, "the link"));
    await tab.find("Round 1");
    await tab.press("ArrowRight ArrowRight ArrowRight");
    await tab.find("Together in 1 round");
    await finish(tab, context);
  });
}
