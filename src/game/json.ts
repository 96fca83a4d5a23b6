import { PinfallError, quoteValue } from "../rules/errors.js";
import { createOptionError } from "../rules/options.js";

/** Accepts a saved game or match as JSON text or as an object. Checks only that `value[arrayKey]` is an array. */
export function parseSavedObject<Saved>(value: unknown, className: string, arrayKey: keyof Saved & string): Saved {
  const data = (typeof value === "string" ? parseJsonText(value, className) : value) as Saved | null | undefined;
  if (data && Array.isArray(data[arrayKey])) return data;
  throw createOptionError(`${className}.fromJSON: value must be an object with an array "${arrayKey}"`, value);
}

function parseJsonText(text: string, className: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new PinfallError("bad-mark", `${className}.fromJSON: text must be JSON, received ${quoteValue(text)}.`);
  }
}
