/** Python's files. They come as classic scripts, which load from file:// and any MIME type. */

import { html } from "../dom";
import { settings } from "../settings";
import { PythonError } from "./failure";

type Files = Record<string, string>;
let loading: Promise<[Files, Files]> | undefined;

/** Lessonpress's own files, and the runtime's. They are fetched once, unless that fails. */
export function pythonFiles(): Promise<[code: Files, runtime: Files]> {
  loading ??= Promise.all([loadAll(settings.code), loadAll(settings.runtime)]).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Each of these scripts hangs its files on its own element. */
function loadFiles(src: string): Promise<Files> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { files?: Files } = html("script", { src });
    script.onload = script.onerror = () => {
      script.remove();
      if (script.files) resolve(script.files);
      else reject(new PythonError("missing", { file: src.replace("../", "") }));
    };
    document.head.append(script);
  });
}

async function loadAll(addresses: string[]): Promise<Files> {
  return Object.assign({}, ...(await Promise.all(addresses.map(loadFiles))));
}
