import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calculateScore, fromTranscript, Game, RULES_NAMES, transcribe } from "../index.js";
import { resolveGameConfig } from "../rules/game-config.js";
import {
  gameOptionsArbitrary,
  createDetailedGameArbitrary,
  createFinishedCountsArbitrary,
  getResultOrRefused,
  captureError,
} from "../testing/games.js";
import { COUNTS, listLegalCounts, scoreWithOracle } from "../testing/oracle.js";
import { createScoreTable } from "./score-table.js";

const NINE_OPEN = Array(18).fill(0);

function expectAgreement(counts, options) {
  const expected = scoreWithOracle(counts, options);
  if (!expected) {
    const { code } = captureError(() => Game.from(counts, options));
    expect(["too-many-pins", "game-over"]).toContain(code);
    expect(captureError(() => calculateScore(counts, options)).code).toBe(code);
    return;
  }
  const game = Game.from(counts, options);
  expect({ frames: game.frames, total: game.total, marks: String(game), complete: game.complete }).toEqual(expected);
  if (expected.complete) expect(calculateScore(counts, options)).toBe(expected.total);
  else expect(captureError(() => calculateScore(counts, options)).code).toBe("unfinished");
}

describe("agrees with the look-ahead oracle", () => {
  test("on every prefix of random games, under every rule set", async () => {
    await fc.assert(
      fc.property(createFinishedCountsArbitrary(), ({ counts, options }) => {
        const { balls } = Game.from(counts, options);
        for (let length = 0; length <= counts.length; length++) {
          const prefix = counts.slice(0, length);
          expectAgreement(prefix, options);
          expect(balls[length - 1]?.runningTotal ?? 0).toBe(scoreWithOracle(prefix, options).total);
          expect(Game.from(prefix, options).next?.choices.map(({ pins }) => pins) ?? []).toEqual(
            listLegalCounts(prefix, options),
          );
        }
      }),
    );
  });

  test("on random lists, most of them impossible", async () => {
    await fc.assert(fc.property(fc.array(fc.nat(11), { maxLength: 8 }), gameOptionsArbitrary, expectAgreement));
  });

  test.each(RULES_NAMES)("on every count from 0 to 11 in the last frame of %s", (rules) => {
    const before = Game.from(rules.endsWith("pin") && rules !== "tenpin" ? Array(27).fill(0) : NINE_OPEN, { rules });
    const start = before.balls.map(({ pins }) => pins);
    const counts = [...COUNTS, 11];
    for (const a of counts) {
      for (const b of counts) {
        expectAgreement([...start, a, b], { rules });
        for (const c of counts) expectAgreement([...start, a, b, c], { rules });
      }
    }
  });

  test("on every ending of the last three frames' kinds", () => {
    const frames = [[10], [0, 10], [6, 4], [0, 0], [7, 2]];
    const lastFrames = [
      [10, 10, 10],
      [10, 10, 3],
      [10, 0, 10],
      [10, 6, 4],
      [10, 6, 2],
      [0, 10, 10],
      [6, 4, 5],
      [7, 2],
    ];
    for (const eighth of frames) {
      for (const ninth of frames) {
        for (const tenth of lastFrames) expectAgreement([...Array(14).fill(3), ...eighth, ...ninth, ...tenth]);
      }
    }
  });
});

describe("reading by ball", () => {
  test("10 10 4 2 is 46", () => {
    const { balls } = Game.from("10 10 4 2");
    expect(balls.map(({ multiplier }) => multiplier)).toEqual([1, 2, 3, 2]);
    expect(balls.map(({ runningTotal }) => runningTotal)).toEqual([10, 30, 42, 46]);
  });

  test.each([
    ["-- 9-", [1, 1, 1]],
    ["-- -/", [2, 1, 1]],
    ["-/ X", [2, 2, 1]],
    ["X X", [3, 2, 1]],
  ])("the last frame after %s counts %j", (ending, multipliers) => {
    const { balls } = Game.from(`${"-- ".repeat(7)}${ending} X72`);
    expect(balls.slice(-3).map(({ multiplier }) => multiplier)).toEqual(multipliers);
  });

  test("ten pins with a third ball are neither a strike nor a spare", () => {
    const game = Game.from([0, 0], { rules: "candlepin" });
    expect(game.next.choices.at(-1)).toEqual({ pins: 10, mark: "X", kind: "plain" });
    const kinds = Game.from([0, 0, 10, 10, 0, 10], game).balls.map(({ kind }) => kind);
    expect(kinds.join(" ")).toBe("plain plain plain strike plain spare");
  });

  test.each(["candlepin", "duckpin"])("in %s, X on the third ball clears the rack for ten", (rules) => {
    const game = Game.from("72X 5-X 11X", { rules, frameCount: 3 });
    expect([String(game), game.total]).toEqual(["721 5-5 118", 30]);
    expect(captureError(() => Game.from([7, 2, 10], { rules })).code).toBe("too-many-pins");
  });

  test("current-frame scoring has no multiplier", () => {
    const game = Game.from("X 7/", { rules: "world" });
    expect([game.total, game.balls[0].multiplier, game.next.multiplier]).toEqual([47, null, null]);
  });
});

describe("errors", () => {
  test("give the location and the cause", () => {
    expect(captureError(() => Game.from("X 7/ 56"))).toMatchObject({
      message: "Frame 3, ball 2: 6 pins, but only 5 are standing.",
      code: "too-many-pins",
      frame: 3,
      ball: 2,
      offset: 6,
    });
  });

  test.each([-1, 1.5, NaN, Infinity, "7", null, undefined, true, 7n, {}])("%s is not a pin count", (ball) => {
    const counts = [ball, ...Array(19).fill(0)];
    expect(captureError(() => Game.from(counts)).code).toBe("bad-pins");
    expect(captureError(() => calculateScore(counts)).code).toBe("bad-pins");
  });

  test.each([
    [{ rules: "toString" }, "bad-option"],
    [{ frameCount: 0 }, "bad-option"],
    [{ frameCount: 2.5 }, "bad-option"],
    [{ frameCount: 1_000_001 }, "too-large"],
    ["world", "bad-option"],
  ])("options %j are %s", (options, code) => {
    expect(captureError(() => Game.from("", options)).code).toBe(code);
    expect(captureError(() => calculateScore([], options)).code).toBe(code);
  });

  test.each([
    [{ frames: 5 }, "frameCount"],
    [{ rule: "world" }, "rules"],
    [{ rules: "world", frames: 5 }, "frameCount"],
  ])("the misspelt %j is refused, naming %s", (options, key) => {
    for (const read of [Game.from, calculateScore]) {
      expect(captureError(() => read("X", options))).toMatchObject({
        code: "bad-option",
        message: expect.stringContaining(key),
      });
    }
  });

  test("a record with both options is accepted as the options", () => {
    expect(Game.from("X", { rules: "world", frameCount: 1, bowler: "Ana" }).total).toBe(30);
  });

  test("an array element is accepted only if it is a pin count", async () => {
    await fc.assert(
      fc.property(fc.oneof(fc.anything(), fc.integer({ min: -2, max: 12 }), fc.nat(10).map(String)), (value) => {
        const expected = Number.isInteger(value) && value >= 0 && value <= 10 ? value + 0 : "refused";
        const balls = [0, value, ...Array(18).fill(0)];
        expect(getResultOrRefused(() => calculateScore(balls))).toBe(expected);
        expect(getResultOrRefused(() => Game.fromJSON({ balls }).total)).toBe(expected);
      }),
    );
  });
});

describe("lists of frames", () => {
  test("give the same game as their balls, as counts, marks and JSON text, with or without zeros after a strike", async () => {
    await fc.assert(
      fc.property(createFinishedCountsArbitrary(), ({ counts, options }) => {
        const { frames, total, marks } = scoreWithOracle(counts, options);
        const plain = frames.map((frame) => frame.counts);
        const padded = plain.map((balls) => (balls.length === 1 ? [...balls, 0] : balls));
        for (const list of [
          plain,
          padded,
          frames.map((frame) => frame.marks),
          JSON.stringify(plain),
          JSON.stringify(padded, null, 1),
        ]) {
          expect([String(Game.from(list, options)), calculateScore(list, options)]).toEqual([marks, total]);
        }
      }),
    );
  });

  test.each([
    [[[8, 1], [7]], "81 7"],
    [[[10, null], [{ standing: [7, 10] }, 1], []], "X S81"],
    [[[10], [10], [10], [8, 1]], "X X X81"],
    [[[10], [10], [10, 0]], "X X X-"],
  ])("%j is %s", (frames, marks) => {
    expect(String(Game.from(frames, { frameCount: 3 }))).toBe(marks);
  });

  test.each([
    [[[8], [1, 1]], "unfinished", 1],
    [["7", "3"], "bad-pins", 1],
    [["5"], "bad-pins", 1],
    [["X", "7", "3"], "bad-mark", 2],
    [["X", "7/ 9-"], "bad-mark", 2],
    [["X", "56"], "too-many-pins", 2],
    [["X", ""], "bad-pins", 2],
    [["X|X"], "bad-pins", 1],
    [["X", 7], "bad-pins", 2],
    [[[8, 1], [], [5, 5]], "unfinished", 2],
    [[[10], [10], [10, 0], [8, 1]], "unfinished", 3],
    [[[10, 5]], "game-over", 1],
    [[[8, 1, 0]], "game-over", 1],
    [[[8, 1], 10], "bad-pins", 2],
    [[[[8]]], "bad-pins", 1],
    ["[[8, 1], [10]", "bad-mark", undefined],
  ])("%j is refused as %s", (frames, code, frame) => {
    expect(captureError(() => Game.from(frames, { frameCount: 3 }))).toMatchObject({ code, frame, offset: undefined });
  });
});

test("a full score table returns -1 for games that it cannot hold, and never a wrong total", async () => {
  const lookUp = createScoreTable(16 * 300);
  const games = await fc.sample(
    createFinishedCountsArbitrary(fc.record({ rules: fc.constantFrom(...RULES_NAMES) })),
    200,
  );
  const answers = games.map(({ counts, options }) => {
    expect(counts.map((_, length) => lookUp(counts.slice(0, length), resolveGameConfig(options)))).toEqual(
      counts.map(() => -1),
    );
    const total = lookUp(counts, resolveGameConfig(options));
    return total === -1 ? "not in table" : total === scoreWithOracle(counts, options).total;
  });
  expect(new Set(answers)).toEqual(new Set([true, "not in table"]));
});

describe("changing a game", () => {
  test("roll and undo do not modify the original", () => {
    const game = Game.from("X 7");
    expect([game.roll("/"), game.roll(2), game.undo(), game, Game.from().undo()].map(String)).toEqual([
      "X 7/",
      "X 72",
      "X",
      "X 7",
      "",
    ]);
    expect(() => (game.frames[0].score = 5)).toThrow(TypeError);
  });

  test("undo gives each earlier game, leaves included", async () => {
    await fc.assert(
      fc.property(createDetailedGameArbitrary(), fc.nat(10), (game, steps) => {
        const undone = Array.from({ length: steps }).reduce((earlier) => earlier.undo(), game);
        expect(undone.toJSON()).toEqual(
          Game.from(game.balls.slice(0, Math.max(0, game.balls.length - steps)), game).toJSON(),
        );
      }),
    );
  });

  test("withFrame changes only that frame", async () => {
    const pairs = gameOptionsArbitrary.chain((options) =>
      fc.tuple(createDetailedGameArbitrary(fc.constant(options)), createDetailedGameArbitrary(fc.constant(options))),
    );
    const pickDetails = (balls) =>
      balls.map(({ frame, pins, foul, split, standing }) => ({ frame, pins, foul, split, standing }));
    await fc.assert(
      fc.property(pairs, fc.nat(), ([game, other], randomIndex) => {
        const frame = 1 + (randomIndex % game.frameCount);
        const replacement = other.balls.filter((ball) => ball.frame === frame);
        const expected = [...game.balls.filter((ball) => ball.frame !== frame), ...replacement].sort(
          (a, b) => a.frame - b.frame,
        );
        expect(pickDetails(game.withFrame(frame, replacement).balls)).toEqual(pickDetails(expected));
      }),
    );
  });

  test("only the last started frame may be replaced by an unfinished frame", () => {
    const game = Game.from("X 7/ 9-");
    expect(String(game.withFrame(3, "8"))).toBe("X 7/ 8");
    expect(captureError(() => game.withFrame(1, "8")).code).toBe("unfinished");
    expect(captureError(() => game.withFrame(1, "X X")).code).toBe("game-over");
    expect(captureError(() => game.withFrame(4, "X")).code).toBe("bad-option");
  });

  test("insertFrame and withoutFrame shift frames, and never drop a ball", () => {
    const game = Game.from("X S81 9");
    expect([game.insertFrame(2, "7/"), game.withoutFrame(1)].map(String)).toEqual(["X 7/ S81 9", "S81 9"]);
    expect(captureError(() => game.insertFrame(2, "7")).code).toBe("unfinished");
    expect(captureError(() => game.insertFrame(4, "X")).code).toBe("bad-option");
    expect(captureError(() => Game.from("81 ".repeat(10)).insertFrame(1, "X")).code).toBe("game-over");
  });

  test("fill balls never become a frame, nor a frame fill balls", async () => {
    await fc.assert(
      fc.property(createFinishedCountsArbitrary(), fc.nat(), ({ counts, options }, randomIndex) => {
        const frame = 1 + (randomIndex % options.frameCount);
        const expected = scoreWithOracle(counts, options).frames.map(({ counts, kind }) =>
          counts.slice(0, { strike: 1, spare: 2 }[kind]),
        );
        const without = Game.from(counts, options).withoutFrame(frame);
        expect(without.frames.map(({ counts }) => counts)).toEqual(expected.toSpliced(frame - 1, 1));
      }),
    );
    expect(captureError(() => Game.from("81 X 72", { frameCount: 3 }).insertFrame(1, "9-")).code).toBe("game-over");
  });

  test("format 1 JSON without a split mark on 2-3-5 opens, but a missing mark on 7-10 is refused", () => {
    const createSavedGame = (standing) => ({
      balls: [{ ...Game.from([{ standing }]).balls[0], mark: "7", split: false }],
    });
    expect(String(Game.fromJSON(createSavedGame([2, 3, 5])))).toBe("S7");
    expect(captureError(() => Game.fromJSON(createSavedGame([7, 10]))).code).toBe("bad-pins");
  });

  test("a game round-trips through a transcript", async () => {
    await fc.assert(
      fc.property(createDetailedGameArbitrary(), (game) => {
        expect(fromTranscript(transcribe(game), game).toJSON()).toEqual(game.toJSON());
      }),
    );
    expect(String(fromTranscript({ marks: "7/", leaves: "2-3-5 0" }))).toBe("S7/");
  });

  test("a game round-trips through JSON", async () => {
    await fc.assert(
      fc.property(
        createDetailedGameArbitrary(),
        (game) => void expect(Game.fromJSON(JSON.stringify(game)).toJSON()).toEqual(game.toJSON()),
      ),
    );
  });

  test("fromJSON validates the balls and recomputes the total", () => {
    const saved = JSON.parse(JSON.stringify(Game.from("54")));
    expect(Game.fromJSON({ ...saved, total: 300 }).total).toBe(9);
    saved.balls[1].pins = 6;
    expect(captureError(() => Game.fromJSON(saved)).code).toBe("too-many-pins");
  });
});

describe("pins", () => {
  test("the count and the split follow from a leave", () => {
    const game = Game.from([{ standing: [10, 7] }]);
    expect([String(game), game.next.standing]).toEqual(["S8", [7, 10]]);
  });

  test.each([
    [[{ standing: [7, 10] }, { standing: [5] }]],
    [[{ pins: 7, standing: [7, 10] }]],
    [[{ standing: [7, 7] }]],
    [[{ standing: [11] }]],
    [[8, { standing: [1, 2, 3] }]],
    [[{ pins: 3, foul: true }]],
    [[{ pins: 9, split: true }]],
    [[{ pins: 8, spilt: true }]],
    [[{ standing: [2, 3, 5], split: false }]],
  ])("%j is refused", (balls) => {
    expect(captureError(() => Game.from(balls))).toMatchObject({ code: "bad-pins", frame: 1 });
  });

  test("a pin stays down across a ball whose leave is unknown", () => {
    const game = Game.from([{ standing: [1, 2, 3] }, 1], { rules: "candlepin" });
    expect(captureError(() => game.roll({ standing: [7] })).message).toContain("pin 7 has already fallen");
  });
});

describe("long games", () => {
  test("a million frames are scored", () => {
    expect(calculateScore(new Uint8Array(1_000_002).fill(10), { frameCount: 1e6 })).toBe(3e7);
    expect(Game.from("X", { frameCount: 1e6 }).max).toBe(3e7);
  });

  test("100,000 frames are built with roll", () => {
    let game = Game.from([], { frameCount: 100_000 });
    while (!game.complete) game = game.roll(5);
    expect([game.total, game.frames.at(-1).runningTotal]).toEqual([1_500_000, 1_500_000]);
  });
});
