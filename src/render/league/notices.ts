// The sentences above the standings: what is missing from the season, and who is new.
import type { Standings } from "../../league/index.js";
import { groupBy } from "../../util/collections.js";
import { formatList } from "../format.js";
import { formatWeekRanges, toWeekRanges, type WeekRange } from "./text.js";

function formatMissingScores({ weeks, missing }: Standings): string | null {
  const coveredRanges = toWeekRanges(weeks.map(({ week }) => week));
  const gaps = coveredRanges.slice(1).map(([from], index): WeekRange => [coveredRanges[index]![1] + 1, from - 1]);
  // If exactly two teams are missing, they are each other's opponents.
  const weeksByTeams = groupBy(missing, ({ teams }) => (teams.length === 2 ? teams.join(" v ") : formatList(teams)));
  const parts = Array.from(weeksByTeams, ([teams, entries]) => {
    const ranges = toWeekRanges(entries.map(({ week }) => week));
    return `${formatWeekRanges(ranges)}, ${teams}`;
  });
  if (gaps.length > 0) parts.unshift(`${formatWeekRanges(gaps)}, all matches`);
  return parts.length > 0 ? `Not yet bowled: ${parts.join("; ")}.` : null;
}

function formatNewBowlers({ bowlers, newBowlers }: Standings): string | null {
  const newNames = new Set(newBowlers);
  const names = bowlers.filter(({ bowler }) => newNames.has(bowler)).map(({ bowler, team }) => `${bowler} (${team})`);
  return names.length > 0 ? `New this week: ${names.join(", ")}.` : null;
}

export function listNotices(standings: Standings): string[] {
  return [formatMissingScores(standings), formatNewBowlers(standings)].filter((notice) => notice !== null);
}
