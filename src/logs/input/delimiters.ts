// The delimiters that split a line of text into cells.
import type { Delimiter } from "./grid.js";

/** `Ana: 150, 160`, `Game 1: 210` or `2026-03-17: 150 + 160 = 310`. */
const LABEL_AND_SCORES = /^\s*([^,;\t]{1,60}?)\s*:\s+(\d[\d\s,;.+=]*)$/;
/** `Ana 150-160-170=480`, with an optional list bullet, and an optional average in brackets after the name. */
const NAME_AND_SUM =
  /^\s*(?:[-*•]\s+)?(\p{L}[^\d,;:()]{0,60}?)\s+(?:\(\d{2,3}\)\s+)?(\d{2,3}(?: ?[-+/] ?\d{2,3})+ ?= ?\d+)\s*$/u;
/** `Ana Lee 150 160`. */
const NAME_AND_SCORES = /^\s*(\p{L}[^\d,;:]{0,60}?)\s+((?=.*\d{3})\d{2,4}(?:\s+\d{1,4}){0,40})\s*$/u;
/** `Ana Lee: X 7/ 9-`. */
const NAME_AND_COLON = /^\s*(\p{L}[^\d,;:]{0,60}): +((?:[\d-]|[XSF](?!\p{Ll}))[^:]*)$/u;
const MAX_MATCHED_LINE_LENGTH = 500;
const MAX_FIXED_WIDTH_COLUMNS = 100;
const FIELD_PATTERN = /\S+(?: \S+)*/g;

/** Returns the match, or `[]`. Long lines are not matched, because the patterns backtrack. */
function matchLine(pattern: RegExp, line: string): readonly string[] {
  return (line.length < MAX_MATCHED_LINE_LENGTH && pattern.exec(line)) || [];
}

function splitMarkdownRow(line: string): string[] {
  return line
    .replace(/^\s*(?:\||#+ )|\|\s*$|\*\*|`/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll("\\|", "|"));
}

function splitLabelledLine(line: string): string[] {
  const [, label, scores] = matchLine(line.includes(":") ? LABEL_AND_SCORES : NAME_AND_SUM, line);
  return label ? [label, ...scores!.trim().split(/\s*[-,;+/=]\s*|\s+/)] : [line];
}

function splitAtWhitespace(line: string): string[] {
  const [, name, scores] = matchLine(line.includes(": ") ? NAME_AND_COLON : NAME_AND_SCORES, line);
  return name ? [name, ...scores!.trim().split(/\s+/)] : line.trim().split(/\s+/);
}

export const DELIMITERS = {
  tab: { name: "tab-separated", value: "\t" },
  semicolon: { name: "semicolon-separated", value: ";" },
  comma: { name: "comma-separated", value: "," },
  bar: { name: "bar-separated", value: "|" },
  markdown: { name: "a Markdown table", value: splitMarkdownRow },
  labelled: { name: "labelled lines", value: splitLabelledLine },
  columns: { name: "columns of text", value: (line) => line.match(FIELD_PATTERN) ?? [""], isWhitespace: true },
  space: { name: "space-separated", value: splitAtWhitespace, isWhitespace: true },
  none: { name: "plain text", value: (line) => [line] },
} as const satisfies Record<string, Delimiter>;

/** Derives column boundaries from `lines`, so that an empty cell keeps its index. Unaligned text splits at wide gaps. */
export function createFixedWidthDelimiter(lines: readonly string[]): Delimiter {
  const findSpans = (line: string): Span[] =>
    Array.from(line.matchAll(FIELD_PATTERN), ({ 0: text, index }) => ({
      text,
      start: index,
      end: index + text.length,
    }));
  const spansByLine = lines.filter((line) => !line.includes("\t")).map(findSpans);
  const width = Math.max(0, ...spansByLine.map(({ length }) => length));
  if (width > MAX_FIXED_WIDTH_COLUMNS) return DELIMITERS.columns;
  const completeRows = spansByLine.filter(({ length }) => length === width);
  const columns = Array.from({ length: width }, (_, index) => ({
    start: Math.min(...completeRows.map((spans) => spans[index]!.start)),
    end: Math.max(...completeRows.map((spans) => spans[index]!.end)),
  }));
  if (completeRows.length < 2 || columns.some(({ start }, index) => index > 0 && start <= columns[index - 1]!.end)) {
    return DELIMITERS.columns;
  }

  function splitFixedWidth(line: string): string[] {
    const spans = findSpans(line);
    const columnIndexes = spans.map(({ start, end }) =>
      columns.flatMap((column, index) => (start < column.end && end > column.start ? index : [])),
    );
    const isAligned =
      spans.length > 1 &&
      columnIndexes.every(({ length }) => length === 1) &&
      new Set(columnIndexes.flat()).size === spans.length;
    return isAligned
      ? columns.map((_, index) => spans[columnIndexes.flat().indexOf(index)]?.text ?? "")
      : DELIMITERS.columns.value(line);
  }
  return { ...DELIMITERS.columns, value: splitFixedWidth };
}

interface Span {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}
