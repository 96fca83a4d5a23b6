// Fields that ask who the incoming bowlers are, where their names do not resolve it.
import type { JSX } from "preact";
import { TextField } from "../../components/fields.js";
import { PagedList } from "../../components/paged-list.js";
import type { ImportDiff, Owner } from "../../import/diff-items.js";
import { isAnonymous } from "../../import/match-people.js";
import { isDefaultName } from "../../model/people.js";
import { suggestions } from "../../store/views.js";

const OWNERS_PAGE_SIZE = 20;

interface Props {
  /** The diff without any typed names, so that no field moves while the user types. */
  readonly initialDiff: ImportDiff;
  /** By incoming person id. */
  readonly typedNames: ReadonlyMap<string, string>;
  readonly onInput: (personId: string, name: string) => void;
}

export function OwnerFields({ initialDiff: { batch, owners }, typedNames, onInput }: Props): JSX.Element {
  // The sender of a link may use a name for somebody else, so a link always asks.
  const needsAnswer = ({ incomingPerson }: Owner): boolean =>
    batch.kind === "link" || isAnonymous(batch, incomingPerson);
  const requiredOwners = owners.filter(needsAnswer);
  const optionalOwners = owners.filter(
    (owner) => !needsAnswer(owner) && owner.storedPerson?.name !== owner.incomingPerson.name,
  );
  const renderField = ({ incomingPerson: { id, name: incomingName }, name }: Owner): JSX.Element => (
    <TextField
      key={id}
      label={incomingName ? `Who is “${incomingName}”?` : "Whose games are these?"}
      placeholder={isDefaultName(incomingName) ? "A name" : incomingName}
      value={typedNames.get(id) ?? name ?? ""}
      suggestions={suggestions.value.bowler}
      onInput={(value) => onInput(id, value)}
    />
  );
  return (
    <>
      {requiredOwners.length > 0 && <div class="fields">{requiredOwners.map(renderField)}</div>}
      {optionalOwners.length > 0 && suggestions.value.bowler.length > 0 && (
        <details class="group">
          <summary>Match names to your people</summary>
          <PagedList items={optionalOwners} pageSize={OWNERS_PAGE_SIZE} moreLabel="Show more">
            {renderField}
          </PagedList>
        </details>
      )}
    </>
  );
}
