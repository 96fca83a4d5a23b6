// Parses dates in common spellings to ISO calendar dates. No time zone is applied.
import { PinfallError, quoteValue } from "../../rules/errors.js";
import { findMonthNumber } from "./months.js";
import { memoizeByText } from "./text.js";

/** Day first or month first. */
export type DateOrder = "dmy" | "mdy";

/** The ISO date that a text gives in each date order, or `null` where it is invalid. */
export type DateCandidates = Readonly<Record<DateOrder, string | null>>;

const MAX_DATE_LENGTH = 80;
const TIME_PATTERN =
  /\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?\s*(?:z|utc|gmt)?(?:[+-][\d:]+)?|\d\d?(?:\.\d\d)?\s*[ap]m\b|^PT[\dHMS.]+$/i;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const MS_PER_DAY = 86_400_000;
/** Two-digit years from this value up are 19xx; lower ones are 20xx. */
const TWO_DIGIT_YEAR_PIVOT = 69;
const LEAP_YEAR = "2000";
const NO_CANDIDATES: DateCandidates = { dmy: null, mdy: null };

function createIsoDate(yearText: string, month: number, dayText: string): string | null {
  if (!/^(?:\d\d|19\d\d|2[01]\d\d) \d\d?$/.test(`${yearText} ${dayText}`)) return null;
  const parsedYear = Number(yearText);
  const year = yearText.length === 4 ? parsedYear : parsedYear + (parsedYear < TWO_DIGIT_YEAR_PIVOT ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, Number(dayText)));
  return date.getUTCMonth() === month - 1 ? date.toJSON().slice(0, 10) : null;
}

function createUnambiguousCandidates(day: string | null): DateCandidates {
  return { dmy: day, mdy: day };
}

function parseDateParts(text: string): DateCandidates {
  const numbers = text.replace(/^(\d{4})(\d\d)(\d\d)(?!\d)/, "$1 $2 $3").match(/\d+/g) ?? [];
  const [first = "", second = "", third = ""] = numbers;
  if (numbers.length === 3) {
    if (first.length === 4) return createUnambiguousCandidates(createIsoDate(first, Number(second), third));
    return { dmy: createIsoDate(third, Number(second), first), mdy: createIsoDate(third, Number(first), second) };
  }
  const [year, day] = first.length === 4 ? [first, second] : [second, first];
  if (numbers.length !== 2 || !createIsoDate(year, 1, day)) return NO_CANDIDATES;
  // Other words, such as weekdays and ordinal suffixes, are ignored.
  const month = findMonthNumber(text.match(/\p{L}{3,}/gu) ?? []);
  return month === undefined ? NO_CANDIDATES : createUnambiguousCandidates(createIsoDate(year, month, day));
}

/** Whether `text` is a spreadsheet date serial number, such as 46095. */
export function isDateSerial(text: string): boolean {
  return /^[2-6]\d{4}(?:[.,]\d+)?$/.test(text);
}

const parseDateText = memoizeByText((text): DateCandidates => {
  if (isDateSerial(text)) {
    return createUnambiguousCandidates(new Date(SPREADSHEET_EPOCH + parseInt(text) * MS_PER_DAY).toJSON().slice(0, 10));
  }
  return parseDateParts(text.normalize("NFKC"));
});

function stripTime(text: string): string {
  return text.replace(TIME_PATTERN, " ").trim();
}

export function parseDateCandidates(text: string): DateCandidates {
  if (text.length > MAX_DATE_LENGTH) return NO_CANDIDATES;
  return parseDateText(text.length > "2026-03-14".length ? stripTime(text) : text);
}

export function isDate(text: string): boolean {
  const { dmy, mdy } = parseDateCandidates(text);
  return (dmy ?? mdy) !== null;
}

/** Whether `text` is a date without a year, or a time without a date. */
export function isPartialDate(text: string): boolean {
  if (text === "" || text.length > MAX_DATE_LENGTH) return false;
  const day = stripTime(text);
  return day === "" || /^0[.,]\d+$/.test(day) || (/\D/.test(day) && isDate(`${day} ${LEAP_YEAR}`));
}

/** Selects the candidate for `order`. Without an order, returns `null` if the two candidates are different dates. */
export function selectDateCandidate({ dmy, mdy }: DateCandidates, order: DateOrder | undefined): string | null {
  if (order) return order === "dmy" ? dmy : mdy;
  return dmy && mdy && dmy !== mdy ? null : (dmy ?? mdy);
}

export function assertDateOrder(order: DateOrder | undefined): void {
  if (order !== undefined && order !== "dmy" && order !== "mdy") {
    throw new PinfallError("bad-option", `The date order must be "dmy" or "mdy", received ${quoteValue(order)}.`);
  }
}

/**
 * Parses a date in any spelling that score files may use.
 *
 * @param text - A date such as `14.3.26`, `3/14/2026 7:30 PM` or `March 14, 2026`.
 * @param order - `"dmy"` (day first) or `"mdy"` (month first), for dates that are valid in both orders.
 * @returns The ISO date, or `null` if `text` is not a date, or is ambiguous and `order` is not given.
 * @throws {PinfallError} `bad-option` if `text` is not a string or `order` is unknown.
 * @example
 * readDate("14 March 2026"); // "2026-03-14"
 */
export function readDate(text: string, order?: DateOrder): string | null {
  assertDateOrder(order);
  if (typeof text !== "string") {
    throw new PinfallError("bad-option", `readDate: text must be a string, received ${quoteValue(text)}.`);
  }
  return selectDateCandidate(parseDateCandidates(text.trim()), order);
}
