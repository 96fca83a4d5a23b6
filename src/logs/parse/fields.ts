// Parses the cells that describe a row's games: the date, week, team and so on.
import { tidyName } from "../../game/names.js";
import { quoteValue } from "../../rules/errors.js";
import type { DateReader } from "../cells/date-reader.js";
import { parseInteger, parseNumber } from "../cells/numbers.js";
import { parseScoreCell } from "../cells/scores.js";
import { copyString, describeErrorValue, getCell, isErrorValue, memoizeByText, parseFlag } from "../cells/text.js";
import { parseWeek } from "../cells/weeks.js";
import type { Cells } from "../input/grid.js";
import type { ColumnGroup, Metadata } from "../mapping.js";
import type { Field } from "../options.js";
import type { RecordFields } from "./parsed-row.js";

type FieldValue = RecordFields[keyof RecordFields];

interface FieldType {
  readonly key: keyof RecordFields;
  /** Returns `undefined` if `text` is invalid. */
  readonly parse: (text: string) => FieldValue | undefined;
  readonly describeError: (text: string) => string;
}

function defineField(key: keyof RecordFields, parse: FieldType["parse"], expected = "valid here"): FieldType {
  const describeError = (text: string): string =>
    isErrorValue(text) ? describeErrorValue(text) : `${quoteValue(text)} is not ${expected}.`;
  return { key, parse, describeError };
}

const parseLabel = memoizeByText((text) => tidyName(text) || null);
/** For labels that decide where a game counts, so that a spreadsheet error in them must be reported. */
const parseCheckedLabel = (text: string): FieldValue | undefined => (isErrorValue(text) ? undefined : parseLabel(text));
/** "Game 3", "G3" and "3rd" are 3. */
const parseOrdinal = memoizeByText(
  (text) => (parseScoreCell(text).value ?? Number(/^\D*(\d{1,4})\D*$/.exec(text)?.[1])) || null,
);

/** A dash or "n/a" is an empty cell. */
function createOptionalParser(parse: (text: string) => number | null): FieldType["parse"] {
  return (text) => (parseScoreCell(text).kind === "none" ? null : (parse(text) ?? undefined));
}

const parseCount = createOptionalParser(parseInteger);
const parsePoints = createOptionalParser((text) => {
  const points = parseNumber(text.replace(/^½/, "0½").replace(/ ?½$/, ".5"));
  return points !== null && points >= 0 ? points : null;
});

/** A book average may be marked, as in `bk160` or `160*`. A word such as "new" means that there is none. */
function parseAverage(text: string): number | null | undefined {
  if (isErrorValue(text)) return undefined;
  const average = /\d/.test(text) ? parseNumber(text.replace(/^\p{L}+\.? ?|\*+$/gu, "")) : 0;
  return average === null ? undefined : Math.floor(average) || null;
}

const FIELD_TYPES: Readonly<Record<Exclude<Field, "bowler" | "date" | "handicap">, FieldType>> = {
  event: defineField("event", parseCheckedLabel),
  team: defineField("team", parseCheckedLabel),
  week: defineField("week", createOptionalParser(memoizeByText(parseWeek)), "a week number"),
  opponent: defineField("opponent", parseCheckedLabel),
  lane: defineField("lane", parseCheckedLabel),
  entering: defineField("entering", memoizeByText(parseAverage), "an average"),
  number: defineField("number", parseOrdinal),
  practice: defineField("practice", (text) => parseFlag(text) ?? /^practi[cs]e$/i.test(text)),
  centre: defineField("centre", parseLabel),
  pattern: defineField("pattern", parseLabel),
  ball: defineField("ball", parseLabel),
  notes: defineField("notes", copyString),
  position: defineField("position", createOptionalParser(parseOrdinal), "a line-up position"),
  group: defineField("group", parseLabel),
  "average-override": defineField("averageOverride", parseCount, "an average"),
  "points-override": defineField("pointsOverride", parsePoints, "a number of points"),
  "prior-games": defineField("priorGames", parseCount, "a number of games"),
  "prior-pins": defineField("priorPins", parseCount, "a number of pins"),
  "prior-won": defineField("priorWon", parsePoints, "a number of points"),
  "prior-lost": defineField("priorLost", parsePoints, "a number of points"),
};

const FIELD_KEYS = ["bowler", "date", "handicap", ...Object.values(FIELD_TYPES).map(({ key }) => key)];

const EMPTY_FIELDS = Object.fromEntries(FIELD_KEYS.map((key) => [key, null])) as Record<keyof RecordFields, FieldValue>;

/** The source of one field, with the result for the last row. */
interface FieldSource {
  readonly field: Field;
  readonly type: FieldType;
  readonly columns: readonly number[];
  /** From the metadata; used for an empty cell. */
  defaultText: string;
  lastText: string;
  error: string | undefined;
}

/** Keeps `fields` up to date from row to row. Only the cells that differ from the previous row are parsed. */
export class FieldParser {
  readonly fields = { ...EMPTY_FIELDS };
  readonly #allSources: readonly FieldSource[];
  #sources: readonly FieldSource[] = [];

  constructor({ fields, teamNames }: ColumnGroup, dates: DateReader) {
    const namesByNumber = new Map(teamNames);
    const types = {
      date: { key: "date", parse: dates.parseDate, describeError: (text) => dates.describeInvalidDate(text) },
      ...FIELD_TYPES,
      opponent: defineField("opponent", (text) => parseCheckedLabel(namesByNumber.get(text) ?? text)),
    } satisfies Record<string, FieldType>;
    this.#allSources = (Object.entries(types) as [Field, FieldType][]).map(([field, type]) => ({
      field,
      type,
      columns: fields[field] ?? [],
      defaultText: "",
      lastText: "",
      error: undefined,
    }));
  }

  setMetadata(metadata: Metadata): void {
    for (const source of this.#allSources) source.defaultText = metadata[source.field] ?? "";
    this.#sources = this.#allSources.filter(
      ({ columns, defaultText, lastText }) => columns.length > 0 || defaultText || lastText,
    );
  }

  /** Updates `fields`, and returns the first error message. */
  parseRow(cells: Cells): string | undefined {
    let firstError: string | undefined;
    for (const source of this.#sources) {
      const text = joinColumns(cells, source.columns) || source.defaultText;
      if (text !== source.lastText) {
        const value = text === "" ? null : source.type.parse(text);
        this.fields[source.type.key] = value ?? null;
        source.lastText = text;
        source.error = value === undefined ? source.type.describeError(text) : undefined;
      }
      firstError ??= source.error;
    }
    return firstError;
  }
}

/** Joins the cells of `columns` with spaces. */
export function joinColumns(cells: Cells, columns: readonly number[]): string {
  if (columns.length <= 1) return getCell(cells, columns[0]);
  return columns
    .map((column) => getCell(cells, column))
    .join(" ")
    .trim();
}
