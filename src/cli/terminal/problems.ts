// Terminal output for problems in score files, one line each in the form `file:line: message`.
import type { CheckedGame } from "../../logs/index.js";
import { quoteValue } from "../../render/index.js";
import { escapeControlCharacters, EXIT_STATUS } from "./output.js";

interface Location {
  readonly file: string | null;
  readonly line?: number | null | undefined;
  readonly sheet?: string | null | undefined;
}

/** Formats a location such as `season.xlsx:12 (sheet "Week 3")`, with control characters escaped. */
export function formatLocation({ file, line, sheet }: Location): string {
  return escapeControlCharacters(`${file}${line ? `:${line}` : ""}${sheet ? ` (sheet ${quoteValue(sheet)})` : ""}`);
}

function formatProblem(game: CheckedGame): string {
  const message = [game.bowler, game.problem].filter(Boolean).join(": ");
  return `${formatLocation(game)}: ${escapeControlCharacters(message)}\n`;
}

/** Writes the problems of `games`, and sets the exit status. A problem that several games share is listed once. */
export async function reportProblems(
  games: readonly CheckedGame[],
  write: (text: string) => Promise<void>,
): Promise<void> {
  const lines = new Set(games.filter(({ problem }) => problem).map(formatProblem));
  if (lines.size === 0) return;
  process.exitCode ??= EXIT_STATUS.problem;
  await write([...lines].join(""));
}
