import type { GameOptions } from "../rules/game-config.js";
import { listCountedGames, type GameInput } from "./counted.js";
import { findHighSeries, sumSeries } from "./high-series.js";
import { StatisticsAccumulator } from "./accumulator.js";
import type { Statistics } from "./types.js";

/**
 * Computes statistics over all the given games.
 *
 * @param games - Records, games or totals, in the order bowled unless they have game numbers. Only those that count are used.
 * @param options - The rule set and frame count of bare totals.
 * @returns The average, highs, and strike and spare counts.
 * @throws {PinfallError} for an invalid record or total, or for games of different rule sets or lengths.
 * @example
 * statistics([Game.from("X 7/ 9- X -8 8/ -6 X X X81"), 190]).average; // 178
 */
export function statistics(games: Iterable<GameInput>, options?: GameOptions): Statistics {
  const countedGames = listCountedGames(games, options);
  const tally = new StatisticsAccumulator();
  for (const { record, score } of countedGames) tally.add(score, record.game);
  return tally.toStatistics(sumSeries(findHighSeries(countedGames)));
}
