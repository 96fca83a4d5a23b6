import { createOptionError } from "../rules/options.js";

const PLAIN_NAME = /^[!-~]+(?: [!-~]+){0,9}$/;
/** Punctuation at the end of a name, or a full stop after an abbreviation: `Ana.`, `Ana,`, `J. Smith`. */
const OPTIONAL_PUNCTUATION = /(?<=[^ .,;])[ .,;]+$|(?<=\p{L})\.(?= )/gu;

/**
 * Normalizes a name for display.
 *
 * @param name - A bowler's name, or a label such as a team or an event.
 * @returns The name in Unicode form NFC, without invisible characters or extra spaces.
 * @throws {PinfallError} `bad-option` if `name` is not a string.
 */
export function tidyName(name: string): string {
  if (typeof name !== "string") throw createOptionError("name must be a string", name);
  if (PLAIN_NAME.test(name)) return name;
  return name
    .replace(/[\0\u200b\u2060]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

/**
 * Computes a key for comparing names.
 *
 * @param name - A bowler's name, or a label such as a team or an event.
 * @returns A key that is equal for spellings that differ only in letter case, spaces, Unicode form, a full stop after
 * a word, or a final comma or semicolon.
 * @throws {PinfallError} `bad-option` if `name` is not a string.
 * @example
 * nameKey(" ana  DÍAZ") === nameKey("Ana Díaz"); // true
 */
export function nameKey(name: string): string {
  // Converting to upper case first also maps "ß" to "ss".
  return tidyName(name)
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(OPTIONAL_PUNCTUATION, "");
}
