// Selects games by the query of a URL: by bowler, outing, dates, labels or score, or the games behind a statistic.
import { counts, gameFilter, highSeriesGames, statistics, type GameFilter, type Statistics } from "../../index.js";
import { ALL_METRICS, formatGameKind } from "../../render/index.js";
import type { PlayedEntry } from "./played.js";

export const TEXT_FILTERS = ["event", "centre", "lane", "pattern", "ball", "team"] as const;

export type Query = Readonly<Record<string, string | undefined>>;
type MetricName = keyof typeof ALL_METRICS;

/** For each metric, whether a game contributes to it, given the statistics of that game and of all games. */
const CONTRIBUTION_TESTS: Partial<Record<MetricName, (game: Statistics, overall: Statistics) => boolean>> = {
  high: (game, overall) => game.high === overall.high,
  low: (game, overall) => game.low === overall.low,
  strikes: (game) => game.firstBalls > 0,
  firstBall: (game) => game.firstBalls > 0,
  spares: (game) => game.spareChances > 0,
  singlePins: (game) => game.singlePinChances > 0,
  splits: (game) => game.splitChances > 0,
  cleanGames: (game) => game.cleanGames > 0,
  strikeRun: (game, overall) => game.longestStrikeRun > 0 && game.longestStrikeRun === overall.longestStrikeRun,
};

function toGameFilter(query: Query): GameFilter {
  const { from, to, number, practice } = query;
  const labels = ["bowler", ...TEXT_FILTERS].map((label) => [label, query[label]] as const);
  return {
    ...Object.fromEntries(labels),
    from: from || undefined,
    to: to || undefined,
    number: number ? Number(number) : undefined,
    practice: practice ? practice === "yes" : undefined,
  };
}

/** @throws {PinfallError} if the query is invalid, for example if `from` is after `to`. */
export function filterByQuery(games: readonly PlayedEntry[], query: Query): PlayedEntry[] {
  const matchesFilter = gameFilter(toGameFilter(query));
  return games.filter(
    (game) =>
      matchesFilter(game) &&
      (!query.outing || game.outing === query.outing) &&
      (!query.kind || formatGameKind(game.entry.outing) === query.kind),
  );
}

function formatScoreRange(minScore: string | undefined, maxScore: string | undefined): string {
  if (minScore === maxScore) return `Score ${minScore}`;
  if (minScore && maxScore) return `Scores ${minScore} to ${maxScore}`;
  return minScore ? `Scores from ${minScore}` : `Scores up to ${maxScore}`;
}

/**
 * Returns the games in an inclusive score range, with a leave, or behind the metric `figure`, and a label for that
 * selection. A metric belongs to one kind of game, so without `kind` or a range, all games are returned.
 */
export function selectGamesForMetric(
  allGames: PlayedEntry[],
  { kind, figure = "", leave, minScore, maxScore }: Query,
): { games: PlayedEntry[]; reason?: string } {
  if (!kind && !minScore && !maxScore) return { games: allGames };
  const games = allGames.filter(counts);
  if (minScore || maxScore) {
    const [min, max] = [Number(minScore || 0), Number(maxScore || Infinity)];
    const reason = formatScoreRange(minScore, maxScore);
    return { games: games.filter(({ total }) => total! >= min && total! <= max), reason };
  }
  if (leave) {
    const hasLeave = (game: PlayedEntry): boolean =>
      statistics([game]).leaves.some(({ standing }) => standing.join("-") === leave);
    return { games: games.filter(hasLeave), reason: `Leave ${leave}` };
  }
  const metricName = Object.hasOwn(ALL_METRICS, figure) ? (figure as MetricName) : "games";
  const reason = ALL_METRICS[metricName].label;
  if (metricName === "highSeries") return { games: [...highSeriesGames(games)], reason };
  const isContribution = CONTRIBUTION_TESTS[metricName];
  const overall = statistics(games);
  return {
    games: isContribution ? games.filter((game) => isContribution(statistics([game]), overall)) : games,
    reason,
  };
}
