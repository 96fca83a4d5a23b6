// Calendar dates, as ISO text such as 2026-03-14.
import { FieldError } from "./errors.js";

/** An earlier date is taken for a typing error, such as the year 0026. */
const MIN_DATE = "1900-01-01";

let dateFormat: Intl.DateTimeFormat | undefined;

/** Returns the date of the timestamp `time` in the device's time zone. */
export function toLocalDate(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}

export function formatDate(date: string | null): string {
  dateFormat ??= new Intl.DateTimeFormat(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
  return date === null ? "No date" : dateFormat.format(new Date(date));
}

/** Returns whether a game can have been bowled on `date`, given the date `today`. */
export function isPlausibleDate(date: string | null, today: string): boolean {
  return date === null || (date.length === today.length && date >= MIN_DATE && date <= today);
}

/** @throws {FieldError} if `date` is before 1900 or after the date of the timestamp `time`. */
export function assertPlausibleDate(date: string | null, time: number): void {
  if (isPlausibleDate(date, toLocalDate(time))) return;
  throw new FieldError("date", date! < MIN_DATE ? "That date is before 1900." : "That date is in the future.");
}
