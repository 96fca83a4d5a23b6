// Converts the flags of `pinfall league` to league rules, and rule errors back to flags.
import {
  leagueRules,
  type LeagueOptions,
  type LeagueRuleError,
  type LeagueRules,
  type PointValues,
  type TeamHandicapRule,
  type Weeks,
} from "../../index.js";
import {
  createFlagError,
  HANDICAP_FLAGS,
  isNone,
  parseHandicapFlags,
  parseInteger,
  REPEATABLE_FLAG,
  STRING_FLAG,
  type FlagValues,
} from "../arguments.js";
import { UsageError } from "../errors.js";

export const RULE_FLAGS = {
  ...HANDICAP_FLAGS,
  "team-handicap": STRING_FLAG,
  establish: STRING_FLAG,
  points: STRING_FLAG,
  "match-points": STRING_FLAG,
  "absent-match": STRING_FLAG,
  blind: STRING_FLAG,
  vacancy: STRING_FLAG,
  "earn-margin": STRING_FLAG,
  "min-line-up": STRING_FLAG,
  split: REPEATABLE_FLAG,
  weeks: STRING_FLAG,
};

type RuleFlag = keyof typeof RULE_FLAGS;
type RuleFlagValues = FlagValues<typeof RULE_FLAGS>;

const FLAG_BY_RULE: Record<keyof LeagueRules, RuleFlag> = {
  handicap: "handicap",
  teamHandicap: "team-handicap",
  establish: "establish",
  points: "points",
  matchPoints: "match-points",
  absentMatch: "absent-match",
  blind: "blind",
  vacancy: "vacancy",
  earnMargin: "earn-margin",
  minLineUp: "min-line-up",
  splits: "split",
  weeks: "weeks",
};

/** What to add for a rule that a season requires and that has no default. */
const ADVICE_BY_MISSING_RULE: Partial<Record<keyof LeagueRules, string>> = {
  establish: "Add --establish N, such as --establish 12.",
  absentMatch: "Add --absent-match play or --absent-match earn.",
};

function parsePointValues(flag: string, text: string): PointValues {
  const [, game, series] = /^(\d*\.?\d+)\/(\d*\.?\d+)$/.exec(text) ?? [];
  if (!series) throw createFlagError(flag, "GAME/SERIES, such as 2/1", text);
  return { game: Number(game), series: Number(series) };
}

function parseTeamHandicap(flag: string, text: string): TeamHandicapRule {
  const [, percent, base] = /^(\d+(?:\.\d+)?)%?\/(\d+|opponent)$/.exec(text.toLowerCase()) ?? [];
  if (!base) throw createFlagError(flag, "PERCENT/BASE, such as 90/1100, or PERCENT/opponent", text);
  return { percent: Number(percent), base: base === "opponent" ? base : Number(base) };
}

function parseAbsentMatch(flag: string, text: string): "play" | "earn" {
  const rule = text.toLowerCase();
  if (rule !== "play" && rule !== "earn") throw createFlagError(flag, "play or earn", text);
  return rule;
}

function parseBlind(flag: string, text: string): LeagueRules["blind"] {
  const [, pins, percent] = /^(?:(\d+)|(\d+(?:\.\d+)?)%)$/.exec(text) ?? [];
  if (!pins && !percent) {
    throw createFlagError(flag, "a number of pins, such as 10, or a percentage, such as 90%", text);
  }
  return pins ? Number(pins) : { percent: Number(percent) };
}

function parseWeeks(flag: string, text: string): Weeks {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (!from) throw createFlagError(flag, "FIRST-LAST, such as 1-16, or one week", text);
  return { from: Number(from), to: Number(to) };
}

function parseSplits(texts: string[] | undefined): number[] | undefined {
  if (texts?.length === 1 && isNone(texts[0])) return [];
  return texts?.flatMap((text) => text.split(",")).map((week) => parseInteger("split", week));
}

/**
 * Returns the rules that the flags set. The other rules are `undefined`.
 *
 * @param savedRules - The rules in the configuration file.
 * @throws {LeagueRuleError} If a value is out of range.
 */
export function parseLeagueOptions(values: RuleFlagValues, savedRules: LeagueOptions = {}): LeagueOptions {
  type Parser<Value> = (flag: string, text: string) => Value;
  function parseRule<Value>(flag: Exclude<RuleFlag, "split">, parse: Parser<Value>): Value | undefined {
    const text = values[flag];
    return text === undefined ? undefined : parse(flag, text);
  }
  function createNullableParser<Value>(parse: Parser<Value>): Parser<Value | null> {
    return (flag, text) => (isNone(text) ? null : parse(flag, text));
  }

  const options: LeagueOptions = {
    handicap: parseHandicapFlags(values, savedRules.handicap),
    teamHandicap: parseRule("team-handicap", createNullableParser(parseTeamHandicap)),
    establish: parseRule("establish", parseInteger),
    points: parseRule("points", parsePointValues),
    matchPoints: parseRule("match-points", createNullableParser(parsePointValues)),
    absentMatch: parseRule("absent-match", parseAbsentMatch),
    blind: parseRule("blind", parseBlind),
    vacancy: parseRule("vacancy", parseInteger),
    earnMargin: parseRule("earn-margin", parseInteger),
    minLineUp: parseRule("min-line-up", parseInteger),
    splits: parseSplits(values.split),
    weeks: parseRule("weeks", parseWeeks),
  };
  leagueRules(options);
  return options;
}

/** Converts a library error about a rule to a usage error that names the rule's flag. */
export function createRuleUsageError({ rule, message }: LeagueRuleError): UsageError {
  return new UsageError(`${message} ${ADVICE_BY_MISSING_RULE[rule] ?? `Change --${FLAG_BY_RULE[rule]}.`}`);
}
