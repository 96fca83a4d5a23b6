// Awards the team points of each match, adds its match points, and applies any points override.
import { buildSide, buildTeamCompetitors } from "./competitors.js";
import { DiagnosticCollector } from "./diagnostics.js";
import { scoreMatchPoints } from "./match-points.js";
import type { Matchup } from "./matchups.js";
import { PROBLEMS } from "./messages.js";
import type { TeamNight } from "./nights.js";
import { applyPointsOverride, awardTeamPoints, countAvailablePoints, sumPoints, type Competitor } from "./rules.js";
import type { NightScores } from "./scores.js";
import type { Season } from "./season.js";
import type { LeagueMatch, LeagueRules, MatchSide, Points, TeamScore } from "./types.js";

function scoreTeam(value: number, own: Competitor, opposing: Competitor | undefined): TeamScore {
  const { scratch, withHandicap, forfeit } = own;
  const { target, won, lost, unearned } = awardTeamPoints(value, own, opposing);
  return { scratch, withHandicap, target, forfeit, won, lost, unearned };
}

/**
 * Returns one match for each of `season.matchups`, in the same order.
 *
 * @throws {SeasonError} If a points override exceeds the points of its match.
 */
export function scoreMatches(season: Season, scores: NightScores, rules: LeagueRules): LeagueMatch[] {
  const problems = new DiagnosticCollector(season.records);

  function resolvePoints(night: TeamNight, computed: Points): Points {
    const record = season.pointsOverrides.get(night);
    if (!record) return computed;
    const [override, available] = [record.pointsOverride!, countAvailablePoints(computed)];
    if (override > available) problems.add(record, PROBLEMS.overrideTooHigh(night, override, available));
    return applyPointsOverride(computed, override);
  }

  function scoreMatch(matchup: Matchup): LeagueMatch {
    const { week, nights, gameNumbers } = matchup;
    const sides = nights.map((night) => buildSide(night, gameNumbers, scores.get(night)!, rules));
    const teams = sides.map((side, index) => buildTeamCompetitors(side, sides[1 - index], rules));
    const matchPointsBySide = rules.matchPoints && scoreMatchPoints(sides, matchup, rules.matchPoints, rules);
    const matchSides = nights.map((night, sideIndex): MatchSide => {
      const [own, opposing] = [teams[sideIndex]!, teams[1 - sideIndex]];
      const games = gameNumbers.map((number, index) => ({
        number,
        ...scoreTeam(rules.points.game, own[index]!, opposing?.[index]),
      }));
      const series = scoreTeam(rules.points.series, own.at(-1)!, opposing?.at(-1));
      const matchPoints = matchPointsBySide?.[sideIndex] ?? [];
      const { won, lost, unearned } = resolvePoints(night, sumPoints([...games, series, ...matchPoints]));
      const { scratch, withHandicap, forfeit } = series;
      return {
        team: night.team.name,
        date: night.date,
        forfeit,
        won,
        lost,
        unearned,
        scratch,
        withHandicap,
        pointsOverride: season.pointsOverrides.has(night) ? won : null,
        games,
        series,
        matchPoints,
        lineUp: scores.get(night)!.map(({ entry }) => entry),
      };
    });
    return { week, sides: matchSides };
  }

  const matches = season.matchups.map(scoreMatch);
  problems.assertEmpty();
  return matches;
}
