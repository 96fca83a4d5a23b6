import type { JSX } from "preact";
import { getLaneOuting } from "../../model/lane.js";
import type { OutingDetails } from "../../model/setup.js";
import { getNewOutingOption } from "../../model/setup-form.js";
import type { State } from "../../model/state.js";
import { Checkbox } from "../../components/fields.js";

/** The state of the two checkboxes. `newOuting` is `undefined` until the user overrides its default. */
export interface NewSeriesChoice {
  readonly newOuting?: boolean;
  readonly markEarlierAsPractice: boolean;
}

/** Returns the values that saving the form applies. */
export function resolveNewSeriesChoice(
  initialState: State,
  details: OutingDetails,
  choice: NewSeriesChoice,
): Required<NewSeriesChoice> {
  const { isOffered, isForced, isDefault, canMarkPractice } = getNewOutingOption(initialState, details);
  const newOuting = isOffered && (isForced || (choice.newOuting ?? isDefault));
  return { newOuting, markEarlierAsPractice: newOuting && canMarkPractice && choice.markEarlierAsPractice };
}

interface Props {
  readonly initialState: State;
  readonly details: OutingDetails;
  readonly choice: Required<NewSeriesChoice>;
  readonly onChange: (changes: Partial<NewSeriesChoice>) => void;
}

/** Asks whether the game continues the outing's series. Hidden if the outing has no earlier game. */
export function NewSeriesFields({ initialState, details, choice, onChange }: Props): JSX.Element | null {
  const { isOffered, isForced, canMarkPractice } = getNewOutingOption(initialState, details);
  if (!isOffered) return null;
  const isEventChanged = details.event.trim() !== getLaneOuting(initialState).event;
  return (
    <div>
      <Checkbox
        label="Start a new series"
        checked={choice.newOuting}
        disabled={isForced}
        onChange={(newOuting) => onChange({ newOuting })}
      />
      {choice.newOuting && canMarkPractice && (
        <Checkbox
          label="Mark the earlier games as practice"
          checked={choice.markEarlierAsPractice}
          onChange={(markEarlierAsPractice) => onChange({ markEarlierAsPractice })}
        />
      )}
      {!choice.newOuting && isEventChanged && <p class="hint">The earlier games of this series get this event too.</p>}
    </div>
  );
}
