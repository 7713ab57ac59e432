/** Python's files. */

import { carriedBy } from "../dom";
import { PythonError } from "./failure";
import type { Files } from "./messages";

const loading = new Map<string, Promise<Files>>();

/** Each script is fetched once, unless that fails. */
export async function filesAt(addresses: string[]): Promise<Files> {
  for (const src of addresses) if (!loading.has(src)) loading.set(src, loadFiles(src));
  return Object.assign({}, ...(await Promise.all(addresses.map((src) => loading.get(src)))));
}

async function loadFiles(src: string): Promise<Files> {
  const files = await carriedBy<Files>(src, "files");
  if (files) return files;
  loading.delete(src);
  throw new PythonError("missing", { file: src.replace("../", "") });
}
