import type { RulesName } from "../rules/rule-sets.js";
import type { BallKind } from "../rules/transition.js";

/** A ball with details. Every field is optional, but the given fields must be consistent. */
export interface BallDetails {
  /** The pins that fell. */
  readonly pins?: number | undefined;
  /** The pins left standing, numbered 1 to 10. The count and the split follow from them. */
  readonly standing?: readonly number[] | null | undefined;
  /** A foul uses up the ball and counts zero. */
  readonly foul?: boolean | undefined;
  /** Whether the ball left a split. */
  readonly split?: boolean | undefined;
}

/** A ball: its count, or its details, such as `{ standing: [7, 10] }`. */
export type BallInput = number | BallDetails;

/** Balls in order: text in any notation, an array of balls, a typed array of counts, or an array of frames (marks or balls). */
export type BallsInput = string | ArrayLike<BallInput> | readonly string[] | readonly (readonly BallInput[])[];

/** A ball that has been bowled, with its effect on the current total. */
export interface Ball {
  /** Its frame, from 1. */
  readonly frame: number;
  /** The pins that really fell, even for a no-tap strike. */
  readonly pins: number;
  /** `X`, `/`, `-`, `F`, a count, or a count with a split such as `S8`. */
  readonly mark: string;
  /** Ten pins with the third ball of candlepin are marked `X`, but are `plain`. */
  readonly kind: BallKind;
  /** How many times it counted: 1, 2 or 3. `null` under current-frame scoring. */
  readonly multiplier: number | null;
  /** The points that it added to the total. */
  readonly points: number;
  /** The total after it. */
  readonly runningTotal: number;
  readonly foul: boolean;
  readonly split: boolean;
  /** The pins it left standing, lowest first; `null` when they were not given. */
  readonly standing: readonly number[] | null;
}

/** A frame that has been started, as on a paper scoresheet. */
export interface Frame {
  /** The marks of its balls, such as `7/`. */
  readonly marks: string;
  /** The pin counts of its balls. */
  readonly counts: readonly number[];
  /** The last frame's kind is that of its first rack. */
  readonly kind: "strike" | "spare" | "open" | "unfinished";
  /** Its pins and bonus; `null` until both are known. */
  readonly score: number | null;
  /** The sum of the scores up to here; `null` until this frame's is known. */
  readonly runningTotal: number | null;
}

/** A legal pin count for the next ball, with its mark and kind. */
export interface Choice {
  readonly pins: number;
  readonly mark: string;
  readonly kind: BallKind;
}

/** The ball that is about to be bowled. */
export interface NextBall {
  /** Its frame, from 1. */
  readonly frame: number;
  /** Its number within the frame, from 1. */
  readonly ball: number;
  /** How many times it will count. `null` under current-frame scoring. */
  readonly multiplier: number | null;
  /** The pins that are standing; `null` when only their number is known. */
  readonly standing: readonly number[] | null;
  /** Every legal pin count, in ascending order. */
  readonly choices: readonly Choice[];
}

/** A game as plain data. `Game.fromJSON` reads `rules`, `frameCount` and `balls`, and recomputes the rest. */
export interface GameJSON {
  readonly rules: RulesName;
  readonly frameCount: number;
  readonly marks: string;
  readonly complete: boolean;
  readonly total: number;
  readonly max: number;
  readonly frames: readonly Frame[];
  readonly balls: readonly Ball[];
  readonly next: NextBall | null;
}
