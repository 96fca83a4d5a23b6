import { describe, expect, test } from "vitest";
import { readGames, getQuestion, readEachAnswer, toLines } from "../testing/reading.js";
import { readLog } from "./index.js";

const NIGHT = "Name,G1,G2,G3 / Ana,151,167,143 / Bo,188,201,176 / Cy,120,133,109";

describe("each answer gives its reading", () => {
  test.each([
    [
      "games or other numbers",
      "Ana,151,167 / Bo,188,201",
      [
        ["Ana: 151 167", "Bo: 188 201"],
        ["Ana: 151", "Bo: 188"],
        ["Ana: 167", "Bo: 201"],
      ],
    ],
    [
      "bowlers or games",
      "Date,Ana,Bo / 2026-03-17,151,188",
      [
        ["Ana 2026-03-17: 151", "Bo 2026-03-17: 188"],
        ["2026-03-17: 151 188"],
        ["2026-03-17: 151"],
        ["2026-03-17: 188"],
      ],
    ],
    ["one more game", "Name,G1,G2,Decider / Ana,151,167,143", [["Ana: 151 167 143"], ["Ana: 151 167"], ["Ana: 143"]]],
    [
      "a known heading in the position of a missing game",
      "Name,G1,Avg,G3 / Ana,151,167,143",
      [["Ana: 151 167 143"], ["Ana: 151 143"], ["Ana: 167"]],
    ],
    [
      "a score and a handicap under unknown headings",
      "Nimi,Tulo,Tasoitus,Yhtee / Ana,121,90,211 / Bo,118,95,213",
      [
        ["Ana: 121 90 211", "Bo: 118 95 213"],
        ["Ana: 90 211", "Bo: 95 213"],
        ["Ana: 121 211", "Bo: 118 213"],
        ["Ana: 121 90", "Bo: 118 95"],
        ["Ana: 121", "Bo: 118"],
        ["Ana: 90", "Bo: 95"],
        ["Ana: 211", "Bo: 213"],
      ],
    ],
    [
      "a date that some bowlers share",
      "Name,Renewal,Score / Ana,2027-07-31,151 / Bo,2027-07-31,188 / Cy,2028-07-31,120",
      [
        ["Ana 2027-07-31: 151", "Bo 2027-07-31: 188", "Cy 2028-07-31: 120"],
        ["Ana: 151", "Bo: 188", "Cy: 120"],
      ],
    ],
    [
      "an unlabelled row with handicap",
      "Name,G1,G2 / Ana,151,167 / ,191,207 / Bo,188,140 / ,198,150",
      [
        ["Ana: 151 167", "Bo: 188 140"],
        ["Ana: 151 167 191 207", "Bo: 188 140 198 150"],
      ],
    ],
    [
      "an example row",
      "Name,G1,G2 / Example,100,100 / Bo,188,140",
      [["Bo: 188 140"], ["Example: 100 100", "Bo: 188 140"]],
    ],
    [
      "equal scores below a total",
      "Name,G1,G2 / Ana,151,167 / Total,151,167 / Bo,50,50",
      [["Ana: 151 167"], ["Ana: 151 167", "Bo: 50 50"]],
    ],
    ["a table under a money title", "Dues / Name,Q1,Q2 / Ana,120,110", [["Ana: 120 110"]]],
    [
      "which names",
      "Qui,Ovo,Score / Ana,Elm,151 / Bo,Oak,188",
      [["Ana: 151", "Bo: 188"], ["Elm: 151", "Oak: 188"], ["Ana Elm: 151", "Bo Oak: 188"], [": 151 188"]],
    ],
    [
      "a row that adds up",
      "Name,Score / Ana,90 / Bo,95 / Cy,185",
      [
        ["Ana: 90", "Bo: 95"],
        ["Ana: 90", "Bo: 95", "Cy: 185"],
      ],
    ],
    [
      "titles",
      "Ana / G1,G2 / 151,167 / Bo / G1,G2 / 188,201",
      [["Ana: 151 167", "Bo: 188 201"], [": 151 167 188 201"]],
    ],
    [
      "a weaker table",
      "Name,G1,G2 / Ana,151,167 /  / Name,Total / Di,222",
      [["Ana: 151 167"], ["Ana: 151 167", "Di: 222"]],
    ],
  ])("%s", async (_, rows, expected) => {
    expect(await readEachAnswer(rows)).toEqual(expected);
  });

  test("an answer about one table does not apply to another", async () => {
    const text = toLines("Name,G1,G2 / Ana,151,167 /  / Name,Red,Blue / Cy,140,130 /  / Name,Total / Di,222");
    const { answers } = await getQuestion(text);
    const { options } = answers.find(({ label }) => label === 'Only "Blue"');
    expect(options).toEqual({ columns: { total: "4!3" } });
    const {
      answers: [skipTable],
    } = await getQuestion(text, options);
    expect(await readGames(text, { ...options, ...skipTable.options })).toEqual(["Ana: 151 167", "Cy: 130"]);
  });

  test("a table that nearly repeats another", async () => {
    const text = toLines(`${NIGHT} /  / ${NIGHT.replace("133", "138")}`);
    const { answers } = await getQuestion(text);
    const cy = await Promise.all(
      answers.map(async ({ options }) => (await readGames(text, options)).filter((run) => run.startsWith("Cy"))),
    );
    expect(cy).toEqual([["Cy: 120 133 109"], ["Cy: 120 138 109"], ["Cy: 120 133 109", "Cy: 120 138 109"]]);
  });

  test("the encoding, and the order of dates", async () => {
    const bytes = Buffer.from("Name,Date,Score\nZoë,3/4/2026,151", "latin1");
    const { options: encoding } = (await getQuestion(bytes)).answers[0];
    const { options: dates } = (await getQuestion(bytes, { ...encoding, requireDates: true })).answers[0];
    expect(await readGames(bytes, { ...encoding, ...dates })).toEqual(["Zoë 2026-04-03: 151"]);
  });
});

test("a question shows the rows, the columns in question and the roles so far, and names no flag", async () => {
  const question = await getQuestion(toLines("Date,Ana,Bo / 2026-03-17,151,188"));
  expect(question).toMatchObject({
    columns: [2, 3],
    roles: ["date", null, null],
    rows: [{ line: 1 }, { line: 2, cells: ["2026-03-17", "151", "188"] }],
  });
  expect(JSON.stringify(question)).not.toContain("--");
});

test("a question is thrown before any record", async () => {
  const first = readLog(toLines("Name,Score / Ana,90 / Bo,95 / Cy,185"))[Symbol.asyncIterator]().next();
  await expect(first).rejects.toMatchObject({ question: { lines: [4] } });
});

describe("options override inference", () => {
  test.each([
    [{ columns: { game: ["G1", 4] } }, ["Ana: 151 143", "Bo: 188 176", "Cy: 120 109"]],
    [{ columns: { ignore: "2-3", event: "name" } }, [": 143 176 109"]],
    [{ skipRows: ["ana", "Cy"] }, ["Bo: 188 201 176"]],
    [{ lines: "3-3" }, ["Bo: 188 201 176"]],
  ])("%j", async (options, games) => expect(await readGames(toLines(NIGHT), options)).toEqual(games));

  test("lines may lie beyond the sample", async () => {
    expect(await readGames(`Name,Score\n${"Ana,151\n".repeat(30_000)}Bo,188`, { lines: "30002-" })).toEqual([
      "Bo: 188",
    ]);
  });

  test.each([
    [{ rules: "tenpin", frameCount: 10, colums: {} }, "bad-option"],
    [{ skipRows: "Total" }, "bad-option"],
    [{ columns: { colour: 1 } }, "bad-option"],
    [{ columns: { total: "@sheet" } }, "bad-option"],
    [{ lines: "4-2" }, "bad-option"],
    [{ sheet: "Scores" }, "bad-option"],
    [{ columns: { total: "Punkte" } }, "bad-file"],
    [{ columns: { total: 9 } }, "bad-file"],
    [{ lines: "50-60" }, "bad-file"],
  ])("%j is refused", (options, code) =>
    expect(readLog(toLines(NIGHT), options).finally(() => {})).rejects.toMatchObject({ code }),
  );
});

test.each([
  ["JSON", '[{"name":"Ana","score":151}]'],
  ["YAML", "games:\n  - name: Ana\n    score: 151"],
  ["HTML", "<!DOCTYPE html><table><tr><td>151"],
  ["SQLite", Buffer.from("SQLite format 3\0\x10\xff", "latin1")],
  ["PDF", Buffer.from("%PDF-1.7\n\xe2\xe3", "latin1")],
])("%s is refused by that name", async (name, source) => {
  expect(await readLog(source).catch(({ message }) => message)).toContain(name);
});
