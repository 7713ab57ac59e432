/** The figures of a meeting, from levels as ranks. A level that was not given counts nowhere. */

type Rank = number | undefined;

/** One criterion of one item, with each moderator's rank. */
export interface Cell {
  ranks: Rank[];
  reference: Rank;
}

export interface Tally {
  pairs: number;
  exact: number;
  /** No more than one level apart, so it includes the exact ones. */
  adjacent: number;
}

const isGiven = (rank: Rank): rank is number => rank !== undefined;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** How far apart each pair of moderators is. */
export function gaps(cells: Cell[]): number[] {
  return cells.flatMap(({ ranks }) => {
    const given = ranks.filter(isGiven);
    return given.flatMap((rank, at) => given.slice(at + 1).map((other) => Math.abs(rank - other)));
  });
}

export function gapsFromReference(cells: Cell[], marker: number): number[] {
  return cells.flatMap(({ ranks, reference }) => {
    const rank = ranks[marker];
    return isGiven(rank) && isGiven(reference) ? [Math.abs(rank - reference)] : [];
  });
}

export function tally(all: number[]): Tally {
  const within = (most: number) => all.filter((gap) => gap <= most).length;
  return { pairs: all.length, exact: within(0), adjacent: within(1) };
}

/** The mean of how far above the others' mean a moderator is. Below 0 is harder. */
export function lean(cells: Cell[], marker: number): number | undefined {
  const above = cells.flatMap(({ ranks }) => {
    const [own, others] = [ranks[marker], ranks.filter((_, at) => at !== marker).filter(isGiven)];
    return isGiven(own) && others.length ? [own - sum(others) / others.length] : [];
  });
  return above.length ? sum(above) / above.length : undefined;
}

/** Those with any difference: the widest first, and then those with most. */
export function toDiscuss<T>(
  items: T[],
  cellsOf: (item: T) => Cell[],
): { item: T; widest: number }[] {
  return items
    .map((item) => ({ item, apart: gaps(cellsOf(item)) }))
    .map(({ item, apart }) => ({ item, widest: Math.max(0, ...apart), total: sum(apart) }))
    .filter(({ widest }) => widest > 0)
    .sort((first, second) => second.widest - first.widest || second.total - first.total);
}
