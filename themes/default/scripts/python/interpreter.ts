/** One Pyodide, in a worker of its own inside the sandbox. */

import { settings } from "../settings";
import { PythonError, wasmFault } from "./failure";
import { filesAt } from "./files";
import type { Call, Files, Load, Notice } from "./messages";
import { Sandbox } from "./sandbox";

// A host's own policy stops the frame without a word, so silence has to be timed.
const SILENT_MS = 10_000;
const SLOW_MS = 120_000;

/** Chooses the modules to import, given Lessonpress's own files. */
type Warm = (code: Files) => string[];

export class Interpreter {
  /** Rejects with a reason that a student can read. */
  ready: Promise<void> = Promise.resolve();
  /** Given each line of standard output, and "" for any message that makes no sense. */
  printed: (line: string) => void = () => {};
  closed = false;
  private readonly channel = new MessageChannel();
  private readonly waiting: { resolve(text: string): void; reject(error: Error): void }[] = [];
  private timer = 0;

  constructor(
    warm: Warm,
    private readonly progress: () => void = () => {},
  ) {
    this.readyAfter(() => this.boot(warm));
  }

  /** `ready` then waits for this module too. */
  import(module: string): void {
    this.readyAfter(async () => this.load({}, await archivesFor([module]), [module]));
  }

  /** Rejects if Python stops first. */
  async call(call: string, text: string): Promise<string> {
    await this.ready;
    return this.reply(() => this.channel.port1.postMessage({ call, text } satisfies Call));
  }

  close(reason = new Error("")): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.channel.port1.postMessage(null);
    this.channel.port1.onmessage = null;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private readyAfter(step: () => Promise<void>): void {
    this.ready = this.ready.then(step);
    this.ready.catch(() => this.close());
  }

  private reply(ask: () => void): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.closed) return reject(new Error(""));
      this.waiting.push({ resolve, reject });
      ask();
    });
  }

  private expect(ms: number, kind: "blocked" | "slow"): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.close(new PythonError(kind)), ms);
    this.progress();
  }

  private async boot(warm: Warm): Promise<void> {
    const fault = "DecompressionStream" in window ? wasmFault() : "unsupported";
    if (fault) throw new PythonError(fault);
    const code = await filesAt(settings.code);
    const modules = warm(code);
    const [runtime, archives] = await Promise.all([
      filesAt(settings.runtime.slice(0, 1)),
      archivesFor(modules),
    ]);
    await this.start(Sandbox.shared(runtime));
    await this.load(code, archives, modules);
  }

  private async start(sandbox: Sandbox): Promise<void> {
    const { port1, port2 } = this.channel;
    port1.onmessage = ({ data }: MessageEvent<Notice>) => {
      if ("error" in data) this.close(new PythonError(data.kind, data));
      else if (data.kind === "reply") this.waiting.shift()?.resolve("");
      else this.expect(SLOW_MS, "slow");
    };
    await this.reply(() => {
      this.expect(SILENT_MS, "blocked");
      sandbox.startWorker(port2);
    }).catch((error) => {
      if (error instanceof PythonError) sandbox.retire();
      throw error;
    });
    port1.onmessage = ({ data }) => this.hear(data);
  }

  private async load(code: Files, archives: Files, modules: string[]): Promise<void> {
    await this.reply(() => {
      this.expect(SLOW_MS, "slow");
      this.channel.port1.postMessage({ code, archives, modules } satisfies Load);
    });
    clearTimeout(this.timer);
  }

  /** From here on a student's code may be speaking, so nothing is taken on trust. */
  private hear(notice: Partial<Record<"kind" | "text" | "error", unknown>> | null): void {
    const text = typeof notice?.text === "string" ? notice.text : "";
    if (notice?.kind === "reply") this.waiting.shift()?.resolve(text);
    else if (notice?.error === undefined) this.printed(text);
    else this.close(new PythonError("crashed", { error: notice.error }));
  }
}

/** NumPy is a third of the download, so it is fetched only to be imported. */
function archivesFor(modules: string[]): Promise<Files> {
  return filesAt(modules.some((name) => name.startsWith("numpy")) ? settings.runtime.slice(1) : []);
}
