/** A lesson that was found: its entry from the index, with the passages that match best. */

import { find, html } from "../dom";
import type { Hit, Passage } from "./search";
import { term, WORDS } from "./terms";

const EXCERPTS = 2;
const [BEFORE, LENGTH] = [50, 170];

export function resultFor({ entry, passages, terms }: Hit): HTMLElement {
  const link = find(entry, "a");
  const address = link.getAttribute("href");
  const excerpts = passages
    .filter(([anchor]) => anchor)
    .map((passage) => ({ passage, score: scoreOf(passage, terms) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .slice(0, EXCERPTS)
    .map(({ passage: [anchor, heading, text] }) => {
      const href = `${address}#${encodeURIComponent(anchor)}`;
      const to = html("a", { href }, ...marked(heading, terms));
      return html("p", { class: "excerpt" }, to, " ", ...marked(around(text, terms), terms));
    });
  const title = html("a", { href: address }, ...marked(link.textContent ?? "", terms));
  const about = [...entry.querySelectorAll("p")].map(({ className, textContent }) =>
    html("p", { class: className }, ...marked(textContent ?? "", terms)),
  );
  return html("li", {}, html("h3", {}, title), ...about, ...excerpts);
}

function matches(text: string, terms: Set<string>): RegExpExecArray[] {
  return [...text.matchAll(WORDS)].filter(([word]) => terms.has(term(word)));
}

/** How many different terms it has comes first, and then how often. */
function scoreOf([, heading, text]: Passage, terms: Set<string>): number {
  const found = matches(`${heading} ${text}`, terms).map(([word]) => term(word));
  return new Set(found).size + found.length / (found.length + 1);
}

/** The stretch that has the most different terms. */
function around(text: string, terms: Set<string>): string {
  const found = matches(text, terms);
  const variety = (from: number) => {
    const near = found.filter(({ index }) => index >= from && index < from + LENGTH - BEFORE);
    return new Set(near.map(([word]) => term(word))).size;
  };
  const starts = found.slice(0, 30).map(({ index }) => index);
  const best = starts.reduce(
    (one, other) => (variety(other) > variety(one) ? other : one),
    starts[0] ?? 0,
  );
  const start = best > BEFORE ? Math.min(text.indexOf(" ", best - BEFORE) + 1 || best, best) : 0;
  const space = text.indexOf(" ", start + LENGTH);
  const end = space < 0 ? text.length : space;
  return `${start > 0 ? "… " : ""}${text.slice(start, end)}${end < text.length ? " …" : ""}`;
}

function marked(text: string, terms: Set<string>): (Node | string)[] {
  let end = 0;
  const pieces = matches(text, terms).flatMap(({ 0: word, index }) => {
    const before = text.slice(end, index);
    end = index + word.length;
    return [before, html("mark", {}, word)];
  });
  return [...pieces, text.slice(end)];
}
