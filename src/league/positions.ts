// Checks that line-up positions are well defined. Only match points depend on them.
import type { PlayedGame } from "../game/played-game.js";
import { groupBy } from "../util/collections.js";
import type { DiagnosticCollector } from "./diagnostics.js";
import type { Matchup } from "./matchups.js";
import { PROBLEMS } from "./messages.js";
import { isNightForfeited, type TeamNight } from "./nights.js";
import { isSameRow } from "./records.js";

/** Tests whether `records`, given in input order, come from consecutive rows. */
type AdjacencyTest = (records: readonly PlayedGame[]) => boolean;

/** Numbers the rows that hold records, so that blank rows and total rows leave no gap. */
function indexRows(records: readonly PlayedGame[]): Map<PlayedGame, number> {
  const rowIndexes = new Map<PlayedGame, number>();
  let rowIndex = 0;
  records.forEach((record, index) => {
    if (index > 0 && !isSameRow(record, records[index - 1]!)) rowIndex++;
    rowIndexes.set(record, rowIndex);
  });
  return rowIndexes;
}

/** Consecutive line numbers decide most cases, so the rows are indexed only on demand. */
function createAdjacencyTest(allRecords: readonly PlayedGame[]): AdjacencyTest {
  let rowIndexes: Map<PlayedGame, number> | undefined;
  function isAdjacent(previous: PlayedGame, record: PlayedGame): boolean {
    if (isSameRow(previous, record) || record.line === previous.line! + 1) return true;
    rowIndexes ??= indexRows(allRecords);
    return rowIndexes.get(record)! - rowIndexes.get(previous)! <= 1;
  }
  return (records) => records.every((record, index) => index === 0 || isAdjacent(records[index - 1]!, record));
}

/** Row order gives positions only if the night's rows are adjacent, or (with one game per row) those of each game. */
function checkRowOrder(night: TeamNight, areAdjacent: AdjacencyTest, problems: DiagnosticCollector): void {
  const { records, lineUp } = night;
  if (lineUp.size === 1 || areAdjacent(records)) return;
  if (lineUp.members.filter(({ slots }) => !slots[0]!.record.position).length <= 1) return;
  const recordsByGame = groupBy(records, ({ number }) => number ?? 0);
  if ([...recordsByGame.values()].every(areAdjacent)) return;
  problems.add(night.firstRecord, PROBLEMS.nonAdjacentRows(night));
}

/** Reports each position that is held twice in a game, and returns true if there is none. */
function checkUniquePositions(night: TeamNight, problems: DiagnosticCollector): boolean {
  let areUnique = true;
  night.lineUp.games.forEach((slots) => {
    slots.forEach(({ position, record }, index) => {
      if (index === 0 || slots[index - 1]!.position !== position) return;
      problems.add(record, PROBLEMS.duplicatePosition(night, position, record, slots[index - 1]!.record));
      areUnique = false;
    });
  });
  return areUnique;
}

/** In a game that both teams play, reports the highest position that only one of them has. */
function checkOpposingPositions(first: TeamNight, second: TeamNight, problems: DiagnosticCollector): void {
  first.playedGames.forEach((number) => {
    if (!second.playedGames.has(number)) return;
    const firstSlots = first.lineUp.games.get(number)!;
    const secondSlots = second.lineUp.games.get(number)!;
    const index = firstSlots.findLastIndex((slot, slotIndex) => slot.position !== secondSlots[slotIndex]!.position);
    if (index < 0) return;
    const [night, opponent] =
      firstSlots[index]!.position > secondSlots[index]!.position ? [first, second] : [second, first];
    const { record, position } = night.lineUp.games.get(number)![index]!;
    problems.add(record, PROBLEMS.unmatchedPosition(night, position, opponent));
  });
}

/** Requires a season without other problems, so that opposing line-ups have equal sizes. */
export function checkPositions(
  records: readonly PlayedGame[],
  matchups: readonly Matchup[],
  problems: DiagnosticCollector,
): void {
  const areAdjacent = createAdjacencyTest(records);
  for (const { nights } of matchups) {
    const activeNights = nights.filter((night) => !isNightForfeited(night));
    for (const night of activeNights) checkRowOrder(night, areAdjacent, problems);
    const [first, second] = activeNights.filter((night) => checkUniquePositions(night, problems));
    if (first && second) checkOpposingPositions(first, second, problems);
  }
}
