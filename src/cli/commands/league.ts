// `pinfall league FILE...` prints a season's standings.
import {
  attempt,
  LeagueRuleError,
  OverlappingEventsError,
  nameKey,
  PinfallError,
  SeasonError,
  selectEventRecords,
  standings,
  type LeagueDiagnostic,
  type PlayedGame,
  type Standings,
} from "../../index.js";
import { mergeConfig, type PinfallConfig } from "../../logs/index.js";
import { formatCount, quoteValue } from "../../render/index.js";
import {
  buildBowlerView,
  buildLeagueView,
  buildTeamView,
  renderReportDocument,
  type ReportView,
} from "../../render/league/index.js";
import { BOOLEAN_FLAG, getExclusiveFlag, parseFlags, STRING_FLAG, type FlagValues } from "../arguments.js";
import { UsageError } from "../errors.js";
import { FILE_FLAGS, formatFlag } from "../files/file-flags.js";
import { ScoreFiles } from "../files/score-files.js";
import { renderLeagueReport } from "../terminal/league-report.js";
import { applyStyle, escapeControlCharacters, EXIT_STATUS, writeStderr, writeStdout } from "../terminal/output.js";
import { formatLocation } from "../terminal/problems.js";
import { createRuleUsageError, parseLeagueOptions, RULE_FLAGS } from "./league-flags.js";

const FLAGS = {
  ...FILE_FLAGS,
  ...RULE_FLAGS,
  html: BOOLEAN_FLAG,
  title: STRING_FLAG,
  event: STRING_FLAG,
  bowler: STRING_FLAG,
  team: STRING_FLAG,
};

type LeagueFlagValues = FlagValues<typeof FLAGS>;

function createUnknownNameError(kind: "bowler" | "team", name: string, knownNames: string[]): UsageError {
  return new UsageError(`These weeks have no ${kind} called ${quoteValue(name)}. They have ${knownNames.join(", ")}.`);
}

/** @throws {UsageError} If no record belongs to `event`. */
function filterByEvent(records: PlayedGame[], event: string): PlayedGame[] {
  const eventRecords = selectEventRecords(records, event);
  if (eventRecords.length > 0) return eventRecords;
  const events = [...new Set(records.flatMap((record) => record.event ?? []))];
  const advice = events.length > 0 ? `Use ${formatEventFlags(events)}.` : 'The games have no event: use --event "".';
  throw new UsageError(`No game belongs to the event ${quoteValue(event)}. ${advice}`);
}

function formatEventFlags(events: readonly string[]): string {
  return events.map((event) => formatFlag("event", event)).join(" or ");
}

/** Returns the settings that the flags give, to be merged into `savedConfig`. */
function parseConfigFlags(values: LeagueFlagValues, savedConfig: PinfallConfig): PinfallConfig {
  const { event, title } = values;
  // A saved title names the saved event, so it does not apply to another one.
  const isOtherEvent = event && savedConfig.event && nameKey(event) !== nameKey(savedConfig.event);
  const league = parseLeagueOptions(values, savedConfig.league);
  return { title: title ?? (isOtherEvent ? "" : undefined), event, league };
}

function buildView(season: Standings, { bowler, team }: LeagueFlagValues, title: string | undefined): ReportView {
  if (bowler !== undefined) {
    const view = buildBowlerView(season, bowler);
    if (view) return view;
    const bowlerNames = season.bowlers.map((row) => row.bowler);
    throw createUnknownNameError("bowler", bowler, bowlerNames);
  }
  if (team !== undefined) {
    const view = buildTeamView(season, team);
    if (view) return view;
    const teamNames = season.teams.map((row) => row.team);
    throw createUnknownNameError("team", team, teamNames);
  }
  return buildLeagueView(season, title);
}

function formatDiagnostics(diagnostics: readonly LeagueDiagnostic[], prefix = ""): string {
  return diagnostics
    .map((diagnostic) => `${formatLocation(diagnostic)}: ${prefix}${escapeControlCharacters(diagnostic.message)}\n`)
    .join("");
}

async function printStandings(args: string[]): Promise<void> {
  const { values, positionals: files } = parseFlags(args, FLAGS);
  if (values.help) return writeStdout((await import("../help.js")).LEAGUE_HELP);
  if (values.csv) throw new UsageError("league supports --html and --json, but not --csv.");
  const format = getExclusiveFlag(values, ["json", "html"]);
  getExclusiveFlag(values, ["bowler", "team"]);
  const htmlFile = files.find((file) => /\.html?$/i.test(file));
  if (htmlFile && values.html) {
    throw new UsageError(`--html takes no file name. To save the page, use: --html > ${htmlFile}`);
  }
  const scoreFiles = new ScoreFiles(files, values);
  const flagConfig = parseConfigFlags(values, scoreFiles.savedConfig);
  const { title, event, league: rules } = mergeConfig(scoreFiles.savedConfig, flagConfig);

  const allRecords: PlayedGame[] = [];
  const isComplete = await scoreFiles.readGames({ requireDates: true }, (games) => {
    for (const game of games) allRecords.push(game);
  });
  if (!isComplete) return;

  const records = event ? filterByEvent(allRecords, event) : allRecords;
  const view = attempt(() => buildView(standings(records, rules), values, title));
  if (view instanceof PinfallError && !(view instanceof SeasonError)) throw view;
  // Problems in the season's rows do not invalidate its rules. `--weeks` selects a view, so it is never saved.
  await scoreFiles.saveIfRequested({ ...flagConfig, league: { ...flagConfig.league, weeks: undefined } });
  if (view instanceof SeasonError) {
    process.exitCode = EXIT_STATUS.problem;
    return writeStderr(`${formatDiagnostics(view.problems)}${view.message}\n`);
  }

  if (format === "json") await writeStdout(`${escapeControlCharacters(JSON.stringify(view.standings))}\n`);
  else await writeStdout(format === "html" ? renderReportDocument(view.report) : renderLeagueReport(view.report));
  // Notes come last, so that they stay on the screen.
  if (records.length < allRecords.length) {
    const omitted = `${formatCount(allRecords.length - records.length, "game")} outside the event ${quoteValue(event)}`;
    await writeStderr(`Left out: ${escapeControlCharacters(omitted)}.\n`);
  }
  await writeStderr(formatDiagnostics(view.standings.notes, applyStyle("yellow", "note: ", "stderr")));
}

export async function runLeague(args: string[]): Promise<void> {
  try {
    await printStandings(args);
  } catch (error) {
    if (error instanceof LeagueRuleError) throw createRuleUsageError(error);
    if (error instanceof OverlappingEventsError) {
      throw new UsageError(`${error.message} Add ${formatEventFlags(error.events)}.`);
    }
    if (!(error instanceof PinfallError && error.code === "bad-file")) throw error;
    // The message contains an example table, so its line breaks are kept.
    process.exitCode = EXIT_STATUS.error;
    await writeStderr(`pinfall: ${error.message.split("\n").map(escapeControlCharacters).join("\n")}\n`);
  }
}
