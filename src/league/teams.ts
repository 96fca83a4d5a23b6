// Sums matches into team standings, for a range of weeks and for each part of a split season.
import { computeAverage } from "../stats/average.js";
import { groupBy, sumBy } from "../util/collections.js";
import type { Week } from "./nights.js";
import { compareRank, getPriorPointsWeek, sumPoints } from "./rules.js";
import type { Season } from "./season.js";
import type { LeagueMatch, MatchSide, PriorPoints, SeasonPart, Standings, TeamStanding } from "./types.js";

function sumSides(team: string, sides: readonly MatchSide[], prior: PriorPoints | null): Omit<TeamStanding, "place"> {
  const scratch = sumBy(sides, (side) => side.scratch);
  const gameCount = sumBy(sides, ({ games }) => games.filter(({ forfeit }) => !forfeit).length);
  return {
    team,
    ...sumPoints(prior ? [{ ...prior, unearned: 0 }, ...sides] : sides),
    scratch,
    withHandicap: sumBy(sides, (side) => side.withHandicap),
    matchCount: sides.length,
    gameCount,
    average: gameCount > 0 ? computeAverage(scratch, gameCount) : null,
    prior,
  };
}

/**
 * Ranks the teams that have a match in `matches` or prior points that count.
 *
 * @param firstWeek - The first week of the range that `matches` were selected from.
 */
export function rankTeams(season: Season, matches: readonly LeagueMatch[], firstWeek: number): TeamStanding[] {
  const includesPriorPoints = firstWeek <= getPriorPointsWeek(season.weeks[0]!.week);
  const sidesByTeam = groupBy(
    matches.flatMap(({ sides }) => sides),
    ({ team }) => team,
  );
  const totals = season.teams.flatMap((team) => {
    const sides = sidesByTeam.get(team.name);
    const prior = includesPriorPoints ? season.priorPoints.get(team) : undefined;
    return sides || prior ? sumSides(team.name, sides ?? [], prior ?? null) : [];
  });
  totals.sort(compareRank);
  let place = 1;
  return totals.map((total, index) => {
    if (index > 0 && compareRank(totals[index - 1]!, total) !== 0) place = index + 1;
    return { place, ...total };
  });
}

/** Ranks each part of the season that has a match in `matches`. `firstWeek` is as for `rankTeams`. */
export function rankParts(
  season: Season,
  matches: readonly LeagueMatch[],
  firstWeek: number,
  splits: readonly number[],
): SeasonPart[] {
  if (splits.length === 0) return [];
  const matchesByPart = groupBy(matches, ({ week }) => splits.findLastIndex((split) => split <= week) + 1);
  return Array.from(matchesByPart, ([partIndex, partMatches]) => ({
    number: partIndex + 1,
    from: partMatches[0]!.week,
    to: partMatches.at(-1)!.week,
    teams: rankTeams(season, partMatches, Math.max(firstWeek, splits[partIndex - 1] ?? 0)),
  }));
}

/** Returns each of `weeks` in which some teams of the season have no night, with the names of those teams. */
export function listMissingTeams({ teams }: Season, weeks: readonly Week[]): Standings["missing"] {
  return weeks
    .filter(({ nights }) => nights.length < teams.length)
    .map(({ week, nights }) => {
      const presentTeams = new Set(nights.map(({ team }) => team));
      return { week, teams: teams.filter((team) => !presentTeams.has(team)).map(({ name }) => name) };
    });
}
