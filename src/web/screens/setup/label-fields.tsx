import type { JSX } from "preact";
import { tidyName } from "../../../index.js";
import type { Suggestions } from "../../model/suggestions.js";
import type { Labels } from "../../model/records.js";
import { TextField } from "../../components/fields.js";

const MAX_NOTES_LENGTH = 2000;

export function normalizeLabels<Fields extends Labels>(fields: Fields): Fields {
  const [event, centre, lane, pattern] = [fields.event, fields.centre, fields.lane, fields.pattern].map(tidyName);
  return { ...fields, event, centre, lane, pattern, notes: fields.notes.trim() };
}

interface Props {
  readonly labels: Labels;
  readonly suggestions: Suggestions;
  readonly onChange: (changes: Partial<Labels>) => void;
}

export function LabelFields({ labels, suggestions, onChange }: Props): JSX.Element {
  return (
    <div class="fields">
      <TextField
        label="Centre"
        value={labels.centre}
        suggestions={suggestions.centre}
        onInput={(centre) => onChange({ centre })}
      />
      <TextField
        label="Lane"
        value={labels.lane}
        suggestions={suggestions.lane}
        onInput={(lane) => onChange({ lane })}
      />
      <TextField
        label="Oil pattern"
        value={labels.pattern}
        suggestions={suggestions.pattern}
        onInput={(pattern) => onChange({ pattern })}
      />
      <label class="field full-width">
        Notes
        <textarea
          rows={2}
          maxLength={MAX_NOTES_LENGTH}
          value={labels.notes}
          onInput={({ currentTarget }) => onChange({ notes: currentTarget.value })}
        />
      </label>
    </div>
  );
}
