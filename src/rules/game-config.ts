import { PinfallError } from "./errors.js";
import { createInitialNode } from "./state-graph.js";
import { assertKnownKeys, createOptionError } from "./options.js";
import type { Position } from "./position.js";
import { RULE_SETS, RULES_NAMES, type RulesName } from "./rule-sets.js";

/**
 * The rule set and the length of a game. Any object with both properties, such as a `Game`, is accepted. In other
 * objects, an unknown key is an error.
 */
export interface GameOptions {
  /** The rule set; `"tenpin"` by default. */
  readonly rules?: RulesName | undefined;
  /** The number of frames, 1 to 1,000,000; 10 by default. The last one plays like the tenth. */
  readonly frameCount?: number | undefined;
}

/** Validated `GameOptions`, with the position before the first ball. */
export interface GameConfig {
  readonly rules: RulesName;
  readonly frameCount: number;
  readonly start: Position;
}

export const DEFAULT_FRAME_COUNT = 10;
const MAX_FRAME_COUNT = 1_000_000;
const OPTION_KEYS = ["rules", "frameCount"];

const TEN_FRAME_CONFIGS = new Map<unknown, GameConfig>(
  RULES_NAMES.map((rules) => [
    rules,
    {
      rules,
      frameCount: DEFAULT_FRAME_COUNT,
      start: { lane: createInitialNode(RULE_SETS[rules]), frame: 1, total: 0 },
    },
  ]),
);

export const DEFAULT_GAME_CONFIG = TEN_FRAME_CONFIGS.get("tenpin")!;

export function resolveGameConfig(options: GameOptions | undefined): GameConfig {
  return options === undefined ? DEFAULT_GAME_CONFIG : validateGameOptions(options);
}

function validateGameOptions(options: GameOptions): GameConfig {
  // A game or a record may be passed as the options, and has additional keys.
  if (!(options?.rules && options.frameCount)) assertKnownKeys(options, OPTION_KEYS);
  const { rules = "tenpin", frameCount = DEFAULT_FRAME_COUNT } = options;
  const tenFrameConfig = TEN_FRAME_CONFIGS.get(rules);
  if (!tenFrameConfig) throw createOptionError(`rules must be one of ${RULES_NAMES.join(", ")}`, rules);
  if (!Number.isInteger(frameCount) || frameCount < 1) {
    throw createOptionError("frameCount must be a whole number from 1 up", frameCount);
  }
  if (frameCount > MAX_FRAME_COUNT) {
    throw new PinfallError("too-large", `frameCount must be at most 1,000,000, received ${frameCount}.`);
  }
  return frameCount === DEFAULT_FRAME_COUNT ? tenFrameConfig : { ...tenFrameConfig, frameCount };
}
