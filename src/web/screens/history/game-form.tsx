// Edits every field of a game except its balls.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidyName } from "../../../index.js";
import { findGameToSwap, buildGameDetailsChangeSet } from "../../model/corrections.js";
import { getDisplayName } from "../../model/people.js";
import { createActionContext, getTeamName, type Entry } from "../../model/records.js";
import { DateField, MAX_HANDICAP, NumberField, TextField } from "../../components/fields.js";
import { Form, useFields } from "../../components/form.js";
import { commitChangeSet } from "../../components/commit-change-set.js";
import { state } from "../../store/store.js";
import { suggestions } from "../../store/views.js";

export function GameForm({ entry, onSaved }: { entry: Entry; onSaved: () => void }): JSX.Element {
  const [initialEntry] = useState(entry);
  const { game, outing, person } = initialEntry;
  const { number, total, handicap, ball } = game;
  const [fields, updateFields] = useFields({
    bowler: person.name,
    date: outing.date,
    event: outing.event,
    number,
    total,
    handicap,
    team: getTeamName(initialEntry),
    ball,
  });
  const gameToSwap = findGameToSwap(state.value, initialEntry, fields);
  const swapPerson = gameToSwap && state.value.people.get(gameToSwap.person)!;
  const handleSubmit = (): void => {
    const [bowler = "", event = "", team = "", ball = ""] = [fields.bowler, fields.event, fields.team, fields.ball].map(
      tidyName,
    );
    commitChangeSet(
      buildGameDetailsChangeSet(
        state.value,
        initialEntry,
        { ...fields, bowler, event, team, ball },
        createActionContext(),
      ),
      swapPerson ? "Swapped the two games." : "Changed the game.",
    );
    onSaved();
  };
  const renderTextField = (label: string, name: "bowler" | "event" | "team" | "ball"): JSX.Element => (
    <TextField
      label={label}
      name={name}
      value={fields[name]}
      suggestions={suggestions.value[name]}
      onInput={(value) => updateFields({ [name]: value })}
    />
  );

  return (
    <Form submitLabel={swapPerson ? `Swap with ${getDisplayName(swapPerson)}` : "Save"} onSubmit={handleSubmit}>
      <div class="fields">
        {renderTextField("Bowler", "bowler")}
        {total !== null && (
          <NumberField
            label="Total"
            name="total"
            required
            value={total}
            onInput={(value) => updateFields({ total: value ?? total })}
          />
        )}
        <DateField
          label="Date"
          name="date"
          value={fields.date}
          required={outing.date !== null}
          onChange={(date) => updateFields({ date })}
        />
        {renderTextField("Event", "event")}
        <NumberField
          label="Game number"
          required
          min={1}
          max={Math.max(number, 999)}
          value={number}
          onInput={(value) => updateFields({ number: value ?? number })}
        />
        <NumberField
          label="Handicap"
          max={Math.max(handicap, MAX_HANDICAP)}
          value={handicap || null}
          onInput={(value) => updateFields({ handicap: value ?? 0 })}
        />
        {renderTextField("Team", "team")}
        {renderTextField("Ball", "ball")}
      </div>
      <p class="hint">
        {swapPerson
          ? `${getDisplayName(swapPerson)} has a game ${fields.number} already, which goes to ${getDisplayName(person)}. To give ${getDisplayName(swapPerson)} both, choose a free game number.`
          : "This changes one game. To move a whole series, edit its outing in History."}
      </p>
    </Form>
  );
}
