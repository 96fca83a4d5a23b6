// Access to the XML parts of a zipped workbook (.xlsx or .ods).
import { DecodeUTF8, strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import { assertWorkbookSize } from "./sheet-builder.js";

/** An empty part still has a compressed size of a few bytes. */
const MAX_EMPTY_COMPRESSED_SIZE = 16;
const CHUNK_SIZE = 2 ** 14;

/** A ZIP archive. The constructor checks the total uncompressed size before any part is decompressed. */
export class Archive {
  readonly #names = new Set<string>();
  size = 0;

  constructor(readonly bytes: Uint8Array) {
    unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        // fflate stops decompressing at the declared size, unless that size is zero.
        if (originalSize === 0 && size > MAX_EMPTY_COMPRESSED_SIZE) {
          throw new Error(`ZIP entry ${name} declares size 0 but has ${size} compressed bytes.`);
        }
        assertWorkbookSize((this.size += originalSize));
        this.#names.add(name);
        return false;
      },
    });
  }

  has(name: string): boolean {
    return this.#names.has(name);
  }

  /** Returns the text of the part `name`, or "" if it does not exist. */
  readText(name: string): string {
    const part = unzipSync(this.bytes, { filter: (file) => file.name === name })[name];
    return part ? strFromU8(part) : "";
  }

  /** Passes the text of the part `name` to `onChunk` in chunks, without holding all of it in memory. */
  streamText(name: string, onChunk: (piece: string) => void): void {
    let size = 0;
    const decoder = new DecodeUTF8(onChunk);
    const unzip = new Unzip((file) => {
      if (file.name !== name) return;
      file.ondata = (error, bytes, isLast) => {
        if (error) throw error;
        assertWorkbookSize((size += bytes.length));
        decoder.push(bytes, isLast);
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let start = 0; start < this.bytes.length; start += CHUNK_SIZE) {
      unzip.push(this.bytes.subarray(start, start + CHUNK_SIZE), start + CHUNK_SIZE >= this.bytes.length);
    }
  }
}

export function getAttribute(tag: string, name: string): string | undefined {
  return new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2];
}

/** Returns the start tags of the element `name`, with any namespace prefix. */
export function findStartTags(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}\\s(?:[^<>"]|"[^<"]*")*>`, "g")) ?? [];
}
