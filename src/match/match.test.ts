import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Game, Match } from "../index.js";
import {
  gameOptionsArbitrary,
  createDetailedGameArbitrary,
  createFinishedCountsArbitrary,
  getResultOrRefused,
  captureError,
} from "../testing/games.js";
import { scoreWithOracle } from "../testing/oracle.js";

const listMarks = (match) => match.bowlers.map(({ game }) => String(game));
const createTwoBowlerMatch = (ana, bo, options) =>
  Match.from(
    [
      { name: "Ana", game: ana },
      { name: "Bo", game: bo },
    ],
    options,
  );

const lineUps = gameOptionsArbitrary.chain((options) => {
  const bowler = fc.record({
    name: fc.string(),
    handicap: fc.nat(40),
    team: fc.constantFrom("Aces", "Kings", null),
    counts: createFinishedCountsArbitrary(fc.constant(options)).map(({ counts }) => counts),
  });
  return fc.tuple(fc.array(bowler, { minLength: 1, maxLength: 4 }), fc.constant(options));
});

test("bowlers take a frame each in turn, and end with the oracle's totals, places and teams", async () => {
  await fc.assert(
    fc.property(lineUps, ([bowlers, options]) => {
      const games = bowlers.map(({ counts }) => scoreWithOracle(counts, options));
      let match = Match.from(
        bowlers.map(({ name, handicap, team }) => ({ name, handicap, team })),
        options,
      );
      for (let frame = 0; frame < options.frameCount; frame++) {
        for (const [index, { frames }] of games.entries()) {
          for (const pins of frames[frame].counts) {
            expect([match.up, match.complete]).toEqual([index, false]);
            expect(match.roll(pins).undo()).toBe(match);
            match = match.roll(pins);
          }
        }
      }
      const totals = games.map(({ total }, index) => total + bowlers[index].handicap);
      const ranked = totals.toSorted((a, b) => b - a);
      expect(match.bowlers.map(({ total, place }) => [total, place])).toEqual(
        totals.map((total) => [total, ranked.indexOf(total) + 1]),
      );
      for (const { name, total } of match.teams) {
        expect(total).toBe(totals.filter((_, index) => bowlers[index].team === name).reduce((a, b) => a + b));
      }
      expect([match.up, match.complete, captureError(() => match.roll(0)).code]).toEqual([null, true, "game-over"]);
    }),
    { numRuns: 40 },
  );
});

test("a late arrival catches up after the current frame, and a bowler who left is skipped", () => {
  const late = createTwoBowlerMatch("X X", "X 7").withBowler(2, "Cy");
  expect([late.up, late.roll(1).up, late.roll(1).roll(10).up, late.roll(1).roll(10).roll(10).up]).toEqual([1, 2, 2, 0]);
  const afterLeaving = late.withBowler(1, { left: true, game: undefined });
  expect([
    afterLeaving.up,
    afterLeaving.bowlers[1].name,
    String(afterLeaving.bowlers[1].game),
    afterLeaving.undo(),
  ]).toEqual([2, "Bo", "X 7", late]);
});

test("a tie shares its place, and the next place is skipped", () => {
  const match = Match.from([{ name: "Ana", handicap: 1, game: "8-" }, { name: "Bo", game: "9-" }, "Cy"]);
  expect([match.bowlers.map(({ place }) => place), match.leaders]).toEqual([
    [1, 1, 3],
    [0, 1],
  ]);
});

test("rival and needs ignore a bowler who left before finishing", () => {
  const match = Match.from([
    { name: "Ana", game: "X X", left: true },
    { name: "Bo", game: "81" },
    { name: "Cy", game: "7-" },
  ]);
  expect([match.rival(1), match.needs(1), match.rival(2), match.needs(2)]).toEqual([2, [], 1, [3]]);
  const alone = match.withBowler(2, { left: true });
  expect([alone.rival(1), alone.needs(1)]).toEqual([null, []]);
});

test("a bowler who left before finishing does not win", () => {
  const match = createTwoBowlerMatch("X", "11 11", { frameCount: 2 }).withBowler(0, { left: true });
  expect([match.complete, match.leaders]).toEqual([true, [1]]);
});

test("needs targets the highest other total, whether the bowler is behind, level or ahead", () => {
  const createTrailingMatch = (handicap) =>
    createTwoBowlerMatch("9- 9-", "9-", { frameCount: 2 }).withBowler(1, { handicap });
  expect([0, 9, 10].map((handicap) => createTrailingMatch(handicap).needs(1))).toEqual([[9, 1], [1], []]);
  expect([createTwoBowlerMatch("X XXX", "--", { frameCount: 2 }).needs(1), createTrailingMatch(0).rival(1)]).toEqual([
    null,
    0,
  ]);
  expect([Match.from(["Ana"]).needs(0), Match.from(["Ana"]).rival(0)]).toEqual([[], null]);
});

test("teams are summed across spellings, with the pins that each needs", () => {
  const bowlers = [
    { name: "Ana", team: "Aces", handicap: 5, game: "9-" },
    { name: "Bo", team: "Kings", game: "X X" },
    { name: "Cy", team: " aces", game: "7", left: true },
    "Di",
  ];
  expect(Match.from(bowlers, { frameCount: 3 }).teams).toEqual([
    { name: "Aces", scratch: 16, total: 21, max: 81, place: 2, needs: 10 },
    { name: "Kings", scratch: 30, total: 30, max: 90, place: 1, needs: 0 },
  ]);
});

test("a frame is swapped or moved in one step", () => {
  const match = createTwoBowlerMatch("9- 36 8/ 72", "81 X X 9-");
  expect(listMarks(match.swapFrame(2, 0, 1))).toEqual(["9- X 8/ 72", "81 36 X 9-"]);
  expect(listMarks(match.moveFrame(2, 0, 1))).toEqual(["9- 8/ 72", "81 36 X X 9-"]);
  expect(listMarks(createTwoBowlerMatch("9- 36", "81").swapFrame(2, 1, 0))).toEqual(["9-", "81 36"]);
  for (const changed of [match.swapFrame(2, 0, 1), match.moveFrame(2, 0, 1)]) expect(changed.undo()).toBe(match);
});

test("a swap or move that would shift or lose a ball is refused", () => {
  const match = createTwoBowlerMatch("9- 36 X81", "81", { frameCount: 3 });
  const invalidOperations = [
    () => match.swapFrame(2, 0, 1),
    () => match.swapFrame(3, 0, 1),
    () => match.moveFrame(3, 0, 1),
    () => match.moveFrame(1, 1, 0),
    () => createTwoBowlerMatch("X", "X").swapFrame(2, 0, 1),
  ];
  expect(invalidOperations.map(getResultOrRefused)).toEqual(Array(invalidOperations.length).fill("refused"));
});

test.each([
  [[]],
  ["Ana"],
  [[{ name: "Ana", hcp: 20 }]],
  [[{ name: "Ana", handicap: "20" }]],
  [[{ name: "Ana", handicap: 1.5 }]],
  [[{ handicap: 20 }]],
  [
    [
      { name: "Ana", game: Game.from() },
      { name: "Bo", game: Game.from([], { rules: "world" }) },
    ],
  ],
])("the line-up %j is refused", (bowlers) => {
  expect(captureError(() => Match.from(bowlers)).code).toBe("bad-option");
});

test("a match round-trips through JSON and through its bowlers", async () => {
  const games = gameOptionsArbitrary.chain((options) =>
    fc.array(createDetailedGameArbitrary(fc.constant(options)), { minLength: 1, maxLength: 3 }),
  );
  await fc.assert(
    fc.property(games, fc.string(), (list, name) => {
      const match = Match.from(
        list.map((game, index) => ({ name, team: name, handicap: index, left: index === 1, game: game.undo() })),
      );
      expect(Match.fromJSON(JSON.stringify(match)).toJSON()).toEqual(match.toJSON());
      expect(Match.from(match.bowlers).toJSON()).toEqual(match.toJSON());
    }),
    { numRuns: 40 },
  );
});

test("mutated JSON is refused, or gives a legal match with exactly the balls and handicaps in it", () => {
  const text = JSON.stringify(
    createTwoBowlerMatch([{ standing: [7, 10] }, 1, 10], "9/ F").withBowler(0, { handicap: 12, team: "Aces" }),
  );
  const values = [...text.matchAll(/(?<=[:[,])(?:\d+|null|true|false|"[^"]*"(?!:))/g)];
  const replacements = ["null", "-1", "0", "3", "9", "11", "1.5", "1e999", '"7"', "true", "[]", "{}", "[7]", ""];
  const texts = values.flatMap(({ 0: original, index }) =>
    replacements.map((replacement) => text.slice(0, index) + replacement + text.slice(index + original.length)),
  );
  const acceptedTexts = texts.filter(
    (mutatedText) => getResultOrRefused(() => Match.fromJSON(mutatedText)) !== "refused",
  );
  for (const mutatedText of acceptedTexts) {
    const totals = Match.fromJSON(mutatedText).bowlers.map(({ total }) => total);
    const savedBowlers = JSON.parse(mutatedText).bowlers;
    expect(totals).toEqual(
      savedBowlers.map(
        ({ game, handicap }) =>
          scoreWithOracle(
            game.balls.map(({ pins }) => pins),
            game,
          ).total + handicap,
      ),
    );
    expect(totals.every(Number.isInteger)).toBe(true);
  }
  expect([acceptedTexts.length > 0, acceptedTexts.length < texts.length]).toEqual([true, true]);
});
