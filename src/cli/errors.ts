import { getSystemErrorMap } from "node:util";

/** An expected failure. The command prints the message without a stack trace and exits with status 2. */
export class CommandError extends Error {}

/** Invalid command-line arguments. The message is followed by a pointer to `--help`. */
export class UsageError extends CommandError {}

/**
 * Returns the operating system's description of `error`, such as "no such file or directory".
 *
 * @throws `error` itself if it is not a system error.
 */
export function describeSystemError(error: unknown): string {
  const description = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  if (description === undefined) throw error;
  return description;
}
