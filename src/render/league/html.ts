// Renders a report as HTML, for the file that the command writes and for the League screen.
import { sumBy } from "../../util/collections.js";
import { escapeMarkup } from "../svg-elements.js";
import { computeColumnWidths, type Report, type Section, type Table } from "./report.js";
import { PRINT_STYLE, REPORT_STYLE } from "./style.js";

/** The approximate number of characters that fit across a printed page. */
const PAGE_WIDTH = 124;
/** A longer cell is assumed to wrap. */
const MAX_COLUMN_WIDTH = 20;
/** In a name, these would reorder the text that follows it. */
const BIDI_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

function renderElement(tag: string, attributes: string, ...children: string[]): string {
  return `<${tag}${attributes && ` ${attributes}`}>${children.join("")}</${tag}>`;
}

function renderTextElement(tag: string, attributes: string, text: string): string {
  return renderElement(tag, attributes, escapeMarkup(text.replace(BIDI_CONTROLS, "")));
}

function renderTable({ head, rows, sums = [] }: Table, nameColumn: number): string {
  const getColumnClass = (column: number): string =>
    column < nameColumn ? "label" : column === nameColumn ? "name" : "";
  const renderHeading = (cell: string, column: number): string => {
    const className = getColumnClass(column);
    return renderTextElement("th", `scope="col"${className && ` class="${className}"`}`, cell);
  };
  const renderCell = (cell: string, column: number): string => {
    if (column === nameColumn && cell) return renderTextElement("th", 'scope="row" class="name"', cell);
    const className = getColumnClass(column) || (cell.startsWith("*") ? "won" : "");
    return renderTextElement("td", className && `class="${className}"`, cell);
  };
  const renderBody = (attributes: string, bodyRows: Table["rows"]): string => {
    const markup = bodyRows.map((cells) => renderElement("tr", "", ...cells.map(renderCell))).join("\n");
    return markup && renderElement("tbody", attributes, markup);
  };
  const header = renderElement("thead", "", renderElement("tr", "", ...head.map(renderHeading)));
  return renderElement("table", "", header, renderBody("", rows), renderBody('class="sums"', sums));
}

/** Returns how many of the section's tables fit side by side on paper. */
function countGridColumns(section: Section): 1 | 2 | 4 {
  const tableWidth = sumBy(computeColumnWidths(section), (width) => Math.min(width, MAX_COLUMN_WIDTH) + 1);
  const fittingCount = Math.min(section.tables.length, PAGE_WIDTH / tableWidth);
  return fittingCount >= 4 ? 4 : fittingCount >= 2 ? 2 : 1;
}

function renderSection(section: Section): string {
  const { title, tables, nameColumn, key } = section;
  return renderElement(
    "section",
    `class="columns-${countGridColumns(section)}"`,
    renderTextElement("h3", "", title),
    key ? renderTextElement("p", 'class="key"', key) : "",
    renderElement(
      "div",
      'class="tables" tabindex="0"',
      tables.map((table) => renderTable(table, nameColumn)).join("\n"),
    ),
  );
}

/** Returns an `<article>` element to be styled with `REPORT_STYLE`. All text in it is escaped. */
export function renderReportFragment({ title, subtitle, rules, notices, sections }: Report): string {
  const header = renderElement(
    "header",
    "",
    renderTextElement("h2", "", title),
    renderTextElement("p", 'class="weeks"', subtitle),
    renderTextElement("p", 'class="rules"', rules),
    ...notices.map((notice) => renderTextElement("p", 'class="notice"', notice)),
  );
  return renderElement("article", 'class="report"', [header, ...sections.map(renderSection)].join("\n"));
}

/** Returns a self-contained HTML document without scripts. */
export function renderReportDocument(report: Report): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${renderTextElement("title", "", `${report.title}: ${report.subtitle}`)}
<style>${PRINT_STYLE}${REPORT_STYLE}</style>
${renderReportFragment(report)}
</html>
`;
}
