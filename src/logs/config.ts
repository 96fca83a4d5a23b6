// The configuration file `pinfall.json`, which the command and the page's League screen both read and write.
import { leagueRules, type LeagueOptions } from "../league/index.js";
import { formatInteger } from "../render/format.js";
import { attempt, PinfallError, quoteValue } from "../rules/errors.js";
import { resolveGameConfig, type GameOptions } from "../rules/game-config.js";
import type { SavedMapping } from "./options.js";
import { mergeMappings, validateMappings } from "./saved-mappings.js";

export const CONFIG_FILE_NAME = "pinfall.json";

/** The maximum length of a configuration file, in characters. */
export const MAX_CONFIG_LENGTH = 5_000_000;

/** The contents of `pinfall.json`. `rules` and `frameCount` are passed to `readLog`. Every key is optional. */
export interface PinfallConfig extends GameOptions {
  /** The title of the league's standings sheet. */
  readonly title?: string | undefined;
  /** The event to which the league's standings are filtered. */
  readonly event?: string | undefined;
  /** The league's rules, as `standings` takes them. */
  readonly league?: LeagueOptions | undefined;
  /** Reading options, each with the header of the tables to which it applies. */
  readonly mappings?: readonly SavedMapping[] | undefined;
}

function assertString(value: unknown): void {
  if (typeof value === "string") return;
  throw new PinfallError("bad-option", `Expected a string, received ${quoteValue(value)}.`);
}

/** Each validator throws a `PinfallError` for an invalid value. `formatConfig` writes the keys in this order. */
const VALIDATORS: Record<keyof PinfallConfig, (value: unknown) => unknown> = {
  title: assertString,
  event: assertString,
  rules: (rules) => resolveGameConfig({ rules } as GameOptions),
  frameCount: (frameCount) => resolveGameConfig({ frameCount } as GameOptions),
  league: (options) => leagueRules(options as LeagueOptions),
  mappings: validateMappings,
};

const CONFIG_KEYS = Object.keys(VALIDATORS) as (keyof PinfallConfig)[];

/**
 * Validates a configuration that was parsed from JSON.
 *
 * @param value - The parsed JSON.
 * @returns `value`, typed.
 * @throws {PinfallError} With code `bad-file`, naming the key that is unknown or has an invalid value.
 */
export function validateConfig(value: unknown): PinfallConfig {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    const received = Array.isArray(value) ? "an array" : quoteValue(value);
    throw new PinfallError("bad-file", `The configuration must be a JSON object, received ${received}.`);
  }
  for (const [key, keyValue] of Object.entries(value) as [keyof PinfallConfig, unknown][]) {
    if (!CONFIG_KEYS.includes(key)) {
      throw new PinfallError("bad-file", `Unknown key ${quoteValue(key)}. The keys are ${CONFIG_KEYS.join(", ")}.`);
    }
    const result = keyValue === undefined ? undefined : attempt(() => VALIDATORS[key](keyValue));
    if (result instanceof PinfallError) throw new PinfallError("bad-file", `Invalid "${key}": ${result.message}`);
  }
  return value;
}

function assertLengthWithinLimit(text: string): void {
  if (text.length <= MAX_CONFIG_LENGTH) return;
  const limit = formatInteger(MAX_CONFIG_LENGTH);
  throw new PinfallError("too-large", `A configuration file may have at most ${limit} characters.`);
}

/**
 * Parses and validates the text of a configuration file.
 *
 * @param text - JSON, with or without a byte-order mark.
 * @returns The configuration. Defaults are not filled in.
 * @throws {PinfallError} With code `bad-file` for invalid JSON, an unknown key or an invalid value, and with code
 * `too-large` for more than 5,000,000 characters.
 */
export function parseConfig(text: string): PinfallConfig {
  assertLengthWithinLimit(text);
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    throw new PinfallError("bad-file", `Invalid JSON: ${(error as SyntaxError).message.replace(/\s+/g, " ")}.`);
  }
  return validateConfig(value);
}

function omitUndefined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined)) as Value;
}

/**
 * Merges two configurations: key by key, the league rule by rule, and mappings by their header.
 *
 * @param base - The stored configuration.
 * @param update - Newer values, which take precedence. A key or rule that is `undefined` keeps its value from `base`.
 * @returns A new configuration.
 */
export function mergeConfig(base: PinfallConfig, update: PinfallConfig): PinfallConfig {
  const league = { ...base.league, ...omitUndefined(update.league ?? {}) };
  const mappings = mergeMappings(base.mappings ?? [], update.mappings ?? []);
  return omitUndefined({
    ...base,
    ...omitUndefined(update),
    league: Object.keys(league).length > 0 ? league : undefined,
    mappings: mappings.length > 0 ? mappings : undefined,
  });
}

/**
 * Formats a configuration as the text of a file that `parseConfig` accepts.
 *
 * @param config - The configuration.
 * @returns Indented JSON with a final newline.
 * @throws {PinfallError} As `parseConfig` does, so that an invalid file is never written.
 */
export function formatConfig(config: PinfallConfig): string {
  validateConfig(config);
  const text = `${JSON.stringify(Object.fromEntries(CONFIG_KEYS.map((key) => [key, config[key]])), null, 2)}\n`;
  assertLengthWithinLimit(text);
  return text;
}
