import { expect, test } from "vitest";
import { GAME_167, GAME_90, ModelDriver } from "../../testing/page-model.js";

const listNumbers = ({ slots }) => slots.map(({ number }) => number);
const createTarget = (type, page) => ({ type, outingId: page.entries[0].outing.id });

function bowlTwoGames() {
  const page = new ModelDriver().saveSetup(["Ana"], { event: "Trios" });
  return page.bowlGames(GAME_167).startNextGame().bowlGames(GAME_90).startNextGame();
}

test("another bowler's totals join the outing of that date and event, and leave the lane's game number unchanged", () => {
  const page = bowlTwoGames().addTotals("Bo", [120, 130, 140, 150], { event: "trios" });
  expect([page.state.outings.size, page.scoresheet.number]).toEqual([1, 3]);
});

test("a second session of the day defaults to a new outing, and can be appended instead", () => {
  const page = new ModelDriver().addTotals("Ana", [150, 160, 170]);
  const totals = [150, 181, 192];
  const { options, target } = page.planTotals("Ana", totals);
  expect([options.map((option) => option.target.type), target.type]).toEqual([["append", "replace", "new"], "new"]);
  expect(page.addTotals("Ana", totals).series).toEqual(["Ana 03-14: 150 160 170", "Ana 03-14: 150 181 192"]);

  const fields = { target: createTarget("append", page.undoCommit()) };
  expect(listNumbers(page.planTotals("Ana", totals, fields))).toEqual([4, 5, 6]);
  expect(page.addTotals("Ana", totals, fields).series).toEqual(["Ana 03-14: 150 160 170 150 181 192"]);
});

test("a retyped series defaults to replacing the stored one", () => {
  const page = new ModelDriver().addTotals("Ana", [150, 160, 170]);
  const { target, slots } = page.planTotals("Ana", [150, 166, 170]);
  expect([target.type, slots.map(({ existing }) => existing.game.total)]).toEqual(["replace", [150, 160, 170]]);
  expect([page.addTotals("Ana", [150, 166, 170]).series, page.deletedEntries]).toEqual([
    ["Ana 03-14: 150 166 170"],
    [],
  ]);
});

test("a game with the same score keeps its balls, and a replaced game with balls goes to the bin", () => {
  const page = bowlTwoGames();
  expect(() => page.addTotals("Ana", [167, 90])).toThrow("Ana has these games already");
  expect(page.addTotals("Ana", [167, 91, 150]).series).toEqual(["Ana 03-14: 167 91 150"]);
  expect([page.entries[0].game.marks, page.deletedEntries[0].game.marks]).toEqual([GAME_167, GAME_90]);
});

test("totals never take the number of the game in progress", () => {
  const page = new ModelDriver().saveSetup(["Ana", "Bo"]).enterBalls("X");
  for (const bowler of ["Ana", "Bo"]) {
    for (const total of [null, 150]) expect(page.planTotals(bowler, [total, null]).target.type).toBe("new");
    expect(listNumbers(page.planTotals(bowler, [150, 160], { target: createTarget("append", page) }))).toEqual([2, 3]);
  }
  page.addTotals("Ana", [150], { target: createTarget("replace", page) });
  expect(page.enterBalls("72").series).toEqual(["Ana 03-14: (X) 150", "Bo 03-14: (72)"]);
});

test.for([
  ["Ana", [150], "2026-03-15", "date"],
  ["  ", [150], "2026-03-14", "bowler"],
  ["Ana", [150, 301], "2026-03-14", "total:1"],
  ["Ana", [null], "2026-03-14", "total:0"],
])("bowler %j with totals %j on %s has an error in the field %s", ([bowler, totals, date, field]) => {
  expect(() => new ModelDriver().addTotals(bowler, totals, { date })).toThrow(expect.objectContaining({ field }));
});
