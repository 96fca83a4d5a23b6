// The labels and formatting of statistics, shared by the terminal and the page.
import type { BowlerStatistics, Statistics } from "../stats/types.js";

const NO_DATA = "-";

export function formatPercentage(successes: number, chances: number): string {
  return chances === 0 ? NO_DATA : `${Math.round((100 * successes) / chances)}%`;
}

function formatValue(value: number | null): string {
  return value === null ? NO_DATA : String(value);
}

export interface Metric {
  readonly label: string;
  /** The label for a narrow column. */
  readonly shortLabel: string;
  readonly format: (stats: Statistics & Partial<BowlerStatistics>) => string;
}

export const SUMMARY_METRICS = {
  games: { label: "Games", shortLabel: "Games", format: (stats) => formatValue(stats.games) },
  average: { label: "Average", shortLabel: "Avg", format: (stats) => formatValue(stats.average) },
  high: { label: "High game", shortLabel: "High", format: (stats) => formatValue(stats.high) },
  highSeries: { label: "High series", shortLabel: "Series", format: (stats) => formatValue(stats.highSeries) },
  handicap: { label: "Handicap", shortLabel: "Hcp", format: (stats) => formatValue(stats.handicap ?? null) },
  strikes: {
    label: "Strikes",
    shortLabel: "Strike",
    format: (stats) => formatPercentage(stats.strikes, stats.firstBalls),
  },
  spares: {
    label: "Spares",
    shortLabel: "Spare",
    format: (stats) => formatPercentage(stats.spares, stats.spareChances),
  },
  singlePins: {
    label: "Single pins",
    shortLabel: "1-pin",
    format: (stats) => formatPercentage(stats.singlePinSpares, stats.singlePinChances),
  },
  splits: {
    label: "Splits made",
    shortLabel: "Split",
    format: (stats) => formatPercentage(stats.splitSpares, stats.splitChances),
  },
} satisfies Record<string, Metric>;

/** Shown for one bowler at a time. */
export const DETAIL_METRICS = {
  firstBall: { label: "First-ball average", format: (stats) => stats.firstBallAverage?.toFixed(2) ?? NO_DATA },
  cleanGames: { label: "Clean games", format: (stats) => formatValue(stats.firstBalls > 0 ? stats.cleanGames : null) },
  strikeRun: {
    label: "Most strikes in a row",
    format: (stats) => formatValue(stats.firstBalls > 0 ? stats.longestStrikeRun : null),
  },
  low: { label: "Low game", format: (stats) => formatValue(stats.low) },
  pinfall: { label: "Pinfall", format: (stats) => formatValue(stats.pinfall) },
} satisfies Record<string, Omit<Metric, "shortLabel">>;

export const ALL_METRICS = { ...SUMMARY_METRICS, ...DETAIL_METRICS };
