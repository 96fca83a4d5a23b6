import type { RulesName } from "../rules/rule-sets.js";

/** How often one leave occurred, and how often it was converted. */
export interface LeaveFigures {
  readonly standing: readonly number[];
  readonly chances: number;
  readonly spares: number;
}

/** A bowler's statistics. Bare totals count for the fields up to `highSeries`; the others need balls. */
export interface Statistics {
  readonly games: number;
  /** The sum of the game scores. */
  readonly pinfall: number;
  /** Fraction dropped; `null` without games, as are `high` and `low`. */
  readonly average: number | null;
  /** The average with its fraction. */
  readonly exactAverage: number | null;
  readonly high: number | null;
  readonly low: number | null;
  /** The best sum of three consecutive games by one bowler in one outing; `null` if there is none. */
  readonly highSeries: number | null;
  /** Balls thrown at a full rack as its first ball, fill racks included. */
  readonly firstBalls: number;
  readonly strikes: number;
  /** Racks at which a second ball was thrown. */
  readonly spareChances: number;
  readonly spares: number;
  readonly singlePinChances: number;
  readonly singlePinSpares: number;
  readonly splitChances: number;
  readonly splitSpares: number;
  /** Games in which every frame is a strike or a spare. */
  readonly cleanGames: number;
  /** The most strikes in a row within one game. */
  readonly longestStrikeRun: number;
  /** The mean pin count of first balls, to two decimals; `null` without balls. */
  readonly firstBallAverage: number | null;
  /** The known leaves at which a second ball was thrown, most frequent first. */
  readonly leaves: readonly LeaveFigures[];
}

/** One bowler's statistics for one rule set and frame count. */
export interface BowlerStatistics extends Statistics {
  readonly bowler: string | null;
  readonly rules: RulesName;
  readonly frameCount: number;
  /** Whether these are the bowler's practice games, which are counted separately. */
  readonly practice: boolean;
  /** `null` when no rule was given. */
  readonly handicap: number | null;
}
