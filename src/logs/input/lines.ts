/** Yields batches of lines, split at LF, CRLF or CR. A line longer than `maxLength` is truncated to a length above it. */
export async function* splitLines(chunks: AsyncIterable<string>, maxLength: number): AsyncGenerator<string[]> {
  let partialLine = "";
  let endedWithCarriageReturn = false;
  for await (const chunk of chunks) {
    if (chunk === "") continue;
    const text = endedWithCarriageReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    endedWithCarriageReturn = chunk.endsWith("\r");
    const lines = text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
    // An overlong line has already been yielded; discard its remainder.
    if (partialLine.length > maxLength) {
      if (lines.length === 1) continue;
      lines.shift();
    } else {
      lines[0] = partialLine + lines[0];
    }
    partialLine = lines.pop()!;
    if (partialLine.length > maxLength) lines.push(partialLine);
    if (lines.length > 0) yield lines;
  }
  if (partialLine && partialLine.length <= maxLength) yield [partialLine];
}
