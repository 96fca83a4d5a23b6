// Consistency checks across the nights of a season.
import { counts, type PlayedGame } from "../game/played-game.js";
import { DEFAULT_GAME_CONFIG } from "../rules/game-config.js";
import { resolveRecordConfig } from "../stats/counted.js";
import { groupBy } from "../util/collections.js";
import type { DiagnosticCollector } from "./diagnostics.js";
import { PROBLEMS } from "./messages.js";
import type { Entity } from "./names.js";
import type { TeamNight, Week } from "./nights.js";
import { toDayNumber } from "./weeks.js";

/** A week dated further than this before the previous week has a wrong year. */
const MAX_POSTPONEMENT_DAYS = 270;
/** In a season without week numbers, a longer interval between two dates is taken for a wrong year. */
const MAX_BREAK_DAYS = 100;

/** Reports each game whose rule set or frame count differs from that of the first game. */
export function checkGameConfigs(records: readonly PlayedGame[], problems: DiagnosticCollector): void {
  const firstRecord = records.find(counts) ?? {};
  const expected = resolveRecordConfig(firstRecord, DEFAULT_GAME_CONFIG);
  records.forEach((record) => {
    const config = resolveRecordConfig(record, expected);
    if (config === expected || !counts(record)) return;
    problems.add(record, PROBLEMS.mixedGameConfigs(record, config, firstRecord, expected));
  });
}

/** A bowler may be in two line-ups of one week only on different dates, as in a postponed match. */
export function checkOneTeamPerDate(week: Week, problems: DiagnosticCollector): void {
  for (const nights of groupBy(week.nights, ({ date }) => date ?? week.date).values()) {
    const nightByBowler = new Map<Entity, TeamNight>();
    for (const night of nights) {
      night.lineUp.members.forEach(({ bowler, slots }) => {
        if (!bowler) return;
        const other = nightByBowler.get(bowler);
        const { record } = slots[0]!;
        if (!other) nightByBowler.set(bowler, night);
        else if (!record.problem) problems.add(record, PROBLEMS.bowlerOnTwoTeams(bowler.name, record, night, other));
      });
    }
  }
}

/** Reports a new team that consists of the bowlers of a team that is missing that week: it is misspelt or renamed. */
export function checkTeamNames(weeks: readonly Week[], problems: DiagnosticCollector): void {
  const knownTeams = new Set(weeks[0]?.nights.map(({ team }) => team));
  weeks.slice(1).forEach(({ nights }, previousIndex) => {
    const newTeamNights = nights.filter(({ team }) => !knownTeams.has(team));
    if (newTeamNights.length === 0) return;
    const currentTeams = new Set(nights.map(({ team }) => team));
    const formerNightByBowler = new Map<Entity | null, TeamNight>();
    for (const former of weeks[previousIndex]!.nights.filter(({ team }) => !currentTeams.has(team))) {
      for (const { bowler } of former.lineUp.members) if (bowler) formerNightByBowler.set(bowler, former);
    }
    for (const night of newTeamNights) {
      knownTeams.add(night.team);
      const { members } = night.lineUp;
      for (const [former, { length }] of groupBy(members, ({ bowler }) => formerNightByBowler.get(bowler))) {
        if (length < Math.max(2, members.length / 2)) continue;
        problems.add(night.firstRecord, PROBLEMS.renamedTeam(night, former));
      }
    }
  });
}

/**
 * Reports a date with the wrong year, a common mistake in January that would reorder the nights.
 *
 * @param nights - Sorted by week.
 * @param areWeeksFromDates - If true, the dates are in order by construction, so the mistake shows as a long gap.
 */
export function checkYears(
  nights: readonly TeamNight[],
  areWeeksFromDates: boolean,
  problems: DiagnosticCollector,
): void {
  const datedNights = nights.filter(({ date }) => date);
  datedNights.forEach((night, index) => {
    const previous = datedNights[index - 1];
    if (!previous || previous.date === night.date) return;
    const dayCount = toDayNumber(night.date!) - toDayNumber(previous.date!);
    if (-dayCount > MAX_POSTPONEMENT_DAYS) problems.add(night.firstRecord, PROBLEMS.wrongYear(night, previous));
    if (!areWeeksFromDates || dayCount <= MAX_BREAK_DAYS) return;
    // The side of the gap with fewer nights is the more likely to be wrong.
    const [suspect, other] = index <= datedNights.length / 2 ? [previous, night] : [night, previous];
    problems.add(suspect.firstRecord, PROBLEMS.dateGap(suspect, other, dayCount));
  });
}
