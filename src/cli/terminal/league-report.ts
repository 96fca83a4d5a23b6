// Terminal output of `pinfall league`.
import { computeColumnWidths, type Report, type Section } from "../../render/league/index.js";
import { applyStyle, escapeControlCharacters, getTerminalWidth, isTerminal } from "./output.js";
import { computeNameWidth, getDisplayWidth, renderTable, wrapText } from "./table.js";

const TABLE_GAP = 4;

/** Returns the lines of each table. The tables are laid out as one, so that their columns align. Long names wrap. */
function renderSectionTables(section: Section, width: number): string[][] {
  const { tables, nameColumn } = section;
  const nameWidth = computeNameWidth(computeColumnWidths(section).toSpliced(nameColumn, 1), width);
  const wrapRow = (cells: readonly string[]): string[][] =>
    wrapText(escapeControlCharacters(cells[nameColumn]!), nameWidth).map((nameLine, lineIndex) =>
      cells.map((cell, column) => {
        if (column === nameColumn) return nameLine;
        return lineIndex === 0 ? escapeControlCharacters(cell) : "";
      }),
    );

  const wrappedTables = tables.map(
    ({ head, rows, sums = [] }) => [wrapRow(head), [...rows, ...sums].flatMap(wrapRow)] as const,
  );
  const emptyHeader = tables[0]!.head.map(() => "");
  const lines = renderTable(emptyHeader, wrappedTables.flat(2), { leftAlignedCount: nameColumn + 1 }).split("\n");
  let nextIndex = 1;
  const takeLines = (count: number): string[] => lines.slice(nextIndex, (nextIndex += count));
  return wrappedTables.map(([headerRows, bodyRows]) => [
    ...takeLines(headerRows.length).map((line) => applyStyle("bold", line)),
    ...takeLines(bodyRows.length),
  ]);
}

/** Arranges `tables` in two columns if they fit in `width`, and otherwise in one. */
function renderTableColumns(tables: readonly string[][], width: number): string {
  const tableWidth = tables.flat().reduce((max, line) => Math.max(max, getDisplayWidth(line)), 0);
  if (2 * tableWidth + TABLE_GAP > width) return tables.map((lines) => lines.join("\n")).join("\n\n");
  const joinSideBySide = (left: readonly string[], right: readonly string[] = []): string =>
    Array.from({ length: Math.max(left.length, right.length) }, (_, lineIndex) => {
      const leftLine = left[lineIndex] ?? "";
      const padding = " ".repeat(tableWidth + TABLE_GAP - getDisplayWidth(leftLine));
      return (leftLine + padding + (right[lineIndex] ?? "")).trimEnd();
    }).join("\n");
  return tables.flatMap((left, index) => (index % 2 === 0 ? joinSideBySide(left, tables[index + 1]) : [])).join("\n\n");
}

export function renderLeagueReport({ title, subtitle, rules, notices, sections }: Report): string {
  const width = getTerminalWidth();
  const formatParagraph = (text: string): string => wrapText(escapeControlCharacters(text), width).join("\n");
  const blocks = sections.map((section) =>
    [
      applyStyle("cyan", formatParagraph(section.title)),
      renderTableColumns(renderSectionTables(section, width), width),
      ...(section.key ? [applyStyle("dim", formatParagraph(section.key))] : []),
    ].join("\n"),
  );
  const heading = applyStyle("bold", formatParagraph(`${title} · ${subtitle}`));
  const noticeBlock = notices.map((notice) => applyStyle("yellow", formatParagraph(notice))).join("\n");
  const rulesBlock = isTerminal("stdout") ? formatParagraph(rules) : rules;
  return `${[rulesBlock, heading, noticeBlock, ...blocks].filter(Boolean).join("\n\n")}\n`;
}
