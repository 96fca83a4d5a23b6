// Renaming a person, which merges two people if the new name is taken.
import { groupBy } from "../../util/collections.js";
import type { ChangeSet } from "./change-set.js";
import { ChangeSetBuilder } from "./change-set-builder.js";
import { FieldError } from "./errors.js";
import { addFormerNames, assertName, findPersonByCurrentName, getDisplayName, renamePerson } from "./people.js";
import {
  getFinalScore,
  haveCompatibleEvents,
  isActiveEntry,
  isSameKind,
  listEntries,
  updateRecord,
  type ActionContext,
  type Entry,
  type GameRecord,
  type Person,
} from "./records.js";
import type { State } from "./state.js";

type Duplicate = readonly [redundant: GameRecord, kept: GameRecord];

/**
 * Returns the duplicates if two series of one date are copies of each other: at least half of the games with the
 * same number have the same score, and either the events are compatible or several scores are equal.
 */
function findSeriesDuplicates(series: readonly Entry[], otherSeries: readonly Entry[]): Duplicate[] {
  const [{ outing }, { outing: otherOuting }] = [series[0]!, otherSeries[0]!];
  if (!isSameKind(outing, otherOuting) || outing.practice !== otherOuting.practice) return [];
  const otherByNumber = new Map(otherSeries.map((entry) => [entry.game.number, entry]));
  const pairs = series.flatMap((entry) => {
    const other = otherByNumber.get(entry.game.number);
    return other ? [[entry, other] as const] : [];
  });
  const equalPairs = pairs.filter(([entry, other]) => getFinalScore(entry) === getFinalScore(other));
  const isCopy =
    equalPairs.length >= pairs.length / 2 && (equalPairs.length > 1 || haveCompatibleEvents(outing, otherOuting));
  return (isCopy ? equalPairs : [])
    .map(([{ game }, { game: other }]): Duplicate => (game.total === null ? [other, game] : [game, other]))
    .filter(([redundant]) => redundant.total !== null);
}

function findDuplicates(state: State, person: Person, other: Person): Map<GameRecord, GameRecord> {
  const entries = listEntries(state).filter((entry) => isActiveEntry(entry) && entry.outing.date !== null);
  const listSeries = ({ id }: Person): Entry[][] => [
    ...groupBy(entries, ({ game }) => (game.person === id ? game.outing : undefined)).values(),
  ];
  const otherSeriesByDate = groupBy(listSeries(other), ([first]) => first!.outing.date);
  const duplicates = listSeries(person).flatMap((series) =>
    (otherSeriesByDate.get(series[0]!.outing.date) ?? []).flatMap((otherSeries) =>
      findSeriesDuplicates(series, otherSeries),
    ),
  );
  return new Map(duplicates);
}

/** Returns the totals that a merge of the two people would duplicate. A game with balls is never returned. */
export function findDuplicateGames(state: State, person: Person, other: Person): GameRecord[] {
  return [...findDuplicates(state, person, other).keys()];
}

/**
 * Renames `person`. If another person has `name`, merges `person` into them and moves duplicate totals to the bin.
 *
 * @throws {FieldError} if `name` is empty, or if both people are in the line-up.
 */
export function buildRenameChangeSet(state: State, person: Person, name: string, { time }: ActionContext): ChangeSet {
  assertName(name, "name");
  const builder = new ChangeSetBuilder(state);
  const target = findPersonByCurrentName(state, name) ?? person;
  builder.putPerson(addFormerNames(renamePerson(target, name, time), [person.name, ...person.formerNames]));
  if (target.id === person.id) return builder.build();

  const { lineUp } = state.lane;
  if ([person, target].every(({ id }) => lineUp.some((slot) => slot.person === id))) {
    const names = `${getDisplayName(person)} and ${getDisplayName(target)}`;
    throw new FieldError("name", `${names} are both in the line-up. Take one out of it first.`);
  }
  for (const game of [...state.games.values()].flat()) {
    if (game.person === person.id) builder.putGame(game, updateRecord(game, { person: target.id }, time));
  }
  for (const [redundant, kept] of findDuplicates(state, person, target)) {
    // The kept game takes over the import key, so that the next import of the file matches it.
    const importKey = kept.importKey ?? redundant.importKey;
    builder.putGame(kept, updateRecord(kept, { person: target.id, importKey }, time));
    builder.putGame(redundant, updateRecord(redundant, { person: target.id, importKey: null, deleted: time }, time));
  }
  builder.removePerson(person);
  builder.lane = {
    ...state.lane,
    lineUp: lineUp.map((slot) => (slot.person === person.id ? { ...slot, person: target.id } : slot)),
  };
  return builder.build();
}
