import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { nameKey } from "../../../index.js";
import { formatDate } from "../../model/dates.js";
import { findLastLineUp } from "../../model/setup-form.js";
import { getLaneOuting } from "../../model/lane.js";
import { generateId } from "../../model/records.js";
import type { OutingDetails, LineUpRow } from "../../model/setup.js";
import type { State } from "../../model/state.js";

interface Props {
  readonly initialState: State;
  readonly details: OutingDetails;
  readonly rows: readonly LineUpRow[];
  readonly onSelect: (rows: LineUpRow[]) => void;
}

/** Restores the event's last line-up. Hidden if the form already has the same bowlers. */
export function LastLineUpButton({ initialState, details, rows, onSelect }: Props): JSX.Element | null {
  const lastLineUp = useMemo(
    () => findLastLineUp(initialState, { ...getLaneOuting(initialState), ...details }),
    [initialState, details],
  );
  const isInForm = ({ name }: Pick<LineUpRow, "name">): boolean =>
    rows.some((row) => nameKey(row.name) === nameKey(name));
  if (!lastLineUp || (lastLineUp.rows.length === rows.length && lastLineUp.rows.every(isInForm))) return null;
  return (
    <button type="button" onClick={() => onSelect(lastLineUp.rows.map((row) => ({ ...row, id: generateId() })))}>
      Same bowlers as on {formatDate(lastLineUp.date)}
    </button>
  );
}
