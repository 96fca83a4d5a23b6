// Reads the rows of one table according to its mapping: excludes rows, transforms, parses and validates.
import type { GameConfig } from "../rules/game-config.js";
import type { DateReader } from "./cells/date-reader.js";
import { countNonEmptyCellsUpToTwo } from "./cells/text.js";
import type { Row } from "./input/grid.js";
import type { ExcludedRow, Layout, Metadata, TableMapping } from "./mapping.js";
import { createRowChecker } from "./parse/row-errors.js";
import { RowParser } from "./parse/row-parser.js";
import { createForwardFiller, createTransformer } from "./parse/transforms/index.js";
import type { RowTransformer } from "./parse/transforms/transformer.js";
import { appendRecords, type CheckedGame, type RecordContext } from "./validate/records.js";

export const NO_GAME_REASON = "without a game";

export interface ReaderContext extends Omit<RecordContext, "sheet"> {
  readonly gameConfig: GameConfig;
  readonly dates: DateReader;
  readonly isWhitespaceDelimited?: boolean | undefined;
  readonly onSkippedRow?: (row: Row, reason: string) => void;
}

/** Returns the rows of `sample`, which is sorted by line, that belong to `table`. Uses binary search. */
export function selectTableRows(sample: readonly Row[], { firstLine, lastLine }: TableMapping): readonly Row[] {
  function findFirstIndex(minLine: number): number {
    let [low, high] = [0, sample.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sample[middle]!.line < minLine) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  return sample.slice(findFirstIndex(firstLine), findFirstIndex(lastLine + 1));
}

export class TableReader {
  readonly #parsers: readonly RowParser[];
  readonly #transformer: RowTransformer;
  readonly #fillForward: (row: Row) => Row;
  readonly #findRowError: ReturnType<typeof createRowChecker>;
  readonly #recordContext: RecordContext;
  #mapping!: Pick<TableMapping, "sections" | "excludedRows">;
  /** The indexes of the next entries of `#mapping`. */
  #sectionIndex = 0;
  #exclusionIndex = 0;
  /** The metadata of the current section. */
  #metadata: Metadata | undefined;
  /** The parsers of the groups that the current row does not exclude. */
  #activeParsers: readonly RowParser[] = [];
  #records: CheckedGame[] = [];

  constructor(
    layout: Layout,
    table: Pick<TableMapping, "sheet" | "header" | "sections" | "excludedRows">,
    private readonly context: ReaderContext,
  ) {
    const { gameConfig, dates, file, teams, enteringAverages, isWhitespaceDelimited = false } = context;
    const { groups, transform, forwardFillColumns, isCleanLog = false } = layout;
    this.#parsers = groups.map((group) => new RowParser(group, gameConfig, isCleanLog, dates));
    this.#transformer = createTransformer(transform, gameConfig, (row) => this.#readGames(row));
    this.#fillForward = createForwardFiller(forwardFillColumns);
    this.#findRowError = createRowChecker(layout, table.header, isWhitespaceDelimited);
    this.#recordContext = { file, sheet: table.sheet, teams: isCleanLog ? undefined : teams, enteringAverages };
    this.continueWith(table);
  }

  /** Sets the mapping for the next range of the table's rows. */
  continueWith(mapping: Pick<TableMapping, "sections" | "excludedRows">): void {
    this.#mapping = mapping;
    this.#sectionIndex = this.#exclusionIndex = 0;
  }

  /** Each range of a long file starts a section, possibly in mid-game, so only a change of metadata ends open games. */
  #startSection(metadata: Metadata): void {
    const fields = Object.keys({ ...this.#metadata, ...metadata }) as (keyof Metadata)[];
    if (fields.some((field) => this.#metadata?.[field] !== metadata[field])) this.#transformer.flush();
    this.#metadata = metadata;
    for (const parser of this.#parsers) parser.setMetadata(metadata);
  }

  /** Returns the records that `rows` complete. */
  readRows(rows: readonly Row[]): CheckedGame[] {
    const { sections, excludedRows } = this.#mapping;
    for (const row of rows) {
      while (this.#sectionIndex < sections.length && sections[this.#sectionIndex]!.line <= row.line) {
        this.#startSection(sections[this.#sectionIndex++]!.metadata);
      }
      this.#activeParsers = this.#parsers;
      while (this.#exclusionIndex < excludedRows.length && excludedRows[this.#exclusionIndex]!.line <= row.line) {
        const exclusion = excludedRows[this.#exclusionIndex++]!;
        if (exclusion.line === row.line) this.#excludeGroups(row, exclusion);
      }
      if (this.#activeParsers.length === 0) this.#activeParsers = this.#parsers;
      else if (countNonEmptyCellsUpToTwo(row.cells) > 0 && !this.#transformer.addRow(this.#fillForward(row))) {
        this.context.onSkippedRow?.(row, NO_GAME_REASON);
      }
    }
    return this.#takeRecords();
  }

  /** Returns the records of the games that are still open. */
  finish(): CheckedGame[] {
    this.#transformer.flush();
    return this.#takeRecords();
  }

  #takeRecords(): CheckedGame[] {
    const records = this.#records;
    this.#records = [];
    return records;
  }

  #excludeGroups(row: Row, { reason, bowlerColumn }: ExcludedRow): void {
    if (reason !== null && this.#activeParsers === this.#parsers) this.context.onSkippedRow?.(row, reason);
    this.#activeParsers = this.#activeParsers.filter(
      ({ group }) => bowlerColumn !== undefined && group.fields.bowler?.[0] !== bowlerColumn,
    );
  }

  #readGames(row: Row): void {
    const recordCount = this.#records.length;
    const rowError = row.error ?? this.#findRowError(row.cells);
    for (const parser of this.#activeParsers) {
      appendRecords(parser.parseRow(row, rowError), this.#recordContext, this.#records);
      if (rowError) break;
    }
    if (this.#records.length === recordCount && this.#activeParsers === this.#parsers) {
      this.context.onSkippedRow?.(row, NO_GAME_REASON);
    }
  }
}
