// Derived views of the stored records. Each is computed lazily, and not again when only the lane changes.
import { computed } from "@preact/signals";
import { collectSuggestions } from "../model/suggestions.js";
import { toPlayedEntry } from "../model/played.js";
import { listEntries, isActiveEntry } from "../model/records.js";
import { state } from "./store.js";

const people = computed(() => state.value.people);
const outings = computed(() => state.value.outings);
const games = computed(() => state.value.games);
const records = computed(() => ({ people: people.value, outings: outings.value, games: games.value }));
const entries = computed(() => listEntries(records.value));

/** In chronological order. */
export const activeEntries = computed(() => entries.value.filter(isActiveEntry));
export const playedEntries = computed(() => activeEntries.value.map(toPlayedEntry));
/** Most recently deleted first. */
export const deletedEntries = computed(() =>
  entries.value.filter((entry) => !isActiveEntry(entry)).sort((a, b) => b.game.deleted! - a.game.deleted!),
);
export const suggestions = computed(() => collectSuggestions(records.value));
