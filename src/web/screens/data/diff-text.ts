// The text that the import preview shows for each item of a diff.
import { groupBy } from "../../../util/collections.js";
import { formatCount } from "../../../render/index.js";
import { formatLocation, formatOutingLabel, joinLabels } from "../../components/format.js";
import type { DiffItem, MatchedGameItem, OutingItem, PersonItem } from "../../import/diff-items.js";
import { formatDate } from "../../model/dates.js";
import { getDisplayName } from "../../model/people.js";
import {
  getFinalScore,
  getTeamName,
  isActiveEntry,
  parseStoredGame,
  type Entry,
  type Outing,
} from "../../model/records.js";

const MAX_LISTED_SERIES = 2;
const MAX_LISTED_SCORES = 6;

export interface ItemText {
  readonly title: string;
  readonly details: string;
  /** The accessible name of the item's select. */
  readonly label: string;
  /** The stored and the incoming values, if they differ. */
  readonly comparison?: readonly [stored: string, incoming: string];
}

function formatScore(entry: Entry): string {
  return String(getFinalScore(entry) ?? `${parseStoredGame(entry.game, entry.outing).total} so far`);
}

/** Returns the first few series of `entries`, such as "Ana 150, 160 · Bo 120, 130 · …". */
function formatSeries(entries: readonly Entry[]): string {
  const series = [...groupBy(entries, ({ game }) => `${game.outing} ${game.person}`).values()];
  const texts = series.slice(0, MAX_LISTED_SERIES).map((games) => {
    const scores = games.toSorted((a, b) => a.game.number - b.game.number).slice(0, MAX_LISTED_SCORES);
    return `${getDisplayName(games[0]!.person)} ${scores.map(formatScore).join(", ")}`;
  });
  return joinLabels([...texts, series.length > MAX_LISTED_SERIES && "…"]);
}

function describeGame(entry: Entry, note?: string | false): ItemText {
  const { game, outing, person } = entry;
  return {
    title: `${getDisplayName(person)} ${formatScore(entry)}`,
    details: joinLabels([formatDate(outing.date), outing.event, `game ${game.number}`, note]),
    label: `${getDisplayName(person)}, game ${game.number}`,
  };
}

function describeChangedGame({ match: { incoming, stored }, changes }: MatchedGameItem): ItemText {
  const formatChangedFields = (entry: Entry): string => {
    const { game, outing } = entry;
    return joinLabels([
      formatScore(entry),
      "marks" in changes && game.marks && `${String(parseStoredGame(game, outing))}${game.leaves && " with leaves"}`,
      "number" in changes && `game ${game.number}`,
      "handicap" in changes && `handicap ${game.handicap}`,
      "team" in changes && (getTeamName(entry) || "no team"),
      "ball" in changes && (game.ball || "no ball"),
      "left" in changes && game.left && "gone",
    ]);
  };
  return {
    ...describeGame(stored),
    title: getDisplayName(stored.person),
    comparison: [formatChangedFields(stored), formatChangedFields(incoming)],
  };
}

function describeOutingChange({ matches, changes, includesGameChanges }: OutingItem): ItemText {
  const [storedEntries, incomingEntries] = [
    matches.map(({ stored }) => stored),
    matches.map(({ incoming }) => incoming),
  ];
  const storedOuting = storedEntries[0]!.outing;
  const formatSide = (outing: Outing, entries: readonly Entry[]): string =>
    joinLabels([
      formatDate(outing.date),
      formatOutingLabel(outing),
      formatLocation(outing),
      "notes" in changes && outing.notes,
      "teams" in changes && outing.teams.map(({ name }) => name).join(", "),
      "handicapRule" in changes &&
        outing.handicapRule &&
        `${outing.handicapRule.percent}% of ${outing.handicapRule.base}`,
      includesGameChanges && formatSeries(entries),
    ]);
  const title = formatCount(matches.length, "game");
  return {
    title,
    details: includesGameChanges ? "" : formatSeries(storedEntries),
    label: `${title} of ${formatDate(storedOuting.date)}`,
    comparison: [formatSide(storedOuting, storedEntries), formatSide({ ...storedOuting, ...changes }, incomingEntries)],
  };
}

function describePersonChange({ matches, storedPerson, incomingPerson }: PersonItem): ItemText {
  const [storedName, incomingName] = [getDisplayName(storedPerson), getDisplayName(incomingPerson)];
  const entries = matches.map(({ stored }) => stored);
  return {
    title: entries.length > 0 ? formatCount(entries.length, "game") : storedName,
    details: formatSeries(entries),
    label: `${storedName} or ${incomingName}`,
    comparison: [storedName, incomingName],
  };
}

export function describeItem(item: DiffItem): ItemText {
  switch (item.type) {
    case "new":
      return describeGame(item.incoming, !isActiveEntry(item.incoming) && "in the bin");
    case "implausibleDate":
      return describeGame(item.incoming, `written as ${item.incoming.outing.date}`);
    case "missing":
      return describeGame(item.stored);
    case "changed":
      return describeChangedGame(item);
    case "outing":
    case "otherScores":
      return describeOutingChange(item);
    case "rename":
    case "otherName":
      return describePersonChange(item);
    default:
      return describeGame(item.match.stored);
  }
}
