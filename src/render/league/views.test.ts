import { describe, expect, test } from "vitest";
import { standings } from "../../league/index.js";
import { generateSeason, parseSeason, toRecords } from "../../testing/league-seasons.js";
import { buildBowlerView, buildLeagueView, buildTeamView, renderReportFragment } from "./index.js";

const MATCH_POINTS = {
  handicap: { percent: 100, base: 200 },
  establish: 99,
  matchPoints: { game: 1, series: 1 },
  absentMatch: "earn",
};
const createWeek = (week, teams = "ABCD") =>
  [...teams]
    .map((team, index) => `${week} ${team} ${teams[index ^ 1]} ${team.toLowerCase()} ${150 - index}`)
    .join("\n");

const scoreSeason = (text, options) => standings(parseSeason(text), options);
const buildSheet = (text, options) => buildLeagueView(scoreSeason(text, options)).report;
const findSection = ({ sections }, titleStart) => sections.find(({ title }) => title.startsWith(titleStart));
const listLines = (report, titleStart) =>
  findSection(report, titleStart)
    .tables.flatMap(({ head, rows, sums = [] }) => [head, ...rows, ...sums])
    .map((cells) => cells.join("|"));

describe("the weekly sheet", () => {
  test("has no notices for a complete season without new bowlers", () => {
    expect(buildSheet(`${createWeek(1)}\n${createWeek(2)}`)).toMatchObject({ subtitle: "Weeks 1 to 2", notices: [] });
  });

  test("names the weeks that it covers, the matches not yet bowled, and the matches played", () => {
    const report = buildSheet([createWeek(1), createWeek(3, "CD"), createWeek(4)].join("\n"));
    expect(report).toMatchObject({
      subtitle: "Weeks 1 and 3 to 4",
      notices: ["Not yet bowled: week 2, all matches; week 3, A v B."],
    });
    expect(listLines(report, "Team standings").slice(0, 3)).toEqual([
      "Place|Team|Played|Won|Lost|Scratch pins",
      "1|C|3|6|0|446",
      "2|A|2|4|0|300",
    ]);
  });

  test("lists new bowlers above the standings, escaped", () => {
    const report = buildSheet("1 A Bye Hana 150\n2 A Bye <Hannah> 150");
    expect(renderReportFragment(report)).toMatch(/New this week: &\S+;Hannah&\S+; \(A\)\.[^]*Team standings/);
  });

  test("shows the current part of a split season beside the year to date", () => {
    const text = [createWeek(1), createWeek(2), createWeek(3, "BA")].join("\n");
    const report = buildSheet(text, { splits: [3] });
    expect(listLines(report, "Team standings: part 2, week 3")).toEqual([
      "Place|Team|Won|Lost|Scratch pins|YTD won|YTD lost|YTD place",
      "1|B|2|0|150|2|4|3",
      "2|A|0|2|149|4|2|1",
      "-|C|-|-|-|4|0|2",
      "-|D|-|-|-|0|4|4",
    ]);
    expect(report.sections[0].key).toContain("First in part 1, weeks 1 to 2: A, with 4.");
    expect(buildSheet(text, { splits: [4] }).sections[0].title).toBe("Team standings");
  });

  test("marks overrides", () => {
    const report = buildSheet("1 A Bye Ana 150 pointsOverride=1 averageOverride=140");
    expect(listLines(report, "Team standings")[1]).toBe("1|A†|1|1|150");
    expect(listLines(report, "Week 1")[1]).toBe("A (scratch)|*150|*150|†1");
    expect(listLines(report, "Bowlers")[1]).toMatch(/^Ana†\|/);
    expect(findSection(report, "Team standings").key).toBe("† Points override: A, week 1.");
    expect(findSection(report, "Bowlers").key).toContain("† Average override: Ana, 140 in week 1.");
  });

  test("shows a forfeited game with the opponent's target", () => {
    const report = buildSheet("1 A B Ana@150 a 170\n1 B A Bo@160 149 170", MATCH_POINTS);
    expect(listLines(report, "Week 1")).toEqual([
      "Team|G1|G2|Series|MP|Points",
      "A|F|*220|220|1|2",
      "B|149|210|*399|1|2",
      "Needed|150||||",
    ]);
  });

  test("shows highs by group, team averages, match points, and substitutes apart", () => {
    const text = "1 A B Ana@150 150 group=F\n1 B A Bo@150 160 group=M\n2 A B Ana 171\n2 B A Sub@150 300";
    const report = buildSheet(text, MATCH_POINTS);
    expect(report.sections.map(({ title }) => title).slice(2)).toEqual([
      "Top scores of week 2",
      "Season highs: F",
      "Season highs: M",
      "Season highs: teams",
      "Bowlers",
      "Substitutes",
    ]);
    expect(listLines(report, "Bowlers").slice(0, 3)).toEqual([
      "B|Games|Pins|High|Series|Avg|Ent|Hcp|MP",
      "Bo|1|160|160|160|160|150|50|2",
      "Team average|2|460|||230|||",
    ]);
    expect(listLines(report, "Substitutes")[1]).toBe("Sub|1|300|300|300|300|150|50|2");
  });

  test("states every rule that applies", () => {
    const options = {
      teamHandicap: { percent: 95, base: "opponent" },
      blind: { percent: 90 },
      earnMargin: 5,
      minLineUp: 2,
    };
    expect(buildSheet("1 A Bye Ana 150\n1 A Bye Al 150", options).rules).toBe(
      "No individual handicap; team handicap 95% of the difference between the teams; 1 point a game, 1 for the series; " +
        "absent: 90% of average; vacancy: 120; target: average less 5; minimum line-up: 2.",
    );
  });
});

describe("traces", () => {
  const result = scoreSeason(
    `1 A B Ana@150 160 _
     1 A B Sub@100 _ 120
     1 A B Al@180 170 169
     1 B A Bo@190 200 211
     1 B A Vacant a a`,
    MATCH_POINTS,
  );

  test("of a team show who met whom, both scores and handicaps, and the result", () => {
    expect(listLines(buildTeamView(result, "a").report, "Week 1, match points")).toEqual([
      "Game|Pos|Match|Score|Against|Result",
      "1|1|Ana v Bo|160+50=210|200+10=210|tied 0.5",
      "1|2|Al v Vacant|170 (needed 170)|absent|won 1",
      "2|1|Sub v Bo|120+100=220|211+10=221|lost",
      "2|2|Al v Vacant|169 (needed 170)|absent|lost",
      "Series|1|Ana/Sub v Bo|280+150=430|411+20=431|lost",
      "Series|2|Al v Vacant|339 (needed 340)|absent|lost",
    ]);
  });

  test("of a bowler show their own match points", () => {
    expect(listLines(buildBowlerView(result, "SUB").report, "Match points: won 0, lost 1").slice(1)).toEqual([
      "1|2|1|Sub v Bo|120+100=220|211+10=221|lost",
    ]);
  });
});

test.each([1, 2, 3, 4])("every row of every report has one printable cell per heading (seed %i)", (seed) => {
  const rows = generateSeason(seed, { teams: 5, weeks: 6, size: 3, games: 3, exceptionRate: 0.3, annotated: true });
  const options = {
    ...MATCH_POINTS,
    absentMatch: seed % 2 ? "play" : "earn",
    minLineUp: seed > 2 ? 2 : 1,
    splits: [4],
  };
  const result = standings(toRecords(rows), options);
  const reports = [
    buildLeagueView(result),
    ...result.teams.map(({ team }) => buildTeamView(result, team)),
    ...result.bowlers.map(({ bowler }) => buildBowlerView(result, bowler)),
  ].map(({ report }) => report);
  for (const { head, rows, sums = [] } of reports.flatMap(({ sections }) => sections).flatMap(({ tables }) => tables)) {
    expect([...rows, ...sums].filter((cells) => cells.length !== head.length)).toEqual([]);
  }
  expect(JSON.stringify(reports)).not.toMatch(/NaN|undefined|null/);
});
