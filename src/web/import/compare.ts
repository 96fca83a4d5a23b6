// Compares a matched pair of games: which fields the incoming game would change, and whether that is the default.
// For a file this is a three-way comparison. The stored import key holds the file's earlier values, so a field that was
// edited in the page, and not in the file, is no change.
import {
  findTeamName,
  getFinalScore,
  getTeamName,
  isDeepEqual,
  isSameKind,
  isSameName,
  pickChangedFields,
  pickLabels,
  pickScore,
  type Entry,
  type GameRecord,
  type ImportKey,
  type Outing,
} from "../model/records.js";
import type { ImportBatch } from "../model/state.js";
import type { GamePair } from "./proposals.js";

/** `take` applies the incoming values, `skip` keeps the stored ones, and `add` stores the incoming games separately. */
export type Choice = "take" | "skip" | "add";

export type GameChanges = Partial<
  Pick<GameRecord, "marks" | "leaves" | "total" | "number" | "handicap" | "ball" | "left"> & { readonly team: string }
>;

export type OutingChanges = Partial<Omit<Outing, "id" | "begun" | "changed">>;

type BatchKind = ImportBatch["kind"];

export function haveSameId({ incoming, stored }: GamePair): boolean {
  return incoming.game.id === stored.game.id;
}

/** Returns whether the stored game has the values that a file gave it. */
export function isFromFile({ stored }: GamePair): boolean {
  return stored.game.source !== null;
}

export function isIncomingNewer({ incoming, stored }: GamePair): boolean {
  return incoming.game.changed > stored.game.changed;
}

/** Returns whether the file changed `field` since the last import. Without a stored key, it may have. */
export function hasFileChanged(pair: GamePair, field: keyof ImportKey): boolean {
  const [incomingKey, storedKey] = [pair.incoming.game.importKey, pair.stored.game.importKey];
  return incomingKey !== null && (storedKey ? storedKey[field] !== incomingKey[field] : isFromFile(pair));
}

/** Returns whether `other` has all that `entry` says about the score: its total, or its balls, perhaps with leaves. */
function isScoreSubsumed(entry: Entry, other: Entry): boolean {
  const { marks, leaves, total } = entry.game;
  if (total !== null) return total === getFinalScore(other);
  if (marks === other.game.marks) return leaves === "" || leaves === other.game.leaves;
  return leaves === "" && marks === other.game.marks.replaceAll("S", "");
}

/** Returns whether the incoming game is the stored game with more detail or more balls. */
function hasMoreDetail({ incoming, stored }: GamePair): boolean {
  if (isScoreSubsumed(stored, incoming)) return !isScoreSubsumed(incoming, stored);
  return getFinalScore(stored) === null && incoming.game.marks.startsWith(stored.game.marks);
}

export function getGameChanges(pair: GamePair, kind: BatchKind): GameChanges {
  const { incoming, stored } = pair;
  const { number, handicap, ball, left, source } = incoming.game;
  const team = getTeamName(incoming);
  // Within one outing a team is compared by id, because a rename is a change of the outing.
  const isSameTeam =
    isSameName(team, getTeamName(stored)) ||
    (incoming.outing.id === stored.outing.id && incoming.game.teamId === stored.game.teamId);
  const isSameRecord = kind === "backup" && haveSameId(pair);
  const hasOtherScore = isSameRecord
    ? !isDeepEqual(pickScore(incoming.game), pickScore(stored.game))
    : !isScoreSubsumed(incoming, stored) || !isSameKind(incoming.outing, stored.outing);

  let candidates: GameChanges = {};
  if (isSameRecord) {
    candidates = { number, handicap, ball, left, ...(!isSameTeam && { team }) };
  } else if (haveSameId(pair)) {
    candidates = { left };
  } else if (source !== null && isFromFile(pair)) {
    candidates = {
      ...(handicap > 0 && { handicap }),
      ...(ball && { ball }),
      ...(team && !isSameTeam && hasFileChanged(pair, "team") && { team }),
      ...(hasFileChanged(pair, "number") && { number }),
    };
  }
  return { ...(hasOtherScore && pickScore(incoming.game)), ...pickChangedFields<GameChanges>(stored.game, candidates) };
}

/** The default never loses anything that was entered in the page, unless a backup has a later edit of it. */
export function getDefaultGameChoice(pair: GamePair, kind: BatchKind): Choice {
  if (kind === "backup" && haveSameId(pair)) return isIncomingNewer(pair) ? "take" : "skip";
  if (hasMoreDetail(pair)) return "take";
  if (isFromFile(pair)) return kind === "file" || (kind === "backup" && isIncomingNewer(pair)) ? "take" : "skip";
  // Two devices can each continue the same outing, with different games under the same number.
  const { incoming, stored } = pair;
  const areBothEntered = kind === "backup" && incoming.game.source === null;
  const haveEqualScores = getFinalScore(incoming) !== null && getFinalScore(incoming) === getFinalScore(stored);
  return areBothEntered && !haveEqualScores ? "add" : "skip";
}

/** Returns the stored teams with the incoming names. Teams that only one side has are added with their games. */
function renameStoredTeams({ incoming, stored }: GamePair): Outing["teams"] {
  return stored.outing.teams.map((team) => ({ ...team, name: findTeamName(incoming.outing, team.id) || team.name }));
}

export function getOutingChanges(pair: GamePair, kind: BatchKind): OutingChanges {
  const { outing, game } = pair.incoming;
  const { date, week, event, rules, frameCount, handicapRule } = outing;
  let candidates: OutingChanges = { rules, frameCount };
  if (kind === "backup" && outing.id === pair.stored.outing.id) {
    candidates = { ...candidates, ...pickLabels(outing), date, week, handicapRule, teams: renameStoredTeams(pair) };
  } else if (kind === "backup" && haveSameId(pair)) {
    candidates = { ...candidates, date, event, practice: outing.practice };
  } else if (kind === "file") {
    // A date that the user typed for an undated file is not in the key, and is always compared.
    const isDateUnchanged = pair.stored.game.importKey && game.importKey?.date && !hasFileChanged(pair, "date");
    if (date !== null && !isDateUnchanged) candidates = { ...candidates, date };
    if (week !== null && hasFileChanged(pair, "week")) candidates = { ...candidates, week };
    if (event && hasFileChanged(pair, "event")) candidates = { ...candidates, event };
  } else if (date !== null && !haveSameId(pair)) {
    candidates = { ...candidates, date };
  }
  return pickChangedFields<OutingChanges>(pair.stored.outing, candidates);
}

/** Returns the default for the outing changes of `pairs`, which all have the same two outings. */
export function getDefaultOutingChoice(pairs: readonly GamePair[], kind: BatchKind): Choice {
  const pair = pairs[0]!;
  const { incoming, stored } = pair;
  const isOutingNewer = incoming.outing.changed > stored.outing.changed;
  let shouldTake = false;
  if (kind === "file") {
    // A game without a key was imported under format 2. A later change of its outing was an edit in the page.
    shouldTake = pairs.some(
      ({ stored: { game, outing } }) => game.source !== null && (game.importKey ?? outing.changed <= game.changed),
    );
  } else if (kind === "backup" && incoming.outing.id !== stored.outing.id && haveSameId(pair)) {
    shouldTake = incoming.game.changed === stored.game.changed ? isOutingNewer : isIncomingNewer(pair);
  } else if (kind === "backup") {
    shouldTake = isOutingNewer && (incoming.outing.id === stored.outing.id || pairs.some(isFromFile));
  }
  return shouldTake ? "take" : "skip";
}
