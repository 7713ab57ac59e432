/**
 * The page's one Python, started when a learner first reaches for a control.
 *
 * It must start from file:// and from hosts that send the wrong MIME types. So its files come as
 * classic scripts, and it runs in a worker inside a sandboxed frame that can reach no network.
 */

import { html } from "../dom";
import { say, settings } from "../settings";
import type { Boot, Notice } from "./messages";

export const STAGES = 6;
export type PythonState = { stage: number; message: string; failed: boolean };

const POLICY =
  "default-src 'none'; worker-src data:; " +
  "script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob: data:";
// A host's own policy stops the frame without a word, so silence has to be timed.
const SILENT_MS = 10_000;
const SLOW_MS = 120_000;

class Python {
  ready = false;
  private port?: Promise<MessagePort | undefined>;
  private frame?: HTMLIFrameElement;
  private timer = 0;
  private readonly watchers: ((state: PythonState) => void)[] = [];
  private readonly waiting: ((reply?: string) => void)[] = [];

  watch(watcher: (state: PythonState) => void): void {
    this.watchers.push(watcher);
  }

  start(): Promise<MessagePort | undefined> {
    this.port ??= this.boot().catch((error: Error) => this.fail(error.message));
    return this.port;
  }

  retry(): void {
    this.port = undefined;
    void this.start();
  }

  /** Calls `kernel.playback.replay`. Undefined if Python is not to be had. */
  async replay(request: string): Promise<string | undefined> {
    const port = await this.start();
    if (!port) return undefined;
    port.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private async boot(): Promise<MessagePort | undefined> {
    if (!("WebAssembly" in window && "DecompressionStream" in window)) {
      throw new Error(say("python.unsupported"));
    }
    let stage = 0;
    const progress = (words: string) => this.tell(stage++, say(words), false);
    progress("python.downloading");
    const [code, { "frame.js": frame, "worker.js": worker, ...runtime }] = await Promise.all([
      loadAll(Object.values(settings.code)),
      loadAll(settings.runtime),
    ]);
    progress("python.starting");
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      const expect = (ms: number, reason: string) => {
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => reject(new Error(say(reason))), ms);
      };
      expect(SILENT_MS, "python.blocked");
      port1.onmessage = ({ data }: MessageEvent<Notice>) => {
        if (data.kind === "reply") return this.waiting.shift()?.(data.text);
        if ("error" in data) return resolve(this.fail(say(`python.${data.kind}`, data)));
        if (data.kind === "alive") port1.postMessage({ runtime, code } satisfies Boot);
        expect(SLOW_MS, "python.slow");
        if (data.kind !== "ready") return progress("python.starting");
        clearTimeout(this.timer);
        this.tell(STAGES, say("python.ready"), false);
        resolve(port1);
      };
      this.openFrame(frame ?? "", worker ?? "", port2);
    });
  }

  private openFrame(script: string, worker: string, port: MessagePort): void {
    const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    const srcdoc = `<!doctype html>${policy}<script>${script}</script>`;
    const frame = html("iframe", { sandbox: "allow-scripts", srcdoc, hidden: "", title: "Python" });
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(worker, "*", [port]));
    this.frame = frame;
    document.body.append(frame);
  }

  private fail(reason: string): undefined {
    clearTimeout(this.timer);
    this.frame?.remove();
    this.port = Promise.resolve(undefined);
    for (const resolve of this.waiting.splice(0)) resolve();
    this.tell(0, say("python.failed", { reason }), true);
  }

  private tell(stage: number, message: string, failed: boolean): void {
    this.ready = stage === STAGES;
    for (const watcher of this.watchers) watcher({ stage, message, failed });
  }
}

type Files = Record<string, string>;

/** Each of these scripts hangs its files on its own element. */
function loadFiles(src: string): Promise<Files> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { files?: Files } = html("script", { src });
    script.onload = script.onerror = () => {
      script.remove();
      if (script.files) resolve(script.files);
      else reject(new Error(say("python.missing", { file: src.replace("../", "") })));
    };
    document.head.append(script);
  });
}

async function loadAll(addresses: string[]): Promise<Files> {
  return Object.assign({}, ...(await Promise.all(addresses.map(loadFiles))));
}

export const python = new Python();
