// The workers that run the game's long jobs, one job to a worker.

import { listFiles, readFile } from "./files.js";

/** Most jobs that are stopped end within this many milliseconds anyway, which saves starting another worker. */
const GRACE = 150;
const MOST_IDLE = 3;

/**
 * @typedef {object} Job
 * @property {Worker} worker
 * @property {(bytes: Uint8Array) => void} onReport
 * @property {(output: Uint8Array | undefined) => void} onEnd Without output if the job failed or was stopped.
 */

/** @type {Map<number, Job>} */
const running = new Map();
/** @type {Worker[]} */
const idle = [];
let tickets = 0;

/**
 * @param {number} ticket
 * @param {Uint8Array} [output]
 * @returns {void}
 */
function end(ticket, output) {
  const job = running.get(ticket);
  running.delete(ticket);
  if (job && output && idle.length < MOST_IDLE) {
    idle.push(job.worker);
  } else {
    job?.worker.terminate();
  }
  job?.onEnd(output);
}

/**
 * @param {number} ticket
 * @param {import("./messages.js").News} news
 * @returns {void}
 */
function hear(ticket, news) {
  if ("report" in news) {
    running.get(ticket)?.onReport(news.report);
  } else {
    end(ticket, news.output);
  }
}

/**
 * @param {WebAssembly.Module} program
 * @returns {Record<"startJob" | "stopJob", Function>}
 */
export function jobsOf(program) {
  return {
    /**
     * @param {number} server Where the function that runs it is in the program's table.
     * @param {Uint8Array<ArrayBuffer>} job
     * @param {boolean} usesFiles
     * @param {Job["onReport"]} onReport
     * @param {Job["onEnd"]} onEnd
     * @returns {number}
     */
    startJob(server, job, usesFiles, onReport, onEnd) {
      const ticket = ++tickets;
      const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      running.set(ticket, { worker, onReport, onEnd });
      worker.onmessage = (event) => hear(ticket, event.data);
      worker.onerror = () => end(ticket);
      const files = new Map((usesFiles ? listFiles("/") : []).map((path) => [path, readFile(path)]));
      /** @type {import("./messages.js").Order} */
      const order = { program, server, job, files };
      worker.postMessage(order, [job.buffer]);
      return ticket;
    },

    /**
     * @param {number} ticket
     * @returns {void}
     */
    stopJob(ticket) {
      if (running.has(ticket)) {
        setTimeout(() => end(ticket), GRACE);
      }
    },
  };
}
