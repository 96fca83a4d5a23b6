// Autocomplete suggestions for the free-text fields, most recent first.
import { nameKey } from "../../index.js";
import { compareOutings, type Records } from "./records.js";

const MAX_SUGGESTIONS = 200;

export type Suggestions = Record<"bowler" | "event" | "centre" | "lane" | "pattern" | "team" | "ball", string[]>;

/** Returns the first spelling of each non-empty name. */
export function dedupeNames(names: Iterable<string>): string[] {
  const distinctNames = [...new Set(names)];
  const firstSpellings = new Map(distinctNames.toReversed().map((name) => [nameKey(name), name]));
  return distinctNames.filter((name) => name && firstSpellings.get(nameKey(name)) === name);
}

export function collectSuggestions(records: Records): Suggestions {
  const outings = [...records.outings.values()].sort(compareOutings).reverse();
  const games = outings.flatMap(({ id }) => records.games.get(id) ?? []);
  const toSuggestions = (names: string[]): string[] => dedupeNames(names).slice(0, MAX_SUGGESTIONS);
  return {
    bowler: toSuggestions(games.map(({ person }) => records.people.get(person)!.name)),
    event: toSuggestions(outings.map(({ event }) => event)),
    centre: toSuggestions(outings.map(({ centre }) => centre)),
    lane: toSuggestions(outings.map(({ lane }) => lane)),
    pattern: toSuggestions(outings.map(({ pattern }) => pattern)),
    team: toSuggestions(outings.flatMap(({ teams }) => teams.map(({ name }) => name))),
    ball: toSuggestions(games.map(({ ball }) => ball)),
  };
}
