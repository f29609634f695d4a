// What passes between the page and a worker.

export interface Order {
  program: WebAssembly.Module;
  server: number;
  job: Uint8Array;
  files: Map<string, string | undefined>;
}

/** A report, or the job's end. One that fails has no output. */
export type News = { report: Uint8Array } | { output: Uint8Array | undefined };
