/** The figures of a meeting, from levels as ranks. A level that was not given counts nowhere. */

type Rank = number | undefined;

/** One criterion of one item, with each moderator's rank. */
export interface Cell {
  ranks: Rank[];
  reference?: Rank;
}

export interface Tally {
  pairs: number;
  exact: number;
  /** No more than one level apart, so it includes the exact ones. */
  adjacent: number;
}

const isGiven = (rank: Rank): rank is number => rank !== undefined;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** How many pairs of levels are the same, how many are one apart, and so on. */
export type Gaps = number[];

function count(counts: number[], at: number, more = 1): void {
  while (counts.length <= at) counts.push(0);
  counts[at] = (counts[at] ?? 0) + more;
}

/** Between each pair of moderators. */
export function gaps(cells: Cell[]): Gaps {
  const found: Gaps = [];
  for (const { ranks } of cells) {
    const earlier: number[] = [];
    for (const rank of ranks.filter(isGiven)) {
      earlier.forEach(
        (times, other) => void (times && count(found, Math.abs(rank - other), times)),
      );
      count(earlier, rank);
    }
  }
  return found;
}

export function gapsFromReference(cells: Cell[], marker: number): Gaps {
  return gaps(cells.map(({ ranks, reference }) => ({ ranks: [ranks[marker], reference] })));
}

export function tally(apart: Gaps): Tally {
  return { pairs: sum(apart), exact: apart[0] ?? 0, adjacent: sum(apart.slice(0, 2)) };
}

/** For each moderator, the mean of how far above the others' mean they are. Below 0 is harder. */
export function leans(cells: Cell[]): (number | undefined)[] {
  const above: number[][] = [];
  for (const { ranks } of cells) {
    const given = ranks.filter(isGiven);
    const [total, others] = [sum(given), given.length - 1];
    ranks.forEach((own, marker) => {
      above[marker] ??= [];
      if (isGiven(own) && others) above[marker].push(own - (total - own) / others);
    });
  }
  return above.map((each) => (each.length ? sum(each) / each.length : undefined));
}

/** Those with any difference: the widest first, and then those with most. */
export function toDiscuss<T>(
  items: T[],
  cellsOf: (item: T) => Cell[],
): { item: T; widest: number }[] {
  return items
    .map((item) => ({ item, apart: gaps(cellsOf(item)) }))
    .map(({ item, apart }) => ({
      item,
      widest: apart.length - 1,
      total: sum(apart.map((pairs, gap) => pairs * gap)),
    }))
    .filter(({ widest }) => widest > 0)
    .sort((first, second) => second.widest - first.widest || second.total - first.total);
}
