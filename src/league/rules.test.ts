// Worked examples of each league rule.
import { describe, expect, test } from "vitest";
import { parseSeason } from "../testing/league-seasons.js";
import { standings } from "./index.js";

const HANDICAP = { handicap: { percent: 100, base: 200 }, establish: 99 };
const SCRATCH = { establish: 99 };

const scoreSeason = (text, options = SCRATCH) => standings(parseSeason(text), options);
const listSides = ({ matches }) => matches.flatMap(({ sides }) => sides);
const listEntries = (result, bowler) =>
  listSides(result).flatMap(({ lineUp }) => lineUp.filter((entry) => entry.bowler === bowler));
const formatTeams = (teams) =>
  teams.map(
    ({ place, team, won, lost, unearned, scratch }) => `${place} ${team} ${won}-${lost}-${unearned} ${scratch}`,
  );
const listTeamHandicaps = ({ games }) => games.map(({ scratch, withHandicap }) => withHandicap - scratch);

describe("the average in force", () => {
  test("reports its source", () => {
    const result = scoreSeason(
      `1 A B Ana@150 160 171
       1 B A Bo 100 121
       2 A B Ana 180 190
       2 B A Bo 130 130
       3 A B Ana a a140
       3 A B Al 100 100
       3 B A Bea 100 100
       3 B A Bo 130 130`,
      { ...HANDICAP, establish: 4 },
    );
    expect(listEntries(result, "Ana")).toMatchObject([
      { average: 150, source: "entering", handicap: 50 },
      { average: 150, source: "entering", earlier: { games: 2, pinfall: 331 } },
      {
        average: 175,
        source: "earlier-nights",
        handicap: 25,
        games: [
          { score: 165, standIn: "blind" },
          { score: 140, handicap: 25, standIn: "written" },
        ],
      },
    ]);
    expect(listEntries(result, "Bo").map(({ average, source }) => `${average} ${source}`)).toEqual([
      "110 this-night",
      "110 earlier-nights",
      "120 earlier-nights",
    ]);
    expect(result.bowlers[1]).toMatchObject({ games: 4, average: 175, high: 190, highSeries: 370, handicap: 25 });
  });

  test("is replaced by an override for one night", () => {
    const result = scoreSeason("1 A Bye Ana@150 160 averageOverride=180.9\n2 A Bye Ana 160", HANDICAP);
    expect(listEntries(result, "Ana")).toMatchObject([
      { average: 180, source: "override", handicap: 20 },
      { average: 150, source: "entering", handicap: 50 },
    ]);
  });

  test("counts prior games and pins as earlier nights, whichever row has them", () => {
    const result = scoreSeason("9 A Bye Ana@150 200\n10 A Bye Ana 200 priorGames=9 priorPins=1620", { establish: 9 });
    expect(listEntries(result, "Ana").map(({ average }) => average)).toEqual([180, 182]);
    expect(result.bowlers).toMatchObject([{ games: 11, pinfall: 2020, average: 183 }]);
  });
});

describe("stand-in scores", () => {
  const getStandIns = (rows, options) =>
    listSides(scoreSeason(`1 A Bye Ana@150 150\n${rows}`, options))[0]
      .lineUp.slice(1)
      .map(({ games: [{ score, handicap }] }) => `${score}+${handicap}`);

  test.each([
    [175, 90, "157+25"],
    [170, 70, "119+30"],
  ])("a blind for an average of %i at %i%% drops the fraction", (average, percent, expected) => {
    expect(getStandIns(`1 A Bye Bo@${average} a`, { ...HANDICAP, blind: { percent } })).toEqual([expected]);
  });

  test("the cap applies to an absentee, but not to a vacancy or an absentee without an average", () => {
    const options = { ...HANDICAP, handicap: { percent: 100, base: 200, max: 40 } };
    const rows = "1 A Bye Bo@130 a\n1 A Bye Vacant a\n1 A Bye New a\n1 A Bye Vacant a130";
    expect(getStandIns(rows, options)).toEqual(["120+40", "120+80", "120+80", "130+70"]);
  });
});

describe("team handicap", () => {
  const SEASON = `1 A B Ana@150 150 150
                  1 A B Al@161 a _
                  1 A B Sub@101 _ 100
                  1 B A Bo@200 200 200
                  1 B A Vacant a a
                  1 C Bye Cy@100 100 100`;

  test("follows from a team base, for each game's line-up, and ignores the bowlers' cap", () => {
    const options = {
      ...HANDICAP,
      handicap: { percent: 90, base: 200, max: 5 },
      teamHandicap: { percent: 90, base: 315 },
    };
    expect(listSides(scoreSeason(SEASON, options)).map(listTeamHandicaps)).toEqual([
      [3, 57],
      [0, 0],
      [193, 193],
    ]);
  });

  test("follows from the difference between the teams, and is zero against a bye", () => {
    const options = { ...SCRATCH, teamHandicap: { percent: 90, base: "opponent" } };
    expect(listSides(scoreSeason(SEASON, options)).map(listTeamHandicaps)).toEqual([
      [8, 62],
      [0, 0],
      [0, 0],
    ]);
  });
});

describe("team points", () => {
  test("a tie shares the points, and equal teams share a place", () => {
    const text = "1 A B Ana 150 100 101\n1 B A Bo 150 101 100\n1 C Bye Cy a";
    expect(formatTeams(scoreSeason(text, { points: { game: 0.1, series: 0.3 } }).teams)).toEqual([
      "1 A 0.3-0.3-0 351",
      "1 B 0.3-0.3-0 351",
      "3 C 0-0.6-0 0",
    ]);
  });

  test.each([
    [{ blind: 0 }, 140],
    [{ earnMargin: 0 }, 150],
  ])("with %o, the target against a bye is %i", (options, target) => {
    const [side] = listSides(scoreSeason("1 A Bye Ana@150 145", { ...SCRATCH, ...options }));
    expect(side.games[0]).toMatchObject({ target, won: target <= 145 ? 1 : 0, lost: 0 });
  });

  test("an override replaces the points of its own team only, and warns if the match no longer adds up", () => {
    const { teams, notes } = scoreSeason("1 A B Ana 200 200 pointsOverride=0.5\n1 B A Bo 100 100", {});
    expect(formatTeams(teams)).toEqual(["1 A 0.5-2.5-0 400", "2 B 0-3-0 200"]);
    expect(notes).toMatchObject([{ line: 2, message: expect.stringContaining("only its own team") }]);
  });

  test("overrides on both teams move points, and 0 is an override", () => {
    const { teams, notes } = scoreSeason("1 A B Ana 200 200 pointsOverride=0\n1 B A Bo 100 100 pointsOverride=3", {});
    expect([formatTeams(teams), notes]).toEqual([["1 B 3-0-0 200", "2 A 0-3-0 400"], []]);
  });

  test.each([
    [undefined, 32.5],
    [{ from: 1, to: 10 }, 30.5],
    [{ from: 10, to: 11 }, 4],
  ])("with the weeks %o, prior points give a total of %d", (weeks, won) => {
    const text = "10 A Bye Ana 150\n11 A Bye Ana 150 priorWon=28.5 priorLost=7.5";
    expect(scoreSeason(text, { weeks }).teams[0].won).toBe(won);
  });
});

describe("forfeits", () => {
  test("a team marked absent in one cell loses every point, and its opponent must earn each", () => {
    const { teams } = scoreSeason("1 A B Ana@160 150 149 150\n1 B A Bo@200 a");
    expect(formatTeams(teams)).toEqual(["1 A 2-0-2 449", "2 B 0-4-0 0"]);
  });

  test.each(["a", "_"])("a game that nobody bowls (%s) is forfeited, and yields no pins for the series", (cell) => {
    const result = scoreSeason(`1 A B Ana@200 ${cell} 200 200\n1 B A Bo@150 140 150 150`);
    expect(formatTeams(result.teams)).toEqual(["1 B 2-2-0 440", "2 A 2-2-0 400"]);
    expect(listSides(result).map(({ games }) => games[0])).toMatchObject([
      { forfeit: true, scratch: 0, lost: 1 },
      { forfeit: false, target: 140, won: 1 },
    ]);
    expect(result.notes).toHaveLength(cell === "_" ? 1 : 0);
  });

  test("a game below the minimum line-up is forfeited, and its scores count in the averages", () => {
    const text = "1 A B Ana@150 200 200\n1 A B Al@150 a 100\n1 B A Bo@150 150 100\n1 B A Bea@150 150 100";
    const { teams, bowlers } = scoreSeason(text, { ...SCRATCH, minLineUp: 2 });
    expect(formatTeams(teams)).toEqual(["1 B 2-1-0 500", "2 A 1-2-0 300"]);
    expect(bowlers[1]).toMatchObject({ bowler: "Ana", games: 2, average: 200 });
  });

  test.each([
    ["forfeit", true],
    [" Forfeited: illegal line-up", true],
    ["FORFEIT (late)", true],
    ["forfeit win", false],
    ["forfeit?", false],
    ["won by forfeit", false],
  ])("the note %j forfeits the night: %s", (notes, forfeit) => {
    const records = parseSeason("1 A B Ana 190 191 192\n1 B A Bo 100 100 100", ({ line }) => line === 2 && { notes });
    const result = standings(records);
    expect(listSides(result)[0]).toMatchObject({ forfeit, won: forfeit ? 0 : 4, scratch: forfeit ? 0 : 573 });
    expect(result.bowlers[0]).toMatchObject({ games: 3, average: 191 });
    expect(result.notes).toHaveLength(forfeit ? 0 : 1);
  });
});

describe("match points", () => {
  const MATCH_POINTS = { ...HANDICAP, matchPoints: { game: 1, series: 2 } };
  const formatMatchPoints = ({ matchPoints }) =>
    matchPoints.map(
      ({ bowler, won, lost }) => `${bowler} ${won ? (lost ? "tied" : "won") : lost ? "lost" : "unearned"}`,
    );
  const listHolders = (records) =>
    listSides(standings(records, { ...MATCH_POINTS, absentMatch: "play" }))[0].matchPoints.map(({ bowler }) => bowler);

  test("compare each position with the bowlers' own handicaps, and add to the team's points", () => {
    const text = "1 A B Ana@150 150 160\n1 B A Bo@190 190 199";
    const result = scoreSeason(text, { ...MATCH_POINTS, teamHandicap: { percent: 0, base: 200 } });
    expect(formatMatchPoints(listSides(result)[0])).toEqual(["Ana tied", "Ana won", "Ana won"]);
    expect(formatTeams(result.teams)).toEqual(["1 B 3.5-3.5-0 389", "2 A 3.5-3.5-0 310"]);
    expect(result.bowlers[0].matchPoints).toEqual({ won: 3.5, lost: 0.5, unearned: 0 });
  });

  test.each([
    ["play", ["Ana won", "Ana won", "Ana won", "Ana won"]],
    ["earn", ["Ana won", "Ana lost", "Ana unearned", "Ana lost"]],
  ])("against an absentee follow the rule %s", (absentMatch, expected) => {
    const text = "1 A B Ana@150 140 139 a\n1 A B Al 1 1 1\n1 B A Bo@150 a100 a100 a100\n1 B A Bea 1 1 1";
    const [side] = listSides(scoreSeason(text, { ...MATCH_POINTS, absentMatch }));
    expect(formatMatchPoints(side).filter((result) => result.startsWith("Ana"))).toEqual(expected);
  });

  test("against a forfeit are earned by a bowler, but not by a stand-in", () => {
    const text = "1 A B Ana@150 140\n1 A B Al@150 a\n1 B A Bo a";
    const sides = listSides(scoreSeason(text, { ...MATCH_POINTS, absentMatch: "play" }));
    expect(formatMatchPoints(sides[0])).toEqual(["Ana won", "Al unearned", "Ana won", "Al unearned"]);
    expect(sides[1]).toMatchObject({ won: 0, lost: 8 });
  });

  test("give a substitute the vacated position, wherever their row is", () => {
    const records = parseSeason("1 A Bye Ana 1 _\n1 A Bye Al 1 1\n1 A Bye Sub _ 1");
    expect(listHolders(records)).toEqual(["Ana", "Al", "Sub", "Al", "Ana", "Al"]);
  });

  test("keep each vacancy in the position of its row", () => {
    const records = parseSeason("1 A Bye Vacant a _\n1 A Bye Late _ 1\n1 A Bye Al 1 1\n1 A Bye Vacant a a");
    expect(listHolders(records).slice(0, 6)).toEqual([null, "Al", null, "Late", "Al", null]);
  });

  test("take positions from the position field before row order", () => {
    const records = parseSeason("1 A Bye Ana 1 position=3\n1 A Bye Al 1\n1 A Bye Abe 1 position=1");
    expect(listHolders(records).slice(0, 3)).toEqual(["Abe", "Al", "Ana"]);
    expect(listSides(standings(records))[0].lineUp.map(({ bowler }) => bowler)).toEqual(["Abe", "Al", "Ana"]);
  });

  test("accept a file with one game per row, ordered by game", () => {
    const records = parseSeason("1 A B Ana 1 1\n1 A B Al 1 1\n1 B A Bo 1 1\n1 B A Bea 1 1")
      .sort((a, b) => a.number - b.number)
      .map((record, index) => ({ ...record, line: index + 2 }));
    expect(listHolders(records).slice(0, 4)).toEqual(["Ana", "Al", "Ana", "Al"]);
  });
});

describe("highs", () => {
  const formatHighs = (highs) => highs.map(({ name, score, week }) => `${name} ${score} ${week}`);

  test.each([
    ["100 110", 210, 310],
    ["100 110 120 130", 460, 660],
  ])("a bowler's series is the whole night of %s", (scores, series, seriesWithHandicap) => {
    const { bowlers, highs } = scoreSeason(`1 A Bye Ana@150 ${scores}`, HANDICAP);
    expect([bowlers[0].highSeries, highs.bowlers.seriesWithHandicap[0].score]).toEqual([series, seriesWithHandicap]);
  });

  test("list each team once, with the week", () => {
    const text = "1 A B Ana 150 100\n1 B A Bo 120 140\n2 A B Ana 130 140\n2 B A Bo a a";
    expect(Object.values(scoreSeason(text, HANDICAP).highs.teams).map(formatHighs)).toEqual([
      ["A 150 1", "B 140 1"],
      ["A 270 2", "B 260 1"],
      ["A 225 1", "B 210 1"],
      ["A 420 2", "B 400 1"],
    ]);
  });

  test("exclude substitutes, except from the latest week's, and are listed by group", () => {
    const { highs } = scoreSeason(`1 A B Ana 150 group=Women
                                   1 B A Bo 160 group=Men
                                   2 A B Ana 140 group=women
                                   2 B A Sub 300 group=Men`);
    expect(formatHighs(highs.bowlers.game)).toEqual(["Bo 160 1", "Ana 150 1"]);
    expect(formatHighs(highs.latestWeek.game)).toEqual(["Sub 300 2", "Ana 140 2"]);
    expect(highs.groups.map(({ group, game }) => [group, ...formatHighs(game)])).toEqual([
      ["Men", "Bo 160 1"],
      ["Women", "Ana 150 1"],
    ]);
  });
});

describe("substitutes", () => {
  /** Each word is one week's line-up, with one letter for each bowler. */
  function listSubstitutes(lineUps, getOverrides) {
    const rows = lineUps.split(" ").flatMap((names, index) => [...names].map((name) => `${index + 1} T Bye ${name} 1`));
    const { bowlers } = standings(parseSeason(rows.join("\n"), getOverrides));
    return bowlers.flatMap(({ bowler, substitute }) => (substitute ? bowler : [])).join("");
  }

  test.each([
    ["a bowler who fills in once", "AB AS AB", "S"],
    ["a bowler who fills in during week 2 of 2", "AB AS", "S"],
    ["a roster that rotates", "AB BC CA AB BC CA", ""],
    ["a member who joins late", "AB AB AB AB AB AC AC AC", ""],
  ])("are inferred for %s", (_, lineUps, expected) => {
    expect(listSubstitutes(lineUps)).toBe(expected);
  });

  test("are declared by the notes sub and regular", () => {
    const notes = { B: "Sub for Cy", S: "regular" };
    expect(listSubstitutes("AB AS AB", ({ bowler }) => ({ notes: notes[bowler] }))).toBe("B");
  });

  test("include a bowler who only joined in mid-series", () => {
    const { bowlers } = scoreSeason("1 A Bye Ana 1 _ _\n1 A Bye Sub _ 1 1");
    expect(bowlers.map(({ substitute }) => substitute)).toEqual([false, true]);
  });
});
