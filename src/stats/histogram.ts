import type { GameOptions } from "../rules/game-config.js";
import { getMaxScore, listCountedGames, type GameInput } from "./counted.js";

/** Bin widths are multiples of this, so that 200 starts a bin in a ten-frame game. */
const BIN_WIDTH_STEP = 25;
const MAX_BINS_BELOW_PERFECT = 12;

/** The number of games that scored from `min` to `max`, inclusive. */
export interface HistogramBin {
  readonly min: number;
  readonly max: number;
  readonly games: number;
}

/**
 * Counts games by score range. Bins are 25 pins wide (wider for long games), and the perfect score has its own bin.
 *
 * @param games - Records, games or totals. Only those that count are used.
 * @param options - The rule set and frame count of bare totals.
 * @returns Contiguous bins from the lowest score's to the highest score's, or `[]` without games.
 * @throws {PinfallError} for an invalid record or total, or for games of different rule sets or lengths.
 * @example
 * computeScoreHistogram([180, 199, 200]); // [{ min: 175, max: 199, games: 2 }, { min: 200, max: 224, games: 1 }]
 */
export function computeScoreHistogram(games: Iterable<GameInput>, options?: GameOptions): HistogramBin[] {
  const countedGames = listCountedGames(games, options);
  const config = countedGames[0]?.config;
  if (!config) return [];
  const perfectScore = getMaxScore(config);
  const width = BIN_WIDTH_STEP * Math.ceil(perfectScore / (BIN_WIDTH_STEP * MAX_BINS_BELOW_PERFECT));
  const bins = Array.from({ length: Math.ceil(perfectScore / width) }, (_, index) => ({
    min: index * width,
    max: Math.min((index + 1) * width, perfectScore) - 1,
    games: 0,
  }));
  bins.push({ min: perfectScore, max: perfectScore, games: 0 });
  for (const { score } of countedGames) bins.find(({ max }) => score <= max)!.games++;
  const hasGames = (bin: HistogramBin): boolean => bin.games > 0;
  return bins.slice(bins.findIndex(hasGames), bins.findLastIndex(hasGames) + 1);
}
