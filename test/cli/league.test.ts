import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { computeOracleStandings } from "../../src/testing/league-oracle.js";
import { formatSeasonCsv, generateSeason, createRange } from "../../src/testing/league-seasons.js";
import { createTemporaryDirectory, runPinfall, runPinfallInDirectory } from "../support/command.js";

const SEASON_CSV = readFileSync("examples/season.csv", "utf8");
const RULE_FLAGS = ["--handicap", "90/220", "--establish", "9"];
const runLeague = (input, ...flags) => runPinfall(["league", "-", ...flags], input);
const sortByName = (teams) => teams.toSorted((a, b) => a.team.localeCompare(b.team));
const getTeams = ({ stdout }) => sortByName(JSON.parse(stdout).teams);

describe("season files", () => {
  const rows = generateSeason(5, { teams: 7, weeks: 12, size: 4, games: 4 });

  test("match the oracle's standings with every rule flag set", () => {
    const flags = [
      "--handicap 80/210 --max-handicap 30 --team-handicap 75/opponent --establish 8 --points 2/1.5 --blind 15",
      "--match-points 1/0.5 --absent-match earn --vacancy 130 --earn-margin 5 --min-line-up 3 --weeks 4-9",
    ].join(" ");
    const { teams } = computeOracleStandings(rows, {
      handicap: { percent: 80, base: 210, max: 30 },
      establish: 8,
      points: { game: 2, series: 1.5 },
      teamHandicap: { percent: 75, base: "opponent" },
      matchPoints: { game: 1, series: 0.5 },
      absentMatch: "earn",
      earnMargin: 5,
      minLineUp: 3,
      blind: 15,
      vacancy: 130,
      weeks: { from: 4, to: 9 },
    });
    expect(getTeams(runLeague(formatSeasonCsv(rows), ...flags.split(" "), "--json"))).toMatchObject(sortByName(teams));
  });

  test("can be one file per week, in lexicographic order", () => {
    const directory = createTemporaryDirectory();
    const files = createRange(12).map((index) => {
      const file = join(directory, `week${index + 1}.csv`);
      writeFileSync(
        file,
        formatSeasonCsv(rows.filter(({ week }) => week === index + 1)).replace(/^[^,\n]*,[^,]*,/gm, ""),
      );
      return file;
    });
    const { teams } = computeOracleStandings(rows, { handicap: { percent: 90, base: 220 }, establish: 9 });
    expect(getTeams(runPinfall(["league", ...files.sort(), ...RULE_FLAGS, "--json"]))).toMatchObject(sortByName(teams));
  });
});

describe("rule flags", () => {
  const getRules = (flags) =>
    JSON.parse(runLeague(SEASON_CSV, ...RULE_FLAGS, ...flags.split(" "), "--json").stdout).rules;

  test.each([
    ["--match-points 1/0.5 --absent-match EARN", { matchPoints: { game: 1, series: 0.5 }, absentMatch: "earn" }],
    ["--team-handicap 80%/700 --blind 90%", { teamHandicap: { percent: 80, base: 700 }, blind: { percent: 90 } }],
    ["--team-handicap 100/opponent --blind 0", { teamHandicap: { percent: 100, base: "opponent" }, blind: 0 }],
    ["--earn-margin 5 --min-line-up 2 --split 4 --split 2,3", { earnMargin: 5, minLineUp: 2, splits: [2, 3, 4] }],
  ])("%s sets %j", (flags, expectedRules) => {
    expect(getRules(flags)).toMatchObject(expectedRules);
  });
});

describe("--event", () => {
  const [header, ...rows] = SEASON_CSV.trim().split("\n");
  const twoEventsCsv = [
    `Event,${header}`,
    ...rows.map((row) => `Tuesday Trios,${row}`),
    ...rows.map((row) => `Mixed,${row.replaceAll("Pin Pals", "Night Owls")}`),
  ].join("\n");

  test("is required for overlapping events, and the error lists each flag", () => {
    const { status, stderr } = runLeague(twoEventsCsv, ...RULE_FLAGS);
    expect([status, stderr]).toEqual([2, expect.stringContaining('Add --event "Tuesday Trios" or --event Mixed.')]);
  });

  test("gives the standings of that event alone, and reports the games left out", () => {
    const result = runLeague(twoEventsCsv, ...RULE_FLAGS, "--event", "tuesday trios", "--json");
    expect(getTeams(result)).toEqual(getTeams(runLeague(SEASON_CSV, ...RULE_FLAGS, "--json")));
    expect(result.stderr).toMatch(/Left out: \d+ games outside the event "tuesday trios"/);
  });

  test("ignores a problem in another event", () => {
    const csv = twoEventsCsv.replace("210,221,194", "210,2211,194");
    const getStatus = (event) => runLeague(csv, ...RULE_FLAGS, "--event", event).status;
    expect(["Tuesday Trios", "Mixed"].map(getStatus)).toEqual([1, 0]);
  });

  test("rejects an unknown event, and lists the known ones", () => {
    const { status, stderr } = runLeague(twoEventsCsv, ...RULE_FLAGS, "--event", "Friday");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/"Friday".*--event Mixed/)]);
  });
});

test("the report starts with the rules, including defaults", () => {
  const { stdout, status } = runLeague(SEASON_CSV, "--establish", "9");
  expect([status, stdout.split("\n")[0]]).toEqual([
    0,
    "Scratch, no handicap; entering averages hold for 9 games; 1 point a game, 1 for the series; absent: average less 10; vacancy: 120.",
  ]);
  expect(stdout).not.toMatch(/Hcp|Handicap/);
});

test("a week that two files share is a problem that names the first copy", () => {
  const [header, ...rows] = SEASON_CSV.trim().split("\n");
  const lastWeekCsv = [header, ...rows.filter((row) => row.startsWith("4,"))].join("\n");
  const directory = createTemporaryDirectory({ "season.csv": SEASON_CSV, "week4.csv": lastWeekCsv });
  const result = runPinfallInDirectory(directory, ["league", "season.csv", "week4.csv", ...RULE_FLAGS]);
  expect(result).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^week4\.csv:2: .* of season\.csv/m),
  });
});

test("a bowler who is new in the latest week is listed above the standings", () => {
  const { stdout } = runLeague(SEASON_CSV.replace(/Hana(?![^]*Hana)/, "Hannah"), ...RULE_FLAGS);
  expect(stdout.slice(0, stdout.indexOf("Team standings"))).toContain("Hannah");
});

test("--team traces each match, for both sides", () => {
  const { stdout } = runLeague(SEASON_CSV, ...RULE_FLAGS, "--team", "split ends", "--weeks", "4");
  expect(stdout).toContain("Week 4, 2026-09-29, against Alley Cats: won 2, lost 2");
  expect(stdout).toMatch(/^Femi +179 +1612 ÷ 9 +36 +a169 +169 +187 +525$/m);
  expect(stdout).toMatch(/^With handicap +632 +709 +638 +1979$/m);
});

test("--json keeps only the matches of --bowler", () => {
  const { bowlers, matches } = JSON.parse(runLeague(SEASON_CSV, ...RULE_FLAGS, "--bowler", "milo", "--json").stdout);
  expect([bowlers.map(({ bowler }) => bowler), matches.map(({ week }) => week)]).toEqual([["Milo"], [3]]);
});

test("an invalid season lists every problem with its line, and prints no standings", () => {
  const invalidSeason = SEASON_CSV.replace("210,221,194", "210,2211,194").replace("201,176,189", "201,176,");
  const { stdout, stderr, status } = runLeague(invalidSeason, ...RULE_FLAGS, "--html");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.match(/^-:\d+/gm)).toEqual(["-:4", "-:24"]);
});

test.each([
  ["Bowler,Week,Game 1,Game 2\nAna,1,150,160\n", [], /Add a Team column.*\n {2}Week,Team.*\n {2}1,Aces/],
  [SEASON_CSV, [], /Add --establish N/],
  [SEASON_CSV, [...RULE_FLAGS, "--weeks", "7-9"], /has weeks 1 to 4/],
  [SEASON_CSV, [...RULE_FLAGS, "--team", "Aces"], /no team called "Aces".*Pin Pals/],
  [SEASON_CSV, ["--max-handicap", "50"], /requires --handicap/],
  [SEASON_CSV, [...RULE_FLAGS, "--match-points", "1/1"], /Add --absent-match play or --absent-match earn/],
  [SEASON_CSV, ["--absent-match", "skip"], /--absent-match must be play or earn, received "skip"/],
  [SEASON_CSV, ["--team-handicap", "120/900"], /received 120\. Change --team-handicap/],
  [SEASON_CSV, ["--min-line-up", "0"], /Change --min-line-up/],
  [SEASON_CSV, ["--split", "1"], /Change --split\./],
  [SEASON_CSV, ["--blind", "ten"], /--blind must be/],
  [SEASON_CSV, ["--points", "3"], /GAME\/SERIES/],
  [SEASON_CSV, ["--html", "sheet.html"], /--html > sheet.html/],
  [SEASON_CSV, ["--html", "--json"], /cannot be used together/],
])("usage error %# exits with status 2 and names the fix", (input, flags, message) => {
  expect(runLeague(input, ...flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

describe("escaping of names", () => {
  const seasonWithMarkup = SEASON_CSV.replaceAll("Pin Pals", "<script>x()</script>").replaceAll(
    "Hana",
    "Ha\u001b[2Jna\u202e",
  );

  test.each([[[]], [["--team", "Alley Cats"]], [["--json"]]])("in the terminal, with %j", (flags) => {
    const { stdout } = runLeague(seasonWithMarkup, ...RULE_FLAGS, ...flags);
    expect(stdout).toContain("Ha\\u001b[2Jna\\u202e");
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });

  test("in the HTML report, which is self-contained", () => {
    const { stdout } = runLeague(seasonWithMarkup, ...RULE_FLAGS, "--html", "--title", "</title><img src=x>");
    expect(stdout).toContain("&#60;script&#62;x()");
    expect(stdout).not.toMatch(/<script|<img|<link|url\(|[^\P{Cc}\n]|\u202e/u);
  });
});

test("long names wrap within the terminal's width", () => {
  const { stdout } = runLeague(
    SEASON_CSV.replaceAll("Pin Pals", "The Long and Winding Name ".repeat(4).trim()),
    ...RULE_FLAGS,
  );
  expect(
    Math.max(
      ...stdout
        .split("\n")
        .slice(1)
        .map(({ length }) => length),
    ),
  ).toBeLessThanOrEqual(80);
});
