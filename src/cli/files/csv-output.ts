// CSV on standard output, for `check --csv` and `stats --csv`.
import type { FileHandle } from "node:fs/promises";
import { join } from "node:path";
import { LogWriter, type Cell, type CheckedGame } from "../../logs/index.js";
import { CommandError, describeSystemError } from "../errors.js";
import { escapeControlCharacters, isTerminal, writeStdout } from "../terminal/output.js";

const MAX_ROWS_IN_MEMORY = 50_000;

/** Escapes control characters if standard output is a terminal. Redirected output keeps every character. */
export function escapeRowsForTerminal(rows: Cell[][]): Cell[][] {
  const escapeCell = (cell: Cell): Cell => (typeof cell === "string" ? escapeControlCharacters(cell) : cell);
  return isTerminal("stdout") ? rows.map((cells) => cells.map(escapeCell)) : rows;
}

/** Opens a temporary file and unlinks it at once, so that it is removed however the process exits. */
async function openUnlinkedFile(): Promise<FileHandle> {
  const [{ mkdtempDisposable, open }, { tmpdir }] = await Promise.all([import("node:fs/promises"), import("node:os")]);
  await using directory = await mkdtempDisposable(join(tmpdir(), "pinfall-"));
  return await open(join(directory.path, "rows"), "w+");
}

/** Buffers the clean log, whose header is known only after the last game. Large logs spill to a temporary file. */
export class CleanLogBuffer {
  readonly #writer = new LogWriter();
  #rowsInMemory: Cell[][] = [];
  #spillFile: FileHandle | undefined;

  async addGames(games: readonly CheckedGame[]): Promise<void> {
    const rows = this.#writer.rowsOf(games);
    if (this.#rowsInMemory.length <= MAX_ROWS_IN_MEMORY) {
      this.#rowsInMemory = this.#rowsInMemory.concat(rows);
      return;
    }
    try {
      this.#spillFile ??= await openUnlinkedFile();
      await this.#spillFile.appendFile(`${JSON.stringify(rows)}\n`);
    } catch (error) {
      throw new CommandError(`Cannot write a temporary file: ${describeSystemError(error)}.`);
    }
  }

  async writeLog(): Promise<void> {
    await writeStdout(this.#writer.header + this.#writer.format(escapeRowsForTerminal(this.#rowsInMemory)));
    for await (const line of this.#spillFile?.readLines({ start: 0 }) ?? []) {
      await writeStdout(this.#writer.format(escapeRowsForTerminal(JSON.parse(line) as Cell[][])));
    }
  }
}
