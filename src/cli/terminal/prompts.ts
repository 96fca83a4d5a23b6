// Interactive prompts on standard error. Import this module lazily, because it loads the prompt library.
import { confirm, isCancel, select } from "@clack/prompts";
import type { Answer } from "../../logs/index.js";
import { CommandError } from "../errors.js";
import { formatLogFlags } from "../files/file-flags.js";
import { escapeControlCharacters, writeStderr } from "./output.js";
import { MANUAL_MAPPING_HINT } from "./question.js";

/**
 * Lets the user select one of `answers`.
 *
 * @throws {CommandError} If the user selects "None of these", or presses Escape or Ctrl+C.
 */
export async function promptForAnswer(answers: readonly Answer[]): Promise<Answer> {
  const choices = answers.map((answer) => ({
    value: answer,
    label: escapeControlCharacters(answer.label),
    hint: escapeControlCharacters(formatLogFlags(answer.options)),
  }));
  const choice = await select<Answer | null>({
    message: "Select an answer",
    options: [...choices, { value: null, label: "None of these" }],
    output: process.stderr,
  });
  await writeStderr("\n");
  if (isCancel(choice)) throw new CommandError("Cancelled.");
  if (choice === null) throw new CommandError(MANUAL_MAPPING_HINT);
  return choice;
}

/** Asks whether to save the answers in `configPath`. Cancelling the prompt means no. */
export async function promptToSave(configPath: string): Promise<boolean> {
  const message = `Save your answers in ${escapeControlCharacters(configPath)} for the next run?`;
  const choice = await confirm({ message, output: process.stderr });
  await writeStderr("\n");
  return choice === true;
}
