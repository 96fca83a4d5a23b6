// Validation that backups and links share. Both are untrusted, and are checked down to each ball before use.
import * as v from "valibot";
import { attempt, PinfallError } from "../../index.js";
import { getDisplayName } from "../model/people.js";
import { assertValidScore, createEmptyGame, type Records } from "../model/records.js";

export type FormatName = "backup" | "link";

export function hasUniqueIds(items: readonly { id: string }[]): boolean {
  return new Set(items.map(({ id }) => id)).size === items.length;
}

export function createDamageError(format: FormatName, detail: string): PinfallError {
  return new PinfallError("bad-file", `This ${format} is damaged: ${detail}`);
}

/** @throws {PinfallError} that names the path of the first invalid value. */
export function parseWithSchema<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  format: FormatName,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw createDamageError(format, `${v.getDotPath(result.issues[0]) ?? "its structure"} is invalid.`);
}

/** Returns the elements of `values` that match `schema`. */
export function parseValidItems<Schema extends v.GenericSchema>(
  schema: Schema,
  values: readonly unknown[],
): v.InferOutput<Schema>[] {
  return values.map((value) => v.safeParse(schema, value)).flatMap((result) => (result.success ? [result.output] : []));
}

/** @throws {PinfallError} unless `version` is an integer from 1 to `latestVersion`. */
export function assertSupportedVersion(version: unknown, latestVersion: number, format: FormatName): void {
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw createDamageError(format, "it has no format version.");
  }
  if (version > latestVersion) {
    throw new PinfallError("bad-file", `This ${format} is from a newer Pinfall. Update the page to open it.`);
  }
}

/** @throws {PinfallError} if a game is impossible, or refers to a person or outing that does not exist. */
export function assertValidRecords({ people, outings, games }: Records, format: FormatName): void {
  if ([...games.keys()].some((id) => !outings.has(id))) throw createDamageError(format, "a game has no outing.");
  for (const outing of outings.values()) {
    const emptyGame = attempt(() => createEmptyGame(outing));
    if (emptyGame instanceof PinfallError) throw createDamageError(format, emptyGame.message);
    if (!hasUniqueIds(outing.teams)) throw createDamageError(format, "two teams have the same id.");
    for (const game of games.get(outing.id) ?? []) {
      const person = people.get(game.person);
      if (!person) throw createDamageError(format, "a game has no bowler.");
      const error = attempt(() => assertValidScore(game, outing));
      if (error instanceof PinfallError) {
        throw createDamageError(format, `${getDisplayName(person)}'s game is impossible. ${error.message}`);
      }
    }
  }
}
