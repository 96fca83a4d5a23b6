// Proposals: candidate pairs of incoming and stored games, grouped by outing and scored by how many scores agree.
import { groupBy } from "../../util/collections.js";
import { getFinalScore, haveCompatibleEvents, isActiveEntry, type Entry } from "../model/records.js";

/** The share of scores that must agree between two outings of the same date and event. */
const MIN_AGREEMENT_AT_SAME_EVENT = 1 / 3;
/** The share of scores that must agree between any other two outings. */
export const MIN_AGREEMENT = 1 / 2;

export interface GamePair {
  readonly incoming: Entry;
  readonly stored: Entry;
}

/** One person's games in one outing, by game number. */
export type Series = readonly Entry[];

/** The proposed pairs of one incoming and one stored outing. */
export interface Proposal {
  readonly pairs: readonly GamePair[];
  /** The number of pairs with equal scores. */
  readonly equalCount: number;
  /** `equalCount` as a share of `pairs`. */
  readonly agreement: number;
}

export function groupIntoSeries(entries: readonly Entry[]): Series[] {
  const outings = [...groupBy(entries, ({ outing }) => outing).values()];
  return outings.flatMap((outingEntries) => [...groupBy(outingEntries, ({ person }) => person).values()]);
}

/** Groups `pairs` so that within a group all incoming games have one key, and all stored games have one key. */
export function groupPairsBy<Pair extends GamePair>(
  pairs: readonly Pair[],
  getKey: (entry: Entry) => unknown,
): Pair[][] {
  const groups = [...groupBy(pairs, ({ incoming }) => getKey(incoming)).values()];
  return groups.flatMap((group) => [...groupBy(group, ({ stored }) => getKey(stored)).values()]);
}

/** Returns the final score or, for an unfinished game, its marks. */
export function getScoreKey(entry: Entry): string | number {
  return getFinalScore(entry) ?? `(${entry.game.marks})`;
}

/** Returns whether the incoming score equals the stored one, either now or as the last import gave it for that game. */
function haveEqualScores({ incoming, stored }: GamePair): boolean {
  const score = getScoreKey(incoming);
  const storedKey = stored.game.importKey;
  return score === getScoreKey(stored) || (score === storedKey?.total && incoming.game.number === storedKey.number);
}

export function createProposal(pairs: readonly GamePair[]): Proposal {
  const equalCount = pairs.filter(haveEqualScores).length;
  return { pairs, equalCount, agreement: equalCount / pairs.length };
}

/** Groups `pairs` by their two outings, best first. In a tie, an outing in the bin comes last. */
export function createProposals(pairs: readonly GamePair[]): Proposal[] {
  const countDeleted = (proposal: Proposal): number => Number(!isActiveEntry(proposal.pairs[0]!.stored));
  return groupPairsBy(pairs, ({ outing }) => outing)
    .map(createProposal)
    .sort((a, b) => b.equalCount - a.equalCount || b.agreement - a.agreement || countDeleted(a) - countDeleted(b));
}

/**
 * Pairs the games of two series by score and number, then by score (a warm-up shifts the numbers), then by number.
 * In a long undated list any score recurs, so there it must also have the same distance from the end.
 */
export function alignSeries(incomingSeries: Series, storedSeries: Series): GamePair[] {
  const isDated = incomingSeries[0]!.outing.date !== null || storedSeries[0]!.outing.date !== null;
  const keyFunctions: ((entry: Entry, index: number, series: Series) => string | number)[] = [
    (entry) => `${entry.game.number} ${getScoreKey(entry)}`,
    (entry, index, series) => `${isDated ? "" : series.length - index} ${getScoreKey(entry)}`,
    (entry) => entry.game.number,
  ];
  const pairs: GamePair[] = [];
  const paired = new Set<Entry>();
  for (const getKey of keyFunctions) {
    if (pairs.length === Math.min(incomingSeries.length, storedSeries.length)) break;
    const keys = new Map(storedSeries.map((entry, index) => [entry, getKey(entry, index, storedSeries)]));
    // `pop` takes the earliest game that is not in the bin.
    const ordered = storedSeries.toReversed().sort((a, b) => Number(isActiveEntry(a)) - Number(isActiveEntry(b)));
    const candidates = groupBy(ordered, (entry) => (paired.has(entry) ? undefined : keys.get(entry)));
    for (const [index, incoming] of incomingSeries.entries()) {
      const stored = paired.has(incoming) ? undefined : candidates.get(getKey(incoming, index, incomingSeries))?.pop();
      if (!stored) continue;
      paired.add(incoming).add(stored);
      pairs.push({ incoming, stored });
    }
  }
  return pairs;
}

/** Returns whether both games have the same date, either now or as their files gave it. */
export function haveSameDate({ incoming, stored }: GamePair): boolean {
  const { date } = incoming.outing;
  return date !== null && (date === stored.outing.date || date === stored.game.importKey?.date);
}

export function haveSameSource({ incoming, stored }: GamePair): boolean {
  return incoming.game.source !== null && incoming.game.source === stored.game.source;
}

/** Returns whether the labels allow both games to be from the same event on the same date. */
export function isSameEvent(pair: GamePair): boolean {
  const { incoming, stored } = pair;
  const importedLabels = { ...stored.outing, event: stored.game.importKey?.event ?? stored.outing.event };
  return (
    haveSameDate(pair) &&
    (haveCompatibleEvents(incoming.outing, stored.outing) || haveCompatibleEvents(incoming.outing, importedLabels))
  );
}

/** The acceptance rule of steps 1 and 2. */
export function isSameOuting({ pairs, equalCount, agreement }: Proposal): boolean {
  const pair = pairs[0]!;
  if (isSameEvent(pair) && agreement >= MIN_AGREEMENT_AT_SAME_EVENT) return true;
  if (agreement < MIN_AGREEMENT) return false;
  if (equalCount > 1) return true;

  // One equal score does not outweigh labels that contradict it.
  const { outing, game } = pair.incoming;
  if (game.marks !== "" && game.marks === pair.stored.game.marks) return true;
  if (outing.practice !== pair.stored.outing.practice) return false;
  if (haveSameDate(pair)) return true;
  const hasOtherTypedDate = game.importKey?.date === null && outing.date !== null && pair.stored.outing.date !== null;
  return !hasOtherTypedDate && (agreement === 1 || haveSameSource(pair));
}
