// Warnings: input that may be correct, but would change the standings if it were a mistake.
import type { PlayedGame } from "../game/played-game.js";
import { getOrCompute, groupBy } from "../util/collections.js";
import { DiagnosticCollector } from "./diagnostics.js";
import type { Matchup } from "./matchups.js";
import { WARNINGS } from "./messages.js";
import type { Entity } from "./names.js";
import { isNightForfeited, type TeamNight, type Week } from "./nights.js";
import { isAbsence } from "./records.js";
import { countAvailablePoints, roundPoints } from "./rules.js";
import type { Season } from "./season.js";
import type { LeagueDiagnostic, LeagueMatch, LeagueRules } from "./types.js";

const MIN_COMPARED_NAME_LENGTH = 3;
const MAX_COMPARED_NAME_LENGTH = 60;
/** Keeps the comparison linear if many names differ in one letter, such as "Team A" to "Team Z". */
const MAX_NAMES_PER_VARIANT = 4;

/** One use of a name in one week. */
interface Occurrence {
  readonly entity: Entity | null;
  readonly week: number;
  readonly record: PlayedGame;
}

/** Maps both "lee, ann (sub)" and "ann lee*" to "ann lee". */
function normalizeWords(key: string): string {
  return key
    .split(/\([^()]*\)|[ .,*]/)
    .filter(Boolean)
    .sort()
    .join(" ");
}

/** Returns the deletion neighbourhood of a name, ignoring doubled letters. Names one typo apart share a variant. */
function listVariants({ key }: Entity): string[] {
  if (key.length < MIN_COMPARED_NAME_LENGTH || key.length > MAX_COMPARED_NAME_LENGTH) return [key];
  const base = key.replace(/(\D)\1+/g, "$1");
  const deletions = Array.from(base.matchAll(/\D/g), ({ index }) => base.slice(0, index) + base.slice(index + 1));
  return [base, normalizeWords(base), ...deletions];
}

/** Warns about two similar names that never occur in the same week. */
function checkSimilarNames(
  occurrences: readonly Occurrence[],
  pluralNoun: string,
  warnings: DiagnosticCollector,
): void {
  const occurrencesByEntity = groupBy(occurrences, ({ entity }) => entity ?? undefined);
  const entitiesByVariant = new Map<string, Entity[]>();
  for (const [entity, own] of occurrencesByEntity) {
    const buckets = listVariants(entity).map((variant) => getOrCompute(entitiesByVariant, variant, () => []));
    const similarEntities = new Set(buckets.flat());
    for (const bucket of new Set(buckets)) if (bucket.length < MAX_NAMES_PER_VARIANT) bucket.push(entity);
    for (const similar of similarEntities) {
      const other = occurrencesByEntity.get(similar)!;
      if (new Set([...own, ...other].map(({ week }) => week)).size < own.length + other.length) continue;
      const lessFrequent = own.length <= other.length ? own : other;
      warnings.add(lessFrequent[0]!.record, WARNINGS.similarNames(similar.name, entity.name, pluralNoun));
    }
  }
}

function checkNames(nights: readonly TeamNight[], warnings: DiagnosticCollector): void {
  for (const [team, teamNights] of groupBy(nights, (night) => night.team)) {
    const bowlers = teamNights.flatMap(({ week, lineUp }) =>
      lineUp.members.map(({ bowler, slots }) => ({ entity: bowler, week, record: slots[0]!.record })),
    );
    checkSimilarNames(bowlers, `bowlers of ${team.name}`, warnings);
  }
  const teams = nights.map(({ team, week, firstRecord }) => ({ entity: team, week, record: firstRecord }));
  checkSimilarNames(teams, "teams", warnings);
}

/** Warns about a night that was bowled before the previous week or after the next one. */
function checkDateOrder(weeks: readonly Week[], warnings: DiagnosticCollector): void {
  if (!weeks.every(({ date }) => date)) return;
  weeks.forEach(({ nights }, index) => {
    const [previous, next] = [weeks[index - 1], weeks[index + 1]];
    for (const night of nights.filter(({ date }) => date)) {
      if (next && night.date! > next.date!) {
        warnings.add(night.firstRecord, WARNINGS.outOfOrder(night, "after", next.week));
      } else if (previous && night.date! < previous.date!) {
        warnings.add(night.firstRecord, WARNINGS.outOfOrder(night, "before", previous.week));
      }
    }
  });
}

function checkRecords({ records, enteringAverages }: Season, rules: LeagueRules, warnings: DiagnosticCollector): void {
  records.forEach((record) => {
    if ((isAbsence(record) ? record.stated : record.total) === 0) warnings.add(record, WARNINGS.zeroScore);
  });
  const handicapRecord = rules.handicap || rules.teamHandicap ? undefined : records.find(({ handicap }) => handicap);
  if (handicapRecord) warnings.add(handicapRecord, WARNINGS.unusedHandicaps);
  if (rules.establish && enteringAverages.size === 0) warnings.add(records[0]!, WARNINGS.noEnteringAverages);
}

/** Warns about each team that has no prior points won, although the season starts with prior points. */
function checkPriorPoints({ nights, priorPoints }: Season, warnings: DiagnosticCollector): void {
  if (priorPoints.size === 0) return;
  for (const teamNights of groupBy(nights, ({ team }) => team).values()) {
    if (teamNights.some(({ records }) => records.some(({ priorWon }) => typeof priorWon === "number"))) continue;
    warnings.add(teamNights[0]!.firstRecord, WARNINGS.missingPriorPoints(teamNights[0]!));
  }
}

/** Warns about blank games that count as forfeits, and notes that mention a forfeit in a match that has none. */
function checkForfeits({ nights, gameNumbers }: Matchup, warnings: DiagnosticCollector): void {
  for (const night of nights.filter((candidate) => !isNightForfeited(candidate))) {
    const blankGames = gameNumbers.filter((number) => !night.lineUp.games.has(number));
    if (blankGames.length > 0) warnings.add(night.firstRecord, WARNINGS.blankGamesForfeited(night, blankGames));
  }
  if (nights.some(({ playedGames }) => playedGames.size < gameNumbers.length)) return;
  for (const { records } of nights) {
    const record = records.find(({ notes }) => notes && /forfeit/i.test(notes));
    if (record) warnings.add(record, WARNINGS.ignoredForfeitNote(record));
  }
}

/** Warns if only one team has a points override, and the points that the two teams won do not add up. */
function checkPointsOverride(
  season: Season,
  { nights }: Matchup,
  { sides }: LeagueMatch,
  warnings: DiagnosticCollector,
): void {
  const index = sides.findIndex(({ pointsOverride }) => pointsOverride !== null);
  const [own, opposing] = [sides[index], sides[1 - index]];
  if (!own || !opposing || opposing.pointsOverride !== null) return;
  const available = countAvailablePoints(own);
  if (roundPoints(own.won + opposing.won + opposing.unearned) === available) return;
  const message = WARNINGS.unbalancedOverride(nights[index]!, own.won, nights[1 - index]!, opposing.won, available);
  warnings.add(season.pointsOverrides.get(nights[index]!)!, message);
}

/** `matches` has one element for each of `season.matchups`. */
export function listWarnings(season: Season, matches: readonly LeagueMatch[], rules: LeagueRules): LeagueDiagnostic[] {
  const warnings = new DiagnosticCollector(season.records);
  checkNames(season.nights, warnings);
  checkDateOrder(season.weeks, warnings);
  checkRecords(season, rules, warnings);
  checkPriorPoints(season, warnings);
  season.matchups.forEach((matchup, index) => {
    checkForfeits(matchup, warnings);
    checkPointsOverride(season, matchup, matches[index]!, warnings);
  });
  return warnings.toArray();
}
