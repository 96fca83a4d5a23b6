// Shows what the reader left out of the files that it read, and lets the user change how they are read.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { getHeaderKey, type TableDescription } from "../../../logs/index.js";
import { formatCount, quoteValue } from "../../../render/index.js";
import { groupBy, sumBy } from "../../../util/collections.js";
import { PagedList } from "../paged-list.js";
import { ColumnPicker } from "./column-picker.js";
import { AnswerButtons } from "./question.js";
import { addMapping, addTableChoice, formatLocation, type ReadSuccess, type ScoreFile } from "./read-score-file.js";
import { deleteSavedMappings, findSavedMappings } from "./saved-mappings.js";

const PAGE_SIZE = 4;
const MAX_LISTED_CELL_COUNT = 12;

interface Props {
  readonly results: readonly ReadSuccess[];
  /** Called with a file and its new answers, to read the files again. */
  readonly onChange: (source: ScoreFile) => void;
}

interface FileTable extends TableDescription {
  readonly source: ScoreFile;
  /** The file's label if there are several files; otherwise empty. */
  readonly fileLabel: string;
}

interface TablesProps {
  readonly tables: readonly FileTable[];
}

function formatTruncatedList(items: readonly string[]): string {
  return items.slice(0, MAX_LISTED_CELL_COUNT).join(", ") + (items.length > MAX_LISTED_CELL_COUNT ? ", …" : "");
}

function formatTableName({ fileLabel, sheet, rows }: FileTable): string {
  return formatLocation(fileLabel, sheet, rows[0]!.line);
}

/** Returns one table for each distinct header and outcome, because weekly files usually repeat one table. */
function selectDistinctTables(tables: readonly FileTable[]): FileTable[] {
  const groups = groupBy(tables, ({ header, layout, sheet }) =>
    JSON.stringify([getHeaderKey(header), layout ?? { sheet }]),
  );
  return Array.from(groups.values(), (group) => group[0]!);
}

function UnusedColumns({ tables }: TablesProps): JSX.Element | null {
  const names = tables.flatMap(({ header, unusedColumns }) =>
    unusedColumns.map((number) => (header[number - 1] ? quoteValue(header[number - 1]) : `column ${number}`)),
  );
  if (names.length === 0) return null;
  return (
    <p class="unused-columns">
      <b>Columns not used:</b> {formatTruncatedList([...new Set(names)])}.
    </p>
  );
}

function SkippedTables({ tables }: TablesProps): JSX.Element | null {
  const skippedTables = selectDistinctTables(tables.filter(({ layout }) => !layout));
  if (skippedTables.length === 0) return null;
  return (
    <div class="skipped-tables">
      <b>{formatCount(skippedTables.length, "table")} skipped:</b>
      <PagedList items={skippedTables} pageSize={PAGE_SIZE} moreLabel="Show more skipped tables">
        {(table, index) => (
          <p key={index}>
            {formatTableName(table)} <small>(a table {table.skipReason})</small>
          </p>
        )}
      </PagedList>
    </div>
  );
}

/** Lists one row for each label and reason, so that a run of team totals cannot hide a skipped bowler. */
function SkippedRows({ tables }: TablesProps): JSX.Element | null {
  const rows = tables.flatMap(({ skippedRows, fileLabel }) => skippedRows.map((row) => ({ ...row, fileLabel })));
  const groups = groupBy(rows, ({ cells, reason }) => [reason, ...cells.filter((cell) => /\p{L}/u.test(cell))].join());
  const examples = Array.from(groups.values(), (group) => group[0]!);
  const rowCount = sumBy(tables, ({ skippedRowCount }) => skippedRowCount);
  if (rowCount === 0) return null;
  return (
    <div class="skipped-rows">
      <b>
        {formatCount(rowCount, "row")} skipped{rowCount > examples.length && ", such as"}:
      </b>
      <PagedList items={examples} pageSize={PAGE_SIZE} moreLabel="Show more skipped rows">
        {({ fileLabel, sheet, line, cells, reason }, index) => (
          <p key={index}>
            {formatLocation(fileLabel, sheet, line)}: {formatTruncatedList(cells.filter(Boolean))}{" "}
            <small>(a row {reason})</small>
          </p>
        )}
      </PagedList>
    </div>
  );
}

interface TableEditorProps extends Pick<Props, "onChange"> {
  readonly table: FileTable;
  /** If true, the table has a title and can be skipped. */
  readonly isOneOfSeveral: boolean;
}

function TableEditor({ table, isOneOfSeveral, onChange }: TableEditorProps): JSX.Element {
  const { source, selector, layout } = table;
  const name = formatTableName(table);
  return (
    <>
      {isOneOfSeveral && (
        <p class="link-row">
          <b>{name}</b>
          <button
            type="button"
            class="link"
            onClick={() => onChange(addTableChoice(source, selector, layout !== null))}
          >
            {layout ? "Skip this table" : "Read this table"}
          </button>
        </p>
      )}
      <ColumnPicker
        table={table}
        label={`First rows from ${name}`}
        highlightedColumns={table.unusedColumns}
        onSubmit={(mapping) => onChange(addMapping(layout ? source : addTableChoice(source, selector, false), mapping))}
      />
    </>
  );
}

export function ReadingReport({ results, onChange }: Props): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const tables = results.flatMap(({ source, summary }) =>
    summary.tables.map((table) => ({ ...table, source, fileLabel: results.length > 1 ? source.label : "" })),
  );
  const distinctTables = selectDistinctTables(tables);
  const notes = results.flatMap(({ source, notes }) => notes.map((note) => ({ ...note, source })));
  const descriptions = new Set(notes.flatMap(({ text, answers }) => (answers.length === 0 ? text : [])));
  const unsavedOptions = new Set(results.flatMap(({ summary }) => summary.unsavedOptions));
  const answered = results.find(({ source }) => source.answers.length > 0);
  const hasSavedMappings = findSavedMappings(tables).length > 0;
  const deleteAnswers = (): void => {
    deleteSavedMappings(tables);
    onChange({ ...(answered ?? results[0]!).source, answers: [] });
  };

  return (
    <div class="reading-report">
      {notes.map(({ text, answers, source }, index) =>
        answers.length > 0 ? <AnswerButtons key={index} {...{ text, answers, source, onChange }} /> : null,
      )}
      <UnusedColumns tables={tables} />
      <SkippedTables tables={tables} />
      <SkippedRows tables={tables} />
      {hasSavedMappings && <p class="hint">Read with your answers, which are saved for files with these headings.</p>}
      {Array.from(unsavedOptions, (text) => (
        <p key={text} class="hint">
          {text}
        </p>
      ))}
      <div class="link-row">
        <button type="button" class="link" aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
          {isEditing ? "Hide columns" : "Change columns"}
        </button>
        {(hasSavedMappings || answered) && (
          <button type="button" class="link" onClick={deleteAnswers}>
            Forget my answers
          </button>
        )}
      </div>
      {isEditing && (
        <>
          <PagedList items={distinctTables} pageSize={PAGE_SIZE} moreLabel="Show more tables">
            {(table, index) => (
              <TableEditor key={index} table={table} isOneOfSeveral={distinctTables.length > 1} onChange={onChange} />
            )}
          </PagedList>
          <PagedList items={[...descriptions]} pageSize={PAGE_SIZE} moreLabel="Show more notes">
            {(text) => (
              <p key={text} class="hint">
                {text}
              </p>
            )}
          </PagedList>
        </>
      )}
    </div>
  );
}
