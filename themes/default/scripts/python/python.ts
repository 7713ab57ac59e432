/** The Python that steppers and maps share, started when a learner first reaches for one. */

import { say } from "../settings";
import { Interpreter } from "./interpreter";
import type { Files } from "./messages";

export const STAGES = 5;

/** Dispatches `state` as it starts or fails. */
class Python extends EventTarget {
  stage = 0;
  message = "";
  failed = false;
  private interpreter?: Interpreter;

  get ready(): boolean {
    return this.stage === STAGES;
  }

  start(): Interpreter {
    if (this.interpreter) return this.interpreter;
    const progress = () => this.tell(this.stage + 1, say("python.starting"));
    this.interpreter = new Interpreter(modulesOf, progress);
    this.tell(0, say("python.downloading"));
    this.interpreter.ready.then(
      () => this.tell(STAGES, say("python.ready")),
      (error) => this.fail(error),
    );
    return this.interpreter;
  }

  retry(): void {
    this.interpreter = undefined;
    this.start();
  }

  /** Undefined if Python is not to be had. */
  call(name: string, request: string): Promise<string | undefined> {
    return this.start()
      .call(name, request)
      .catch((error) => this.fail(error));
  }

  private fail({ message: reason }: Error): undefined {
    if (!this.failed) this.tell(0, say("python.failed", { reason }), true);
  }

  private tell(stage: number, message: string, failed = false): void {
    [this.stage, this.message, this.failed] = [stage, message, failed];
    this.dispatchEvent(new Event("state"));
  }
}

export function modulesOf(code: Files): string[] {
  const files = Object.keys(code).filter((file) => /algorithms\/\w+\//.test(file));
  const numpy = files.some((file) => code[file]?.includes("numpy")) ? ["numpy"] : [];
  const algorithms = files.filter((file) => /algorithms\/\w+\/__init__/.test(file));
  const packages = algorithms.map((file) => file.split("/").slice(0, -1).join("."));
  return [...numpy, "lessonpress.kernel.challenge", ...packages];
}

export const python = new Python();
