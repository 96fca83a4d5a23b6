// Errors for actions that the model rejects. Their messages are shown to the user.
import { PinfallError } from "../../index.js";

export type FieldName = "bowler" | "date" | "total" | "name" | `total:${number}` | `row:${string}` | `team:${number}`;

/** A validation error that a form can show beside the field that caused it. */
export class FieldError extends PinfallError {
  constructor(
    readonly field: FieldName,
    message: string,
  ) {
    super("bad-option", message);
  }
}

export function createActionError(message: string): PinfallError {
  return new PinfallError("bad-option", message);
}

export function createConflictError(): PinfallError {
  return createActionError("That has been changed since, so it was left as it is.");
}
