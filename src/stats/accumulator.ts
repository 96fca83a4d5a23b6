// Accumulates one bowler's statistics incrementally, in constant memory.
import type { Game } from "../game/game.js";
import { listDeliveries } from "../game/history.js";
import type { Delivery } from "../rules/state-graph.js";
import { getOrCompute } from "../util/collections.js";
import { computeAverage } from "./average.js";
import type { LeaveFigures, Statistics } from "./types.js";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

export class StatisticsAccumulator {
  readonly #counts = {
    firstBalls: 0,
    strikes: 0,
    spareChances: 0,
    spares: 0,
    singlePinChances: 0,
    singlePinSpares: 0,
    splitChances: 0,
    splitSpares: 0,
    cleanGames: 0,
    longestStrikeRun: 0,
  };
  #leaves: Map<readonly number[], Writable<LeaveFigures>> | undefined;
  #gameCount = 0;
  #pinfall = 0;
  #firstBallPins = 0;
  #high: number | null = null;
  #low: number | null = null;

  /** Adds a finished game by its score, and by its balls if they are known. */
  add(score: number, game: Game | null | undefined): void {
    this.#gameCount++;
    this.#pinfall += score;
    this.#high = Math.max(this.#high ?? score, score);
    this.#low = Math.min(this.#low ?? score, score);
    if (game) this.#addBalls(listDeliveries(game.history));
  }

  #addBalls(deliveries: readonly Delivery[]): void {
    const counts = this.#counts;
    let strikeRun = 0;
    let isClean = true;
    for (let index = 0; index < deliveries.length; index++) {
      const { kind, pins, endsFrame, from } = deliveries[index]!.transition;
      if (from.state.rackBall === 1) {
        counts.firstBalls++;
        this.#firstBallPins += pins;
      } else if (from.state.rackBall === 2) {
        this.#addSpareChance(deliveries[index - 1]!, kind === "spare" ? 1 : 0);
      }
      if (kind === "strike") counts.strikes++;
      strikeRun = kind === "strike" ? strikeRun + 1 : 0;
      counts.longestStrikeRun = Math.max(counts.longestStrikeRun, strikeRun);
      if (endsFrame && kind === "plain" && !from.state.hasFillBalls) isClean = false;
    }
    if (isClean) counts.cleanGames++;
  }

  #addSpareChance({ transition, split, standing }: Delivery, spareCount: 0 | 1): void {
    const counts = this.#counts;
    counts.spareChances++;
    counts.spares += spareCount;
    if (transition.to.state.standing === 1) {
      counts.singlePinChances++;
      counts.singlePinSpares += spareCount;
    }
    if (split) {
      counts.splitChances++;
      counts.splitSpares += spareCount;
    }
    if (standing) {
      this.#leaves ??= new Map();
      const leave = getOrCompute(this.#leaves, standing, () => ({ standing, chances: 0, spares: 0 }));
      leave.chances++;
      leave.spares += spareCount;
    }
  }

  toStatistics(highSeries: number | null): Statistics {
    const { firstBalls } = this.#counts;
    return {
      games: this.#gameCount,
      pinfall: this.#pinfall,
      average: this.#gameCount > 0 ? computeAverage(this.#pinfall, this.#gameCount) : null,
      exactAverage: this.#gameCount > 0 ? this.#pinfall / this.#gameCount : null,
      high: this.#high,
      low: this.#low,
      highSeries,
      ...this.#counts,
      firstBallAverage: firstBalls > 0 ? Math.round((100 * this.#firstBallPins) / firstBalls) / 100 : null,
      leaves: Array.from(this.#leaves?.values() ?? [], (leave) => ({ ...leave })).sort(compareLeavesByFrequency),
    };
  }
}

function compareLeavesByFrequency(a: LeaveFigures, b: LeaveFigures): number {
  const firstDifference = a.standing.findIndex((pin, index) => pin !== b.standing[index]);
  return (
    b.chances - a.chances ||
    (firstDifference < 0 ? -1 : a.standing[firstDifference]! - (b.standing[firstDifference] ?? 0))
  );
}
