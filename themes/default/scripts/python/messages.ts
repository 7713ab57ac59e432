/** What passes between the page and the worker. */

/** The runtime's files, gzipped and in base64, and Lessonpress's own, as text. */
export type Boot = { runtime: Record<string, string>; code: Record<string, string> };

export type Notice =
  | { kind: "alive" | "unpacked" | "started" | "ready" }
  | { kind: "reply"; text: string }
  | { kind: "blocked" | "crashed"; error: string };
