// Splits a text into rows, and takes the samples from which its mapping is inferred.
import { inferDelimiter, parseDelimiterLine } from "./infer/delimiter.js";
import { isObviousData } from "./infer/split/header.js";
import { DELIMITER_SAMPLE_SIZE, MAX_TITLE_ROW_COUNT, SAMPLE_SIZE } from "./infer/thresholds.js";
import { assertSupportedTextFormat } from "./input/file-types.js";
import type { Delimiter, Grid, Row } from "./input/grid.js";
import { splitLines } from "./input/lines.js";
import { takeWhile } from "./input/source.js";
import { MAX_ROW_LENGTH, RowSplitter } from "./input/text.js";
import type { Settings } from "./options.js";
import { createEncodingQuestionError } from "./question.js";

const EMPTY_ROW_WEIGHT = 0.1;
const FORMAT_CHECK_LENGTH = 2000;

/** Returns a function that takes the length of each row, and returns `false` once a sample of `size` is full. */
function createSizeCounter({ rowCount, characterCount }: typeof SAMPLE_SIZE): (rowLength: number) => boolean {
  return (rowLength) => {
    rowCount -= rowLength > 0 ? 1 : EMPTY_ROW_WEIGHT;
    characterCount -= rowLength;
    return rowCount > 0 && characterCount > 0 && rowLength <= MAX_ROW_LENGTH;
  };
}

/** Rows at the end of a batch that may be the titles or the header of a table are moved to the next batch. */
async function* readRowBatches(
  firstLines: string[],
  laterLines: AsyncIterable<string[]>,
  delimiter: Delimiter,
): AsyncGenerator<Row[]> {
  const splitter = new RowSplitter(delimiter);
  let batch = splitter.split(firstLines, false);
  for await (const lines of laterLines) {
    const end =
      batch.findLastIndex(
        ({ cells }, index) =>
          index < batch.length - MAX_TITLE_ROW_COUNT || isObviousData(cells, batch[index - 1]?.cells),
      ) + 1;
    const movedRows = batch.splice(end);
    yield batch;
    batch = movedRows.length > 0 ? movedRows.concat(splitter.split(lines, false)) : splitter.split(lines, false);
  }
  yield batch.concat(splitter.split([], true));
}

/** Returns `firstRows` and the next batches, up to the sample size. */
export async function takeSample(
  batches: AsyncGenerator<Row[]>,
  firstRows: readonly Row[] = [],
): Promise<Pick<Grid, "sample" | "isTruncated">> {
  const hasRoom = createSizeCounter(SAMPLE_SIZE);
  let isTruncated = false;
  const taken = await takeWhile(batches, (rows) => {
    isTruncated = !rows.every(({ cells }) => hasRoom(cells.reduce((length, cell) => length + cell.length, 0)));
    return !isTruncated;
  });
  return { sample: firstRows.concat(...taken), isTruncated };
}

export async function openTextGrid(text: AsyncIterable<string>, settings: Settings): Promise<Grid> {
  const lineBatches = splitLines(text, MAX_ROW_LENGTH);
  const hasRoom = createSizeCounter(DELIMITER_SAMPLE_SIZE);
  let lineCount = 0;
  const lines = (
    await takeWhile(lineBatches, (batch) => batch.every((line) => hasRoom(line.length) && ++lineCount))
  ).flat();
  const firstLine = lines[0]?.replace(/^\ufeff/, "") ?? "";
  if (/\0.?\0/.test(firstLine)) throw createEncodingQuestionError("The file is not plain text.");
  const declaredDelimiter = parseDelimiterLine(firstLine);
  // The declaration is emptied instead of removed, so that the other lines keep their numbers.
  if (lines.length > 0) lines[0] = declaredDelimiter ? "" : firstLine;
  assertSupportedTextFormat(lines.slice(0, MAX_TITLE_ROW_COUNT).join("\n").slice(0, FORMAT_CHECK_LENGTH));

  const delimiter = declaredDelimiter ?? inferDelimiter(lines.slice(0, lineCount + 1), settings);
  const remainingRows = readRowBatches(lines, lineBatches, delimiter);
  return { delimiter, ...(await takeSample(remainingRows)), remainingRows };
}
