// The site's two large files. They come compressed, so that they are small whatever the host does.

import { XzReadableStream } from "xz-decompress";
import { forget, keepOffline } from "./offline.js";

/**
 * Unpacks a file as it arrives, and keeps it for use offline if `read` could make something of it.
 * @template T
 * @param {URL} address
 * @param {(unpacked: ReadableStream) => Promise<T>} read
 * @param {(bytes: number) => void} [count] Told of each piece that arrives.
 * @returns {Promise<T>}
 */
export async function download(address, read, count) {
  const response = await fetch(address);
  if (!response.ok || !response.body) {
    throw new Error(`${address}: status ${response.status}`);
  }
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  const collector = new TransformStream({
    transform(piece, controller) {
      pieces.push(piece);
      count?.(piece.length);
      controller.enqueue(piece);
    },
  });
  const result = await read(new XzReadableStream(response.body.pipeThrough(collector))).catch(async (error) => {
    await forget(address).catch(console.warn);
    throw error;
  });
  keepOffline(address, new Blob(pieces));
  return result;
}
