// The pipeline: validate the records, build the season, score its line-ups and matches, and sum the selected weeks.
import type { PlayedGame } from "../game/played-game.js";
import { buildHistories, findSubstitutes, isNewIn } from "./appearances.js";
import { listBowlers } from "./bowlers.js";
import { LeagueRuleError } from "./diagnostics.js";
import { findHighs } from "./highs.js";
import { scoreMatches } from "./matches.js";
import type { TeamNight, Week } from "./nights.js";
import { leagueRules } from "./options.js";
import { isAbsence, toLeagueRecords } from "./records.js";
import { scoreNights } from "./scores.js";
import { buildSeason, type Season } from "./season.js";
import { listMissingTeams, rankParts, rankTeams } from "./teams.js";
import type { LeagueOptions, LeagueRules, Standings, Weeks } from "./types.js";
import { listWarnings } from "./warnings.js";

function hasStandInScore({ lineUp, playedGames }: TeamNight): boolean {
  return [...playedGames].some((number) => lineUp.games.get(number)!.some(({ record }) => isAbsence(record)));
}

/** Throws if the season needs a rule that has no default. */
function assertRequiredRules(season: Season, rules: LeagueRules): void {
  if (rules.establish === null && season.enteringAverages.size > 0) {
    const question = "Say after how many games they give way to the league's own averages.";
    throw new LeagueRuleError("establish", `The season has entering averages. ${question}`);
  }
  if (rules.matchPoints && rules.absentMatch === null && season.nights.some(hasStandInScore)) {
    const question =
      'Say whether its score competes for match points ("play"), or the opponent must reach a target ("earn").';
    throw new LeagueRuleError("absentMatch", `The season has an absentee or a vacancy. ${question}`);
  }
}

function selectWeeks(weeks: readonly Week[], { from, to }: Weeks): Week[] {
  const selected = weeks.filter(({ week }) => week >= from && week <= to);
  if (selected.length > 0) return selected;
  const range = `${weeks[0]!.week} to ${weeks.at(-1)!.week}`;
  throw new LeagueRuleError("weeks", `Nothing was bowled in those weeks. The season has weeks ${range}.`);
}

function findCommonEvent(records: readonly PlayedGame[]): string | null {
  const { event } = records[0]!;
  return event && records.every((record) => record.event === event) ? event : null;
}

/**
 * Computes a league's standings.
 *
 * @param games - The season's records, as `readLog` returns them. Their order matters only where it gives the line-up
 *   positions or the game numbers.
 * @param options - The league's rules.
 * @returns Plain JSON data: the teams, bowlers, highs and matches.
 * @throws {SeasonError} If any row has a problem; `error.problems` lists them.
 * @throws {LeagueRuleError} If a rule is invalid, or is required by the season and missing.
 * @throws {OverlappingEventsError} If the records hold several leagues.
 * @throws {PinfallError} If a record has a field of the wrong type, or the season lacks teams, weeks or opponents.
 * @example
 * standings(await readLog(file), { handicap: { percent: 90, base: 220 }, establish: 12 }).teams[0];
 */
export function standings(games: Iterable<PlayedGame>, options?: LeagueOptions): Standings {
  const rules = leagueRules(options);
  const season = buildSeason(toLeagueRecords(games), rules);
  assertRequiredRules(season, rules);
  const { from, to } = rules.weeks ?? { from: 0, to: Infinity };
  const weeks = selectWeeks(season.weeks, { from, to });

  const scores = scoreNights(season, rules);
  const allMatches = scoreMatches(season, scores, rules);
  // Points come from the selected weeks. Averages and highs come from every week up to the last of them.
  const matchesToDate = allMatches.filter(({ week }) => week <= to);
  const matches = matchesToDate.filter(({ week }) => week >= from);
  const matchupsToDate = season.matchups.filter(({ week }) => week <= to);
  const histories = buildHistories(matchupsToDate, scores);
  const substitutes = findSubstitutes(histories, matchupsToDate);
  const latestWeek = weeks.at(-1)!;
  const newHistories =
    latestWeek === season.weeks[0] ? [] : histories.filter((history) => isNewIn(latestWeek, history));

  return {
    event: findCommonEvent(season.records),
    rules,
    weeks: weeks.map(({ week, date }) => ({ week, date })),
    missing: listMissingTeams(season, weeks),
    teams: rankTeams(season, matches, from),
    parts: rankParts(season, matches, from, rules.splits),
    bowlers: listBowlers(season, histories, substitutes, matches, rules),
    newBowlers: newHistories.filter(({ bowler }) => !season.priorTotals.has(bowler)).map(({ bowler }) => bowler.name),
    highs: findHighs(histories, substitutes, season.groups, matchesToDate, rules),
    matches,
    notes: listWarnings(season, allMatches, rules),
  };
}
