// Describes the results of a match, for the SVG and the text scoresheet.
import { hasLeftEarly } from "../match/line-up.js";
import type { Match } from "../match/match.js";
import { computePlace } from "../match/sides.js";
import type { Side } from "../match/types.js";
import { formatOrdinal } from "./format.js";

/** Returns text such as "167 + 20 handicap", or `null` without a handicap. */
export function formatHandicapSum(scratch: number, total: number): string | null {
  return total > scratch ? `${scratch} + ${total - scratch} handicap` : null;
}

/** Returns text such as "Winner" or "2nd". `null` without an opponent, or while all are level in an unfinished match. */
function describeRank(
  total: number,
  competitors: readonly { readonly total: number }[],
  isComplete: boolean,
): string | null {
  const totals = competitors.map((competitor) => competitor.total);
  const place = computePlace(totals, total);
  const tiedCount = totals.filter((otherTotal) => otherTotal === total).length;
  if (totals.length === 1 || (tiedCount === totals.length && !isComplete)) return null;
  if (tiedCount > 1) return `Tied ${formatOrdinal(place)}`;
  return place > 1 ? formatOrdinal(place) : isComplete ? "Winner" : "Leading";
}

/** In a match between teams only the teams are ranked. */
export function isTeamMatch({ teams }: Match): boolean {
  return teams.length > 1;
}

export function describeBowlerRank(match: Match, index: number): string | null {
  const bowler = match.bowlers[index]!;
  if (hasLeftEarly(bowler)) return "Left early";
  if (isTeamMatch(match)) return null;
  return describeRank(
    bowler.total,
    match.bowlers.filter((competitor) => !hasLeftEarly(competitor)),
    match.complete,
  );
}

export function describeTeamRank({ teams, complete }: Match, team: Side): string | null {
  return describeRank(team.total, teams, complete);
}
