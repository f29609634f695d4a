import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Tab, useSite } from "./tab.js";

const site = useSite();
const PACK = '(name: "Two", levels: [(name: "One", map: ["AB"]), (name: "Other", map: ["A.B"])])';

/** These two run in the page. */
function fillStorage() {
  for (let size = 1 << 22; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`filler-${size}`, "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
}

function makeRoom() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith("filler-"))) {
    localStorage.removeItem(key);
  }
}

/** The stored files whose paths begin with `beginning`, by the rest of those. */
function filesIn(tab, beginning) {
  const list = (prefix) => Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  return tab.page.evaluate(list, `nightmaze:${beginning}`).then((names) => names.sort());
}

/** The music's volume, in the row above, has the same labels. */
async function turnEffectsDown(tab) {
  const [[x], [, y]] = [await tab.centre("20"), await tab.centre("Effects")];
  await tab.click([x, y]);
}

test("two tabs keep each other's wins, settings and levels, and either exports them all", async () => {
  const profile = await site.profile();
  const other = await Tab.open(profile, site.linkTo('(map: ["A..B"])'));
  await other.find("Board of");
  const one = await Tab.open(profile, site.linkTo(PACK));
  await one.find("Board of");
  await one.press("ArrowRight");
  await one.find("Together in");
  await one.click("Keep the pack");
  await one.click("Settings");
  await turnEffectsDown(one);

  await other.page.bringToFront();
  await other.press("ArrowRight ArrowRight ArrowRight");
  await other.click("All levels");
  await other.find("One, 3 stars");
  await other.click("Settings");
  await other.click("Reduced motion");
  const exported = String((await other.download(() => other.click("Export all…"))).buffer);
  for (const part of ['"R/-"', '"RRR/-"', "volume: 20", "reduced_motion: true", "two/other.ron", "A..B"]) {
    assert(exported.includes(part), `${part} in ${exported}`);
  }
  assert.match(await one.stored("/settings.ron"), /volume: 20[^]*reduced_motion: true/);
  [one, other].forEach((tab) => tab.assertNoErrors());
});

test("a setting that another tab overwrites before it has seen it is stored again", async () => {
  const profile = await site.profile();
  const one = await Tab.open(profile, site.address);
  await one.click("Settings");
  const other = await Tab.open(profile, site.address);
  await other.click("Settings");
  // This tab is slow to see the other's writes, until it makes one of its own.
  await other.page.evaluate((key) => {
    const { getItem, setItem } = Storage.prototype;
    const stale = localStorage.getItem(key);
    Storage.prototype.getItem = function (asked) {
      return asked === key ? stale : getItem.call(this, asked);
    };
    Storage.prototype.setItem = function (changed, text) {
      if (changed === key) {
        Object.assign(Storage.prototype, { getItem, setItem });
      }
      setItem.call(this, changed, text);
    };
  }, "nightmaze:/settings.ron");

  await one.page.bringToFront();
  await turnEffectsDown(one);
  assert.match(await one.stored("/settings.ron"), /volume: 20/);
  await other.page.bringToFront();
  await other.click("Reduced motion");
  const holdsBoth = () => /volume: 20[^]*reduced_motion: true/.test(localStorage.getItem("nightmaze:/settings.ron"));
  await other.until(holdsBoth, "both settings");
  [one, other].forEach((tab) => tab.assertNoErrors());
});

test("a draft that one tab has recovered is not discarded by the other", async () => {
  const profile = await site.profile();
  const one = await Tab.open(profile, site.address);
  await one.press("e y");
  await one.find("Edited");
  await one.reload();
  const other = await Tab.open(profile, site.address);
  await other.find("Recover your draft?");
  await one.page.bringToFront();
  await one.click("Recover");
  await one.find("Edited");
  await other.page.bringToFront();
  await other.click("Discard");
  assert.equal((await filesIn(other, "/recovery/")).length, 1);
});

test("with storage full nothing is half done, and all can be finished once there is room", async () => {
  const tab = await site.open(undefined, site.linkTo(PACK));
  await tab.stored("/links.ron");
  await tab.page.evaluate(fillStorage);
  await tab.press("ArrowRight");
  await tab.find("Nightmaze cannot store your stars and games: the browser's storage is full");
  assert(await tab.page.evaluate(() => globalThis.onbeforeunload !== null), "closing the tab asks first");
  await tab.page.evaluate(makeRoom);
  assert.match(await tab.stored("/progress.ron"), /"R\/-"/);
  await tab.until(() => globalThis.onbeforeunload === null, "no warning");

  // Room for a part of the pack.
  await tab.page.evaluate(() => localStorage.setItem("spare", "x".repeat(250)));
  await tab.page.evaluate(fillStorage);
  await tab.page.evaluate(() => localStorage.removeItem("spare"));
  await tab.click("Keep the pack");
  await tab.find("That could not be done, and nothing was changed");
  assert.deepEqual([await filesIn(tab, "/levels/"), await filesIn(tab, "/.")], [[], []]);
  await tab.page.evaluate(makeRoom);
  await tab.click("Keep");
  const whole = ["two/one.ron", "two/other.ron", "two/pack.ron"];
  assert.deepEqual(await filesIn(tab, "/levels/"), whole);

  await tab.press("Shift+Delete");
  await tab.find("Deleted “Two”");
  await tab.page.evaluate(fillStorage);
  await tab.click("Undo");
  await tab.page.evaluate(makeRoom);
  await tab.reload();
  await tab.find("Hello, You");
  await tab.press("Control+z");
  await tab.find("One, 3 stars");
  assert.deepEqual(await filesIn(tab, "/levels/"), whole);

  await tab.page.evaluate(fillStorage);
  await tab.press("Delete");
  await tab.click("Erase");
  assert.deepEqual(await filesIn(tab, "/levels/"), whole.slice(1));

  await tab.page.evaluate(makeRoom);
  await tab.click("Other, 0 stars");
  await tab.click("Back to the levels");
  await tab.press("Shift+E");
  await tab.find("Solvable");
  // A file that is shorter than saving will make it, so that saving needs room.
  await tab.page.evaluate(() => localStorage.setItem("nightmaze:/levels/two/other.ron", '(name: "Other", map: ["A.B"])'));
  await tab.page.evaluate(fillStorage);
  await tab.press("Control+s");
  await tab.find("The level is not saved: the browser's storage is full.");
  tab.assertNoErrors();
});

test("with storage that is forbidden, the game says so and plays on", async () => {
  const profile = await site.profile();
  await profile.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  const tab = await Tab.open(profile, site.linkTo('(map: ["AB"])'));
  await tab.find("This browser does not let the game store");
  await tab.find("Board of");
  await tab.press("ArrowRight");
  await tab.find("Together in");
  tab.assertNoErrors();
});

test("a link as chat leaves it opens, keeps its Keep through a turn and a reload, and is kept once", async () => {
  const link = site.linkTo('(name: "Lane", map: ["A......B", ".##..##.", "........"])');
  const tab = await site.open(PHONE, `${link.replace("#", "?from=chat%23")}&utm=1`);
  await tab.find("Board of 3 x 8");
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.find("Board of 8 x 3");
  await tab.reload();
  await tab.tap("Keep the level");
  await tab.stored("/levels/lane.ron");
  await tab.reload();
  await tab.find("Board of 8 x 3");
  assert(!(await tab.shows("Keep the level")));
  assert.deepEqual(await filesIn(tab, "/levels/"), ["lane.ron"]);
  tab.assertNoErrors();
});
