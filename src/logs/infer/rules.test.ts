// One small file for each inference rule that the corpus and the layout tests do not decide.
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, test } from "vitest";
import { getQuestion, readGames, testReadings, toLines } from "../../testing/reading.js";
import { readLog } from "../index.js";

const MARKS = "X 7/ 9- X -8 8/ -6 X X X81";
const FRAMES = MARKS.replaceAll(" ", ",");
const BALLS = "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1";
const GAMES = "Name,G1,G2,G3 / Ana,151,167,143 / Bo,188,121,176";
const BOTH = ["Ana: 151 167 143", "Bo: 188 121 176"];
const PAIR = ["Ana: 151", "Bo: 188"];

const formatNumberedHeadings = (prefix, length) => Array.from({ length }, (_, index) => prefix + (index + 1)).join();
const createWorkbook = (sheets) =>
  writeXlsx({
    sheets: Object.entries(sheets).map(([name, rows]) => ({
      name,
      rows: rows.split(" / ").map((row) => row.split(",")),
    })),
  });

/** Defines a test for each case: its title, its rows, and a pattern for the question that they must raise. */
function testQuestions(cases) {
  test.each(cases)("%s", async (_, rows, pattern) => expect((await getQuestion(toLines(rows))).text).toMatch(pattern));
}

describe("headers", () => {
  testReadings([
    [
      "a banner of dates above a gap",
      ",2026-03-17,,2026-03-24, /  / Name,G1,G2,G1,G2 / Ana,151,167,143,191",
      ["Ana 2026-03-17: 151 167", "Ana 2026-03-24: 143 191"],
    ],
    [
      "a banner of weeks above a gap",
      ",Week 1,,Week 2, /  / Name,G1,G2,G1,G2 / Ana,151,167,143,191",
      ["Ana week 1: 151 167", "Ana week 2: 143 191"],
    ],
    [
      "a dated first row of absences",
      "Date,G1,G2 / 2026-03-17,absent,absent / 2026-03-24,151,167",
      ["2026-03-17: absent absent", "2026-03-24: 151 167"],
    ],
    [
      "a later header of bare numbers",
      "Name,G1,G2 / Ana,151,167 / Name,1,2,3 / Bo,188,121,176",
      ["Ana: 151 167", "Bo: 188 121 176"],
    ],
    ["a single column under a numbered heading", "Game 1 / 151 / 167", [": 151 167"]],
    ["a labelled serial date", "Date:,46098 / Name,Score / Ana,151", ["Ana 2026-03-17: 151"]],
    [
      "a date within a heading",
      "Name,Tue 2026-03-17 pm,Tue 2026-03-24 pm / Ana,151,167",
      ["Ana 2026-03-17: 151", "Ana 2026-03-24: 167"],
    ],
    ["a list under a summary title", `${GAMES} / High games / Bo,188 / Ana,167`, BOTH],
    ["a setting above the header", `Basis,220 /  / ${GAMES}`, BOTH],
  ]);
});

describe("game columns", () => {
  testReadings([
    ["an opponent's score", "Name,Score,Opponent Score / Ana,151,140 / Bo,188,171", PAIR],
    ["a member number", "Name,Member No,Score / Ana,104,151 / Bo,217,188", PAIR],
    ["a partner's score", "Name,Score,Partner,Partner score / Ana,151,Bo,188", PAIR],
    ["a column that counts the games", "Game,Score / 141,151 / 142,188 / 143,120", [": 151 188 120"]],
    ["a lane", "Name,Lane,Score / Ana,111,151 / Bo,122,188", PAIR],
    ["a total beside a score", "Name,Score,Total / Ana,151,203 / Bo,188,211", PAIR],
    ["a total beside a scratch score", "Name,Scratch,Total / Ana,151,203 / Bo,188,211", PAIR],
    ["small numbers under an unknown heading", "Name,Locker,Score / Ana,41,151 / Bo,57,188", PAIR],
    ["a maximum under an unknown heading", "Name,G1,G2,G3,Paras / Ana,151,167,143,167 / Bo,188,121,176,188", BOTH],

    ["numbered scratch scores", "Name,Scratch 1,Scratch 2 / Ana,151,167", ["Ana: 151 167"]],
    ["games that nobody bowled", "Name,G1,G2 / Ana,absent,absent", ["Ana: absent absent"]],
    ["a score that is an error value", "Name,Score / Ana,#REF!", ["Ana: invalid"]],
    ["labelled games", "Game 1: 151 / Game 2: 167", [": 151 167"]],

    ["numbered players", "Game,Player 1,Player 2 / 1,151,188", ["Player 1: 151", "Player 2: 188"]],
    ["months are not bowlers", "Jan G1,Jan G2,Feb G1,Feb G2 / 151,167,188,201", [": 151 167 188 201"]],
    ["a list under the heading Games", "Name,Games / Ana,151-167-143 / Bo,188-121-176", BOTH],
    [
      "a wrong total of several weeks",
      "Name,W1,W2,Total / Ana,151,167,400",
      ["Ana week 1: mismatch", "Ana week 2: mismatch"],
    ],
  ]);
  testQuestions([
    ["a total beside games played", "Name,Games Played,Total / Ana,2,290", /No games/],
    ["a game's team total", "Name,G1,G1 Team,G2,G2 Team / Ana,151,290,167,280", /"G2 Team" also/],
    ["a sum of money", "Name,Jan,Feb,Mar,Total $ / Ana,172,132,141,445 / Bo,186,181,161,528", /which of these/],
    ["a gross score that is an addend", "Name,Gross,Allowance,Net / Ana,166,12,178 / Bo,182,17,199", /"Gross" also/],
    [
      "a partner's games without a name",
      "Date,G1,G2,Partner G1,Partner G2 / 2026-03-17,151,167,188,121",
      /"Partner G2" also/,
    ],
    ["a small number between the games", "Name,G1,Foo,G2 / Ana,191,80,187", /"Foo" also/],
  ]);
});

describe("balls", () => {
  testReadings([
    ["an illegal game under ball headings", `Name,${formatNumberedHeadings("Roll ", 21)} / Ana,7,7`, ["Ana: invalid"]],
    ["an unfinished game under bare numbers", "Name,1,2,3 / Ana,X,7/,9-", ["Ana: unfinished"]],
    [
      "frames under unknown numbered headings",
      `Name,${formatNumberedHeadings("Ruutu ", 10)} / Ana,${FRAMES}`,
      ["Ana: 167"],
    ],
    [
      "frame scores with their sum",
      `Name,${formatNumberedHeadings("F", 10)},Total / Ana,20,19,9,18,8,10,6,30,28,19,167`,
      ["Ana: 167"],
    ],
    [
      "two games with a total each",
      `Name,${formatNumberedHeadings("F", 10)},Score,${formatNumberedHeadings("F", 10)},Score / Ana,${FRAMES},167,${FRAMES},176`,
      ["Ana: 167 mismatch"],
    ],
    [
      "a list of frame scores that is wrong throughout",
      `Name,Marks,Frame Scores / Ana,${MARKS},1 2 3`,
      ["Ana: mismatch"],
    ],
    ["a result that is a word", `Name,Marks,Result / Ana,${MARKS},won`, ["Ana: 167"]],
    [
      "a row a ball under an unknown heading",
      `Name,Keilat / ${BALLS.replace(/\d+,?/g, (pins) => `Ana,${parseInt(pins)} / `)}`,
      ["Ana: 167"],
    ],
  ]);

  test("the marks role takes several columns", async () => {
    const source = `Name,Lane,Seat,Ball,a,b,c,d,e,f,g,h,i,j\nAna,1,2,3,${FRAMES}`;
    expect(await readGames(source, { columns: { marks: "5-14" } })).toEqual(["Ana: 167"]);
  });
});

describe("fields", () => {
  testReadings([
    ["a week in the cells", "Name,Foo,Score / Ana,Week 1,151", ["Ana week 1: 151"]],
    [
      "a date that all rows share",
      "Name,Foo,Score / Ana,2026-03-17,151 / Bo,2026-03-17,188",
      ["Ana 2026-03-17: 151", "Bo 2026-03-17: 188"],
    ],
    ["a date of modification", "Name,Updated,Score / Ana,2026-03-17,151 / Bo,2026-03-17,188", PAIR],
    ["a first name alone", "First Name,Score / Ana,151 / Bo,188", PAIR],
    ["a full name beside a first name", "First Name,Name,Score / Ana,Ana Li,151", ["Ana Li: 151"]],
    ["a parent beside names under an unknown heading", "Parent,Lapsi,Score / Lou,Ana,151 / Kim,Bo,188", PAIR],
    [
      "a first and a last name between spaces",
      "Ana Li 151 167 318 / Bo Ek 188 121 309",
      ["Ana Li: 151 167", "Bo Ek: 188 121"],
    ],
    [
      "two sides with first and last names",
      "First,Last,Score,First,Last,Score / Ana,Li,151,Bo,Ek,188",
      ["Ana Li: 151", "Bo Ek: 188"],
    ],
    [
      "two sides with their teams",
      "Team,Name,Score,Team,Name,Score / A,Ana,151,B,Bo,188",
      ["Ana of A against B: 151", "Bo of B against A: 188"],
    ],
    ["an absence under an unknown heading", "Name,Score,Foo / Ana,151, / Bo,140,absent", ["Ana: 151", "Bo: absent"]],
    [
      "rows with handicap under an unknown heading",
      "Name,Foo,Score / Ana,Scratch,151 / Ana,Handicap,191",
      ["Ana: 151"],
    ],
    ["a handicap division", "Name,Type,Score / Ana,Scratch,151 / Bo,Handicap,188", PAIR],
    [
      "a name on a row without games",
      "Name,Week,Score / Ana,1,151 / ,2,161 / Bo,, / ,2,188 / ,3,170",
      ["Ana week 1: 151", "Ana week 2: 161", "Bo week 2: 188", "Bo week 3: 170"],
    ],
    ["a title's date above several weeks", "2026-03-17 / Name,Week,Score / Ana,1,151", ["Ana week 1: 151"]],
    [
      "a new date ends the week",
      "Name,Score / Week 1 2026-03-17 / Ana,151 / 2026-03-24 / Ana,161",
      ["Ana 2026-03-17 week 1: 151", "Ana 2026-03-24: 161"],
    ],
    [
      "a name above an empty column of names",
      "Name,G1,G2 / Ana / ,151,167 / Bo / ,188,121",
      ["Ana: 151 167", "Bo: 188 121"],
    ],
  ]);

  test.each([
    ["last season's average", "Name,Last Avg,Score / Ana,160,151", { entering: 160 }],
    ["a constant average", "Team,Name,Avg,Score / A,Ana,120,151 / A,Ana,120,171", { entering: 120 }],
    ["a ball", "Ball,Score / Red,151", { ball: "Red" }],
    [
      "an event that is written once with the date",
      "Date,League,Score / 2026-03-17,Trios,151 / ,,161",
      { event: "Trios" },
    ],
  ])("%s", async (_, rows, fields) => expect((await readLog(toLines(rows))).at(-1)).toMatchObject(fields));

  test("the absent role", async () => {
    expect(await readGames("Name,Foo,Score\nAna,,151\nBo,y,140", { columns: { absent: "Foo" } })).toEqual([
      "Ana: 151",
      "Bo: absent",
    ]);
  });
});

describe("aggregate rows", () => {
  testReadings([
    ["unlabelled means", `${GAMES} / ,169,144,159`, BOTH],
    ["an unlabelled sum of one column", "Name,Score / Ana,90 / Bo,95 / ,185", ["Ana: 90", "Bo: 95"]],
    ["an unlabelled mean of one column", "Name,Score / Ana,151 / Bo,188 / ,169", PAIR],
    ["unlabelled totals with handicap", `${GAMES} / ,339,288,319 / ,50,50,50 / ,389,338,369`, BOTH],
    ["an unlabelled total that is too large", `${GAMES} / ,389,338,369`, BOTH],
    ["fractional means under an unknown label", `${GAMES} / Ka,169.5,144,159.5`, BOTH],
    ["points under an aggregate word", `${GAMES} / Wins,1,0,1`, BOTH],
    [
      "a team's name as the label",
      "Team,Name,Score / Aces,Ana,90 / Aces,Bo,95 / Aces,Aces,185",
      ["Ana of Aces: 90", "Bo of Aces: 95"],
    ],
    ["a label beside an empty name", "Team,Name,Score / Aces,Ana,151 / Average,,150", ["Ana of Aces: 151"]],
    ["a high game that the rows do not give", `${GAMES} / High game,200,200,210`, BOTH],
  ]);
  testQuestions([
    ["a name of two aggregate words", "Name,Score / Ana,151 / Max Gross,188", /Line 3/],
    ["a label that is a period", `${GAMES} / Last week,151,166,158`, /Line 4/],
    ["a mean in two columns at the end", "Name,G1,G2 / Ana,151,167 / Bo,188,121 / Ka,169,144", /Line 4/],
    [
      "a mean in one column below recurring names",
      "Name,Score / Ana,150 / Ana,160 / Ana,140 / Ana,170 / Ka,155",
      /Line 6/,
    ],
    ["an unlabelled sum among unlabelled games", "Date,Score / 2026-03-17,90 / ,95 / ,185", /Line 4/],
  ]);
});

describe("tables", () => {
  const TEAM_GAMES = "Team,Name,G1,G2 / Aces,Ana,101,107 / Aces,Bo,98,121";
  const DATED = "Date,Name,G1,G2 / 2026-03-17,Ana,151,167 / 2026-03-17,Bo,188,121";

  test.each([
    ["team totals", TEAM_GAMES, "Team,G1,G2 / Aces,199,228"],
    ["totals that are too large", GAMES, "Club,G1,G2 / Aces,599,628"],
    ["a copy with fewer columns", DATED, "Name,G1,G2 / Ana,151,167 / Bo,188,121"],
    ["a dated copy", DATED, DATED],
  ])("a sheet of %s is skipped", async (_, main, other) => {
    expect(await readGames(await createWorkbook({ Main: main, Other: other }))).toEqual(await readGames(toLines(main)));
  });

  test.each([
    ["best games without a title", { Main: GAMES, Other: "Name,Score / Ana,167 / Bo,188" }],
    ["scores under a summary title", { Main: GAMES, Records: "Name,Score / Ana,222" }],
    ["games under a summary title", { Main: GAMES, Records: "Name,G1,G2 / Ana,222,201" }],
    [
      "low numbers under the games' header",
      { Main: "Name,W1,W2 / Ana,151,167 / Bo,188,121", Other: "Name,W1,W2 / Ana,20,25" },
    ],
    ["a short copy", { Main: "Name,Score / Ana,151 / Bo,188 / Cy,120", Other: "Name,Score / Ana,151 / Bo,188" }],
  ])("%s raise a question", async (_, sheets) => {
    expect((await getQuestion(await createWorkbook(sheets))).answers[0].options).toHaveProperty("skipTables");
  });

  test("a sheet that the sheets option names is read without a question", async () => {
    const workbook = await createWorkbook({ Main: GAMES, Records: "Name,Score / Ana,222" });
    expect(await readGames(workbook, { sheets: ["Main", "Records"] })).toEqual([...BOTH, "Ana: 222"]);
  });
});

describe("rows after the sample", () => {
  const formatRows = (format) => Array.from({ length: 6000 }, (_, index) => format(100 + (index % 97))).join("\n");
  const LONG = `Name,Score\n${formatRows((total) => `Ana,${total}\nBo,${total + 1}`)}\n`;

  test.each([
    ["a labelled average", "Average,150", {}],
    ["an excluded label", "Par,200", { skipRows: ["Par"] }],
  ])("%s is skipped", async (_, row, options) => {
    expect((await readLog(LONG + row, options)).filter(({ bowler }) => !["Ana", "Bo"].includes(bowler))).toEqual([]);
  });

  test("a caption sets the week", async () => {
    expect((await readLog(`${LONG}Week 2\nCy,150`)).at(-1)).toMatchObject({ bowler: "Cy", week: 2 });
  });

  test("unlabelled sums are still skipped", async () => {
    const records = await readLog(
      `Name,G1,G2\n${formatRows((total) => `Ana,${total},90\nBo,80,${total}\n,${total + 80},${total + 90}`)}`,
    );
    expect(records.filter(({ bowler }) => bowler === null)).toEqual([]);
  });

  test.each([
    ["a weak table", "Name,Total\nCy,222", ["Cy: 222"]],
    ["unknown columns", "Name,Red,Blue\nCy,140,130", ["Cy: 140 130"]],
  ])("%s can be answered", async (_, table, expected) => {
    const { answers } = await getQuestion(`${LONG}\n${table}`);
    const { options } = answers.find(({ label }) => /^(?:Count|Each)/.test(label));
    expect((await readGames(`${LONG}\n${table}`, options)).slice(-2)).toEqual([
      expect.stringMatching(/^Bo: \d+$/),
      ...expected,
    ]);
  });
});

test("a table near the column limit is read, and one beyond it is refused", async () => {
  const formatWideTable = (length) =>
    `Name,${formatNumberedHeadings("Foo ", length)}\nAna,${Array.from({ length }, (_, index) => 100 + ((index * 37) % 101))}`;
  expect(await readLog(formatWideTable(1500))).toHaveLength(1500);
  await expect(readLog(formatWideTable(2500))).rejects.toMatchObject({ code: "too-large" });
});
