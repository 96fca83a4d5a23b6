// Describes a diff in words: the counts of the preview, and what confirming it does.
import { formatCount, formatInteger } from "../../render/index.js";
import type { Entry } from "../model/records.js";
import {
  listItemMatches,
  listRejectedMatches,
  type ChoiceGetter,
  type DiffItem,
  type ImportDiff,
} from "./diff-items.js";

export type ItemType = DiffItem["type"];

/** The label of each type of item, in display order: those that most need a review come first. */
export const ITEM_LABELS: Readonly<Record<ItemType, string>> = {
  rename: "renamed",
  otherName: "under another name",
  outing: "with another date or label",
  otherScores: "with other scores",
  changed: "different",
  implausibleDate: "with an unlikely date",
  deletedThere: "deleted in the backup",
  deletedHere: "deleted here",
  missing: "no longer in the file",
  new: "new",
  unchanged: "already here",
};

const VERBS = { file: ["import", "imported"], backup: ["restore", "restored"], link: ["add", "added"] } as const;

function listIncomingEntries(item: DiffItem): Entry[] {
  return "incoming" in item ? [item.incoming] : listItemMatches(item).map(({ incoming }) => incoming);
}

/** Returns a title such as "3 already here". It counts games, or people for renames. `items` must have one type. */
export function formatGroupTitle(items: readonly DiffItem[]): string {
  const { type } = items[0]!;
  if (type === "rename") return `${formatCount(items.length, "bowler")} ${ITEM_LABELS[type]}`;
  const gameCount = type === "missing" ? items.length : items.flatMap(listIncomingEntries).length;
  return `${formatInteger(gameCount)} ${ITEM_LABELS[type]}`;
}

/**
 * Returns what confirming does, such as "Import 3 games and move 2 games to the bin", and the same in the past tense.
 * Returns `undefined` if no game or person would change.
 */
export function describeEffects(
  diff: ImportDiff,
  getChoice: ChoiceGetter,
): [action: string, result: string] | undefined {
  const takenItems = diff.items.filter((item) => getChoice(item) === "take");
  const isDeletion = ({ type }: DiffItem): boolean => type === "missing" || type === "deletedThere";
  const deletionCount = takenItems.filter(isDeletion).length;
  const renameCount = takenItems.filter(({ type }) => type === "rename").length;
  const gameCount = new Set([
    ...takenItems.filter((item) => !isDeletion(item)).flatMap(listIncomingEntries),
    ...[...listRejectedMatches(diff, getChoice)].map(({ incoming }) => incoming),
  ]).size;

  const formatSentence = (importVerb: string, moveVerb: string, renameVerb: string): string => {
    const clauses = [
      gameCount > 0 ? `${importVerb} ${formatCount(gameCount, "game")}` : "",
      deletionCount > 0 ? `${moveVerb} ${formatCount(deletionCount, "game")} to the bin` : "",
      renameCount > 0 ? `${renameVerb} ${formatCount(renameCount, "bowler")}` : "",
    ];
    const sentence = new Intl.ListFormat("en-GB").format(clauses.filter(Boolean));
    return sentence.charAt(0).toUpperCase() + sentence.slice(1);
  };
  if (gameCount + deletionCount + renameCount === 0) return undefined;
  const [verb, pastVerb] = VERBS[diff.batch.kind];
  return [formatSentence(verb, "move", "rename"), `${formatSentence(pastVerb, "moved", "renamed")}.`];
}
