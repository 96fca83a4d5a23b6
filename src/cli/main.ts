#!/usr/bin/env node
import { PinfallError } from "../index.js";
import { runScore } from "./commands/score.js";
import { CommandError, UsageError } from "./errors.js";
import { escapeControlCharacters, EXIT_STATUS, writeStderr } from "./terminal/output.js";
import { importWithCompileCache } from "./v8-tuning.js";

type Command = (args: string[]) => Promise<void>;

// Loaded on demand, so that scoring one game starts quickly.
const COMMAND_LOADERS = new Map<string | undefined, () => Promise<Command>>([
  ["check", async () => (await import("./commands/check.js")).runCheck],
  ["stats", async () => (await import("./commands/stats.js")).runStats],
  ["league", async () => (await import("./commands/league.js")).runLeague],
  ["serve", async () => (await import("./commands/serve.js")).runServe],
]);

async function runCommand(args: string[]): Promise<void> {
  if (args[0] === "help") return runCommand(COMMAND_LOADERS.has(args[1]) ? [args[1]!, "--help"] : ["--help"]);
  const loadCommand = COMMAND_LOADERS.get(args[0]);
  if (!loadCommand) return runScore(args);
  return (await importWithCompileCache(loadCommand))(args.slice(1));
}

/** Formats an expected error as its message, and any other error with its stack trace. */
function formatError(error: unknown, commandName: string | undefined): string {
  if (!(error instanceof CommandError || error instanceof PinfallError)) {
    const lines = String(error instanceof Error ? error.stack : error).split("\n");
    return `pinfall: unexpected error\n${lines.map(escapeControlCharacters).join("\n")}\n`;
  }
  const isUsageError = error instanceof UsageError || (error instanceof PinfallError && error.code === "bad-option");
  const helpCommand = COMMAND_LOADERS.has(commandName) ? `pinfall ${commandName} --help` : "pinfall --help";
  return `pinfall: ${escapeControlCharacters(error.message)}\n${isUsageError ? `Try ${helpCommand}.\n` : ""}`;
}

runCommand(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = EXIT_STATUS.error;
  return writeStderr(formatError(error, process.argv[2]));
});
