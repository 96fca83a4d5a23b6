import assert from "node:assert/strict";
import bowling from "bowling";
import { calculateScore, Game, Match, RULES_NAMES, scoreDistribution } from "../dist/index.js";
import { generateLeagueGames, SEED } from "./games.js";
import { reportSpeedup, reportHeading, measureMedianTimes, reportAgainstLimit, reportTimeRatio } from "./report.js";

function scoreWithTextbookLoop(rolls) {
  let total = 0;
  for (let frame = 0, index = 0; frame < 10; frame++) {
    if (rolls[index] === 10) {
      total += 10 + rolls[index + 1] + rolls[index + 2];
      index += 1;
    } else {
      const pins = rolls[index] + rolls[index + 1];
      total += pins === 10 ? 10 + rolls[index + 2] : pins;
      index += 2;
    }
  }
  return total;
}

/** Compiles a separate loop for each job, so that call sites stay monomorphic, and checks the sum of its scores. */
function createJob(inputs, score, expected) {
  const loop = new Function(
    "inputs",
    "score",
    `let sum = 0; /* ${Math.random()} */
    for (let index = 0; index < inputs.length; index++) sum += score(inputs[index]);
    return sum;`,
  );
  return () => assert.equal(loop(inputs, score), expected);
}

const games = generateLeagueGames(100_000, SEED);
const counts = games.map((game) => game.counts);
const marks = games.map((game) => game.marks);
const sum = counts.reduce((total, rolls) => total + scoreWithTextbookLoop(rolls), 0);
const arrayJobs = [createJob(counts, calculateScore, sum), createJob(counts, scoreWithTextbookLoop, sum)];

reportHeading("Library, 100,000 distinct games");
reportSpeedup("calculateScore on arrays, vs. the textbook", ...measureMedianTimes(arrayJobs, 101), 2);

// `bowling` takes an array of frames, so its time includes splitting the text.
const [bowlingMs, marksMs, framesMs] = measureMedianTimes(
  [
    createJob(marks, (text) => bowling(text.split(" ")).at(-1).cumulative, sum),
    createJob(marks, calculateScore, sum),
    createJob(marks, (text) => Game.from(text).frames.at(-1).runningTotal, sum),
  ],
  9,
);
reportSpeedup("calculateScore on marks, vs. bowling", marksMs, bowlingMs, 25);
reportSpeedup("Game.from(marks).frames, vs. bowling", framesMs, bowlingMs, 6);

reportHeading("A ball at a time, 2,000 matches of five");
// Both sides bowl the same balls; a match takes them in turn order.
const countsByMatch = Array.from({ length: 2000 }, (_, index) => counts.slice(5 * index, 5 * index + 5));
const bowlAsGames = (lists) => {
  let total = 0;
  for (const balls of lists) {
    let game = Game.from();
    for (let ball = 0; game.next; ball++) game = game.roll(balls[ball]);
    total += game.total;
  }
  return total;
};
const bowlAsMatch = (lists) => {
  let match = Match.from(["Ana", "Bo", "Cy", "Di", "Ed"]);
  const bowled = lists.map(() => 0);
  let bowlers;
  while (match.up !== null) {
    match = match.roll(lists[match.up][bowled[match.up]++]);
    bowlers = match.bowlers;
  }
  return bowlers.reduce((total, bowler) => total + bowler.total, 0);
};
const pinfall = countsByMatch.flat().reduce((total, rolls) => total + scoreWithTextbookLoop(rolls), 0);
reportTimeRatio(
  "Match with up and bowlers, vs. Game with next",
  ...measureMedianTimes(
    [createJob(countsByMatch, bowlAsMatch, pinfall), createJob(countsByMatch, bowlAsGames, pinfall)],
    11,
  ),
  3,
);

reportHeading("Rule sets, a million balls of each, in one process");
const sets = RULES_NAMES.map((rules) => {
  const options = { rules };
  const lists = generateLeagueGames(30_000, SEED + 1, options).map((game) => game.counts);
  const total = lists.reduce((all, list) => all + Game.from(list, options).total, 0);
  return { rules, balls: lists.flat().length, run: createJob(lists, (list) => calculateScore(list, options), total) };
});
const perBall = measureMedianTimes(
  sets.map(({ run }) => run),
  51,
).map((time, index) => (time * 1e6) / sets[index].balls);
for (const [index, { rules }] of sets.entries()) {
  if (index > 0) reportTimeRatio(`${rules}, vs. tenpin`, perBall[index], perBall[0], 1.5);
}
reportSpeedup("tenpin after all those, vs. the textbook", ...measureMedianTimes(arrayJobs, 101), 2);

reportHeading("Projections and long games");
const measureSlowest = (jobs) => Math.max(...measureMedianTimes(jobs, 21));
const needs = RULES_NAMES.flatMap((rules) => [150, 299].map((target) => () => Game.from([], { rules }).needs(target)));
reportAgainstLimit("needs from the first frame, slowest rule set", measureSlowest(needs), "ms", 5);
reportAgainstLimit("scoreDistribution()", measureSlowest([scoreDistribution]), "ms", 50);

const createRollJob = (frameCount) => () => {
  let game = Game.from([], { frameCount });
  while (!game.complete) game = game.roll(5);
};
const createLongGameJob = (frameCount) => {
  const countsByMatch = new Uint8Array(2 * frameCount + 1).fill(5);
  return () => calculateScore(countsByMatch, { frameCount });
};
reportTimeRatio(
  "roll: a million frames, vs. a tenth as many",
  ...measureMedianTimes([createRollJob(1e6), createRollJob(1e5)], 5),
);
reportTimeRatio(
  "calculateScore: the same",
  ...measureMedianTimes([createLongGameJob(1e6), createLongGameJob(1e5)], 11),
);
