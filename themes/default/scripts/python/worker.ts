/** Starts the unmodified Pyodide runtime from memory, and answers the page's requests. */

import type { loadPyodide } from "pyodide";
import { unpack } from "../unpack";
import type { Boot, Call, Notice } from "./messages";

const HOME = "https://python.invalid/";
const PACKAGES = "/home/pyodide";
let answer: (call: string, text: string) => string;

const tell = (notice: Notice) => postMessage(notice);

self.onmessage = async ({ data }: MessageEvent<Boot | Call>) => {
  try {
    if ("call" in data) tell({ kind: "reply", text: answer(data.call, data.text) });
    else await boot(data);
  } catch (error) {
    tell({ kind: "crashed", error: String(error).trim().split("\n").at(-1) ?? "" });
  }
};
tell({ kind: "alive" });

async function boot({ runtime, code, warm }: Boot): Promise<void> {
  const file = (name: string, type = "") => unpack(runtime[name] ?? "", type);
  // WebKit imports no blob here. The name keeps the long address out of stack traces.
  const module = async (name: string) => {
    const source = `${await file(name).text()}\n//# sourceURL=${name}`;
    return import(`data:text/javascript,${encodeURIComponent(source)}`);
  };
  const numpy = file("numpy.zip").arrayBuffer();
  const [loader, engine, lock] = await Promise.all([
    module("pyodide.mjs"),
    module("pyodide.asm.mjs"),
    file("pyodide-lock.json").text(),
  ]);
  tell({ kind: "unpacked" });

  // Pyodide fetches only its wasm and its standard library, and both are already here.
  globalThis.fetch = async (address) => file(String(address).replace(HOME, ""), "application/wasm");
  const pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: lock,
    createPyodideModule: engine.default,
    jsglobals: {},
  });
  tell({ kind: "started" });

  pyodide.unpackArchive(await numpy, "zip", { extractDir: PACKAGES });
  for (const [name, source] of Object.entries(code)) {
    const path = `${PACKAGES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, source);
  }
  for (const name of warm) pyodide.pyimport(name);
  answer = pyodide.runPython(`
from pkgutil import resolve_name
lambda call, text: resolve_name("lessonpress.kernel." + call)(text)`);
  pyodide.setStdout({ batched: (text) => text && tell({ kind: "printed", text }) });
  tell({ kind: "ready" });
}
