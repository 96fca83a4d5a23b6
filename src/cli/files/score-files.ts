// The input of `check`, `stats` and `league`: score files, the saved configuration, and the user's answers.
import { statSync } from "node:fs";
import { PinfallError } from "../../index.js";
import {
  DuplicateDetector,
  mergeMappings,
  readLog,
  type Answer,
  type CheckedGame,
  type LogOptions,
  type LogSummary,
  type PinfallConfig,
  type SavedMapping,
} from "../../logs/index.js";
import { DEFAULT_FRAME_COUNT, formatGameKind } from "../../render/index.js";
import { describeSystemError, UsageError } from "../errors.js";
import { escapeControlCharacters, EXIT_STATUS, isInteractive, writeNote, writeStderr } from "../terminal/output.js";
import { trackProgress } from "../terminal/progress.js";
import { renderAnswers, renderQuestion } from "../terminal/question.js";
import { disablePretenuring } from "../v8-tuning.js";
import { readConfigFile, resolveConfigPath, updateConfigFile } from "./config-file.js";
import { DuplicateFileDetector } from "./duplicate-files.js";
import { formatLogFlags, parseLogOptions, type FileFlagValues } from "./file-flags.js";
import { readFileChunks, readStdinChunks, STDIN_PATH } from "./input.js";

const MIN_LARGE_FILE_SIZE = 500_000;

type BatchHandler = (games: CheckedGame[]) => Promise<void> | void;

/** Formats an error that the file caused, and rethrows any other error. */
function formatFileError(file: string, error: unknown): string {
  if (error instanceof PinfallError && error.question) {
    return renderQuestion(file, error.question) + renderAnswers(error.question);
  }
  const isContentError = error instanceof PinfallError && error.code !== "bad-option";
  const message = isContentError ? error.message : `Cannot read the file: ${describeSystemError(error)}.`;
  return `${escapeControlCharacters(`${file}: ${message}`)}\n`;
}

function formatNote(file: string, note: string, answers: readonly Answer[] = []): string {
  const flagChoices = answers.map(({ options }) => formatLogFlags(options)).join(" or ");
  return `${file}: ${note}${flagChoices && ` Add ${flagChoices}.`}`;
}

/** Reads one file, with a progress bar, and writes the reader's notes to standard error. */
async function streamFile(file: string, options: LogOptions, onBatch: BatchHandler): Promise<void> {
  // Notes are written with the next batch, so that a reading that ends in a question leaves none.
  const pendingNotes: string[] = [];
  const onNote: LogOptions["onNote"] = (note, answers) => pendingNotes.push(formatNote(file, note, answers));
  const byteCount = file === STDIN_PATH ? 0 : statSync(file).size;
  // The size of a stream is unknown, and is reported as 0.
  if (byteCount === 0 || byteCount >= MIN_LARGE_FILE_SIZE) disablePretenuring();
  const chunks = trackProgress(file === STDIN_PATH ? readStdinChunks() : readFileChunks(file), byteCount);
  for await (const games of readLog(chunks, { ...options, file, onNote }).batches()) {
    for (const note of pendingNotes.splice(0)) await writeNote(note);
    await onBatch(games);
  }
  for (const note of pendingNotes) await writeNote(note);
}

/**
 * Like `streamFile`, but on a terminal each question becomes a prompt, and the file is read again with the answer.
 *
 * @returns Whether the user answered a question.
 */
async function streamFileWithPrompts(file: string, options: LogOptions, onBatch: BatchHandler): Promise<boolean> {
  let hasEmittedGames = false;
  try {
    await streamFile(file, options, (games) => {
      hasEmittedGames ||= games.length > 0;
      return onBatch(games);
    });
    return false;
  } catch (error) {
    const question = error instanceof PinfallError ? error.question : undefined;
    if (!question?.answers.length || !isInteractive()) throw error;
    // A second reading would emit games twice, and is impossible for a stream.
    if (hasEmittedGames || file === STDIN_PATH || !statSync(file).isFile()) throw error;
    await writeStderr(renderQuestion(file, question));
    const answer = await (await import("../terminal/prompts.js")).promptForAnswer(question.answers);
    await streamFileWithPrompts(file, { ...options, ...answer.options }, onBatch);
    return true;
  }
}

/** The score files of one run, with the flags and the saved configuration that say how to read them. */
export class ScoreFiles {
  /** The contents of the configuration file; empty if there is none. */
  readonly savedConfig: PinfallConfig;
  readonly #paths: readonly string[];
  readonly #flagOptions: LogOptions;
  readonly #configPath: string | undefined;
  readonly #hasConfigFile: boolean;
  readonly #isSaveRequested: boolean;
  readonly #duplicateFiles = new DuplicateFileDetector();
  /** Compares series across files. Within one file, `readLog` does that itself. */
  readonly #duplicateSeries: DuplicateDetector | undefined;
  /** The summary of each file that was read; its mappings reproduce this run's flags and answers. */
  readonly #summaries: LogSummary[] = [];
  /** The answers given at prompts. They also apply to later files with the same header. */
  #answeredMappings: SavedMapping[] = [];

  /** @throws {CommandError} For invalid flags, or an invalid configuration file. */
  constructor(paths: readonly string[], values: FileFlagValues) {
    if (paths.length === 0) throw new UsageError("Give at least one score file, or - for standard input.");
    this.#paths = paths;
    this.#flagOptions = parseLogOptions(values);
    this.#isSaveRequested = values.save ?? false;
    this.#configPath = resolveConfigPath(values, paths[0]!);
    const savedConfig = this.#configPath === undefined ? undefined : readConfigFile(this.#configPath);
    this.#hasConfigFile = savedConfig !== undefined;
    this.savedConfig = savedConfig ?? {};
    this.#duplicateSeries = paths.length > 1 ? new DuplicateDetector() : undefined;
  }

  /**
   * Passes every game to `onBatch`, in order. A file that cannot be read is reported, and sets the exit status.
   *
   * @returns Whether every file was read to its end.
   */
  async readGames({ requireDates }: { requireDates: boolean }, onBatch: BatchHandler): Promise<boolean> {
    const { rules = this.savedConfig.rules, frameCount = this.savedConfig.frameCount } = this.#flagOptions;
    const options = { ...this.#flagOptions, rules, frameCount, requireDates };
    if (this.#hasConfigFile) {
      // Names the rule set, because the output of `check` does not show it.
      const gameKind = formatGameKind({ rules: rules ?? "tenpin", frameCount: frameCount ?? DEFAULT_FRAME_COUNT });
      await writeNote(
        `Using the configuration in ${this.#configPath}${gameKind === "tenpin" ? "" : ` (${gameKind})`}.`,
      );
    }

    for (const file of this.#paths) {
      try {
        await this.#readFile(file, options, onBatch);
      } catch (error) {
        const message = formatFileError(file, error);
        process.exitCode = EXIT_STATUS.error;
        await writeStderr(message);
      }
      const remainingGames = this.#duplicateSeries?.flush() ?? [];
      if (remainingGames.length > 0) await onBatch(remainingGames);
    }

    const isComplete = process.exitCode !== EXIT_STATUS.error;
    if (!this.#isSaveRequested) await this.#offerToSaveAnswers();
    else if (!isComplete) await writeNote("Nothing was saved, because a file could not be read.");
    return isComplete;
  }

  /** With `--save`, merges this run's reading options and `update` into the configuration file. */
  async saveIfRequested(update: PinfallConfig = {}): Promise<void> {
    if (!this.#isSaveRequested) return;
    const { rules, frameCount } = this.#flagOptions;
    const mappings = this.#summaries.flatMap((summary) => summary.mappings);
    await this.#saveConfig({ ...update, rules, frameCount, mappings });
  }

  async #readFile(file: string, options: LogOptions, onBatch: BatchHandler): Promise<void> {
    const original = await this.#duplicateFiles.findDuplicateFile(file);
    if (original !== undefined) {
      const reason = original === file ? "it was given twice" : `it has the same contents as ${original}`;
      return writeNote(`${file}: Skipped, because ${reason}.`);
    }
    const mappings = mergeMappings(this.savedConfig.mappings ?? [], this.#answeredMappings);
    let summary: LogSummary | undefined;
    const hasAnswers = await streamFileWithPrompts(
      file,
      { ...options, mappings, onSummary: (result) => (summary = result) },
      (games) => onBatch(this.#duplicateSeries?.push(games) ?? games),
    );
    if (!summary) return;
    this.#summaries.push(summary);
    if (hasAnswers) this.#answeredMappings = mergeMappings(this.#answeredMappings, summary.mappings);
  }

  async #offerToSaveAnswers(): Promise<void> {
    if (this.#answeredMappings.length === 0 || this.#configPath === undefined) return;
    const { promptToSave } = await import("../terminal/prompts.js");
    if (await promptToSave(this.#configPath)) await this.#saveConfig({ mappings: this.#answeredMappings });
  }

  async #saveConfig(update: PinfallConfig): Promise<void> {
    const path = this.#configPath!;
    const isChanged = await updateConfigFile(path, update);
    await writeNote(isChanged ? `Saved the configuration in ${path}.` : `There is nothing new to save in ${path}.`);
    const warnings = new Set(this.#summaries.flatMap((summary) => summary.unsavedOptions));
    for (const warning of warnings) {
      await writeStderr(`${escapeControlCharacters(warning)}
`);
    }
  }
}
