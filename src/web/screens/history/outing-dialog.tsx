import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidyName } from "../../../index.js";
import { formatCount } from "../../../render/index.js";
import { buildOutingLabelsChangeSet } from "../../model/corrections.js";
import { listOutingEntries, isActiveEntry, pickLabels, createActionContext, type Outing } from "../../model/records.js";
import { Dialog } from "../../components/dialog.js";
import { Checkbox, DateField, TextField } from "../../components/fields.js";
import { Form, useFields } from "../../components/form.js";
import { commitChangeSet } from "../../components/commit-change-set.js";
import { LabelFields, normalizeLabels } from "../setup/label-fields.js";
import { state } from "../../store/store.js";
import { suggestions } from "../../store/views.js";
import { moveToBin } from "./bin-actions.js";

export function OutingDialog({ outing, onClose }: { outing: Outing; onClose: () => void }): JSX.Element {
  const [initialOuting] = useState(outing);
  const [fields, updateFields] = useFields({ date: outing.date, teams: outing.teams, ...pickLabels(outing) });
  const entries = listOutingEntries(state.value, outing).filter(isActiveEntry);
  const handleSubmit = (): void => {
    const teams = fields.teams.map((team) => ({ ...team, name: tidyName(team.name) }));
    commitChangeSet(
      buildOutingLabelsChangeSet(
        state.value,
        initialOuting,
        { ...normalizeLabels(fields), teams },
        createActionContext(),
      ),
      "Changed the outing.",
    );
    onClose();
  };
  const deleteOuting = (): void => {
    onClose();
    moveToBin(entries);
  };

  return (
    <Dialog title="Edit outing" onClose={onClose}>
      <Form submitLabel="Save" onSubmit={handleSubmit}>
        <div class="fields">
          <DateField
            label="Date"
            name="date"
            value={fields.date}
            required={initialOuting.date !== null}
            onChange={(date) => updateFields({ date })}
          />
          <TextField
            label="Event"
            value={fields.event}
            suggestions={suggestions.value.event}
            onInput={(event) => updateFields({ event })}
          />
          <Checkbox label="Practice" checked={fields.practice} onChange={(practice) => updateFields({ practice })} />
        </div>
        {fields.teams.length > 0 && (
          <div class="fields">
            {fields.teams.map((team, index) => (
              <TextField
                key={team.id}
                label={`Team ${index + 1}`}
                name={`team:${index}`}
                value={team.name}
                suggestions={suggestions.value.team}
                onInput={(name) => updateFields({ teams: fields.teams.with(index, { ...team, name }) })}
              />
            ))}
          </div>
        )}
        <LabelFields labels={fields} suggestions={suggestions.value} onChange={updateFields} />
      </Form>
      <button class="link" onClick={deleteOuting}>
        Delete its {formatCount(entries.length, "game")}
      </button>
    </Dialog>
  );
}
