import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { tidyName } from "../../../index.js";
import { formatCount } from "../../../render/index.js";
import {
  buildAddTotalsChangeSet,
  planTotals,
  type TotalsForm,
  type TotalsOption,
  type TotalsPlan,
  type TotalsTarget,
} from "../../model/add-totals.js";
import { toLocalDate } from "../../model/dates.js";
import { createActionContext, getFinalScore, isDeepEqual, type Entry } from "../../model/records.js";
import { Dialog } from "../../components/dialog.js";
import { Checkbox, DateField, NumberField, RulesSelect, TextField } from "../../components/fields.js";
import { Form, useFields } from "../../components/form.js";
import { formatOutingLabel, joinLabels } from "../../components/format.js";
import { dispatchAction, state } from "../../store/store.js";
import { suggestions } from "../../store/views.js";
import { laneScoresheet } from "../score/lane-session.js";

const EMPTY_TOTALS: TotalsForm["totals"] = [null, null, null];

function formatScore(entry: Entry): string {
  return String(getFinalScore(entry) ?? "an unfinished game");
}

function formatOptionAction({ target, entries }: TotalsOption): string {
  if (target.type === "new") return "Start a new outing";
  if (entries.length === 0) return "Join this outing";
  const scores = entries.map(formatScore).join(", ");
  return target.type === "append" ? `Continue after ${scores}` : `Complete or correct ${scores}`;
}

function TargetChoices({
  plan,
  onChange,
}: {
  plan: TotalsPlan;
  onChange: (target: TotalsTarget) => void;
}): JSX.Element {
  if (plan.options.length === 1) return <p class="hint">These games start a new outing.</p>;
  const outings = [...new Set(plan.options.flatMap(({ outing }) => outing ?? []))];
  return (
    <fieldset class="target-choices">
      <legend>Outing</legend>
      {plan.options.map((option) => {
        const { target, outing } = option;
        const position = outing && outings.length > 1 && `Outing ${outings.indexOf(outing) + 1} of the day`;
        return (
          <label key={`${target.type} ${outing?.id}`} class="checkbox">
            <input
              type="radio"
              name="target"
              checked={isDeepEqual(target, plan.target)}
              onClick={() => onChange(target)}
            />
            <span>
              {formatOptionAction(option)}{" "}
              {outing && <small>{joinLabels([position, formatOutingLabel(outing)])}</small>}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

/** Says how many games the form adds and how many it replaces. A total that equals the stored score does neither. */
function formatSubmitLabel({ totals }: TotalsForm, { slots }: TotalsPlan): string {
  const changedSlots = slots.filter(
    ({ existing }, index) => totals[index] !== null && totals[index] !== (existing && getFinalScore(existing)),
  );
  const replacedCount = changedSlots.filter(({ existing }) => existing).length;
  const addedCount = changedSlots.length - replacedCount;
  if (replacedCount > 0) {
    return `Replace ${formatCount(replacedCount, "game")}${addedCount > 0 ? `, add ${addedCount}` : ""}`;
  }
  return addedCount > 1 ? `Add ${formatCount(addedCount, "game")}` : "Add game";
}

/** Stays open after each submission and keeps the date and event, so that several bowlers can be entered in turn. */
export function AddTotalDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { outing, match } = laneScoresheet.value;
  const [form, updateForm] = useFields<TotalsForm>({
    bowler: match.bowlers[0]!.name,
    date: toLocalDate(Date.now()),
    event: "",
    practice: false,
    rules: outing.rules,
    totals: EMPTY_TOTALS,
  });
  const [chosenTarget, setChosenTarget] = useState<TotalsTarget>();
  const [savedSummaries, setSavedSummaries] = useState<readonly string[]>([]);
  const fieldsRef = useRef<HTMLDivElement>(null);
  const normalizedForm = { ...form, bowler: tidyName(form.bowler), event: tidyName(form.event) };
  const plan = planTotals(state.value, normalizedForm, chosenTarget);

  const handleSubmit = (): void => {
    const changeSet = buildAddTotalsChangeSet(state.value, normalizedForm, plan.target, createActionContext());
    void dispatchAction({ type: "revise", revision: changeSet });
    const totals = form.totals.filter((total) => total !== null);
    setSavedSummaries([...savedSummaries, `${normalizedForm.bowler}: ${totals.join(", ")}`]);
    // With this outing's labels in the form, it is the default target for the next bowler.
    const { event, practice } = plan.options.find(({ target }) => target === plan.target)?.outing ?? form;
    updateForm({ bowler: "", totals: EMPTY_TOTALS, event, practice });
    setChosenTarget(undefined);
    fieldsRef.current!.querySelector("input")!.focus();
  };
  const setTotal = (index: number, total: number | null): void => {
    const totals = form.totals.with(index, total);
    updateForm({ totals: totals.includes(null) ? totals : [...totals, ...EMPTY_TOTALS] });
  };

  return (
    <Dialog title="Add games by their totals" onClose={onClose}>
      <p class="hint" role="status">
        {savedSummaries.length > 0 && `Saved ${savedSummaries.join("; ")}.`}
      </p>
      <Form submitLabel={formatSubmitLabel(form, plan)} onSubmit={handleSubmit}>
        <div class="fields" ref={fieldsRef}>
          <TextField
            label="Bowler"
            name="bowler"
            value={form.bowler}
            suggestions={suggestions.value.bowler}
            onInput={(bowler) => updateForm({ bowler })}
          />
          <DateField
            label="Date"
            name="date"
            required
            value={form.date}
            onChange={(date) => updateForm({ date: date ?? "" })}
          />
          <TextField
            label="Event"
            value={form.event}
            suggestions={suggestions.value.event}
            onInput={(event) => updateForm({ event })}
          />
          <RulesSelect value={form.rules} onChange={(rules) => updateForm({ rules })} />
          <Checkbox label="Practice" checked={form.practice} onChange={(practice) => updateForm({ practice })} />
        </div>
        <div class="fields three-columns">
          {plan.slots.map(({ number, existing }, index) => (
            <NumberField
              key={index}
              label={`Game ${number}`}
              name={`total:${index}`}
              placeholder={String((existing && getFinalScore(existing)) ?? "")}
              min={1}
              value={form.totals[index] ?? null}
              onInput={(total) => setTotal(index, total)}
            />
          ))}
        </div>
        <TargetChoices plan={plan} onChange={setChosenTarget} />
      </Form>
      {savedSummaries.length > 0 && <button onClick={onClose}>Done</button>}
    </Dialog>
  );
}
