import { writeXlsx } from "hucre/xlsx";
import { describe, expect, test } from "vitest";
import { getQuestion, readGames, toLines } from "../testing/reading.js";
import { createMapping, mergeMappings, readLog, validateMappings } from "./index.js";

const UNCLEAR = toLines("Name,Red,Blue / Ana,150,160 / Bo,140,180");
const HEADER = ["Name", "Red", "Blue"];

async function getSummary(source, options) {
  let summary;
  await readLog(source, { ...options, onSummary: (result) => (summary = result) });
  return JSON.parse(JSON.stringify(summary));
}

/** Reads `source` with `options`, and then `laterSource` with only the mappings that the first run saved. */
async function readWithSaved(source, options, laterSource) {
  const { mappings, unsavedOptions } = await getSummary(source, options);
  expect(unsavedOptions).toEqual([]);
  return readGames(laterSource, { mappings: validateMappings(mappings) });
}

describe("a saved mapping", () => {
  test("refers to headings, and applies to its header in any letter case", async () => {
    const { mappings } = await getSummary(UNCLEAR, { columns: { game: "2-3" } });
    expect(mappings).toEqual([{ header: HEADER, columns: { game: ["Red", "Blue"] } }]);
    expect(await readGames(toLines("Title / NAME;red;blue / Cy;120;130"), { mappings })).toEqual(["Cy: 120 130"]);
    await getQuestion(toLines("Name,Red,Blue,Green / Cy,120,130,170"), { mappings });
  });

  test("is overridden role by role by explicit options", async () => {
    const mappings = [createMapping(HEADER, ["team", "game", "game"])];
    expect(await readGames(UNCLEAR, { mappings, columns: { total: "Blue" } })).toEqual([
      "Ana of Ana: 160",
      "Bo of Bo: 180",
    ]);
  });

  test("stores lines as row labels", async () => {
    const later = toLines("Name,Score / Di,120 / Par,200 / Ana,150");
    expect(await readWithSaved(toLines("Name,Score / Ana,150 / Bo,140 / Par,200"), { lines: "1-3" }, later)).toEqual([
      "Di: 120",
      "Ana: 150",
    ]);
  });

  test("reports lines that no row label can express", async () => {
    const { mappings, unsavedOptions } = await getSummary(toLines("Name,Score / Ana,150 / Ana,140"), { lines: "1-2" });
    expect([mappings, unsavedOptions]).toEqual([[], [expect.stringContaining('"1-2" were not saved')]]);
  });

  test("stores an answer about a row", async () => {
    const source = toLines("Name,Score / Ana,90 / Bo,95 / Cy,185");
    const [skip, keep] = (await getQuestion(source)).answers;
    expect(await readWithSaved(source, skip.options, source)).toEqual(["Ana: 90", "Bo: 95"]);
    expect(await readWithSaved(source, keep.options, source)).toEqual(["Ana: 90", "Bo: 95", "Cy: 185"]);
  });

  test("stores the sheets that were left out, so that a new sheet is still read", async () => {
    const createSheet = (name, total) => ({
      name,
      rows: [
        ["Name", "Score"],
        ["Ana", total],
      ],
    });
    const sheets = [createSheet("First", 150), createSheet("Template", 100)];
    const later = await writeXlsx({ sheets: [...sheets, createSheet("Second", 171)] });
    expect(await readWithSaved(await writeXlsx({ sheets }), { sheets: ["First"] }, later)).toEqual(["Ana: 150 171"]);
  });

  test("distinguishes tables with the same header by their titles", async () => {
    const source = toLines("League / Name,Score / Ana,150 /  / Warm-up / Name,Score / Ana,120");
    expect(await readWithSaved(source, { skipTables: ["6"] }, `\n\n${source}`)).toEqual(["Ana: 150"]);
  });

  test("stores the date order, and an encoding that is used only for bytes that are not UTF-8", async () => {
    const text = "Name,Date,Score\nZoë,3/4/2026,151";
    const options = { dates: "dmy", encoding: "windows-1252" };
    for (const encoding of ["latin1", "utf8"]) {
      expect(await readWithSaved(Buffer.from(text, "latin1"), options, Buffer.from(text, encoding))).toEqual([
        "Zoë 2026-04-03: 151",
      ]);
    }
    const { mappings } = await getSummary(Buffer.from(text, "latin1"), options);
    await expect(readLog(Buffer.from("Bowler,Score\nZoë,151", "latin1"), { mappings })).rejects.toMatchObject({
      code: "bad-encoding",
    });
  });
});

test("mergeMappings replaces single keys of the mapping with the same header", () => {
  const base = [{ header: ["A"], dates: "dmy", columns: { total: 1 } }, { header: ["B"] }];
  expect(mergeMappings(base, [{ header: ["a", ""], columns: { game: 1 } }])).toEqual([
    { header: ["a", ""], dates: "dmy", columns: { game: 1 } },
    { header: ["B"] },
  ]);
});

test.each([
  [{}, "mappings must be an array"],
  [[{}], "mappings[0].header must be"],
  [[{ header: [], lines: "1-4" }], 'unknown key "lines"'],
  [[{ header: [], skip: "yes" }], "mappings[0].skip must be a boolean"],
  [[{ header: [], columns: { colour: 1 } }], 'unknown key "colour"'],
  [[{ header: [], encoding: "klingon" }], "mappings[0].encoding"],
])("validateMappings rejects %j", (value, message) => {
  expect(() => validateMappings(value)).toThrow(message);
});

test("the summary describes used roles, unused columns, skipped rows and unread tables", async () => {
  const source = toLines("Name,Age,G1,G2,Series / Ana,31,150,160,310 / Total,,150,160,310 /  / Name,Paid / Ana,20");
  expect((await getSummary(source)).tables).toMatchObject([
    {
      layout: "a series a row",
      roles: ["bowler", null, "game", "game", "series"],
      unusedColumns: [2],
      skippedRows: [{ line: 3, reason: "of sums or averages" }],
      skippedRowCount: 1,
    },
    { layout: null, skipReason: "without games", selector: "5", header: ["Name", "Paid"] },
  ]);
});
