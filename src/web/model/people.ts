// People and their names.
import { nameKey } from "../../index.js";
import { FieldError, type FieldName } from "./errors.js";
import { updateRecord, type Person, type Records } from "./records.js";

export function createPerson(id: string, name: string): Person {
  return { id, name, formerNames: [], changed: 0 };
}

export function getDisplayName({ name }: Pick<Person, "name">): string {
  return name || "(no name)";
}

export function getDefaultName(number: number): string {
  return `Bowler ${number}`;
}

/** Returns whether `name` is empty or generated, and therefore identifies nobody. */
export function isDefaultName(name: string): boolean {
  return /^(Bowler \d+)?$/.test(name);
}

/** @throws {FieldError} if `name` is empty. */
export function assertName(name: string, field: FieldName): void {
  if (!nameKey(name)) throw new FieldError(field, "A bowler needs a name.");
}

export function findPersonByCurrentName({ people }: Pick<Records, "people">, name: string): Person | undefined {
  const key = nameKey(name);
  return [...people.values()].find((person) => nameKey(person.name) === key);
}

/** Returns the people by the `nameKey` of each current and former name. Current names take precedence. */
export function indexPeopleByName({ people }: Pick<Records, "people">): Map<string, Person> {
  const index = new Map<string, Person>();
  for (const person of people.values()) {
    for (const name of person.formerNames) if (!isDefaultName(name)) index.set(nameKey(name), person);
  }
  for (const person of people.values()) index.set(nameKey(person.name), person);
  return index;
}

/** Finds a person by their current name or, failing that, a former one. */
export function findPersonByName(records: Pick<Records, "people">, name: string): Person | undefined {
  return indexPeopleByName(records).get(nameKey(name));
}

export function addFormerNames(person: Person, names: readonly string[]): Person {
  const formerNames = [...new Set([...person.formerNames, ...names])].filter((name) => name && name !== person.name);
  return { ...person, formerNames };
}

export function renamePerson(person: Person, name: string, time: number): Person {
  return name === person.name ? person : addFormerNames(updateRecord(person, { name }, time), [person.name]);
}

/** Returns the people who have a game, counting the bin, sorted by name. */
export function listBowlers({ people, games }: Records): Person[] {
  const ids = new Set<string>();
  for (const outingGames of games.values()) for (const { person } of outingGames) ids.add(person);
  return [...ids].map((id) => people.get(id)!).sort((a, b) => a.name.localeCompare(b.name));
}
