import { gameFilter, nameKey, TrendTally, type PlayedGame, type Trend } from "../../index.js";
import { formatCount } from "../../render/index.js";

const MAX_LISTED_EVENTS = 4;
const MAX_TREND_POINTS = 40;

/** Accumulates the heading of the `stats` report (game count, date range, events) and a single bowler's trend. */
export class StatsSummary {
  readonly #eventsByKey = new Map<string, string>();
  #previousEvent: string | undefined;
  #firstDate: string | undefined;
  #lastDate: string | undefined;
  #gameCount = 0;
  #undatedCount = 0;
  #isFirstBowler: ((game: PlayedGame) => boolean) | undefined;
  #trend: TrendTally | undefined = new TrendTally({ latest: MAX_TREND_POINTS });

  addGame(game: PlayedGame): void {
    const { bowler = null, date, event } = game;
    this.#gameCount++;
    this.#isFirstBowler ??= gameFilter({ bowler });
    if (this.#trend && !this.#isFirstBowler(game)) this.#trend = undefined;
    this.#trend?.add(game);

    if (!date) this.#undatedCount++;
    else if (date !== this.#lastDate) this.#addDate(date);
    if (event && event !== this.#previousEvent && this.#eventsByKey.size <= MAX_LISTED_EVENTS) this.#addEvent(event);
  }

  #addDate(date: string): void {
    if (!this.#firstDate || date < this.#firstDate) this.#firstDate = date;
    if (!this.#lastDate || date > this.#lastDate) this.#lastDate = date;
  }

  #addEvent(event: string): void {
    this.#previousEvent = event;
    this.#eventsByKey.getOrInsert(nameKey(event), event);
  }

  /** For example, "72 games · 2026-01-06 to 2026-03-10 · Tuesday Trios". */
  get description(): string {
    const [firstDate, lastDate] = [this.#firstDate, this.#lastDate];
    const dateRange = firstDate === lastDate ? (firstDate ?? "no dates") : `${firstDate} to ${lastDate}`;
    const undated = firstDate && this.#undatedCount > 0 ? ` and ${this.#undatedCount} without a date` : "";
    const events = [...this.#eventsByKey.values()];
    const eventList =
      events.slice(0, MAX_LISTED_EVENTS).join(", ") + (events.length > MAX_LISTED_EVENTS ? " and more" : "");
    return [formatCount(this.#gameCount, "game"), dateRange + undated, eventList || "no event named"].join(" · ");
  }

  /** `undefined` unless all games belong to one bowler. */
  get trend(): Trend | undefined {
    return this.#trend;
  }
}
