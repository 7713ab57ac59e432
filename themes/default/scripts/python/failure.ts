/** The ways in which Python fails. */

import { say } from "../settings";
import { attempt } from "../storage";

type Kind = "unsupported" | "missing" | "blocked" | "slow" | "crashed";

/** Its message is for a student. The self-test finds the repair by its kind. */
export class PythonError extends Error {
  constructor(
    readonly kind: Kind,
    readonly values: object = {},
  ) {
    super(say(`python.${kind}`, values));
  }
}

/** The frame inherits the page's policy, so if that forbids WebAssembly, nothing need be fetched. */
export function wasmFault(): Kind | undefined {
  if (!("WebAssembly" in window)) return "unsupported";
  const empty = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  return attempt(() => new WebAssembly.Module(empty)) ? undefined : "blocked";
}
