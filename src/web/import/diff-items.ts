// The types of an import diff. Each item is one decision for the user.
import type { Entry, Person } from "../model/records.js";
import type { ImportBatch } from "../model/state.js";
import type { Choice, GameChanges, OutingChanges } from "./compare.js";
import type { GameMatch } from "./match-games.js";

interface BaseItem {
  /** Identifies the item across recomputations of the diff. */
  readonly key: string;
  readonly defaultChoice: Choice;
}

/** An incoming game without a match. */
export interface NewGameItem extends BaseItem {
  readonly type: "new" | "implausibleDate";
  readonly incoming: Entry;
}

/** A matched game. `deletedHere` means that only the stored copy is in the bin; `deletedThere` is the opposite. */
export interface MatchedGameItem extends BaseItem {
  readonly type: "unchanged" | "changed" | "deletedHere" | "deletedThere";
  readonly match: GameMatch;
  readonly changes: GameChanges;
}

/** A game from an earlier version of the file, in an outing that the new version still has. */
export interface MissingGameItem extends BaseItem {
  readonly type: "missing";
  readonly stored: Entry;
}

/** One change for the matched games of two outings: other labels, or for `otherScores`, possibly another session. */
export interface OutingItem extends BaseItem {
  readonly type: "outing" | "otherScores";
  readonly matches: readonly GameMatch[];
  readonly changes: OutingChanges;
  /** If true, the choice also decides the games' own changes, which have no items. */
  readonly includesGameChanges: boolean;
}

/** A `rename` of a known person, or one change for the matched games that the batch has under an `otherName`. */
export interface PersonItem extends BaseItem {
  readonly type: "rename" | "otherName";
  readonly matches: readonly GameMatch[];
  readonly incomingPerson: Person;
  readonly storedPerson: Person;
  /** If true, `take` renames the stored person. Otherwise it gives the games to the incoming person. */
  readonly isRename: boolean;
}

export type DiffItem = NewGameItem | MatchedGameItem | MissingGameItem | OutingItem | PersonItem;

/** An incoming person, and who they are in the page. */
export interface Owner {
  readonly incomingPerson: Person;
  /** `undefined` for a new person. */
  readonly storedPerson: Person | undefined;
  /** The name that the games are stored under; `null` until the user gives one. */
  readonly name: string | null;
  /** True if `storedPerson` was identified by a series instead of a name. */
  readonly isAlias: boolean;
  /** True if the user gave `name`. */
  readonly isChosen: boolean;
}

export interface ImportDiff {
  readonly batch: ImportBatch;
  readonly owners: readonly Owner[];
  readonly matches: readonly GameMatch[];
  readonly items: readonly DiffItem[];
}

export type ChoiceGetter = (item: DiffItem) => Choice;

export function listItemMatches(item: DiffItem): readonly GameMatch[] {
  return "matches" in item ? item.matches : "match" in item ? [item.match] : [];
}

/** Returns the matches that the user chose to treat as different games. */
export function listRejectedMatches({ items }: ImportDiff, getChoice: ChoiceGetter): Set<GameMatch> {
  return new Set(items.filter((item) => getChoice(item) === "add").flatMap(listItemMatches));
}
