// Terminal output for a question about a score file: the rows concerned, and the flags for each answer.
import type { Answer, Question } from "../../logs/index.js";
import { formatLogFlags } from "../files/file-flags.js";
import { applyStyle, escapeControlCharacters } from "./output.js";
import { formatLocation } from "./problems.js";
import { renderTable } from "./table.js";

const MAX_PREVIEW_COLUMNS = 9;
const MAX_CELL_LENGTH = 16;

export const MANUAL_MAPPING_HINT =
  "To describe the file yourself, use --column ROLE=COLUMN (such as --column game=2-4), --sheet NAME and --lines A-B.";

function truncateCell(cell: string): string {
  const characters = [...escapeControlCharacters(cell.trim())];
  return characters.length > MAX_CELL_LENGTH
    ? `${characters.slice(0, MAX_CELL_LENGTH - 1).join("")}…`
    : characters.join("");
}

/** Returns the 1-based numbers of the columns to show: the first, those in question, then others up to the limit. */
function selectPreviewColumns({ rows, columns }: Question): number[] {
  const columnCount = Math.max(...rows.map(({ cells }) => cells.length));
  const allColumns = Array.from({ length: columnCount }, (_, index) => index + 1);
  return [...new Set([1, ...columns, ...allColumns])].slice(0, MAX_PREVIEW_COLUMNS).sort((a, b) => a - b);
}

function renderPreview(question: Question): string {
  const columns = selectPreviewColumns(question);
  const header = [
    "line",
    ...columns.map((column) => (question.columns.includes(column) ? `[${column}]` : `${column}`)),
  ];
  const rows = question.rows.map(({ line, cells }) => [
    String(line),
    ...columns.map((column) => truncateCell(cells[column - 1] ?? "")),
  ]);
  return `\n${renderTable(header, rows, { leftAlignedCount: header.length }).replace(/^/gm, "  ")}\n`;
}

function renderAnswer({ label, options }: Answer): string {
  const flags = applyStyle("cyan", escapeControlCharacters(formatLogFlags(options)), "stderr");
  return `  ${escapeControlCharacters(label)}:\n    ${flags}\n`;
}

/** Renders the question's text and a preview of its rows. */
export function renderQuestion(file: string, question: Question): string {
  const heading = `${formatLocation({ file, sheet: question.sheet })}: ${escapeControlCharacters(question.text)}`;
  return `${heading}\n${question.rows.length > 0 ? renderPreview(question) : ""}`;
}

/** Renders each answer with the flags that select it. */
export function renderAnswers({ answers, rows }: Question): string {
  const instruction = "Run the command again with the options of one answer. Add --save to keep them.";
  const choices = answers.length > 0 ? `\n${instruction}\n${answers.map(renderAnswer).join("")}` : "";
  return choices + (rows.length > 0 ? `\n${MANUAL_MAPPING_HINT}\n` : "");
}
