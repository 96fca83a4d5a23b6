import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calculateScore, Game } from "../index.js";
import {
  gameOptionsArbitrary,
  createDetailedGameArbitrary,
  createFinishedCountsArbitrary,
  captureError,
} from "../testing/games.js";
import { scoreWithOracle } from "../testing/oracle.js";

const NINE_EMPTY_FRAMES = "-- -- -- -- -- -- -- -- --";

test.each([
  ["10 7 3 9 0", "X 7/ 9-"],
  ["[10, 7, 3]", "X 7/"],
  ["10;7;3;", "X 7/"],
  ["6 - 4 - 7 - 2", "6/ 72"],
  ["10-10-4-2", "X X 42"],
  ["9-1", "9/"],
  ["5 - 3 - 4", "53 4"],
  ["x 7 / 9 -", "X 7/ 9-"],
  ["X 7 3 10", "X 7/ X"],
  ["X, 7/, 90", "X 7/ 9-"],
  ["81 72", "81 72"],
  ["X | 7 / | 9 -", "X 7/ 9-"],
  ["X7/9-", "X 7/ 9-"],
  ["G/ 9– ⑧1", "-/ 9- S81"],
  ["(8)1 s7/ f9", "S81 S7/ F9"],
  ["55 -X", "5/ -/"],
  ["SX S9/", "X 9/"],
  [`${NINE_EMPTY_FRAMES} X X X`, `${NINE_EMPTY_FRAMES} XXX`],
  [`${NINE_EMPTY_FRAMES} 5/ 5`, `${NINE_EMPTY_FRAMES} 5/5`],
  ["X|X|X|X|X|X|X|X|X|X||81", "X X X X X X X X X X81"],
  ["  ", ""],
])("%j reads as %j", (text, marks) => {
  expect(String(Game.from(text))).toBe(marks);
});

test.each([
  ["8 2 19 6", "bad-mark", 5],
  ["[10, 7, 3)", "bad-mark", 0],
  ["7,,2", "bad-mark", 3],
  ["X||7/", "bad-mark", 3],
  ["X 7/ 10 81", "ambiguous", 5],
  ["7/ 8 81", "bad-mark", 5],
  ["7/ 811", "bad-mark", 5],
  ["X /", "bad-mark", 2],
  ["X 7/ 9?", "bad-mark", 6],
  [`${NINE_EMPTY_FRAMES} X77`, "too-many-pins", 29],
  [`${NINE_EMPTY_FRAMES} X5X`, "too-many-pins", 29],
  ["XXXXXXXXXXXXX", "game-over", 12],
])("%j is refused as %s at %i", (text, code, offset) => {
  expect(captureError(() => Game.from(text))).toMatchObject({ code, offset });
  expect(captureError(() => calculateScore(text))).toMatchObject({ code, offset });
});

test("parsing inverts formatting, after every ball", async () => {
  await fc.assert(
    fc.property(createDetailedGameArbitrary(), (finished) => {
      for (let game = finished; game.balls.length > 0; game = game.undo()) {
        const read = Game.from(String(game), game);
        expect([String(read), read.total]).toEqual([String(game), game.total]);
      }
    }),
  );
});

test("every form of one game reads the same", async () => {
  await fc.assert(
    fc.property(createFinishedCountsArbitrary(), ({ counts, options }) => {
      const { total, marks } = scoreWithOracle(counts, options);
      const unbroken = marks.replaceAll(" ", "");
      const forms = [
        counts.join(" "),
        JSON.stringify(counts),
        marks.toLowerCase(),
        marks.replaceAll(" ", ", "),
        `${marks.replaceAll(" ", " | ")}|`,
      ];
      // Without an X or a slash, marks such as 1-2 are counts joined by dashes.
      if (/[X/]/.test(marks)) forms.push(unbroken, [...unbroken].join(" "));
      for (const form of forms) expect([form, calculateScore(form, options)]).toEqual([form, total]);
    }),
  );
});

test("any text is refused with an offset inside it, or gives a game that the oracle accepts", async () => {
  const fragments = fc.constantFrom(..."0123456789XxFfSsGg/-–|,; ()[]⑧\t?", "10", "X ", "7/ ", "9- ", "🎳");
  await fc.assert(
    fc.property(fc.string({ unit: fragments, maxLength: 12 }), gameOptionsArbitrary, (text, options) => {
      const error = captureError(() => Game.from(text, options));
      // A list of frames is parsed as JSON, so its errors have no offset.
      if (error) return void expect(/^\s*\[\s*\[/.test(text) ? 0 : error.offset).toBeLessThan(text.length);
      const game = Game.from(text, options);
      expect(game.total).toBe(
        scoreWithOracle(
          game.balls.map(({ pins }) => pins),
          options,
        ).total,
      );
    }),
    { numRuns: 20 * fc.readConfigureGlobal().numRuns },
  );
});
