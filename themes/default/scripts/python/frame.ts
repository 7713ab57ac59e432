/** Runs in the sandboxed frame. It starts the workers, which inherit the frame's policy. */

import { unpack } from "../unpack";
import type { Files, Notice, Runtime } from "./messages";

addEventListener(
  "message",
  ({ data: { "worker.js": source = "", ...packed }, ports: [page] }: MessageEvent<Files>) => {
    const runtime = unpacked(packed);
    if (page) page.onmessage = ({ ports: [port] }) => port && startWorker(port, source, runtime);
  },
  { once: true },
);

/** Compiled code holds no state, and the browser speeds it up for as long as it is kept. */
async function unpacked(packed: Files): Promise<Runtime> {
  const all: Runtime["files"] = {};
  for (const [name, text] of Object.entries(packed)) all[name] = await unpack(text).arrayBuffer();
  const { "pyodide.asm.wasm": wasm, ...files } = all;
  return { files, wasm: await WebAssembly.compile(wasm as ArrayBuffer) };
}

/** The page ends it by sending `null`. */
function startWorker(page: MessagePort, source: string, runtime: Promise<Runtime>): void {
  const fail = (kind: "blocked" | "crashed", error: unknown) =>
    page.postMessage({ kind, error: String(error) } satisfies Notice);
  try {
    // A frame with no origin can make a module worker only from a data: URL.
    const address = `data:text/javascript,${encodeURIComponent(source)}`;
    const worker = new Worker(address, { type: "module" });
    worker.onerror = (event) => fail("blocked", event.message);
    worker.onmessage = (event) => page.postMessage(event.data);
    page.onmessage = ({ data }) => {
      if (data) return worker.postMessage(data);
      worker.terminate();
      page.close();
    };
    runtime.then((ready) => worker.postMessage(ready)).catch((error) => fail("crashed", error));
  } catch (error) {
    fail("blocked", error);
  }
}
