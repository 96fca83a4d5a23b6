// The open season. Its games are held only in memory, and never enter the user's own history.
import { computed, effect, signal, untracked } from "@preact/signals";
import { PinfallError, type GameOptions } from "../../../index.js";
import { DuplicateDetector, type CheckedGame } from "../../../logs/index.js";
import { formatInteger } from "../../../render/index.js";
import {
  readScoreFile,
  type ReadFailure,
  type ReadSuccess,
  type ScoreFile,
} from "../../components/score-file/read-score-file.js";
import { addReloadGuard } from "../../pwa/reload-guard.js";
import { addLeagueMappings, appliedConfig, settings } from "./settings.js";

const MAX_GAME_COUNT = 500_000;

export interface Season {
  /** The records of all files, with series that repeat across files marked as invalid. */
  readonly records: readonly CheckedGame[];
  /** In the order of `seasonFiles`. */
  readonly results: readonly ReadSuccess[];
}

export const seasonFiles = signal<readonly ScoreFile[]>([]);

/** `undefined` if no files are open, or while they are being read. */
export const season = signal<Season | ReadFailure>();

/** Files that have been read, and whose answers are all expressed by saved mappings. */
const filesWithSavedAnswers = new WeakSet<ScoreFile>();

/** Gives each file a unique label: its name, and its position in the list if another file has the same name. */
function assignLabels(sources: readonly Omit<ScoreFile, "label">[]): ScoreFile[] {
  return sources.map((source, index) => {
    const { name } = source.file;
    const isNameShared = sources.some((other) => other !== source && other.file.name === name);
    return { ...source, label: isNameShared ? `${name} (file ${index + 1})` : name };
  });
}

/** Replaces the open files, or with `keptFiles`, adds to them. */
export function openFiles(files: readonly File[], keptFiles: readonly ScoreFile[] = []): void {
  seasonFiles.value = assignLabels([...keptFiles, ...files.map((file) => ({ file, answers: [] }))]);
}

export function closeFile(closed: ScoreFile): void {
  seasonFiles.value = assignLabels(seasonFiles.value.filter((source) => source !== closed));
}

/**
 * Replaces the answers of one file. Those of other files are dropped once they are saved as mappings, so that
 * they cannot override a newer answer about the same header.
 */
export function updateFile(updated: ScoreFile): void {
  seasonFiles.value = seasonFiles.value.map((source) => {
    if (source.file === updated.file) return updated;
    return filesWithSavedAnswers.has(source) ? { ...source, answers: [] } : source;
  });
}

/** Reads the files again after the saved mappings have been replaced. */
export function reloadFiles(): void {
  seasonFiles.value = seasonFiles.value.map((source) => ({ ...source, answers: [] }));
}

async function readSeason(
  sources: readonly ScoreFile[],
  gameOptions: GameOptions,
  abortSignal: AbortSignal,
): Promise<Season | ReadFailure> {
  const limitMessage = `A season on this page has at most ${formatInteger(MAX_GAME_COUNT)} games.`;
  const resultsBySource = new Map<ScoreFile, ReadSuccess>();
  let maxGameCount = MAX_GAME_COUNT;
  // Files with answers are read first, so that the mappings which they save apply to all the others.
  for (const source of sources.toSorted((a, b) => b.answers.length - a.answers.length)) {
    const result = await readScoreFile(source, { ...gameOptions, maxGameCount, limitMessage, signal: abortSignal });
    if ("error" in result) return result;
    if (result.summary.unsavedOptions.length === 0) filesWithSavedAnswers.add(source);
    resultsBySource.set(source, result);
    maxGameCount -= result.records.length;
  }
  const results = sources.map((source) => resultsBySource.get(source)!);
  addLeagueMappings(results.flatMap(({ summary }) => summary.tables.map(({ header }) => header)));
  if (results.length === 1) return { records: results[0]!.records, results };

  const detector = new DuplicateDetector();
  return { records: results.flatMap(({ records }) => detector.push(records).concat(detector.flush())), results };
}

const gameRules = computed(() => settings.value.game);
const frameCount = signal<number>();

// While another field is invalid, the last valid frame count stays, so that the files are not read again.
effect(() => {
  if (!(appliedConfig.value instanceof PinfallError)) frameCount.value = appliedConfig.value.frameCount;
});

effect(() => {
  const sources = seasonFiles.value;
  const gameOptions = { rules: gameRules.value, frameCount: frameCount.value };
  season.value = undefined;
  if (sources.length === 0) return;

  const controller = new AbortController();
  void untracked(() => readSeason(sources, gameOptions, controller.signal)).then((result) => {
    if (!controller.signal.aborted) season.value = result;
  });
  return () => controller.abort();
});

addReloadGuard(() => seasonFiles.value.length > 0);
