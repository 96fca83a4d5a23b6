// Ranks bowlers or teams by total, for one game or for a series.
import { nameKey } from "../game/names.js";
import { getOrCompute } from "../util/collections.js";
import type { Side } from "./types.js";

/** One game's contribution to the side called `name`. */
export interface Contribution {
  readonly name: string;
  readonly scratch: number;
  readonly handicap: number;
  /** The best scratch score that the game can still reach. */
  readonly max: number;
}

export function computePlace(totals: readonly number[], total: number): number {
  let place = 1;
  for (const other of totals) if (other > total) place++;
  return place;
}

/** Returns the index of the highest total (the first in a tie), ignoring `ownIndex` and `null` totals, or `null`. */
export function findRivalIndex(totals: readonly (number | null)[], ownIndex: number): number | null {
  let rival: number | null = null;
  totals.forEach((total, index) => {
    if (index !== ownIndex && total !== null && (rival === null || total > totals[rival]!)) rival = index;
  });
  return rival;
}

export function computePinsToPass(totals: readonly (number | null)[], ownIndex: number): number {
  const rival = findRivalIndex(totals, ownIndex);
  return rival === null ? 0 : Math.max(0, totals[rival]! + 1 - totals[ownIndex]!);
}

/** Sums and ranks the contributions by name. Sides keep the order and the spelling of their first appearance. */
export function rankSides(contributions: readonly Contribution[]): readonly Side[] {
  const byName = new Map<string, { name: string; scratch: number; total: number; max: number }>();
  for (const { name, scratch, handicap, max } of contributions) {
    const side = getOrCompute(byName, nameKey(name), () => ({ name, scratch: 0, total: 0, max: 0 }));
    side.scratch += scratch;
    side.total += scratch + handicap;
    side.max += max + handicap;
  }
  const totals = Array.from(byName.values(), ({ total }) => total);
  // Ranks are cached by total, which avoids quadratic time when there are many sides.
  const ranks = new Map<number, Pick<Side, "place" | "needs">>();
  const sides = Array.from(byName.values(), (side, index) => {
    const rank = getOrCompute(ranks, side.total, () => ({
      place: computePlace(totals, side.total),
      needs: computePinsToPass(totals, index),
    }));
    return Object.freeze({ ...side, ...rank });
  });
  return Object.freeze(sides);
}
