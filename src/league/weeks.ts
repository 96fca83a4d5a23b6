// Assigns each record to a week: by its week field, by its date, or by the name of its sheet or file.
import type { PlayedGame } from "../game/played-game.js";
import { groupBy } from "../util/collections.js";
import { PROBLEMS } from "./messages.js";

const MS_PER_DAY = 24 * 60 * 60 * 1000;

export interface WeekResolver {
  readonly source: "week" | "date" | "name";
  /** Returns the record's week number, or a problem message if it has none. */
  readonly getWeek: (record: PlayedGame) => number | string;
}

/** Converts an ISO date to the number of days since 1970-01-01. */
export function toDayNumber(date: string): number {
  return Date.parse(date) / MS_PER_DAY;
}

/** Returns `null` if nothing in the records identifies their weeks. */
export function createWeekResolver(records: readonly PlayedGame[]): WeekResolver | null {
  if (records.some(({ week }) => typeof week === "number")) return createWeekFieldResolver(records);
  if (records.some(({ date }) => date)) return createDateResolver(records);
  return createNameResolver(records);
}

/** A record without a week takes the week of the other records on its date, if they agree. */
function createWeekFieldResolver(records: readonly PlayedGame[]): WeekResolver {
  const weekByDate = new Map<string, number>();
  if (records.some(({ week }) => typeof week !== "number")) {
    for (const [date, dateRecords] of groupBy(records, ({ date }) => date ?? undefined)) {
      const weeks = [...groupBy(dateRecords, ({ week }) => week ?? undefined).keys()];
      if (weeks.length === 1) weekByDate.set(date, weeks[0]!);
    }
  }
  return { source: "week", getWeek: ({ week, date }) => week ?? weekByDate.get(date ?? "") ?? PROBLEMS.missingWeek };
}

/** Each distinct date is a week. */
function createDateResolver(records: readonly PlayedGame[]): WeekResolver {
  const dates = [...new Set(records.map(({ date }) => date))].filter(Boolean).sort();
  const weekByDate = new Map(dates.map((date, index) => [date, index + 1]));
  return { source: "date", getWeek: ({ date }) => weekByDate.get(date) ?? PROBLEMS.missingDate };
}

/** Each sheet or file is a week. Input order is ignored, because a shell lists "week10" before "week2". */
function createNameResolver(records: readonly PlayedGame[]): WeekResolver | null {
  const getSheetName = ({ sheet }: PlayedGame): string => sheet ?? "";
  const getFileName = ({ file }: PlayedGame): string => (file ?? "").replace(/^.*[\\/]|\.\w+$/g, "");
  for (const getName of [getSheetName, getFileName]) {
    const names = [...new Set(records.map(getName))];
    const weeks = parseLabelledWeeks(names) ?? parseDatedWeeks(names) ?? parseNumberedWeeks(names);
    if (weeks) {
      const weekByName = new Map(names.map((name, index) => [name, weeks[index]!]));
      return { source: "name", getWeek: (record) => weekByName.get(getName(record))! };
    }
  }
  return null;
}

/** Parses names such as "Week 1" and "wk2 (snow)". */
function parseLabelledWeeks(names: readonly string[]): number[] | null {
  const weeks = names.map((name) => Number(/(?:week|wk)[\W_]*(\d{1,3})(?!\d)/i.exec(name)?.[1]));
  return weeks.some(Number.isNaN) ? null : weeks;
}

/** Parses names such as "2026-09-08" and "scores 2026-09-15". */
function parseDatedWeeks(names: readonly string[]): number[] | null {
  const dates = names.map((name) => /\d{4}-\d\d-\d\d/.exec(name)?.[0]);
  const sortedDates = [...new Set(dates)].sort();
  return dates.includes(undefined) ? null : dates.map((date) => sortedDates.indexOf(date) + 1);
}

/** Parses names that differ in exactly one number, such as "Spieltag 1" and "Spieltag 2". */
function parseNumberedWeeks(names: readonly string[]): number[] | null {
  if (new Set(names.map((name) => name.toLowerCase().replace(/\d+/g, "0"))).size > 1) return null;
  const numbers = names.map((name) => (name.match(/\d+/g) ?? []).map(Number));
  const columns = numbers[0]!.map((_, index) => numbers.map((row) => row[index]!));
  const varyingColumns = columns.filter((column) => new Set(column).size > 1);
  return varyingColumns.length === 1 ? varyingColumns[0]! : null;
}
