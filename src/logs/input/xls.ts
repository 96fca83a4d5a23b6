// Reads an .xls workbook (BIFF8, specified in Microsoft's [MS-XLS]) with hucre, after a pass over its records that
// works around two hucre bugs and collects what hucre omits: sheet visibility and formula cells.
import CFB from "cfb";
import { readXls } from "hucre/xlsx";
import type { FormulaCell, SheetBuilder } from "./sheet-builder.js";

const RECORD_TYPE = {
  formula: 0x0006,
  endOfSubstream: 0x000a,
  boundSheet: 0x0085,
  string: 0x0207,
  arrayFormula: 0x0221,
  sharedFormula: 0x04bc,
  beginOfSubstream: 0x0809,
  /** Not assigned by the specification, so readers skip it. */
  unused: 0xffff,
} as const;
const RECORD_HEADER_SIZE = 4;
const CHART_SUBSTREAM = 0x0020;
const VISIBILITY_MASK = 0b11;

interface BiffRecord {
  readonly type: number;
  /** The offset of the record's header in the stream. */
  readonly start: number;
  readonly end: number;
  readonly data: DataView;
}

interface SheetInfo {
  /** The offset of the sheet's substream. */
  readonly start: number;
  readonly hidden: boolean;
  readonly formulas: FormulaCell[];
}

function* iterateRecords(stream: Uint8Array): Generator<BiffRecord> {
  const view = new DataView(stream.buffer);
  for (let start = 0; start + RECORD_HEADER_SIZE <= stream.length;) {
    const dataStart = start + RECORD_HEADER_SIZE;
    const end = Math.min(stream.length, dataStart + view.getUint16(start + 2, true));
    yield {
      type: view.getUint16(start, true),
      start,
      end,
      data: new DataView(stream.buffer, dataStart, end - dataStart),
    };
    start = end;
  }
}

/** hucre reads a chart's cached values as cells of the sheet, and stops at the chart's end. Disables those records. */
function disableChartRecords(stream: Uint8Array): void {
  const view = new DataView(stream.buffer);
  const openSubstreams: number[] = [];
  for (const { type, start, data } of iterateRecords(stream)) {
    if (type === RECORD_TYPE.beginOfSubstream) openSubstreams.push(data.getUint16(2, true));
    const isInChart = openSubstreams.includes(CHART_SUBSTREAM);
    if (type === RECORD_TYPE.endOfSubstream) openSubstreams.pop();
    // A chart on its own tab keeps its end record, so that it reads as an empty sheet.
    if (isInChart && openSubstreams.length > 0) view.setUint16(start, RECORD_TYPE.unused, true);
  }
}

/** hucre finds a formula's string result only in the next record. Moves it before a shared or array formula record. */
function moveStringResults(stream: Uint8Array): void {
  let previous: BiffRecord | undefined;
  for (const record of iterateRecords(stream)) {
    const followsDefinition =
      previous?.type === RECORD_TYPE.sharedFormula || previous?.type === RECORD_TYPE.arrayFormula;
    if (previous && followsDefinition && record.type === RECORD_TYPE.string) {
      const definition = stream.slice(previous.start, previous.end);
      stream.copyWithin(previous.start, record.start, record.end);
      stream.set(definition, record.end - definition.length);
    }
    previous = record;
  }
}

/** Returns the visibility and the formula cells of each sheet, in tab order. */
function listSheets(stream: Uint8Array): SheetInfo[] {
  const sheets: SheetInfo[] = [];
  let currentSheet: SheetInfo | undefined;
  for (const { type, start, data } of iterateRecords(stream)) {
    if (type === RECORD_TYPE.boundSheet) {
      sheets.push({ start: data.getUint32(0, true), hidden: (data.getUint8(4) & VISIBILITY_MASK) !== 0, formulas: [] });
    } else if (type === RECORD_TYPE.beginOfSubstream) {
      currentSheet = sheets.find((sheet) => sheet.start === start);
    } else if (type === RECORD_TYPE.formula) {
      // A string, boolean or error result is encoded as a NaN.
      const result = data.getFloat64(6, true) === 0 ? "zero" : "other";
      currentSheet?.formulas.push({ row: data.getUint16(0, true), column: data.getUint16(2, true), result });
    }
  }
  return sheets;
}

export async function readXlsSheets(bytes: Uint8Array, builder: SheetBuilder): Promise<void> {
  const entry = CFB.find(CFB.read(bytes, { type: "buffer" }), "/Workbook");
  if (!entry) throw new Error("The compound file has no Workbook stream.");
  const stream = Uint8Array.from(entry.content);
  disableChartRecords(stream);
  moveStringResults(stream);
  const sheetInfos = listSheets(stream);

  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, "/Workbook", stream);
  const { sheets } = await readXls(Uint8Array.from(CFB.write(container) as Uint8Array | number[]));
  sheets.forEach((sheet, index) => builder.addSheet(sheet, sheetInfos[index]!.hidden, sheetInfos[index]!.formulas));
}
