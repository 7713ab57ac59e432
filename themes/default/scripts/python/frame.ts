/** Runs in the sandboxed frame. It starts the worker, which inherits the frame's policy. */

import type { Notice } from "./messages";

addEventListener(
  "message",
  ({ data, ports: [page] }: MessageEvent<string>) => {
    const blocked = (error: string) => page?.postMessage({ kind: "blocked", error } as Notice);
    if (!page) return;
    try {
      // A frame with no origin can make a module worker only from a data: URL.
      const source = `data:text/javascript,${encodeURIComponent(data)}`;
      const worker = new Worker(source, { type: "module" });
      worker.onerror = (event) => blocked(event.message);
      worker.onmessage = (event) => page.postMessage(event.data);
      page.onmessage = (event) => worker.postMessage(event.data);
    } catch (error) {
      blocked(String(error));
    }
  },
  { once: true },
);
