// These know the game only through Chromium's accessibility tree, as a screen reader does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { DESKTOP, LIMIT, useSite } from "./tab.js";

const site = useSite();
const LEVEL = readFileSync(new URL("../../tests/data/door-and-sack.ron", import.meta.url));

class Listener {
  static async open(address) {
    const tab = await site.open(DESKTOP, address);
    const session = await tab.context.newCDPSession(tab.page);
    return Object.assign(new Listener(), { tab, session, known: new Set() });
  }

  /** Each has its role, name, description and states as plain fields. */
  async nodes() {
    const { nodes } = await this.session.send("Accessibility.getFullAXTree");
    const plain = ({ role, name, description, properties = [], ...rest }) => ({
      ...rest,
      ...Object.fromEntries(properties.map(({ name, value }) => [name, value.value])),
      role: role?.value,
      name: name?.value,
      description: description?.value,
    });
    return nodes.filter(({ ignored }) => !ignored).map(plain);
  }

  async until(what, look) {
    for (const end = Date.now() + LIMIT; Date.now() < end; await setTimeout(100)) {
      const found = look(await this.nodes());
      if (found) {
        return found;
      }
    }
    throw new Error(`never came to ${what()}`);
  }

  /** Gives what comes into the live region until it matches `ending`. */
  hear(ending) {
    let heard = "";
    return this.until(
      () => `${ending} in “${heard}”`,
      (nodes) => {
        const childrenOf = ({ childIds }) => childIds.flatMap((id) => nodes.find(({ nodeId }) => nodeId === id) ?? []);
        const lines = childrenOf(nodes.find(({ live }) => live === "polite")).flatMap(childrenOf);
        for (const { nodeId, name } of lines.filter(({ nodeId }) => !this.known.has(nodeId))) {
          this.known.add(nodeId);
          heard += `${name} `;
        }
        return ending.test(heard) && heard;
      },
    );
  }

  async press(key, ending) {
    await this.tab.press(key);
    return this.hear(ending);
  }

  focus(role, name) {
    const isIt = (node) => node.focused && node.role === role && node.name.startsWith(name);
    return this.until(() => `the focus on the ${role} ${name}`, (nodes) => nodes.find(isIt));
  }
}

/** Where a description says that something lies, as the steps to the right and down. */
function offsetOf(thing, description) {
  const words = description.match(new RegExp(`${thing}(?::| is) ([^.]*)`))[1];
  const count = (heading) => Number(words.match(new RegExp(`(\\d+) ${heading}`))?.[1] ?? 0);
  return { right: count("right") - count("left"), down: count("down") - count("up") };
}

test("a level with a door and a sack is won from its descriptions and the keys alone", async () => {
  const listener = await Listener.open(site.linkTo(LEVEL));
  assert.doesNotMatch(await listener.hear(/You are A, at row 1, column 1.*Your turn: 3 steps/), /Choose a level/);
  await listener.focus("application", "Board of");
  await listener.press("ArrowUp", /That is off the map/);
  await listener.press("t ArrowRight", /Sack, row 1, column 2\. Frozen from round/);
  await listener.press("t", /No longer looking/);

  // It pushes the sack until the door is open, gets into the door's row, and then heads for B.
  let story = "";
  while (!story.includes("Together")) {
    const position = await listener.press("i", /Ghost: /);
    const isOpen = position.includes("Open triangle door");
    const { right, down } = offsetOf(isOpen ? "B" : "Sack", position);
    const key = down ? ["ArrowUp", "ArrowDown"][Number(down > 0)] : ["ArrowLeft", "ArrowRight"][Number(right > 0)];
    story += await listener.press(key, /steps? left|Your turn|Together/);
  }
  assert.match(story, /sack moves onto the triangle plate.*door opens.*B goes.*haunt spreads.*You win 3 stars/);
  listener.tab.assertNoErrors();
});

test("the level select and the settings have roles, names, states and focus, and can be pressed", async () => {
  const listener = await Listener.open(site.address);
  const { tab } = listener;
  await listener.hear(/Choose a level/);
  await tab.press("ArrowRight");
  assert.match((await listener.focus("option", "The Long Way Round, 0 stars")).description, /Level 2 of 6/);

  await tab.page.getByRole("button", { name: "Settings", includeHidden: true }).dispatchEvent("click");
  await listener.focus("radio", "Automatic");
  const names = (await listener.nodes()).map(({ role, name }) => `${role} ${name}`);
  assert(["dialog Settings", "radiogroup Music: 60", "checkbox Reduced motion"].every((name) => names.includes(name)));
  assert(!names.includes("button Editor"), "nothing behind a dialog is read");
  await tab.page.getByRole("checkbox", { name: "Reduced motion", includeHidden: true }).focus();
  await tab.frames(4);
  await tab.press("Space");
  await listener.until(() => "the tick", (nodes) => nodes.some(({ focused, checked }) => focused && checked === "true"));

  await tab.press("Escape");
  await listener.focus("option", "The Long Way Round");
  await tab.press("Shift+N");
  await listener.focus("textbox", "Name");
  tab.assertNoErrors();
});
