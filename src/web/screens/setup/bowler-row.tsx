import type { JSX } from "preact";
import { nameKey } from "../../../index.js";
import { isDefaultName, getDisplayName, getDefaultName } from "../../model/people.js";
import type { LineUpRow } from "../../model/setup.js";
import { Checkbox, MAX_HANDICAP, NumberField, TextField } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";

interface Props {
  readonly row: LineUpRow;
  readonly number: number;
  /** The row's name when the form opened; `undefined` for an added row. */
  readonly initialName: string | undefined;
  /** True if that person has games other than the one in progress. */
  readonly hasHistory: boolean;
  readonly hasStarted: boolean;
  /** The handicap that applies while the field is empty. */
  readonly computedHandicap: number | null;
  readonly nameSuggestions: readonly string[];
  readonly onChange: (changes: Partial<LineUpRow>) => void;
  readonly onMoveUp: (() => void) | undefined;
  readonly onRemove: (() => void) | undefined;
}

export function BowlerRow(props: Props): JSX.Element {
  const {
    row,
    number,
    initialName,
    hasHistory,
    hasStarted,
    computedHandicap,
    nameSuggestions,
    onChange,
    onMoveUp,
    onRemove,
  } = props;
  // A default name ("Bowler 2") is shown as a placeholder, so that the user need not delete it.
  const defaultName = initialName !== undefined && isDefaultName(initialName) ? initialName : "";
  const isNameReplaced =
    initialName !== undefined && nameKey(row.name) !== "" && nameKey(row.name) !== nameKey(initialName);
  return (
    <div class="bowler-row">
      <TextField
        hideLabel
        label={`Name of bowler ${number}`}
        name={`row:${row.id}`}
        placeholder={defaultName || getDefaultName(number)}
        suggestions={nameSuggestions}
        value={row.name === defaultName ? "" : row.name}
        onInput={(name) => onChange({ name: name || defaultName })}
      />
      <NumberField
        hideLabel
        label={`Handicap of bowler ${number}`}
        placeholder={String(computedHandicap ?? "")}
        max={MAX_HANDICAP}
        value={row.handicap}
        onInput={(handicap) => onChange({ handicap })}
      />
      <button
        type="button"
        class="plain"
        aria-label={`Move bowler ${number} up`}
        disabled={!onMoveUp}
        onClick={onMoveUp}
      >
        <Icon name="up" />
      </button>
      {hasStarted || row.left ? (
        <button
          type="button"
          aria-label={`Bowler ${number} is gone`}
          aria-pressed={row.left}
          onClick={() => onChange({ left: !row.left })}
        >
          Gone
        </button>
      ) : (
        <button
          type="button"
          class="plain"
          aria-label={`Remove bowler ${number}`}
          disabled={!onRemove}
          onClick={onRemove}
        >
          <Icon name="close" />
        </button>
      )}
      {isNameReplaced && hasHistory && (
        <Checkbox
          label={`The same person: rename ${getDisplayName({ name: initialName })} in earlier games too`}
          checked={row.renaming}
          onChange={(renaming) => onChange({ renaming })}
        />
      )}
    </div>
  );
}
