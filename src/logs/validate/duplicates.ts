// Detects series that were entered twice, such as a week that was pasted again, or two files that overlap.
//
// The games of one bowler on one night form a sequence. A duplicate is a tandem repeat in that sequence: its last k
// games have the same game numbers and totals as the k games before them. The repeat is only known at its last game,
// so output is delayed by `LOOKAHEAD_GAME_COUNT` records.
import { listDeliveries } from "../../game/history.js";
import { quoteValue } from "../../rules/errors.js";
import { GAME_FIELD, GameHistory, NONE, type GameField } from "./game-history.js";
import { NightIndex } from "./night-index.js";
import type { CheckedGame } from "./records.js";

const LOOKAHEAD_GAME_COUNT = 2_000;
const MAX_REPEAT_LENGTH = 36;
/** Two equal totals are common (about 1 pair in 90), so a repeat needs game numbers or this length. */
const MIN_UNSUPPORTED_REPEAT_LENGTH = 3;

interface Source {
  readonly file: string | null;
  readonly sheet: string | undefined;
}

function isSameGame(history: GameHistory, copyId: number, originalId: number): boolean {
  if (history.get(copyId, GAME_FIELD.total) !== history.get(originalId, GAME_FIELD.total)) return false;
  const isEqual = (field: GameField): boolean => history.get(copyId, field) === history.get(originalId, field);
  // The number of balls tells most games with equal totals apart.
  const hasBareTotal = [copyId, originalId].some((id) => history.get(id, GAME_FIELD.ballCount) === NONE);
  const isSameRow = isEqual(GAME_FIELD.line) && isEqual(GAME_FIELD.sourceIndex);
  return isEqual(GAME_FIELD.number) && (hasBareTotal || isEqual(GAME_FIELD.ballCount)) && !isSameRow;
}

/** Whether the games `copyIds`, which equal the games before them, are too unlikely to be a coincidence. */
function isSignificantRepeat(history: GameHistory, copyIds: readonly number[], isDated: boolean): boolean {
  const latestId = copyIds[0]!;
  const isNumbered = history.get(latestId, GAME_FIELD.number) !== NONE;
  if (isNumbered && isDated) return true;
  // A strong bowler can repeat one total, such as 300, several times.
  if (!isNumbered && new Set(copyIds.map((id) => history.get(id, GAME_FIELD.total))).size === 1) return false;
  const isWholeNight = isDated && history.get(latestId, GAME_FIELD.sequenceLength) === 2 * copyIds.length;
  return copyIds.length >= MIN_UNSUPPORTED_REPEAT_LENGTH || isWholeNight;
}

/** Returns the length of the shortest significant repeat that ends at the game `latestId`, or 0. */
function findRepeatLength(history: GameHistory, latestId: number, isDated: boolean): number {
  const maxLength = Math.min(MAX_REPEAT_LENGTH, history.get(latestId, GAME_FIELD.sequenceLength) >> 1);
  let candidateId = latestId;
  for (let repeatLength = 1; repeatLength <= maxLength; repeatLength++) {
    candidateId = history.get(candidateId, GAME_FIELD.previousId);
    if (!history.hasGame(candidateId)) break;
    if (isSameGame(history, latestId, candidateId) && isRepeat(history, latestId, repeatLength, isDated)) {
      return repeatLength;
    }
  }
  return 0;
}

function isRepeat(history: GameHistory, latestId: number, repeatLength: number, isDated: boolean): boolean {
  const ids = history.listSequence(latestId, 2 * repeatLength);
  const copyIds = ids.slice(0, repeatLength);
  return (
    ids.length === 2 * repeatLength &&
    copyIds.every((id, index) => isSameGame(history, id, ids[index + repeatLength]!)) &&
    isSignificantRepeat(history, copyIds, isDated)
  );
}

function describeDuplicate(copySource: Source, originalSource: Source, originalLine: number): string {
  const { file, sheet } = originalSource;
  const location = [
    `line ${originalLine}`,
    ...(sheet !== undefined && copySource !== originalSource ? [`sheet ${quoteValue(sheet)}`] : []),
    ...(file !== copySource.file ? [file ?? "an earlier file"] : []),
  ].join(" of ");
  return `These games repeat those on ${location}. Delete one copy or, if both were bowled, give them different dates or events.`;
}

/**
 * Marks the second copy of a repeated series as `invalid`, with a problem that names the first copy.
 * `readLog` does this within one file; use a detector to compare several files.
 *
 * @example
 * const detector = new DuplicateDetector();
 * const records = [];
 * for (const file of files) records.push(...detector.push(await readLog(file)), ...detector.flush());
 */
export class DuplicateDetector<Item extends CheckedGame = CheckedGame> {
  readonly #history = new GameHistory();
  readonly #latestGameIds = new NightIndex<number>();
  readonly #sources: Source[] = [];
  /** Batches that are not yet returned, oldest first. */
  readonly #pendingBatches: Item[][] = [];
  /** The record index of the first pending record. */
  #pendingStart = 0;
  #recordCount = 0;
  #source: Source | undefined;

  /**
   * Adds records in file order. The argument and its records are not modified.
   *
   * @param records - The next records of the current file, or the first records of the next file.
   * @returns The records, from this or earlier calls, that are now final, in their original order.
   */
  push(records: readonly Item[]): Item[] {
    this.#pendingBatches.push(records.slice());
    for (const record of records) {
      if (record.status === "ok" || record.status === "total-only") this.#addGame(record);
      this.#recordCount++;
    }
    return this.#release(LOOKAHEAD_GAME_COUNT);
  }

  /**
   * Ends a file. Later records are still compared with the earlier ones.
   *
   * @returns The records that `push` has not returned yet.
   */
  flush(): Item[] {
    this.#source = undefined;
    return this.#release(0);
  }

  #addGame(record: Item): void {
    const { bowler, file, sheet, game } = record;
    const isDated = record.date !== null || record.week !== null;
    if (bowler === null && !isDated) return;
    if (!this.#source || file !== this.#source.file || sheet !== this.#source.sheet) {
      this.#sources.push((this.#source = { file, sheet }));
    }

    const history = this.#history;
    const id = history.addGame();
    const previousId = this.#latestGameIds.get(record, record.rules, bowler ?? "") ?? NONE;
    const previousLength = history.hasGame(previousId) ? history.get(previousId, GAME_FIELD.sequenceLength) : 0;
    history.set(id, GAME_FIELD.total, record.total!);
    history.set(id, GAME_FIELD.number, record.number ?? NONE);
    history.set(id, GAME_FIELD.ballCount, game ? listDeliveries(game.history).length : NONE);
    history.set(id, GAME_FIELD.line, record.line);
    history.set(id, GAME_FIELD.sourceIndex, this.#sources.length - 1);
    history.set(id, GAME_FIELD.recordIndex, this.#recordCount);
    history.set(id, GAME_FIELD.previousId, previousId);
    history.set(id, GAME_FIELD.sequenceLength, previousLength + 1);

    const repeatLength = findRepeatLength(history, id, isDated);
    // The sequence continues from the first copy, so that a third copy is also found.
    const latestId = repeatLength > 0 ? this.#markRepeat(id, repeatLength) : id;
    this.#latestGameIds.set(record, record.rules, bowler ?? "", latestId);
  }

  /** Marks the last `repeatLength` games up to `latestId`, and returns the id of the game before them. */
  #markRepeat(latestId: number, repeatLength: number): number {
    const history = this.#history;
    const getSource = (id: number): Source => this.#sources[history.get(id, GAME_FIELD.sourceIndex)]!;
    const ids = history.listSequence(latestId, 2 * repeatLength);
    for (const [index, copyId] of ids.slice(0, repeatLength).entries()) {
      const originalId = ids[index + repeatLength]!;
      const problem = describeDuplicate(
        getSource(copyId),
        getSource(originalId),
        history.get(originalId, GAME_FIELD.line),
      );
      this.#markInvalid(history.get(copyId, GAME_FIELD.recordIndex), problem);
    }
    return ids[repeatLength]!;
  }

  #markInvalid(recordIndex: number, problem: string): void {
    let index = recordIndex - this.#pendingStart;
    for (const batch of this.#pendingBatches) {
      if (index >= 0 && index < batch.length) batch[index] = { ...batch[index]!, status: "invalid", problem };
      index -= batch.length;
    }
  }

  /** Removes and returns the oldest batches, keeping at least `retainedCount` records. */
  #release(retainedCount: number): Item[] {
    let released: Item[] = [];
    for (let batch = this.#pendingBatches[0]; batch; batch = this.#pendingBatches[0]) {
      if (this.#recordCount - this.#pendingStart - batch.length < retainedCount) break;
      this.#pendingBatches.shift();
      this.#pendingStart += batch.length;
      released = released.length === 0 ? batch : released.concat(batch);
    }
    return released;
  }
}

/** Passes a stream of batches through `detector`, and flushes it at the end. */
export async function* markDuplicateSeries(
  batches: AsyncIterable<CheckedGame[]>,
  detector = new DuplicateDetector(),
): AsyncGenerator<CheckedGame[]> {
  for await (const batch of batches) yield detector.push(batch);
  yield detector.flush();
}
