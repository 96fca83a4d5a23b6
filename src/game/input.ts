// Validates the balls that callers pass to `Game`, and converts them to deliveries.
import { isMarkList, parseBalls, parseMarkList } from "../notation/parse.js";
import { resolveLeave, type Leave } from "../rules/deck.js";
import { PinfallError, quoteValue } from "../rules/errors.js";
import type { Delivery, Transition } from "../rules/state-graph.js";
import { canSplit, resolveTransition, createBallError } from "../rules/position.js";
import { readPinCount, applyBallList } from "../rules/ball-list.js";
import { extendHistory, getPossiblyStandingPins, type History } from "./history.js";
import type { BallDetails, BallInput, BallsInput } from "./types.js";

const BALL_DETAIL_KEYS = new Set(["pins", "standing", "foul", "split"]);

export function appendBalls(from: History, frameCount: number, balls: BallsInput): History {
  const segment: Delivery[] = [];
  if (typeof balls === "string") return extendHistory(from, segment, parseBalls(balls, from, frameCount, segment));
  if (isMarkList(balls)) return extendHistory(from, segment, parseMarkList(balls, from, frameCount, segment));
  const end = applyBallList(balls, from, frameCount, segment, (position, _, ball) =>
    typeof ball === "object" && ball !== null && !position.lane.isGameOver
      ? readBallDetails(extendHistory(from, segment, position), frameCount, ball)
      : readPinCount(position, frameCount, ball),
  );
  return extendHistory(from, segment, end);
}

export function appendBall(from: History, frameCount: number, ball: BallInput | string): History {
  if (Array.isArray(ball)) throw createBallError(from, "bad-pins", "ball must be a single ball, received an array.");
  const history = appendBalls(from, frameCount, typeof ball === "string" ? ball : [ball]);
  if (history !== from && history.segmentLength === 1) return history;
  throw createBallError(from, "bad-mark", `ball must be a single ball, received ${quoteValue(ball)}.`, 0);
}

function readBallDetails(history: History, frameCount: number, details: BallDetails): Delivery {
  const { pins, standing = null, foul = false, split } = details;
  const createDetailsError = (reason: string): PinfallError => createBallError(history, "bad-pins", reason);
  if (typeof foul !== "boolean" || (split !== undefined && typeof split !== "boolean")) {
    throw createDetailsError(
      `foul and split must be true or false, received ${quoteValue(typeof foul === "boolean" ? split : foul)}.`,
    );
  }
  if (pins === undefined && standing === null && !foul) {
    throw createDetailsError("a ball must have pins, standing or foul, received none of them.");
  }
  // `Ball` and `Choice` objects from a game have additional keys.
  const isFromGame = "mark" in details;
  for (const key in details) {
    if (!isFromGame && !BALL_DETAIL_KEYS.has(key)) {
      throw createDetailsError(
        `a ball must have keys from { ${[...BALL_DETAIL_KEYS].join(", ")} }, received ${quoteValue(key)}.`,
      );
    }
  }

  const { frame, lane } = history;
  const leave = standing === null ? null : resolveLeave(standing, { frame, ball: lane.state.ball });
  const fallenCount = leave ? validateLeave(history, leave) : 0;
  const transition = resolveTransition(history, frameCount, pins === undefined ? fallenCount : pins);
  if (leave) assertPinCountMatches(history, transition, fallenCount);
  if (foul && transition.pins > 0) throw createDetailsError(`a foul counts zero, not ${transition.pins}.`);

  const isSplitLeave = canSplit(transition) && (leave?.split ?? split ?? false);
  const wasStoredAsNoSplit = isFromGame && isSplitLeave && leave?.isDisconnected === false;
  if (split !== undefined && split !== isSplitLeave && !wasStoredAsNoSplit) {
    throw createDetailsError(split ? "this ball cannot have left a split." : "the pins left standing are a split.");
  }
  return { transition, foul, split: isSplitLeave, standing: leave?.pins ?? null };
}

/** Checks that `leave` is possible after `history`, and returns the number of pins that fell. */
function validateLeave(history: History, leave: Leave): number {
  const { rackBall, standing: standingBefore } = history.lane.state;
  const alreadyFallenMask = rackBall === 1 ? 0 : leave.mask & ~resolveLeave(getPossiblyStandingPins(history)).mask;
  if (alreadyFallenMask) {
    throw createBallError(history, "bad-pins", `pin ${Math.floor(Math.log2(alreadyFallenMask))} has already fallen.`);
  }
  if (leave.pins.length > standingBefore) {
    throw createBallError(
      history,
      "bad-pins",
      `${leave.pins.length} pins are left standing, but only ${standingBefore} stood.`,
    );
  }
  return standingBefore - leave.pins.length;
}

function assertPinCountMatches(history: History, { pins }: Transition, fallenCount: number): void {
  if (pins === fallenCount) return;
  throw createBallError(
    history,
    "bad-pins",
    `the count is ${pins}, but the pins left standing make it ${fallenCount}.`,
  );
}

/** Validates `leave` for the ball that follows `history`, and returns that ball with the leave added. */
export function attachLeave(history: History, { transition, foul }: Delivery, leave: Leave): Delivery {
  assertPinCountMatches(history, transition, validateLeave(history, leave));
  return { transition, foul, split: canSplit(transition) && leave.split, standing: leave.pins };
}
