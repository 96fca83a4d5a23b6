// What can still happen in a game: its next ball, its maximum score, and the easiest way to reach a target.
// The last uses dynamic programming over (lane state, frames left).
import { formatTransition } from "../notation/format.js";
import { PinfallError } from "../rules/errors.js";
import type { StateNode, Transition } from "../rules/state-graph.js";
import { getMultiplier } from "../rules/transition.js";
import { getOrCompute } from "../util/collections.js";
import { getPossiblyStandingPins, type History } from "./history.js";
import type { NextBall } from "./types.js";

export function describeNextBall(history: History, frameCount: number): NextBall | null {
  const { rules, state, isGameOver: over } = history.lane;
  if (over) return null;
  const standingPins = getPossiblyStandingPins(history);
  const choices = history.lane
    .getTransitions(history.frame === frameCount)
    .map((transition) =>
      Object.freeze({ pins: transition.pins, mark: formatTransition(transition), kind: transition.kind }),
    );
  return Object.freeze({
    frame: history.frame,
    ball: state.ball,
    multiplier: getMultiplier(rules, state),
    standing: standingPins.length === state.standing ? standingPins : null,
    choices: Object.freeze(choices),
  });
}

const MAX_LOOKAHEAD_FRAMES = 100;

export function assertLookahead(frames: number): void {
  if (frames <= MAX_LOOKAHEAD_FRAMES) return;
  throw new PinfallError(
    "too-large",
    `The number of remaining frames must be at most ${MAX_LOOKAHEAD_FRAMES}, received ${frames}.`,
  );
}

/** A legal ball, with the value computed for the rest of the game. */
interface Branch<T> {
  readonly transition: Transition;
  readonly remainder: T;
}

/**
 * Folds over every way to finish a game, from the end backwards. Results are memoized by lane state and frames left,
 * so the 10^18 games of ten-pin take about 240 calls of `combine`.
 */
function reduceFinishes<T>(from: StateNode, framesLeft: number, atEnd: T, combine: (branches: Branch<T>[]) => T): T {
  assertLookahead(framesLeft);
  const cache = Array.from({ length: framesLeft + 1 }, () => new Map<StateNode, T>());

  function visitState(lane: StateNode, remainingFrames: number): T {
    if (lane.isGameOver) return atEnd;
    return getOrCompute(cache[remainingFrames]!, lane, () => {
      const transitions = lane.getTransitions(remainingFrames === 1);
      return combine(
        transitions.map((transition) => ({
          transition,
          remainder: visitState(transition.to, transition.endsFrame ? remainingFrames - 1 : remainingFrames),
        })),
      );
    });
  }
  return visitState(from, framesLeft);
}

/** After this many frames of clearing every rack, each further frame adds a constant number of points. */
const STEADY_STATE_FRAMES = 4;

/** Returns the maximum number of points that the remaining balls can add. */
export function computeMaxRemainingPoints(lane: StateNode, framesLeft: number): number {
  if (framesLeft <= STEADY_STATE_FRAMES) return scorePerfectFinish(lane, framesLeft);
  const initialPoints = scorePerfectFinish(lane, STEADY_STATE_FRAMES);
  const perFrame = scorePerfectFinish(lane, STEADY_STATE_FRAMES + 1) - initialPoints;
  return initialPoints + perFrame * (framesLeft - STEADY_STATE_FRAMES);
}

function scorePerfectFinish(lane: StateNode, framesLeft: number): number {
  const transition = lane.getTransitions(framesLeft === 1).at(-1);
  return transition
    ? transition.points + scorePerfectFinish(transition.to, transition.endsFrame ? framesLeft - 1 : framesLeft)
    : 0;
}

// Costs order finishes lexicographically: by strikes, then by spares, then by pins.
const COST_BY_KIND = { plain: 0, spare: 2 ** 12, strike: 2 ** 20 };
const UNREACHABLE_COST = 2 ** 30;

interface CostTable {
  /** At each index, the minimum cost of scoring at least that many points. */
  readonly costs: Int32Array;
  readonly branches: readonly Branch<CostTable>[];
}

function getBallCost({ kind, pins }: Transition): number {
  return COST_BY_KIND[kind] + pins;
}

function getBranchCost({ transition, remainder }: Branch<CostTable>, points: number): number {
  return getBallCost(transition) + (remainder.costs[Math.max(0, points - transition.points)] ?? UNREACHABLE_COST);
}

function buildCostTable(branches: Branch<CostTable>[], maxPoints: number): CostTable {
  const reachableLength = Math.max(
    ...branches.map(({ transition, remainder }) => transition.points + remainder.costs.length),
  );
  const costs = new Int32Array(Math.min(reachableLength, maxPoints + 1)).fill(UNREACHABLE_COST);
  for (const { transition, remainder } of branches) {
    const cost = getBallCost(transition);
    const end = Math.min(costs.length, transition.points + remainder.costs.length);
    for (let points = 0; points < end; points++) {
      costs[points] = Math.min(costs[points]!, cost + remainder.costs[Math.max(0, points - transition.points)]!);
    }
  }
  return { costs, branches };
}

/** Returns the pin counts of minimum cost that add at least `points`, which must be reachable. */
export function findEasiestFinish(lane: StateNode, framesLeft: number, points: number): number[] {
  const end: CostTable = { costs: Int32Array.of(0), branches: [] };
  let table = reduceFinishes(lane, framesLeft, end, (branches) => buildCostTable(branches, points));
  const counts: number[] = [];
  for (let needed = points; needed > 0;) {
    const minCost = table.costs[needed];
    // Branches are ordered by pin count, so `findLast` breaks ties toward the higher count.
    const { transition, remainder } = table.branches.findLast((branch) => getBranchCost(branch, needed) === minCost)!;
    counts.push(transition.pins);
    needed -= transition.points;
    table = remainder;
  }
  return counts;
}
