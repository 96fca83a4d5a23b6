// Reads a score file: infers a mapping from a sample, and streams the rows through that mapping.
import { PinfallError } from "../rules/errors.js";
import { DateReader } from "./cells/date-reader.js";
import { MappingInferrer } from "./infer/infer-mapping.js";
import type { Grid, Row } from "./input/grid.js";
import { openSource, readChunks, takeWhile, type LogSource } from "./input/source.js";
import { MappingRecorder } from "./mapping-recorder.js";
import type { Mapping, TableMapping } from "./mapping.js";
import { resolveSettings, type LogOptions, type Settings } from "./options.js";
import { Reporter } from "./report.js";
import { openTextGrid, takeSample } from "./sample.js";
import { validateMappings } from "./saved-mappings.js";
import { findSavedMappings } from "./table-options.js";
import { selectTableRows, TableReader, type ReaderContext } from "./table-reader.js";
import { markDuplicateSeries } from "./validate/duplicates.js";
import type { CheckedGame, LogRecord } from "./validate/records.js";
import { TeamConflictDetector } from "./validate/teams.js";

/** Use `for await` to stream the records, or `await` to get them all in an array. */
export interface LogReading extends AsyncIterable<LogRecord>, Pick<Promise<LogRecord[]>, "then" | "catch" | "finally"> {
  /** Streams arrays of records that have no `marks`. This is the fastest way to read a large file. */
  batches(): AsyncIterable<CheckedGame[]>;
}

/** The number of records that are buffered before the first is emitted, so that a question precedes any output. */
const INITIAL_BUFFER_SIZE = 10_000;
const BATCH_ROW_COUNT = 500;

/** Applies a sequence of mappings to the rows of one file. */
class FileReader {
  readonly #reporter: Reporter;
  readonly #recorder: MappingRecorder | undefined;
  readonly #context: ReaderContext & { enteringAverages: Map<string, number> };
  /** The current table stays open, because the next range may continue it. */
  #table!: TableMapping;
  #tableReader: TableReader | undefined;

  constructor(
    { delimiter }: Partial<Grid>,
    { dateOrder }: Mapping,
    private readonly settings: Settings,
  ) {
    const { file = null, requireDates = false, onSummary } = settings.options;
    this.#reporter = new Reporter(delimiter, settings);
    this.#recorder = onSummary && new MappingRecorder(settings);
    this.#context = {
      file,
      gameConfig: settings.gameConfig,
      dates: new DateReader(dateOrder, requireDates),
      teams: new TeamConflictDetector(),
      enteringAverages: new Map(),
      isWhitespaceDelimited: delimiter?.isWhitespace,
      onSkippedRow: (row, reason) => this.#reporter.addSkippedRow(this.#table, row, reason),
    };
  }

  *readMapping({ tables, enteringAverages }: Mapping, grids: readonly Grid[]): Generator<CheckedGame[]> {
    const samples = new Map(grids.map(({ sheet, sample }) => [sheet, sample]));
    for (const [name, average] of enteringAverages) {
      if (!this.#context.enteringAverages.has(name)) this.#context.enteringAverages.set(name, average);
    }
    this.#reporter.describeTables(tables);
    for (const table of tables) yield* this.readTable(table, selectTableRows(samples.get(table.sheet)!, table));
  }

  *readTable(table: TableMapping, rows: readonly Row[]): Generator<CheckedGame[]> {
    if (table.isContinuation && table.layout && this.#tableReader) this.#tableReader.continueWith(table);
    else {
      if (this.#tableReader) yield this.#tableReader.finish();
      this.#tableReader = table.layout && new TableReader(table.layout, table, this.#context);
    }
    this.#table = table;
    this.#reporter.startTable(table);
    this.#recorder?.addRows(table, rows);
    if (!this.#tableReader) return rows.forEach((row) => this.#reporter.addSkippedRow(table, row, table.skipReason!));
    for (let start = 0; start < rows.length; start += BATCH_ROW_COUNT) {
      yield this.#tableReader.readRows(rows.slice(start, start + BATCH_ROW_COUNT));
    }
  }

  *finish(): Generator<CheckedGame[]> {
    if (this.#tableReader) yield this.#tableReader.finish();
    this.#reporter.finish(this.#context.dates.diagnostics);
    this.settings.options.onSummary?.({ tables: this.#reporter.descriptions, ...this.#recorder!.getResult() });
  }
}

/** `assertMapping` may reject the first mapping, before any note or record is emitted. */
async function* readGrids(
  grids: readonly Grid[],
  settings: Settings,
  assertMapping?: (mapping: Mapping) => void,
): AsyncGenerator<CheckedGame[]> {
  const { remainingRows, delimiter } = grids[0] ?? {};
  const inferrer = new MappingInferrer(settings);
  const firstMapping = inferrer.inferMapping(grids);
  assertMapping?.(firstMapping);
  const reader = new FileReader(grids[0]!, firstMapping, settings);
  yield* reader.readMapping(firstMapping, grids);
  for await (const rows of remainingRows ?? []) {
    const continuation = inferrer.continueMapping(rows);
    if (continuation) yield* reader.readTable(continuation, rows);
    else if (rows.length > 0) {
      const nextGrids = [{ delimiter: delimiter!, ...(await takeSample(remainingRows!, rows)) }];
      yield* reader.readMapping(inferrer.inferMapping(nextGrids), nextGrids);
    }
  }
  yield* reader.finish();
}

async function* readSource(
  source: LogSource,
  settings: Settings,
  encoding: string | undefined,
  assertMapping?: (mapping: Mapping) => void,
): AsyncGenerator<CheckedGame[]> {
  const opened = await openSource(source, encoding);
  try {
    const grids =
      "text" in opened
        ? [await openTextGrid(opened.text, settings)]
        : await (await import("./input/workbook.js")).readWorkbook(opened.workbook);
    const batches = markDuplicateSeries(readGrids(grids, settings, assertMapping));
    let recordCount = 0;
    yield (await takeWhile(batches, ({ length }) => (recordCount += length) < INITIAL_BUFFER_SIZE)).flat();
    for await (const games of batches) if (games.length > 0) yield games;
  } finally {
    await opened.closeSource();
  }
}

/** Reads `source` as UTF-8 or, if its start is not UTF-8, in a saved encoding that gives that mapping's header. */
async function* readWithSavedEncodings(
  source: LogSource,
  settings: Settings,
  encodings: readonly string[],
): AsyncGenerator<CheckedGame[]> {
  const chunks = readChunks(source);
  let recordedChunks: (string | Uint8Array)[] | undefined = [];
  async function* replayChunks(): AsyncGenerator<string | Uint8Array> {
    yield* [...recordedChunks!];
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      recordedChunks?.push(next.value.slice());
      yield next.value;
    }
  }

  let encodingError: PinfallError | undefined;
  try {
    for (const encoding of [undefined, ...encodings]) {
      const assertMapping = ({ tables }: Mapping): void => {
        const isSaved = tables.some((table) =>
          findSavedMappings(table, settings).some((saved) => saved.encoding === encoding),
        );
        if (encodingError && !isSaved) throw encodingError;
      };
      try {
        for await (const games of readSource(replayChunks(), settings, encoding, assertMapping)) {
          recordedChunks = undefined;
          yield games;
        }
        return;
      } catch (error) {
        if (!recordedChunks || !(error instanceof PinfallError) || error.code !== "bad-encoding") throw error;
        encodingError ??= error;
      }
    }
    throw encodingError!;
  } finally {
    await chunks.return(undefined);
  }
}

async function* readBatches(source: LogSource, options?: LogOptions): AsyncGenerator<CheckedGame[]> {
  const settings = resolveSettings(options);
  const { mappings = [], encoding } = settings.options;
  const savedEncodings = [...new Set(validateMappings(mappings).flatMap((mapping) => mapping.encoding ?? []))];
  yield* encoding === undefined && savedEncodings.length > 0
    ? readWithSavedEncodings(source, settings, savedEncodings)
    : readSource(source, settings, encoding);
}

function addMarks(record: CheckedGame): LogRecord {
  return Object.assign(record, { marks: record.game && String(record.game) });
}

/**
 * Reads and validates every game of a score file: delimited text, plain text, Markdown, .xlsx, .ods or .xls.
 *
 * @param source - The file's text or bytes, a `File` or `Blob`, or a stream.
 * @param options - Rules, and options that override what is inferred from the file.
 * @returns One record for each game, including games with a problem. Nothing is read until it is awaited or iterated.
 * @throws {PinfallError} While reading, if the file as a whole cannot be used. The error has a `question` if an answer
 * would resolve it.
 * @example
 * const records = await readLog("bowler,marks\nAna,X 7/ 9- X -8 8/ -6 X X X81");
 * for await (const { line, problem } of readLog(createReadStream("league.csv"))) console.log(line, problem);
 */
export function readLog(source: LogSource, options?: LogOptions): LogReading {
  const batches = (): AsyncGenerator<CheckedGame[]> => readBatches(source, options);
  let allRecords: Promise<LogRecord[]> | undefined;
  async function collectRecords(): Promise<LogRecord[]> {
    const records: LogRecord[] = [];
    for await (const games of batches()) for (const game of games) records.push(addMarks(game));
    return records;
  }
  return {
    batches,
    async *[Symbol.asyncIterator]() {
      for await (const games of batches()) yield* games.map(addMarks);
    },
    then: (onFulfilled, onRejected) => (allRecords ??= collectRecords()).then(onFulfilled, onRejected),
    catch: (onRejected) => (allRecords ??= collectRecords()).catch(onRejected),
    finally: (onSettled) => (allRecords ??= collectRecords()).finally(onSettled),
  };
}
