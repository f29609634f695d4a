// Hosts as they really are. Each is a stand-in on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { DESKTOP, Tab, host, useSite } from "./tab.js";

const site = useSite();
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const isFont = (name) => name.includes("Noto");

async function ownHost(context, quirk) {
  const own = await host(quirk);
  context.after(own.stop);
  return own;
}

function untilKept(tab) {
  return tab.until(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === "activated" && navigator.serviceWorker.controller !== null;
  }, "a service worker");
}

/** A Chinese character is as wide as its type is large, and the sign for a missing one is not. */
function untilLegible(tab, text, size) {
  const isLegible = ([text, size]) =>
    globalThis.controls.some(({ label, width }) => label === text && Math.round(width) === size * text.length);
  return tab.until(isLegible, [text, size]);
}

test("a first visit fetches the program once and no Chinese font, though nothing may be cached", async (context) => {
  const own = await ownHost(context, (name, response) => void response.setHeader("Cache-Control", "no-store"));
  const tab = await site.open(DESKTOP, own.address);
  await tab.click("Settings");
  await tab.find("简体中文");
  await untilKept(tab);
  assert.equal(own.asked.filter((name) => name.endsWith("game.bin")).length, 1);
  assert.deepEqual(own.asked.filter((name) => isFont(name) || name === "preview.png"), []);
  tab.assertNoErrors();
});

test("the Chinese font comes when a name needs it, and is then there offline", async (context) => {
  const own = await ownHost(context);
  const tab = await site.open({ viewport: { width: 1280, height: 600 } }, own.address);
  await untilKept(tab);
  const name = "陈刘赵吴迷宮裡的門";
  await tab.page.goto(own.address + new URL(site.linkTo(`(name: "${name}", map: ["A......B"])`)).hash);
  await untilLegible(tab, name, 18);
  await tab.until(async (font) => (await caches.match(font)) !== undefined, own.asked.find(isFont));
  assert.equal(own.asked.filter(isFont).length, 1);
  own.stop();
  await tab.reload();
  await untilLegible(tab, name, 18);
});

test("the page says so when the Chinese font cannot be had, and tries again", async (context) => {
  let isDown = true;
  const own = await ownHost(context, (name, response) => isDown && isFont(name) && response.writeHead(503).end());
  const tab = await site.open({ ...DESKTOP, locale: "zh-CN" }, own.address);
  await tab.page.getByText("中文字体下载失败").waitFor();
  isDown = false;
  await tab.page.getByRole("button", { name: "重试" }).click();
  await untilLegible(tab, "暮色花园", 18);
});

test("another script's error and a bad copy in the cache keep nobody out", async (context) => {
  const own = await ownHost(context);
  const index = join(own.folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("</body>", "<script>missing()</script></body>"));
  const tab = await site.open(DESKTOP, own.address);
  await untilKept(tab);
  assert(await tab.page.locator("#cover").isHidden());
  await tab.page.evaluate(async (program) => {
    await (await caches.open((await caches.keys())[0])).put(program, new Response("Not found"));
  }, own.asked.find((name) => name.endsWith("game.bin")));
  await tab.page.reload();
  await tab.page.getByRole("button", { name: "Try again" }).click();
  await tab.page.locator("#cover").waitFor({ state: "hidden" });
});

test("it plays where the host says that gzip is only the encoding, as itch.io does", async (context) => {
  const own = await ownHost(context, (name, response) => {
    if (name.endsWith(".bin")) {
      const file = readFileSync(join(own.folder, name));
      const isGzip = file[0] === 0x1f && file[1] === 0x8b;
      return response.writeHead(200, { "Content-Encoding": "gzip" }).end(isGzip ? file : gzipSync(file, { level: 1 }));
    }
  });
  const tab = await site.open(DESKTOP, own.address);
  await tab.find("Hello, You");
  tab.assertNoErrors();
});

for (const [how, quirk] of Object.entries({
  "serves no index for a folder": (name, response) => name === "" && response.writeHead(403).end(),
  "redirects index.html": (name, response) => name === "index.html" && response.writeHead(308, { Location: "./" }).end(),
})) {
  test(`it works offline from a host that ${how}`, async (context) => {
    const own = await ownHost(context, quirk);
    const tab = await site.open(DESKTOP, `${own.address}index.html`);
    await untilKept(tab);
    own.stop();
    for (const page of ["index.html", ""]) {
      await tab.page.goto(own.address + page);
      await tab.find("Hello, You");
    }
  });
}

test("a site that is built with its address has that in its links, and a picture for chats", async (context) => {
  const own = await ownHost(context);
  const assemble = (address) =>
    execFileSync("node", [here("../tools/assemble.js"), join(process.env.NIGHTMAZE_SITE, "../bound"), own.folder], {
      env: { ...process.env, NIGHTMAZE_ADDRESS: address },
      stdio: "pipe",
    });
  assert.throws(() => assemble("example.org"), /NIGHTMAZE_ADDRESS must be like/);
  assemble("https://example.org/maze");
  const tab = await site.open(DESKTOP, own.address);
  const tag = (name) => tab.page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.deepEqual([await tag("title"), await tag("image")], ["Nightmaze", "https://example.org/maze/preview.png"]);
  // WhatsApp leaves out a larger one.
  assert(statSync(join(own.folder, "preview.png")).size < 600_000);
  await tab.press("l");
  await tab.find("The link is copied");
  assert.match(await tab.page.evaluate(() => navigator.clipboard.readText()), /^https:\/\/example\.org\/maze\/#level=/);
  tab.assertNoErrors();
});

test("a visitor who has an earlier release cached gets this one, with all their data", async (context) => {
  const own = await ownHost(context);
  // The earlier service worker is the real one. Its page only stores what its game did.
  const worker = readFileSync(here("earlier-service-worker.txt"), "utf8");
  writeFileSync(join(own.folder, "service-worker.js"), worker.replace("{{files}}", "./ index.html").replace("{{release}}", "release-old"));
  writeFileSync(join(own.folder, "index.html"), '<script>navigator.serviceWorker.register("service-worker.js")</script>');
  const fixtures = here("../../tests/fixtures/v1");
  const paths = ["progress.ron", "settings.ron", ...readdirSync(join(fixtures, "levels")).map((name) => `levels/${name}`)];
  const data = paths.map((path) => [`nightmaze:/${path}`, readFileSync(join(fixtures, path), "latin1")]);
  const profile = await site.profile();
  const earlier = Object.assign(new Tab(), { page: await profile.newPage(), errors: [] });
  await earlier.page.goto(own.address);
  await earlier.page.evaluate((data) => data.forEach(([key, text]) => localStorage.setItem(key, text)), data);
  await untilKept(earlier);
  await earlier.page.close();

  rmSync(own.folder, { recursive: true });
  cpSync(process.env.NIGHTMAZE_SITE, own.folder, { recursive: true });
  const tab = await Tab.open(profile, own.address);
  await tab.until(async () => (await caches.match(document.querySelector("script[src]").src)) !== undefined, "the new cache");
  await untilKept(tab);
  own.stop();
  await tab.reload();
  await tab.until(() => globalThis.controls.some(({ label }) => /, [123] stars?$/.test(label)), "the old stars");
  for (const [key, text] of data) {
    assert.equal(await tab.page.evaluate((key) => localStorage.getItem(key), key), text, key);
  }
});
