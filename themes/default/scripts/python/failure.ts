import { say } from "../settings";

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
