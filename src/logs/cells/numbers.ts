// Parses numbers as spreadsheets in different locales write them.
const ZERO_CHAR_CODE = "0".charCodeAt(0);

/** Parses one to three ASCII digits, the most common cell content, without a regular expression. Otherwise returns -1. */
export function parseShortDigits(text: string): number {
  let value = text.length > 0 && text.length <= 3 ? 0 : -1;
  for (let index = 0; index < text.length && value >= 0; index++) {
    const digit = text.charCodeAt(index) - ZERO_CHAR_CODE;
    value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
  }
  return value;
}

/** Parses a non-negative integer: `7.0` and `7,0` are 7, `1,234` is 1234, and `1.67E+02` is 167. */
export function parseInteger(text: string): number | null {
  const match = /^(\d{1,9})(?:[.,]0+)?$|^(\d{1,3})[,.'\s](\d{3})(?:[.,]0+)?$/.exec(text);
  if (match) return Number(match[1] ?? `${match[2]}${match[3]}`);
  const value = /^\d(?:[.,]\d+)?e\+0?\d$/i.test(text) ? Number(text.replace(",", ".")) : NaN;
  return Number.isInteger(value) ? value : null;
}

/** Parses a number with an optional sign, fraction, percent sign or currency symbol. */
export function parseNumber(text: string): number | null {
  const [, sign = "", digits] = /^([-+−]?)\p{Sc}?\s?(\d[\d.,'\s]{0,24}?)\s?[%\p{Sc}]?$/u.exec(text) ?? [];
  if (digits === undefined) return parseInteger(text);
  const value = parseInteger(digits) ?? Number(digits.replace(/,(?=\d{3}\.)/, "").replace(",", "."));
  return Number.isNaN(value) ? null : sign && sign !== "+" ? -value : value;
}

/** Replaces `7.0` with `7` throughout `text`. */
export function stripZeroDecimals(text: string): string {
  return text.includes(".") ? text.replace(/(?<=\d)\.0+\b/g, "") : text;
}

export function sumValues(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
