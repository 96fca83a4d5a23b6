// Opens any supported source as a stream of text, or as the bytes of a workbook.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { PinfallError, quoteValue } from "../../rules/errors.js";
import { createEncodingQuestionError } from "../question.js";
import { isWorkbook, assertSupportedBinaryFormat, SIGNATURE_LENGTH } from "./file-types.js";

/** A score file: its text, its bytes, a `File` or `Blob`, or a stream of text or bytes. */
export type LogSource =
  | string
  | ArrayBuffer
  | Uint8Array
  | { stream(): AsyncIterable<Uint8Array> | WebStream }
  | AsyncIterable<string | Uint8Array>
  | WebStream;

/** The subset of `ReadableStream` that the reader uses. */
interface WebStream {
  getReader(): { read(): Promise<{ done: boolean; value?: string | Uint8Array | undefined }>; cancel(): Promise<void> };
}

export type Chunk = string | Uint8Array;
type Decoder = InstanceType<typeof TextDecoder>;

/** Small enough that the rows of one chunk are garbage before a scavenge has to copy them. */
const CHUNK_SIZE = 2 ** 14;

/** Safari's `ReadableStream` is not async iterable. */
async function* readStream(stream: WebStream): AsyncGenerator<unknown> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

function toIterable(source: LogSource): Iterable<unknown> | AsyncIterable<unknown> {
  if (source instanceof ArrayBuffer) return [new Uint8Array(source)];
  if (typeof source === "object" && source !== null) {
    if ("getReader" in source) return readStream(source);
    if (Symbol.asyncIterator in source) return source;
    if ("stream" in source && typeof source.stream === "function") return toIterable(source.stream());
  }
  return [source];
}

/** Yields the source in chunks of at most `CHUNK_SIZE` characters or bytes. */
export async function* readChunks(source: LogSource): AsyncGenerator<Chunk> {
  for await (const item of toIterable(source)) {
    if (typeof item !== "string" && !(item instanceof Uint8Array)) {
      throw new PinfallError(
        "bad-option",
        `readLog: source must be text, bytes, a Blob or a stream, received ${quoteValue(item)}.`,
      );
    }
    for (let start = 0; start < item.length; start += CHUNK_SIZE) {
      const end = start + CHUNK_SIZE;
      yield typeof item === "string" ? item.slice(start, end) : item.subarray(start, end);
    }
  }
}

/** Takes items up to and including the first for which `shouldContinue` is false. The generator stays open. */
export async function takeWhile<T>(items: AsyncGenerator<T>, shouldContinue: (item: T) => boolean): Promise<T[]> {
  const taken: T[] = [];
  for (let next = await items.next(); !next.done; next = await items.next()) {
    taken.push(next.value);
    if (!shouldContinue(next.value)) break;
  }
  return taken;
}

export type OpenedSource = { closeSource(): Promise<unknown> } & (
  { readonly workbook: AsyncIterable<Uint8Array> } | { readonly text: AsyncIterable<string> }
);

export async function openSource(source: LogSource, encoding?: string): Promise<OpenedSource> {
  // Node's own decoder garbles some legacy encodings, such as EUC-KR. The library's takes 18 ms to load.
  const { TextDecoder } = encoding === undefined ? globalThis : await import("@exodus/bytes/encoding-browser.js");
  const requestedDecoder = createDecoder(TextDecoder, encoding ?? "utf-8");
  const chunks = readChunks(source);
  const closeSource = (): Promise<unknown> => chunks.return(undefined);
  let byteCount = 0;
  const firstChunks = await takeWhile(chunks, (chunk) => (byteCount += chunk.length) < SIGNATURE_LENGTH);
  const bytes = firstChunks.flatMap((chunk) =>
    typeof chunk === "string" ? [] : [...chunk.subarray(0, SIGNATURE_LENGTH)],
  );
  const signature = String.fromCharCode(...bytes);
  // As in the WHATWG decode algorithm, a byte-order mark overrides the requested encoding.
  const bomEncoding = getBOMEncoding(Uint8Array.from(bytes));
  const decoder = bomEncoding ? createDecoder(TextDecoder, bomEncoding) : requestedDecoder;

  async function* replayChunks(): AsyncGenerator<Chunk> {
    assertSupportedBinaryFormat(signature);
    yield* firstChunks;
    yield* chunks;
  }
  return isWorkbook(signature)
    ? { closeSource, workbook: replayChunks() as AsyncIterable<Uint8Array> }
    : { closeSource, text: decodeChunks(replayChunks(), decoder) };
}

function createDecoder(DecoderClass: typeof TextDecoder, encoding: string): Decoder {
  try {
    return new DecoderClass(encoding, { fatal: true });
  } catch {
    const message = `The encoding must be a name such as windows-1252 or utf-16le, received ${quoteValue(encoding)}.`;
    throw new PinfallError("bad-option", message);
  }
}

async function* decodeChunks(chunks: AsyncIterable<Chunk>, decoder: Decoder): AsyncGenerator<string> {
  const decodeChunk = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw createEncodingQuestionError(`The file is not ${decoder.encoding.toUpperCase()} text.`);
    }
  };
  for await (const chunk of chunks) yield typeof chunk === "string" ? chunk : decodeChunk(chunk);
  yield decodeChunk();
}
