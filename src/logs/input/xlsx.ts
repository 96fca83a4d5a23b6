// Reads an .xlsx workbook. Values come from hucre's streaming reader, which needs a sixth of the memory of `readXlsx`.
// It omits merged ranges, formulas and the distinction between worksheets and charts, so those are taken from the XML.
import { parseCellRef, readXlsx, streamXlsxRows } from "hucre/xlsx";
import type { FormulaCell, SheetBuilder } from "./sheet-builder.js";
import { getAttribute, findStartTags, type Archive } from "./zip.js";

/** Matches a formula cell, and captures its start tag and the content of its value element, if it has one. */
const FORMULA_CELL =
  /(<(?:\w+:)?c\s[^<>]*>)\s*<(?:\w+:)?f\b[^<>]*>(?:[^<]*<\/(?:\w+:)?f>)?\s*(?:<(?:\w+:)?v\b[^<>]*>([^<]*))?/g;

/** Returns the path of each tab's worksheet part, or `undefined` for a chart tab. */
function listWorksheetPaths(archive: Archive): (string | undefined)[] {
  const relationships = findStartTags(archive.readText("xl/_rels/workbook.xml.rels"), "Relationship");
  const worksheets = relationships.filter((tag) => getAttribute(tag, "Type")?.endsWith("/worksheet"));
  const targetById = new Map(worksheets.map((tag) => [getAttribute(tag, "Id"), getAttribute(tag, "Target")]));
  return findStartTags(archive.readText("xl/workbook.xml"), "sheet").map((tag) =>
    targetById.get(getAttribute(tag, "id"))?.replace(/^(?:\/?xl\/)?/, "xl/"),
  );
}

async function listTabs({ bytes }: Archive): Promise<{ name: string; hidden: boolean }[]> {
  const tabs: { name: string; hidden: boolean }[] = [];
  await readXlsx(bytes, {
    sheets: ({ name, hidden, veryHidden }) => {
      tabs.push({ name, hidden: Boolean(hidden || veryHidden) });
      return false;
    },
  });
  return tabs;
}

function classifyResult(startTag: string, value: string | undefined): FormulaCell["result"] {
  if (value?.trim()) return Number(value) === 0 ? "zero" : "other";
  // An empty string is a result, as of =IF(A1="","",A1).
  return value !== undefined && getAttribute(startTag, "t") === "str" ? "other" : "missing";
}

function addFormulasAndMerges(xml: string, builder: SheetBuilder): void {
  for (const [, startTag, value] of xml.matchAll(FORMULA_CELL)) {
    const { row, col } = parseCellRef(getAttribute(startTag!, "r") ?? "A1");
    builder.addFormula({ row, column: col, result: classifyResult(startTag!, value) });
  }
  for (const tag of findStartTags(xml, "mergeCell")) {
    const [start, end = start] = (getAttribute(tag, "ref") ?? "A1").split(":").map(parseCellRef);
    builder.addMerge({ startRow: start!.row, startCol: start!.col, endRow: end!.row, endCol: end!.col });
  }
}

/** Streams a worksheet's XML to `onRows` in chunks that end at a row boundary, so that no cell is cut in two. */
function scanWorksheet(archive: Archive, path: string, onRows: (xml: string) => void): void {
  let pendingXml = "";
  archive.streamText(path, (chunk) => {
    const end = chunk.lastIndexOf("row>");
    if (end >= 0) onRows(pendingXml + chunk.slice(0, end));
    pendingXml = end >= 0 ? chunk.slice(end) : pendingXml + chunk;
  });
  onRows(pendingXml);
}

export async function readXlsxSheets(archive: Archive, builder: SheetBuilder): Promise<void> {
  const paths = listWorksheetPaths(archive);
  for (const [sheet, { name, hidden }] of (await listTabs(archive)).entries()) {
    const path = paths[sheet];
    if (path === undefined) continue;
    builder.startSheet(name, hidden);
    for await (const { index, values } of streamXlsxRows(archive.bytes, { sheet })) builder.addRow(index, values);
    scanWorksheet(archive, path, (xml) => addFormulasAndMerges(xml, builder));
  }
}
