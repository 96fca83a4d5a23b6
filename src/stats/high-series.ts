// The high series: the best sum of three consecutive games by one bowler in one outing.
import { nameKey } from "../game/names.js";
import type { PlayedGame } from "../game/played-game.js";
import type { GameOptions } from "../rules/game-config.js";
import { getOrCompute, groupBy, sumBy } from "../util/collections.js";
import { listCountedGames, type CountedGame, type GameInput } from "./counted.js";

const GAMES_PER_SERIES = 3;
/** `SeriesLog` moves its entries to a typed array, which halves their size, whenever it has this many. */
const CHUNK_LENGTH = 1024;
const UNNUMBERED = -1;

/** What the high series needs to know about one game. */
interface SeriesGame {
  readonly outingIndex: number;
  /** The game number, or `UNNUMBERED`. */
  readonly number: number;
  readonly score: number;
}

/** Assigns an index to each outing, in order of first appearance. */
export class OutingIndex {
  /** By scope (an event, or explicit ids), then by date, week or id. */
  readonly #indexes = new Map<string, Map<string | number, number>>();
  #lastScope: (Pick<PlayedGame, "event" | "practice"> & { indexes: Map<string | number, number> }) | undefined;
  #outingCount = 0;

  /** An outing is the record's `outing` or else its date (or week), event and practice flag. `null` if it has none. */
  getIndex(record: PlayedGame): number | null {
    const key = record.outing || record.date || record.week;
    if (!key) return null;
    const indexes = record.outing ? this.#getScope("id") : this.#getEventScope(record);
    return indexes.get(key) ?? getOrCompute(indexes, key, () => this.#outingCount++);
  }

  #getScope(scope: string): Map<string | number, number> {
    return getOrCompute(this.#indexes, scope, () => new Map());
  }

  #getEventScope({ event, practice }: PlayedGame): Map<string | number, number> {
    if (!this.#lastScope || this.#lastScope.event !== event || this.#lastScope.practice !== practice) {
      const indexes = this.#getScope(`${practice ? "practice" : "league"} ${nameKey(event ?? "")}`);
      this.#lastScope = { event, practice, indexes };
    }
    return this.#lastScope.indexes;
  }
}

/**
 * Returns the best three games of one bowler that have consecutive numbers in one outing, or `[]`. Sorts `games`.
 * An unnumbered game follows the game before it. A number that occurs again in an outing starts a new series.
 */
function findBestRun<Item extends SeriesGame>(games: Item[]): Item[] {
  const gamesByNumber = new Map<number, Item>();
  let bestRun: Item[] = [];
  let bestSum = -1;
  let previousOuting = -1;
  let number = -1;

  for (const game of games.sort((a, b) => a.outingIndex - b.outingIndex)) {
    const isNewOuting = game.outingIndex !== previousOuting;
    previousOuting = game.outingIndex;
    number = game.number !== UNNUMBERED ? game.number : isNewOuting ? 0 : number + 1;
    if (isNewOuting || gamesByNumber.has(number)) gamesByNumber.clear();
    gamesByNumber.set(number, game);
    if (gamesByNumber.size < GAMES_PER_SERIES) continue;

    // Rows may be in any order, so this game can be the first, second or third of a run.
    for (let first = number - GAMES_PER_SERIES + 1; first <= number; first++) {
      let sum = 0;
      for (let offset = 0; offset < GAMES_PER_SERIES; offset++) sum += gamesByNumber.get(first + offset)?.score ?? NaN;
      if (!(sum > bestSum)) continue;
      bestSum = sum;
      bestRun = Array.from({ length: GAMES_PER_SERIES }, (_, offset) => gamesByNumber.get(first + offset)!);
    }
  }
  return bestRun;
}

/** Returns the sum of `games`, or `null` if there are none. */
export function sumSeries(games: readonly { readonly score: number }[]): number | null {
  return games.length > 0 ? sumBy(games, ({ score }) => score) : null;
}

/**
 * One bowler's games in run-length encoding, for files with millions of rows. Each run of consecutive games is stored
 * as `~outingIndex` (the only negative entry), the number of its first game, and then the scores.
 */
export class SeriesLog {
  readonly #chunks: Int32Array[] = [];
  #entries: number[] = [];
  #outingIndex = -1;
  #nextNumber = UNNUMBERED;

  add(outingIndex: number, gameNumber: number | null | undefined, score: number): void {
    const number = gameNumber ?? UNNUMBERED;
    if (outingIndex !== this.#outingIndex || number !== this.#nextNumber) this.#entries.push(~outingIndex, number);
    this.#outingIndex = outingIndex;
    this.#nextNumber = getNextNumber(number);
    if (this.#entries.push(score) < CHUNK_LENGTH) return;
    this.#chunks.push(Int32Array.from(this.#entries));
    this.#entries = [];
  }

  computeHighSeries(): number | null {
    const games: SeriesGame[] = [];
    let outingIndex = 0;
    let number = UNNUMBERED;
    for (const entries of [...this.#chunks, Int32Array.from(this.#entries)]) {
      for (let index = 0; index < entries.length; index++) {
        if (entries[index]! < 0) {
          outingIndex = ~entries[index++]!;
          number = entries[index++]!;
        }
        games.push({ outingIndex, number, score: entries[index]! });
        number = getNextNumber(number);
      }
    }
    return sumSeries(findBestRun(games));
  }
}

function getNextNumber(number: number): number {
  return number === UNNUMBERED ? UNNUMBERED : number + 1;
}

/** Returns the games of the high series over all bowlers, or `[]`. */
export function findHighSeries<Input>(games: readonly CountedGame<Input>[]): CountedGame<Input>[] {
  const outings = new OutingIndex();
  const nameKeys = new Map<string, string>();
  const seriesGames = games.flatMap((game) => {
    const outingIndex = outings.getIndex(game.record);
    return outingIndex === null
      ? []
      : { outingIndex, number: game.record.number ?? UNNUMBERED, score: game.score, game };
  });
  const byBowler = groupBy(seriesGames, ({ game: { record } }) =>
    getOrCompute(nameKeys, record.bowler ?? "", () => nameKey(record.bowler ?? "")),
  );
  return Array.from(byBowler.values(), findBestRun)
    .reduce((best, run) => ((sumSeries(run) ?? -1) > (sumSeries(best) ?? -1) ? run : best), [])
    .map(({ game }) => game);
}

/**
 * Finds the games that make up the `highSeries` of `statistics`.
 *
 * @param games - Records, games or totals. Only those that count are used.
 * @param options - The rule set and frame count of bare totals.
 * @returns The three inputs in game order, or `[]` if there is no series.
 * @throws {PinfallError} for an invalid record or total, or for games of different rule sets or lengths.
 */
export function highSeriesGames<Input extends GameInput>(games: Iterable<Input>, options?: GameOptions): Input[] {
  return findHighSeries(listCountedGames(games, options)).map(({ input }) => input);
}
