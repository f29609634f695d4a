// What passes between the page and a worker.

export interface Order {
  program: WebAssembly.Module;
  server: number;
  job: Uint8Array;
  files: Map<string, string | undefined>;
}

/** A report, a file that the job has written, or its end. One that fails has no output. */
export type News = { report: Uint8Array } | { path: string; text: string } | { output: Uint8Array | undefined };
