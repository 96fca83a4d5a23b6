const ISO_DATE_PATTERN = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/;

/** Whether `text` is an existing calendar date in the form `2026-03-14`. */
export function isIsoDate(text: string): boolean {
  if (!ISO_DATE_PATTERN.test(text)) return false;
  const day = Number(text.slice(8));
  // `Date` rolls a day such as February 30 over into the next month.
  return day <= 28 || new Date(text).getUTCDate() === day;
}
