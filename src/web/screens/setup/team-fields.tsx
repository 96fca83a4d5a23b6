import type { JSX } from "preact";
import type { LineUpRow } from "../../model/setup.js";
import { resolveTeamSides, getTeamNames, DEFAULT_TEAM_NAMES, type TeamAssignment } from "../../model/teams.js";
import { Checkbox, TextField } from "../../components/fields.js";

interface Props {
  readonly rows: readonly LineUpRow[];
  readonly getBowlerName: (index: number) => string;
  readonly assignment: TeamAssignment;
  readonly suggestions: readonly string[];
  readonly onChange: (changes: Partial<TeamAssignment>) => void;
}

export function TeamFields({ rows, getBowlerName, assignment, suggestions, onChange }: Props): JSX.Element {
  const { names } = assignment;
  const sides = resolveTeamSides(assignment, rows);
  return (
    <>
      <Checkbox
        label="Two teams"
        checked={names !== null}
        onChange={(checked) => onChange({ names: checked ? ["", ""] : null })}
      />
      {names && (
        <div class="fields">
          {names.map((name, side) => (
            <div key={side} class={`team-list side-${side + 1}`}>
              <TextField
                label={side === 0 ? "First team" : "Second team"}
                name={`team:${side}`}
                placeholder={DEFAULT_TEAM_NAMES[side]}
                value={name}
                suggestions={suggestions}
                onInput={(text) => onChange({ names: names.with(side, text) })}
              />
              {rows.map(
                ({ id }, index) =>
                  sides[id] === side && (
                    <button
                      key={id}
                      type="button"
                      aria-label={`Move ${getBowlerName(index)} to ${getTeamNames(assignment)[1 - side]}`}
                      onClick={() => onChange({ sides: { ...sides, [id]: 1 - side } })}
                    >
                      {side === 0 ? `${getBowlerName(index)} ›` : `‹ ${getBowlerName(index)}`}
                    </button>
                  ),
              )}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
