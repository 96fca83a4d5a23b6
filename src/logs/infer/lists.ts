// Helpers for lists, which all phases use.
import { groupBy } from "../../util/collections.js";
import { MAJORITY_RATIO } from "./thresholds.js";

export function computeMatchRatio<T>(items: readonly T[], predicate: (item: T, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(predicate).length / items.length;
}

export function isTrueForMost<T>(items: readonly T[], predicate: (item: T, index: number) => unknown): boolean {
  return computeMatchRatio(items, predicate) >= MAJORITY_RATIO;
}

export function computeMedian(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Returns the items that share the highest positive score. */
export function filterMaxBy<T>(items: readonly T[], getScore: (item: T) => number): T[] {
  const scores = items.map(getScore);
  const maxScore = Math.max(Number.MIN_VALUE, ...scores);
  return items.filter((_, index) => scores[index] === maxScore);
}

export function listGroups<T>(items: readonly T[], getKey: (item: T) => unknown): T[][] {
  return [...groupBy(items, (item) => getKey(item) ?? null).values()];
}

/** Splits `items` before each item for which `startsRun`, given the current run, is true. */
export function splitIntoRuns<T>(items: readonly T[], startsRun: (item: T, run: readonly T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (!run || startsRun(item, run)) runs.push([item]);
    else run.push(item);
  }
  return runs;
}

export function countDistinct(items: Iterable<unknown>): number {
  return new Set(items).size;
}
