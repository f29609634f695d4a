import assert from "node:assert/strict";
import { test } from "node:test";
import { firstLevel } from "./first-level.js";
import { PHONE, useSite } from "./tab.js";

const site = useSite();

test("a level is won by keys, its stars outlive a reload, and an idle tab draws nothing", async () => {
  const [tab, { name, keys }] = [await site.open(), firstLevel()];
  await tab.find(`${name}, 0 stars`);
  assert(!(await tab.controls()).some(({ label }) => label === "Quit"));
  await tab.press("Enter");
  await tab.find("/ par");
  await tab.press(keys);
  await tab.find("Together in");
  await tab.reload();
  await tab.find(`${name}, 3 stars`);
  await tab.until(async () => {
    const before = globalThis.frameCount;
    await new Promise((resolve) => setTimeout(resolve, 4000));
    return globalThis.frameCount === before;
  }, "rest");
  tab.assertNoErrors();
});

test("today's Daily opens", async () => {
  const tab = await site.open();
  await tab.find("Play today's");
  await tab.press("d");
  await tab.find("The Daily for");
  tab.assertNoErrors();
});

test("on a phone a wide level is turned, and won by taps", async () => {
  const tab = await site.open(PHONE, site.linkTo('(name: "Lane", map: ["A......B", ".##..##.", "........"])'));
  const board = await tab.find("Board of 3 x 8");
  assert(board.height > 450, `${board.height}`);
  for (const { label, width, height } of (await tab.controls()).filter(({ role }) => role === "Button")) {
    assert(Math.min(width, height) >= 44, label);
  }
  for (const row of [3, 6]) {
    await tab.tap(await tab.cell(row, 2));
    const outcome = row === 3 ? "That cell is never haunted." : "From there the two can meet in this round.";
    await tab.find(`${outcome} Tap again to walk there.`);
    await tab.find(`Round ${row / 3}`);
    await tab.tap(await tab.cell(row, 2));
    await tab.find(row === 3 ? "Round 2" : "Together in 2 rounds");
  }
  assert.match(await tab.stored("/progress.ron"), /"RRR\/L RRR\/-"/);

  await tab.tap("Try again");
  const [x, y] = await tab.cell(4, 1);
  await tab.touch(...[30, 45, 60].map((reach) => [-reach, reach].map((offset) => [x, y + offset])));
  assert((await tab.find("Board of")).height > 1.4 * board.height);
  tab.assertNoErrors();
});

test("a bad link is refused by its cause, and a level's words stay text", async () => {
  const tab = await site.open(undefined, site.linkTo('(map: ["A.........B"])').slice(0, -8));
  await tab.find("Cannot open the link: the link is damaged");
  await tab.page.goto(site.linkTo(" ".repeat(50e6)));
  await tab.find("Cannot open the link: this is more than a link may hold");
  const name = "<img src=x onerror=alert(1)>";
  await tab.page.goto(site.linkTo(`(name: "${name}", map: ["A.B"])`));
  await tab.find(name);
  assert.equal(await tab.page.locator("img").count(), 1);
  tab.assertNoErrors();
});
