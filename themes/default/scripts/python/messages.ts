/** What passes between the page, the frame and a worker. */

/** Lessonpress's own files are text. Pyodide's and NumPy's are gzipped, and in base64. */
export type Files = Record<string, string>;

/** The frame makes this once, and each of its workers gets a copy. */
export interface Runtime {
  files: Record<string, ArrayBuffer>;
  wasm: WebAssembly.Module;
}

/** Files to add, and modules to import now, so that the first call is quick. */
export type Load = { code: Files; archives: Files; modules: string[] };

/** A function of the kernel, such as `playback.replay`, and its one argument. */
export type Call = { call: string; text: string };

export type Notice =
  | { kind: "alive" | "unpacked" }
  | { kind: "reply" | "printed"; text: string }
  | { kind: "blocked" | "crashed"; error: string };
