import { describe, expect, test } from "vitest";
import { seriesTotals } from "../../index.js";
import { GAME_136, GAME_167, GAME_90, ModelDriver } from "../../testing/page-model.js";
import { applyAction } from "./actions.js";
import { buildResumeGameChangeSet } from "./lane.js";
import { createMatch } from "./played.js";
import { listLaneSeriesGames } from "./scoresheet.js";

const createTwoBowlerPage = () => new ModelDriver().saveSetup(["Ana", "Bo"]);

describe("actions", () => {
  test("an action is applied once, and a ball only to the game that its window showed", () => {
    const page = new ModelDriver().enterBalls("3");
    const action = { ...page.createContext(), seen: page.state.lane.id, intent: { type: "bowl", line: "1", ball: 3 } };
    const state = applyAction(page.state, action);
    expect(applyAction(state, action)).toBe(state);
    expect(() => applyAction(page.startNextGame().state, action)).toThrow("another game");
  });

  test("nextGame is idempotent", () => {
    expect(new ModelDriver().bowlGames(GAME_167).startNextGame().startNextGame().scoresheet.number).toBe(2);
  });

  test.for([
    { percent: 66.667, base: 220 },
    { percent: 90, base: 219.5 },
    { percent: 101, base: 220 },
  ])("the handicap rule %j is rejected in preferences and in the setup form", (rule) => {
    const page = new ModelDriver();
    expect(() => page.dispatch({ type: "prefer", preferences: { handicap: rule } })).toThrow(/percent|base/);
    expect(() => page.saveSetup(null, { handicapRule: rule })).toThrow(/percent|base/);
  });

  test("a game that was set aside can be resumed until the next game has a ball", () => {
    const page = new ModelDriver().enterBalls("X 7");
    const { lane } = page.state;
    expect(page.startNextGame().commit(buildResumeGameChangeSet, lane).marks).toEqual(["X 7"]);
    expect(() => page.startNextGame().enterBalls("3").commit(buildResumeGameChangeSet, lane)).toThrow("has begun");
  });
});

describe("undo", () => {
  test("stops at the first ball of the game, and changes no name or handicap", () => {
    const page = new ModelDriver()
      .bowlGames(GAME_167)
      .saveSetup([{ name: "Ana", handicap: 20 }])
      .enterBalls("X 7");
    for (let count = 0; count < 5; count++) page.dispatch({ type: "undo" });
    expect([page.marks, page.series]).toEqual([[""], ["Bowler 1 03-14: 167"]]);
    expect(page.scoresheet.match.bowlers[0]).toMatchObject({ name: "Ana", handicap: 20 });
    expect(page.dispatch({ type: "redo" }).dispatch({ type: "redo" }).marks).toEqual(["X 7"]);
  });

  test("reverts a swap of two frames in one step", () => {
    const page = createTwoBowlerPage().bowlGames("9- 36 8/ 72", "81 X X 9-");
    const [line, other] = page.scoresheet.lines;
    page.dispatch({ type: "swap", line, other, frame: 2 });
    expect([page.marks, page.scoresheet.match.bowlers[0].total]).toEqual([["9- X 8/ 72", "81 36 X 9-"], 55]);
    expect(page.dispatch({ type: "undo" }).marks).toEqual(["9- 36 8/ 72", "81 X X 9-"]);
  });

  test("survives the removal of a bowler who has no ball", () => {
    const page = new ModelDriver().saveSetup(["Ana", "Bo", "Cy"]).enterBalls("X 72 8").dispatch({ type: "undo" });
    page.saveSetup(["Ana", "Bo"]);
    expect(page.dispatch({ type: "redo" }).dispatch({ type: "undo" }).marks).toEqual(["X", "7"]);
  });
});

test("a correction keeps the bowler who was selected to bowl next", () => {
  const page = createTwoBowlerPage().enterBalls("X 72");
  const [ana, bo] = page.scoresheet.lines;
  page.dispatch({ type: "select", line: bo }).dispatch({ type: "replace", line: ana, frame: 1, balls: [8, 1] });
  expect(page.scoresheet.up).toBe(1);
  expect(page.dispatch({ type: "undo" }).scoresheet.up).toBe(1);
});

test("removing a frame does not turn fill balls into a frame", () => {
  const page = new ModelDriver().bowlGames(GAME_167).dispatch({ type: "remove", line: "1", frame: 3 });
  expect(page.marks).toEqual(["X 7/ X -8 8/ -6 X X X"]);
});

describe("outings", () => {
  test("a long pause starts a new outing, and midnight does not", () => {
    const page = new ModelDriver().setTime(14, 9).bowlGames(GAME_90).startNextGame();
    page.setTime(14, 23).bowlGames(GAME_167).startNextGame().setTime(15, 1).bowlGames(GAME_136);
    expect(page.series).toEqual(["Bowler 1 03-14: 90", "Bowler 1 03-14: 167 136"]);
  });

  test("an unfinished game keeps its date, and the next game starts an outing", () => {
    const page = new ModelDriver().enterBalls("X").setTime(21);
    expect(page.scoresheet.outing.date).toBe("2026-03-14");
    page.enterBalls(GAME_167.slice(2)).startNextGame().bowlGames(GAME_90);
    expect(page.series).toEqual(["Bowler 1 03-14: 167", "Bowler 1 03-21: 90"]);
  });

  test("the series totals include a game's handicaps only from its first ball", () => {
    const page = new ModelDriver().saveSetup(["Ana", { name: "Bo", handicap: 50 }]).bowlGames(GAME_167, GAME_90);
    const getTotals = () =>
      seriesTotals(listLaneSeriesGames(page.state)).bowlers.map(({ total, place }) => [total, place]);
    const expected = [
      [167, 1],
      [140, 2],
    ];
    expect(getTotals()).toEqual(expected);
    page.startNextGame();
    expect(getTotals()).toEqual(expected);
    page.enterBalls("-");
    expect(getTotals()).toEqual([
      [167, 2],
      [190, 1],
    ]);
  });
});

describe("a bowler who left", () => {
  const setLeft = (page, index, left) => page.dispatch({ type: "setLeft", line: page.scoresheet.lines[index], left });

  test("is not the winner of the stored game, and is not in the next line-up", () => {
    const page = createTwoBowlerPage().bowlGames("X X X X X X", "9- 9- 9- 9- 9- 9-");
    page
      .saveSetup([{ left: true }, {}])
      .enterBalls("9- 9- 9- 9-")
      .startNextGame();
    const match = createMatch(page.entries);
    expect([match.complete, match.leaders]).toEqual([true, [1]]);
    expect(page.scoresheet.match.bowlers.map(({ name }) => name)).toEqual(["Bo"]);
  });

  test("can return even if leaving ended the game", () => {
    const page = createTwoBowlerPage().bowlGames(GAME_167, GAME_90.slice(3));
    expect(setLeft(page, 1, true).scoresheet.match.complete).toBe(true);
    expect(setLeft(page, 1, false).enterBalls("9-").series).toEqual(["Ana 03-14: 167", "Bo 03-14: 90"]);
    expect(page.findEntry("Bo").game.left).toBe(false);
  });

  test("no longer counts as having left once the game is finished in History", () => {
    const page = setLeft(createTwoBowlerPage().bowlGames(GAME_167, GAME_90.slice(3)), 1, true).startNextGame();
    for (const ball of [9, 0]) page.editBalls(page.findEntry("Bo"), { type: "bowl", ball });
    expect(page.findEntry("Bo").game).toMatchObject({ marks: GAME_90, left: false });
  });
});
