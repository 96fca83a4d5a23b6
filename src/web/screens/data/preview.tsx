// The preview of an import, a restore or a shared link: the diff, the user's choices, and the button that applies them.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { groupBy, sumBy } from "../../../util/collections.js";
import { tidyName } from "../../../index.js";
import { formatCount } from "../../../render/index.js";
import { commitChangeSet } from "../../components/commit-change-set.js";
import { ErrorMessage } from "../../components/fields.js";
import { Form } from "../../components/form.js";
import { buildImportChangeSet, shouldRestoreLane } from "../../import/apply-diff.js";
import type { Choice } from "../../import/compare.js";
import { createImportDiff } from "../../import/diff.js";
import type { DiffItem } from "../../import/diff-items.js";
import { describeEffects, formatGroupTitle, ITEM_LABELS } from "../../import/summary.js";
import { createActionContext } from "../../model/records.js";
import type { ImportBatch } from "../../model/state.js";
import { isLoaded, state } from "../../store/store.js";
import { DiffGroup } from "./diff-group.js";
import { lastImport } from "./last-import.js";
import { OwnerFields } from "./owner-fields.js";

/** A change outside the store that is applied and undone together with the import. */
export interface ExtraChange {
  apply(): void;
  revert(): void;
}

interface Props {
  readonly batch: ImportBatch;
  readonly onDone: () => void;
  /** A sentence about the records that are not in `batch`, such as absences. */
  readonly excludedSummary?: string;
  readonly extraChange?: ExtraChange | undefined;
  /** Rendered below the games. */
  readonly children?: ComponentChildren;
}

export function ImportPreview({ batch, onDone, excludedSummary, extraChange, children }: Props): JSX.Element {
  const stored = state.value;
  const [typedNames, setTypedNames] = useState<ReadonlyMap<string, string>>(new Map());
  const [choices, setChoices] = useState<ReadonlyMap<string, Choice>>(new Map());
  const initialDiff = useMemo(() => createImportDiff(stored, batch, { time: Date.now() }), [stored, batch]);
  const diff = useMemo(() => {
    const names = [...typedNames].map(([id, name]) => [id, tidyName(name)] as const).filter(([, name]) => name);
    return names.length > 0
      ? createImportDiff(stored, batch, { time: Date.now(), chosenNames: new Map(names) })
      : initialDiff;
  }, [stored, batch, initialDiff, typedNames]);
  const groups = useMemo(() => {
    const itemsByType = groupBy(diff.items, ({ type }): string => type);
    return Object.keys(ITEM_LABELS).flatMap((type) => (itemsByType.has(type) ? [itemsByType.get(type)!] : []));
  }, [diff]);
  if (!isLoaded.value) {
    return <ErrorMessage text="Your own games could not be opened yet, so there is nothing to compare these with." />;
  }

  const getChoice = (item: DiffItem): Choice => choices.get(item.key) ?? item.defaultChoice;
  const handleChoose = (items: readonly DiffItem[], choice: Choice): void =>
    setChoices(new Map([...choices, ...items.map(({ key }) => [key, choice] as const)]));
  const restoresLane = shouldRestoreLane(stored, batch);
  const restoresSettings = restoresLane || extraChange !== undefined;
  // Keeping one's own name or date is saved too, so that the next import of the file does not ask again.
  const hasAnswers = batch.kind === "file" && diff.items.some((item) => "matches" in item);
  const [submitLabel, message] =
    describeEffects(diff, getChoice) ??
    (restoresSettings ? ["Restore settings", "Restored settings."] : hasAnswers ? ["Save choices", "Saved."] : []);
  const gameCount = sumBy([...batch.games.values()], ({ length }) => length);

  const handleSubmit = (): void => {
    const changeSet = buildImportChangeSet(stored, diff, getChoice, createActionContext());
    commitChangeSet(changeSet, message!, {
      onSave: (undo) => (lastImport.value = { message: message!, undo }),
      onUndo() {
        lastImport.value = null;
        extraChange?.revert();
      },
    });
    extraChange?.apply();
    onDone();
  };

  return (
    <Form
      submitLabel={submitLabel ?? "Nothing to add"}
      disabled={submitLabel === undefined || diff.owners.some(({ name }) => name === null)}
      onSubmit={handleSubmit}
    >
      <p class="summary" role="status">
        <b>{formatCount(gameCount, "game")}</b>
        {groups.length > 0 && `: ${groups.map(formatGroupTitle).join(", ")}`}. {excludedSummary}
      </p>
      {batch.kind === "backup" && (
        <p class="hint">
          {restoresLane ? "Its line-up and settings come too." : "Your line-up and settings stay as they are."}
        </p>
      )}
      <OwnerFields
        initialDiff={initialDiff}
        typedNames={typedNames}
        onInput={(personId, name) => setTypedNames(new Map(typedNames).set(personId, name))}
      />
      {groups.map((items) => (
        <DiffGroup key={items[0]!.type} items={items} getChoice={getChoice} onChoose={handleChoose} />
      ))}
      {children}
    </Form>
  );
}
