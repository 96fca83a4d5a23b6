// The rules of bowling, as one transition function. Validation, scores and projections are all derived from `applyBall`.
import type { RuleSet } from "./rule-sets.js";

export const PINS = 10;

/** Everything about the previous balls that affects the next one, except the frame number. */
export interface LaneState {
  /** Which ball of the frame comes next, from 1. */
  readonly ball: number;
  /** Which ball at this rack comes next. It differs from `ball` once the last frame has reset the pins. */
  readonly rackBall: number;
  readonly standing: number;
  /** Whether the last frame has earned fill balls. */
  readonly hasFillBalls: boolean;
  /** The number of earlier strikes and spares for which the next ball, and the ball after it, is a bonus ball. */
  readonly nextBallBonusCount: number;
  readonly followingBallBonusCount: number;
}

/** Whether a ball is a strike, a spare or neither. */
export type BallKind = "strike" | "spare" | "plain";

export interface BallOutcome {
  readonly kind: BallKind;
  /** The points that the ball adds to its own frame. */
  readonly value: number;
  /** The points that it adds to the total, including the bonuses of earlier frames. */
  readonly points: number;
  /** The number of balls in later frames that count toward this frame. */
  readonly bonusBalls: number;
  readonly endsFrame: boolean;
  readonly nextState: LaneState;
}

const FULL_RACK = { rackBall: 1, standing: PINS };
const NEW_FRAME = { ...FULL_RACK, ball: 1, hasFillBalls: false };
export const INITIAL_LANE_STATE: LaneState = { ...NEW_FRAME, nextBallBonusCount: 0, followingBallBonusCount: 0 };

const BONUS_BALLS = { strike: 2, spare: 1, plain: 0 };
const CURRENT_FRAME_STRIKE = 30;

/** Returns how many times the next ball counts, or `null` under current-frame scoring. */
export function getMultiplier(rules: RuleSet, lane: LaneState): number | null {
  return rules.scoring === "bonus-balls" ? 1 + lane.nextBallBonusCount : null;
}

/** Applies one ball that knocks down `pins` of the `lane.standing` pins. */
export function applyBall(rules: RuleSet, lane: LaneState, pins: number, inLastFrame: boolean): BallOutcome {
  const isStrike = lane.rackBall === 1 && pins >= rules.strikePins;
  const isSpare = lane.rackBall === 2 && pins === lane.standing;
  const kind = isStrike ? "strike" : isSpare ? "spare" : "plain";

  const isCurrentFrameScoring = rules.scoring === "current-frame";
  // A current-frame spare is ten plus the first ball, which is already counted.
  const values = isCurrentFrameScoring ? { strike: CURRENT_FRAME_STRIKE, spare: PINS } : { strike: PINS, spare: pins };
  const value = kind === "plain" ? pins : values[kind];

  // In the last frame the bonus balls are fill balls, which count once and earn no bonus.
  const earnedBonusBalls = isCurrentFrameScoring ? 0 : BONUS_BALLS[kind];
  const hasFillBalls = lane.hasFillBalls || (inLastFrame && earnedBonusBalls > 0);
  const bonusBalls = inLastFrame ? 0 : earnedBonusBalls;
  const bonusCounts = {
    nextBallBonusCount: lane.followingBallBonusCount + (bonusBalls > 0 ? 1 : 0),
    followingBallBonusCount: bonusBalls > 1 ? 1 : 0,
  };

  const isRackCleared = isStrike || isSpare;
  const endsFrame = hasFillBalls ? lane.ball === 3 : isRackCleared || lane.ball === rules.ballsPerFrame;
  const rack = isRackCleared ? FULL_RACK : { rackBall: lane.rackBall + 1, standing: lane.standing - pins };
  const nextState = endsFrame
    ? { ...NEW_FRAME, ...bonusCounts }
    : { ...rack, ball: lane.ball + 1, hasFillBalls, ...bonusCounts };

  return { kind, value, points: value * (1 + lane.nextBallBonusCount), bonusBalls, endsFrame, nextState };
}
