import { readFileSync } from "node:fs";
import CFB from "cfb";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, test } from "vitest";
import { readGames, getQuestion } from "../../testing/reading.js";
import { readLog } from "../index.js";
import { readWorkbook } from "./workbook.js";

const readFixture = (name) => readFileSync(new URL(`../../../fixtures/logs/workbooks/${name}`, import.meta.url));
const createWorkbook = (sheets) =>
  writeXlsx({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) });

function editFirstSheet(bytes, editXml) {
  const parts = unzipSync(bytes);
  const name = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [name]: strToU8(editXml(strFromU8(parts[name]))) });
}

// LibreOffice saved these. They have a merged name, grouped rows, formulas, an error, a hidden sheet and dues.
describe.each(["xlsx", "ods", "xls"])("a workbook saved as .%s", (type) => {
  test("gives the games of its visible sheets, and reports the skipped ones", async () => {
    const notes = [];
    expect(await readGames(readFixture(`season.${type}`), { onNote: (note) => notes.push(note) })).toEqual([
      "Zoë 2026-03-17: 151 167",
      "Zoë 2026-03-24: 143 188",
      "Bo 2026-03-17: 122 invalid",
      "Cy 2026-03-17: 201 176",
    ]);
    expect(notes.join("\n")).toMatch(/"Example".*hidden.\n.*"Dues".*Skipped/);
  });

  test("gives a hidden sheet that the sheets option names", async () => {
    expect(await readGames(readFixture(`season.${type}`), { sheets: ["example"] })).toEqual([
      "Nobody 2026-01-01: 300 299",
    ]);
  });
});

test("a formula without its result is a problem, and one whose result is empty is not", async () => {
  const bytes = await createWorkbook({
    Scores: [
      ["Name", "G1", "G2", "G3"],
      ["Ana", 151, 999, 998],
    ],
  });
  const withFormulas = editFirstSheet(bytes, (xml) =>
    xml.replace("<v>999</v>", "<f>B2+1</f>").replace(/(<c r="D2")[^>]*><v>998<\/v>/, '$1 t="str"><f>""</f><v></v>'),
  );
  expect((await readLog(withFormulas)).map(({ problem }) => problem)).toEqual([
    null,
    expect.stringContaining("without its result"),
  ]);
});

test("a row index beyond the maximum sheet size is refused", async () => {
  const bytes = editFirstSheet(await createWorkbook({ S: [["Score"], [151]] }), (xml) =>
    xml.replace('<row r="2"', '<row r="4000000000"'),
  );
  await expect(readLog(bytes)).rejects.toMatchObject({ code: "bad-file" });
});

async function readCells(bytes) {
  const grids = await readWorkbook(ReadableStream.from([bytes]));
  return grids.map(({ sample }) => sample.map(({ cells }) => cells));
}

describe("a series formula saved with the result 0", () => {
  async function createSeriesWorkbook(secondResult) {
    const rows = [
      ["Name", "G1", "G2", "G3", "Series"],
      ["Ana", 150, 150, 150, 998],
      ["Bo", 140, 180, 121, 999],
    ];
    return editFirstSheet(await createWorkbook({ Scores: rows }), (xml) =>
      xml.replace("<v>998</v>", "<f>F2</f><v>0</v>").replace("<v>999</v>", `<f>F3</f><v>${secondResult}</v>`),
    );
  }

  test("is a placeholder if no formula has another result", async () => {
    expect(await readGames(await createSeriesWorkbook(0))).toEqual(["Ana: 150 150 150", "Bo: 140 180 121"]);
  });

  test("marks stand-in scores if the workbook was calculated", async () => {
    const records = await readLog(await createSeriesWorkbook(441));
    expect(records.filter(({ bowler }) => bowler === "Ana").map(({ status }) => status)).toEqual(
      Array(3).fill("absent"),
    );
  });
});

test("in .ods, a formula whose result is an empty string is an empty cell", async () => {
  const [rows] = await readCells(readFixture("empty-string-formula.ods"));
  expect(rows.at(-1)).toEqual(["Flo"]);
});

test("in .xls, a filled-down text formula keeps its first cell", async () => {
  const [rows] = await readCells(readFixture("shared-formula.xls"));
  expect(rows.map((cells) => cells[0])).toEqual(["Bowler", "Ana Lee", "Bo Lee", "Cy Lee", "Di Lee"]);
});

test("in .xls, a chart's cached values do not overwrite the sheet, and the records after the chart are read", async () => {
  const encodeWords = (...words) => Buffer.from(Uint16Array.from(words).buffer);
  const encodeRecord = (type, ...parts) => Buffer.concat([encodeWords(type, Buffer.concat(parts).length), ...parts]);
  const encodeSubstream = (type, ...records) =>
    Buffer.concat([encodeRecord(0x809, encodeWords(0x600, type)), ...records, encodeRecord(0x0a)]);
  const encodeNumber = (row, value) =>
    encodeRecord(0x203, encodeWords(row, 0, 0), Buffer.from(Float64Array.of(value).buffer));
  const encodeGlobals = (sheetOffset) =>
    encodeSubstream(0x05, encodeRecord(0x85, encodeWords(sheetOffset, 0, 0, 1), Buffer.from("S")));

  const chart = encodeSubstream(0x20, encodeNumber(0, 1));
  const sheet = encodeSubstream(0x10, encodeNumber(0, 150), chart, encodeNumber(1, 160));
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, "/Workbook", Buffer.concat([encodeGlobals(encodeGlobals(0).length), sheet]));
  expect(await readCells(CFB.write(container))).toEqual([[["150"], ["160"]]]);
});

describe("sheets", () => {
  const HEADER = ["Name", "G1", "G2"];
  const [first, second] = [
    [
      ["Ana", 151, 167],
      ["Bo", 188, 201],
    ],
    [
      ["Ana", 143, 191],
      ["Bo", 176, 150],
    ],
  ];
  const createDatedRows = (...dates) => [["Date", "G1", "G2"], ...dates.map((date, index) => [date, 150 + index, 177])];

  test("that repeat the games of other sheets count once, from the sheets with more fields", async () => {
    const bytes = await createWorkbook({
      All: [HEADER, ...first, ...second],
      "Week 1": [HEADER, ...first],
      "Week 2": [HEADER, ...second],
    });
    expect(await readGames(bytes)).toEqual([
      "Ana week 1: 151 167",
      "Bo week 1: 188 201",
      "Ana week 2: 143 191",
      "Bo week 2: 176 150",
    ]);
  });

  test("are bowlers where they share a date", async () => {
    const bytes = await createWorkbook({
      Ana: createDatedRows("2026-03-17"),
      Max: createDatedRows("2026-03-10", "2026-03-17").toSpliced(1, 1),
    });
    expect(await readGames(bytes)).toEqual(["Ana 2026-03-17: 150 177", "Max 2026-03-17: 151 177"]);
  });

  test("cause a question if they could be bowlers or events", async () => {
    const { answers } = await getQuestion(
      await createWorkbook({ Autumn: createDatedRows("2025-10-07"), Spring: createDatedRows("2026-03-17") }),
    );
    expect(answers.map(({ options }) => options.columns)).toEqual([{ bowler: "@sheet" }, { event: "@sheet" }]);
  });
});
