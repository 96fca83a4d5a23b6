// Assertions for the arguments of public functions. Each error names the parameter, and the expected and received value.
import { isIsoDate } from "../util/iso-date.js";
import { PinfallError, quoteValue } from "./errors.js";

/** @param requirement - A clause such as "frameCount must be an integer from 1 up". */
export function createOptionError(requirement: string, value: unknown): PinfallError {
  return new PinfallError("bad-option", `${requirement}, received ${quoteValue(value)}.`);
}

/** Rejects unknown keys, because a misspelt option would otherwise be ignored and give a wrong result. */
export function assertKnownKeys(options: unknown, knownKeys: readonly string[], parameter = "options"): void {
  const isRecord = typeof options === "object" && options !== null && !(Symbol.iterator in options);
  for (const key of isRecord ? Object.keys(options) : [options]) {
    if (isRecord && knownKeys.includes(key as string)) continue;
    throw createOptionError(`${parameter} must be an object with keys from { ${knownKeys.join(", ")} }`, key);
  }
}

export function assertIterable(value: unknown, parameter: string): void {
  if (typeof value === "object" && value !== null && Symbol.iterator in value) return;
  throw createOptionError(`${parameter} must be an array or another iterable`, value);
}

export function assertCount(value: unknown, parameter: string): asserts value is number {
  if (!Number.isSafeInteger(value) || (value as number) < 0) {
    throw createOptionError(`${parameter} must be a whole number from 0 up`, value);
  }
}

export function assertOptionalString(value: unknown, parameter: string): asserts value is string | null | undefined {
  if (typeof (value ?? "") !== "string") throw createOptionError(`${parameter} must be a string`, value);
}

export function assertOptionalBoolean(value: unknown, parameter: string): void {
  if (typeof (value ?? false) !== "boolean") throw createOptionError(`${parameter} must be true or false`, value);
}

/** Dates are compared as strings, which gives chronological order only for ISO dates. */
export function assertIsoDate(value: unknown, parameter: string): asserts value is string {
  if (typeof value === "string" && isIsoDate(value)) return;
  throw createOptionError(`${parameter} must be an ISO date without a time, such as "2026-03-14"`, value);
}
