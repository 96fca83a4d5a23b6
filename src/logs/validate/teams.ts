// Detects one name on two teams on the same night. That is two people or a typing error, and must not give one average.
import { quoteValue } from "../../rules/errors.js";
import { getNameKey } from "../cells/text.js";
import type { ParsedRow } from "../parse/parsed-row.js";
import { NightIndex } from "./night-index.js";

export class TeamConflictDetector {
  readonly #firstRows = new NightIndex<{ readonly team: string; readonly line: number }>();

  /** Records the row's team, and returns an error message if the bowler had another team earlier on that night. */
  findConflict({ fields, line }: ParsedRow, sheet: string | undefined): string | undefined {
    const { bowler, team, week, date } = fields;
    if (bowler === null || team === null) return undefined;
    // Without a week or a date, each sheet is taken for one night.
    const scope = week === null && date === null ? (sheet ?? "") : "";
    const firstRow = this.#firstRows.get(fields, scope, bowler);
    if (!firstRow) this.#firstRows.set(fields, scope, bowler, { team, line });
    if (!firstRow || firstRow.team === team || getNameKey(firstRow.team) === getNameKey(team)) return undefined;
    return (
      `This name is on team ${quoteValue(team)} here, and on ${quoteValue(firstRow.team)} on line ${firstRow.line}, for the same night. ` +
      "Correct the team, or give two people different names."
    );
  }
}
