// A plain static host on loopback, which sends no header but the type.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain",
};

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free.
 * @param {(request: IncomingMessage, response: ServerResponse) => boolean | void} [intercept] May answer instead, and say so.
 * @returns {Promise<{address: string, stop: () => void}>}
 */
export function serve(folder, port, intercept) {
  const server = createServer(async (request, response) => {
    if (intercept?.(request, response)) {
      return;
    }
    try {
      // Parsing takes every `..` out of the path.
      const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
      const body = await readFile(join(folder, path));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ address: `http://127.0.0.1:${bound.port}/`, stop: () => server.close().closeAllConnections() });
    });
  });
}
