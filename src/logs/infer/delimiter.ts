// Infers the delimiter of a text file from its first lines.
import { counts } from "../../game/played-game.js";
import { attempt, PinfallError, quoteValue } from "../../rules/errors.js";
import { sumBy } from "../../util/collections.js";
import { DateReader } from "../cells/date-reader.js";
import { countNonEmptyCellsUpToTwo } from "../cells/text.js";
import { createFixedWidthDelimiter, DELIMITERS } from "../input/delimiters.js";
import type { Delimiter, Grid } from "../input/grid.js";
import { RowSplitter } from "../input/text.js";
import type { Settings } from "../options.js";
import { selectTableRows, TableReader } from "../table-reader.js";
import { MappingInferrer } from "./infer-mapping.js";
import { filterMaxBy, isTrueForMost } from "./lists.js";
import { splitTables } from "./split/split-tables.js";
import { MAX_COLUMN_COUNT } from "./thresholds.js";

const DELIMITER_LINE_PATTERN = /^"?sep=(.)"?[,;\t]*$/i;
/** Matches `|---|:-:|`. Ten cells of one or two dashes may be a game of misses. */
const MARKDOWN_RULE_PATTERN =
  /^\s*\|?(?:\s*:?-+:?\s*\|){1,8}(?:\s*:?-+:?\s*)?$|^\s*\|?(?:\s*:?-{3,}:?\s*\|)+(?:\s*:?-+:?\s*)?$/;

/** Counts the rows that have several cells, and again those with as many cells as the previous row. */
function measureConsistency({ sample }: Grid): number {
  const widths = sample.filter(({ cells }) => countNonEmptyCellsUpToTwo(cells) > 0).map(({ cells }) => cells.length);
  return widths.reduce((sum, width, index) => sum + (width < 2 ? 0 : 1 + Number(width === widths[index - 1])), 0);
}

function hasHeader({ sample, delimiter }: Grid): boolean {
  const tables = delimiter!.isWhitespace
    ? []
    : splitTables(sample, { userHeadings: new Set(), isWhitespaceDelimited: false });
  return tables.some(({ header }) => header && countNonEmptyCellsUpToTwo(header.cells) > 1);
}

/** Ranks a delimiter by its outcome: an error, no valid game, a question by its answer count, and then by the game count. */
function rankByGames(grid: Grid, settings: Settings): number {
  const mapping = attempt(() => new MappingInferrer(settings).inferMapping([grid]));
  if (mapping instanceof PinfallError) {
    return mapping.question?.answers.length ? 3 - 1 / (1 + mapping.question.answers.length) : 1;
  }
  return (
    2 +
    sumBy(mapping.tables, (table) => {
      if (!table.layout) return 0;
      const reader = new TableReader(table.layout, table, {
        file: null,
        gameConfig: settings.gameConfig,
        dates: new DateReader(undefined, false),
      });
      return [...reader.readRows(selectTableRows(grid.sample, table)), ...reader.finish()].filter(counts).length;
    })
  );
}

/** Returns the delimiter that Excel's `sep=;` line declares, if `line` is such a line. */
export function parseDelimiterLine(line: string): Delimiter | undefined {
  const value = DELIMITER_LINE_PATTERN.exec(line.trim())?.[1];
  return value === undefined
    ? undefined
    : (Object.values(DELIMITERS).find((delimiter) => delimiter.value === value) ?? {
        name: `separated by ${quoteValue(value)}`,
        value,
      });
}

export function inferDelimiter(lines: readonly string[], settings: Settings): Delimiter {
  const { tab, semicolon, comma, bar, markdown, labelled, space, none } = DELIMITERS;
  if (lines.some((line) => line.length < MAX_COLUMN_COUNT && MARKDOWN_RULE_PATTERN.test(line))) return markdown;
  if (
    isTrueForMost(lines.filter(Boolean), (line) =>
      labelled
        .value(line)
        .slice(1)
        .some((cell) => /^[1-3]\d\d\b/.test(cell)),
    )
  ) {
    return labelled;
  }

  const createGrid = (delimiter: Delimiter): Grid => ({
    delimiter,
    sample: new RowSplitter(delimiter).split(lines, true),
  });
  const present = [tab, semicolon, comma, bar].filter(({ value }) => lines.some((line) => line.includes(value)));
  const hasColumnGaps = lines.some((line) => /\S(?:\s\s|\t)/.test(line));
  const grids = [...present, ...(hasColumnGaps ? [createFixedWidthDelimiter(lines)] : [])]
    .map(createGrid)
    .sort((a, b) => measureConsistency(b) - measureConsistency(a));
  const likely = grids.filter((grid) => measureConsistency(grid) > measureConsistency(grids[0]!) / 3);
  // Spaces also separate the words of a heading, so only a header under another delimiter decides at once.
  if (likely[0] && hasHeader(likely[0])) return likely[0].delimiter!;

  // Splitting at whitespace would lose the empty cell between two tabs.
  const hasEmptyCell =
    lines.some((line) => /[^\t]\t *\t\S/.test(line)) && likely.some(({ delimiter }) => delimiter === tab);
  // An answer that refers to a second column was given for a reading with a delimiter.
  const needsDelimiter = settings.columnOverrides.some(({ target }) => typeof target !== "string" && target.to > 1);
  const candidates = [...likely, ...(needsDelimiter ? [] : [createGrid(none)]), createGrid(space)].filter(
    ({ delimiter }) => !(hasEmptyCell && delimiter!.isWhitespace),
  );
  return filterMaxBy(candidates, (grid) => rankByGames(grid, settings))[0]!.delimiter!;
}
