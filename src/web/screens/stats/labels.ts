// The labels of a game that statistics can be filtered and compared by.
import type { PlayedEntry } from "../../model/played.js";
import { dedupeNames } from "../../model/suggestions.js";

/** The display name of each label, by its route parameter. */
export const LABEL_TITLES = {
  event: "Event",
  centre: "Centre",
  lane: "Lane",
  pattern: "Oil pattern",
  ball: "Ball",
  team: "Team",
  number: "Game of the series",
} as const;

export type Label = keyof typeof LABEL_TITLES;
export type LabelOption = readonly [value: string, text: string];

const MAX_OPTIONS = 100;

/** Lists the distinct values of `label` in `games`. If only some games have one, the value "" selects the others. */
export function listLabelOptions(games: readonly PlayedEntry[], label: Label): LabelOption[] {
  const values = new Set(games.map((game) => String(game[label] ?? "")));
  const options = dedupeNames(values)
    .slice(-MAX_OPTIONS)
    .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))
    .map((value): LabelOption => [value, label === "number" ? `Game ${value}` : value]);
  return values.has("") && options.length > 0 ? [...options, ["", "None"]] : options;
}
