// A change set holds each changed record before and after. Its inverse undoes it, and one that was built from a
// stale state is rejected instead of overwriting newer records (optimistic concurrency control).
import { getOrCompute } from "../../util/collections.js";
import { createConflictError } from "./errors.js";
import { indexById, isDeepEqual, type GameRecord, type Records } from "./records.js";
import type { CHANGE_SET_SCHEMA, Infer } from "./schemas.js";
import type { State } from "./state.js";

/** `null` means that the record does not exist. */
export type Change<Item> = readonly [before: Item | null, after: Item | null];
export type ChangeSet = Infer<typeof CHANGE_SET_SCHEMA>;

function swapPair<Item>([first, second]: readonly [Item, Item]): [Item, Item] {
  return [second, first];
}

export function invertChangeSet({ people, outings, games, lane, preferences }: ChangeSet): ChangeSet {
  return {
    people: people.map(swapPair),
    outings: outings.map(swapPair),
    games: games.map(swapPair),
    lane: lane && swapPair(lane),
    preferences: preferences && swapPair(preferences),
  };
}

function assertUnchanged<Item extends { id: string }>(
  items: ReadonlyMap<string, Item>,
  [before, after]: Change<Item>,
): void {
  if (!isDeepEqual(items.get((before ?? after)!.id) ?? null, before)) throw createConflictError();
}

/** Applies the changes to people or outings. A record whose id is in `listReferencedIds()` is never removed. */
function applyRecordChanges<Item extends { id: string }>(
  items: ReadonlyMap<string, Item>,
  changes: readonly Change<Item>[],
  listReferencedIds: () => Iterable<string>,
): ReadonlyMap<string, Item> {
  if (changes.length === 0) return items;
  const result = new Map(items);
  let referencedIds: Set<string> | undefined;
  for (const change of changes) {
    const [before, after] = change;
    // An insertion is not checked: the record may still exist because an undo could not remove it.
    if (before && after) assertUnchanged(items, change);
    if (after) result.set(after.id, after);
    else if (!(referencedIds ??= new Set(listReferencedIds())).has(before!.id)) result.delete(before!.id);
  }
  return result;
}

function applyGameChanges(games: Records["games"], changes: ChangeSet["games"]): Records["games"] {
  if (changes.length === 0) return games;
  const changedOutings = new Map<string, Map<string, GameRecord>>();
  const getOutingGames = ({ outing }: GameRecord): Map<string, GameRecord> =>
    getOrCompute(changedOutings, outing, () => indexById(games.get(outing) ?? []));

  for (const change of changes) {
    const [before, after] = change;
    assertUnchanged(getOutingGames((before ?? after)!), change);
    if (before && before.outing !== after?.outing) getOutingGames(before).delete(before.id);
    if (after) getOutingGames(after).set(after.id, after);
  }
  const result = new Map(games);
  for (const [outingId, outingGames] of changedOutings) {
    if (outingGames.size > 0) result.set(outingId, [...outingGames.values()]);
    else result.delete(outingId);
  }
  return result;
}

function compareAndSwap<Value>(current: Value, change: readonly [Value, Value] | null): Value {
  return change && isDeepEqual(current, change[0]) ? change[1] : current;
}

/** @throws {PinfallError} if a record differs from its `before` value, or a reference would dangle. */
export function applyChangeSet(state: State, changeSet: ChangeSet): State {
  const games = applyGameChanges(state.games, changeSet.games);
  const lane = compareAndSwap(state.lane, changeSet.lane);
  const outings = applyRecordChanges(state.outings, changeSet.outings, () => [lane.outing, ...games.keys()]);
  const people = applyRecordChanges(state.people, changeSet.people, () =>
    [...lane.lineUp, ...[...games.values()].flat()].map(({ person }) => person),
  );

  const hasDanglingReference =
    changeSet.games.some(([, game]) => game && !(people.has(game.person) && outings.has(game.outing))) ||
    lane.lineUp.some(({ person }) => !people.has(person));
  if (hasDanglingReference) throw createConflictError();
  const preferences = compareAndSwap(state.preferences, changeSet.preferences);
  return { ...state, people, outings, games, lane, preferences };
}
