// Puts the site together: `node assemble.js BOUND SITE`, where BOUND has wasm-bindgen's game.js and the gzipped
// program, game.bin.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LICENCES = ["LICENSE-MIT", "LICENSE-APACHE", "assets/fonts/LICENSE-Inter.txt", "assets/fonts/LICENSE-NotoSansSC.txt"];

/**
 * @param {string} path From the root of the project.
 * @returns {Buffer}
 */
function source(path) {
  return readFileSync(join(ROOT, path));
}

/** @returns {Buffer} A module with the page's own messages in each language, which it needs before the game is there. */
function words() {
  const messagesIn = (/** @type {string} */ tag) => {
    const lines = String(source(`assets/locales/${tag}/page.ftl`)).matchAll(/^([\w-]+) = (.*)$/gm);
    return Object.fromEntries([...lines].map(([, key, message]) => [key, message]));
  };
  const tags = readdirSync(join(ROOT, "assets/locales")).filter((tag) => !tag.startsWith("."));
  return Buffer.from(`export default ${JSON.stringify(Object.fromEntries(tags.map((tag) => [tag, messagesIn(tag)])))};`);
}

/**
 * @param {string} bound
 * @returns {Map<string, Buffer>} Each file of the site, by its path.
 */
function siteFiles(bound) {
  const scripts = readdirSync(join(ROOT, "web/src")).filter((name) => name.endsWith(".js"));
  const program = readFileSync(join(bound, "game.bin"));
  const code = new Map(scripts.map((name) => [name, source(`web/src/${name}`)]));
  code.set("game.js", readFileSync(join(bound, "game.js"))).set("game.bin", program).set("words.js", words());
  const outer = ["index.html", "service-worker.js", "manifest.json", "icon-192.png", "icon-512.png"];
  const files = new Map(outer.map((name) => [name, source(`web/${name}`)]));

  const hash = createHash("sha256").update(Buffer.concat([...code.values(), ...files.values()]));
  const release = `release-${hash.digest("hex").slice(0, 12)}`;
  for (const [name, bytes] of code) {
    files.set(`${release}/${name}`, bytes);
  }
  const offline = ["./", ...files.keys()].filter((name) => name !== "service-worker.js");
  /** @type {Record<string, string>} */
  const blanks = { release, size: String(program.length), files: offline.join(" ") };
  for (const name of ["index.html", "service-worker.js"]) {
    files.set(name, Buffer.from(String(files.get(name)).replace(/\{\{(\w+)\}\}/g, (_, blank) => blanks[blank])));
  }
  return files.set("licences.txt", Buffer.from(LICENCES.map(source).join("\n\n")));
}

const [bound, site] = process.argv.slice(2);
const files = siteFiles(bound);
rmSync(site, { recursive: true, force: true });
let size = 0;
for (const [name, bytes] of files) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), bytes);
  size += bytes.length;
}
console.log(`${site}: ${files.size} files, ${(size / 1e6).toFixed(2)} MB`);
