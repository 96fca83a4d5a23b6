// How `standings` assembles a season from records, and what it rejects.
import { describe, expect, test } from "vitest";
import { Game } from "../game/game.js";
import { parseSeason } from "../testing/league-seasons.js";
import { leagueRules, OverlappingEventsError, selectEventRecords, standings } from "./index.js";

const HANDICAP = { handicap: { percent: 100, base: 200 } };
const MATCH = "1 A B Ana 150 150\n1 B A Bo 150 150\n";

function captureError(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("Expected the call to throw.");
}

const getError = (records, options) => captureError(() => standings(records, options));
const formatDiagnostics = (diagnostics) => diagnostics.map(({ line, message }) => `${line}: ${message}`);
const createDateOverride =
  (...dates) =>
  ({ week }) => ({ week: null, date: dates[week - 1] });

describe("assembling a season", () => {
  test("accepts games with balls, and drops practice games", () => {
    const night = { week: 1, team: "A", opponent: "Bye", bowler: "Ana" };
    const records = [
      { ...night, game: Game.from("X".repeat(12)) },
      { bowler: "Ana", total: 90, practice: true },
    ];
    expect(standings(records).bowlers).toMatchObject([{ games: 1, average: 300, handicap: null }]);
  });

  test("counts a postponed match in its week, with the averages of its date", () => {
    const text = `1 A B Ana 100
                  1 B A Bo 100
                  1 C D Cy 100
                  1 D C Di 100
                  2 A B Ana 200
                  2 B A Sub 100
                  2 C D Sub 140
                  2 D C Di 100
                  3 A B Ana 160
                  3 B A Bo 100`;
    const getDate = ({ week, team }) => ({ date: week === 2 && team < "C" ? "2026-09-30" : `2026-09-0${week}` });
    const records = parseSeason(text, getDate).reverse();
    const { matches, weeks, notes } = standings(records, HANDICAP);
    const entries = matches.map(({ sides }) => sides[0].lineUp[0]).filter(({ bowler }) => bowler === "Ana");
    expect(entries.map(({ average }) => average)).toEqual([100, 130, 100]);
    expect(weeks[1]).toEqual({ week: 2, date: "2026-09-02" });
    expect(notes[1].message).toBe("A bowled week 2 on 2026-09-30, after week 3, with the averages of that day.");
    expect(standings(records, { ...HANDICAP, weeks: { from: 1, to: 2 } }).matches).toEqual(matches.slice(0, -1));
  });

  test("numbers games in record order if they have no numbers, also for vacancies", () => {
    const text = `1 A B Ana 150 160 170
                  1 A B Vacant a a a
                  1 A B Vacant a a a
                  1 B A Bo 170 160 150
                  1 B A Cy 120 120 120
                  1 B A Di a 120 121`;
    const { matches } = standings(parseSeason(text));
    expect(standings(parseSeason(text, () => ({ number: null }))).matches).toEqual(matches);
    expect(standings(parseSeason(text, () => ({ number: null, line: undefined }))).matches).toEqual(matches);
  });

  test("gives a bowler on several teams one average, and their most frequent team", () => {
    const { bowlers } = standings(parseSeason("1 Aces Bye Sub 100\n2 ACES Bye SUB 110\n3 Bees Bye sub 150"));
    expect(bowlers).toMatchObject([{ bowler: "Sub", team: "Aces", average: 120 }]);
    expect(standings(parseSeason("1 Aces Bye Sub 100\n2 Bees Bye Sub 100")).bowlers[0].team).toBe("Bees");
  });

  test("lists the teams that have no scores in a week, and each team's match count", () => {
    const { missing, teams } = standings(parseSeason(`${MATCH}1 C D Cy 1 1\n1 D C Di 1 1\n2 C D Cy 1 1\n2 D C Di 1 1`));
    expect(missing).toEqual([{ week: 2, teams: ["A", "B"] }]);
    expect(teams.map(({ team, matchCount }) => `${team} ${matchCount}`)).toEqual(["C 2", "D 2", "A 1", "B 1"]);
  });

  test("lists the bowlers who are new in the latest week, unless it is the first or they have prior games", () => {
    const records = parseSeason(`${MATCH}2 A B Hannah 1 1\n2 B A Bea 1 1 priorGames=3 priorPins=300\n3 A Bye Ana 1 1`);
    const listNewBowlers = (to) => standings(records, { weeks: { from: 1, to } }).newBowlers;
    expect([1, 2, 3].map(listNewBowlers)).toEqual([[], ["Hannah"], []]);
  });

  test("accepts a short match that has a points override", () => {
    const records = parseSeason(`${MATCH}2 A B Ana 150 pointsOverride=2\n2 B A Bo 100`);
    expect(standings(records).teams[0]).toMatchObject({ team: "A", won: 3.5 });
  });
});

describe("events", () => {
  const TWO_LEAGUES = "1 A Bye Ana 1 event=Trios\n2 C Bye Cy 1 event=Mixed\n3 A Bye Ana 1 event=trios";

  test.each([
    ["share a week", parseSeason("1 A Bye Ana 1 event=Trios\n1 C Bye Cy 1 event=Mixed")],
    ["alternate", parseSeason(TWO_LEAGUES)],
    [
      "bowl on different weekdays",
      parseSeason(
        "1 A Bye Ana 1 event=Trios\n2 A Bye Ana 1 event=Mixed",
        createDateOverride("2026-09-08", "2026-09-10"),
      ),
    ],
  ])("that %s are rejected with their names", (_, records) => {
    const error = getError(records);
    expect(error).toBeInstanceOf(OverlappingEventsError);
    expect(error).toMatchObject({ code: "bad-option", events: ["Trios", "Mixed"] });
  });

  test("that follow each other with the same bowlers are one league", () => {
    const text = "1 A Bye Ana 1 event=Trios\n2 A Bye Ana 1 event=Position\n3 A Bye Ana 1 event=Trios\n4 A Bye Ana 1";
    expect(standings(parseSeason(text)).teams).toMatchObject([{ matchCount: 4 }]);
  });
});

describe("warnings", () => {
  test("point out a rule that does not fit the file", () => {
    const { notes } = standings(parseSeason("1 A Bye Ana 150 handicap=30"), { establish: 9 });
    expect(notes.map(({ message }) => message)).toEqual([
      expect.stringContaining("are scratch"),
      expect.stringContaining("none was read"),
    ]);
  });

  test("point out a team without prior points in a season that has them", () => {
    const { notes } = standings(
      parseSeason("9 A B Ana 1 priorWon=20\n9 B A Bo 1 priorWon=0\n9 C Bye Cy 1 priorLost=12"),
    );
    expect(formatDiagnostics(notes)).toEqual([expect.stringMatching(/^4: C have no Prior won/)]);
  });

  test("point out a misspelling that is also similar to a team-mate's name", () => {
    const { notes } = standings(parseSeason("1 A Bye Abe 1\n1 A Bye Bea 1\n2 A Bye Abe 1\n2 A Bye Bee 1"));
    expect(formatDiagnostics(notes)).toEqual([expect.stringMatching(/^5: Bea and Bee count as two bowlers/)]);
  });

  test("point out similar names that never occur in the same week", () => {
    const { notes } = standings(
      parseSeason(`1 Aces Bye Marta 100
                   1 Aces Bye Jon 100
                   1 Aces Bye Jan 100
                   1 Aces Bye Hana 100
                   2 Aces Bye Marta 100
                   2 Aces Bye Hana 100
                   3 Aces Bye Matra 100
                   4 Acess Bye Marta 0
                   5 Aces Bye Jon(sub) 100
                   5 Aces Bye Hannah 100`),
    );
    expect(formatDiagnostics(notes).map((text) => text.split(".")[0])).toEqual([
      "8: Marta and Matra count as two bowlers of Aces",
      "9: Aces and Acess count as two teams",
      "9: A score of 0 counts as written",
      "10: Jon and Jon(sub) count as two bowlers of Aces",
      "11: Hana and Hannah count as two bowlers of Aces",
    ]);
  });
});

describe("problems", () => {
  const createLaneOverride =
    (...lanes) =>
    ({ line }) => ({ opponent: null, lane: lanes[line - 2] });
  const createLineOverride =
    (targetLine, fields) =>
    ({ line }) =>
      line === targetLine && fields;

  function expectProblems(records, options, patterns) {
    const { problems } = getError(records, { establish: 3, ...options });
    expect(formatDiagnostics(problems)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
  }

  test.each([
    [
      "a wrong sum, once",
      parseSeason(MATCH, createLineOverride(3, { status: "mismatch", problem: "It is wrong." })),
      [/^3: Bo: It is wrong\.$/],
    ],
    [
      "opponents that do not name each other",
      parseSeason(`${MATCH}1 C A Cy 1 1`),
      [/^4: .*C name A as opponent, who name B on line 2/],
    ],
    ["an opponent without games", parseSeason("1 A B Ana 150"), [/^2: .*B as opponent, who have no games that week/]],
    ["a team against itself", parseSeason("1 A a Ana 150"), [/^2: .*name themselves/]],
    [
      "two opponents",
      parseSeason(`${MATCH}1 A C Al 1 1\n1 B A Bea 1 1`),
      [/^4: .*opponent of A is "C" here, but "B" on line 2/],
    ],
    [
      "no opponent",
      parseSeason(`${MATCH}1 C A Cy 1 1`, createLineOverride(4, { opponent: null })),
      [/^4: .*C have no opponent and no lane/],
    ],
    [
      "a short line-up",
      parseSeason(`${MATCH}1 A B Al 1 1\n1 B A Bea 1 _`),
      [/^5: In week 1, B have 1 in the line-up for game 2, and A have 2/],
    ],
    [
      "a change of line-up without numbers",
      parseSeason("1 A Bye Ana 1 1 1\n1 A Bye Al 1\n1 A Bye Sub 1 1", () => ({ number: null })),
      [/^2: .*add a Game column/],
    ],
    [
      "a bowler twice in a game",
      parseSeason(`${MATCH}1 A B ANA 150 150`),
      [/^4: Ana is already in this week's line-up, on line 2/],
    ],
    ["a bowler on two teams", parseSeason("1 A B Ana 150\n1 B A Ana 150"), [/^3: .*for B here and for A from line 2/]],
    [
      "two entering averages",
      parseSeason("1 A Bye Ana@150 1 1\n2 A Bye Ana@151 1 1"),
      [/^3: .*151 here, but 150 on line 2/],
    ],
    [
      "an impossible entering average",
      parseSeason("1 A Bye Ana@1500 1"),
      [/^2: .*1500, more than the best possible game/],
    ],
    [
      "a team under two names, once",
      parseSeason("1 A Bye Ana 1\n1 A Bye Al 1\n2 Z Bye Ana 1\n2 Z Bye Al 1\n3 A Bye Ana 1\n3 A Bye Al 1"),
      [/^4: In week 2, Z have the bowlers who were A in week 1/],
    ],
    ["no bowler", parseSeason(MATCH, createLineOverride(3, { bowler: null })), [/^3: This game has no bowler/]],
    [
      "no week, on a date that has two",
      parseSeason("1 A Bye Ana 1\n2 A Bye Ana 1\n2 A Bye Al 1", ({ line, week }) => ({
        date: "2026-09-08",
        week: line === 4 ? null : week,
      })),
      [/^4: This game has no week/],
    ],
    ["no team", parseSeason(`${MATCH}1 A B Al 1`, createLineOverride(4, { team: " " })), [/^4: This game has no team/]],
    [
      "no week",
      parseSeason(`${MATCH}1 A B Al 1`, createLineOverride(4, { week: null })),
      [/^4: This game has no week/],
    ],
    [
      "three teams on a pair",
      parseSeason(`${MATCH}1 C A Cy 1 1`, createLaneOverride("1", "2", "1-2")),
      [/^4: .*lanes 1-2 have 3 teams: A, B, C/],
    ],
    [
      "two teams alone",
      parseSeason(MATCH, createLaneOverride("2", "3")),
      [/^2: .*A are alone on lanes 1-2/, /^3: .*B are alone on lanes 3-4/],
    ],
    [
      "a team whose opponent has no rows",
      parseSeason(`${MATCH}2 A B Ana 1 1`, createLaneOverride("1", "2", "1")),
      [/^4: In week 2, A are alone/],
    ],
    [
      "a date in the lane column",
      parseSeason("1 A B Ana 1", createLaneOverride("2026-07-08")),
      [/^2: "2026-07-08" is not a lane/],
    ],
    [
      "two rule sets",
      parseSeason(MATCH, createLineOverride(3, { rules: "no-tap-9" })),
      [/^3: This game is 10 frames of no-tap-9/],
    ],
    [
      "a week dated a year early",
      parseSeason("1 A Bye Ana 1\n2 A Bye Ana 1", ({ week }) => ({ date: week === 1 ? "2026-12-29" : "2026-01-05" })),
      [/^3: .*Correct the year/],
    ],
    [
      "a date a year early, without weeks",
      parseSeason(
        "1 A Bye Ana 1\n2 A Bye Ana 1\n3 A Bye Ana 1",
        createDateOverride("2026-12-15", "2026-12-22", "2026-01-05"),
      ),
      [/^4: The date 2026-01-05 is 344 days from 2026-12-15 on line 2.*Correct the year/],
    ],
    [
      "a date a year late, without weeks",
      parseSeason(
        "1 A Bye Ana 1\n2 A Bye Ana 1\n3 A Bye Ana 1",
        createDateOverride("2026-12-08", "2026-12-15", "2027-12-22"),
      ),
      [/^4: The date 2027-12-22/],
    ],
    [
      "a match with only game 1",
      parseSeason(`${MATCH}1 C D Cy 1\n1 D C Di 1`),
      [/^4: In week 1, the match of C has only game 1, but the league bowls 2/],
    ],
    [
      "a week with only game 1",
      parseSeason(`${MATCH}2 A B Ana 1\n2 B A Bo 1`),
      [/^4: In week 2, the match of A has only game 1/],
    ],
    [
      "a match with an extra game",
      parseSeason(`${MATCH}1 C Bye Cy 1 1 1\n2 A Bye Ana 1 1`),
      [/^4: .*has games 1, 2, 3, but the league bowls 2/],
    ],
    [
      "a team whose last game is blank",
      parseSeason("1 A B Ana 1 1\n1 B A Bo 1 _"),
      [/^3: .*B have 0 in the line-up for game 2/],
    ],
    [
      "two points overrides",
      parseSeason("1 A Bye Ana 1 pointsOverride=1\n1 A Bye Al 1 pointsOverride=0"),
      [/^3: The points override of A is 0 here, but 1 on line 2/],
    ],
    [
      "a points override above the match's points",
      parseSeason("1 A Bye Ana 1 pointsOverride=3"),
      [/^2: .*override of 3, but the match is worth 2/],
    ],
    [
      "an impossible average override",
      parseSeason("1 A Bye Ana 1 averageOverride=1800"),
      [/^2: The average override of Ana is 1800/],
    ],
    [
      "an average override on a vacancy",
      parseSeason("1 A Bye Ana 1\n1 A Bye Vacant a averageOverride=150"),
      [/^3: A vacancy has no average/],
    ],
    [
      "prior games without pins",
      parseSeason("1 A Bye Ana 1 priorGames=9"),
      [/^2: Ana has only one of Prior games and Prior pins/],
    ],
    [
      "an impossible prior average",
      parseSeason("1 A Bye Ana 1 priorGames=3 priorPins=4500"),
      [/^2: The prior average of Ana is 1500/],
    ],
    [
      "two values of prior points",
      parseSeason("1 A Bye Ana 1 priorWon=9\n2 A Bye Ana 1 priorWon=11"),
      [/^3: .*prior points won of A is 11 here/],
    ],
    [
      "two groups",
      parseSeason("1 A Bye Ana 1 group=F\n2 A Bye Ana 1 group=M"),
      [/^3: The group of Ana is "M" here, but "F" on line 2/],
    ],
  ])("reports %s", (_, records, patterns) => expectProblems(records, {}, patterns));

  test.each([
    [
      "rows that are not adjacent",
      "1 A Bye Al 1 1\n2 A Bye Al 1 1\n1 A Bye Ana 1 1",
      /^2: .*rows of A are not adjacent/,
    ],
    [
      "a position held twice",
      "1 A Bye Al 1 position=1\n1 A Bye Ana 1 position=1",
      /^3: .*two bowlers in position 1, here and on line 2/,
    ],
    [
      "a position without an opponent",
      "1 A B Ana 1 position=1\n1 B A Bo 1 position=2",
      /^3: .*B have a bowler in position 2, but A do not/,
    ],
  ])("reports %s only with match points", (_, text, pattern) => {
    expectProblems(parseSeason(text), { matchPoints: { game: 1, series: 1 } }, [pattern]);
    expect(standings(parseSeason(text)).teams).not.toEqual([]);
  });

  test.each([
    [{ team: null }, "Add a Team column"],
    [{ opponent: null }, "or an Opponent column"],
    [{ bowler: null }, "Add a Bowler column"],
    [{ week: null }, "Add a Week or a Date column"],
  ])("names the missing column for %o, with an example", (fields, advice) => {
    const { code, message } = getError(parseSeason(MATCH, () => fields));
    expect([code, ...message.split("\n")]).toEqual([
      "bad-file",
      expect.stringContaining(advice),
      expect.stringContaining("Week,Team"),
      expect.stringContaining("1,Aces"),
    ]);
  });

  test("does not take weeks from sheet names that have no order", () => {
    const records = parseSeason("1 A Bye Ana 1\n2 A Bye Ana 1", ({ week }) => ({
      week: null,
      sheet: week === 1 ? "Sep 29" : "Oct 6",
    }));
    expect(getError(records).message).toContain("Add a Week or a Date column");
  });
});

describe("invalid arguments", () => {
  test.each([
    [{ establish: 1.5 }, "establish"],
    [{ handicap: { percent: 900, base: 220 } }, "handicap"],
    [{ handicap: { percent: 90, base: 220, cap: 50 } }, "handicap"],
    [{ teamHandicap: { percent: 90, base: "opponents" } }, "teamHandicap"],
    [{ points: { game: 1 } }, "points"],
    [{ points: null }, "points"],
    [{ matchPoints: [1, 1] }, "matchPoints"],
    [{ absentMatch: "Earn" }, "absentMatch"],
    [{ blind: -10 }, "blind"],
    [{ blind: "90%" }, "blind"],
    [{ blind: { percent: 101 } }, "blind"],
    [{ vacancy: "120" }, "vacancy"],
    [{ earnMargin: null }, "earnMargin"],
    [{ minLineUp: 0 }, "minLineUp"],
    [{ splits: 17 }, "splits"],
    [{ splits: [17, "20"] }, "splits"],
    [{ weeks: { from: 3, to: 1 } }, "weeks"],
    [{ handicapp: null }, undefined],
    [[], undefined],
    [null, undefined],
  ])("leagueRules rejects %j", (options, rule) => {
    const error = captureError(() => leagueRules(options));
    expect([error.code, error.rule]).toEqual(["bad-option", rule]);
    expect(error.message).toMatch(new RegExp(`^${rule ?? "League rules"}.* must be .*, received `));
  });

  test("leagueRules accepts its own result, and sorts the splits", () => {
    const rules = leagueRules({ splits: [23, 12, 23] });
    expect(leagueRules(JSON.parse(JSON.stringify(rules)))).toEqual({ ...leagueRules(), splits: [12, 23] });
  });

  test.each([
    [{}, "establish"],
    [{ establish: 9, matchPoints: { game: 1, series: 0 } }, "absentMatch"],
    [{ establish: 9, weeks: { from: 2, to: 3 } }, "weeks"],
  ])("standings names the rule that %j lacks or gets wrong for the season", (options, rule) => {
    expect(getError(parseSeason("1 A Bye Ana@150 150\n1 A Bye Al a"), options)).toMatchObject({
      code: "bad-option",
      rule,
    });
  });

  test.each([
    [null, "bad-option"],
    [[null], "bad-pins"],
    [[{ total: 150, team: 7 }], "bad-option"],
    [[{ total: 150, week: "1" }], "bad-option"],
    [[{ total: 150, date: "9/29/2026" }], "bad-option"],
    [[{ total: 150, entering: "150" }], "bad-option"],
    [[{ total: 150, position: 1.5 }], "bad-option"],
    [[{ total: 150, pointsOverride: -1 }], "bad-option"],
    [[{ total: 301 }], "too-many-pins"],
    [[{ status: "absent", stated: "150" }], "bad-option"],
  ])("standings rejects the games %j", (records, code) => {
    expect(getError(records).code).toBe(code);
  });

  test.each([
    ["games", () => ({ bowler: "Ana" })],
    ["bowlers", (index) => ({ bowler: `Bowler ${index}` })],
  ])("standings accepts 100 %s in a team's night, and rejects 101", (_, getFields) => {
    const records = Array.from({ length: 101 }, (_, index) => ({
      week: 1,
      team: "A",
      opponent: "Bye",
      total: 1,
      ...getFields(index),
    }));
    expect(standings(records.slice(1)).teams[0].scratch).toBe(100);
    expect(getError(records).code).toBe("too-large");
  });

  test("standings rejects more than a million teams times weeks", () => {
    const records = Array.from({ length: 1001 }, (_, week) => ({
      week,
      team: `T${week}`,
      opponent: "Bye",
      bowler: "Ana",
      total: 1,
    }));
    expect(getError(records).code).toBe("too-large");
  });
});

test("selectEventRecords keeps the event's records, and records with a problem and no event", () => {
  const records = [
    { line: 1, event: "Trios" },
    { line: 2, event: "Doubles", status: "invalid", problem: "Not a score." },
    { line: 3, event: null, status: "mismatch", problem: "Wrong series total." },
    { line: 4, event: null },
  ];
  expect(selectEventRecords(records, "TRIOS").map(({ line }) => line)).toEqual([1, 3]);
  expect(selectEventRecords(records, "Fives")).toEqual([]);
});
