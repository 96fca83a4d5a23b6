// Infers a `Mapping` from a sample of a file, or throws a question. The phases run in order, and none imports a later one:
// 1. split/       splits the sample into tables
// 2. profile/     profiles each column
// 3. candidates/  generates hypotheses about where the games are
// 4. evaluate/    completes them to layouts, and runs the parser on them
// 5. decide/      accepts one layout per header, and then decides on rows and tables
import { quoteValue } from "../../rules/errors.js";
import { groupBy } from "../../util/collections.js";
import { DateReader } from "../cells/date-reader.js";
import type { DateOrder } from "../cells/dates.js";
import { isEnglishMonth } from "../cells/months.js";
import { parseNumber } from "../cells/numbers.js";
import { countNonEmptyCellsUpToTwo, getCell, getNameKey } from "../cells/text.js";
import type { Grid, Row } from "../input/grid.js";
import type { ExcludedRow, Mapping, Metadata, TableMapping } from "../mapping.js";
import { isLineSelected, isTitleTarget, type Settings } from "../options.js";
import { joinColumns } from "../parse/fields.js";
import {
  findColumns,
  findSavedMappings,
  resolveTableOptions,
  SKIP_REASONS,
  type TitleFields,
} from "../table-options.js";
import { TableReader } from "../table-reader.js";
import { listPossibleGames } from "./candidates/game-columns.js";
import { generateCandidates } from "./candidates/index.js";
import { isScoreListColumn } from "./candidates/totals.js";
import { decideOnCandidates } from "./decide/accept.js";
import { compareTables } from "./decide/compare-tables.js";
import { inferDateOrder } from "./decide/date-order.js";
import * as questions from "./decide/questions.js";
import {
  AGGREGATE_REASON,
  applyTitles,
  excludeAggregateRows,
  findSections,
  listCaptions,
  TITLE_REASON,
} from "./decide/rows.js";
import { getLayout, type Analysis, type Table } from "./decide/table.js";
import { isBowlerHeading, listNamedChoices } from "./evaluate/bowler-columns.js";
import { evaluateCandidates } from "./evaluate/evaluate.js";
import { FIELD_MATCHERS } from "./evaluate/field-columns.js";
import { findCleanLogLayout } from "./evaluate/layout.js";
import { countDistinct, filterMaxBy, listGroups } from "./lists.js";
import { countColumns, getIndexes, profileTable } from "./profile/profile.js";
import { assertSheetsExist, listTables } from "./select-tables.js";
import { isObviousData } from "./split/header.js";
import { findTitleName, isPossibleName, parseTitle } from "./text/titles.js";

/** Runs phases 2 to 5 on `tables`, which have the same header. */
function analyzeTables(tables: readonly Table[], settings: Settings, usesColumnNumbers: boolean): Analysis {
  const rawTables = tables.map(({ raw, selectedRows }) => ({
    ...raw,
    rows: selectedRows.length > 0 ? selectedRows : raw.rows,
  }));
  const options = resolveTableOptions(tables, countColumns(rawTables), settings, usesColumnNumbers);
  const profile = profileTable(rawTables, options, tables[0]!.grid.delimiter, settings.gameConfig);
  const cleanLog = options.roles.size === 0 ? findCleanLogLayout(profile.header) : undefined;
  const evaluations = cleanLog
    ? [
        {
          layout: cleanLog,
          evidence: "marks" as const,
          usedColumns: new Set<number>(),
          unexplainedColumns: [],
          getResultKey: () => "",
        },
      ]
    : evaluateCandidates(generateCandidates(profile), profile);
  const decision = decideOnCandidates(evaluations);
  const mayHoldGames =
    evaluations.some(({ evidence }) => evidence) ||
    listPossibleGames(profile).length > 0 ||
    profile.freeColumns.some(isScoreListColumn);
  return {
    profile,
    decision,
    layout: decision.kind === "accepted" ? decision.evaluations[0].layout : undefined,
    mayHoldGames,
  };
}

/** If `tables` have no names, but their sheet names or titles differ and look like names, returns which of the two. */
function findNameSource(tables: readonly Table[]): keyof TitleFields | undefined {
  const { layout, profile } = tables[0]!.analysis!;
  if (
    !layout ||
    Object.keys(profile.options.titleFields).length > 0 ||
    layout.groups.some(({ fields, metadata }) => fields.bowler ?? metadata.bowler)
  ) {
    return undefined;
  }
  if (tables.some(({ raw }) => applyTitles({}, raw.titles, undefined).bowler)) return undefined;
  const hasSeveralNames = (names: (string | undefined)[]): boolean =>
    countDistinct(names.filter((name) => name && isPossibleName(name))) > 1 &&
    !names.every((name) => isEnglishMonth(name ?? ""));
  if (hasSeveralNames(tables.map(({ sheet }) => sheet))) return "@sheet";
  return hasSeveralNames(
    tables
      .flatMap((table) => [table.raw.titles, ...listCaptions(table, layout).map((row) => [row])])
      .map(findTitleName),
  )
    ? "@title"
    : undefined;
}

/** Entering averages may be on a roster, or in the row of a bowler who has no games there. */
function listEnteringAverages(tables: readonly Table[]): [string, number][] {
  const averages = new Map<string, number>();
  for (const { analysis, selectedRows } of tables) {
    const fields = analysis?.layout?.groups[0]!.fields;
    const column = fields ? fields.entering?.[0] : analysis?.profile.freeColumns.find(FIELD_MATCHERS.entering)?.index;
    if (column === undefined || analysis!.layout?.isCleanLog) continue;
    const nameColumns = fields?.bowler ?? getIndexes(listNamedChoices(analysis!.profile.freeColumns)[0] ?? []);
    for (const { cells } of selectedRows) {
      const [name, average] = [
        getNameKey(joinColumns(cells, nameColumns)),
        Math.floor(parseNumber(getCell(cells, column)) ?? 0),
      ];
      if (name && average > 0 && !averages.has(name)) averages.set(name, average);
    }
  }
  return [...averages];
}

function resolveDateOrder(tables: readonly Table[], settings: Settings): DateOrder | undefined {
  const savedMappings = tables.filter(getLayout).flatMap((table) => findSavedMappings(table, settings));
  return settings.options.dates ?? savedMappings.findLast(({ dates }) => dates)?.dates ?? inferDateOrder(tables);
}

/** Throws a question about the largest table that may hold games, but has no accepted layout. */
function assertLayoutsAccepted(tables: readonly Table[], { options }: Settings): void {
  const rejected = tables.filter(
    ({ analysis, skipReason }) => analysis?.mayHoldGames && !analysis.layout && !skipReason,
  );
  const [largest] = filterMaxBy(rejected, ({ selectedRows }) => 1 + selectedRows.length);
  if (!largest) return;
  throw questions.createColumnsQuestion(questions.createColumnPrompt(largest.analysis!), largest, tables, options);
}

function toTableMapping(table: Table, index: number, tables: readonly Table[]): TableMapping {
  const isFirstOfSeveral = tables[index - 1]?.grid !== table.grid && tables[index + 1]?.grid === table.grid;
  const isAboveGames = isFirstOfSeveral && !table.raw.header;
  const { sheet, title, header, firstLine, lastLine, selector, sections, excludedRows, analysis, previous } = table;
  const layout = getLayout(table);
  return {
    ...{ sheet, title, header, firstLine, lastLine, selector, layout, sections, excludedRows },
    skipReason: layout ? undefined : (table.skipReason ?? (isAboveGames ? TITLE_REASON : "without games")),
    isContinuation: previous !== undefined,
    previewRows: questions.listPreviewRows(table),
    nonEmptyColumns: getIndexes(
      analysis?.profile.columns.filter(({ nonEmptyTexts }) => nonEmptyTexts.length > 0) ?? [],
    ),
    explicitColumns: analysis?.profile.options.explicitColumns,
  };
}

/** Infers the mapping of a workbook at once, or of a text file range by range. */
export class MappingInferrer {
  readonly #analyses = new Map<string, Analysis>();
  /** For each header without a bowler column, whether sheet names or titles name the bowlers. */
  readonly #nameSources = new Map<Analysis, keyof TitleFields>();
  /** The last table so far, which the next range may continue. */
  #last: { table: Table; mapping: TableMapping; metadata: Metadata; needsRowArithmetic: boolean } | undefined;
  #dateOrder: DateOrder | undefined;

  constructor(private readonly settings: Settings) {}

  /** Returns the mapping of `grids`: a whole workbook, or the next range of a text file. */
  inferMapping(grids: readonly Grid[]): Mapping {
    const { settings } = this;
    const isFirstRange = this.#last === undefined;
    assertSheetsExist(grids, settings);
    const tables = grids.flatMap((grid) => listTables(grid, settings, this.#last?.table));
    const earlierAnalyses = [...this.#analyses.values()].filter(({ layout }) => layout);
    this.#analyzeFamilies(tables.filter(({ skipReason }) => skipReason === undefined));
    if (isFirstRange) this.#assertColumnsExist(tables);

    const namedFamilies = this.#findNamedFamilies(tables);
    const suspects = tables.map((table) =>
      getLayout(table) ? excludeAggregateRows(table, getLayout(table)!, table.analysis!.profile) : [],
    );
    const metadata = this.#assignSections(tables);
    if (isFirstRange) this.#dateOrder = resolveDateOrder(tables, settings);
    const analyzed = tables.filter(({ analysis }) => analysis);
    if (namedFamilies.length > 0 || analyzed.filter(({ analysis }) => analysis!.mayHoldGames).length > 1) {
      this.#readRecords(tables);
    }
    const doubts = compareTables(analyzed, (table) => earlierAnalyses.some((analysis) => analysis !== table.analysis));

    assertLayoutsAccepted(tables, settings);
    if (doubts.length > 0) throw questions.createTablesQuestion(doubts, tables, settings.options);
    for (const family of namedFamilies) this.#assertNamesAreBowlers(family.filter(getLayout), tables);
    for (const [index, table] of tables.entries()) {
      if (getLayout(table) && suspects[index]!.length > 0) {
        throw questions.createRowsQuestion(suspects[index]!, table, settings.options);
      }
    }
    if (isFirstRange && !tables.some(getLayout)) {
      throw questions.createNoGamesQuestion(tables, settings.lineRanges && "No games were found on those lines");
    }

    const mappings = tables.map(toTableMapping);
    this.#setLastTable(tables.at(-1)!, mappings.at(-1)!, metadata);
    return { tables: mappings, dateOrder: this.#dateOrder, enteringAverages: listEnteringAverages(tables) };
  }

  /** A fast path: if `rows` are all ordinary rows of the last table, returns their mapping. */
  continueMapping(rows: readonly Row[]): TableMapping | undefined {
    const { table, mapping, needsRowArithmetic } = this.#last!;
    if (needsRowArithmetic || this.settings.lineRanges || table.analysis?.profile.options.rowLabels.size) {
      return undefined;
    }
    const isLines = mapping.layout?.transform?.kind === "lines";
    for (let index = 0; index < rows.length; index++) {
      const { cells } = rows[index]!;
      if (
        !isObviousData(cells, rows[index > 0 ? index - 1 : 1]?.cells) ||
        (!isLines && countNonEmptyCellsUpToTwo(cells) < 2)
      ) {
        return undefined;
      }
      for (const detector of table.detectors) if (detector.hasAggregateLabel(cells)) return undefined;
    }
    return {
      ...mapping,
      firstLine: rows[0]?.line ?? 0,
      lastLine: rows.at(-1)?.line ?? 0,
      isContinuation: true,
      sections: [],
      excludedRows: [],
    };
  }

  #setLastTable(table: Table, mapping: TableMapping, metadata: Metadata): void {
    const hasAggregates = table.excludedRows.some(({ reason }) => reason === AGGREGATE_REASON);
    const needsRowArithmetic = hasAggregates || (table.previous !== undefined && this.#last!.needsRowArithmetic);
    // Dropping `previous` lets the rows of earlier ranges be collected.
    this.#last = { table: { ...table, previous: undefined, records: [] }, mapping, metadata, needsRowArithmetic };
  }

  #analyzeFamilies(tables: readonly Table[]): void {
    const { settings } = this;
    const families = [
      ...groupBy(tables, ({ familyKey }) => (this.#analyses.has(familyKey) ? undefined : familyKey)).values(),
    ];
    const analyses = families.map((family) => analyzeTables(family, settings, false));
    // Column numbers are meant for the tables in doubt; if there are none, for those with games; otherwise for all.
    const hasNumbers = settings.columnOverrides.some(
      ({ target, tableSelector }) => typeof target !== "string" && !tableSelector,
    );
    const numbered = hasNumbers
      ? filterMaxBy(analyses, ({ layout, mayHoldGames }) => (layout ? 2 : mayHoldGames ? 3 : 1))
      : [];
    const isAfterGames = [...this.#analyses.values()].some(({ layout }) => layout);
    families.forEach((family, index) => {
      const analysis = analyses[index]!;
      const usesNumbers = numbered.includes(analysis) && (!isAfterGames || (analysis.mayHoldGames && !analysis.layout));
      this.#analyses.set(family[0]!.familyKey, usesNumbers ? analyzeTables(family, settings, true) : analysis);
    });
    for (const table of tables) table.analysis = this.#analyses.get(table.familyKey);
  }

  #assertColumnsExist(tables: readonly Table[]): void {
    const missing = this.settings.columnOverrides.find(
      ({ target }) =>
        !isTitleTarget(target) &&
        tables.every(
          ({ header, analysis }) =>
            findColumns(target, header, analysis?.profile.columns.length ?? header.length).length === 0,
        ),
    )?.target;
    if (missing) {
      throw questions.createNoGamesQuestion(
        tables,
        `There is no column ${typeof missing === "string" ? quoteValue(missing) : missing.from}`,
      );
    }
  }

  /** Returns the groups of tables whose sheet names or titles are newly assumed to be their bowlers. */
  #findNamedFamilies(tables: readonly Table[]): Table[][] {
    return listGroups(tables.filter(getLayout), ({ analysis }) => analysis).filter((family) => {
      const source = !this.#nameSources.has(family[0]!.analysis!) && findNameSource(family);
      return source && this.#nameSources.set(family[0]!.analysis!, source);
    });
  }

  /** The assumed names are bowlers if two of them share a night, or if the header has an empty column for names. */
  #assertNamesAreBowlers(family: readonly Table[], tables: readonly Table[]): void {
    const records = family.flatMap((table) => table.records!);
    const nights = listGroups(
      records.filter(({ date, week }) => date ?? week),
      ({ date, week }) => date ?? week,
    );
    const [table] = family;
    if (
      !table ||
      nights.some((night) => countDistinct(night.map(({ bowler }) => bowler)) > 1) ||
      table.analysis!.profile.freeColumns.some(isBowlerHeading)
    ) {
      return;
    }
    const source = this.#nameSources.get(table.analysis!)!;
    const names = [...new Set(records.flatMap(({ bowler }) => bowler ?? []))].slice(0, 2).map(quoteValue);
    const text = `No column names the bowler. ${names.length > 1 ? `Are ${names.join(" and ")} the names of bowlers` : `Is ${names[0]} the name of a bowler`}?`;
    const choices = [
      { label: "Yes", roles: { bowler: source } },
      { label: "No, they are events of one bowler", roles: { event: source } },
    ];
    throw questions.createColumnsQuestion({ text, columns: [], choices }, table, tables, this.settings.options);
  }

  /** Sets each table's sections, completes its excluded rows, and returns the metadata at the end of the last table. */
  #assignSections(tables: readonly Table[]): Metadata {
    let metadata: Metadata = {};
    tables.forEach((table, index) => {
      const { sheet, raw, analysis, previous } = table;
      const nameSource = analysis && this.#nameSources.get(analysis);
      const titleFields: TitleFields = nameSource
        ? { [nameSource]: "bowler" }
        : (analysis?.profile.options.titleFields ?? {});
      if (tables[index - 1]?.grid !== table.grid) metadata = this.#last?.metadata ?? parseTitle(sheet ?? "");
      if (sheet !== undefined && titleFields["@sheet"]) metadata = { ...metadata, [titleFields["@sheet"]]: sheet };
      const layout = getLayout(table);
      if (!layout) {
        return void (metadata = applyTitles(
          metadata,
          raw.header
            ? raw.titles
            : [...raw.titles, ...raw.rows.filter(({ cells }) => countNonEmptyCellsUpToTwo(cells) === 1)],
          undefined,
        ));
      }

      const { sections, excludedRows } = findSections(table, layout, metadata, titleFields);
      const headerRows = (previous ? [] : [raw.banner, raw.header]).flatMap((row): ExcludedRow[] =>
        row ? [{ line: row.line, reason: null }] : [],
      );
      const unselectedRows = raw.rows.flatMap(({ line }) =>
        isLineSelected(line, this.settings) ? [] : { line, reason: SKIP_REASONS.lines },
      );
      table.sections = sections;
      table.excludedRows = [...excludedRows, ...headerRows, ...unselectedRows, ...table.excludedRows].sort(
        (a, b) => a.line - b.line,
      );
      metadata = sections.at(-1)!.metadata;
    });
    return metadata;
  }

  #readRecords(tables: readonly Table[]): void {
    const context = { file: null, gameConfig: this.settings.gameConfig, dates: new DateReader(this.#dateOrder, false) };
    for (const table of tables.filter(getLayout)) {
      const reader = new TableReader(getLayout(table)!, table, context);
      table.records = [...reader.readRows(table.raw.rows), ...reader.finish()];
    }
  }
}
