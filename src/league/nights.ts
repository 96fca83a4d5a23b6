// Groups records, in any order, into weeks and team nights.
import { counts, type PlayedGame } from "../game/played-game.js";
import { PinfallError } from "../rules/errors.js";
import { compareValues, findMostFrequent, groupBy, sumBy } from "../util/collections.js";
import type { DiagnosticCollector } from "./diagnostics.js";
import { buildLineUp, type LineUp } from "./line-ups.js";
import { PROBLEMS } from "./messages.js";
import { compareEntities, isBye, type Entity, type NameRegistry } from "./names.js";
import { hasForfeitNote, isAbsence } from "./records.js";
import { isGameForfeited } from "./rules.js";
import type { LeagueRules } from "./types.js";
import type { WeekResolver } from "./weeks.js";

/** Scoring a match takes time proportional to its games times its positions, so both are bounded. */
const MAX_GAMES_PER_NIGHT = 100;
const MAX_MEMBERS_PER_NIGHT = 100;

/** One team's records of one week. */
export interface TeamNight {
  readonly team: Entity;
  readonly week: number;
  readonly date: string | null;
  readonly records: readonly PlayedGame[];
  /** The record on which a diagnostic about the whole night is reported. */
  readonly firstRecord: PlayedGame;
  readonly lineUp: LineUp;
  /** The numbers of the games that the team did not forfeit. Empty if it forfeited the night. */
  readonly playedGames: ReadonlySet<number>;
}

export interface Week {
  readonly week: number;
  /** The most frequent date of its nights (the earliest in a tie). */
  readonly date: string | null;
  /** Sorted by team name. */
  readonly nights: readonly TeamNight[];
}

/** The state that all steps of building a season share. */
export interface SeasonContext {
  readonly rules: LeagueRules;
  readonly teams: NameRegistry;
  readonly bowlers: NameRegistry;
  readonly problems: DiagnosticCollector;
}

export function isNightForfeited({ playedGames }: TeamNight): boolean {
  return playedGames.size === 0;
}

/** Returns the reader's problem with the record, or else the reason why it belongs to no team night. */
function findRecordProblem(record: PlayedGame, week: number | string, team: Entity | null): string | null {
  if (!counts(record) && !isAbsence(record)) {
    return [record.bowler, record.problem ?? PROBLEMS.unfinishedGame].filter(Boolean).join(": ");
  }
  if (typeof week === "string") return week;
  if (!team) return PROBLEMS.missingTeam;
  return isBye(team) && !isAbsence(record) ? PROBLEMS.byeWithScores : null;
}

function assertLineUpSize({ games, members }: LineUp, team: Entity, week: number): void {
  if (games.size <= MAX_GAMES_PER_NIGHT && members.length <= MAX_MEMBERS_PER_NIGHT) return;
  const limit = `${MAX_GAMES_PER_NIGHT} games and ${MAX_MEMBERS_PER_NIGHT} bowlers`;
  throw new PinfallError("too-large", `In week ${week}, ${team.name} exceed the limit of ${limit} for a team's night.`);
}

function buildNight(team: Entity, week: number, records: readonly PlayedGame[], context: SeasonContext): TeamNight {
  const lineUp = buildLineUp(records, context.bowlers, context.problems);
  assertLineUpSize(lineUp, team, week);
  const isMarkedForfeit = records.some(hasForfeitNote);
  const playedGames = new Set<number>();
  lineUp.games.forEach((slots, number) => {
    const presentCount = sumBy(slots, ({ record }) => (isAbsence(record) ? 0 : 1));
    if (!isGameForfeited(presentCount, isMarkedForfeit, context.rules)) playedGames.add(number);
  });
  const date = findMostFrequent(records, (record) => record.date);
  return { team, week, date, records, firstRecord: records[0]!, lineUp, playedGames };
}

/** Returns the weeks in order. An invalid game stays in its line-up, so that one mistake causes one problem. */
export function buildWeeks(records: readonly PlayedGame[], { getWeek }: WeekResolver, context: SeasonContext): Week[] {
  const { teams, problems } = context;
  const recordsByWeek = groupBy(records, (record) => {
    const week = getWeek(record);
    const team = teams.intern(record.team);
    const problem = findRecordProblem(record, week, team);
    if (problem) problems.add(record, problem);
    return typeof week === "number" && team && !isBye(team) ? week : undefined;
  });
  return [...recordsByWeek.keys()].sort(compareValues).map((week) => {
    const recordsByTeam = groupBy(recordsByWeek.get(week)!, ({ team }) => teams.intern(team)!);
    const nights = [...recordsByTeam.keys()]
      .sort(compareEntities)
      .map((team) => buildNight(team, week, recordsByTeam.get(team)!, context));
    const dates = nights.map(({ date }) => date).sort();
    return { week, date: findMostFrequent(dates, (date) => date), nights };
  });
}

/**
 * Sorts the nights by date if every week has one, and otherwise by week. A postponed match therefore uses the
 * averages of the day on which it was bowled, and entering it changes no result that was posted in between.
 */
export function sortChronologically(weeks: readonly Week[]): TeamNight[] {
  const datedNights = weeks.flatMap(({ date, nights }) => nights.map((night) => ({ night, date: night.date ?? date })));
  if (weeks.every(({ date }) => date)) datedNights.sort((a, b) => compareValues(a.date!, b.date!));
  return datedNights.map(({ night }) => night);
}
