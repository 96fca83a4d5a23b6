import { createReadStream, statSync } from "node:fs";

interface SeenFile {
  readonly path: string;
  digest?: string | undefined;
}

async function computeDigest(path: string): Promise<string> {
  const hash = (await import("node:crypto")).createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest("hex");
}

/** Detects a file that is given twice, under any name. Only files of equal size are hashed. */
export class DuplicateFileDetector {
  readonly #filesBySize = new Map<number, SeenFile[]>();
  readonly #streamPaths = new Set<string>();

  /** Returns the path of an earlier file with the same contents. If there is none, records `path`. */
  async findDuplicateFile(path: string): Promise<string | undefined> {
    const stats = path === "-" ? undefined : statSync(path);
    if (!stats?.isFile()) {
      // A stream can be read only once, so streams are compared by path.
      if (this.#streamPaths.has(path)) return path;
      this.#streamPaths.add(path);
      return undefined;
    }

    const candidates = this.#filesBySize.getOrInsert(stats.size, []);
    const digest = candidates.length > 0 ? await computeDigest(path) : undefined;
    for (const candidate of candidates) {
      candidate.digest ??= await computeDigest(candidate.path);
      if (candidate.digest === digest) return candidate.path;
    }
    candidates.push({ path, digest });
    return undefined;
  }
}
