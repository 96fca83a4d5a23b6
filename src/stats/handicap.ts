import { assertCount, assertKnownKeys, createOptionError } from "../rules/options.js";

const RULE_KEYS = ["percent", "base", "max"];

/** A league's handicap, such as 90% of 220. */
export interface HandicapRule {
  /** From 0 to 100, with up to two decimals. */
  readonly percent: number;
  /** The average that gets no handicap: a whole number. */
  readonly base: number;
  /** The maximum handicap; none by default. */
  readonly max?: number | null | undefined;
}

/**
 * Computes a handicap: `percent` of (`base` − `average`). Fractions of the average and of the result are dropped.
 *
 * @param average - The bowler's average.
 * @param rule - The league's percent, base and optional maximum.
 * @returns The pins added to each game, from 0 to `max`.
 * @throws {PinfallError} `bad-option` if the average or the rule is invalid.
 * @example
 * handicap(189, { percent: 90, base: 230 }); // 36
 */
export function handicap(average: number, rule: HandicapRule): number {
  assertKnownKeys(rule, RULE_KEYS, "handicap");
  const { percent, base, max } = rule;
  if (!Number.isFinite(average) || average < 0) throw createOptionError("average must be a number from 0 up", average);
  // Integer arithmetic, because 0.7 × 90 is 62.999… in floating point.
  const hundredths = typeof percent === "number" ? Math.round(percent * 100) : NaN;
  if (!(hundredths >= 0 && hundredths <= 10_000 && Math.abs(hundredths - percent * 100) < 1e-6)) {
    throw createOptionError("The handicap percent must be 0 to 100, with up to two decimals", percent);
  }
  assertCount(base, "The handicap base");
  assertCount(max ?? 0, "The handicap max");
  return Math.min(max ?? Infinity, Math.floor((hundredths * Math.max(0, base - Math.floor(average))) / 10_000));
}
