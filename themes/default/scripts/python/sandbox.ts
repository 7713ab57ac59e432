/** The frame that a page's Pythons run in. It can reach no network, page or storage. */

import { html } from "../dom";
import type { Files } from "./messages";

const POLICY =
  "default-src 'none'; worker-src data:; " +
  "script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' data:";

let current: Sandbox | undefined;

export class Sandbox {
  private readonly channel = new MessageChannel();
  private readonly frame = html("iframe", {
    sandbox: "allow-scripts",
    hidden: "",
    title: "Python",
  });

  static shared(runtime: Files): Sandbox {
    current ??= new Sandbox(runtime);
    return current;
  }

  private constructor({ "frame.js": script, ...files }: Files) {
    const { frame, channel } = this;
    const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    frame.srcdoc = `<!doctype html>${policy}<script>${script}</script>`;
    frame.onload = () => frame.contentWindow?.postMessage(files, "*", [channel.port2]);
    document.body.append(frame);
  }

  /** Starts a new worker, which speaks through `port`. */
  startWorker(port: MessagePort): void {
    this.channel.port1.postMessage(null, [port]);
  }

  /** After a failure, the next worker gets a new frame. Others may still be at work in this one. */
  retire(): void {
    if (current === this) current = undefined;
  }
}
