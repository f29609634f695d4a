import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Tab, host, launch, useSite } from "./tab.js";

const site = useSite();
const releaseIn = (folder) => readdirSync(folder).find((name) => name.startsWith("release-"));

test("after one visit the site works offline, and a new release replaces the kept one", async (context) => {
  const own = await host();
  context.after(own.stop);
  const profile = await site.profile();
  const asked = [];
  profile.on("request", (request) => asked.push(request.url()));
  const tab = await Tab.open(profile, own.address);
  await tab.until(() => navigator.serviceWorker.controller !== null, "a service worker");
  const session = await profile.newCDPSession(tab.page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);

  const old = releaseIn(own.folder);
  renameSync(join(own.folder, old), join(own.folder, "release-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(own.folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "release-next"));
  }
  const release = () => tab.page.locator("script[src]").getAttribute("src");
  await tab.reload();
  assert.equal(await release(), "release-next/page.js");
  await tab.until(async () => {
    // The new cache is opened before the page hears of the new worker, so only its contents show that this has begun.
    const isKept = (await caches.keys()).length === 2 && (await caches.match("release-next/page.js"));
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return Boolean(isKept) && !installing && !waiting && active.state === "activated";
  }, "the new service worker");

  own.stop();
  await tab.reload();
  assert.equal(await release(), "release-next/page.js");
  await tab.press("Enter");
  await tab.find("/ par");
  assert.deepEqual(asked.filter((address) => !address.startsWith(own.address)), []);
});

test("the page says so when the download fails", async (context) => {
  const own = await host();
  context.after(own.stop);
  for (const spoil of [(file) => truncateSync(file, 100_000), (file) => renameSync(file, `${file}.gone`)]) {
    spoil(join(own.folder, releaseIn(own.folder), "game.bin"));
    const page = await (await site.profile()).newPage();
    await page.goto(own.address);
    await page.getByText("The game could not be downloaded").waitFor();
    assert(await page.getByRole("heading", { name: "Nightmaze" }).isVisible());
  }
});

test("the page says so when there is no WebGL2", async (context) => {
  const browser = await launch(["--disable-webgl2"]);
  context.after(() => browser.close());
  for (const [locale, words] of Object.entries({ fr: /needs WebGL2/, "zh-SG": /需要 WebGL2/ })) {
    const page = await browser.newPage({ locale });
    await page.goto(site.address);
    assert.match(await page.getByRole("alert").textContent(), words);
  }
});
