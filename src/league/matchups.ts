// Determines which games each match consists of, and checks that its line-ups can be compared.
import { compareValues, groupBy } from "../util/collections.js";
import type { DiagnosticCollector } from "./diagnostics.js";
import type { Slot } from "./line-ups.js";
import { PROBLEMS } from "./messages.js";
import { isNightForfeited, type TeamNight } from "./nights.js";
import type { Pairing } from "./pairings.js";

/** A match before it is scored. */
export interface Matchup {
  readonly week: number;
  readonly nights: Pairing;
  /** Ascending. */
  readonly gameNumbers: readonly number[];
  /** Gives the number of positions if every team forfeits the night. */
  readonly lineUpSize: number;
}

/** Takes the game numbers and the line-up size from `referenceNights`. */
function createMatchup(nights: Pairing, referenceNights: Pairing): Matchup {
  const gameNumbers = [...new Set(referenceNights.flatMap(({ lineUp }) => [...lineUp.games.keys()]))].sort(
    compareValues,
  );
  const lineUpSize = Math.max(0, ...referenceNights.map(({ lineUp }) => lineUp.size));
  return { week: nights[0]!.week, nights, gameNumbers, lineUpSize };
}

/** Returns a matchup with the most frequent game count (the larger count in a tie). */
function findTypicalMatchup(matchups: readonly Matchup[]): Matchup | undefined {
  const groups = [...groupBy(matchups, ({ gameNumbers }) => gameNumbers.length || undefined)];
  return groups.sort(([countA, a], [countB, b]) => b.length - a.length || countB - countA)[0]?.[1][0];
}

function getSlots({ lineUp }: TeamNight, number: number): readonly Slot[] {
  return lineUp.games.get(number) ?? [];
}

/** Without game numbers, row order cannot say which games a bowler missed. */
function needsGameNumbers({ records, lineUp }: TeamNight): boolean {
  return records.some(({ number }) => !number) && [...lineUp.games.values()].some(({ length }) => length < lineUp.size);
}

/**
 * Reports the games in which `night` has a smaller line-up than `opponent`. A forfeited game is exempt, unless it is
 * blank and follows the team's last game: those scores may just not have been entered yet.
 */
function checkLineUpSize(night: TeamNight, opponent: TeamNight, problems: DiagnosticCollector): void {
  const shortGames = [...opponent.playedGames].filter(
    (number) =>
      getSlots(night, number).length < getSlots(opponent, number).length &&
      (night.playedGames.has(number) || number > [...night.lineUp.games.keys()].at(-1)!),
  );
  const getSizes = (number: number): string => `${getSlots(night, number).length} ${getSlots(opponent, number).length}`;
  for (const numbers of groupBy(shortGames, getSizes).values()) {
    const number = numbers[0]!;
    const incompleteMember = night.lineUp.members.find(({ slots }) => slots.every((slot) => slot.number !== number));
    const record = incompleteMember?.slots[0]!.record ?? night.firstRecord;
    const smaller = { night, size: getSlots(night, number).length };
    const larger = { night: opponent, size: getSlots(opponent, number).length };
    problems.add(record, PROBLEMS.unequalLineUps(record, numbers, smaller, larger));
  }
}

/** A team that forfeits the night need not be marked absent in every position and game. */
function checkLineUps({ nights }: Matchup, problems: DiagnosticCollector): void {
  const activeNights = nights.filter((night) => !isNightForfeited(night));
  const unnumberedNights = activeNights.filter(needsGameNumbers);
  for (const night of unnumberedNights) problems.add(night.firstRecord, PROBLEMS.missingGameNumbers(night));
  if (activeNights.length < 2 || unnumberedNights.length > 0) return;
  checkLineUpSize(activeNights[0]!, activeNights[1]!, problems);
  checkLineUpSize(activeNights[1]!, activeNights[0]!, problems);
}

/**
 * Reports a match with fewer than `expectedCount` games, or with more in a week whose other matches have fewer.
 * A points override exempts its match.
 */
function checkGameCounts(weekMatchups: readonly Matchup[], expectedCount: number, problems: DiagnosticCollector): void {
  const isLongWeek = weekMatchups.every(({ gameNumbers }) => gameNumbers.length > expectedCount);
  for (const { nights, gameNumbers } of isLongWeek ? [] : weekMatchups) {
    if (gameNumbers.length === expectedCount) continue;
    if (nights.some(({ records }) => records.some(({ pointsOverride }) => typeof pointsOverride === "number"))) {
      continue;
    }
    const night = nights.reduce((a, b) => (b.playedGames.size > a.playedGames.size ? b : a));
    const formatProblem = gameNumbers.length < expectedCount ? PROBLEMS.incompleteMatch : PROBLEMS.extraGames;
    problems.add(night.firstRecord, formatProblem(night, gameNumbers, expectedCount));
  }
}

/** A match has the games of the teams that play in it. If every team forfeits, it has those of a typical match. */
export function buildMatchups(pairings: readonly Pairing[], problems: DiagnosticCollector): Matchup[] {
  const matchups = pairings.map((nights) =>
    createMatchup(
      nights,
      nights.filter((night) => !isNightForfeited(night)),
    ),
  );
  const typical = findTypicalMatchup(matchups);
  for (const matchup of matchups) checkLineUps(matchup, problems);
  const playedByWeek = groupBy(matchups, ({ week, lineUpSize }) => (lineUpSize > 0 ? week : undefined));
  playedByWeek.forEach((weekMatchups) => checkGameCounts(weekMatchups, typical!.gameNumbers.length, problems));

  return matchups.map((matchup) => {
    const { week, nights, lineUpSize } = matchup;
    if (lineUpSize > 0) return matchup;
    return typical ? { ...typical, week, nights } : createMatchup(nights, nights);
  });
}
