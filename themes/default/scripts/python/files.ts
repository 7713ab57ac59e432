/** Python's files. They come as classic scripts, which load from file:// and any MIME type. */

import { html } from "../dom";
import { PythonError } from "./failure";
import type { Files } from "./messages";

const loading = new Map<string, Promise<Files>>();

/** Each script is fetched once, unless that fails. */
export async function filesAt(addresses: string[]): Promise<Files> {
  for (const src of addresses) if (!loading.has(src)) loading.set(src, loadFiles(src));
  return Object.assign({}, ...(await Promise.all(addresses.map((src) => loading.get(src)))));
}

/** Each of these scripts hangs its files on its own element. */
function loadFiles(src: string): Promise<Files> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { files?: Files } = html("script", { src });
    script.onload = script.onerror = () => {
      script.remove();
      if (script.files) return resolve(script.files);
      loading.delete(src);
      reject(new PythonError("missing", { file: src.replace("../", "") }));
    };
    document.head.append(script);
  });
}
