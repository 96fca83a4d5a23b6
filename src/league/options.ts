// Validation of league rules. The input may be any JSON value, because pinfall.json is validated here.
import { attempt, PinfallError } from "../rules/errors.js";
import { assertKnownKeys, createOptionError } from "../rules/options.js";
import { LeagueRuleError } from "./diagnostics.js";
import type { LeagueOptions, LeagueRules } from "./types.js";

const MAX_POINTS = 1000;
/** Accepts a computed decimal such as 0.55 × 100, which is 55.00000000000001 in floating point. */
const TOLERANCE = 1e-9;

const DEFAULT_RULES: LeagueRules = Object.freeze({
  handicap: null,
  teamHandicap: null,
  establish: null,
  points: Object.freeze({ game: 1, series: 1 }),
  matchPoints: null,
  absentMatch: null,
  blind: 10,
  vacancy: 120,
  earnMargin: 10,
  minLineUp: 1,
  splits: Object.freeze([]),
  weeks: null,
});

const RULE_NAMES = Object.keys(DEFAULT_RULES) as (keyof LeagueRules)[];

function assertValid(isValid: boolean, path: string, expected: string, value: unknown): asserts isValid {
  if (!isValid) throw createOptionError(`${path} must be ${expected}`, value);
}

function assertInteger(value: unknown, path: string, min = 0, alternative = ""): asserts value is number {
  const isValid = Number.isSafeInteger(value) && (value as number) >= min;
  assertValid(isValid, path, `a whole number from ${min} up${alternative}`, value);
}

function assertDecimal(value: unknown, path: string, max: number): void {
  const isValid =
    typeof value === "number" && value >= 0 && value <= max && Math.abs(Number(value.toFixed(2)) - value) < TOLERANCE;
  assertValid(isValid, path, `a number from 0 to ${max} with up to two decimals`, value);
}

function assertObject<Key extends string>(
  value: unknown,
  path: string,
  keys: readonly Key[],
): asserts value is Record<Key, unknown> {
  assertKnownKeys(value, keys, path);
}

function assertPointValues(value: unknown, path: string): void {
  assertObject(value, path, ["game", "series"]);
  assertDecimal(value.game, `${path}.game`, MAX_POINTS);
  assertDecimal(value.series, `${path}.series`, MAX_POINTS);
}

/** Each validator throws a `PinfallError` unless `value` is valid for the rule named `path`. */
const VALIDATORS: Record<keyof LeagueRules, (value: unknown, path: string) => void> = {
  handicap(value, path) {
    assertObject(value, path, ["percent", "base", "max"]);
    assertDecimal(value.percent, `${path}.percent`, 100);
    assertInteger(value.base, `${path}.base`);
    assertInteger(value.max ?? 0, `${path}.max`);
  },
  teamHandicap(value, path) {
    assertObject(value, path, ["percent", "base"]);
    assertDecimal(value.percent, `${path}.percent`, 100);
    if (value.base !== "opponent") assertInteger(value.base, `${path}.base`, 0, ', or "opponent"');
  },
  establish: assertInteger,
  points: assertPointValues,
  matchPoints: assertPointValues,
  absentMatch(value, path) {
    assertValid(value === "play" || value === "earn", path, '"play" or "earn"', value);
  },
  blind(value, path) {
    if (typeof value !== "object" || value === null) return assertInteger(value, path, 0, ", or a percentage");
    assertObject(value, path, ["percent"]);
    assertDecimal(value.percent, `${path}.percent`, 100);
  },
  vacancy: assertInteger,
  earnMargin: assertInteger,
  minLineUp: (value, path) => assertInteger(value, path, 1),
  splits(value, path) {
    assertValid(Array.isArray(value), path, "an array of week numbers", value);
    for (const [index, week] of value.entries()) assertInteger(week, `${path}[${index}]`, 2);
  },
  weeks(value, path) {
    assertObject(value, path, ["from", "to"]);
    assertInteger(value.from, `${path}.from`);
    assertInteger(value.to, `${path}.to`, value.from);
  },
};

/**
 * Validates a league's rules and applies the defaults.
 *
 * @param options - The rules. A rule that is `undefined` takes its default; `null` is valid where that is the default.
 * @returns Every rule, with `splits` sorted and free of duplicates.
 * @throws {LeagueRuleError} If a rule has an invalid value; `error.rule` is its name.
 * @throws {PinfallError} With code `bad-option`, if `options` is not an object or has an unknown key.
 */
export function leagueRules(options: LeagueOptions = {}): LeagueRules {
  assertObject(options as unknown, "League rules", RULE_NAMES);
  let rules = DEFAULT_RULES;
  for (const name of RULE_NAMES) {
    const value = options[name];
    if (value === undefined || value === DEFAULT_RULES[name]) continue;
    const result = attempt(() => VALIDATORS[name](value, name));
    if (result instanceof PinfallError) throw new LeagueRuleError(name, result.message);
    rules = { ...rules, [name]: value };
  }
  return { ...rules, splits: [...new Set(rules.splits)].sort((a, b) => a - b) };
}
