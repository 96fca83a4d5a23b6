import { formatSeasonCsv, generateSeason } from "../src/testing/league-seasons.js";
import { SEED } from "./games.js";
import { writeInputFile, PINFALL_PATH, runNode } from "./processes.js";
import { reportHeading, measureMedianTimes, reportTimeRatio } from "./report.js";

const HANDICAP_FLAGS = ["--handicap", "90/220"];
const RULE_FLAGS = [...HANDICAP_FLAGS, "--establish", "12", "--match-points", "1/1", "--absent-match", "earn"];

function createSeasonFile(teams, weeks) {
  const rows = generateSeason(SEED, { teams, weeks, size: 5, games: 3, exceptionRate: 0.04 });
  return writeInputFile(0, null, formatSeasonCsv(rows));
}

function createLeagueJob(file, ...flags) {
  return () => runNode([PINFALL_PATH, "league", file, ...RULE_FLAGS, ...flags]);
}

reportHeading("League standings with match points, relative to stats on the same file");
const file = createSeasonFile(40, 36);
const [statsMs, terminalMs, htmlMs, jsonMs] = measureMedianTimes(
  [
    () => runNode([PINFALL_PATH, "stats", file, ...HANDICAP_FLAGS]),
    createLeagueJob(file),
    createLeagueJob(file, "--html"),
    createLeagueJob(file, "--json"),
  ],
  9,
);
reportTimeRatio("40 teams, 36 weeks", terminalMs, statsMs, 1.5);
reportTimeRatio("the same, --html", htmlMs, statsMs, 1.5);
reportTimeRatio("the same, --json", jsonMs, statsMs, 1.5);

reportHeading("A season ten times as large, relative to that one");
reportTimeRatio(
  "400 teams, 36 weeks",
  measureMedianTimes([createLeagueJob(createSeasonFile(400, 36))], 3)[0],
  terminalMs,
  10,
);
reportTimeRatio(
  "40 teams, 360 weeks",
  measureMedianTimes([createLeagueJob(createSeasonFile(40, 360))], 3)[0],
  terminalMs,
  10,
);
