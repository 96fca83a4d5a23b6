import { describe, expect, test } from "vitest";
import { seriesTotals } from "../../index.js";
import { GAME_136, GAME_167, GAME_90, ModelDriver } from "../../testing/page-model.js";
import { listLaneSeriesGames } from "./scoresheet.js";
import { applyPracticeFlag, findLastLineUp, previewHandicap, updateRow } from "./setup-form.js";
import { assignTeams, getTeamAssignment } from "./teams.js";

const createTwoBowlerPage = () => new ModelDriver().saveSetup(["Ana", "Bo"]);
const listNames = (page) => page.scoresheet.match.bowlers.map(({ name }) => name);

test.for([
  ["other rules", null, { rules: "no-tap-9" }],
  ["a handicap", [{}, { handicap: 99 }], {}],
  ["a substitute", ["Ana", "Cy"], {}],
  ["an added bowler", ["Ana", "Bo", "Cy"], {}],
  ["a removed bowler", ["Ana"], {}],
])("after a finished game, %s applies only to the next game", ([, rows, details]) => {
  const page = createTwoBowlerPage().bowlGames(GAME_167, GAME_90);
  const { entries } = page;
  page.saveSetup(rows, details);
  expect(page.entries).toEqual(entries);
  expect(page.marks.join("")).toBe("");
});

test("with nextGame, the form applies to the next game and the unfinished one is kept", () => {
  const page = createTwoBowlerPage().enterBalls("X 72");
  page.saveSetup([{ handicap: 12 }, "Bo", "Cy"], { event: "Trios" }, { nextGame: true, newOuting: false });
  const { number, outing } = page.scoresheet;
  expect([listNames(page), page.handicaps, number, outing.event]).toEqual([
    ["Ana", "Bo", "Cy"],
    [12, 0, 0],
    2,
    "Trios",
  ]);
  expect(page.series).toEqual(["Ana 03-14: (X)", "Bo 03-14: (72)"]);
});

test("a stale form changes only the fields that were edited in it", () => {
  const page = createTwoBowlerPage();
  const from = page.openSetupForm();
  page.saveSetup(["Ana", "Bea", "Cy"], { event: "Trios" }).enterBalls("X");
  page.saveSetup([{ handicap: 5 }, {}], { lane: "7" }, { from });
  expect([listNames(page), page.handicaps]).toEqual([
    ["Ana", "Bea", "Cy"],
    [5, 0, 0],
  ]);
  expect(page.scoresheet.outing).toMatchObject({ event: "Trios", lane: "7" });
});

describe("series", () => {
  test.for([
    ["before", ""],
    ["during", "X"],
  ])("correcting the event's spelling %s game 2 keeps the series", ([, balls]) => {
    const page = new ModelDriver().saveSetup(["Ana"], { event: "Tuesdy" }).bowlGames(GAME_167).startNextGame();
    const { number, outing } = page.enterBalls(balls).saveSetup(null, { event: "Tuesday" }).scoresheet;
    expect([number, outing.event, page.state.outings.size]).toEqual([2, "Tuesday", 1]);
  });

  test.for([
    ["before", ""],
    ["during", "72"],
  ])("changing the rules and back %s game 2 resumes the series", ([, balls]) => {
    const page = new ModelDriver()
      .saveSetup(["Ana"], { lane: "7" })
      .bowlGames(GAME_167)
      .startNextGame()
      .enterBalls(balls);
    expect(page.saveSetup(null, { rules: "no-tap-9" }).scoresheet.number).toBe(1);
    const { number, outing } = page.saveSetup(null, { rules: "tenpin" }).scoresheet;
    expect([number, outing.lane, page.marks, page.state.outings.size]).toEqual([2, "7", [balls], 1]);
  });

  test("rules change in mid-game only if every ball keeps its frame, and earlier games keep theirs", () => {
    const page = new ModelDriver().bowlGames(GAME_90).startNextGame().enterBalls("72 9");
    page.saveSetup(null, { rules: "no-tap-9" });
    expect([page.marks, page.series]).toEqual([["72 X"], ["Bowler 1 03-14: 90", "Bowler 1 03-14: (72|9|)"]]);
    expect(() => new ModelDriver().enterBalls("9/").saveSetup(null, { rules: "no-tap-9" })).toThrow("do not fit");
  });

  const listLabels = (page) => page.entries.map(({ outing, game }) => [outing.practice, outing.event, game.number]);

  test.for([false, true])("a warm-up stays outside the next game's event (marked as practice: %s)", (isPractice) => {
    const page = new ModelDriver().bowlGames(GAME_90);
    page.saveSetup(null, { event: "Trios" }, { markEarlierAsPractice: isPractice }).bowlGames(GAME_167);
    expect(listLabels(page)).toEqual([
      [isPractice, "", 1],
      [false, "Trios", 1],
    ]);
  });

  test("clearing the practice flag starts a new series", () => {
    const page = new ModelDriver().saveSetup(null, { practice: true }).bowlGames(GAME_90);
    page.saveSetup(null, { practice: false }).bowlGames(GAME_167);
    expect(listLabels(page)).toEqual([
      [true, "", 1],
      [false, "", 1],
    ]);
  });
});

describe("people", () => {
  test("renaming, reordering and removing bowlers keep each person's games", () => {
    const page = createTwoBowlerPage().bowlGames(GAME_167, GAME_90);
    const [ana, bo] = page.openSetupForm().rows;
    page.saveSetup([bo, { ...ana, name: "Anna", renaming: true }]).bowlGames(GAME_136, GAME_167);
    expect(page.saveSetup([{}]).bowlGames(GAME_90).series).toEqual(["Anna 03-14: 167 167", "Bo 03-14: 90 136 90"]);
  });

  test("a new unnamed bowler does not take the default name of one who left", () => {
    const page = new ModelDriver()
      .saveSetup([{}, {}])
      .enterBalls("X X")
      .saveSetup([{ left: true }, {}]);
    expect(listNames(page.startNextGame().saveSetup([{}, {}]))).toEqual(["Bowler 2", "Bowler 3"]);
  });

  test("a name that was merged into another resolves to that person, who cannot be in two rows", () => {
    const page = new ModelDriver().addTotals("Jon", [150]).addTotals("John", [160], { date: "2026-03-07" });
    page.renamePerson("Jon", "John").saveSetup(["Jon"]);
    expect(listNames(page)).toEqual(["John"]);
    expect(() => page.saveSetup(["John", { id: "second", name: "jon" }])).toThrow(
      expect.objectContaining({ field: "row:second" }),
    );
  });

  test("a substitute does not inherit the typed handicap and ball, which return with the name", () => {
    const from = new ModelDriver().saveSetup([{ name: "Ana", handicap: 20, ball: "Red" }]).openSetupForm();
    const substitute = updateRow(from, from.rows[0], { name: "Cy" });
    expect(substitute).toMatchObject({ handicap: null, ball: "" });
    expect(updateRow(from, updateRow(from, substitute, { handicap: 20 }), { name: "Cyd" }).handicap).toBe(20);
    expect(updateRow(from, substitute, { name: "Ana" })).toEqual(from.rows[0]);
    expect(updateRow(from, substitute, { renaming: true })).toMatchObject({ handicap: 20, ball: "Red" });
  });

  test("another letter case respells a name only on request, or if the person has no earlier game", () => {
    const page = new ModelDriver()
      .saveSetup(["ana"])
      .enterBalls("X")
      .saveSetup([{ name: "Ana", handicap: 9 }]);
    page.enterBalls(GAME_167.slice(2)).saveSetup(["ANA"]);
    expect([page.series, listNames(page), page.handicaps]).toEqual([["Ana 03-14: 167"], ["Ana"], [9]]);
    expect(page.saveSetup([{ name: "ANA", renaming: true }]).series).toEqual(["ANA 03-14: 167"]);
  });
});

describe("teams", () => {
  function saveTeams(page, changes) {
    const { rows } = page.openSetupForm();
    return page.saveSetup(assignTeams(rows, { ...getTeamAssignment(rows), ...changes }));
  }
  const bowlTeamGame = () =>
    saveTeams(createTwoBowlerPage(), { names: ["Aces", "Kings"] }).bowlGames(GAME_167, GAME_90);
  const listTeamTotals = (page) =>
    seriesTotals(listLaneSeriesGames(page.state)).teams.map((team) => `${team.name} ${team.total}`);

  test.for([
    [
      ["Jets", "Kings"],
      ["Jets 177", "Kings 99"],
    ],
    [
      ["Kings", "Aces"],
      ["Kings 177", "Aces 99"],
    ],
  ])("renaming the teams to %j in game 2 keeps their whole series", ([names, expected]) => {
    const page = bowlTeamGame().startNextGame().enterBalls("X 72");
    expect(listTeamTotals(saveTeams(page, { names }))).toEqual(expected);
  });

  test("a rename in a later outing leaves the earlier outing's team unchanged", () => {
    const page = saveTeams(bowlTeamGame().setTime(21), { names: ["Aces", "Owls"] });
    expect(page.entries[0].outing.teams.map(({ name }) => name)).toEqual(["Aces", "Kings"]);
    expect(listTeamTotals(page)).toEqual(["Aces 0", "Owls 0"]);
  });

  test("bowlers who change sides leave their earlier games with the old team", () => {
    const page = bowlTeamGame().startNextGame();
    const [ana, bo] = page.scoresheet.lines;
    saveTeams(page, { sides: { [ana]: 1, [bo]: 0 } }).enterBalls("X 72");
    expect(listTeamTotals(page)).toEqual(["Kings 100", "Aces 176"]);
  });

  test.for([
    ["A A B B B ?", "A A B B B A"],
    ["A A A B B ?", "A A A B B B"],
    ["A B B B ? ? ?", "A B B B A A B"],
    ["? ? ? ? ?", "A A A B B"],
  ])("a new bowler joins the smaller team: %s", ([teams, expected]) => {
    const rows = teams.split(" ").map((team, id) => ({ id, team: team.replace("?", "") }));
    const assigned = assignTeams(rows, { ...getTeamAssignment(rows), names: ["A", "B"] });
    expect(assigned.map(({ team }) => team).join(" ")).toBe(expected);
  });
});

describe("handicaps", () => {
  const HANDICAP_RULE = { percent: 100, base: 200 };

  test("are computed from earlier dates at the event, unless they are typed", () => {
    const labels = { date: "2026-03-10", event: "Trios" };
    const page = new ModelDriver().addTotals("Ana", [150, 161], labels).addTotals("Bo", [100], labels);
    page.addTotals("Ana", [300], { ...labels, practice: true }).addTotals("Ana", [300], { ...labels, event: "Open" });
    page.saveSetup(["Ana", { name: "Bo", handicap: 7 }, "Cy"], {
      event: "trios",
      handicapRule: { percent: 90, base: 220 },
    });
    // 90% of (220 - 155). Today's games count from the next date, when the averages are 133 and 167.
    expect(page.handicaps).toEqual([58, 7, 0]);
    expect(page.bowlGames(GAME_90, GAME_90, GAME_167).startNextGame().handicaps).toEqual([58, 7, 0]);
    expect(page.setTime(21).handicaps).toEqual([78, 7, 47]);
  });

  test("one typed without an average expires, and one typed later stays", () => {
    const page = new ModelDriver().saveSetup([{ name: "Ana", handicap: 20 }], { handicapRule: HANDICAP_RULE });
    expect(page.setTime(15).bowlGames(GAME_167).startNextGame().handicaps).toEqual([20]);
    expect(page.setTime(22).handicaps).toEqual([33]);
    page
      .saveSetup([{ handicap: 30 }])
      .bowlGames(GAME_90)
      .startNextGame();
    expect(page.setTime(29).handicaps).toEqual([30]);
  });

  test.for([
    ["that evening", 14, 23],
    ["after midnight", 15, 1],
  ])("first-night handicaps expire although a new series was started %s", ([, day, hour]) => {
    const page = new ModelDriver().setTime(14, 22);
    page.saveSetup([{ name: "Ana", handicap: 20 }], { handicapRule: HANDICAP_RULE }).bowlGames(GAME_167);
    page.setTime(day, hour).saveSetup(null, {}, { newOuting: true }).bowlGames(GAME_136).startNextGame();
    expect(page.handicaps).toEqual([20]);
    const { rows, details } = page.setTime(21).openSetupForm();
    expect([rows[0].handicap, previewHandicap(page.getSetupState(), details, false, "Ana")]).toEqual([null, 49]);
    expect(page.saveSetup().handicaps).toEqual([49]);
  });

  describe("with a practice between two league nights", () => {
    const LEAGUE_DETAILS = { event: "Trios", handicapRule: HANDICAP_RULE };
    const LEAGUE_ROWS = [
      { name: "Ana", handicap: 20, team: "Aces", ball: "Red" },
      { name: "Bo", handicap: 30, team: "Kings" },
    ];
    function bowlLeagueNight() {
      const page = new ModelDriver().saveSetup(LEAGUE_ROWS, LEAGUE_DETAILS).enterBalls("X 72");
      return page.saveSetup([{}, { left: true }]).enterBalls(GAME_167.slice(2));
    }

    test("the practice flag clears the inherited event, teams and handicaps, and restores them", () => {
      const from = bowlLeagueNight().openSetupForm();
      const practiceForm = applyPracticeFlag(from, from, true);
      expect(practiceForm).toMatchObject({
        rows: [{ name: "Ana", handicap: null, team: "", ball: "Red" }],
        details: { practice: true, event: "", handicapRule: null },
      });
      expect(applyPracticeFlag(from, practiceForm, false)).toEqual(from);
      const editedForm = { ...from, details: { ...from.details, event: "Spares" } };
      expect(applyPracticeFlag(from, editedForm, true).details.event).toBe("Spares");
    });

    test("the last line-up excludes a substitute", () => {
      const page = createTwoBowlerPage().bowlGames(GAME_167, GAME_90).saveSetup(["Ana", "Cy"]).enterBalls("X X");
      expect(findLastLineUp(page.state, page.scoresheet.outing).rows.map(({ name }) => name)).toEqual(["Ana", "Bo"]);
    });

    test("the league's last line-up is found, including a bowler who left", () => {
      const page = bowlLeagueNight()
        .setTime(16, 10)
        .saveSetup([{ team: "" }], { practice: true })
        .bowlGames(GAME_90);
      page
        .startNextGame()
        .setTime(21)
        .importSeries(["Zed 03-17: 150"], { labels: { event: "Trios" } });
      expect(
        findLastLineUp(page.state, { ...page.scoresheet.outing, ...LEAGUE_DETAILS, practice: false }),
      ).toMatchObject({
        date: "2026-03-14",
        rows: [
          { name: "Ana", handicap: null, team: "Aces", ball: "Red" },
          { name: "Bo", handicap: 30, team: "Kings", left: false },
        ],
      });
    });
  });
});
