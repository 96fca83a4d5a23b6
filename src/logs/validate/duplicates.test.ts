import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readLog } from "../index.js";
import { DuplicateDetector } from "./duplicates.js";

async function readFiles(files) {
  const detector = new DuplicateDetector();
  const records = [];
  for (const [file, text] of Object.entries(files)) {
    records.push(...detector.push(await readLog(text, { file })), ...detector.flush());
  }
  return records;
}

const listProblemLines = (records) => [...new Set(records.filter(({ problem }) => problem).map(({ line }) => line))];

const HEADER = "Date,Name,Game 1,Game 2,Game 3\n";
const FIRST_WEEK = "2026-09-15,Ana,150,161,172\n2026-09-15,Bo,134,128,145\n";
const SECOND_WEEK = "2026-09-22,Ana,150,161,172\n2026-09-22,Bo,190,128,145\n";

test("each further copy of a week is a problem that names the first copy", async () => {
  const records = await readFiles({ "a.csv": HEADER + FIRST_WEEK + SECOND_WEEK + FIRST_WEEK + FIRST_WEEK });
  expect(listProblemLines(records)).toEqual([6, 7, 8, 9]);
  expect(records.at(-1)).toMatchObject({ status: "invalid", problem: expect.stringContaining("on line 3.") });
});

test("a series that two files share names the first file", async () => {
  const records = await readFiles({ "a.csv": HEADER + FIRST_WEEK, "b.csv": HEADER + SECOND_WEEK + FIRST_WEEK });
  expect(listProblemLines(records)).toEqual([4, 5]);
  expect(records.at(-1).problem).toContain("line 3 of a.csv");
});

test.each([
  ["two outings that share one total", `${HEADER}2026-09-15,Ana,150,161,172\n2026-09-15,Ana,140,161,180`, []],
  ["a row whose games alternate", "Date,Name,G1,G2,G3,G4\n2026-09-15,Ana,150,160,150,160", []],
  ["equal totals without game numbers", `Date,Name,Score\n${"2026-09-15,Ana,300\n".repeat(6)}`, []],
  ["a repeated pair without dates", "Name,Score\nAna,150\nAna,160\nAna,150\nAna,160", []],
  [
    "a repeated night without game numbers",
    `Date,Name,Score\n${"2026-09-15,Ana,150\n2026-09-15,Ana,160\n".repeat(2)}`,
    [4, 5],
  ],
  [
    "a repeated numbered game",
    "Date,Name,Game,Score\n2026-09-15,Ana,1,150\n2026-09-15,Ana,2,160\n2026-09-15,Ana,2,160",
    [4],
  ],
  ["a repeated series without dates", "Name,G1,G2,G3\nAna,150,161,172\nBo,134,188,145\nana,150,161,172", [4]],
])("%s", async (_, text, expectedLines) => {
  expect(listProblemLines(await readFiles({ "a.csv": text }))).toEqual(expectedLines);
});

test("in any row order and batch size, each distinct series counts exactly once", async () => {
  const seriesArbitrary = fc.record({
    bowler: fc.constantFrom("Ana", "Bo", "Cy"),
    week: fc.integer({ min: 1, max: 3 }),
  });
  await fc.assert(
    fc.property(
      fc.array(seriesArbitrary),
      fc.integer({ min: 1, max: 9 }),
      fc.boolean(),
      (rows, batchSize, isNumbered) => {
        const records = rows.flatMap((row, index) =>
          [1, 2, 3].map((number) => ({
            ...{ ...row, file: null, line: index + 1, date: null, event: null, rules: "tenpin", status: "total-only" },
            ...{ number: isNumbered ? number : null, total: 100 + 10 * number + row.week },
          })),
        );
        const detector = new DuplicateDetector();
        const output = [];
        for (let start = 0; start < records.length; start += batchSize) {
          output.push(...detector.push(records.slice(start, start + batchSize)));
        }
        output.push(...detector.flush());

        const getKey = ({ bowler, week, total }) => `${bowler} ${week} ${total}`;
        expect(output.map(getKey)).toEqual(records.map(getKey));
        expect(output.filter(({ status }) => status === "total-only").map(getKey)).toEqual([
          ...new Set(records.map(getKey)),
        ]);
      },
    ),
  );
});

test("a copy is found after its first copy has been released", async () => {
  const filler = Array.from(
    { length: 3_000 },
    (_, index) => `2026-09-16,Bowler ${index},${100 + (index % 97)},${100 + (index % 89)},${100 + (index % 83)}\n`,
  ).join("");
  const detector = new DuplicateDetector();
  let releasedCount = 0;
  for await (const batch of readLog(HEADER + FIRST_WEEK + filler).batches()) {
    for (const record of batch) releasedCount += detector.push([record]).length;
  }
  expect(releasedCount).toBeGreaterThan(6);
  detector.flush();
  const remaining = [...detector.push(await readLog(HEADER + FIRST_WEEK)), ...detector.flush()];
  expect(remaining.filter(({ problem }) => problem)).toHaveLength(6);
});

test("equal totals from different balls are not a repeat", async () => {
  const createFile = (...games) =>
    `Date,Name,Game,Marks\n${games.map((marks) => `2026-09-15,Ana,1,${marks}`).join("\n")}`;
  const [spareGame, strikeGame] = [`-/ ${"-- ".repeat(9)}`, `X ${"-- ".repeat(9)}`];
  expect(listProblemLines(await readLog(createFile(spareGame, strikeGame)))).toEqual([]);
  expect(listProblemLines(await readLog(createFile(spareGame, spareGame)))).toEqual([3]);
});

test("a repeat is found after the ring buffer has wrapped around, and an overwritten game matches nothing", () => {
  const detector = new DuplicateDetector();
  const createRecord = (bowler, line, total) => ({
    bowler,
    line,
    total,
    number: 1,
    week: 1,
    date: null,
    event: null,
    file: null,
    game: null,
    rules: "tenpin",
    status: "total-only",
  });
  detector.push([createRecord("Ana", 1, 150)]);
  for (let start = 0; start < 2 ** 19; start += 1024) {
    detector.push(
      Array.from({ length: 1024 }, (_, index) => createRecord("Bo", 2 + start + index, (start + index) % 297)),
    );
  }
  detector.flush();
  const records = [...detector.push([createRecord("Ana", 1, 150), createRecord("Ana", 2, 150)]), ...detector.flush()];
  expect(records.map(({ status }) => status)).toEqual(["total-only", "invalid"]);
});
