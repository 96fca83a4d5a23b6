// The diff between a batch (a score file, a backup or a link) and the stored records, which the user reviews.
import { groupBy } from "../../util/collections.js";
import { isPlausibleDate, toLocalDate } from "../model/dates.js";
import { isActiveEntry, isSameKind, listEntries, type Entry, type Records } from "../model/records.js";
import type { ImportBatch } from "../model/state.js";
import {
  getDefaultGameChoice,
  getDefaultOutingChoice,
  getGameChanges,
  getOutingChanges,
  haveSameId,
  isIncomingNewer,
} from "./compare.js";
import type { ImportDiff, MatchedGameItem, MissingGameItem, NewGameItem, OutingItem, Owner } from "./diff-items.js";
import { listOtherNameItems, listRenameItems } from "./diff-people.js";
import { matchGames, type GameMatch, type MatchResult } from "./match-games.js";
import { isAnonymous, matchPeople } from "./match-people.js";
import { groupPairsBy, haveSameSource } from "./proposals.js";

/** A date may be up to this far ahead, because the file can come from another time zone. */
const MAX_CLOCK_OFFSET_MS = 24 * 60 * 60 * 1000;

export interface DiffOptions {
  /** The current time, for the plausibility of dates. */
  readonly time: number;
  /** Names that the user gave, by incoming person id. */
  readonly chosenNames?: ReadonlyMap<string, string>;
  /** If true, games match by id only. */
  readonly byIdOnly?: boolean;
}

/** Returns whether the other device moved the game to another outing, even one with the same labels. */
function wasMovedThere(batch: ImportBatch, match: GameMatch): boolean {
  const storedOutingId = match.stored.outing.id;
  const isOtherOuting = match.incoming.outing.id !== storedOutingId && batch.outings.has(storedOutingId);
  return isOtherOuting && haveSameId(match) && isIncomingNewer(match);
}

function listOutingItems(
  batch: ImportBatch,
  { matches: allMatches, reimportedSources }: MatchResult,
  today: string,
): OutingItem[] {
  // Games that one device moved are decided by their own modification times, so each direction is an item.
  const getItemKey = (match: GameMatch): string => {
    const wasMoved = haveSameId(match) && match.incoming.outing.id !== match.stored.outing.id;
    return wasMoved ? `moved ${isIncomingNewer(match)}` : `uncertain ${match.isUncertain}`;
  };
  const isCorrection = (match: GameMatch): boolean =>
    batch.kind === "file" && (haveSameSource(match) || reimportedSources.has(match.stored.game.source));
  const groups = groupPairsBy(allMatches, ({ outing }) => outing).flatMap((group) => [
    ...groupBy(group, getItemKey).values(),
  ]);

  return groups.flatMap((matches): OutingItem[] => {
    const match = matches[0]!;
    const { incoming, stored, isUncertain } = match;
    // A game with an import key allows the three-way comparison.
    const changes = getOutingChanges(matches.find((other) => other.stored.game.importKey) ?? match, batch.kind);
    if (!isUncertain && Object.keys(changes).length === 0 && !wasMovedThere(batch, match)) return [];

    let defaultChoice = getDefaultOutingChoice(matches, batch.kind);
    if (isUncertain) defaultChoice = matches.some(isCorrection) ? "take" : "add";
    else if (batch.kind !== "backup" && !isPlausibleDate(changes.date ?? null, today)) defaultChoice = "skip";
    // Balls are valid only under their own rules, so a change of rules includes the scores.
    const includesGameChanges = isUncertain || !isSameKind(incoming.outing, stored.outing);
    const key = `outing ${incoming.game.id} ${stored.game.id}`;
    return [
      { type: isUncertain ? "otherScores" : "outing", key, defaultChoice, matches, changes, includesGameChanges },
    ];
  });
}

function createMatchedGameItem(batch: ImportBatch, match: GameMatch): MatchedGameItem {
  const { incoming, stored } = match;
  const changes = isActiveEntry(incoming) || isActiveEntry(stored) ? getGameChanges(match, batch.kind) : {};
  const base = { key: `game ${incoming.game.id} ${stored.game.id}`, match, changes };
  if (isActiveEntry(incoming) !== isActiveEntry(stored)) {
    const defaultChoice = batch.kind === "backup" && isIncomingNewer(match) ? "take" : "skip";
    return { ...base, type: isActiveEntry(stored) ? "deletedThere" : "deletedHere", defaultChoice };
  }
  return Object.keys(changes).length > 0
    ? { ...base, type: "changed", defaultChoice: getDefaultGameChoice(match, batch.kind) }
    : { ...base, type: "unchanged", defaultChoice: "skip" };
}

function createNewGameItem(batch: ImportBatch, incoming: Entry, today: string): NewGameItem {
  const key = `new ${incoming.game.id}`;
  // A backup's dates were accepted when its games were first stored.
  return batch.kind === "backup" || isPlausibleDate(incoming.outing.date, today)
    ? { type: "new", key, defaultChoice: "take", incoming }
    : { type: "implausibleDate", key: `${key} ${incoming.outing.date}`, defaultChoice: "skip", incoming };
}

/** Returns the unmatched games that share their outing and their source file with a matched game. */
function listMissingItems(storedEntries: readonly Entry[], matches: readonly GameMatch[]): MissingGameItem[] {
  const getOrigin = ({ game }: Entry): string => `${game.outing} ${game.source}`;
  const matchedEntries = new Set(matches.map(({ stored }) => stored));
  const origins = new Set(matches.flatMap(({ stored, isUncertain }) => (isUncertain ? [] : getOrigin(stored))));
  return storedEntries
    .filter((entry) => isActiveEntry(entry) && entry.game.source !== null && !matchedEntries.has(entry))
    .filter((entry) => origins.has(getOrigin(entry)))
    .map((stored) => ({ type: "missing", key: `missing ${stored.game.id}`, defaultChoice: "skip", stored }));
}

/** Matches `batch` with `stored` and lists the differences, each with a default choice. */
export function createImportDiff(stored: Records, batch: ImportBatch, options: DiffOptions): ImportDiff {
  const { time, chosenNames = new Map<string, string>(), byIdOnly = false } = options;
  const [incomingEntries, storedEntries] = [listEntries(batch), listEntries(stored)];
  const people = matchPeople(stored, batch, chosenNames);
  const matchResult = matchGames(incomingEntries, storedEntries, people, byIdOnly);
  const { matches, aliases } = matchResult;

  const owners = [...batch.people.values()].map((incomingPerson): Owner => {
    const chosenName = chosenNames.get(incomingPerson.id);
    const alias = chosenName ? undefined : aliases.get(incomingPerson.id);
    const storedPerson = people.get(incomingPerson.id) ?? alias;
    const name = storedPerson?.name ?? chosenName ?? (isAnonymous(batch, incomingPerson) ? null : incomingPerson.name);
    return { incomingPerson, storedPerson, name, isAlias: alias !== undefined, isChosen: chosenName !== undefined };
  });

  const today = toLocalDate(time + MAX_CLOCK_OFFSET_MS);
  const outingItems = listOutingItems(batch, matchResult, today);
  const decidedMatches = new Set(outingItems.flatMap((item) => (item.includesGameChanges ? item.matches : [])));
  const matchedEntries = new Set(matches.map(({ incoming }) => incoming));
  const otherNameItems = listOtherNameItems(storedEntries, batch, owners, matches);
  const groupedMatches = new Set([...outingItems, ...otherNameItems].flatMap((item) => item.matches));
  const matchedGameItems = matches
    .filter((match) => !decidedMatches.has(match))
    .map((match) => createMatchedGameItem(batch, match))
    .filter(({ type, match }) => type !== "unchanged" || !groupedMatches.has(match));
  const items = [
    ...listRenameItems(stored, batch, owners, matches),
    ...otherNameItems,
    ...outingItems,
    ...matchedGameItems,
    ...incomingEntries
      .filter((entry) => !matchedEntries.has(entry))
      .map((entry) => createNewGameItem(batch, entry, today)),
    ...(batch.kind === "file" ? listMissingItems(storedEntries, matches) : []),
  ];
  return { batch, owners, matches, items };
}
