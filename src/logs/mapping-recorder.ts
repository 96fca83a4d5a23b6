// Converts the explicit options of a run into saved mappings, which refer to headings and row labels.
import { quoteValue } from "../rules/errors.js";
import { getOrCompute, groupBy } from "../util/collections.js";
import { countNonEmptyCellsUpToTwo, getCell, getNameKey } from "./cells/text.js";
import type { Row } from "./input/grid.js";
import type { TableMapping } from "./mapping.js";
import { isLineSelected, type LogSummary, type SavedMapping, type Settings } from "./options.js";
import { getHeaderKey, mergeMappings } from "./saved-mappings.js";
import { findSavedMappings, getExplicitSkip, SKIP_REASONS } from "./table-options.js";

const MAX_SAVED_LABEL_COUNT = 100;
const MAX_TRACKED_LABEL_COUNT = 10_000;

/** By name key: the row labels inside and outside the `lines` option. */
interface LabelSets {
  readonly selected: Map<string, string>;
  readonly unselected: Map<string, string>;
}

export class MappingRecorder {
  readonly #tables: TableMapping[] = [];
  readonly #labelsByHeader = new Map<string, LabelSets>();

  constructor(private readonly settings: Settings) {}

  addRows(table: TableMapping, rows: readonly Row[]): void {
    const { lineRanges, options } = this.settings;
    if (!table.isContinuation) this.#tables.push({ ...table, sections: [], excludedRows: [] });
    if (!table.layout || !(lineRanges ?? options.skipRows ?? options.keepRows)) return;
    const labels = getOrCompute(this.#labelsByHeader, getHeaderKey(table.header), () => ({
      selected: new Map(),
      unselected: new Map(),
    }));
    const labelColumns = [...new Set(table.layout.groups.map(({ fields }) => fields.bowler?.[0]))];
    const headerLines = new Set(table.excludedRows.flatMap(({ line, reason }) => (reason === null ? line : [])));
    for (const { line, cells } of rows) {
      if (countNonEmptyCellsUpToTwo(cells) < 2 || headerLines.has(line)) continue;
      const target = isLineSelected(line, this.settings) ? labels.selected : labels.unselected;
      for (const label of labelColumns.map((column) => getCell(cells, column))) {
        if (target.size < MAX_TRACKED_LABEL_COUNT) target.set(getNameKey(label), label);
      }
    }
  }

  getResult(): Pick<LogSummary, "mappings" | "unsavedOptions"> {
    const unsavedOptions: string[] = [];
    const mappings = [...groupBy(this.#tables, ({ header }) => getHeaderKey(header)).values()].flatMap((tables) => [
      ...this.#createReadingMapping(tables, unsavedOptions),
      ...this.#createSkipMappings(tables, unsavedOptions),
    ]);
    return { mappings: mergeMappings([], mappings), unsavedOptions: [...new Set(unsavedOptions)] };
  }

  /** Returns the options for the rows and columns of `tables`, which have the same header, if there are any. */
  #createReadingMapping(tables: readonly TableMapping[], unsavedOptions: string[]): SavedMapping[] {
    const table = tables.find(({ layout }) => layout);
    if (!table) return [];
    const { options } = this.settings;
    const { selected, unselected } = this.#labelsByHeader.get(getHeaderKey(table.header)) ?? {
      selected: new Map(),
      unselected: new Map<string, string>(),
    };
    const canSaveLines =
      unselected.size <= MAX_SAVED_LABEL_COUNT && [...unselected.keys()].every((key) => key && !selected.has(key));
    if (!canSaveLines) {
      unsavedOptions.push(
        `The lines ${quoteValue(options.lines)} were not saved: the rows outside them have no labels of their own.`,
      );
    }

    const filterPresent = (labels: readonly string[] = []): string[] =>
      labels.filter((label) => selected.has(getNameKey(label)));
    const skipRows = [...filterPresent(options.skipRows), ...(canSaveLines ? unselected.values() : [])];
    const keepRows = filterPresent(options.keepRows);
    const saved = findSavedMappings(table, this.settings);
    const addToSaved = (key: "skipRows" | "keepRows", added: string[], removed: string[]): string[] =>
      [...new Set([...saved.flatMap((mapping) => mapping[key] ?? []), ...added])].filter(
        (label) => !removed.map(getNameKey).includes(getNameKey(label)),
      );
    const hasLabels = skipRows.length + keepRows.length > 0;
    const labelLists = Object.entries({
      skipRows: addToSaved("skipRows", skipRows, keepRows),
      keepRows: addToSaved("keepRows", keepRows, skipRows),
    });
    const values = {
      ...(table.explicitColumns && { columns: table.explicitColumns }),
      ...(hasLabels &&
        Object.fromEntries(
          labelLists.filter(([key, labels]) => labels.length > 0 || saved.some((mapping) => key in mapping)),
        )),
      ...(options.dates && { dates: options.dates }),
      ...(options.encoding && { encoding: options.encoding }),
    };
    return Object.keys(values).length > 0 ? [{ header: table.header, ...values }] : [];
  }

  /** Returns `true` for a table that the options exclude, and `false` for one that they confirm. */
  #getSkip(table: TableMapping): boolean | undefined {
    if (table.skipReason === SKIP_REASONS.notSelected || table.skipReason === SKIP_REASONS.lines) return true;
    const isNamedSheet = table.layout && table.selector === table.sheet && this.settings.options.sheets?.length;
    return getExplicitSkip(table, this.settings) ?? (isNamedSheet ? false : undefined);
  }

  /** A table is identified by its header and sheet and, if that is not enough, by its title. */
  #createSkipMappings(tables: readonly TableMapping[], unsavedOptions: string[]): SavedMapping[] {
    return tables.flatMap((table) => {
      const { header, sheet, title = "", firstLine } = table;
      const skip = this.#getSkip(table);
      if (skip === undefined || table.previewRows.length === 0) return [];
      const conflicts = tables.filter((other) => other.sheet === sheet && (this.#getSkip(other) ?? false) !== skip);
      if (conflicts.every((other) => (other.title ?? "") !== title)) {
        return { header, ...(sheet !== undefined && { sheet }), ...(conflicts.length > 0 && { title }), skip };
      }
      unsavedOptions.push(
        `The choice for the table on line ${firstLine} was not saved: another table has the same header and title.`,
      );
      return [];
    });
  }
}
