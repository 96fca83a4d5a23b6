// Builds a validated season from records, or throws with every problem that it finds.
import type { PlayedGame } from "../game/played-game.js";
import { PinfallError } from "../rules/errors.js";
import { readAttributes, type Attributes } from "./attributes.js";
import { checkGameConfigs, checkOneTeamPerDate, checkTeamNames, checkYears } from "./checks.js";
import { DiagnosticCollector } from "./diagnostics.js";
import { assertSingleLeague } from "./events.js";
import { buildMatchups, type Matchup } from "./matchups.js";
import { formatMissingColumns } from "./messages.js";
import { compareEntities, getTeamKey, isBye, NameRegistry, type Entity } from "./names.js";
import { buildWeeks, type SeasonContext, type TeamNight, type Week } from "./nights.js";
import { buildPairings } from "./pairings.js";
import { checkPositions } from "./positions.js";
import type { LeagueRules } from "./types.js";
import { createWeekResolver } from "./weeks.js";

/** Bounds the size of `Standings.missing`, which can list every team in every week. */
const MAX_TEAM_WEEKS = 1_000_000;

export interface Season extends Attributes {
  readonly records: readonly PlayedGame[];
  /** Sorted by name. */
  readonly teams: readonly Entity[];
  /** Sorted by week, as are `nights` and `matchups`. */
  readonly weeks: readonly Week[];
  readonly nights: readonly TeamNight[];
  readonly matchups: readonly Matchup[];
}

function createMissingColumnsError(information: string, columns: string): PinfallError {
  return new PinfallError("bad-file", formatMissingColumns(information, columns));
}

function assertRequiredColumns(records: readonly PlayedGame[], teams: NameRegistry): void {
  if (records.every(({ team }) => isBye(teams.intern(team)))) {
    throw new PinfallError("bad-file", "The season has no games.");
  }
  const hasPairings = records.some(({ opponent, lane }) => opponent || lane);
  if (!records.some(({ team }) => team)) {
    const columns = hasPairings ? "a Team column" : "a Team column and an Opponent column";
    throw createMissingColumnsError("which team each game is for", columns);
  }
  if (!hasPairings) {
    throw createMissingColumnsError("who met whom", "a Lane column (1 meets 2, 3 meets 4) or an Opponent column");
  }
  if (!records.some(({ bowler }) => bowler)) throw createMissingColumnsError("who bowled each game", "a Bowler column");
}

function assertSeasonSize(teamCount: number, weekCount: number): void {
  if (teamCount * weekCount <= MAX_TEAM_WEEKS) return;
  const limit = `Teams times weeks may be at most ${MAX_TEAM_WEEKS}.`;
  throw new PinfallError("too-large", `The season has ${teamCount} teams and ${weekCount} weeks. ${limit}`);
}

export function buildSeason(records: readonly PlayedGame[], rules: LeagueRules): Season {
  const problems = new DiagnosticCollector(records);
  const context: SeasonContext = { rules, teams: new NameRegistry(getTeamKey), bowlers: new NameRegistry(), problems };
  assertRequiredColumns(records, context.teams);
  const weekResolver = createWeekResolver(records);
  if (!weekResolver) throw createMissingColumnsError("in which week each game was bowled", "a Week or a Date column");
  assertSingleLeague(records, weekResolver);

  const weeks = buildWeeks(records, weekResolver, context);
  const nights = weeks.flatMap((week) => week.nights);
  const teams = [...new Set(nights.map(({ team }) => team))].sort(compareEntities);
  assertSeasonSize(teams.length, weeks.length);
  const matchups = buildMatchups(buildPairings(weeks, context), problems);
  const attributes = readAttributes(nights, problems);

  for (const week of weeks) checkOneTeamPerDate(week, problems);
  checkGameConfigs(records, problems);
  checkTeamNames(weeks, problems);
  checkYears(nights, weekResolver.source === "date", problems);
  problems.assertEmpty();
  if (rules.matchPoints) checkPositions(records, matchups, problems);
  problems.assertEmpty();
  return { records, teams, weeks, nights, matchups, ...attributes };
}
