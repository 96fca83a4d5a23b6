// Default preferences, and validation of handicap rules with the library's own check.
import { attempt, handicap, PinfallError, type HandicapRule } from "../../index.js";

export const DEFAULT_PREFERENCES = {
  deck: false,
  totals: "frame",
  theme: "auto",
  handicap: { percent: 90, base: 220 },
} as const;

/** @throws {PinfallError} if the library cannot compute a handicap with `rule`. */
export function assertHandicapRule(rule: HandicapRule): void {
  handicap(0, rule);
}

export function isValidHandicapRule(rule: HandicapRule): boolean {
  return !(attempt(() => assertHandicapRule(rule)) instanceof PinfallError);
}

/** Returns `rule` if it is valid, else the rule with rounded values, and if that is invalid too, the default rule. */
export function repairHandicapRule(rule: HandicapRule): HandicapRule {
  if (isValidHandicapRule(rule)) return rule;
  const rounded = {
    percent: Math.round(rule?.percent * 100) / 100,
    base: Math.round(rule?.base),
    ...(typeof rule?.max === "number" && { max: Math.round(rule.max) }),
  };
  return isValidHandicapRule(rounded) ? rounded : DEFAULT_PREFERENCES.handicap;
}
