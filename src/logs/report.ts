// Reports how a file was read: as notes for `onNote`, and as data for `onSummary`.
import { formatCount } from "../render/format.js";
import { quoteValue } from "../rules/errors.js";
import { getOrCompute, groupBy } from "../util/collections.js";
import { countNonEmptyCellsUpToTwo } from "./cells/text.js";
import type { Delimiter, Row } from "./input/grid.js";
import { getColumnUses, type Layout, type TableMapping } from "./mapping.js";
import type { Diagnostic, Settings, TableDescription } from "./options.js";
import { formatColumnNames, formatAbridgedList } from "./question.js";
import { getHeaderKey } from "./saved-mappings.js";
import { findSavedMappings } from "./table-options.js";

const MAX_LISTED_LINE_COUNT = 5;
const MAX_LISTED_COLUMN_COUNT = 12;
const MAX_DESCRIBED_ROW_COUNT = 20;
const MAX_DESCRIPTION_COUNT = 1000;

type MutableDescription = TableDescription & {
  skippedRows: TableDescription["skippedRows"][number][];
  skippedRowCount: number;
};

function listUnusedColumns({ nonEmptyColumns }: TableMapping, { groups, transform }: Layout): number[] {
  const uses = getColumnUses(groups, transform);
  return transform?.kind === "lines" ? [] : nonEmptyColumns.filter((column) => !uses.has(column));
}

function describeLayout(table: TableMapping, layout: Layout, delimiter: Delimiter | undefined): string {
  const { header, sections } = table;
  const uses = layout.isCleanLog ? [] : getColumnUses(layout.groups, layout.transform);
  const columnTexts = Array.from(
    groupBy(uses, ([, { label }]) => label),
    ([label, entries]) =>
      `${label} ${formatColumnNames(
        header,
        entries.map(([column]) => column),
      )}`,
  );
  const headingFields = new Set(layout.groups.flatMap(({ metadata }) => Object.keys(metadata)));
  const isFromTitle = (field: string): boolean =>
    !headingFields.has(field) && layout.groups.some(({ fields }) => !(field in fields));
  const titleFields = new Set(sections.flatMap(({ metadata }) => Object.keys(metadata)).filter(isFromTitle));
  const describeSource = (fields: Set<string>, source: string): string[] => {
    const names = [...fields].filter((field) => field !== "number").join(" and ");
    return names ? [`${names} from ${source}`] : [];
  };
  const details = [
    ...columnTexts,
    ...describeSource(headingFields, "the headings"),
    ...describeSource(titleFields, "the title or the sheet's name"),
  ].join(", ");

  const unused = listUnusedColumns(table, layout);
  const unusedNames = unused
    .slice(0, MAX_LISTED_COLUMN_COUNT)
    .map((column) => formatColumnNames(header, [column]))
    .join(", ");
  const remainder =
    unused.length > MAX_LISTED_COLUMN_COUNT ? ` and ${unused.length - MAX_LISTED_COLUMN_COUNT} more` : "";
  const format = delimiter && layout.transform?.kind !== "lines" ? `${delimiter.name}, ` : "";
  return `Read as ${format}${layout.name}${details && `; ${details}`}.${unusedNames && ` Not used: ${unusedNames}${remainder}.`}`;
}

function formatSheetPrefix(sheets: Iterable<string | undefined>): string {
  const names = [...new Set(sheets)].filter((sheet) => sheet !== undefined).map(quoteValue);
  return names.length === 0 ? "" : `${names.length === 1 ? "Sheet" : "Sheets"} ${formatAbridgedList(names)}: `;
}

function createDescription(table: TableMapping): MutableDescription {
  const { sheet, selector, header, previewRows, layout, skipReason } = table;
  const uses = layout && getColumnUses(layout.groups, layout.transform);
  const columnCount = Math.max(header.length, ...table.nonEmptyColumns.map((column) => column + 1));
  return {
    ...{ sheet, selector, header, rows: previewRows, layout: layout?.name ?? null, skipReason: skipReason ?? null },
    roles: Array.from({ length: columnCount }, (_, column) => uses?.get(column)?.role ?? null),
    unusedColumns: layout ? listUnusedColumns(table, layout).map((column) => column + 1) : [],
    skippedRows: [],
    skippedRowCount: 0,
  };
}

export class Reporter {
  readonly #sentNotes = new Set<string>();
  readonly #skippedByReason = new Map<string, { count: number; lines: number[]; sheets: Set<string | undefined> }>();
  readonly #descriptions = new Map<string, MutableDescription>();
  /** The sheets without any games, which get one note instead of a count of rows. */
  readonly #skippedSheets = new Set<string | undefined>();
  /** The description of the table that is being read. */
  #current: MutableDescription | undefined;

  constructor(
    private readonly delimiter: Delimiter | undefined,
    private readonly settings: Settings,
  ) {}

  get descriptions(): TableDescription[] {
    return [...this.#descriptions.values()];
  }

  /** Sends the notes on the layouts of `tables`, and on the sheets that have none. */
  describeTables(tables: readonly TableMapping[]): void {
    const newTables = tables.filter(({ isContinuation }) => !isContinuation);
    const withSaved = newTables.filter((table) => findSavedMappings(table, this.settings).length > 0);
    if (withSaved.length > 0) {
      this.#sendNote(
        `${formatSheetPrefix(withSaved.map(({ sheet }) => sheet))}Applied the saved mapping for this header.`,
      );
    }
    for (const [text, group] of groupBy(
      newTables,
      (table) => table.layout && describeLayout(table, table.layout, this.delimiter),
    )) {
      this.#sendNote(formatSheetPrefix(group.map(({ sheet }) => sheet)) + text);
    }
    const sheets = [...groupBy(tables, ({ sheet }) => sheet).values()].filter((group) =>
      group.every(({ layout }) => !layout),
    );
    const isHidden = ([table]: TableMapping[]): number => Number(table!.skipReason!.startsWith("that "));
    for (const group of sheets.sort((a, b) => isHidden(b) - isHidden(a))) {
      const { sheet, skipReason } = group.findLast((table) => table.header.some(Boolean)) ?? group[0]!;
      this.#skippedSheets.add(sheet);
      this.#sendNote(`${formatSheetPrefix([sheet])}Skipped, as a sheet ${skipReason}.`);
    }
  }

  startTable(table: TableMapping): void {
    if (table.isContinuation) return;
    const key = JSON.stringify([getHeaderKey(table.header), table.skipReason, table.layout ? "" : table.sheet]);
    const isDescribed =
      table.previewRows.length > 0 && (this.#descriptions.has(key) || this.#descriptions.size < MAX_DESCRIPTION_COUNT);
    this.#current = isDescribed ? getOrCompute(this.#descriptions, key, () => createDescription(table)) : undefined;
  }

  addSkippedRow({ sheet, layout }: TableMapping, { line, cells }: Row, reason: string): void {
    if (this.#skippedSheets.has(sheet) || countNonEmptyCellsUpToTwo(cells) === 0) return;
    const skipped = getOrCompute(this.#skippedByReason, reason, () => ({
      count: 0,
      lines: [],
      sheets: new Set<undefined>(),
    }));
    if (skipped.count++ < MAX_LISTED_LINE_COUNT) skipped.lines.push(line);
    skipped.sheets.add(sheet);
    if (layout && this.#current && this.#current.skippedRowCount++ < MAX_DESCRIBED_ROW_COUNT) {
      this.#current.skippedRows.push({ sheet, line, cells, reason });
    }
  }

  /** Sends the notes on skipped rows, followed by `diagnostics`. */
  finish(diagnostics: readonly Diagnostic[]): void {
    for (const [reason, { count, lines, sheets }] of this.#skippedByReason) {
      const location = `${count === 1 ? "line" : "lines"} ${lines.join(", ")}${count > lines.length ? ", …" : ""}`;
      this.#sendNote(
        `${formatSheetPrefix(sheets)}Skipped ${formatCount(count, "row")} ${reason.replace(/^that is /, "")} (${location}).`,
      );
    }
    for (const diagnostic of diagnostics) this.settings.options.onNote?.(...diagnostic);
  }

  #sendNote(note: string): void {
    if (!this.#sentNotes.has(note)) this.settings.options.onNote?.(note);
    this.#sentNotes.add(note);
  }
}
