/** The parameters of `applyBall` that distinguish one kind of bowling from another. */
export interface RuleSet {
  /** The number of balls in a frame without a strike or spare. */
  readonly ballsPerFrame: 2 | 3;
  /** The minimum first-ball count that is a strike. */
  readonly strikePins: number;
  /** Whether a strike or spare takes its bonus from the next balls, or is scored within its own frame. */
  readonly scoring: "bonus-balls" | "current-frame";
}

const tenpin: RuleSet = { ballsPerFrame: 2, strikePins: 10, scoring: "bonus-balls" };

export const RULE_SETS = {
  tenpin,
  "no-tap-9": { ...tenpin, strikePins: 9 },
  "no-tap-8": { ...tenpin, strikePins: 8 },
  "no-tap-7": { ...tenpin, strikePins: 7 },
  world: { ...tenpin, scoring: "current-frame" },
  candlepin: { ...tenpin, ballsPerFrame: 3 },
  duckpin: { ...tenpin, ballsPerFrame: 3 },
} as const satisfies Record<string, RuleSet>;

/** The name of a rule set. */
export type RulesName = keyof typeof RULE_SETS;

/** The names that the `rules` option takes. */
export const RULES_NAMES: readonly RulesName[] = Object.freeze(Object.keys(RULE_SETS) as RulesName[]);
