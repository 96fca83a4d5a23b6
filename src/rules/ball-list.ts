// Validates games that are given as arrays: of balls, such as [8, 1, 10], or of frames, such as [[8, 1], [10]].
import { PinfallError, quoteValue } from "./errors.js";
import type { Delivery } from "./state-graph.js";
import { advancePosition, resolveTransition, createBallError, type Position } from "./position.js";

/** Validates one array element, which may be any value. */
type BallReader = (position: Position, frameCount: number, ball: unknown) => Delivery;

export function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return typeof value === "object" && Number.isInteger((value as unknown[] | null)?.length);
}

export function readPinCount(position: Position, frameCount: number, pins: unknown): Delivery {
  const transition = resolveTransition(position, frameCount, pins);
  return (transition.plainDelivery ??= { transition, foul: false, split: false, standing: null });
}

/** Applies `list` as the balls after `from`, and returns the final position. Appends the balls to `deliveries`, if given. */
export function applyBallList(
  list: unknown,
  from: Position,
  frameCount: number,
  deliveries?: Delivery[],
  readBall: BallReader = readPinCount,
): Position {
  if (!isArrayLike(list)) {
    throw new PinfallError("bad-pins", `balls must be a string or an array, received ${quoteValue(list)}.`);
  }
  const isFrameList = Array.isArray(list[0]);
  let position = from;
  let areFramesWhole = true;

  for (let itemIndex = 0; itemIndex < list.length; itemIndex++) {
    const balls = isFrameList ? list[itemIndex] : [list[itemIndex]];
    if (!Array.isArray(balls)) {
      throw createBallError(position, "bad-pins", `a frame must be an array, received ${quoteValue(balls)}.`);
    }
    const { frame, lane } = position;
    for (let index = 0; index < balls.length; index++) {
      if (!areFramesWhole) {
        throw createBallError(position, "unfinished", "this ball is missing, or set apart from its frame.");
      }
      if (position.frame > frame) {
        // Some programs pad a strike to the frame's length, as in [10, 0].
        if ((balls[index] ?? 0) === 0 && index < lane.rules.ballsPerFrame) continue;
        throw createExtraBallError(frame);
      }
      const delivery = readBall(position, frameCount, balls[index]);
      deliveries?.push(delivery);
      position = advancePosition(position, delivery.transition);
    }
    // As in text, fill balls may be a separate element after a strike or spare.
    if (isFrameList) areFramesWhole &&= balls.length > 0 && position.lane.state.rackBall === 1;
  }
  return position;
}

export function createExtraBallError(frame: number): PinfallError {
  return new PinfallError("game-over", "the frame is over, so there is a ball too many.", { frame });
}
