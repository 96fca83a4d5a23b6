// The owners of games, and numbers that are not games, in files where a heading alone would mislead.
import { describe, expect, test } from "vitest";
import { readGames, readEachAnswer, testReadings, toLines } from "../testing/reading.js";

const ANA = "X 7/ 9- X -8 8/ -6 X X X81";
const BOTH = ["Ana: 151 167", "Bo: 188 201"];
const THREE = "Ana,151,167,143 / Bo,188,160,176 / Cy,120,133,199";
const THREE_READ = ["Ana: 151 167 143", "Bo: 188 160 176", "Cy: 120 133 199"];

describe("numbers that are not games", () => {
  testReadings([
    ["an average with a comma", "Jugador;Partida 1;Partida 2;Prom. / Ana;151;167;159,00 / Bo;188;201;194,50", BOTH],
    ["wins and losses", "Name;G1;G2;Record / Ana;151;167;120-100 / Bo;188;201;110-110", BOTH],
    ["but two scores with a comma are", "Name;Scores / Ana;151,167 / Bo;188,201", BOTH],
    [
      "a total of two games",
      "Name,G1,G2,2-Game Total / Ana,101,107,208 / Bo,98,121,219",
      ["Ana: 101 107", "Bo: 98 121"],
    ],
    ["their scratch total", "Name,G1,G2,2 Game Scratch / Ana,101,107,208", ["Ana: 101 107"]],
    ["but each game's total is", "Name,1st Game Total,2nd Game Total / Ana,151,167 / Bo,188,201", BOTH],
    ["the best and the worst", `Name,G1,G2,G3 / ${THREE} / Best,188,167,199 / Worst,120,133,143`, THREE_READ],
    [
      "a sum among numbered games",
      "Nimi;Sarja;Tulos / Ana;1;101 / Ana;2;107 / Ana;Yht.;208 / Bo;1;98 / Bo;2;121 / Bo;Yht.;219",
      ["Ana: 101 107", "Bo: 98 121"],
    ],
    [
      "a bowler who did not come",
      "Name,G1,G2 / Ana,151,167 / Bo,No show,poissa",
      ["Ana: 151 167", "Bo: absent absent"],
    ],
  ]);

  test.each([
    ["highs", "Paras,188,167,199"],
    ["lows", "Huonoin,120,133,143"],
    ["means", "Ka,153,153,173"],
  ])("%s under unknown labels are asked about", async (_, footer) => {
    const [without] = await readEachAnswer(`Name,G1,G2,G3 / ${THREE} / ${footer} / Di,140,150,160`);
    expect(without).toEqual([...THREE_READ, "Di: 140 150 160"]);
  });

  test("Max, who ties the best score, is not dropped unasked", async () => {
    expect(await readEachAnswer("Name,Score / Ana,151 / Bo,188 / Max,188")).toContainEqual([
      "Ana: 151",
      "Bo: 188",
      "Max: 188",
    ]);
  });
});

describe("two sides in a row", () => {
  const SIDES = "Ana,151,167,,Cy,120,133 / Bo,188,201,,Di,140,150";
  const ALL = ["Ana: 151 167", "Cy: 120 133", "Bo: 188 201", "Di: 140 150"];
  testReadings([
    ...["Pin Pals,Alley Cats", "Lane 7,Lane 8", "Team 1,Team 2", "Odd Lane,Even Lane"].map((pair) => [
      `under ${pair}`,
      `${pair.replace(",", ",G1,G2,,")},G1,G2 / ${SIDES}`,
      ALL,
    ]),
    [
      "a bowler and an opponent",
      "Bowler,G1,G2,Opponent,G1,G2 / Ana,151,167,Bo,188,201",
      ["Ana against Bo: 151 167", "Bo against Ana: 188 201"],
    ],
    [
      "each named after the games",
      "G1,G2,Opponent,G1,G2,Bowler / 188,201,Bo,151,167,Ana",
      ["Bo against Ana: 188 201", "Ana against Bo: 151 167"],
    ],
    [
      "with one game each, and the first one's team",
      "Bowler,Team,Score,Opponent,Score / Ana,Owls,151,Bo,188",
      ["Ana of Owls against Bo: 151", "Bo against Ana: 188"],
    ],
    [
      "but not two matches of one bowler",
      "Name,Opponent,G1,G2,Opponent,G1,G2 / Ana,Bo,151,167,Cy,143,191",
      ["Ana against Bo: 151 167", "Ana against Cy: 143 191"],
    ],
    [
      "nor two places",
      "Name,Centre 1,G1,G2,Centre 2,G1,G2 / Ana,Elm,151,167,Oak,143,191 / Bo,Oak,188,201,Elm,176,150",
      ["Ana: 151 167 143 191", "Bo: 188 201 176 150"],
    ],
  ]);

  testReadings([
    [
      "a match that has a row for each side counts once",
      "Bowler,G1,G2,Opponent,G1,G2 / Ana,151,167,Bo,188,201 / Bo,188,201,Ana,151,167",
      ["Ana against Bo: 151 167", "Bo against Ana: 188 201"],
    ],
  ]);

  testReadings(
    ["Lane 7", "Ball Busters"].map((heading) => [
      `one side under ${heading}`,
      `${heading},G1,G2 / Ana,151,167 / Bo,188,201`,
      BOTH,
    ]),
  );
});

describe("names", () => {
  const NIGHT = ["Ana 2026-03-17: 151 167", "Bo 2026-03-17: 188 201"];
  const formatTitledTables = (first, second) =>
    `${first} / Date,G1,G2 / 2026-03-17,151,167 /  / ${second} / Date,G1,G2 / 2026-03-17,188,201`;
  const TWO_ANAS = "Ana,Lee,151,167 / Ana,Ek,188,201";
  const ANAS_READ = ["Ana Lee: 151 167", "Ana Ek: 188 201"];
  testReadings([
    ["in the headings of games", "Date,Ana G1,Ana G2,Bo G1,Bo G2 / 2026-03-17,151,167,188,201", NIGHT],
    ["after them", "Date,Game 1 (Ana),Game 2 (Ana),Game 1 (Bo),Game 2 (Bo) / 2026-03-17,151,167,188,201", NIGHT],
    ["in lower case", "ana g1,ana g2,bo g1,bo g2 / 151,167,188,201", ["ana: 151 167", "bo: 188 201"]],
    ["but not days", "Mon G1,Mon G2,Tue G1,Tue G2 / 151,167,188,201", [": 151 167 188 201"]],
    ["after an unknown label", formatTitledTables("Leikari: Ana", "Leikari: Bo"), NIGHT],
    ["with an average", formatTitledTables("Ana (avg 162)", "Bo (avg 190)"), NIGHT],
    ["in a phrase", formatTitledTables("Scores for Ana", "Scores for Bo"), NIGHT],
    ["that are initials", `A ${ANA} / F ${ANA} / G ${ANA}`, ["A: 167", "F: 167", "G: 167"]],
    ["but not a first foul", `${ANA} / F5 ${ANA.slice(2)}`, [": 167 152"]],
    ["in two parts", `FName,LName,G1,G2 / ${TWO_ANAS}`, ANAS_READ],
    [
      "but not with a squad",
      "Name,Squad,Score / Ana,Early,151 / Ana,Late,167 / Bo,Early,188 / Cy,Late,120 / Di,Late,140",
      ["Ana: 151 167", "Bo: 188", "Cy: 120", "Di: 140"],
    ],
    ["in Russian", `Имя,Фамилия,Игра 1,Игра 2 / ${TWO_ANAS}`, ANAS_READ],
    ["with an initial", "First Name,Last Initial,Score / Ana,L,151 / Ana,K,188", ["Ana L: 151", "Ana K: 188"]],
  ]);

  test("a column that tells two of one name apart is asked about", async () => {
    expect(await readEachAnswer(`Name,Pavarde,G1,G2 / ${TWO_ANAS}`)).toEqual([ANAS_READ, ["Ana: 151 167 188 201"]]);
  });

  test("two columns can be named as the bowler", async () => {
    const columns = { bowler: ["Vardas", "Pavarde"] };
    expect(await readGames(toLines(`Vardas,Pavarde,G1,G2 / ${TWO_ANAS}`), { columns })).toEqual(ANAS_READ);
  });
});

describe("dates and numbers of games", () => {
  testReadings([
    [
      "not a form's timestamp",
      "Timestamp,Name,Date bowled,Score / 2026-03-19 08:15,Ana,2026-03-17,151",
      ["Ana 2026-03-17: 151"],
    ],
    ["not a birthday", "Name,Geburtsdatum,Spiel 1,Spiel 2 / Ana,17.03.1990,151,167 / Bo,24.05.1985,188,201", BOTH],
    ["a day of one digit", "Name,2026/2/6,2026/2/13 / Ana,151,167", ["Ana 2026-02-06: 151", "Ana 2026-02-13: 167"]],
    ["a day that reads as balls", "Name,1/6/26,1/13/26 / Ana,151,167", ["Ana 2026-01-06: 151", "Ana 2026-01-13: 167"]],
    ["the same without a year", "Name,1/6,1/13,1/20 / Ana,151,167,143", ["Ana: 151 167 143"]],
    ["Swedish", "Namn;Serie 1;Serie 2 / Ana;151;167 / Bo;188;201", BOTH],
    ["Chinese", "姓名,第一局,第二局 / Ana,151,167 / Bo,188,201", BOTH],
    ["Roman", "Gracz;Gra I;Gra II / Ana;151;167 / Bo;188;201", BOTH],
  ]);

  test("a ball's number within its frame is not read as a pin count", async () => {
    const frames = [[10], [7, 3], [9, 0], [10], [0, 8], [8, 2], [0, 6], [10], [10], [10, 8, 1]];
    const rows = [1, 2].flatMap((game) =>
      frames.flatMap((balls, frame) => balls.map((pins, ball) => `Ana;${game};${frame + 1};${ball + 1};${pins}`)),
    );
    expect(await readGames(["Spelare;Serie;Ruta;Slag;Resultat", ...rows].join("\n"))).toEqual(["Ana: 167 167"]);
  });
});
