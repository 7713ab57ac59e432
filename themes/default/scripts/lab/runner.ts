/** Runs a student's code with `kernel/lab.py`, and stops it if it has to. */

import * as v from "valibot";
import type { Lab } from "../activity";
import { Interpreter } from "../python/interpreter";

const Fault = v.looseObject({ kind: v.string(), line: v.nullish(v.number()) });
const Outcome = v.object({
  results: v.array(v.unknown()),
  fault: v.nullable(Fault),
  signature: v.string(),
});
const Told = v.partial(
  v.object({
    line: v.number(),
    output: v.string(),
    outcome: Outcome,
    end: v.nullable(v.looseObject({ mistake: v.optional(v.unknown()) })),
  }),
);

export type Fault = v.InferOutput<typeof Fault>;
export type Run = v.InferOutput<typeof Outcome> & { diagnosis?: unknown; output: string };

/** The runner keeps its own time and counts its own output. These catch what it cannot see. */
const GRACE_MS = 2000;
const MOST_MESSAGES = 50_000;
const MOST_OUTPUT = 100_000;
const IMPORTS_NUMPY = /\b(import|from) [\w ,.]*\bnumpy\b/;

/** Code can change Python itself, as `math.pi = 3` does. After `close`, it has a new one. */
export class Runner {
  /** Whether its Python has run any code. */
  used = false;
  private interpreter?: Interpreter;
  private hasNumpy = false;

  /** Has a Python ready for this code. Rejects with the reason if it cannot. */
  prepare({ job }: Lab, code: string): Promise<void> {
    const needsNumpy = code.includes("numpy") || IMPORTS_NUMPY.test(job.diagnose);
    // Code that has run could make an import fail, and so pass for a fault of the page's.
    if (this.interpreter?.closed || (this.used && needsNumpy && !this.hasNumpy)) this.close();
    this.interpreter ??= new Interpreter(() => ["lessonpress.kernel.lab"]);
    if (needsNumpy && !this.hasNumpy) this.interpreter.import("numpy.random");
    this.hasNumpy ||= needsNumpy;
    return this.interpreter.ready;
  }

  close(): void {
    this.interpreter?.close();
    [this.interpreter, this.used, this.hasNumpy] = [undefined, false, false];
  }

  /** Call `prepare` first. */
  run({ job }: Lab, code: string, seed: number, stop?: AbortSignal): Promise<Run> {
    const interpreter = this.interpreter as Interpreter;
    this.used = true;
    let outcome: v.InferOutput<typeof Outcome> | undefined;
    let [line, output, messages, diagnosis]: [number, string, number, unknown] = [0, "", 0, null];
    let ending = "crash";
    const end = (kind: string) => {
      ending = kind;
      interpreter.close();
    };
    interpreter.printed = (text) => {
      const told = read(text);
      line = told.line ?? line;
      output += told.output ?? "";
      outcome ??= told.outcome;
      diagnosis = told.end?.mistake ?? diagnosis;
      if (++messages > MOST_MESSAGES || output.length > MOST_OUTPUT) end("flood");
    };
    const timer = setTimeout(() => end("slow"), job.seconds * 1000 + GRACE_MS);
    const stopped = () => end("stopped");
    stop?.addEventListener("abort", stopped);
    const finished = (): Run => {
      clearTimeout(timer);
      stop?.removeEventListener("abort", stopped);
      const unfinished = { results: [], fault: { kind: ending, line }, signature: ending };
      return { ...(outcome ?? unfinished), diagnosis, output: output.slice(0, MOST_OUTPUT) };
    };
    return interpreter
      .call("lab.run", JSON.stringify({ ...job, code, seed }))
      .then(finished, finished);
  }
}

/** The student's code shares the stream, so a line may be anything. */
function read(text: string): v.InferOutput<typeof Told> {
  try {
    return v.parse(Told, JSON.parse(text));
  } catch {
    return {};
  }
}
