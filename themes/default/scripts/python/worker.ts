/** Starts Pyodide from memory, and answers the page's requests. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import { unpack } from "../unpack";
import type { Call, Load, Notice, Runtime } from "./messages";

const HOME = "https://python.invalid/";
const PACKAGES = "/home/pyodide";
let pyodide: PyodideAPI;
let answer: (call: string, text: string) => string;

const tell = (notice: Notice) => postMessage(notice);
const crashed = (error: unknown) =>
  tell({ kind: "crashed", error: String(error).trim().split("\n").at(-1) ?? "" });

self.onmessage = async ({ data }: MessageEvent<Runtime | Load | Call>) => {
  try {
    if ("call" in data) return tell({ kind: "reply", text: answer(data.call, data.text) });
    await ("wasm" in data ? boot(data) : load(data));
    tell({ kind: "reply", text: "" });
  } catch (error) {
    crashed(error);
  }
};
self.onmessageerror = () => crashed("DataCloneError");
tell({ kind: "alive" });

async function boot({ files, wasm }: Runtime): Promise<void> {
  const text = (name: string) => new TextDecoder().decode(files[name]);
  // WebKit imports no blob here. The name keeps the long address out of stack traces.
  const module = (name: string) =>
    import(`data:text/javascript,${encodeURIComponent(`${text(name)}\n//# sourceURL=${name}`)}`);
  const [loader, engine] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);
  tell({ kind: "unpacked" });

  // Pyodide fetches only its wasm and its standard library, and both are already here.
  globalThis.fetch = async (address) => new Response(files[String(address).replace(HOME, "")]);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const made = WebAssembly.instantiate(wasm, imports);
    made.catch(crashed); // Pyodide would only log it, and wait for ever.
    return { module: wasm, instance: await made };
  };
  pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule: engine.default,
    jsglobals: {},
    // A set of words then has the same order when the class view runs a student's code again.
    env: { PYTHONHASHSEED: "0" },
  });
  answer = pyodide.runPython(`
from pkgutil import resolve_name
lambda call, text: resolve_name("lessonpress.kernel." + call)(text)`);
  pyodide.setStdout({ batched: (text) => text && tell({ kind: "printed", text }) });
}

async function load({ code, archives, modules }: Load): Promise<void> {
  for (const archive of Object.values(archives)) {
    pyodide.unpackArchive(await unpack(archive).arrayBuffer(), "zip", { extractDir: PACKAGES });
  }
  for (const [name, source] of Object.entries(code)) {
    const path = `${PACKAGES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, source);
  }
  // Python remembers a folder's listing, and may not notice files that came just after it looked.
  pyodide.pyimport("importlib").invalidate_caches();
  for (const name of modules) pyodide.pyimport(name);
}
