/** What passes between the page and the worker. */

export interface Boot {
  /** The runtime's files, gzipped and in base64. */
  runtime: Record<string, string>;
  /** Lessonpress's own files, as text. */
  code: Record<string, string>;
  /** Modules to import now, so that the first call is quick. */
  warm: string[];
}

/** A function of the kernel, such as `playback.replay`, and its one argument. */
export type Call = { call: string; text: string };

export type Notice =
  | { kind: "alive" | "unpacked" | "started" | "ready" }
  | { kind: "reply" | "printed"; text: string }
  | { kind: "blocked" | "crashed"; error: string };
