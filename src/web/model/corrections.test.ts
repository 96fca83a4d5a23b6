import { describe, expect, test } from "vitest";
import { statistics } from "../../index.js";
import { GAME_136, GAME_167, GAME_90, ModelDriver } from "../../testing/page-model.js";
import { buildPurgeChangeSet } from "./corrections.js";
import { toPlayedEntry } from "./played.js";
import { getTeamName } from "./records.js";
import { filterByQuery, selectGamesForMetric } from "./selection.js";

const bowlEach = (page, ...games) => games.reduce((result, marks) => result.bowlGames(marks).startNextGame(), page);
const createPage = (...names) => new ModelDriver().saveSetup(names);

test("an earlier game is corrected without affecting the game in progress", () => {
  const page = bowlEach(bowlEach(createPage("Ana"), GAME_167).setTime(21), GAME_90).enterBalls("X 7");
  for (const index of [0, 1]) page.editBalls(page.entries[index], { type: "replace", frame: 1, balls: [0, 0] });
  expect(page.dispatch({ type: "undo" }).enterBalls("8").series).toEqual(["Ana 03-14: 147", "Ana 03-21: 81 (X 8)"]);
});

test("a change built from a stale record is rejected, and key order does not make a record stale", () => {
  const page = bowlEach(createPage("Ana"), GAME_167);
  const [staleEntry] = page.entries;
  page.editBalls(staleEntry, { type: "replace", frame: 1, balls: [0, 0] });
  expect(() => page.deleteGames(staleEntry)).toThrow("changed since");
  const game = Object.fromEntries(Object.entries(page.entries[0].game).reverse());
  expect(page.deleteGames({ game }).series).toEqual([]);
});

describe("the bin", () => {
  test("keeps a game until it is emptied, and the scoresheet stays finished", () => {
    const page = createPage("Ana", "Bo").bowlGames(GAME_167, GAME_90);
    page.deleteGames(page.findEntry("Bo"));
    expect([page.series, page.marks]).toEqual([["Ana 03-14: 167"], ["", ""]]);
    expect(page.restoreGames(...page.deletedEntries).series).toEqual(["Ana 03-14: 167", "Bo 03-14: 90"]);
    page.deleteGames(page.findEntry("Ana")).commit(buildPurgeChangeSet, page.deletedEntries);
    expect([page.series, page.deletedEntries]).toEqual([["Bo 03-14: 90"], []]);
  });

  test("restores game 2 as game 2 after more games were bowled", () => {
    const page = bowlEach(createPage("Ana"), GAME_167, GAME_90);
    bowlEach(page.deleteGames(page.findEntry("Ana", 2)), GAME_136, GAME_136).restoreGames(...page.deletedEntries);
    expect([page.series, page.findEntry("Ana", 2).game.marks]).toEqual([["Ana 03-14: 167 90 136 136"], GAME_90]);
  });
});

describe("the high series", () => {
  const computeHighSeries = (page, query = {}) =>
    statistics(filterByQuery(page.entries.map(toPlayedEntry), query)).highSeries;

  test("does not span two outings of one date", () => {
    const page = new ModelDriver().addTotals("Ana", [190]).addTotals("Ana", [70, 167, 150]);
    expect([page.series, computeHighSeries(page)]).toEqual([["Ana 03-14: 190", "Ana 03-14: 70 167 150"], 387]);
    expect(computeHighSeries(page.deleteGames(page.entries[1]))).toBeNull();
  });

  test("does not span a game that a filter excludes", () => {
    const page = new ModelDriver().addTotals("Ana", [190, 70, 167, 150]);
    for (const number of [1, 3, 4]) page.editGame(page.findEntry("Ana", number), { ball: "Red" });
    expect([computeHighSeries(page), computeHighSeries(page, { ball: "Red" })]).toEqual([427, null]);
  });
});

test("games are selected by outing and by an inclusive score range", () => {
  const page = new ModelDriver().addTotals("Ana", [199, 200]).addTotals("Ana", [209, 210]);
  const games = page.entries.map(toPlayedEntry);
  const selection = selectGamesForMetric(games, { minScore: "200", maxScore: "209" });
  expect([selection.reason, selection.games.map(({ total }) => total)]).toEqual(["Scores 200 to 209", [200, 209]]);
  expect(filterByQuery(games, { outing: games[2].outing })).toEqual(games.slice(2));
});

describe("game details", () => {
  test("the total, number, bowler and date can be changed", () => {
    const page = new ModelDriver().addTotals("Ana", [150, 160, 170], { date: "2026-03-10" });
    expect(page.editGame(page.findEntry("Ana"), { total: 151, number: 3 }).series).toEqual(["Ana 03-10: 170 160 151"]);
    page.editGame(page.findEntry("Ana", 2), { bowler: "Bo", date: "2026-03-11", team: "Kings" });
    expect([page.series, getTeamName(page.entries[2])]).toEqual([["Ana 03-10: 170 151", "Bo 03-11: 160"], "Kings"]);
    expect(page.editOuting(page.findEntry("Ana"), { date: "2026-03-12" }).series.at(-1)).toBe("Ana 03-12: 170 151");
  });

  test.for([
    ["2062-03-14", "future"],
    ["0026-03-14", "before 1900"],
  ])("the date %s is rejected", ([date, message]) => {
    const page = new ModelDriver().addTotals("Ana", [150]);
    expect(() => page.editGame(page.entries[0], { date })).toThrow(message);
    expect(() => page.editOuting(page.entries[0], { date })).toThrow(message);
  });

  test("a game given to a bowler who has one of that number is swapped for it, on the lane too", () => {
    const page = createPage({ name: "Ana", handicap: 20, ball: "Red" }, { name: "Bo", handicap: 5 });
    page.bowlGames(GAME_167, GAME_90).startNextGame().bowlGames(GAME_136, GAME_167).startNextGame().enterBalls("X 72");
    const giveToBo = (number, changes) => page.editGame(page.findEntry("Ana", number), { bowler: "bo", ...changes });
    expect(giveToBo(1).series).toEqual(["Ana 03-14: 90 136 (X)", "Bo 03-14: 167 167 (72)"]);
    expect([page.findEntry("Ana").game, page.findEntry("Bo").game]).toMatchObject([
      { handicap: 20, ball: "Red" },
      { handicap: 5, ball: "" },
    ]);
    expect(giveToBo(3).marks).toEqual(["72", "X"]);
    expect(giveToBo(2, { number: 4 }).series).toEqual(["Ana 03-14: 90 (72)", "Bo 03-14: 167 167 (X) 136"]);
  });
});

describe("merging two people", () => {
  test("updates the line-up, and can be undone", () => {
    const page = new ModelDriver().addTotals("Anna", [150], { date: "2026-03-10" });
    page.addTotals("Ana", [160], { date: "2026-03-10" }).saveSetup(["Ana"]).enterBalls("X");
    const { series } = page;
    page.renamePerson("Ana", "Anna");
    expect([page.series, page.marks]).toEqual([["Anna 03-10: 150 160", "Anna 03-14: (X)"], ["X"]]);
    expect([page.undoCommit().series, page.marks]).toEqual([series, ["X"]]);
  });

  test.for([
    ["one is at practice", [150], { practice: true }],
    ["they are at different events", [150], { event: "Open" }],
    ["the rest of the series differs", [150, 120, 130], { event: "Trios", target: { type: "new" } }],
  ])("keeps two equal scores of one date if %s", ([, totals, labels]) => {
    const page = new ModelDriver()
      .addTotals("John", [150, 160, 170], { event: "Trios" })
      .addTotals("Jon", totals, labels);
    expect(page.renamePerson("Jon", "John").series).toEqual([
      "John 03-14: 150 160 170",
      `John 03-14: ${totals.join(" ")}`,
    ]);
  });

  test.for([
    ["Robert", "Bo"],
    ["Bo", "Robert"],
  ])("%s into %s keeps the copy of a series that has balls", ([name, newName]) => {
    const page = bowlEach(createPage("Bo"), GAME_90, GAME_167, GAME_136);
    const file = ["Robert 03-07: 90", "Robert 03-14: 90 167 136"];
    page.importSeries(file, { names: { Robert: "Robert" } });
    expect(page.renamePerson(name, newName).series).toEqual([`${newName} 03-07: 90`, `${newName} 03-14: 90 167 136`]);
    expect(page.deletedEntries.map(({ game }) => game.total)).toEqual([90, 167, 136]);
    expect(page.importSeries(file)).toEqual({ unchanged: 4 });
  });
});
