// The most recent games of a file, for duplicate detection. A ring buffer of integers, because one object per game
// made garbage collection a third of the time of reading a large file.

/** The fields of a game. `NONE` stands for a missing value. */
export const GAME_FIELD = {
  total: 0,
  number: 1,
  ballCount: 2,
  line: 3,
  sourceIndex: 4,
  /** The index of the game's record among all records. */
  recordIndex: 5,
  /** The id of the same bowler's previous game on the same night. */
  previousId: 6,
  /** The number of games in that sequence, up to and including this one. */
  sequenceLength: 7,
} as const;
export type GameField = (typeof GAME_FIELD)[keyof typeof GAME_FIELD];

export const NONE = -1;
const FIELD_COUNT = Object.keys(GAME_FIELD).length;
const MAX_GAME_COUNT = 2 ** 19;
const INITIAL_GAME_COUNT = 2 ** 8;

export class GameHistory {
  #values = new Int32Array(INITIAL_GAME_COUNT * FIELD_COUNT);
  #gameCount = 0;

  /** Reserves space for a game, overwriting the oldest if the buffer is full, and returns its id. */
  addGame(): number {
    if (this.#gameCount < MAX_GAME_COUNT && this.#gameCount * FIELD_COUNT === this.#values.length) {
      const values = new Int32Array(2 * this.#values.length);
      values.set(this.#values);
      this.#values = values;
    }
    return this.#gameCount++;
  }

  /** Whether `id` is a game that has not been overwritten. */
  hasGame(id: number): boolean {
    return id !== NONE && id >= this.#gameCount - MAX_GAME_COUNT;
  }

  get(id: number, field: GameField): number {
    return this.#values[(id & (MAX_GAME_COUNT - 1)) * FIELD_COUNT + field]!;
  }

  set(id: number, field: GameField, value: number): void {
    this.#values[(id & (MAX_GAME_COUNT - 1)) * FIELD_COUNT + field] = value;
  }

  /** Returns the ids of up to `count` games of one sequence, from `latestId` backwards. */
  listSequence(latestId: number, count: number): number[] {
    const ids: number[] = [];
    for (let id = latestId; this.hasGame(id) && ids.length < count; id = this.get(id, GAME_FIELD.previousId)) {
      ids.push(id);
    }
    return ids;
  }
}
