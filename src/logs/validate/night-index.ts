// A bounded map from (night, bowler) to a value, for checks that compare rows with earlier rows of a streamed file.
import type { Occasion } from "../../game/played-game.js";
import { getOrCompute } from "../../util/collections.js";
import { getNameKey } from "../cells/text.js";

/** When the index holds this many (night, bowler) pairs, the nights that were added first are evicted. */
const MAX_ENTRY_COUNT = 200_000;

type Night = Pick<Occasion, "week" | "date" | "event">;

export class NightIndex<Value> {
  readonly #nights = new Map<string, Map<string, Value>>();
  #entryCount = 0;
  /** Consecutive rows usually share a night, so the last lookup is cached. */
  #lastLookup: (Night & { readonly scope: string; readonly bowlers: Map<string, Value> }) | undefined;

  /** `scope` separates nights that have the same week, date and event. */
  get(night: Night, scope: string, bowler: string): Value | undefined {
    return this.#getBowlers(night, scope).get(getNameKey(bowler));
  }

  set(night: Night, scope: string, bowler: string, value: Value): void {
    const bowlers = this.#getBowlers(night, scope);
    const previousSize = bowlers.size;
    this.#entryCount += bowlers.set(getNameKey(bowler), value).size - previousSize;
    if (this.#entryCount > MAX_ENTRY_COUNT) this.#evictOldestNights();
  }

  #getBowlers({ week, date, event }: Night, scope: string): Map<string, Value> {
    const last = this.#lastLookup;
    if (last?.week === week && last.date === date && last.event === event && last.scope === scope) return last.bowlers;
    const key = `${week} ${date} ${scope} ${getNameKey(event ?? "")}`;
    const bowlers = getOrCompute(this.#nights, key, () => new Map<string, Value>());
    this.#lastLookup = { week, date, event, scope, bowlers };
    return bowlers;
  }

  #evictOldestNights(): void {
    // Evicting a tenth at a time avoids rescanning the deleted entries at the start of the map for each night.
    for (const [key, bowlers] of this.#nights) {
      this.#nights.delete(key);
      this.#entryCount -= bowlers.size;
      if (this.#entryCount < 0.9 * MAX_ENTRY_COUNT) break;
    }
    this.#lastLookup = undefined;
  }
}
