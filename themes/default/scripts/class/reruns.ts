/** Runs students' programs again, so that no student's can change the result of another's. */

import type { Lab } from "../activity";
import type { Run, Runner } from "../lab/runner";
import { scoreOf } from "../marking/lab";
import type { Entry } from "../work/project";

/** `score` is what the student's page gave it, if it was run there. */
export type Program = { code: string; seed: number; score?: number };

/** Starting Python is most of the work, so one student's programs take turns in one. */
export class Reruns {
  /** From a Python that had run nothing else, and so true of anyone with the same program. */
  private readonly shared = new Map<string, Run>();
  private readonly own = new WeakMap<Entry, Map<string, Run>>();

  of(lab: Lab, entry: Entry, program: Program): Run | undefined {
    const key = keyOf(lab, program);
    return this.shared.get(key) ?? this.own.get(entry)?.get(key);
  }

  /** `runner` must have been given no other student's code. */
  async run(lab: Lab, entry: Entry, program: Program, runner: Runner): Promise<void> {
    if (this.of(lab, entry, program)) return;
    const [key, { code, seed, score }] = [keyOf(lab, program), program];
    await runner.prepare(lab, code);
    const { used } = runner;
    const run = await runner.run(lab, code, seed);
    if (!used) this.shared.set(key, run);
    else if (score === (scoreOf(lab, run) ?? 0)) {
      this.own.set(entry, new Map(this.own.get(entry)).set(key, run));
    } else {
      // An earlier program of theirs may have changed Python, as `math.pi = 3` does.
      runner.close();
      await this.run(lab, entry, program, runner);
    }
  }
}

function keyOf({ id }: Lab, { code, seed }: Program): string {
  return JSON.stringify([id, code, code.includes("random") && seed]);
}
