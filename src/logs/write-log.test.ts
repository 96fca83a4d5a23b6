import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { Game, PinfallError } from "../index.js";
import { tidyName } from "../game/names.js";
import { gameOptionsArbitrary, createDetailedGameArbitrary } from "../testing/games.js";
import { readLog, writeLog } from "./index.js";

const nameArbitrary = fc.oneof(
  fc.constantFrom(null, "=1+1", "'=1+1", "-", "@home", "'t Hart", "Total", "Vacant", "bowler", "X", '"A", B; C'),
  fc.string({ unit: "grapheme", maxLength: 8 }).map((name) => tidyName(name) || null),
);
const countArbitrary = fc.option(fc.integer({ min: 1, max: 250 }));
const fieldArbitraries = {
  ...{
    bowler: nameArbitrary,
    event: nameArbitrary,
    team: nameArbitrary,
    opponent: nameArbitrary,
    lane: nameArbitrary,
    centre: nameArbitrary,
    pattern: nameArbitrary,
    ball: nameArbitrary,
  },
  ...{ week: countArbitrary, entering: countArbitrary, number: countArbitrary, handicap: fc.option(fc.nat(99)) },
  ...{
    position: countArbitrary,
    group: nameArbitrary,
    averageOverride: countArbitrary,
    priorGames: countArbitrary,
    priorPins: countArbitrary,
  },
  ...{
    pointsOverride: fc.constantFrom(null, 0, 2.5),
    priorWon: fc.constantFrom(null, 10.5),
    priorLost: countArbitrary,
  },
  date: fc.constantFrom(null, "2026-03-04"),
  practice: fc.constantFrom(null, true, false),
  notes: fc.constantFrom(null, "absent", "=A1", 'two\nlines, "quoted"'),
};
const recordArbitrary = fc.oneof(
  fc.record({ ...fieldArbitraries, game: createDetailedGameArbitrary() }),
  fc
    .tuple(fc.record({ ...fieldArbitraries, total: fc.integer({ min: 1, max: 30 }) }), gameOptionsArbitrary)
    .map(([a, b]) => ({ ...a, ...b })),
);

function toComparable(record) {
  const { game, total, rules, frameCount } = record;
  return {
    occasion: Object.keys(fieldArbitraries).map((field) => record[field]),
    ...(game ? game.toJSON() : { total, rules, frameCount }),
  };
}

test("the clean log round-trips through readLog, and contains no formula", async () => {
  await fc.assert(
    fc.property(fc.array(recordArbitrary, { maxLength: 4 }), async (records) => {
      const text = writeLog(records);
      expect((await readLog(text)).map(toComparable)).toEqual(records.map(toComparable));
      expect(
        Papa.parse(text, { delimiter: "," })
          .data.flat()
          .filter((cell) => /^[=+\-@\t\r]/.test(cell)),
      ).toEqual([]);
    }),
  );
});

test("only games that count are written", () => {
  const records = [{ game: Game.from("X") }, { total: 150, status: "mismatch" }, { bowler: "Ana", total: 140 }];
  expect(writeLog(records).split("\n").slice(1)).toEqual(["Ana,,,tenpin,10,,140,", ""]);
});

test("a value that is not a record, or a date that is not ISO, is refused", () => {
  expect(() => writeLog([{ total: 150, date: "9/29/2026" }])).toThrow("ISO date");
  expect(() => writeLog([null])).toThrow(PinfallError);
});
