import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  BowlerTally,
  computeScoreHistogram,
  Game,
  gameFilter,
  handicap,
  highSeriesGames,
  nameKey,
  seriesTotals,
  statistics,
  statisticsByBowler,
  trend,
  TrendTally,
} from "../index.js";
import { createDetailedGameArbitrary, captureError } from "../testing/games.js";

const countMatches = (text, pattern) => (text.match(pattern) ?? []).length;

test("ten-pin statistics agree with counting the marks", async () => {
  const games = fc.array(createDetailedGameArbitrary(fc.constant({ rules: "tenpin", frameCount: 10 })), {
    minLength: 1,
    maxLength: 4,
  });
  await fc.assert(
    fc.property(games, (list) => {
      const racks = list.flatMap((game) => String(game).match(/X|S?[\dF-][\dF/-]?/g)).join(" ");
      const firstBallPins = racks
        .split(" ")
        .reduce((sum, rack) => sum + (rack === "X" ? 10 : Number(rack.replace("S", "")[0]) || 0), 0);
      expect(statistics(list)).toMatchObject({
        firstBalls: racks.split(" ").length,
        firstBallAverage: expect.closeTo(firstBallPins / racks.split(" ").length, 1.99),
        strikes: countMatches(racks, /X/g),
        spareChances: countMatches(racks, /[\dF-][\dF/-]/g),
        spares: countMatches(racks, /\//g),
        singlePinChances: countMatches(racks, /9[^ ]/g),
        singlePinSpares: countMatches(racks, /9\//g),
        splitChances: countMatches(racks, /S\d[^ ]/g),
        splitSpares: countMatches(racks, /S\d\//g),
        cleanGames: list.filter((game) =>
          String(game)
            .split(" ")
            .every((frame) => /^X|\//.test(frame)),
        ).length,
        longestStrikeRun: Math.max(
          ...list.flatMap((game) =>
            String(game)
              .replaceAll(" ", "")
              .split(/[^X]/)
              .map((run) => run.length),
          ),
        ),
      });
    }),
    { numRuns: 50 },
  );
});

test("totals count for the average but not for balls, and unfinished games for nothing", () => {
  const result = statistics([Game.from("XXXXXXXXXXXX"), 101, Game.from("X")]);
  expect(result).toMatchObject({
    games: 2,
    pinfall: 401,
    average: 200,
    exactAverage: 200.5,
    high: 300,
    low: 101,
    firstBalls: 12,
    highSeries: null,
  });
  expect(statistics([])).toMatchObject({ games: 0, average: null, high: null, firstBallAverage: null });
});

test("a series is three consecutive games by one bowler on one date at one event, in any interleaving", async () => {
  const record = fc.record({
    total: fc.nat(300),
    bowler: fc.constantFrom("Ana", " ANA", "Bo"),
    date: fc.constantFrom("2026-03-14", "2026-03-07", "2026-03-21", null),
    event: fc.constantFrom("Trios", "trios", null),
    practice: fc.constantFrom(true, false, null),
  });
  const getOutingKey = ({ bowler, date, event, practice }) =>
    [bowler.trim(), date, event, !!practice].join().toLowerCase();
  await fc.assert(
    fc.property(fc.array(record, { maxLength: 80, size: "max" }), (games) => {
      const sums = games.flatMap((last, index) => {
        const seriesGames = games
          .slice(0, index + 1)
          .filter((game) => getOutingKey(game) === getOutingKey(last))
          .slice(-3);
        return last.date && seriesGames.length === 3 ? seriesGames[0].total + seriesGames[1].total + last.total : [];
      });
      const expected = sums.length > 0 ? Math.max(...sums) : null;
      const seriesByBowler = statisticsByBowler(games).flatMap(({ highSeries }) => highSeries ?? []);
      const seriesGames = highSeriesGames(games);
      expect(statistics(games).highSeries).toBe(expected);
      expect(Math.max(-1, ...seriesByBowler)).toBe(expected ?? -1);
      expect([
        seriesGames.reduce((sum, { total }) => sum + total, 0),
        new Set(seriesGames.map(getOutingKey)).size,
      ]).toEqual(expected === null ? [0, 0] : [expected, 1]);
    }),
  );
});

test("a repeated game number starts a new series", () => {
  const games = [100, 100, 200, 200, 200, 110].map((total, index) => ({
    total,
    date: "2026-03-14",
    number: 1 + (index % 3),
  }));
  expect([statistics(games).highSeries, statisticsByBowler(games)[0].highSeries]).toEqual([510, 510]);
});

test("the high series follows game numbers in any row order, and does not cross a gap", async () => {
  const night = fc.uniqueArray(fc.record({ number: fc.integer({ min: 1, max: 7 }), total: fc.nat(300) }), {
    selector: ({ number }) => number,
  });
  await fc.assert(
    fc.property(night, (games) => {
      const getTotal = (number) => games.find((game) => game.number === number)?.total ?? -Infinity;
      const best = Math.max(
        ...[1, 2, 3, 4, 5].map((first) => getTotal(first) + getTotal(first + 1) + getTotal(first + 2)),
      );
      const expected = best >= 0 ? best : null;
      const records = games.map((game) => ({ ...game, week: 3 }));
      expect([statistics(records).highSeries, statisticsByBowler(records)[0]?.highSeries ?? null]).toEqual([
        expected,
        expected,
      ]);
    }),
  );
});

test("highSeriesGames returns the games in game order", () => {
  const games = [
    [4, 220],
    [3, 210],
    [1, 200],
    [2, 100],
  ].map(([number, total]) => ({ number, total, date: "2026-03-14" }));
  expect(highSeriesGames(games).map(({ total }) => total)).toEqual([100, 210, 220]);
});

test("an outing id replaces the date and event as the key of a series", () => {
  const games = [190, 167, 150].map((total, index) => ({ total, number: index + 1, date: "2026-03-14" }));
  expect(statistics(games.map((game, index) => ({ ...game, outing: index === 0 ? "a" : "b" }))).highSeries).toBeNull();
  expect(statistics(games.map((game, index) => ({ ...game, outing: "a", event: `Event ${index}` }))).highSeries).toBe(
    507,
  );
});

test("BowlerTally finds a series at every offset of a long log", () => {
  for (let bestNight = 195; bestNight < 215; bestNight++) {
    const games = Array.from({ length: 900 }, (_, index) => ({
      week: 1 + Math.floor(index / 3),
      number: 1 + (index % 3),
    }));
    const records = games.map((game) => ({ ...game, total: game.week === bestNight ? 200 : 100 }));
    expect(statisticsByBowler(records)[0].highSeries).toBe(600);
  }
});

test("a histogram has contiguous bins, and a separate bin for the perfect score", () => {
  expect(computeScoreHistogram([249, 300, 299, 275]).map(Object.values)).toEqual([
    [225, 249, 1],
    [250, 274, 0],
    [275, 299, 2],
    [300, 300, 1],
  ]);
  expect(computeScoreHistogram([0, 600], { frameCount: 20 })).toHaveLength(13);
  expect(computeScoreHistogram([])).toEqual([]);
});

test("only records that count are used", () => {
  const perfect = Game.from("X".repeat(12));
  const records = [
    { status: "mismatch", game: perfect, total: 300 },
    { status: "absent", total: null, stated: 140 },
    { status: "invalid", game: null, total: null },
    { status: "total-only", game: null, total: 181 },
    { game: 150 },
    Game.from("X X").toJSON(),
  ];
  expect(statistics(records)).toMatchObject({ games: 2, pinfall: 331, strikes: 0 });
  expect(captureError(() => statistics([{ total: 150, status: "OK" }])).code).toBe("bad-option");
});

test("a total must be possible for its rule set and frame count", () => {
  const long = Game.from("X".repeat(22), { frameCount: 20 });
  expect(captureError(() => statistics([301])).message).toContain("0 to 300");
  expect(captureError(() => statisticsByBowler([{ total: 91, frameCount: 3 }])).message).toContain("0 to 90");
  expect([statistics([301], { frameCount: 11 }).high, statistics([450, long]).low]).toEqual([301, 450]);
  expect(captureError(() => statistics([long], { frameCount: 10 })).code).toBe("bad-option");
});

test.each([[new Date(0)], [20260314], ["2026-03-14T19:30"], ["9/29/2026"], ["2026-3-14"], ["2026-02-30"]])(
  "the date %j is refused because it is not an ISO date",
  (date) => {
    for (const result of [statistics, statisticsByBowler, trend]) {
      expect(captureError(() => result([{ total: 150, date }])).code).toBe("bad-option");
    }
  },
);

test("statistics are grouped by bowler, rule set and practice flag", () => {
  const games = [
    { bowler: "Zoe", total: 100 },
    { bowler: "Éva", total: 150 },
    { bowler: "ÉVA ", total: 171, practice: false },
    { bowler: "éva", total: 290, practice: true },
    { bowler: "Éva", total: 90, rules: "candlepin" },
  ];
  const rows = statisticsByBowler(games, { handicap: { percent: 100, base: 200, max: 105 } });
  expect(rows.map((row) => [row.bowler, row.rules, row.practice, row.average, row.handicap])).toEqual([
    ["Éva", "tenpin", false, 160, 40],
    ["Éva", "tenpin", true, 290, 0],
    ["Éva", "candlepin", false, 90, 105],
    ["Zoe", "tenpin", false, 100, 100],
  ]);
  expect([150, Game.from("X")].map((game) => new BowlerTally().add(game))).toEqual([true, false]);
});

test("gameFilter keeps the games that match every criterion", () => {
  const games = [
    { total: 1, ball: "Urethane", date: "2026-03-07", number: 1 },
    { total: 2, ball: "urethane ", date: "2026-03-14", number: 2, practice: true },
    { total: 3, ball: null, date: null, practice: false },
  ];
  const applyFilter = (filter) =>
    games
      .filter(gameFilter(filter))
      .map(({ total }) => total)
      .join("");
  const filters = [
    {},
    { ball: "URETHANE" },
    { ball: null },
    { practice: false },
    { to: "2026-03-07" },
    { from: "2026-03-14", number: 2 },
  ];
  expect(filters.map(applyFilter)).toEqual(["123", "12", "3", "13", "1", "2"]);
  for (const filter of [{ center: "Bowlero" }, { from: "14/3/2026" }, { from: "2026-03-14", to: "2026-03-07" }]) {
    expect(captureError(() => gameFilter(filter)).code).toBe("bad-option");
  }
});

test("seriesTotals sums bowlers and teams, including a game in progress", () => {
  const { bowlers, teams } = seriesTotals([
    { bowler: "Ana", team: "Aces", handicap: 20, total: 150 },
    { bowler: "Bo", team: "Kings", total: 200 },
    { bowler: "ana", team: "ACES", handicap: 20, game: Game.from("X") },
    { bowler: "Cy", team: "Kings", status: "mismatch", game: Game.from("X".repeat(12)) },
  ]);
  expect(bowlers.map(({ name, scratch }) => [name, scratch])).toEqual([
    ["Ana", 160],
    ["Bo", 200],
  ]);
  expect(teams).toEqual([
    { name: "Aces", scratch: 160, total: 200, max: 490, place: 1, needs: 1 },
    { name: "Kings", scratch: 200, total: 200, max: 200, place: 1, needs: 1 },
  ]);
});

test("trend has points by game and by date, and TrendTally gives the same last points", () => {
  const games = [
    [200, "2026-03-14"],
    [101, "2026-03-07"],
    [150, null],
    [121, "2026-03-14"],
    [90, "2026-03-21"],
  ].map(([total, date]) => ({ total, date }));
  const { byGame, byDate } = trend(games);
  expect(byGame.map(({ averageSoFar }) => averageSoFar)).toEqual([200, 150, 150, 143, 132]);
  expect(byDate.map(Object.values)).toEqual([
    ["2026-03-07", 1, 101, 101],
    ["2026-03-14", 2, 160, 140],
    ["2026-03-21", 1, 90, 128],
  ]);

  const latest = new TrendTally({ latest: 2 });
  for (const game of games) latest.add(game);
  expect([latest.byGame, latest.byDate]).toEqual([byGame.slice(-2), byDate.slice(-2)]);
});

test("leaves are sorted by descending frequency", () => {
  const game = Game.from([{ standing: [7, 10] }, 1, { standing: [10] }, 1, { standing: [10] }, 0], { frameCount: 3 });
  expect(statistics([game]).leaves).toEqual([
    { standing: [10], chances: 2, spares: 1 },
    { standing: [7, 10], chances: 1, spares: 0 },
  ]);
});

test("mixed frame counts and values that are not games are refused", () => {
  expect(captureError(() => statistics([Game.from("XXXXXXXXXXXX"), Game.from("XXX", { frameCount: 1 })])).code).toBe(
    "bad-option",
  );
  for (const entry of [NaN, -1, 1.5, "150", null]) {
    expect(captureError(() => statistics([entry])).code).toBe("bad-pins");
  }
});

test("handicap agrees with exact arithmetic", () => {
  for (let percent = 0; percent <= 100; percent++) {
    const averages = Array.from({ length: 241 }, (_, average) => average);
    const exact = averages.map((average) => Number((BigInt(percent) * BigInt(Math.max(0, 230 - average))) / 100n));
    expect(averages.map((average) => handicap(average + 0.9, { percent, base: 230 }))).toEqual(exact);
  }
  expect([0, 70, 200].map((max) => handicap(100, { percent: 90, base: 220, max }))).toEqual([0, 70, 108]);
  for (const invalidFields of [{ percent: 900 }, { percent: "90" }, { max: -1 }, { cap: 70 }]) {
    expect(captureError(() => handicap(150, { percent: 90, base: 220, ...invalidFields })).code).toBe("bad-option");
  }
});

test("nameKey ignores letter case, spaces, Unicode form and optional punctuation", () => {
  expect(["Ana.", "Ana,", "Ana ;", "J. R. Smith Jr.", "7.5", "."].map(nameKey)).toEqual([
    "ana",
    "ana",
    "ana",
    "j r smith jr",
    "7.5",
    ".",
  ]);
  expect(new Set(["Zoë Weiß", " ZOE\u0308  WEISS", "zoë\u00a0weiß"].map(nameKey)).size).toBe(1);
  expect(nameKey("Zoe")).not.toBe(nameKey("Zoë"));
});

test("each night's series is found when the nights' games are interleaved", async () => {
  const nights = fc.array(fc.tuple(fc.nat(300), fc.nat(300), fc.nat(300)), { minLength: 40, maxLength: 90 });
  await fc.assert(
    fc.property(nights, (scores) => {
      const createRound = (bowler, game) =>
        scores.map((totals, day) => ({
          bowler,
          date: new Date(Date.UTC(2026, 0, day + 1)).toJSON().slice(0, 10),
          total: totals[game],
        }));
      // Bo's games assign the outing indexes, so Ana's games arrive in descending index order.
      const games = [
        ...createRound("Bo", 0),
        ...createRound("Ana", 0).reverse(),
        ...createRound("Ana", 1),
        ...createRound("Ana", 2).reverse(),
      ];
      expect(statistics(games).highSeries).toBe(Math.max(...scores.map(([a, b, c]) => a + b + c)));
    }),
    { numRuns: 20 },
  );
});
