import { PinfallError, quoteValue, type ErrorCode } from "./errors.js";
import type { StateNode, Transition } from "./state-graph.js";
import { PINS } from "./transition.js";

/** The state of a game between two balls. */
export interface Position {
  readonly lane: StateNode;
  /** The frame of the next ball; one past the last when the game is over. */
  readonly frame: number;
  readonly total: number;
}

export function countStartedFrames({ lane, frame }: Position): number {
  return lane.state.ball === 1 ? frame - 1 : frame;
}

export function advancePosition({ frame, total }: Position, transition: Transition): Position {
  return { lane: transition.to, frame: frame + (transition.endsFrame ? 1 : 0), total: total + transition.points };
}

/** Returns the transition for a ball that knocks down `pins`. Throws if that is not a legal count at `position`. */
export function resolveTransition(position: Position, frameCount: number, pins: unknown, offset?: number): Transition {
  const { lane, frame } = position;
  const transition = typeof pins === "number" && lane.getTransitions(frame === frameCount)[pins];
  if (transition) return transition;

  if (lane.isGameOver) {
    throw createBallError(position, "game-over", "the game is over, so there is a ball too many.", offset);
  }
  if (!Number.isInteger(pins) || (pins as number) < 0) {
    throw createBallError(
      position,
      "bad-pins",
      `a pin count must be a whole number from 0 up, received ${quoteValue(pins)}.`,
      offset,
    );
  }
  const { standing } = lane.state;
  const reason = `${quoteValue(pins)} pins, but only ${standing} ${standing === 1 ? "is" : "are"} standing.`;
  throw createBallError(position, "too-many-pins", reason, offset);
}

/** Creates an error located at the next ball. */
export function createBallError(
  { lane, frame }: Position,
  code: ErrorCode,
  reason: string,
  offset?: number,
): PinfallError {
  return new PinfallError(
    code,
    reason,
    lane.isGameOver ? { frame: frame - 1, offset } : { frame, ball: lane.state.ball, offset },
  );
}

export function createUnfinishedError(position: Position, offset?: number): PinfallError {
  return createBallError(position, "unfinished", "this ball is missing, so the game is not finished.", offset);
}

/** Whether this ball could have left a split: the head pin must fall, and two pins must stand. */
export function canSplit({ from, kind, pins }: Transition): boolean {
  return from.state.rackBall === 1 && kind === "plain" && pins >= 1 && pins <= PINS - 2;
}
