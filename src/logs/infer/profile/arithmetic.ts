// Tests arithmetic relations between the columns of a profile.
import { sumValues } from "../../cells/numbers.js";
import { includesHandicap } from "../text/headings.js";
import * as thresholds from "../thresholds.js";
import type { Column, TableProfile } from "./profile.js";

/** The expected value in a row; `null` if the operands are empty. */
export type Formula = (row: number) => number | null;

export const REDUCERS = {
  sum: sumValues,
  mean: (values: number[]) => sumValues(values) / values.length,
  max: (values: number[]) => Math.max(...values),
  min: (values: number[]) => Math.min(...values),
  range: (values: number[]) => Math.max(...values) - Math.min(...values),
};

/** Applies `reduce` to the positive values of `operands` in a row. */
export function createFormula(
  operands: readonly Column[],
  reduce: (values: number[], row: number) => number = sumValues,
): Formula {
  return (row) => {
    const values = operands.map((column) => column.values[row] ?? 0).filter((value) => value > 0);
    return values.length === 0 ? null : reduce(values, row);
  };
}

function compareToFormula(values: Column["values"], formula: Formula): { agreeCount: number; rowCount: number } {
  let [agreeCount, rowCount] = [0, 0];
  for (
    let row = 0;
    row < values.length && rowCount < (agreeCount > 0 ? thresholds.TRIAL_ROW_COUNT : thresholds.MAX_DISAGREEING_PREFIX);
    row++
  ) {
    const expected = values[row] ? formula(row) : null;
    if (expected === null) continue;
    rowCount++;
    // A mean may be rounded either way.
    if (Math.abs(values[row]! - expected) < 1) agreeCount++;
  }
  return { agreeCount, rowCount };
}

/** Whether most rows agree. That explains a column if other evidence already identifies the games. */
export function hasMajorityAgreement({ values }: Pick<Column, "values">, formula: Formula): boolean {
  const { agreeCount, rowCount } = compareToFormula(values, formula);
  return agreeCount > 0 && agreeCount >= thresholds.MAJORITY_RATIO * rowCount;
}

/** Whether the agreement is evidence by itself. */
export function hasStrongAgreement({ values }: Column, formula: Formula): boolean {
  const { agreeCount, rowCount } = compareToFormula(values, formula);
  return agreeCount >= thresholds.MIN_AGREEING_ROW_COUNT && agreeCount >= thresholds.MIN_AGREEMENT_RATIO * rowCount;
}

export function hasSimilarMedian(a: Column, b: Column): boolean {
  return Math.min(a.median, b.median) >= thresholds.MIN_MEDIAN_RATIO * Math.max(a.median, b.median);
}

export interface HandicapUse {
  readonly column: number;
  /** The number of games that one value covers. */
  readonly gameCount: number;
}

/** Returns the handicap that makes `total` the sum of `games` plus handicap, added once or once per game. */
export function findAddedHandicap(
  total: Column,
  games: readonly Column[],
  profile: TableProfile,
): HandicapUse | undefined {
  for (const column of profile.possibleHandicaps) {
    const isNamed = column.role === "handicap" || includesHandicap(column.heading);
    // Under an unknown heading, a column of the size of the games is more likely a game with a mistyped heading.
    if (games.includes(column) || (!isNamed && games.some((game) => hasSimilarMedian(game, column)))) continue;
    for (const isPerGame of [true, false]) {
      const formula = createFormula(
        games,
        (values, row) => sumValues(values) + (column.values[row] ?? 0) * (isPerGame ? values.length : 1),
      );
      const computeWithHandicap: Formula = (row) => (column.values[row] ? formula(row) : null);
      if (
        (isNamed && total.heading.numbers.length === 0 ? hasMajorityAgreement : hasStrongAgreement)(
          total,
          computeWithHandicap,
        )
      ) {
        return { column: column.index, gameCount: isPerGame ? 1 : games.length };
      }
    }
  }
  return undefined;
}
