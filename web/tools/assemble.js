// Puts the site together: `node assemble.js BOUND SITE [LIMIT]`. BOUND has wasm-bindgen's game.js, and the program and
// the Chinese font as game.xz and font.xz. It fails if a first visit would fetch more than LIMIT bytes.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LICENCES = ["LICENSE-MIT", "LICENSE-APACHE", "assets/fonts/LICENSE-Inter.txt", "assets/fonts/LICENSE-NotoSansSC.txt"];

/**
 * @param {string} path From the root of the project.
 * @returns {Buffer}
 */
function source(path) {
  return readFileSync(join(ROOT, path));
}

/**
 * @param {Buffer[]} contents
 * @returns {string}
 */
function hashOf(contents) {
  return createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);
}

/** @returns {object} The page's own messages in each language, which it needs before the game is there. */
function words() {
  const messagesIn = (/** @type {string} */ tag) => {
    const lines = String(source(`assets/locales/${tag}/page.ftl`)).matchAll(/^([\w-]+) = (.*)$/gm);
    return Object.fromEntries([...lines].map(([, key, message]) => [key, message]));
  };
  const tags = readdirSync(join(ROOT, "assets/locales")).filter((tag) => !tag.startsWith("."));
  return Object.fromEntries(tags.map((tag) => [tag, messagesIn(tag)]));
}

/**
 * @param {string} bound
 * @param {string} font The name of its file.
 * @returns {Promise<Map<string, Buffer>>} The page's script, the workers', and what they share, by name.
 */
async function scripts(bound, font) {
  const { outputFiles } = await build({
    entryPoints: ["page.js", "worker.js"].map((name) => join(ROOT, "web/src", name)),
    bundle: true,
    splitting: true,
    format: "esm",
    target: "safari16",
    minify: true,
    outdir: "release",
    write: false,
    plugins: [
      {
        name: "built files",
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^\.\/game\.js$/ }, () => ({ path: resolve(bound, "game.js") }));
          onResolve({ filter: /^\.\/built\.js$|^stream\/web$/ }, ({ path }) => ({ path, namespace: "built" }));
          onLoad({ filter: /built/, namespace: "built" }, () => ({
            contents: JSON.stringify({ words: words(), font }),
            loader: "json",
          }));
          // The decoder uses this only where there is no `ReadableStream`.
          onLoad({ filter: /stream/, namespace: "built" }, () => ({ contents: "" }));
        },
      },
    ],
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), Buffer.from(contents)]));
}

/**
 * @param {string | undefined} text
 * @returns {URL | undefined}
 */
function siteAddress(text) {
  if (text && !(URL.canParse(text) && /^https?:\/\/[^#\s]+$/.test(text))) {
    console.error(`NIGHTMAZE_ADDRESS must be like https://example.org/nightmaze/, and is ${JSON.stringify(text)}`);
    process.exit(2);
  }
  // Without its last slash, a folder's name would be taken for a file's.
  return text ? new URL(/\?|\/$|\.html?$/.test(text) ? text : `${text}/`) : undefined;
}

/**
 * @param {Record<string, string>} blanks
 * @returns {string}
 */
function page(blanks) {
  return String(source("web/index.html")).replace(/\{\{(\w+)\}\}/g, (_, blank) => blanks[blank]);
}

/**
 * @param {string} bound
 * @param {URL | undefined} address
 * @returns {Promise<Record<"firstVisit" | "others", Map<string, Buffer>>>} Each file of the site, by its path.
 */
async function siteFiles(bound, address) {
  const [program, fontBytes] = ["game.xz", "font.xz"].map((name) => readFileSync(join(bound, name)));
  // It is in no release's folder, so that a visitor keeps it from one release to the next.
  const font = `NotoSansSC-${hashOf([fontBytes])}.bin`;
  const code = (await scripts(bound, font)).set("game.bin", program);
  const outer = new Map(["manifest.json", "icon-192.png"].map((name) => [name, source(`web/${name}`)]));
  const worker = source("web/service-worker.js");
  const release = `release-${hashOf([...code.values(), ...outer.values(), worker, source("web/index.html")])}`;
  const offline = new Map([...outer, ...[...code].map(([name, bytes]) => /** @type {const} */ ([`${release}/${name}`, bytes]))]);

  const html = page({
    release,
    size: String(program.length),
    address: address ? new URL(".", address).href : "",
    canonical: address ? `<link rel="canonical" href="${address.href.replaceAll("&", "&amp;")}" />` : "",
  });
  const site = JSON.stringify({ release, files: [...offline.keys()], font, page: html });
  return {
    firstVisit: new Map([
      ...offline,
      ["index.html", Buffer.from(html)],
      ["service-worker.js", Buffer.from(String(worker).replace('"{{site}}"', () => site))],
      ["icon-512.png", source("web/icon-512.png")],
    ]),
    others: new Map([
      [font, fontBytes],
      ["preview.png", source("docs/images/play.png")],
      ["licences.txt", Buffer.from(LICENCES.map(source).join("\n\n"))],
    ]),
  };
}

const [bound, site, limit] = process.argv.slice(2);
const { firstVisit, others } = await siteFiles(bound, siteAddress(process.env.NIGHTMAZE_ADDRESS));
rmSync(site, { recursive: true, force: true });
for (const [name, bytes] of [...firstVisit, ...others]) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), bytes);
}
const size = [...firstVisit.values()].reduce((sum, bytes) => sum + bytes.length, 0);
console.log(`${site}: the files of a first visit are ${(size / 1e6).toFixed(2)} MB`);
if (size > Number(limit)) {
  console.error(`That is more than the ${Number(limit) / 1e6} MB allowed.`);
  process.exitCode = 1;
}
