/** Searches the lessons. Their text is fetched only when someone reaches for the search box. */

import MiniSearch, { type Query, type SearchOptions } from "minisearch";
import { carriedBy, find } from "../dom";
import { isSlipFor, term, wordsOf } from "./terms";

export type Passage = [anchor: string, heading: string, text: string];

export interface Hit {
  entry: HTMLElement;
  passages: Passage[];
  terms: Set<string>;
}

/** Few at once, so that typing is answered between them. */
const FETCHED_AT_ONCE = 6;
const SHOWN_EVERY_MS = 250;
const OPTIONS: SearchOptions = {
  combineWith: "AND",
  prefix: (word) => word.length > 1,
  boost: { title: 6, top: 3, headings: 2 },
};

export class Search {
  /** How many lessons' text is still to come, and how many could not be fetched. */
  waiting = 0;
  missing = 0;
  private readonly passages: Passage[][] = [];
  private index?: MiniSearch;
  private shownAt = 0;

  constructor(
    private readonly entries: HTMLElement[],
    private readonly grown: () => void,
  ) {}

  start(): void {
    if (this.index) return;
    const fields = ["title", "top", "headings", "text"];
    const index = new MiniSearch({ fields, tokenize: wordsOf, processTerm: term });
    [this.index, this.waiting] = [index, this.entries.length];
    const queue = this.entries.entries();
    const work = async () => {
      for (const [id, entry] of queue) {
        this.add(index, id, entry, await carriedBy(entry.dataset.passages, "passages"));
      }
    };
    for (let count = 0; count < FETCHED_AT_ONCE; count++) work();
  }

  /** Near spellings are tried only when the words as typed find nothing. */
  find(query: string, keeps: (entry: HTMLElement) => boolean): { hits: Hit[]; near: boolean } {
    const { index } = this;
    if (!index) return { hits: [], near: false };
    const exact = index.search(query, OPTIONS);
    const found = exact.length ? exact : index.search(respelt(query, index), OPTIONS);
    const hits = found.flatMap(({ id, terms }) => {
      const [entry, passages = []] = [this.entries[id], this.passages[id]];
      return entry && keeps(entry) ? [{ entry, passages, terms: new Set(terms) }] : [];
    });
    return { hits, near: exact.length === 0 && hits.length > 0 };
  }

  private add(index: MiniSearch, id: number, entry: HTMLElement, passages?: Passage[]): void {
    this.passages[id] = passages ?? [];
    const [top, ...rest] = this.passages[id];
    index.add({
      id,
      title: find(entry, "a").textContent,
      top: top?.join(" ") ?? entry.textContent,
      headings: rest.map(([, heading]) => heading).join(" "),
      text: rest.map(([, , text]) => text).join(" "),
    });
    this.waiting -= 1;
    this.missing += passages ? 0 : 1;
    if (this.waiting === 0 || performance.now() - this.shownAt > SHOWN_EVERY_MS) {
      this.grown();
      this.shownAt = performance.now();
    }
  }
}

/** Each word that no lesson has gives way to those that it could be a slip for. */
function respelt(query: string, index: MiniSearch): Query {
  const queries = wordsOf(query).map((word): Query => {
    if (index.search(word, OPTIONS).length > 0) return word;
    const nearby = new Set(index.search(word, { fuzzy: 2 }).flatMap(({ terms }) => terms));
    const meant = [...nearby].filter((each) => isSlipFor(term(word), each));
    return { queries: [word, ...meant], combineWith: "OR", prefix: false };
  });
  return { queries };
}
