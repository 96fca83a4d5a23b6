import { createReadStream, readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { PinfallError } from "../index.js";
import { readLog } from "./index.js";

const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
const FRAMES = "1,2,3,4,5,6,7,8,9,10";
const BOXES = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";
const listBoxHeadings = (name) =>
  FRAMES.split(",").flatMap((frame) => [1, 2, 3].slice(0, frame === "10" ? 3 : 2).map((ball) => name(frame, ball)));
const getFixtureUrl = (path) => new URL(`../../fixtures/logs/${path}`, import.meta.url);
const listFixtures = (directory) => readdirSync(getFixtureUrl(directory)).map((name) => `${directory}/${name}`);
const readFields = async (source, keys, options) =>
  (await readLog(source, options)).map((record) =>
    keys
      .split(" ")
      .map((key) => record[key])
      .join(" "),
  );
const getReadError = (source, options) =>
  readLog(source, options).then(
    () => null,
    (error) => error,
  );

describe("the same four games", () => {
  const ENCODINGS = { "saved/windows-1252.csv": "windows-1252", "saved/utf-16le.txt": "utf-16le" };

  test.each([...listFixtures("layouts"), ...listFixtures("saved")])("in %s", async (path) => {
    const records = await readLog(createReadStream(getFixtureUrl(path)), { encoding: ENCODINGS[path] });
    expect(records.map(({ bowler, total, problem }) => [bowler, total, problem])).toEqual([
      ["Zoë", 167, null],
      ["Bo", 150, null],
      ["Zoë", 139, null],
      ["Bo", 196, null],
    ]);
    expect(records[0].marks).toBe(path.includes("totals") ? null : GAME);
    const dates = path.includes("name-and") ? [null, null] : ["2026-03-14", "2026-04-02"];
    expect([records[1].date, records[2].date]).toEqual(dates);
  });

  test("from every kind of source", async () => {
    const bytes = readFileSync(getFixtureUrl("layouts/whole-game.csv"));
    const sources = [
      String(bytes),
      `\ufeff${bytes}`,
      bytes,
      new Uint8Array(bytes).buffer,
      new Blob([bytes]),
      new Blob([bytes]).stream(),
    ];
    for (const source of sources) {
      const totals = [];
      for await (const { total } of readLog(source)) totals.push(total);
      expect(totals).toEqual([167, 150, 139, 196]);
    }
  });
});

describe("rows", () => {
  test("keep their line numbers and quoting wherever a stream is cut", async () => {
    const filler = "Cy,100\r\n".repeat(10_200);
    const ending = Buffer.from('"Zoë ""Z""\r\nLee, Jr",101\r\n\r\n"Big" Al,102\r\nBo,103\r\n"Di,104\r\nEd,105');
    for (const size of [1, 2, 7, 100]) {
      async function* createStream() {
        yield Buffer.from(`name,score\r\n${filler}`);
        for (let index = 0; index < ending.length; index += size) yield ending.subarray(index, index + size);
      }
      const records = (await readLog(createStream())).slice(10_200);
      expect(
        records.map(({ line, bowler, total }) => (total ? [line - 10_201, bowler, total] : [line - 10_201])),
      ).toEqual([[1, 'Zoë "Z" Lee, Jr', 101], [4], [5, "Bo", 103], [6], [7, "Ed", 105]]);
    }
  });

  test.each([
    ["a wrong total", `name,marks,total\nAna,${GAME},176`, "mismatch", "176, but the balls make 167"],
    ["a first game of one ball", `Ana,7`, "unfinished", "Frame 1"],
    ["a mistyped first ball", `Ana,O,${"5,".repeat(21)}`, "invalid", "not a mark"],
    ["a wrong running total", `name,marks,running totals\nAna,${GAME},20 39 49`, "mismatch", "Frame 3"],
    ["an unfinished game", "name,marks\nAna,X 7/", "unfinished", "Frame 3"],
    ["an impossible total", "name,score\nAna,301", "invalid", "best possible"],
    ["a marked total, which is not read as balls", "name,game 1,game 2\nAna,160,x150", "invalid", "not a score"],
    ["a fraction", "name,score\nAna,150.5", "invalid", "not a score"],
    [
      "a frame turned into a date",
      `name,${FRAMES}\nAna,10,02-Jul,9/0,10,0/8,8/2,0/6,10,10,10/8/1`,
      "invalid",
      /Frame 2.*date/,
    ],
    [
      "a last frame turned into a date",
      `name,${FRAMES}\nAna,10,7/2,9/0,10,0/8,8/2,0/6,10,10,09/01/08`,
      "invalid",
      /Frame 10.*date/,
    ],
    ["a blank frame", `name,${FRAMES}\nAna,X,,9-,X,-8,8/,-6,X,X,X81`, "invalid", /Frame 2.*missing/],
    [
      "a frame that lost its leading zero",
      `name,${FRAMES}\nAna,X,7/,9-,X,8,8/,-6,X,X,X81`,
      "invalid",
      "Frame 5, ball 2",
    ],
    ["a blank box", "name,f1b1,f1b2,f2b1,f2b2\nAna,7,,8,1", "invalid", "Frame 1, ball 2"],
    ["a ball after a strike", "name,f1b1,f1b2,f2b1,f2b2\nAna,10,3,8,1", "invalid", "a ball too many"],
    ["a leave against its count", "name,f1b1,f1b2,f1b1 pins\nAna,7,1,7-10", "invalid", "make it 8"],
    ["a blank cell among counts", `Ana\t${"5\t".repeat(21)}\nBo\t5\t\t${"5\t".repeat(20)}`, "invalid", "empty"],
    ["an unquoted comma", "name,score\nBo,140\nCy,130\nLee,Ana,150", "invalid", "more cells than headings"],
    ["a missing cell among spaces", "name   game 1   game 2\nBo   1   2\nAna   150", "invalid", "Spaces split"],
    ["a score under no heading", "name\t\tscore\nBo\t\t140\nCy\t\t130\nAlexandra\t15", "invalid", "without a heading"],
    ["a date that does not exist", "name,date,score\nAna,2026-02-30,150", "invalid", "not a date"],
    ["unknown rules", "name,rules,score\nAna,skittles,150", "invalid", "rules must be"],
  ])("report %s", async (_, text, status, problem) => {
    const record = (await readLog(text)).at(-1);
    expect(record.status).toBe(status);
    expect(record.problem).toMatch(problem);
  });

  test("of totals tell games from absences and games not bowled", async () => {
    const text =
      "Name;G1;G2;G3;Series\nAna;150;;0;150\nBo;a140;160;absent;160\nCy;120;120;120;0\nVacant;100;;;\nDi;100;110;;211\nTeam total;470;390;120;980";
    expect(await readFields(text, "bowler status total")).toEqual([
      "Ana total-only 150",
      ...["Bo absent ", "Bo total-only 160", "Bo absent "],
      ...Array(3).fill("Cy absent "),
      "Vacant absent ",
      ...["Di mismatch 100", "Di mismatch 110"],
    ]);
  });

  test("may mix totals with balls", async () => {
    expect(
      await readFields(`name,marks,score\nAna,${GAME},\nBo,n/a,140\nCy,-,\nAna Total,,167`, "status total"),
    ).toEqual(["ok 167", "total-only 140"]);
  });

  test("give a shared game to the team", async () => {
    const text = "Team,F1B1,F1B2,F1B1 Bowler,F1B2 Bowler\nReds,7,2,Ana,Bo\nReds,7,2,Ana,ANA";
    expect(await readFields(text, "bowler total", { frameCount: 1 })).toEqual(["Reds 9", "Ana 9"]);
  });

  test("that are a ruled line hold no game of misses", async () => {
    expect(await readFields("name,f1b1,f1b2\n---,-,-\nAna,-,-", "bowler", { frameCount: 1 })).toEqual(["Ana"]);
  });
});

describe("columns", () => {
  test.each([",", ";", "\t", " , ", "  "])("with spaces in their names are found between %j", async (delimiter) => {
    const text = [
      ["Name", "Game 1", "Game 2"],
      ["Ana Lee", 150, 160],
    ]
      .map((cells) => cells.join(delimiter))
      .join("\n");
    expect(await readFields(text, "bowler total")).toEqual(["Ana Lee 150", "Ana Lee 160"]);
  });

  test.each([
    ["Game as a number", `Game,Rolls,Score\n1,${GAME},167`],
    ["Game as the marks", `Name,Game,Score\nAna,${GAME},167`],
    ["Marks as a tally", `Name,Marks,Line,Score\nAna,7,${GAME},167`],
    ["an unknown name", `Name,Spiel,Total\nAna,${GAME},167`],
    ["unquoted counts", "Name,Rolls\nAna,10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1"],
    ["one title word", `Scores\nAna: ${GAME}`],
    ["a title made of headings", `League score for Tuesday\nWeek 1\nAna ${GAME}\nWeek 2`],
    ["a title with more known words than the header", `League,A,Season,B,Date,C\nName,Marks\nAna,${GAME}`],
    ["a Markdown table", `| Name | Score |\n|---|---|\n| Ana | ${GAME} |`],
    ["balls numbered 1 to 21", `Name,${Array.from({ length: 21 }, (_, ball) => ball + 1)}\nAna,${BOXES}`],
    ["the ball before the frame", `${listBoxHeadings((frame, ball) => `Ball${ball}Frame${frame}`)}\n${BOXES}`],
    [
      "balls in words",
      `${listBoxHeadings((frame, ball) => `Frame ${frame} ${["1st", "second", "third"][ball - 1]} ball`)}\n${BOXES}`,
    ],
    [
      "a header of two rows",
      `,${listBoxHeadings((frame, ball) => (ball > 1 ? "" : frame))}\nName,${listBoxHeadings((_, ball) => `B${ball}`)}\nAna,${BOXES}`,
    ],
    ["a number in the name", `Team 2,${GAME}`],
  ])("are found in spite of %s", async (_, text) => {
    expect(await readFields(text, "status marks")).toEqual([`ok ${GAME}`]);
  });

  test.each([
    ["every count from 1 to 10", "Ana,1,2,3,4,5,5,6,4,7,3,8,2,9,1,10,10,1,1\n", {}],
    ["a name that is also a heading", `Player,${GAME}\n`, {}],
    ["an event that is also a heading", "League,150\n", { columns: { event: 1, total: 2 } }],
  ])("are not found in a game with %s", async (_, line, options) => {
    expect(await readFields(line.repeat(2), "line problem", options)).toEqual(["1 ", "2 "]);
  });

  test("that are empty are ignored, even beyond the column limit", async () => {
    const text = ["Name,G1,G2", "Ana,150,160"].map((line) => line + ",".repeat(3000)).join("\n");
    expect(await readFields(text, "bowler total")).toEqual(["Ana 150", "Ana 160"]);
  });

  test("can be named or numbered", async () => {
    expect(await readFields("Wer;Punkte\nAna;150", "bowler total", { columns: { bowler: "wer", total: 2 } })).toEqual([
      "Ana 150",
    ]);
    expect(
      await readFields(`7 2026/03/14 ${GAME.replaceAll(" ", "")} 167`, "date status", {
        columns: { date: 2, marks: 3, total: 4 },
      }),
    ).toEqual(["2026-03-14 ok"]);
  });

  test("are listed if none holds games", async () => {
    expect(await getReadError("Wer;Wo\nAna;Halle")).toMatchObject({
      code: "bad-file",
      message: expect.stringMatching(/"Wer", "Wo"/),
    });
  });

  test("are described, with the rows skipped", async () => {
    const notes = [];
    await readLog(readFileSync(getFixtureUrl("saved/title-and-summary.csv")), { onNote: (note) => notes.push(note) });
    expect(notes.join("\n")).toMatch(/comma-separated.*balls "marks"[^]*line 1[^]*sums/);
  });
});

describe("dates", () => {
  const formatDatedLog = (...dates) => `date;score\n${dates.map((date) => `${date};100\n`).join("")}`;

  test.each([
    "2026-03-14T23:59:00-08:00",
    "2026/3/14",
    "20260314",
    "14.03.2026 00:10",
    "3/14/26 7:30 PM",
    "14-Mar-26",
    "Saturday, March 14th, 2026",
    "Sat Mar 14 19:30:00 UTC 2026",
    "46095",
  ])("%s is 14 March", async (text) => {
    expect(await readFields(formatDatedLog(text), "date")).toEqual(["2026-03-14"]);
  });

  test("have one order for the file, and a contradiction is reported", async () => {
    expect(await readFields(formatDatedLog("3/4/2026", "13/4/2026", "14/4/2026", "4/15/2026"), "date status")).toEqual([
      "2026-04-03 total-only",
      "2026-04-13 total-only",
      "2026-04-14 total-only",
      " invalid",
    ]);
  });

  test("whose order is unknown are left out, or refused where they are needed", async () => {
    expect(await readFields(formatDatedLog("3/4/2026"), "date total")).toEqual([" 100"]);
    expect(await readFields(formatDatedLog("3/4/2026"), "date", { dates: "mdy" })).toEqual(["2026-03-04"]);
    expect((await getReadError(formatDatedLog("3/4/2026"), { requireDates: true })).code).toBe("ambiguous");
  });
});

describe("a file is refused", () => {
  const editSheet = (change) => {
    const parts = unzipSync(readFileSync(getFixtureUrl("saved/three-sheets.xlsx")));
    const name = "xl/worksheets/sheet2.xml";
    return zipSync({ ...parts, [name]: strToU8(change(Buffer.from(parts[name]).toString())) }, { level: 1 });
  };
  async function* repeatForever(start, text) {
    yield start;
    for (;;) yield text.repeat(1000);
  }

  test.each([
    ["in another encoding", () => readFileSync(getFixtureUrl("saved/windows-1252.csv")), "bad-encoding"],
    ["as standings", () => "Name,Games,Total,Average\nAna,2,290,145", "bad-file"],
    ["when empty", () => "\n\n", "bad-file"],
    [
      "as a damaged workbook",
      () => readFileSync(getFixtureUrl("saved/three-sheets.xlsx")).subarray(0, 999),
      "bad-file",
    ],
    ["for a line without end", () => repeatForever("name,score\n", "XXXX"), "too-large"],
    ["for a quotation without end", () => repeatForever('name,score\n"', "Ana,150\n"), "too-large"],
    ["for unpacking too large", () => editSheet((xml) => xml + " ".repeat(1e8)), "too-large"],
    [
      "for too many cells far out",
      () => editSheet((xml) => xml.replace("</sheetData>", `${'<row><c r="XFD9"><v>1</v></c></row>'.repeat(1300)}$&`)),
      "too-large",
    ],
  ])("%s", async (_, source, code) => {
    expect((await getReadError(source())).code).toBe(code);
  });
});

test("a damaged file gives records or a PinfallError, and no game that counts disagrees with its stated total", async () => {
  const texts = listFixtures("layouts").map((path) => readFileSync(getFixtureUrl(path), "utf8"));
  const fragment = fc.constantFrom(
    ...',;"\n\r\t X/-019.|:',
    "",
    "10",
    "total",
    "frame 1",
    "f1b1",
    "99999999999",
    "\0",
    "sep=",
  );
  const edits = fc.array(fc.tuple(fc.nat(1000), fc.nat(4), fragment), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.property(fc.constantFrom(...texts), edits, async (original, changes) => {
      const text = changes.reduce(
        (edited, [index, deleteCount, insertion]) =>
          edited.slice(0, index % edited.length) + insertion + edited.slice((index % edited.length) + deleteCount),
        original,
      );
      const result = await readLog(text).then(null, (error) => error);
      if (!Array.isArray(result)) return void expect(result).toBeInstanceOf(PinfallError);
      for (const { status, total, stated, problem } of result.filter((record) => record.status === "ok")) {
        expect({ status, problem, stated: stated ?? total }).toEqual({ status, problem: null, stated: total });
      }
    }),
  );
});

test("a game or a record is accepted as the options, and gives its rule set and frame count", async () => {
  const [record] = await readLog("Name,Marks\nAna,X X", { rules: "world", frameCount: 2 });
  for (const options of [record, record.game]) {
    expect(await readLog("Name,Marks\nBo,X 72", options)).toMatchObject([{ total: 39, status: "ok" }]);
  }
});

test.each([1, 2, 3])("a game's rows stay together where a long file is sampled again (offset %i)", async (offset) => {
  const rows = Array.from({ length: 2_600 }, (_, game) =>
    Array.from({ length: 10 }, (_, frame) => `Bowler ${game},${frame + 1},${(game + frame) % 9},${game % 2}`),
  ).flat();
  // An empty row after the first sample makes the reader infer the mapping of a new range.
  rows.splice(14_000 + offset, 0, "");
  const records = await readLog(`Name,Frame,Ball 1,Ball 2\n${"\n".repeat(offset)}${rows.join("\n")}`);
  expect(records.map(({ status }) => status)).toEqual(Array(2_600).fill("ok"));
});
