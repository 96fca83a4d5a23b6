import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Game, RULES_NAMES, scoreDistribution } from "../index.js";
import { createFinishedCountsArbitrary, captureError } from "../testing/games.js";
import { listFinishes, listLegalCounts, scoreWithOracle } from "../testing/oracle.js";

const sumValues = (values) => values.reduce((a, b) => a + b);

/** A third-ball ten is also marked X, so it is replaced before strikes are counted. */
function evaluateFinish(start, finish, options) {
  const { total, frames } = scoreWithOracle([...start, ...finish], options);
  const kinds = frames.flatMap(({ marks }) => [...marks.replace("--X", "--t")]).slice(start.length);
  const countMark = (mark) => kinds.filter((kind) => kind === mark).length;
  return {
    finish,
    total,
    cost: [countMark("X"), countMark("/"), sumValues([0, ...finish]), ...finish.map((pins) => -pins)],
  };
}

function compareByCost(a, b) {
  return a.cost.map((value, index) => value - b.cost[index]).find(Boolean) ?? 0;
}

test.each(RULES_NAMES)("max and needs agree with exhaustive search in %s", async (rules) => {
  const options = { rules, frameCount: 4 };
  const threeBalls = listLegalCounts([1, 1], { rules, frameCount: 1 }).length > 0;
  await fc.assert(
    fc.property(createFinishedCountsArbitrary(fc.constant(options)), fc.nat(3), ({ counts }, extra) => {
      // Starts two frames before the end; one ball later in three-ball games, which have many more finishes.
      const { frames } = scoreWithOracle(counts, options);
      const start = counts.slice(0, frames[0].counts.length + frames[1].counts.length + extra + Number(threeBalls));
      const all = listFinishes(start, options)
        .map((finish) => evaluateFinish(start, finish, options))
        .sort(compareByCost);
      const game = Game.from(start, options);
      expect(game.max).toBe(all.reduce((max, { total }) => Math.max(max, total), 0));
      for (let target = game.total; target <= game.max + 1; target++) {
        const finish = all.find(({ total }) => total >= target)?.finish;
        expect(game.needs(target)).toEqual(finish?.slice(0, finish.findLastIndex(Boolean) + 1) ?? null);
      }
    }),
    { numRuns: 6 },
  );
});

test("max equals the score of clearing every remaining rack", async () => {
  await fc.assert(
    fc.property(createFinishedCountsArbitrary(), fc.nat(12), ({ counts, options }, length) => {
      const best = counts.slice(0, length);
      while (!scoreWithOracle(best, options).complete) best.push(listLegalCounts(best, options).at(-1));
      expect(Game.from(counts.slice(0, length), options).max).toBe(scoreWithOracle(best, options).total);
    }),
  );
});

test("marksFor formats the result of needs", () => {
  const game = Game.from("X X X X X X X X 9/");
  expect(game.marksFor(game.needs(270))).toBe("XX1");
});

test("the ten-pin distribution has the published sum, mode and ends", () => {
  const games = scoreDistribution();
  expect(sumValues(games)).toBe(5_726_805_883_325_784_576n);
  expect(games.indexOf(games.reduce((a, b) => (a > b ? a : b)))).toBe(77);
  expect([games.length, ...games.slice(0, 3), ...games.slice(-12, -9)]).toEqual([301, 1n, 20n, 210n, 11n, 11n, 1n]);
});

test.each([
  ["world", 66n ** 10n],
  ["candlepin", 286n ** 9n * 461n],
  ["duckpin", 286n ** 9n * 461n],
])("%s has %s games", (rules, games) => {
  expect(sumValues(scoreDistribution({ rules }))).toBe(games);
});

test.each(["tenpin", "no-tap-8", "world"])(
  "the distribution of two frames of %s agrees with exhaustive enumeration",
  (rules) => {
    const options = { rules, frameCount: 2 };
    const listed = Array(61).fill(0n);
    for (const counts of listFinishes([], options)) listed[scoreWithOracle(counts, options).total]++;
    expect(scoreDistribution(options)).toEqual(listed);
  },
);

test("needs and scoreDistribution are limited to 100 frames", () => {
  expect(Game.from([], { frameCount: 100 }).needs(3000)).toHaveLength(102);
  expect(captureError(() => Game.from([], { frameCount: 101 }).needs(5)).code).toBe("too-large");
  expect(captureError(() => scoreDistribution({ frameCount: 101 })).code).toBe("too-large");
});
