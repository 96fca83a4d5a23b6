// The phrases that all league reports share: values, weeks, points and rules.
import type { LeagueRules, Points, PointValues, Standings, TeamHandicapRule } from "../../league/index.js";
import { formatCount, formatList } from "../format.js";
import { includeIf } from "./report.js";

/** Follows a name or a value that depends on an override. */
export const OVERRIDE_MARK = "†";

export function formatValue(value: number | null): string {
  return value === null ? "-" : String(value);
}

export function formatWeek(week: number, date: string | null): string {
  return `Week ${week}${date ? `, ${date}` : ""}`;
}

/** An inclusive range of weeks. */
export type WeekRange = readonly [from: number, to: number];

/** Merges ascending week numbers into ranges of consecutive weeks. */
export function toWeekRanges(weeks: readonly number[]): WeekRange[] {
  const firstWeeks = weeks.filter((week, index) => weeks[index - 1] !== week - 1);
  const lastWeeks = weeks.filter((week, index) => weeks[index + 1] !== week + 1);
  return firstWeeks.map((from, index) => [from, lastWeeks[index]!]);
}

/** Returns "week 2" or "weeks 1 and 3 to 5". */
export function formatWeekRanges(ranges: readonly WeekRange[]): string {
  const isSingleWeek = ranges.length === 1 && ranges[0]![0] === ranges[0]![1];
  const parts = ranges.map(([from, to]) => (from === to ? String(from) : `${from} to ${to}`));
  return `${isSingleWeek ? "week" : "weeks"} ${formatList(parts)}`;
}

export function formatSubtitle({ weeks }: Standings): string {
  const [first, last] = [weeks[0]!, weeks.at(-1)!];
  if (first === last) return formatWeek(first.week, first.date);
  const numbers = formatWeekRanges(toWeekRanges(weeks.map(({ week }) => week))).replace("w", "W");
  return first.date && last.date ? `${numbers}, ${first.date} to ${last.date}` : numbers;
}

/** Returns "won 3, lost 1", followed by any unearned points. */
export function formatPoints({ won, lost, unearned }: Points): string {
  return [`won ${won}`, `lost ${lost}`, ...includeIf(unearned, `${unearned} unearned`)].join(", ");
}

function formatHandicap({ handicap, teamHandicap }: LeagueRules): string {
  if (!handicap) return teamHandicap ? "No individual handicap" : "Scratch, no handicap";
  const cap = typeof handicap.max === "number" ? `at most ${handicap.max}` : "no cap";
  return `Handicap ${handicap.percent}% of ${handicap.base}, ${cap}`;
}

function formatTeamHandicap({ percent, base }: TeamHandicapRule): string {
  return `team handicap ${percent}% of ${base === "opponent" ? "the difference between the teams" : base}`;
}

function formatPointValues({ game, series }: PointValues, noun: string): string {
  return `${formatCount(game, noun)} a game, ${series} for the series`;
}

/** Lists every rule that can affect these standings. */
export function formatRules({ rules, matches }: Standings): string {
  const { teamHandicap, establish, points, matchPoints, absentMatch, blind, vacancy, earnMargin, minLineUp } = rules;
  const mustEarn = matchPoints && absentMatch === "earn";
  const usesTargets =
    mustEarn || matches.some(({ sides }) => sides.some(({ games }) => games.some(({ target }) => target !== null)));
  const parts = [
    formatHandicap(rules),
    teamHandicap && formatTeamHandicap(teamHandicap),
    establish !== null && `entering averages hold for ${formatCount(establish, "game")}`,
    formatPointValues(points, "point"),
    matchPoints && formatPointValues(matchPoints, "match point"),
    matchPoints && absentMatch && `match points against an absentee are ${mustEarn ? "earned" : "played"}`,
    `absent: ${typeof blind === "number" ? `average less ${blind}` : `${blind.percent}% of average`}`,
    `vacancy: ${vacancy}`,
    usesTargets && `target: average less ${earnMargin}`,
    minLineUp > 1 && `minimum line-up: ${minLineUp}`,
    rules.splits.length > 0 && `season split at ${formatWeekRanges(rules.splits.map((week) => [week, week]))}`,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}

/** Returns true if team scores include a handicap. */
export function hasTeamHandicap({ handicap, teamHandicap }: LeagueRules): boolean {
  return handicap !== null || teamHandicap !== null;
}
