// In formats 1 and 2, `nameKey` kept trailing punctuation, so "Ana" and "Ana." could be two people.
import { nameKey } from "../../index.js";
import type { Person } from "../model/records.js";

/** Returns the key that `name` had in those formats. The appended letter keeps the punctuation from being trailing. */
export function getLegacyNameKey(name: string): string {
  return nameKey(`${name.trim()}x`);
}

/** Appends " 2", " 3" and so on to a name whose key is taken, so that statistics keep the two people apart. */
export function disambiguateNames(people: readonly Person[]): Person[] {
  const allKeys = new Set(people.map(({ name }) => nameKey(name)));
  const counts = new Map<string, number>();
  return people.map((person) => {
    const key = nameKey(person.name);
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && allKeys.has(nameKey(`${person.name} ${count}`))) count++;
    counts.set(key, count);
    return count === 1 ? person : { ...person, name: `${person.name} ${count}` };
  });
}
