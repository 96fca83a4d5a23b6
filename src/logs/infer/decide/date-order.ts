// Infers whether a file's dates are day first or month first.
import { parseDateCandidates, type DateCandidates, type DateOrder } from "../../cells/dates.js";
import { sumValues } from "../../cells/numbers.js";
import { listGroups } from "../lists.js";
import { MAX_DATE_SPREAD_RATIO, MIN_DATES_FOR_INTERVALS } from "../thresholds.js";
import { getLayout, type Table } from "./table.js";

const MILLISECONDS_PER_DAY = 86_400_000;

function listIntervalsInDays(dates: readonly DateCandidates[], order: DateOrder): number[] {
  const days = dates.map((candidates) => Date.parse(candidates[order]!) / MILLISECONDS_PER_DAY);
  return days.slice(1).map((day, index) => Math.abs(day - days[index]!));
}

/** The dates that are valid in only one order vote for it. One vote may be a typing error, so intervals can overrule it. */
export function inferDateOrder(tables: readonly Table[]): DateOrder | undefined {
  const texts = new Set<string | undefined>();
  for (const table of tables) {
    const groups = getLayout(table)?.groups ?? [];
    for (const { metadata } of [...table.sections, ...groups]) texts.add(metadata.date);
    for (const column of new Set(groups.flatMap(({ fields }) => fields.date ?? []))) {
      for (const { cells } of table.selectedRows) texts.add(cells[column]);
    }
  }
  const dates = listGroups(
    Array.from(texts, (text) => parseDateCandidates(text ?? "")),
    ({ dmy, mdy }) => `${dmy} ${mdy}`,
  ).map(([first]) => first!);
  const votes = dates.flatMap(({ dmy, mdy }): DateOrder[] => (!dmy === !mdy ? [] : [dmy ? "dmy" : "mdy"]));
  const lead = sumValues(votes.map((vote) => (vote === "dmy" ? 1 : -1)));
  const winner = lead === 0 ? votes[0] : lead > 0 ? "dmy" : "mdy";
  const ambiguous = dates.filter(({ dmy, mdy }) => dmy && mdy && dmy !== mdy);
  if (!winner || Math.abs(lead) > 1 || ambiguous.length < MIN_DATES_FOR_INTERVALS) return winner;

  const loser = winner === "dmy" ? "mdy" : "dmy";
  const [intervals, otherIntervals] = [listIntervalsInDays(ambiguous, winner), listIntervalsInDays(ambiguous, loser)];
  const isWeekly = (days: number[]): boolean => days.every((interval) => interval % 7 === 0);
  if (isWeekly(intervals) !== isWeekly(otherIntervals)) return isWeekly(intervals) ? winner : loser;
  return sumValues(intervals) > MAX_DATE_SPREAD_RATIO * sumValues(otherIntervals) ? undefined : winner;
}
