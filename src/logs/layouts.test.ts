import { describe, expect, test } from "vitest";
import { testReadings, toLines } from "../testing/reading.js";
import { readLog } from "./index.js";

const [ANA, BO] = ["X 7/ 9- X -8 8/ -6 X X X81", "81 X 6/ 7- X X 35 9/ 44 X62"].map((marks) => marks.split(" "));
const [ANA_TOTALS, BO_TOTALS] = ["20 39 48 66 74 84 90 120 148 167", "9 29 46 53 76 94 102 116 124 142"].map((text) =>
  text.split(" "),
);
const FRAMES = "1,2,3,4,5,6,7,8,9,10";
const BOTH = ["Ana: 151 167 143", "Bo: 188 201 176"];
const TWO_NIGHTS = [
  "Ana 2026-03-17: 151 167",
  "Ana 2026-03-24: 143 191",
  "Bo 2026-03-17: 188 201",
  "Bo 2026-03-24: 176 150",
];
const formatFrameRows = (header, getRows) => [header, ...ANA.flatMap((_, index) => getRows(index))].join("\n");

describe("a name of two words before a colon", () => {
  testReadings([
    ["a game a line", `Ana Lee: ${ANA.join(" ")} / Bo Ek: ${BO.join(" ")}`, ["Ana Lee: 167", "Bo Ek: 142"]],
    ["with its total", `Ana Lee: ${ANA.join(" ")} 167 / Bo Ek: ${BO.join(" ")} 142`, ["Ana Lee: 167", "Bo Ek: 142"]],
  ]);
});

describe("games across the page", () => {
  testReadings([
    ["under repeated headings", "Name,G1,G2,G1,G2 / Ana,151,167,143,191", ["Ana: 151 167 143 191"]],
    ["under dates", "Name,2026-03-17,,2026-03-24, / ,1,2,1,2 / Ana,151,167,143,191 / Bo,188,201,176,150", TWO_NIGHTS],
    ["under merged dates alone", "Name,3/17/2026,,3/24/2026, / Ana,151,167,143,191 / Bo,188,201,176,150", TWO_NIGHTS],
    ["by week and game", "Name,W1 G1,W1 G2,W2 G1 / Ana,151,167,143", ["Ana week 1: 151 167", "Ana week 2: 143"]],
    [
      "in blocks with their own sums",
      "Name,G1,G2,Blk,G3,G4,Blk,Total / Ana,151,167,318,143,191,334,652 / Bo,188,201,389,176,150,329,715",
      ["Ana: 151 167 143 191", "Bo: 188 201 mismatch mismatch"],
    ],
    [
      "a column a bowler, one of them Max",
      "Date,Game,Ana,Max,Winner / 2026-03-17,1,151,188,Max / 2026-03-17,2,167,120,Ana",
      ["Ana 2026-03-17: 151", "Max 2026-03-17: 188", "Ana 2026-03-17: 167", "Max 2026-03-17: 120"],
    ],
    [
      "bowlers above their games",
      ",Ana,,Bo, / Date,G1,G2,G1,G2 / 2026-03-17,151,167,188,201",
      ["Ana 2026-03-17: 151 167", "Bo 2026-03-17: 188 201"],
    ],
    [
      "two teams, one with more bowlers",
      "Aces,,,Kings,, / Name,G1,G2,Name,G1,G2 / Ana,151,167,Bo,188,201 / Total,151,167,Cy,141,156",
      ["Ana of Aces against Kings: 151 167", "Bo of Kings against Aces: 188 201", "Cy of Kings against Aces: 141 156"],
    ],
    ["head to head", "Player 1,Score 1,Player 2,Score 2 / Ana,151,Bo,188", ["Ana: 151", "Bo: 188"]],
    ["in one cell", "Name,Scores,Series / Ana,151-167-143,461 / Bo,188-201-176,565", BOTH],
  ]);
});

describe("games down the page", () => {
  testReadings([
    [
      "a row a frame, in turns",
      formatFrameRows("Frame,Player,Roll 1,Roll 2,Roll 3", (index) => [
        `${index + 1},Ana,${[...ANA[index]]}`,
        `${index + 1},Bo,${[...BO[index]]}`,
      ]),
      ["Ana: 167", "Bo: 142"],
    ],
    [
      "a row a frame, the name once",
      formatFrameRows(
        "Wer;Feld;Wurf;Stand",
        (index) => `${index ? "" : "Ana"};${index + 1};${ANA[index]};${ANA_TOTALS[index]}`,
      ),
      ["Ana: 167"],
    ],
    [
      "a row a frame, a wrong running total",
      formatFrameRows(
        "Name,Frame,Marks,Score",
        (index) => `Ana,${index + 1},${ANA[index]},${index === 3 ? 67 : ANA_TOTALS[index]}`,
      ),
      ["Ana: mismatch"],
    ],
    [
      "a row a frame, a column a bowler",
      formatFrameRows("Frame,Ana,Bo", (index) => `${index + 1},${ANA[index]},${BO[index]}`),
      ["Ana: 167", "Bo: 142"],
    ],
    [
      "a row a frame, one missing",
      formatFrameRows("Name,Frame,Marks", (index) => (index === 4 ? [] : `Ana,${index + 1},${ANA[index]}`)),
      ["Ana: invalid"],
    ],
    [
      "fill balls as an eleventh frame",
      `frame,first,second / ${"10,0 7,3 9,0 10,0 0,8 8,2 0,6 10,0 10,0 10,0 8,1"
        .split(" ")
        .map((balls, index) => `${index + 1},${balls}`)
        .join(" / ")}`,
      [": 167"],
    ],
    [
      "a row a ball, without frames",
      `player,roll,pins / ${[10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1].map((pins, index) => `Ana,${index + 1},${pins}`).join(" / ")}`,
      ["Ana: 167"],
    ],
    [
      "a row a frame, with Baker games among individual ones",
      [
        "Team,Bowler,Frame,Marks",
        ...ANA.map((marks, index) => `Aces,${["Ana", "Bo", "Cy"][index % 3]},${index + 1},${marks}`),
        ...BO.map((marks, index) => `Aces,Bo,${index + 1},${marks}`),
      ].join("\n"),
      ["Aces of Aces: 167", "Bo of Aces: 142"],
    ],
    [
      "a row a running total",
      formatFrameRows("Name,Frame,Score", (index) => `Ana,${index + 1},${ANA_TOTALS[index]}`),
      ["Ana: 167"],
    ],
    [
      "running totals alone",
      `Name,${FRAMES} / Ana,${ANA_TOTALS} / Bo,${BO_TOTALS} / Cy,${BO_TOTALS.with(4, 176)}`,
      ["Ana: 167", "Bo: 142", "Cy: invalid"],
    ],
    [
      "running totals under marks",
      `Name,${FRAMES} / Ana,${ANA} / ,${ANA_TOTALS} / Bo,${BO} / ,${BO_TOTALS.with(3, 54)}`,
      ["Ana: 167", "Bo: mismatch"],
    ],
  ]);
});

describe("bowlers and dates", () => {
  testReadings([
    [
      "a name written once",
      "Name,Date,G1,G2 / Ana,2026-03-17,151,167 / ,2026-03-24,143,191 / Bo,2026-03-17,188,201 / ,2026-03-24,176,150",
      TWO_NIGHTS,
    ],
    [
      "ditto marks",
      'Name,Date,G1,G2 / Ana,2026-03-17,151,167 / """",2026-03-24,143,191 / Bo,2026-03-17,188,201 / 〃,2026-03-24,176,150',
      TWO_NIGHTS,
    ],
    [
      "names as captions",
      "Date,G1,G2 / Ana / 2026-03-17,151,167 / 2026-03-24,143,191 / Bo / 2026-03-17,188,201 / 2026-03-24,176,150",
      TWO_NIGHTS,
    ],
    [
      "a name that was forgotten",
      "Name,Score / Ana,151 / Bo,188 / ,120 / Di,140 / Ed,141",
      ["Ana: 151", "Bo: 188", ": invalid", "Di: 140", "Ed: 141"],
    ],
    [
      "labels above the table",
      "Bowler:,Ana Lee / Average:,165 /  / Date,G1,G2 / 2026-03-17,151,167",
      ["Ana Lee 2026-03-17: 151 167"],
    ],
    [
      "weeks as captions",
      "Name,G1,G2 / Week 1 - March 17 2026 / Ana,151,167 / Week 2 / Ana,143,191",
      ["Ana 2026-03-17 week 1: 151 167", "Ana week 2: 143 191"],
    ],
    ["teams as captions", "Name,Score / Aces / Ana,151 /  / Kings / Bo,188", ["Ana of Aces: 151", "Bo of Kings: 188"]],
    ["the date of printing", "Printed 2026-03-20 / Name,G1,G2 / Ana,151,167", ["Ana: 151 167"]],
    ["a date in three columns", "Year,Month,Day,Score / 2026,3,17,151", ["2026-03-17: 151"]],
    [
      "months in other languages",
      "Datum;Ergebnis / 17. März 2026;151 / 24 août 2026;161",
      ["2026-03-17: 151", "2026-08-24: 161"],
    ],
    ["a day without its year, and a time", "Date,Score / 17-Mar,151 / 19:30,161", [": 151 161"]],
    [
      "one typing error among weekly dates",
      "Date,Score / 03/04/2026,151 / 10/04/2026,161 / 01/05/2026,171 / 05/15/2026,181",
      ["2026-04-03: 151", "2026-04-10: 161", "2026-05-01: 171", ": invalid"],
    ],
    [
      "a remark that is not a name",
      "Date,Score,Mood / 2026-03-17,151,happy / 2026-03-18,120,sad",
      ["2026-03-17: 151", "2026-03-18: 120"],
    ],
    ["a first and a last name", "Nom;Prénom;Score / Li;Amy;151", ["Amy Li: 151"]],
    ["a substitute", "Name,Score / Bo (sub),151 / Bo,161", ["Bo: 151 161"]],
    ["a substitute in a column of its own", "Bowler,Sub,Score / Ana,,151 / Al,Bo,188", ["Ana: 151", "Bo: 188"]],
    [
      "a week that is not a number",
      "Name,Week,Score / Ana,Wk 1,151 / Ana,Playoff 1,161 / Ana,2.,171",
      ["Ana week 1: 151", "Ana: invalid", "Ana week 2: 171"],
    ],
    ["a bowler called S", `S,${ANA.join(" ")} / S,${BO}`, ["S: 167 142"]],
    [
      "one name on two teams",
      "Week,Team,Name,Score / 1,Aces,Ana,151 / 1,Kings,ana,120 / 2,Kings,Ana,140",
      ["Ana week 1 of Aces: 151", "ana week 1 of Kings: invalid", "Ana week 2 of Kings: 140"],
    ],
    [
      "opponents by number",
      "Team no,Team,Opp,Name,Score / 1,Aces,2,Ana,151 / 2,Kings,1,Bo,188",
      ["Ana of Aces against Kings: 151", "Bo of Kings against Aces: 188"],
    ],
  ]);

  test("reads the league columns, and reports a cell that is not a number", async () => {
    const header =
      "Name,Position,Gender,Average override,Points override,Prior games,Prior pins,Prior won,Prior lost,Score";
    expect(await readLog(`${header}\nAna,2,F,150,0,9,"1,350",10½,1.5,151\nBo,1,M,,many,,,,,188`)).toMatchObject([
      {
        position: 2,
        group: "F",
        averageOverride: 150,
        pointsOverride: 0,
        priorGames: 9,
        priorPins: 1350,
        priorWon: 10.5,
        priorLost: 1.5,
        problem: null,
      },
      { priorGames: null, problem: '"many" is not a number of points.' },
    ]);
  });

  test("a league's fields are kept, and an entering average may be in another table", async () => {
    const text = "Name,Book avg / Ana,160 /  / Week,Lane,Team,Name,Hdcp,G1,G2,G3,Total / 3,7,Aces,Ana,90,151,,143,384";
    expect(await readLog(toLines(text))).toMatchObject(
      [1, 3].map((number) => ({ number, week: 3, lane: "7", team: "Aces", entering: 160 })),
    );
  });
});

describe("headings in any language, or none", () => {
  testReadings([
    ["numbered", "Игрок,Игра 1,Игра 2,Игра 3 / Ana,151,167,143 / Bo,188,201,176", BOTH],
    ["unnumbered, with their sum", "球员,第一局,第二局,第三局,总分 / Ana,151,167,143,461 / Bo,188,201,176,565", BOTH],
    ["none, with their sum", "Ana: 151, 167, 143 = 461 / Bo: 188, 201, 176 = 565", BOTH],
    [
      "in Markdown",
      "# Tuesday /  / | Name | 1st | 2nd | 3rd | / |---|--:|--:|--:| / | Ana | 151 | 167 | 143 | / | **Bo** | 188 | 201 | 176 |",
      BOTH,
    ],
    [
      "in aligned text with a gap",
      "Name     G1   G2   G3 / Ana Li  151  167  143 / Bo           201  176",
      ["Ana Li: 151 167 143", "Bo: 201 176"],
    ],
    ["a row with another delimiter", "Name,G1,G2 / Ana,151,167 / Bo;188;201", ["Ana: 151 167", "Bo;188;201: invalid"]],
  ]);
});

describe("a score with handicap is not a game", () => {
  testReadings([
    [
      "in columns of its own",
      "Name,Hcp,G1,+H,G2,+H,G3,+H / Ana,40,151,191,167,207,143,183 / Bo,10,188,198,201,211,176,186",
      BOTH,
    ],
    [
      "under a banner",
      ",Scratch,,,Handicap,, / Name,1,2,3,1,2,3 / Ana,151,167,143,191,207,183 / Bo,188,201,176,198,211,186",
      BOTH,
    ],
    [
      "in rows of its own",
      "Name,Type,G1,G2,G3 / Ana,Scratch,151,167,143 / Ana,Handicap,191,207,183 / Bo,Scratch,188,201,176",
      BOTH,
    ],
    [
      "in a table of its own",
      "Name,G1,G2,G3 / Ana,151,167,143 / Bo,188,201,176 /  / With handicap / Name,G1,G2,G3 / Ana,191,207,183 / Bo,198,211,186",
      BOTH,
    ],

    [
      "and scratch never includes it",
      "Name,G1,G2,Hdcp,Scratch / Ana,151,167,10,338 / Bo,188,201,5,389",
      ["Ana: mismatch mismatch", "Bo: 188 201"],
    ],
  ]);
});

describe("an absence is marked, never inferred", () => {
  testReadings([
    ["by a whole remark", "Name,Score,Notes / Ana,151,absent next week / Bo,140,Absent", ["Ana: 151", "Bo: absent"]],
    [
      "by a longer remark beside equal scores",
      "Name,G1,G2,Notes / Ana,140,140,absent - blind used",
      ["Ana: absent absent"],
    ],
    [
      "not by a forfeit beside scores",
      "Name,G1,G2,Notes / Ana,190,191,forfeit / Bo,,,forfeit",
      ["Ana: 190 191", "Bo: absent absent"],
    ],
    ["for one game", "Name,G1,G2,type1,type2 / Ana,140,167,blind,actual", ["Ana: absent 167"]],
    ["by a no under Present", "Name,Present,Score / Ana,Y,151 / Bo,N,140", ["Ana: 151", "Bo: absent"]],
    ["not by a column of stand-in scores", "Name,Blind,G1,G2 / Ana,140,151,167", ["Ana: 151 167"]],
    [
      "by a series of 0 beside equal scores",
      "Name,G1,G2,Series / Ana,140,140,0 / Bo,188,201,0",
      ["Ana: absent absent", "Bo: mismatch mismatch"],
    ],
  ]);
});

describe("sums and other tables are not games", () => {
  const GAMES = "Name,G1,G2,G3 / Ana,151,167,143 / Bo,188,201,176";
  const FRENCH = "Nom;P1;P2;P3 / Ana;121;132;125 / Max;100;113;120";
  testReadings([
    [
      "a total under an aggregate word, and the points below it",
      `${FRENCH} / Quilles;221;245;245 / Gains;1;0;1`,
      ["Ana: 121 132 125", "Max: 100 113 120"],
    ],
    ["wins and losses below a total", `${GAMES} / Total,339,368,319 / W/L,W,L,W`, BOTH],
    [
      "a labelled panel beside the games",
      "Date,G1,G2,,, / 2026-03-17,151,167,,Average,162 / 2026-03-24,143,191,,High,191",
      ["2026-03-17: 151 167", "2026-03-24: 143 191"],
    ],
    [
      "a lane among the rows of games",
      "Date,2026-03-17,2026-03-24 / Lane,7,12 / Game 1,151,143 / Game 2,167,191",
      ["2026-03-17: 151", "2026-03-24: 143", "2026-03-17: 167", "2026-03-24: 191"],
    ],
    [
      "but values that are too large under a name are errors",
      "Name,W1,W2 / Bo,290,267 / Cy,280,295 / Ana,483,407",
      [
        "Bo week 1: 290",
        "Bo week 2: 267",
        "Cy week 1: 280",
        "Cy week 2: 295",
        "Ana week 1: invalid",
        "Ana week 2: invalid",
      ],
    ],
    [
      "but a dated row of a team's bowler is games, whatever it equals",
      "Week,Team,Name,G1,G2 / 1,A,Ana,100,90 / 1,A,Bo,100,95 / 1,B,Cy,200,185",
      ["Ana week 1 of A: 100 90", "Bo week 1 of A: 100 95", "Cy week 1 of B: 200 185"],
    ],
    ["a row of means", `${FRENCH} / Keskiarvo;110,5;122,5;122,5`, ["Ana: 121 132 125", "Max: 100 113 120"]],
    ["subtotals", "Name,Score / Ana,90 / Ana,95 / Ana Summe,185 / Bo,120", ["Ana: 90 95", "Bo: 120"]],
    [
      "a known bowler who bowls the mean",
      "Name,G1,G2 / Ana,100,120 / Bo,120,140 / ,220,260 / Ana,110,130",
      ["Ana: 100 120", "Bo: 120 140", "Ana: 110 130"],
    ],
    ["high games", `${GAMES} /  / Parhaat / Bo,201 / Ana,167`, BOTH],
    ["standings below", `${GAMES} /  / Nimi,Keskiarvo / Ana,153 / Bo,188`, BOTH],
    ["standings beside", "Name,G1,G2,G3,,Team,Points / Ana,151,167,143,,Aces,12 / Bo,188,201,176,,,", BOTH],
    ["a roster above", `Name,Phone,Average / Ana,555-0134,150 /  / ${GAMES}`, BOTH],
    ["the same table twice", `${GAMES} / ${GAMES}`, BOTH],
    ["but the same score twice is two games", "Name,Score / Ana,151 / Name,Score / Ana,151", ["Ana: 151 151"]],
  ]);

  test("a table that starts after the sample is noticed", async () => {
    const long = `Name,Score,Avg\n${"Ana,151,150\n".repeat(30_000)}`;
    const records = await readLog(
      long + toLines("Week 2 / Name,Avg,Score / Bo,150,188 /  / Name,Games,Total / Bo,2,290"),
    );
    expect([records.length, records.at(-1)]).toMatchObject([
      30_001,
      { bowler: "Bo", week: 2, total: 188, line: 30_004 },
    ]);
  });
});

test("a tracker's export keeps its leaves and labels", async () => {
  const throws = FRAMES.split(",").flatMap((frame) =>
    (frame < 10 ? [1, 2] : [1, 2, 3]).map((ball) => `Frame ${frame} Throw ${ball}`),
  );
  const header = `Game,Date,${FRAMES.replace(/\d+/g, "Frame $&")},Total Score,League,Practice,Series,Patterns,Balls,Notes,${throws}`;
  const row = `17_a,3/17/2026,8 / 1,${"10,".repeat(8)}10 / 10 / 10,279,,true,false,Shark,Red,windy,"7,10",7`;
  const [record] = await readLog(`${header}\n${row}`);
  expect(record).toMatchObject({
    marks: "S81 X X X X X X X X XXX",
    practice: true,
    pattern: "Shark",
    ball: "Red",
    notes: "windy",
  });
  expect(record.game.balls.slice(0, 2).map(({ standing }) => standing)).toEqual([[7, 10], [7]]);
});
