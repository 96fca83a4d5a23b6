// Command-line parsing that all commands share.
import { parseArgs, type ParseArgsConfig } from "node:util";
import { Game, handicap, type GameOptions, type HandicapRule, type RulesName } from "../index.js";
import { quoteValue } from "../render/index.js";
import { UsageError } from "./errors.js";

type FlagDefinitions = NonNullable<ParseArgsConfig["options"]>;
type ParsedArguments<Flags extends FlagDefinitions> = ReturnType<
  typeof parseArgs<{ options: Flags; allowPositionals: true }>
>;
export type FlagValues<Flags extends FlagDefinitions> = ParsedArguments<Flags>["values"];

export const STRING_FLAG = { type: "string" } as const;
export const REPEATABLE_FLAG = { type: "string", multiple: true } as const;
export const BOOLEAN_FLAG = { type: "boolean" } as const;

export const HELP_FLAGS = { help: { type: "boolean", short: "h" } } as const;
export const GAME_FLAGS = { ...HELP_FLAGS, rules: STRING_FLAG, frames: STRING_FLAG };
export const HANDICAP_FLAGS = { handicap: STRING_FLAG, "max-handicap": STRING_FLAG };

/** Dashes, then a word with a letter that no mark uses: `--svg` is a flag, while `-/`, `--X` and `-F` are balls. */
const FLAG_PATTERN = /^--?(?!-)[a-z-]*[abcdeh-rt-wyz]/i;

function tokenizeArguments(args: string[], flags: FlagDefinitions): Required<ReturnType<typeof parseArgs>> {
  try {
    return parseArgs({ args, options: flags, allowPositionals: true, tokens: true });
  } catch (error) {
    // Keeps the first sentence only. The rest of Node's message suggests `--`, which here is a frame of two misses.
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

/** Like `parseArgs`, but rejects a repeated single-value flag instead of keeping its last value. */
export function parseFlags<Flags extends FlagDefinitions>(args: string[], flags: Flags): ParsedArguments<Flags> {
  const { tokens, ...parsed } = tokenizeArguments(args, flags);
  const names = tokens.flatMap((token) => (token.kind === "option" && token.value !== undefined ? token.name : []));
  const repeatedName = names.find((name, index) => names.indexOf(name) < index && !flags[name]!.multiple);
  if (repeatedName) throw new UsageError(`--${repeatedName} can be given only once.`);
  return parsed as ParsedArguments<Flags>;
}

/** Separates balls from flags. `parseArgs` cannot, because the mark for a miss is a dash. */
export function parseBallsAndFlags<Flags extends FlagDefinitions>(
  args: string[],
  flags: Flags,
): { balls: string[]; values: FlagValues<Flags> } {
  const balls: string[] = [];
  const flagArgs: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index]!;
    const takesNextArg = flags[arg.slice(2)]?.type === "string" && index + 1 < args.length;
    if (arg === "--" && balls.length === 0 && index === args.length - 2) balls.push(args[++index]!);
    else if (!FLAG_PATTERN.test(arg)) balls.push(arg);
    else flagArgs.push(takesNextArg ? `${arg}=${args[++index]}` : arg);
  }
  return { balls, values: parseFlags(flagArgs, flags).values };
}

/** Creates the error for a flag's malformed value. `expected` describes the valid values. */
export function createFlagError(flag: string, expected: string, received: string): UsageError {
  return new UsageError(`--${flag} must be ${expected}, received ${quoteValue(received)}.`);
}

/** Parses the value of `--flag` as a non-negative integer. Returns `undefined` if the flag was not given. */
export function parseInteger(flag: string, text: string): number;
export function parseInteger(flag: string, text: string | undefined): number | undefined;
export function parseInteger(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d{1,15}$/.test(text)) throw createFlagError(flag, "a whole number", text);
  return Number(text);
}

/**
 * Returns the flag of `names` that was given, if any.
 *
 * @throws {UsageError} if more than one was given.
 */
export function getExclusiveFlag<Name extends string>(
  values: Partial<Record<NoInfer<Name>, unknown>>,
  names: Name[],
): Name | undefined {
  const [first, second] = names.filter((name) => values[name] !== undefined);
  if (second) throw new UsageError(`--${first} and --${second} cannot be used together.`);
  return first;
}

/** Validates `--rules` and `--frames`, and returns only the options that were given. */
export function parseGameOptions({ rules, frames }: FlagValues<typeof GAME_FLAGS>): GameOptions | undefined {
  // Without options, the library skips option validation for each game.
  if (rules === undefined && frames === undefined) return undefined;
  const options = { rules: rules?.toLowerCase() as RulesName | undefined, frameCount: parseInteger("frames", frames) };
  Game.from([], options);
  return options;
}

/** Whether a flag's value is `none`, which turns off a saved rule. */
export function isNone(text: string | undefined): boolean {
  return text?.toLowerCase() === "none";
}

function parsePercentAndBase(text: string): HandicapRule {
  const [, percent, base] = /^(\d+(?:\.\d\d?)?)%?\/(\d+)$/.exec(text) ?? [];
  if (!base) throw createFlagError("handicap", "PERCENT/BASE, such as 90/220", text);
  return { percent: Number(percent), base: Number(base) };
}

/**
 * Parses `--handicap` and `--max-handicap`. Each replaces only its own part of `savedRule`.
 *
 * @returns The rule; `null` for `--handicap none`; `undefined` if neither flag was given.
 */
export function parseHandicapFlags(
  { handicap: ruleText, "max-handicap": maxText }: FlagValues<typeof HANDICAP_FLAGS>,
  savedRule: HandicapRule | null | undefined,
): HandicapRule | null | undefined {
  if (ruleText === undefined && maxText === undefined) return undefined;
  if (isNone(ruleText) && maxText === undefined) return null;
  const uncappedRule = ruleText === undefined ? savedRule : isNone(ruleText) ? null : parsePercentAndBase(ruleText);
  if (!uncappedRule) throw new UsageError("--max-handicap requires --handicap, such as --handicap 90/220.");
  const max = isNone(maxText) ? undefined : (parseInteger("max-handicap", maxText) ?? savedRule?.max);
  const rule = { ...uncappedRule, max };
  // Throws for an invalid rule, before any file is read.
  handicap(0, rule);
  return rule;
}
