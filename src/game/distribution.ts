// Counts the games that end on each score, by dynamic programming over lane states, one frame at a time.
import type { StateNode } from "../rules/state-graph.js";
import { getOrCompute } from "../util/collections.js";
import { resolveGameConfig, type GameOptions } from "../rules/game-config.js";
import { assertLookahead } from "./projection.js";

/** For each lane state, the number of games that reach it, indexed by score. */
type GameCountsByState = Map<StateNode, bigint[]>;

function addGames(to: bigint[], games: readonly bigint[], points: number): void {
  while (to.length < games.length + points) to.push(0n);
  for (let score = 0; score < games.length; score++) to[score + points]! += games[score]!;
}

function advanceFrame(atStart: GameCountsByState, isLastFrame: boolean): GameCountsByState {
  const atEnd: GameCountsByState = new Map();
  for (let current = atStart; current.size > 0;) {
    const midFrame: GameCountsByState = new Map();
    for (const [lane, games] of current) {
      for (const { to, points, endsFrame } of lane.getTransitions(isLastFrame)) {
        addGames(
          getOrCompute(endsFrame ? atEnd : midFrame, to, () => []),
          games,
          points,
        );
      }
    }
    current = midFrame;
  }
  return atEnd;
}

/**
 * Counts the distinct games that end on each score. Two games are distinct if any pin count differs.
 *
 * @param options - The rule set and the number of frames.
 * @returns The number of games, indexed by score.
 * @throws {PinfallError} `bad-option` for invalid options; `too-large` for more than 100 frames.
 * @example
 * scoreDistribution()[300]; // 1n
 */
export function scoreDistribution(options?: GameOptions): bigint[] {
  const { start, frameCount } = resolveGameConfig(options);
  assertLookahead(frameCount);
  let gameCounts: GameCountsByState = new Map([[start.lane, [1n]]]);
  for (let frame = 1; frame <= frameCount; frame++) gameCounts = advanceFrame(gameCounts, frame === frameCount);
  const distribution: bigint[] = [];
  for (const games of gameCounts.values()) addGames(distribution, games, 0);
  return distribution;
}
