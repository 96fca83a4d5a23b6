import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { generateLeagueGames, SEED } from "./games.js";
import { writeInputFile, getPeerPath, PINFALL_PATH, runNode } from "./processes.js";
import { reportSpeedup, reportHeading, measureMedianTimes, reportTimeRatio } from "./report.js";

const SEASON_CSV = fileURLToPath(new URL("../examples/season.csv", import.meta.url));
const SMALL_WORKBOOK = fileURLToPath(new URL("../fixtures/logs/saved/three-sheets.xlsx", import.meta.url));
const STARTUP_ROUND_COUNT = 41;

const games = generateLeagueGames(100_000, SEED + 2);
const getMarks = (index) => games[index % games.length].marks;

reportHeading("Command start-up, compared with Node on an empty module");
for (const [label, args, goal] of [
  ["one game", [getMarks(0)], 1.25],
  ["stats on examples/season.csv", ["stats", SEASON_CSV], 2.5],
  ["league on examples/season.csv", ["league", SEASON_CSV, "--handicap", "90/220", "--establish", "9"], 2.5],
  ["stats on a small workbook", ["stats", SMALL_WORKBOOK]],
]) {
  const jobs = [[PINFALL_PATH, ...args], [getPeerPath("empty")]].map((command) => () => runNode(command));
  reportTimeRatio(label, ...measureMedianTimes(jobs, STARTUP_ROUND_COUNT), goal);
}

reportHeading("Command on large input");
const inputFile = writeInputFile(1e6, getMarks);
const outputs = [];
const jobs = [PINFALL_PATH, getPeerPath("readline")].map(
  (script, index) => () => (outputs[index] = runNode([script], inputFile).stdout),
);
reportSpeedup("a million lines, against readline and bowling", ...measureMedianTimes(jobs, 3), 15);
assert(outputs[0].equals(outputs[1]), "The two programs wrote different totals.");
