// Scores one game per line of standard input. Output is written after each chunk, so a live feed is answered at once.
import { StringDecoder } from "node:string_decoder";
import { PinfallError } from "../../index.js";
import { splitLines } from "../../logs/input/lines.js";
import { formatInteger } from "../../render/index.js";
import { readStdinChunks } from "../files/input.js";
import { escapeControlCharacters, EXIT_STATUS, writeStderr, writeStdout } from "../terminal/output.js";

const BASE_MAX_LINE_LENGTH = 100_000;
const MAX_LINE_LENGTH_PER_FRAME = 20;

/** Converts a game's notation to its output. Throws a `PinfallError` for an invalid game. */
export type GameFormatter = (notation: string) => string | number;

async function* decodeUtf8(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end();
}

export async function scoreLines(
  formatGame: GameFormatter,
  { frameCount, isJson }: { frameCount: number; isJson: boolean },
): Promise<void> {
  const maxLength = BASE_MAX_LINE_LENGTH + MAX_LINE_LENGTH_PER_FRAME * frameCount;
  const lengthError = new PinfallError("too-large", `A line may have at most ${formatInteger(maxLength)} characters.`);
  let lineNumber = 0;

  for await (const lines of splitLines(decodeUtf8(readStdinChunks()), maxLength)) {
    let output = "";
    let errorOutput = "";
    for (const line of lines) {
      lineNumber++;
      try {
        if (line.length > maxLength) throw lengthError;
        output += line.trim() ? `${formatGame(line)}\n` : "\n";
      } catch (error) {
        if (!(error instanceof PinfallError)) throw error;
        const { code, frame, ball, offset } = error;
        const message = escapeControlCharacters(error.message);
        const details = { code, message, frame, ball, offset };
        output += isJson ? `${JSON.stringify({ line: lineNumber, error: details })}\n` : "?\n";
        errorOutput += `line ${lineNumber}: ${message}\n`;
      }
    }
    if (errorOutput) process.exitCode = EXIT_STATUS.problem;
    await writeStdout(output);
    await writeStderr(errorOutput);
  }
}
