// Reads and writes the state incrementally within a transaction. An outing is one record with its games, so a ball
// writes only that record and the head.
import { repairHandicapRule } from "../model/preferences.js";
import { indexById } from "../model/records.js";
import { INITIAL_STATE, type State } from "../model/state.js";
import { DATABASE_VERSION, ignoreRejection, type Transaction } from "./connection.js";

/** The state that the database held after `saveCount` saves. With 0, none of `state` is known to be stored. */
export interface Snapshot {
  readonly state: State;
  readonly saveCount: number;
}

export const EMPTY_SNAPSHOT: Snapshot = { state: INITIAL_STATE, saveCount: 0 };

/** Above this count, one `getAll` is faster than separate requests. */
const MAX_INCREMENTAL_OUTINGS = 20;

/** Returns the stored state, reading only what changed since `known`. The records must have the current format. */
export async function readSnapshot(transaction: Transaction, known: Snapshot): Promise<Snapshot> {
  const head = await transaction.objectStore("head").get("head");
  // If the browser has cleared the database, the next save writes the known state again.
  if (!head) return { state: known.state, saveCount: 0 };
  const { version, save: saveCount, wrote, lane, preferences, applied } = head;
  if (version !== DATABASE_VERSION) throw new Error(`Expected stored format ${DATABASE_VERSION}, received ${version}.`);
  if (saveCount === known.saveCount) return known;

  const isIncremental =
    known.saveCount > 0 && saveCount === known.saveCount + 1 && wrote.outings.length <= MAX_INCREMENTAL_OUTINGS;
  const outingStore = transaction.objectStore("outings");
  const [outingRecords, people] = await Promise.all([
    isIncremental ? Promise.all(wrote.outings.map((id) => outingStore.get(id))) : outingStore.getAll(),
    isIncremental && !wrote.people ? undefined : transaction.objectStore("people").get("people"),
  ]);
  const outings = new Map(isIncremental ? known.state.outings : []);
  const games = new Map(isIncremental ? known.state.games : []);
  for (const id of wrote.outings) {
    outings.delete(id);
    games.delete(id);
  }
  for (const record of outingRecords) {
    if (record) outings.set(record.outing.id, record.outing);
    if (record?.games.length) games.set(record.outing.id, record.games);
  }
  const state = {
    people: people ? indexById(people) : known.state.people,
    outings,
    games,
    lane,
    preferences: { ...preferences, handicap: repairHandicapRule(preferences.handicap) },
    applied,
  };
  return { state, saveCount };
}

/** Writes the records of `state` that are not identical to those of `stored`. */
export function writeSnapshot(transaction: Transaction<"readwrite">, stored: Snapshot, state: State): Snapshot {
  const before = stored.saveCount === 0 ? undefined : stored.state;
  const outingStore = transaction.objectStore("outings");
  const writtenIds: string[] = [];
  for (const [id, outing] of state.outings) {
    const games = state.games.get(id);
    if (outing === before?.outings.get(id) && games === before.games.get(id)) continue;
    ignoreRejection(outingStore.put({ outing, games: games ?? [] }));
    writtenIds.push(id);
  }
  for (const id of before && before.outings !== state.outings ? before.outings.keys() : []) {
    if (state.outings.has(id)) continue;
    ignoreRejection(outingStore.delete(id));
    writtenIds.push(id);
  }
  const wrote = { outings: writtenIds, people: state.people !== before?.people };
  if (wrote.people) ignoreRejection(transaction.objectStore("people").put([...state.people.values()], "people"));

  const { lane, preferences, applied } = state;
  const saveCount = stored.saveCount + 1;
  const head = { version: DATABASE_VERSION, save: saveCount, wrote, lane, preferences, applied };
  ignoreRejection(transaction.objectStore("head").put(head, "head"));
  return { state, saveCount };
}
