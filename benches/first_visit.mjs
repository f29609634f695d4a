// Times a first visit to each site, and counts all that it fetches. Usage: node first_visit.mjs FOLDER...
//
// The host compresses nothing, sends no header that would let a file be cached, and shares one line among all requests.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { launch } from "../web/tests/tab.js";

const BYTES_IN_A_MILLISECOND = 20e6 / 8 / 1000;
const ROUND_TRIP = 30;
const PIECE = 1 << 14;
const RUNS = 5;
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

function slowHost(folder) {
  const host = { sent: 0, freeAt: 0 };
  host.server = createServer(async (request, response) => {
    const path = join(folder, new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    const body = existsSync(path) ? readFileSync(path) : Buffer.of();
    await setTimeout(ROUND_TRIP);
    response.writeHead(body.length ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    for (let start = 0; start < body.length; start += PIECE) {
      const piece = body.subarray(start, start + PIECE);
      // A timer that fires late must not slow the line.
      host.freeAt = Math.max(host.freeAt, performance.now() - 20) + piece.length / BYTES_IN_A_MILLISECOND;
      await setTimeout(host.freeAt - performance.now());
      host.sent += piece.length;
      response.write(piece);
    }
    response.end();
  }).listen(0, "127.0.0.1");
  return host;
}

/** Runs in the page. The cover goes at the end of the game's first frame. */
function noteFirstFrame() {
  const look = () => document.getElementById("cover")?.hidden && (globalThis.firstFrame ??= performance.now());
  new MutationObserver(look).observe(document, { attributes: true, subtree: true });
}

async function visit(folder, locale) {
  const [host, browser] = [slowHost(folder), await launch()];
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale });
  await page.addInitScript(noteFirstFrame);
  await page.goto(`http://127.0.0.1:${host.server.address().port}/`);
  await page.waitForFunction(() => globalThis.firstFrame && navigator.serviceWorker.controller, null, { polling: 500 });
  await setTimeout(2000);
  const seconds = (await page.evaluate(() => globalThis.firstFrame)) / 1000;
  await browser.close();
  host.server.close();
  return { seconds, megabytes: host.sent / 1e6 };
}

console.log("| Site | Language | Most fetched, MB | First frame, s: median | Range |\n|---|---|---|---|---|");
for (const locale of ["en", "zh-CN"]) {
  const visits = new Map(process.argv.slice(2).map((folder) => [folder, []]));
  // The sites take turns, so that a change in the machine's load falls on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const [folder, list] of visits) {
      list.push(await visit(folder, locale));
    }
  }
  for (const [folder, list] of visits) {
    const times = list.map(({ seconds }) => seconds).sort((one, other) => one - other).map((time) => time.toFixed(2));
    const most = Math.max(...list.map(({ megabytes }) => megabytes)).toFixed(2);
    console.log(`| ${folder} | ${locale} | ${most} | ${times[RUNS >> 1]} | ${times[0]} to ${times.at(-1)} |`);
  }
}
