// Reads files and standard input in chunks.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { CommandError } from "../errors.js";

export const STDIN_PATH = "-";
const STDIN_DESCRIPTOR = 0;
const CHUNK_SIZE = 2 ** 16;

// Synchronous, because loading Node's stream modules takes longer than reading a typical score file.
function* readDescriptor(descriptor: number): Generator<Uint8Array> {
  for (;;) {
    const buffer = Buffer.allocUnsafe(CHUNK_SIZE);
    const byteCount = readSync(descriptor, buffer);
    if (byteCount === 0) return;
    yield buffer.subarray(0, byteCount);
  }
}

export function* readFileChunks(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, "r");
  try {
    yield* readDescriptor(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** @throws {CommandError} If standard input is a directory, which `process.stdin` would present as empty. */
export function readStdinChunks(): Iterable<Uint8Array> | AsyncIterable<Uint8Array> {
  const stats = fstatSync(STDIN_DESCRIPTOR);
  if (stats.isDirectory()) throw new CommandError("Standard input is a directory.");
  // A pipe or a terminal may be non-blocking, so it is read as a stream.
  return stats.isFile() ? readDescriptor(STDIN_DESCRIPTOR) : process.stdin;
}
