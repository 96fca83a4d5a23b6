// A game's balls as a persistent linked list of arrays, from the newest to the oldest. Games share their common
// prefix, so neither a roll nor an undo copies balls.
import { ALL_PINS } from "../rules/deck.js";
import type { Delivery } from "../rules/state-graph.js";
import { countStartedFrames, type Position } from "../rules/position.js";

export interface History extends Position {
  /** The newest balls are the first `segmentLength` elements of this array. `segmentLength` is 0 only before the first ball. */
  readonly segment: readonly Delivery[];
  readonly segmentLength: number;
  readonly previous: History | null;
}

export function createHistory({ lane, frame, total }: Position): History {
  return { lane, frame, total, segment: [], segmentLength: 0, previous: null };
}

/** Appends `segment`, whose balls lead to the position `end`, to `previous`. */
export function extendHistory(
  previous: History,
  segment: readonly Delivery[],
  end: Position,
  segmentLength = segment.length,
): History {
  return segmentLength === 0
    ? previous
    : { lane: end.lane, frame: end.frame, total: end.total, segment, segmentLength, previous };
}

export function getLastDelivery({ segment, segmentLength }: History): Delivery | undefined {
  return segmentLength > 0 ? segment[segmentLength - 1] : undefined;
}

export function removeLastBall(history: History): History {
  const { frame, total, segment, segmentLength, previous } = history;
  if (segmentLength <= 1) return previous ?? history;
  const { from, endsFrame, points } = segment[segmentLength - 1]!.transition;
  return {
    lane: from,
    frame: frame - Number(endsFrame),
    total: total - points,
    segment,
    segmentLength: segmentLength - 1,
    previous,
  };
}

/** Returns all balls in the order bowled. */
export function listDeliveries(history: History): readonly Delivery[] {
  if (history.segmentLength === history.segment.length && !history.previous?.segmentLength) return history.segment;
  let count = 0;
  for (let node: History | null = history; node; node = node.previous) count += node.segmentLength;
  const deliveries = new Array<Delivery>(count);
  for (let node: History | null = history; node; node = node.previous) {
    for (let index = node.segmentLength - 1; index >= 0; index--) deliveries[--count] = node.segment[index]!;
  }
  return deliveries;
}

/** Removes the balls after the first `frameCount` frames. */
export function truncateToFrames(history: History, frameCount: number): History {
  let node = history;
  while (countStartedFrames(node) > frameCount) node = removeLastBall(node);
  return node;
}

/** Returns the pins of the current rack that are not known to have fallen. */
export function getPossiblyStandingPins(history: History): readonly number[] {
  if (history.lane.state.rackBall === 1) return ALL_PINS;
  const { standing, split } = getLastDelivery(history)!;
  // A split implies that the head pin fell.
  return standing ?? (split ? ALL_PINS.slice(1) : getPossiblyStandingPins(removeLastBall(history)));
}
