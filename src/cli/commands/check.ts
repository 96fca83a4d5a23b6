// `pinfall check FILE...` validates every game and lists the problems.
import type { CheckedGame, Status } from "../../logs/index.js";
import { formatCount, formatInteger } from "../../render/index.js";
import { getExclusiveFlag, parseFlags } from "../arguments.js";
import { CleanLogBuffer } from "../files/csv-output.js";
import { FILE_FLAGS } from "../files/file-flags.js";
import { ScoreFiles } from "../files/score-files.js";
import { applyStyle, escapeControlCharacters, writeStderr, writeStdout } from "../terminal/output.js";
import { reportProblems } from "../terminal/problems.js";

/** Fields that `--json` omits when they are `null`. */
const OPTIONAL_FIELDS = [
  ...["number", "team", "week", "opponent", "lane", "entering", "handicap"],
  ...["practice", "centre", "pattern", "ball", "notes"],
  ...["position", "group", "averageOverride", "pointsOverride", "priorGames", "priorPins", "priorWon", "priorLost"],
] as const;

type StatusCounts = Record<Status, number>;

function formatJsonLine(record: CheckedGame): string {
  const { file, sheet, line, bowler, date, event, game, total, stated, status, problem } = record;
  const marks = game && String(game);
  const json: Record<string, unknown> = {
    file,
    sheet,
    line,
    bowler,
    date,
    event,
    marks,
    total,
    stated,
    status,
    problem,
  };
  for (const field of OPTIONAL_FIELDS) if (record[field] !== null) json[field] = record[field];
  if (record.vacant) json.vacant = true;
  // `JSON.stringify` leaves some control characters unescaped. Escaping them does not change the parsed value.
  return `${escapeControlCharacters(JSON.stringify(json))}\n`;
}

function formatSummary({ absent, ...counts }: StatusCounts): string {
  const problemCount = counts.unfinished + counts.mismatch + counts.invalid;
  const breakdown = Object.entries(counts).flatMap(([status, count]) =>
    count > 0 ? [`${formatInteger(count)} ${status}`] : [],
  );
  return [
    `${formatCount(counts.ok + counts["total-only"] + problemCount, "game")} checked, `,
    problemCount > 0 ? `${formatInteger(problemCount)} with a problem` : "no problems",
    breakdown.length > 0 ? ` (${breakdown.join(", ")}).` : ".",
    absent > 0 ? ` ${formatInteger(absent)} absent.` : "",
  ].join("");
}

export async function runCheck(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(args, FILE_FLAGS);
  if (values.help) return writeStdout((await import("../help.js")).CHECK_HELP);
  const format = getExclusiveFlag(values, ["json", "csv"]);
  // With `--json` or `--csv`, standard output carries the games, so problems go to standard error.
  const [writeReport, reportStream] = format ? ([writeStderr, "stderr"] as const) : ([writeStdout, "stdout"] as const);

  const counts: StatusCounts = { ok: 0, "total-only": 0, absent: 0, unfinished: 0, mismatch: 0, invalid: 0 };
  const cleanLog = format === "csv" ? new CleanLogBuffer() : undefined;
  let hasResults = false;
  const scoreFiles = new ScoreFiles(positionals, values);
  const isComplete = await scoreFiles.readGames({ requireDates: format === "csv" }, async (games) => {
    for (const { status } of games) counts[status]++;
    if (format === "json") await writeStdout(games.map(formatJsonLine).join(""));
    await cleanLog?.addGames(games);
    await reportProblems(games, writeReport);
    hasResults = true;
  });

  if (isComplete) await scoreFiles.saveIfRequested();
  if (!hasResults) return;
  await cleanLog?.writeLog();
  const summary = formatSummary(counts) + (isComplete ? "" : " Not every file could be read to its end.");
  await writeReport(`${applyStyle(process.exitCode ? "red" : "green", summary, reportStream)}\n`);
}
