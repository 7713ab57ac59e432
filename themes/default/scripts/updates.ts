/**
 * Keeps a page from being used with the files of a later build.
 *
 * Every address in a page has its file's digest, so a new page never gets an old file. A page's own
 * address cannot have one, so the page asks its server whether it is still the current edition.
 */

import { button, find, html } from "./dom";

const { notice: words, reload = "" } = (document.currentScript as HTMLElement).dataset;
const edition = find(document, "meta[name=edition]").getAttribute("content");
const notice = html("p", { class: "updated", role: "alert" }, words, " ");
notice.append(button(reload, () => location.reload()));
const PATIENCE_MS = 5000;

/** False if the server cannot be reached, or answers with something else, such as a login. */
async function outdated(): Promise<boolean> {
  const options = { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  const page = await fetch(location.href, options)
    .then((reply) => reply.text())
    .catch(() => "");
  const current = /<meta name="edition" content="(\w+)">/.exec(page)?.[1];
  return current !== undefined && current !== edition;
}

/** A page in use is never reloaded unasked: a class's files, for one, are only in its memory. */
async function warnIfOutdated(): Promise<boolean> {
  const stale = await outdated();
  if (stale) document.body.prepend(notice);
  return stale;
}

/** Only once, or a proxy that keeps sending the old page would make it reload for ever. */
async function arrive(): Promise<void> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if ((await warnIfOutdated()) && visit?.type !== "reload") location.reload();
}

async function beforeDownload(event: MouseEvent): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href*='?v=']");
  if (link?.origin !== location.origin || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!(await warnIfOutdated())) location.assign(link.href);
}

if (location.protocol !== "file:") {
  arrive();
  document.addEventListener("click", beforeDownload);
  document.addEventListener("visibilitychange", () => document.hidden || warnIfOutdated());
}
