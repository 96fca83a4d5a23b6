import { assertCount, assertKnownKeys } from "../rules/options.js";
import { getOrCompute } from "../util/collections.js";
import { DEFAULT_GAME_CONFIG, type GameOptions } from "../rules/game-config.js";
import { computeAverage } from "./average.js";
import {
  listCountedGames,
  toCountedRecord,
  getValidatedScore,
  resolveRecordConfig,
  type GameInput,
} from "./counted.js";

/** One game, or all the games of one date. */
export interface TrendPoint {
  readonly date: string | null;
  readonly games: number;
  /** The average of this point's games; for one game, its score. */
  readonly average: number;
  /** The cumulative average up to and including this point. */
  readonly averageSoFar: number;
}

/** Scores over time. */
export interface Trend {
  /** In the order given. */
  readonly byGame: readonly TrendPoint[];
  /** Earliest first, without the games that have no date. */
  readonly byDate: readonly TrendPoint[];
}

interface PinTotal {
  readonly date: string | null;
  games: number;
  pinfall: number;
}

function toTrendPoints(sums: readonly PinTotal[], initial = { games: 0, pinfall: 0 }): TrendPoint[] {
  const cumulative = { ...initial };
  return sums.map(({ date, games, pinfall }) => {
    cumulative.games += games;
    cumulative.pinfall += pinfall;
    return {
      date,
      games,
      average: computeAverage(pinfall, games),
      averageSoFar: computeAverage(cumulative.pinfall, cumulative.games),
    };
  });
}

/** The incremental form of `trend`, for more games than fit in memory. */
export class TrendTally implements Trend {
  readonly #maxPointCount: number;
  readonly #totalsByDate = new Map<string, PinTotal>();
  #games: PinTotal[] = [];
  readonly #dropped = { games: 0, pinfall: 0 };

  /**
   * @param options - `latest` limits `byGame` and `byDate` to their last points.
   * @throws {PinfallError} `bad-option` for an invalid or unknown option.
   */
  constructor(options: { readonly latest?: number | undefined } = {}) {
    assertKnownKeys(options, ["latest"]);
    assertCount(options.latest ?? 0, "latest");
    this.#maxPointCount = options.latest ?? Infinity;
  }

  /**
   * Adds one game, if it counts.
   *
   * @param game - A record, a `Game` or a total.
   * @throws {PinfallError} for an invalid record, total or date.
   */
  add(game: GameInput): void {
    const record = toCountedRecord(game);
    if (record) {
      this.addScore(getValidatedScore(record, resolveRecordConfig(record, DEFAULT_GAME_CONFIG)), record.date || null);
    }
  }

  /** @internal */
  addScore(score: number, date: string | null): void {
    if (this.#games.push({ date, games: 1, pinfall: score }) > 2 * this.#maxPointCount) this.#dropOldGames();
    if (date === null) return;
    const sum = getOrCompute(this.#totalsByDate, date, () => ({ date, games: 0, pinfall: 0 }));
    sum.games++;
    sum.pinfall += score;
  }

  #dropOldGames(): void {
    for (const { pinfall } of this.#games.splice(0, this.#games.length - this.#maxPointCount)) {
      this.#dropped.games++;
      this.#dropped.pinfall += pinfall;
    }
  }

  get byGame(): TrendPoint[] {
    this.#dropOldGames();
    return toTrendPoints(this.#games, this.#dropped);
  }

  get byDate(): TrendPoint[] {
    const points = toTrendPoints([...this.#totalsByDate.values()].sort((a, b) => (a.date! < b.date! ? -1 : 1)));
    return points.slice(Math.max(0, points.length - this.#maxPointCount));
  }
}

/**
 * Computes scores and cumulative averages over time.
 *
 * @param games - Records, games or totals, in the order bowled. Only those that count are used.
 * @param options - The rule set and frame count of bare totals.
 * @returns One point per game, and one per date.
 * @throws {PinfallError} for an invalid record, total or date, or for games of different rule sets or lengths.
 * @example
 * trend([150, 171]).byGame.map(({ averageSoFar }) => averageSoFar); // [150, 160]
 */
export function trend(games: Iterable<GameInput>, options?: GameOptions): Trend {
  const tally = new TrendTally();
  for (const { record, score } of listCountedGames(games, options)) tally.addScore(score, record.date || null);
  return { byGame: tally.byGame, byDate: tally.byDate };
}
