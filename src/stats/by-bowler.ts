// Statistics grouped by bowler, rule set, frame count and practice flag.
import { nameKey } from "../game/names.js";
import { assertIterable, assertKnownKeys } from "../rules/options.js";
import { DEFAULT_GAME_CONFIG, type GameConfig } from "../rules/game-config.js";
import { toCountedRecord, getValidatedScore, resolveRecordConfig, type GameInput } from "./counted.js";
import { handicap, type HandicapRule } from "./handicap.js";
import { OutingIndex, SeriesLog } from "./high-series.js";
import { StatisticsAccumulator } from "./accumulator.js";
import type { BowlerStatistics } from "./types.js";

export interface ByBowlerOptions {
  /** The handicap rule. Without it, each result's `handicap` is `null`. */
  readonly handicap?: HandicapRule | null | undefined;
}

/** One bowler's games of one kind. Most bowlers have one kind, so further groups form a linked list through `next`. */
interface StatsGroup {
  readonly bowler: string | null;
  readonly config: GameConfig;
  readonly practice: boolean;
  readonly tally: StatisticsAccumulator;
  seriesLog: SeriesLog | undefined;
  next: StatsGroup | undefined;
}

/**
 * The incremental form of `statisticsByBowler`, for more games than fit in memory. Iterate over it for the results.
 *
 * @example
 * const tally = new BowlerTally();
 * for await (const record of readLog(stream)) tally.add(record);
 * for (const { bowler, average } of tally) console.log(bowler, average);
 */
export class BowlerTally implements Iterable<BowlerStatistics> {
  readonly #rule: HandicapRule | null | undefined;
  readonly #byKey = new Map<string, StatsGroup>();
  readonly #bySpelling = new Map<string | null, StatsGroup>();
  readonly #outings = new OutingIndex();

  /**
   * @param options - The handicap rule.
   * @throws {PinfallError} `bad-option` for an invalid rule or an unknown key.
   */
  constructor(options: ByBowlerOptions = {}) {
    assertKnownKeys(options, ["handicap"]);
    this.#rule = options.handicap;
    // Validates the rule before any game is read.
    if ((this.#rule ?? null) !== null) handicap(0, this.#rule!);
  }

  /**
   * Adds one game.
   *
   * @param game - A record, a `Game` or a total.
   * @returns Whether the game counts.
   * @throws {PinfallError} for an invalid record or total.
   */
  add(game: GameInput): boolean {
    const record = toCountedRecord(game);
    if (!record) return false;
    const config = resolveRecordConfig(record, DEFAULT_GAME_CONFIG);
    const score = getValidatedScore(record, config);
    const outingIndex = this.#outings.getIndex(record);
    const group = this.#getGroup(record.bowler ?? null, config, record.practice ?? false);
    group.tally.add(score, record.game);
    if (outingIndex !== null) (group.seriesLog ??= new SeriesLog()).add(outingIndex, record.number, score);
    return true;
  }

  #getGroup(bowler: string | null, config: GameConfig, practice: boolean): StatsGroup {
    let group = this.#bySpelling.get(bowler);
    if (!group) {
      // In form NFD, "É" sorts with "E". `Intl.Collator` would take longer to initialize than a small file takes to read.
      const key = nameKey(bowler ?? "").normalize("NFD");
      group = this.#byKey.get(key) ?? createGroup(key ? bowler : null, config, practice);
      this.#byKey.set(key, group);
      this.#bySpelling.set(bowler, group);
    }
    while (!matchesGroup(group, config, practice)) group = group.next ??= createGroup(group.bowler, config, practice);
    return group;
  }

  /** Yields the statistics sorted by name, with the first spelling of each name. */
  *[Symbol.iterator](): Iterator<BowlerStatistics> {
    for (const key of [...this.#byKey.keys()].sort()) {
      for (let group = this.#byKey.get(key); group; group = group.next) yield this.#computeStatistics(group);
    }
  }

  #computeStatistics({
    bowler,
    config: { rules, frameCount },
    practice,
    tally,
    seriesLog,
  }: StatsGroup): BowlerStatistics {
    const summary = tally.toStatistics(seriesLog?.computeHighSeries() ?? null);
    const handicapPins = this.#rule ? handicap(summary.average!, this.#rule) : null;
    return { bowler, rules, frameCount, practice, ...summary, handicap: handicapPins };
  }
}

function createGroup(bowler: string | null, config: GameConfig, practice: boolean): StatsGroup {
  return { bowler, config, practice, tally: new StatisticsAccumulator(), seriesLog: undefined, next: undefined };
}

function matchesGroup(group: StatsGroup, { rules, frameCount }: GameConfig, practice: boolean): boolean {
  return group.practice === practice && group.config.rules === rules && group.config.frameCount === frameCount;
}

/**
 * Computes statistics for each bowler, as `pinfall stats --json` prints them.
 *
 * @param games - Records, games or totals. Only those that count are used.
 * @param options - The handicap rule.
 * @returns One entry for each bowler, rule set, frame count and practice flag, sorted by name.
 * @throws {PinfallError} for an invalid record, total or option.
 * @example
 * statisticsByBowler(await readLog(file), { handicap: { percent: 90, base: 220 } });
 */
export function statisticsByBowler(games: Iterable<GameInput>, options?: ByBowlerOptions): BowlerStatistics[] {
  assertIterable(games, "games");
  const tally = new BowlerTally(options);
  for (const game of games) tally.add(game);
  return [...tally];
}
