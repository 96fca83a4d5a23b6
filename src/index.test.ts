// Every public function returns a well-formed result or throws a PinfallError, for any argument.
import { expect, test } from "vitest";
import * as pinfall from "./index.js";

const { BowlerTally, Game, Match, PinfallError, TrendTally } = pinfall;
const options = { rules: "tenpin", frameCount: 10 };
const ball = { pins: 1, standing: [], foul: false, split: false };
const game = Game.from("X 7/ 9");
const bowler = { name: "Ana", handicap: 5, team: "Aces", game, left: false };
const match = Match.from([bowler, { name: "Bo", game: "81 81" }]);
const rule = { percent: 90, base: 220, max: 70 };
const record = {
  ...options,
  bowler: "Ana",
  date: "2026-03-14",
  event: "Trios",
  team: "Aces",
  number: 1,
  practice: false,
  handicap: 5,
  game: null,
  total: 150,
  status: "total-only",
};
const season = [
  { ...record, week: 1, opponent: "Kings", lane: null, entering: 150 },
  { ...record, bowler: "Bo", team: "Kings", week: 1, opponent: "Aces" },
];
const leagueRules = { handicap: rule, establish: 3 };

const RECEIVERS = { pinfall, Game, Match, game, match };
const WRAPPERS = {
  bowlerTally: (options, record) => new BowlerTally(options).add(record),
  trendTally: (options, record) => new TrendTally(options).add(record),
  filter: (record) => pinfall.gameFilter({ bowler: "Ana", from: "2026-01-01" })(record),
};

/** Valid arguments for each function. The test replaces each nested value in turn with an unexpected one. */
const CALLS = {
  "pinfall.attempt": [() => 1],
  "pinfall.calculateScore": [[[10, 7, 3]], { frameCount: 1 }],
  "pinfall.computeScoreHistogram": [[record], options],
  "pinfall.counts": [record],
  "pinfall.fromTranscript": [{ marks: "9", leaves: "7" }, options],
  "pinfall.gameFilter": [{ bowler: "Ana", practice: true, number: 1, from: "2026-01-01", to: "2026-12-31" }],
  "pinfall.handicap": [150, rule],
  "pinfall.highSeriesGames": [[record], options],
  "pinfall.isSplit": [[7, 10]],
  "pinfall.leagueRules": [leagueRules],
  "pinfall.nameKey": ["Ana"],
  "pinfall.scoreDistribution": [{ rules: "world", frameCount: 1 }],
  "pinfall.selectEventRecords": [[game], ""],
  "pinfall.seriesTotals": [[record]],
  "pinfall.standings": [season, leagueRules],
  "pinfall.statistics": [[record], options],
  "pinfall.statisticsByBowler": [[record], { handicap: rule }],
  "pinfall.tidyName": ["Ana"],
  "pinfall.toSVG": [match, { title: "Trios", subtitle: "Game 1" }],
  "pinfall.toText": [match],
  "pinfall.transcribe": [game],
  "pinfall.trend": [[record], options],
  "Game.from": [[9, ball], options],
  "Game.fromJSON": [Game.from([{ standing: [7] }]).toJSON()],
  "game.roll": [ball],
  "game.withFrame": [1, [8, 1]],
  "game.insertFrame": [1, [8, 1]],
  "game.withoutFrame": [1],
  "game.needs": [100],
  "game.marksFor": [[1]],
  "Match.from": [[bowler], options],
  "Match.fromJSON": [{ ...options, bowlers: [{ ...bowler, game: { ...options, balls: [9] } }] }],
  "match.roll": [ball, 0],
  "match.withGame": [0, [9]],
  "match.withBowler": [0, bowler],
  "match.swapFrame": [1, 0, 1],
  "match.moveFrame": [1, 0, 1, 2],
  "match.rival": [0],
  "match.needs": [0],
  "more.bowlerTally": [{ handicap: rule }, record],
  "more.trendTally": [{ latest: 5 }, record],
  "more.filter": [record],
};

const UNEXPECTED_VALUES = [
  undefined,
  null,
  true,
  NaN,
  -1,
  0,
  1.5,
  7n,
  "",
  "7",
  Symbol("unexpected"),
  new Date(0),
  new Map(),
  () => 1,
  Object.create(null),
  [],
  [null],
  Array(2),
  { length: Symbol("unexpected") },
  game,
  match,
];

function mutateOneValue(value) {
  if (!Array.isArray(value) && value?.constructor !== Object) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    [...UNEXPECTED_VALUES, ...mutateOneValue(part)].map((replacement) =>
      Array.isArray(value) ? value.with(key, replacement) : { ...value, [key]: replacement },
    ),
  );
}

test.each([
  ["Game", () => new Game()],
  ["Game", () => new Game("X 7/")],
  ["Match", () => new Match()],
  ["Match", () => new Match([bowler])],
])("new %s() throws an error that names the factory method", (className, construct) => {
  expect(construct).toThrow(`Use ${className}.from(`);
});

test("CALLS covers every exported function", () => {
  const functions = Object.keys(pinfall).filter((name) => /^[a-z]/.test(name));
  expect(functions.filter((name) => !CALLS[`pinfall.${name}`])).toEqual([]);
});

test.each(Object.entries(CALLS))("%s handles unexpected arguments", (name, validArgs) => {
  const [owner, key] = name.split(".");
  const callFunction = (args) => (RECEIVERS[owner] ?? WRAPPERS)[key](...args);
  callFunction(validArgs);
  const failures = mutateOneValue(validArgs).flatMap((args) => {
    try {
      const json = JSON.stringify(callFunction(args), (_, part) =>
        typeof part === "bigint" || Number.isNaN(part) ? String(part) : part,
      );
      return /NaN|undefined|\[object/.test(json ?? "") ? { args, shown: json } : [];
    } catch (error) {
      return error instanceof PinfallError ? [] : { args, error };
    }
  });
  expect(failures.slice(0, 3)).toEqual([]);
});
