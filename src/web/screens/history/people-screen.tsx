import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupBy } from "../../../util/collections.js";
import { tidyName } from "../../../index.js";
import { formatCount } from "../../../render/index.js";
import { findDuplicateGames, buildRenameChangeSet } from "../../model/rename-person.js";
import { listBowlers, isDefaultName, getDisplayName, findPersonByCurrentName } from "../../model/people.js";
import { createActionContext, type Person } from "../../model/records.js";
import { Dialog } from "../../components/dialog.js";
import { TextField } from "../../components/fields.js";
import { Form } from "../../components/form.js";
import { PagedList } from "../../components/paged-list.js";
import { commitChangeSet } from "../../components/commit-change-set.js";
import { joinLabels } from "../../components/format.js";
import { navigateBack } from "../../route.js";
import { state } from "../../store/store.js";
import { activeEntries, suggestions } from "../../store/views.js";

const PAGE_SIZE = 100;

function RenameDialog({ person, onClose }: { person: Person; onClose: () => void }): JSX.Element {
  const [name, setName] = useState(person.name);
  const existingPerson = findPersonByCurrentName(state.value, name);
  const isMerge = existingPerson !== undefined && existingPerson.id !== person.id;
  const duplicateCount = isMerge ? findDuplicateGames(state.value, person, existingPerson).length : 0;
  const handleSubmit = (): void => {
    const newName = isMerge ? existingPerson.name : tidyName(name);
    if (newName !== person.name) {
      commitChangeSet(
        buildRenameChangeSet(state.value, person, newName, createActionContext()),
        `${getDisplayName(person)} is now ${newName}.`,
      );
    }
    onClose();
  };
  return (
    <Dialog title={`Rename ${getDisplayName(person)}`} onClose={onClose}>
      <Form submitLabel={isMerge ? `Merge with ${getDisplayName(existingPerson)}` : "Rename"} onSubmit={handleSubmit}>
        <TextField label="Name" name="name" value={name} suggestions={suggestions.value.bowler} onInput={setName} />
        <p class="hint">
          {isMerge
            ? `All games of ${getDisplayName(person)} become ${getDisplayName(existingPerson)}'s.`
            : "The new name applies to all their games. To merge two spellings, enter the other one."}
          {duplicateCount > 0 &&
            ` They have ${formatCount(duplicateCount, "game")} in common; the duplicate totals go to the bin.`}
        </p>
      </Form>
    </Dialog>
  );
}

export function PeopleScreen(): JSX.Element {
  const [selectedPerson, setSelectedPerson] = useState<Person>();
  const gamesByPerson = groupBy(activeEntries.value, ({ person }) => person.id);
  const formatPersonSummary = ({ id, formerNames }: Person): string => {
    const spellings = formerNames.filter((name) => !isDefaultName(name));
    return joinLabels([
      formatCount(gamesByPerson.get(id)?.length ?? 0, "game"),
      spellings.length > 0 && `also ${spellings.join(", ")}`,
    ]);
  };
  return (
    <main class="page narrow">
      <div class="page-header">
        <h1>People</h1>
        <button onClick={() => navigateBack("history")}>Back</button>
      </div>
      <p class="hint">Rename someone, or merge two spellings.</p>
      <PagedList items={listBowlers(state.value)} pageSize={PAGE_SIZE} moreLabel="Show more">
        {(person) => (
          <div key={person.id} class="person">
            <h2>
              {getDisplayName(person)} <small>{formatPersonSummary(person)}</small>
            </h2>
            <button aria-label={`Rename ${getDisplayName(person)}`} onClick={() => setSelectedPerson(person)}>
              Rename
            </button>
          </div>
        )}
      </PagedList>
      {selectedPerson && <RenameDialog person={selectedPerson} onClose={() => setSelectedPerson(undefined)} />}
    </main>
  );
}
