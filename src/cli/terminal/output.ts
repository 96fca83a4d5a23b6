// Standard output and standard error: colour, escaping, back-pressure and closed pipes.
import { fstatSync, writeSync } from "node:fs";
import { styleText } from "node:util";

/** `problem`: a game or a row is invalid. `error`: invalid usage, or a file that cannot be read at all. */
export const EXIT_STATUS = { problem: 1, error: 2 };

const OUTPUT_BUFFER_LENGTH = 2 ** 16;
const DEFAULT_TERMINAL_WIDTH = 80;
const STDOUT_DESCRIPTOR = 1;
const STDERR_DESCRIPTOR = 2;

export type StreamName = "stdout" | "stderr";
export type TextStyle = "bold" | "dim" | "red" | "green" | "yellow" | "cyan" | "magenta";

// Creating `process.stdout` or `process.stderr` takes several milliseconds, so files and pipes use the descriptor.
const DESCRIPTORS = { stdout: STDOUT_DESCRIPTOR, stderr: STDERR_DESCRIPTOR };
const IS_CHARACTER_DEVICE = {
  stdout: fstatSync(STDOUT_DESCRIPTOR).isCharacterDevice(),
  stderr: fstatSync(STDERR_DESCRIPTOR).isCharacterDevice(),
};

export function isTerminal(streamName: StreamName): boolean {
  return IS_CHARACTER_DEVICE[streamName] && process[streamName].isTTY;
}

/** Whether the user can answer a prompt. In a pipeline, another program such as a pager may be using the terminal. */
export function isInteractive(): boolean {
  if (!isTerminal("stderr") || !process.stdin.isTTY || process.env.TERM === "dumb") return false;
  return isTerminal("stdout") || fstatSync(STDOUT_DESCRIPTOR).isFile();
}

export function getTerminalWidth(): number {
  return (isTerminal("stdout") && process.stdout.columns) || DEFAULT_TERMINAL_WIDTH;
}

/** Adds ANSI styling to `text`, unless the stream is not a terminal or `NO_COLOR` is set. */
export function applyStyle(style: TextStyle, text: string, streamName: StreamName = "stdout"): string {
  return isTerminal(streamName) ? styleText(style, text, { stream: process[streamName] }) : text;
}

/** Replaces control and bidirectional characters with `\uXXXX`, so that user text cannot control the terminal. */
export function escapeControlCharacters(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

let isStatusLineVisible = false;

/** Shows `text` on standard error, which must be a terminal, until the next status line or other output. */
export function writeStatusLine(text: string): void {
  // Truncated to the terminal's width, because `\r` cannot overwrite a wrapped line.
  process.stderr.write(`\r${text.slice(-Math.max(0, process.stderr.columns - 1))}`);
  isStatusLineVisible = true;
}

export function clearStatusLine(): void {
  if (!isStatusLineVisible) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
  isStatusLineVisible = false;
}

/** Returns the number of bytes written synchronously. The stream writes the remainder and reports any error. */
function writeToDescriptor(streamName: StreamName, bytes: Buffer): number {
  try {
    return isTerminal(streamName) ? 0 : writeSync(DESCRIPTORS[streamName], bytes);
  } catch {
    return 0;
  }
}

/** Resolves once `text` is flushed, so that a slow consumer slows the command instead of filling its memory. */
async function writeText(streamName: StreamName, text: string, onError: (error: Error) => void): Promise<void> {
  if (!text) return;
  if (isTerminal(streamName)) clearStatusLine();
  const bytes = Buffer.from(text);
  const remainder = bytes.subarray(writeToDescriptor(streamName, bytes));
  if (remainder.length === 0) return;
  const stream = process[streamName];
  if (!stream.listeners("error").includes(onError)) stream.on("error", onError);
  await new Promise<void>((resolve) => stream.write(remainder, (error) => resolve(error ? onError(error) : undefined)));
}

function handleStdoutError(error: NodeJS.ErrnoException): never {
  // The consumer closed the pipe, as in `pinfall < games.txt | head`.
  if (error.code === "EPIPE") process.exit();
  console.error(`pinfall: Cannot write to standard output: ${error.message}`);
  process.exit(EXIT_STATUS.error);
}

function ignoreWriteError(): void {}

export function writeStdout(text: string): Promise<void> {
  return writeText("stdout", text, handleStdoutError);
}

/** Ignores write errors: results are still written if standard error is closed, and the exit status is still set. */
export function writeStderr(text: string): Promise<void> {
  return writeText("stderr", text, ignoreWriteError);
}

/** Writes one dimmed line of information to standard error. `text` may contain user text. */
export function writeNote(text: string): Promise<void> {
  return writeStderr(`${applyStyle("dim", escapeControlCharacters(text), "stderr")}\n`);
}

/** Writes output that may be too long for one string. */
export async function streamToStdout(chunks: Iterable<string>): Promise<void> {
  let buffer = "";
  for (const chunk of chunks) {
    buffer += chunk;
    if (buffer.length < OUTPUT_BUFFER_LENGTH) continue;
    await writeStdout(buffer);
    buffer = "";
  }
  await writeStdout(buffer);
}
