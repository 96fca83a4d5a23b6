// Validates a journal of the current format. The store loads this module only if a journal exists.
import type { Action } from "../model/actions.js";
import { ACTION_SCHEMA } from "../model/schemas.js";
import { parseValidItems } from "./validation.js";

/** Returns the valid actions among `values`, oldest first. */
export function parseJournal(values: readonly unknown[]): Action[] {
  return parseValidItems(ACTION_SCHEMA, values).sort((a, b) => a.time - b.time);
}
