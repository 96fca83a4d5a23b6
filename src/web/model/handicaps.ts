// Handicaps computed from a bowler's average at an event.
import { getOrCompute } from "../../util/collections.js";
import { handicap, statistics, type PlayedGame } from "../../index.js";
import { getFinalScore, isSameKind, isSameName, type Outing, type Records } from "./records.js";

/** Returns the person's average at the event of `outing` on earlier dates, excluding practice, or `null`. */
export function computeEventAverage(records: Records, outing: Outing, personId: string): number | null {
  const { rules, frameCount, event, date } = outing;
  const eventMatches = new Map<string, boolean>();
  const games: PlayedGame[] = [];
  for (const other of records.outings.values()) {
    if (other.practice || (other.date ?? "") >= (date ?? "") || !isSameKind(other, outing)) continue;
    if (!getOrCompute(eventMatches, other.event, () => isSameName(other.event, event))) continue;
    for (const game of records.games.get(other.id) ?? []) {
      if (game.person !== personId || game.deleted !== null) continue;
      games.push({ total: getFinalScore({ game, outing: other }), rules, frameCount });
    }
  }
  return statistics(games).average;
}

/** Returns `null` if the outing is a practice or has no handicap rule, or if the person has no average. */
export function computeHandicapFromAverage(records: Records, outing: Outing, personId: string): number | null {
  if (!outing.handicapRule || outing.practice) return null;
  const average = computeEventAverage(records, outing, personId);
  return average === null ? null : handicap(average, outing.handicapRule);
}
