import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { TABLET, useSite } from "./tab.js";

const site = useSite();
const fixture = (path) => readFileSync(new URL(`../../tests/${path}`, import.meta.url), "utf8");

test("a level is painted and shared, and its link is won and kept in a fresh profile", async () => {
  const maker = await site.open();
  await maker.press("e w");
  await maker.click(await maker.cell(4, 4));
  await maker.find("Solvable in 1 round");

  // Neither of these may reload the page.
  await maker.page.evaluate(() => (globalThis.isSamePage = true));
  await maker.press("Control+r");
  await maker.click("Cancel");
  await maker.press("F5");
  await maker.find("PLAYTEST");
  await maker.press("F5");
  await maker.click("Share");
  await maker.click("Copy the link");
  await maker.find("The link is copied");
  assert(await maker.page.evaluate(() => globalThis.isSamePage));
  const link = await maker.page.evaluate(() => navigator.clipboard.readText());
  assert(link.startsWith(`${site.address}#level=`), link);

  await maker.reload();
  await maker.click("Recover");
  await maker.find("Solvable in 1 round");
  maker.assertNoErrors();
  await maker.context.close();

  const friend = await site.open(undefined, link);
  await friend.click("Keep the level");
  await friend.press("ArrowRight ArrowRight ArrowRight");
  await friend.find("Together in 1 round");
  await friend.click("All levels");
  await friend.press("End");
  await friend.find("Shared level, 3 stars");
  friend.assertNoErrors();
});

test("files go through the picker and downloads, and paste works", async () => {
  const tab = await site.open();
  await tab.press("e");
  await tab.find("Solvable");
  const level = '\ufeff// Mine.\r\n(name: "夜 Yard", map: ["A.......B"])';
  await tab.upload(() => tab.press("Control+o"), "yard.ron", Buffer.from(level, "utf16le"));
  await tab.find("夜 Yard");
  await tab.find("Solvable in 2 rounds");
  const { name, buffer } = await tab.download(() => tab.press("Control+Shift+s"));
  assert.equal(name, "yard.ron");
  assert.match(String(buffer), /\/\/ Mine\.[^]*夜 Yard/);
  assert.equal(String((await tab.download(() => tab.press("Control+p"))).buffer.subarray(1, 4)), "PNG");
  await tab.press("Control+s");
  assert.match(await tab.stored("/levels/夜-yard.ron"), /A\.{7}B/);

  await tab.page.evaluate(() => navigator.clipboard.writeText('(map: ["A...........B"])'));
  await tab.press("Control+v");
  await tab.find("Solvable in 3 rounds");
  await tab.click("Idea");
  await tab.find("In rounds 1 to 2 the player has nothing to decide");
  await tab.page.evaluate(() => navigator.clipboard.writeText("R/L"));
  await tab.press("Control+v");
  await tab.find("The pasted line stops while the game can still be won");
  tab.assertNoErrors();
});

test("the desktop's export is imported, and comes out again the same", async () => {
  const [tab, desktop] = [await site.open(), fixture("fixtures/v2/nightmaze-data-1.ron")];
  await tab.click("Settings");
  await tab.upload(() => tab.click("Import…"), "nightmaze-data.ron", desktop);
  await tab.click("Import");
  await tab.find("Imported your stars and settings; new levels and packs: 3");
  await tab.reload();
  await tab.find("There, 3 stars");
  await tab.click("Settings");
  const exported = String((await tab.download(() => tab.click("Export all…"))).buffer);
  const kept = desktop.split("\n").filter((line) => /^Backup|wins:|volume:|^ +"(set.*|one\.ron)"/.test(line));
  assert.equal(kept.length, 7);
  assert.deepEqual(kept.filter((line) => !exported.includes(line)), []);
  tab.assertNoErrors();
});

test("a search leaves the page responsive and can be cancelled, and a seed gives the desktop's level", async () => {
  const tab = await site.open();
  await tab.press("e Control+g");
  // With walls alone this takes many seconds to give up.
  await tab.click("5+");
  await tab.click("Generate");
  await tab.find("Searching…");
  const busy = tab.page.workers();
  await tab.click("Any");
  await tab.find("Searching…");
  const ended = Promise.any(busy.map((worker) => new Promise((resolve) => worker.once("close", resolve))));
  await tab.click("Cancel");
  await ended;

  await tab.press("Control+g");
  await tab.click("Lamps");
  await tab.click("Doors");
  const seed = (await tab.controls()).find(({ role, width }) => role === "TextInput" && width > 300);
  await tab.click([seed.x + 20, seed.y + 10]);
  await tab.page.keyboard.type("moon");
  await tab.click("Generate");
  await tab.find("Edited");
  const { buffer } = await tab.download(() => tab.press("Control+Shift+s"));
  assert.equal(String(buffer), fixture("data/seed-moon.ron"));
  tab.assertNoErrors();
});

test("a seed gives the desktop's level with sacks too", async () => {
  const tab = await site.open();
  await tab.press("e Control+g");
  for (const label of ["Easy", "Sacks"]) {
    await tab.click(label);
  }
  const seed = (await tab.controls()).find(({ role, width }) => role === "TextInput" && width > 300);
  await tab.click([seed.x + 20, seed.y + 10]);
  await tab.page.keyboard.type("h");
  await tab.click("Generate");
  await tab.find("Edited");
  const { buffer } = await tab.download(() => tab.press("Control+Shift+s"));
  assert.equal(String(buffer), fixture("data/seed-sacks.ron"));
  tab.assertNoErrors();
});

test("on a tablet a finger paints, and the keyboard on the screen fills in a field", async () => {
  const tab = await site.open(TABLET);
  await tab.tap("Editor");
  await tab.touch([await tab.cell(0, 3)], [await tab.cell(3, 3)], [await tab.cell(6, 3)]);
  await tab.find("Unsolvable");
  const name = (await tab.controls()).filter(({ role }) => role === "TextInput").sort((a, b) => a.y - b.y)[0];
  await tab.tap([name.x + 20, name.y + 10]);
  await tab.until(() => document.activeElement.id === "typing", "the page's own field");
  // Such a keyboard sends no keys. It composes, and then puts something else in its place.
  const session = await tab.context.newCDPSession(tab.page);
  await session.send("Input.imeSetComposition", { text: "Teh", selectionStart: 3, selectionEnd: 3 });
  await session.send("Input.insertText", { text: "The Moat é" });
  await tab.press("Backspace Backspace Enter");
  await tab.until(() => document.activeElement.closest("#game") !== null, "the canvas");
  await tab.tap("File");
  await tab.tap("Save");
  assert.match(await tab.stored("/levels/the-moat.ron"), /name: "The Moat"/);
  tab.assertNoErrors();
});
