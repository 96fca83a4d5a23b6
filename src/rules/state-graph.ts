// The lazily built state graph of `applyBall`. A rule set has fewer than 100 lane states; each is one node with its
// legal transitions, so applying a ball is an array lookup.
import { getOrCompute } from "../util/collections.js";
import type { RuleSet } from "./rule-sets.js";
import { INITIAL_LANE_STATE, applyBall, type LaneState, type BallOutcome } from "./transition.js";

/** An edge of the graph: one legal pin count and its outcome. */
export interface Transition extends Omit<BallOutcome, "nextState"> {
  readonly pins: number;
  readonly from: StateNode;
  readonly to: StateNode;
  /** The cached delivery without a foul, split or leave, shared by all games. */
  plainDelivery: Delivery | null;
}

/** A validated ball: its transition, and the details recorded with it. */
export interface Delivery {
  readonly transition: Transition;
  readonly foul: boolean;
  readonly split: boolean;
  /** The pins left standing, lowest first, when they are known. */
  readonly standing: readonly number[] | null;
}

/** A node of the graph: the lane state between two balls. */
export interface StateNode {
  readonly rules: RuleSet;
  readonly state: LaneState;
  /** Whether the last ball of the game has been bowled. */
  readonly isGameOver: boolean;
  /** Returns the legal transitions, indexed by pin count. */
  getTransitions(inLastFrame: boolean): readonly Transition[];
}

/** Returns the node before the first ball. The other nodes are created when a game reaches them. */
export function createInitialNode(rules: RuleSet): StateNode {
  const nodes = new Map<string, StateNode>();

  function getNode(state: LaneState, isGameOver: boolean): StateNode {
    return getOrCompute(nodes, JSON.stringify([state, isGameOver]), () => {
      const transitionCache: Transition[][] = [];
      const lane: StateNode = {
        rules,
        state,
        isGameOver,
        getTransitions: (inLastFrame) => (transitionCache[inLastFrame ? 1 : 0] ??= listTransitions(lane, inLastFrame)),
      };
      return lane;
    });
  }

  function listTransitions(from: StateNode, inLastFrame: boolean): Transition[] {
    return Array.from({ length: from.isGameOver ? 0 : from.state.standing + 1 }, (_, pins) => {
      const {
        kind,
        value,
        points,
        bonusBalls,
        endsFrame,
        nextState: after,
      } = applyBall(rules, from.state, pins, inLastFrame);
      return {
        kind,
        value,
        points,
        bonusBalls,
        endsFrame,
        pins,
        from,
        to: getNode(after, inLastFrame && endsFrame),
        plainDelivery: null,
      };
    });
  }
  return getNode(INITIAL_LANE_STATE, false);
}
