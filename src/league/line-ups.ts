// Builds a line-up from one team's records of one week: who held which position in each game.
import type { PlayedGame } from "../game/played-game.js";
import { getOrCompute, groupBy } from "../util/collections.js";
import type { DiagnosticCollector } from "./diagnostics.js";
import { PROBLEMS } from "./messages.js";
import type { Entity, NameRegistry } from "./names.js";
import { isAbsence, isSameRow } from "./records.js";

/** One member's part in one game. */
export interface Slot {
  readonly member: Member;
  readonly number: number;
  readonly record: PlayedGame;
  /** From 1; 0 until `assignPositions` has run. */
  position: number;
}

/** A bowler or a vacancy in a line-up. */
export interface Member {
  /** `null` for a vacancy. */
  readonly bowler: Entity | null;
  /** The index of the member's first record among the team's records of that week. */
  readonly recordIndex: number;
  /** Never empty, and sorted by game number. */
  readonly slots: Slot[];
}

export interface LineUp {
  /** In position order. A substitute follows the member that they replace. */
  readonly members: readonly Member[];
  /** The slots of each game in position order, by ascending game number. */
  readonly games: ReadonlyMap<number, readonly Slot[]>;
  /** The slot count of the game that has most. */
  readonly size: number;
}

/** Inserts a slot in order of game number. Reports a problem instead if the member already has that game. */
function addSlot(member: Member, number: number, record: PlayedGame, problems: DiagnosticCollector): void {
  const { bowler, slots } = member;
  let index = slots.length;
  while (index > 0 && slots[index - 1]!.number > number) index--;
  if (bowler && index > 0 && slots[index - 1]!.number === number) {
    return problems.add(record, PROBLEMS.duplicateBowler(bowler.name, record, slots[index - 1]!.record));
  }
  const slot = { member, number, record, position: 0 };
  if (index === slots.length) slots.push(slot);
  else slots.splice(index, 0, slot);
}

/** Returns the first game with the fewest slots. */
function findSmallestGame(sizeByGame: ReadonlyMap<number, number>): number {
  const minSize = Math.min(...new Set(sizeByGame.values()));
  return [...sizeByGame.keys()].find((number) => sizeByGame.get(number) === minSize) ?? 1;
}

/**
 * Groups the records at `indexes` into vacancies, which have no name to group by. If rows hold several games, each
 * row has its own vacancies. Within a row, or with one game per row, the nth record of a game is the nth vacancy's.
 */
function buildVacancies(
  records: readonly PlayedGame[],
  indexes: readonly number[],
  namedMembers: readonly Member[],
  problems: DiagnosticCollector,
): Member[] {
  const incrementCount = <Key>(counts: Map<Key, number>, key: Key): number =>
    counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
  const sizeByGame = new Map<number, number>();
  for (const { number } of namedMembers.flatMap(({ slots }) => slots)) incrementCount(sizeByGame, number);

  const hasMultiGameRows = records.some((record, index) => index > 0 && isSameRow(record, records[index - 1]!));
  const countByRowAndGame = new Map<string, number>();
  const vacancies = new Map<string, Member>();
  for (const recordIndex of indexes) {
    const record = records[recordIndex]!;
    if (!isAbsence(record)) problems.add(record, PROBLEMS.missingBowler);
    const number = record.number ?? findSmallestGame(sizeByGame);
    incrementCount(sizeByGame, number);
    const row = hasMultiGameRows ? record.line : 0;
    const key = `${row} ${incrementCount(countByRowAndGame, `${row} ${number}`)}`;
    const vacancy = getOrCompute(vacancies, key, () => ({ bowler: null, recordIndex, slots: [] }));
    addSlot(vacancy, number, record, problems);
  }
  return [...vacancies.values()];
}

/** Returns the members in row order. A record without a game number is its bowler's next game. */
function buildMembers(records: readonly PlayedGame[], bowlers: NameRegistry, problems: DiagnosticCollector): Member[] {
  const memberByBowler = new Map<Entity, Member>();
  const vacancyIndexes: number[] = [];
  records.forEach((record, recordIndex) => {
    const bowler = record.vacant ? null : bowlers.intern(record.bowler);
    if (!bowler) return void vacancyIndexes.push(recordIndex);
    let member = memberByBowler.get(bowler);
    if (!member) memberByBowler.set(bowler, (member = { bowler, recordIndex, slots: [] }));
    addSlot(member, record.number ?? member.slots.length + 1, record, problems);
  });
  const members = [...memberByBowler.values()];
  if (vacancyIndexes.length === 0) return members;
  const vacancies = buildVacancies(records, vacancyIndexes, members, problems);
  return [...members, ...vacancies].sort((a, b) => a.recordIndex - b.recordIndex);
}

/**
 * Sets the position of each slot of one game, and sorts `slots` (given in row order) by it. In order of priority, a
 * slot gets its record's position, its member's position in the `reference` game, or the lowest free position.
 */
function assignPositions(slots: Slot[], reference: readonly Slot[]): void {
  // In most games no position is written and the line-up is unchanged, so row order decides.
  const followsRowOrder = slots.every(({ member, record }, index) => {
    const previous = reference[index];
    return (
      !record.position && (reference.length === 0 || (previous?.member === member && previous.position === index + 1))
    );
  });
  if (followsRowOrder) return slots.forEach((slot, index) => (slot.position = index + 1));

  const usedPositions = new Set(slots.map((slot) => (slot.position = slot.record.position ?? 0)));
  const previousPositions = new Map(reference.map(({ member, position }) => [member, position]));
  for (const slot of slots) {
    const position = previousPositions.get(slot.member);
    if (slot.position === 0 && position && !usedPositions.has(position)) usedPositions.add((slot.position = position));
  }
  let freePosition = 0;
  for (const slot of slots.filter(({ position }) => position === 0)) {
    do freePosition++;
    while (usedPositions.has(freePosition));
    slot.position = freePosition;
  }
  slots.sort((a, b) => a.position - b.position);
}

export function buildLineUp(
  records: readonly PlayedGame[],
  bowlers: NameRegistry,
  problems: DiagnosticCollector,
): LineUp {
  const members = buildMembers(records, bowlers, problems);
  const slotsByGame = groupBy(
    members.flatMap(({ slots }) => slots),
    ({ number }) => number,
  );
  const games = [...slotsByGame.values()].sort((a, b) => a[0]!.number - b[0]!.number);

  // Row order gives the positions of a complete line-up only, so the first largest game is the initial reference.
  const largestGame = games.reduce((largest, slots) => (slots.length > largest.length ? slots : largest));
  assignPositions(largestGame, []);
  let reference = largestGame;
  for (const slots of games) {
    if (slots !== largestGame) assignPositions(slots, reference);
    if (slots.length === largestGame.length) reference = slots;
  }

  members.sort(({ slots: [a] }, { slots: [b] }) => a!.position - b!.position || a!.number - b!.number);
  return { members, games: new Map(games.map((slots) => [slots[0]!.number, slots])), size: largestGame.length };
}
