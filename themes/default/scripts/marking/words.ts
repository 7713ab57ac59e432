/** Words as students type them into a table. */

import { distance } from "fastest-levenshtein";
import { say } from "../settings";
import { Unclear } from "./numbers";

export function compareWords(typed: string, key: string, ordered = false): boolean | Unclear {
  const list = /,| and /.test(key);
  // "A (tie)" is answered by "A", and "A" by "Group A".
  const brief = key.replace(/ \(.*\)$/, "");
  const given = /^[A-Z]$/.test(brief) ? typed.replace(/^\s*\p{L}{4,} (?=.\s*$)/u, "") : typed;
  const [mine = "", right = "", whole] = [given, brief, key].map((each) =>
    plain(each, list, ordered),
  );
  if (mine === right || mine === whole) return true;
  const slips = right.length > 7 ? 2 : right.length > 4 ? 1 : 0;
  const misspelt = !/\d/.test(right) && distance(mine, right) <= slips;
  return misspelt && !list && new Unclear(say("response.spelling", { typed }));
}

/** Capitals, spacing, quotation marks and a full stop do not matter. Nor, usually, does a list's order. */
function plain(text: string, list: boolean, ordered: boolean): string {
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/["'“”‘’]|\.\s*$/g, "")
    .replace(/[−–—]/g, "-")
    .split(list ? /[\s,;&]+/ : /\s+/)
    .filter((word) => word && !(list && word === "and"));
  return list ? (ordered ? words : words.sort()).join(" ") : words.join("");
}
