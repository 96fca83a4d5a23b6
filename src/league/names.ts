import { nameKey, tidyName } from "../game/names.js";
import { compareValues, getOrCompute } from "../util/collections.js";

/** A bowler, team, group or event. All spellings of a name share one object, so it can be compared by identity. */
export interface Entity {
  /** The first spelling that was interned. */
  readonly name: string;
  readonly key: string;
  readonly sortKey: string;
}

/** Interns names: maps every spelling with the same key to one `Entity`. */
export class NameRegistry {
  readonly #getKey: (name: string) => string;
  readonly #byKey = new Map<string, Entity>();
  readonly #bySpelling = new Map<string, Entity | null>();

  constructor(getKey = nameKey) {
    this.#getKey = getKey;
  }

  /** Returns `null` for a blank name. */
  intern(spelling: string | null | undefined): Entity | null {
    if (!spelling) return null;
    const cached = this.#bySpelling.get(spelling);
    return cached === undefined ? this.#addSpelling(spelling) : cached;
  }

  #addSpelling(spelling: string): Entity | null {
    const key = this.#getKey(spelling);
    const entity = key
      ? getOrCompute(this.#byKey, key, () => ({ name: tidyName(spelling), key, sortKey: toSortKey(key) }))
      : null;
    this.#bySpelling.set(spelling, entity);
    return entity;
  }
}

/** Like `nameKey`, and also equal for "Team 3", "#3" and "03". */
export function getTeamKey(name: string): string {
  return nameKey(name).replace(/^(?:team ?)?#?0*(?=\d+$)/, "");
}

export function isBye(team: Entity | null): boolean {
  return team?.key === "bye";
}

/** Sorts "é" with "e", and "9" before "10". `Intl.Collator` is avoided because of its start-up time. */
function toSortKey(key: string): string {
  return key.normalize("NFD").replace(/\d+/g, (digits) => digits.padStart(12, "0"));
}

export function compareEntities(a: Entity, b: Entity): number {
  return compareValues(a.sortKey, b.sortKey);
}
