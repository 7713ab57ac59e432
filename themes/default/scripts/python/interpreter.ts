/** One Pyodide, in a worker inside a sandboxed frame: it can reach no network, page or storage. */

import { html } from "../dom";
import { PythonError, wasmFault } from "./failure";
import { pythonFiles } from "./files";
import type { Boot, Call, Notice } from "./messages";

const POLICY =
  "default-src 'none'; worker-src data:; " +
  "script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' data:";
// A host's own policy stops the frame without a word, so silence has to be timed.
const SILENT_MS = 10_000;
const SLOW_MS = 120_000;

export class Interpreter {
  /** Rejects with a reason that a student can read. */
  readonly ready: Promise<void>;
  /** Given each line of standard output, and "" for any message that makes no sense. */
  printed: (line: string) => void = () => {};
  closed = false;
  private readonly channel = new MessageChannel();
  private readonly frame = html("iframe", {
    sandbox: "allow-scripts",
    hidden: "",
    title: "Python",
  });
  private readonly waiting: { resolve(text: string): void; reject(error: Error): void }[] = [];
  private timer = 0;

  constructor(warm: (files: string[]) => string[], progress: () => void = () => {}) {
    this.ready = this.boot(warm, progress);
    this.ready.catch(() => this.close());
  }

  /** Rejects if Python stops first. */
  async call(call: string, text: string): Promise<string> {
    await this.ready;
    return this.reply(() => this.channel.port1.postMessage({ call, text } satisfies Call));
  }

  close(reason = new Error("")): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.channel.port1.close();
    this.frame.remove();
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private reply(ask: () => void): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.closed) return reject(new Error(""));
      this.waiting.push({ resolve, reject });
      ask();
    });
  }

  private async boot(warm: (files: string[]) => string[], progress: () => void): Promise<void> {
    const fault = "DecompressionStream" in window ? wasmFault() : "unsupported";
    if (fault) throw new PythonError(fault);
    const [code, { "frame.js": frame, "worker.js": worker, ...runtime }] = await pythonFiles();
    const expect = (ms: number, kind: "blocked" | "slow") => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.close(new PythonError(kind)), ms);
      progress();
    };
    const { port1, port2 } = this.channel;
    const boot: Boot = { runtime, code, warm: warm(Object.keys(code)) };
    port1.onmessage = ({ data }: MessageEvent<Notice>) => {
      if ("error" in data) return this.close(new PythonError(data.kind, data));
      if (data.kind === "ready") return this.waiting.shift()?.resolve("");
      if (data.kind === "alive") port1.postMessage(boot);
      expect(SLOW_MS, "slow");
    };
    await this.reply(() => {
      expect(SILENT_MS, "blocked");
      const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
      this.frame.srcdoc = `<!doctype html>${policy}<script>${frame}</script>`;
      this.frame.onload = () => this.frame.contentWindow?.postMessage(worker, "*", [port2]);
      document.body.append(this.frame);
    });
    clearTimeout(this.timer);
    port1.onmessage = ({ data }) => this.hear(data);
  }

  /** From here on a student's code may be speaking, so nothing is taken on trust. */
  private hear(notice: Partial<Record<"kind" | "text" | "error", unknown>> | null): void {
    const text = typeof notice?.text === "string" ? notice.text : "";
    if (notice?.kind === "reply") this.waiting.shift()?.resolve(text);
    else if (notice?.error === undefined) this.printed(text);
    else this.close(new PythonError("crashed", { error: notice.error }));
  }
}
