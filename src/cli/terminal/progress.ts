// A progress bar on standard error. It appears only on a terminal, for a file that takes over a second to read.
import { clearStatusLine, isTerminal, writeStatusLine } from "./output.js";

const INITIAL_DELAY_MS = 1000;
const REDRAW_INTERVAL_MS = 100;
const BAR_WIDTH = 30;

function formatProgress(bytesRead: number, totalBytes: number): string {
  const fraction = Math.min(1, bytesRead / totalBytes);
  const bar = `${"█".repeat(fraction * BAR_WIDTH).padEnd(BAR_WIDTH, "░")} ${Math.floor(100 * fraction)}%  `;
  return `${totalBytes > 0 ? bar : ""}${Math.round(bytesRead / 1e6)} MB read`;
}

/**
 * Passes `chunks` through, and updates the progress bar as they are consumed.
 *
 * @param totalBytes - The size of the file, or 0 if it is unknown.
 */
export async function* trackProgress(
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  totalBytes: number,
): AsyncGenerator<Uint8Array> {
  let nextDrawTime = Date.now() + INITIAL_DELAY_MS;
  let bytesRead = 0;
  try {
    for await (const chunk of chunks) {
      bytesRead += chunk.length;
      if (Date.now() >= nextDrawTime && isTerminal("stderr")) {
        writeStatusLine(formatProgress(bytesRead, totalBytes));
        nextDrawTime = Date.now() + REDRAW_INTERVAL_MS;
      }
      yield chunk;
    }
  } finally {
    clearStatusLine();
  }
}
