// Locates, reads and writes the configuration file, `pinfall.json`.
import { accessSync, constants, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { PinfallError } from "../../index.js";
import {
  CONFIG_FILE_NAME,
  formatConfig,
  MAX_CONFIG_LENGTH,
  mergeConfig,
  parseConfig,
  type PinfallConfig,
} from "../../logs/index.js";
import { createFlagError, getExclusiveFlag } from "../arguments.js";
import { CommandError, describeSystemError, UsageError } from "../errors.js";
import type { FileFlagValues } from "./file-flags.js";
import { readFileChunks, STDIN_PATH } from "./input.js";

/** Returns the path of the configuration file, which need not exist, or `undefined` if this run has none. */
export function resolveConfigPath(values: FileFlagValues, firstFile: string): string | undefined {
  getExclusiveFlag(values, ["config", "no-config"]);
  getExclusiveFlag(values, ["save", "no-config"]);
  if (values.config === "") throw createFlagError("config", "a file name", values.config);
  if (values.config !== undefined) {
    if (values.save || existsSync(values.config)) return values.config;
    throw new CommandError(`${values.config}: The configuration file does not exist. Add --save to create it.`);
  }
  if (values.save && firstFile === STDIN_PATH) {
    throw new UsageError("With standard input, --save requires --config FILE.");
  }
  return values["no-config"] || firstFile === STDIN_PATH ? undefined : join(dirname(firstFile), CONFIG_FILE_NAME);
}

/** Reads UTF-8 text, and stops once it is longer than `parseConfig` accepts. */
function readConfigText(path: string): string {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  for (const chunk of readFileChunks(path)) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > MAX_CONFIG_LENGTH) return text;
  }
  return text + decoder.decode();
}

function describeReadError(error: unknown): string {
  if (error instanceof PinfallError) return error.message;
  if ((error as NodeJS.ErrnoException).code === "ERR_ENCODING_INVALID_ENCODED_DATA") {
    return "The file is not UTF-8 text.";
  }
  return `Cannot read the file: ${describeSystemError(error)}.`;
}

/**
 * Returns the configuration in the file at `path`, or `undefined` if there is no such file.
 *
 * @throws {CommandError} If the file is unreadable or invalid.
 */
export function readConfigFile(path: string): PinfallConfig | undefined {
  try {
    return existsSync(path) ? parseConfig(readConfigText(path)) : undefined;
  } catch (error) {
    throw new CommandError(`${path}: ${describeReadError(error)} Correct the file, or run with --no-config instead.`);
  }
}

/**
 * Merges `update` into the file at `path` with an atomic write. The file is read again first, so that an edit made
 * during the run is kept, and an invalid file is never overwritten.
 *
 * @returns Whether the file changed.
 */
export async function updateConfigFile(path: string, update: PinfallConfig): Promise<boolean> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const savedConfig = readConfigFile(path);
  const text = formatConfig(mergeConfig(savedConfig ?? {}, update));
  if (text === formatConfig(savedConfig ?? {})) return false;
  try {
    // An atomic write replaces the file by renaming, which would ignore its read-only flag.
    if (savedConfig) accessSync(path, constants.W_OK);
    await writeFileAtomic(path, text);
  } catch (error) {
    throw new CommandError(`${path}: Cannot write the file: ${describeSystemError(error)}.`);
  }
  return true;
}
