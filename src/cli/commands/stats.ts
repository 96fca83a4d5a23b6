// `pinfall stats FILE...` prints each bowler's statistics.
import { BowlerTally, counts, gameFilter, statistics, type BowlerStatistics, type GameFilter } from "../../index.js";
import { readDate, toCSV } from "../../logs/index.js";
import { formatCount } from "../../render/index.js";
import {
  BOOLEAN_FLAG,
  createFlagError,
  getExclusiveFlag,
  parseFlags,
  HANDICAP_FLAGS,
  parseHandicapFlags,
  parseInteger,
  STRING_FLAG,
  type FlagValues,
} from "../arguments.js";
import { UsageError } from "../errors.js";
import { escapeRowsForTerminal } from "../files/csv-output.js";
import { FILE_FLAGS, parseLogOptions } from "../files/file-flags.js";
import { ScoreFiles } from "../files/score-files.js";
import { escapeControlCharacters, streamToStdout, writeStderr, writeStdout } from "../terminal/output.js";
import { reportProblems } from "../terminal/problems.js";
import { renderStatsReport } from "../terminal/stats-report.js";
import { StatsSummary } from "../terminal/stats-summary.js";

const FLAGS = {
  ...FILE_FLAGS,
  ...HANDICAP_FLAGS,
  bowler: STRING_FLAG,
  event: STRING_FLAG,
  team: STRING_FLAG,
  from: STRING_FLAG,
  to: STRING_FLAG,
  game: STRING_FLAG,
  centre: STRING_FLAG,
  center: STRING_FLAG,
  lane: STRING_FLAG,
  pattern: STRING_FLAG,
  ball: STRING_FLAG,
  practice: BOOLEAN_FLAG,
  "no-practice": BOOLEAN_FLAG,
};

type StatsFlagValues = FlagValues<typeof FLAGS>;

function parseDateFilter(values: StatsFlagValues): GameFilter {
  const dateOrder = parseLogOptions(values).dates;
  const [from, to] = (["from", "to"] as const).map((flag) => {
    const text = values[flag];
    if (text === undefined) return undefined;
    const date = readDate(text, dateOrder);
    if (!date) throw createFlagError(flag, "a date such as 2026-03-14", text);
    return date;
  });
  if (from && to && from > to) throw new UsageError(`--from ${from} is after --to ${to}.`);
  return { from, to };
}

function parseLabelFilter(values: StatsFlagValues): GameFilter {
  const { bowler, event, team, lane, pattern, ball, game } = values;
  const practiceFlag = getExclusiveFlag(values, ["practice", "no-practice"]);
  return {
    ...{ bowler, event, team, lane, pattern, ball },
    centre: values[getExclusiveFlag(values, ["centre", "center"]) ?? "centre"],
    practice: practiceFlag && practiceFlag === "practice",
    number: parseInteger("game", game),
  };
}

function* generateJsonChunks(bowlers: Iterable<BowlerStatistics>): Generator<string> {
  let separator = "";
  yield "[";
  for (const bowler of bowlers) {
    yield separator + escapeControlCharacters(JSON.stringify(bowler));
    separator = ",";
  }
  yield "]\n";
}

function* generateCsvChunks(bowlers: Iterable<BowlerStatistics>): Generator<string> {
  type CsvField = Exclude<keyof BowlerStatistics, "leaves" | "practice">;
  const metrics = Object.keys(statistics([])).filter((key) => key !== "leaves" && key !== "exactAverage");
  const fields = ["bowler", "rules", "frameCount", ...metrics, "handicap", "exactAverage"] as CsvField[];
  yield toCSV([[...fields, "practice"]]);
  for (const bowler of bowlers) {
    yield toCSV(escapeRowsForTerminal([[...fields.map((field) => bowler[field]), String(bowler.practice)]]));
  }
}

export async function runStats(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(args, FLAGS);
  if (values.help) return writeStdout((await import("../help.js")).STATS_HELP);
  const format = getExclusiveFlag(values, ["json", "csv"]);
  const scoreFiles = new ScoreFiles(positionals, values);
  const savedHandicap = scoreFiles.savedConfig.league?.handicap;
  const flagHandicap = parseHandicapFlags(values, savedHandicap);
  const handicapRule = (flagHandicap === undefined ? savedHandicap : flagHandicap) ?? undefined;
  const isInDateRange = gameFilter(parseDateFilter(values));
  const matchesLabels = gameFilter(parseLabelFilter(values));

  const tally = new BowlerTally({ handicap: handicapRule });
  const summary = new StatsSummary();
  let [gameCount, problemCount, undatedCount] = [0, 0, 0];
  const requireDates = (values.from ?? values.to) !== undefined;
  const isComplete = await scoreFiles.readGames({ requireDates }, async (games) => {
    for (const game of games) {
      if (game.problem) problemCount++;
      if (!matchesLabels(game)) continue;
      if (!isInDateRange(game)) {
        if (!game.date && counts(game)) undatedCount++;
      } else if (tally.add(game)) {
        gameCount++;
        if (!format) summary.addGame(game);
      }
    }
    await reportProblems(games, writeStderr);
  });
  // Averages over only some of the files would be wrong without looking wrong.
  if (!isComplete) return;
  await scoreFiles.saveIfRequested({ league: { handicap: flagHandicap } });

  if (problemCount > 0) await writeStderr(`Left out: ${formatCount(problemCount, "game")} with a problem.\n`);
  if (undatedCount > 0) await writeStderr(`Left out: ${formatCount(undatedCount, "game")} without a date.\n`);
  if (gameCount === 0) await writeStderr("No games match.\n");
  if (format) await streamToStdout(format === "json" ? generateJsonChunks(tally) : generateCsvChunks(tally));
  else if (gameCount > 0) await streamToStdout(renderStatsReport(tally, summary, handicapRule));
}
