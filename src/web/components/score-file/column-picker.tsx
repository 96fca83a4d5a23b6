// The first rows of a table, with a select for the role of each column.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  COLUMN_ROLES,
  createMapping,
  type ColumnRole,
  type SavedMapping,
  type TableDescription,
} from "../../../logs/index.js";
import "./score-file.css";

/** In the order of the select's options. */
const ROLE_GROUPS = {
  Scores: {
    game: "Game of a series",
    total: "Game's total",
    bowlers: "A bowler's games",
    marks: "Balls",
    series: "Series total",
    absent: "Absent",
  },
  "Who and when": { bowler: "Bowler", date: "Date", week: "Week", event: "Event", number: "Game number" },
  League: {
    team: "Team",
    opponent: "Opponent",
    lane: "Lane",
    position: "Position",
    group: "Group or gender",
    entering: "Entering average",
    handicap: "Handicap",
    "average-override": "Average override",
    "points-override": "Points override",
    "prior-games": "Prior games",
    "prior-pins": "Prior pins",
    "prior-won": "Prior won",
    "prior-lost": "Prior lost",
  },
  Labels: { practice: "Practice", centre: "Centre", pattern: "Oil pattern", ball: "Bowling ball", notes: "Notes" },
} as const;

/** Roles that several columns usually share. Picking any other role moves it from the column that had it. */
const SHARED_ROLES: readonly ColumnRole[] = ["game", "bowlers", "marks", "ignore"];

interface Props {
  readonly table: Pick<TableDescription, "header" | "rows" | "roles">;
  /** The accessible name of the table. */
  readonly label: string;
  /** Column numbers, from 1. */
  readonly highlightedColumns: readonly number[];
  readonly highlightedLines?: readonly number[];
  readonly onSubmit: (mapping: SavedMapping) => void;
}

interface RoleSelectProps {
  readonly columnNumber: number;
  /** `null` leaves the role to inference. */
  readonly role: ColumnRole | null;
  readonly onChange: (role: ColumnRole | null) => void;
}

function RoleSelect({ columnNumber, role, onChange }: RoleSelectProps): JSX.Element {
  return (
    <select
      aria-label={`Column ${columnNumber}`}
      value={role ?? ""}
      onChange={({ currentTarget }) => onChange(COLUMN_ROLES.find((name) => name === currentTarget.value) ?? null)}
    >
      <option value="">Automatic</option>
      <option value="ignore">Leave out</option>
      {Object.entries(ROLE_GROUPS).map(([group, labels]) => (
        <optgroup key={group} label={group}>
          {Object.entries(labels).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

export function ColumnPicker({
  table,
  label,
  highlightedColumns,
  highlightedLines = [],
  onSubmit,
}: Props): JSX.Element {
  const { header, rows } = table;
  const [pickedRoles, setPickedRoles] = useState<ReadonlyMap<number, ColumnRole | null>>(new Map());
  const scroller = useRef<HTMLDivElement>(null);
  // On a phone, the columns in question are often outside the initial view.
  useLayoutEffect(() => {
    const container = scroller.current!;
    const { left, right } = container.getBoundingClientRect();
    const boxes = Array.from(container.querySelectorAll("thead .highlighted"), (cell) => cell.getBoundingClientRect());
    if (boxes.some((box) => box.right > right)) container.scrollLeft = boxes[0]!.left - left;
  }, []);
  const movedRoles = [...pickedRoles.values()].filter((role) => role && !SHARED_ROLES.includes(role));
  const columnCount = Math.max(header.length, ...rows.map(({ cells }) => cells.length));
  const roles = Array.from({ length: columnCount }, (_, index) => {
    if (pickedRoles.has(index)) return pickedRoles.get(index) ?? null;
    const role = table.roles[index] ?? null;
    return movedRoles.includes(role) ? null : role;
  });
  // A question about particular rows lists only those rows.
  const lacksHeaderRow = !header.some((heading, index) => heading && heading === rows[0]?.cells[index]);
  const visibleRows = lacksHeaderRow && header.some(Boolean) ? [{ line: 0, cells: header }, ...rows] : rows;
  const getCellClass = (index: number, line = 0): string | undefined =>
    highlightedColumns.includes(index + 1) || highlightedLines.includes(line) ? "highlighted" : undefined;

  return (
    <div class="column-picker">
      <div ref={scroller} class="table-card file-preview" role="region" aria-label={label} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Line</th>
              {roles.map((role, index) => (
                <td key={index} class={getCellClass(index)}>
                  <RoleSelect
                    columnNumber={index + 1}
                    role={role}
                    onChange={(picked) => setPickedRoles(new Map(pickedRoles).set(index, picked))}
                  />
                </td>
              ))}
            </tr>
          </thead>
          <tbody>
            {visibleRows.map(({ line, cells }) => (
              <tr key={line}>
                <th scope="row">{line || "Header"}</th>
                {roles.map((_, index) => (
                  <td key={index} class={getCellClass(index, line)}>
                    {cells[index]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {pickedRoles.size > 0 && (
        <button type="button" class="primary" onClick={() => onSubmit(createMapping(header, roles))}>
          Read it this way
        </button>
      )}
    </div>
  );
}
