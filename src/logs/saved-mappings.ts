// Saved mappings: reading options that are stored with the header they were given for.
import { nameKey } from "../game/names.js";
import { attempt, PinfallError, quoteValue } from "../rules/errors.js";
import { groupBy } from "../util/collections.js";
import { assertKeyTypes, resolveSettings, type ColumnRole, type SavedMapping, type WhichColumn } from "./options.js";

const KEY_TYPES: Readonly<Record<keyof SavedMapping, string>> = {
  header: "an array of strings",
  sheet: "a string",
  title: "a string",
  skip: "a boolean",
  columns: "an object",
  skipRows: "an array of strings",
  keepRows: "an array of strings",
  dates: "a string",
  encoding: "a string",
};

function isKnownEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

function validateMapping(value: unknown, name: string): SavedMapping {
  assertKeyTypes(value, name, KEY_TYPES);
  const mapping = value as SavedMapping;
  if (!mapping.header) {
    throw new PinfallError("bad-option", `${name}.header must be ${KEY_TYPES.header}, received none.`);
  }
  const settings = attempt(() => resolveSettings({ columns: mapping.columns, dates: mapping.dates }));
  if (settings instanceof PinfallError) throw new PinfallError("bad-option", `${name}: ${settings.message}`);
  if (mapping.encoding !== undefined && !isKnownEncoding(mapping.encoding)) {
    throw new PinfallError(
      "bad-option",
      `${name}.encoding must be the name of an encoding, received ${quoteValue(mapping.encoding)}.`,
    );
  }
  return mapping;
}

/**
 * Validates saved mappings that come from JSON.
 *
 * @param value - The parsed JSON.
 * @returns `value`, typed.
 * @throws {PinfallError} `bad-option`, naming the index and key, unless `value` is an array of valid mappings.
 */
export function validateMappings(value: unknown): SavedMapping[] {
  if (Array.isArray(value)) return value.map((mapping, index) => validateMapping(mapping, `mappings[${index}]`));
  throw new PinfallError("bad-option", `mappings must be an array, received ${quoteValue(value)}.`);
}

/**
 * Returns the key by which mappings are matched to tables.
 *
 * @param header - The `header` of a mapping, a question or a table description.
 * @returns A key that is equal for headers that differ only in letter case, spacing or trailing empty headings.
 */
export function getHeaderKey(header: readonly string[]): string {
  return header.map(nameKey).join("\t").trimEnd() || `\n${header.length}`;
}

/**
 * Merges two lists of mappings. Mappings with the same header, sheet and title become one.
 *
 * @param base - The mappings that are stored so far.
 * @param update - Newer mappings. Each of their keys replaces the same key in `base`.
 * @returns A new list.
 */
export function mergeMappings(base: readonly SavedMapping[], update: readonly SavedMapping[]): SavedMapping[] {
  const getKey = ({ header, sheet, title }: SavedMapping): string =>
    JSON.stringify([getHeaderKey(header), sheet, title]);
  const groups = groupBy([...base, ...update], getKey).values();
  return Array.from(groups, (group) => group.reduce((merged, mapping) => ({ ...merged, ...mapping })));
}

/** Refers to a column, given from 0, by its heading if no other column has that heading; otherwise by its number. */
export function getColumnReference(header: readonly string[], index: number): WhichColumn {
  const heading = header[index] ?? "";
  const isUnique = header.filter((other) => nameKey(other) === nameKey(heading)).length === 1;
  return isUnique && /\p{L}/u.test(heading) && !/[@!]/.test(heading) ? heading : index + 1;
}

/**
 * Creates the mapping for the choices made in a column picker.
 *
 * @param header - The `header` of a `Question` or of a `TableDescription`.
 * @param roles - The role of each column. The role of a column with `null` is inferred.
 * @returns A mapping for the `mappings` option of `readLog`.
 */
export function createMapping(header: readonly string[], roles: readonly (ColumnRole | null)[]): SavedMapping {
  const columns: Partial<Record<ColumnRole, WhichColumn | WhichColumn[]>> = {};
  for (const [role, indexes] of groupBy(roles.keys(), (index) => roles[index] ?? undefined)) {
    const references = indexes.map((index) => getColumnReference(header, index));
    columns[role] = references.length === 1 ? references[0]! : references;
  }
  return { header, columns };
}
