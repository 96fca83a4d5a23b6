// The items of an import diff that concern names.
import { groupBy } from "../../util/collections.js";
import { findPersonByCurrentName } from "../model/people.js";
import type { Entry, Person, Records } from "../model/records.js";
import type { ImportBatch } from "../model/state.js";
import { hasFileChanged, haveSameId, isFromFile, isIncomingNewer } from "./compare.js";
import type { Owner, PersonItem } from "./diff-items.js";
import type { GameMatch } from "./match-games.js";
import { isAnonymous } from "./match-people.js";
import { groupPairsBy } from "./proposals.js";

/** Returns whether `person` had the name of `other` and changed it later. Format 2 has no rename times. */
function wasRenamedLater(person: Person, other: Person): boolean {
  if (person.changed !== other.changed) return person.changed > other.changed;
  return person.formerNames.includes(other.name) && !other.formerNames.includes(person.name);
}

/** Returns the renames of people who were matched by name or by id. */
export function listRenameItems(
  stored: Records,
  batch: ImportBatch,
  owners: readonly Owner[],
  matches: readonly GameMatch[],
): PersonItem[] {
  const matchesByPerson = groupBy(matches, ({ incoming }) => incoming.person);
  return owners.flatMap(({ incomingPerson, storedPerson, isAlias, isChosen }): PersonItem[] => {
    if (!storedPerson || isAlias || isChosen || storedPerson.name === incomingPerson.name) return [];
    const personMatches = matchesByPerson.get(incomingPerson) ?? [];
    const isRespelled = (match: GameMatch): boolean =>
      match.stored.game.importKey?.bowler === storedPerson.name && hasFileChanged(match, "bowler");
    const isRenamed =
      batch.kind === "backup" ? wasRenamedLater(incomingPerson, storedPerson) : personMatches.some(isRespelled);
    if (!isRenamed || isAnonymous(batch, incomingPerson)) return [];
    // A name that stays with another person cannot be taken.
    const namesake = findPersonByCurrentName(stored, incomingPerson.name) ?? storedPerson;
    const isVacated = owners.some(
      (owner) => owner.storedPerson === namesake && wasRenamedLater(owner.incomingPerson, namesake),
    );
    if (namesake !== storedPerson && !isVacated) return [];
    const key = `rename ${incomingPerson.id}`;
    return [{ type: "rename", key, defaultChoice: "take", matches: [], incomingPerson, storedPerson, isRename: true }];
  });
}

/** Returns the items for matched games whose stored person is not the one that the incoming name resolves to. */
export function listOtherNameItems(
  storedEntries: readonly Entry[],
  batch: ImportBatch,
  owners: readonly Owner[],
  matches: readonly GameMatch[],
): PersonItem[] {
  const ownersByPerson = new Map(owners.map((owner) => [owner.incomingPerson, owner]));
  const hasOtherPerson = (match: GameMatch): boolean => {
    const { storedPerson, isAlias, incomingPerson } = ownersByPerson.get(match.incoming.person)!;
    if (isAlias) return batch.kind !== "link" && !isAnonymous(batch, incomingPerson);
    const wasReassignedHere = incomingPerson.name !== "" && match.stored.game.importKey?.bowler === incomingPerson.name;
    return storedPerson !== match.stored.person && !(batch.kind === "file" && wasReassignedHere);
  };
  const groups = groupPairsBy(matches.filter(hasOtherPerson), ({ person }) => person);
  const storedByPerson = groupBy(groups.length > 0 ? storedEntries : [], ({ person }) => person);
  const isLaterEdit = (match: GameMatch): boolean => haveSameId(match) && isIncomingNewer(match);

  return groups
    .flatMap((group) => [...groupBy(group, isLaterEdit).values()])
    .map((group) => {
      const match = group[0]!;
      const [incomingPerson, storedPerson] = [match.incoming.person, match.stored.person];
      const { isAlias, isChosen, storedPerson: owner } = ownersByPerson.get(incomingPerson)!;
      const isCorrection =
        batch.kind === "file" ? group.some(isFromFile) : batch.kind === "backup" && isLaterEdit(match);
      const hasOtherGames = group.length < storedByPerson.get(storedPerson)!.length;
      return {
        type: "otherName",
        key: `person ${match.incoming.game.id} ${match.stored.game.id}`,
        defaultChoice: isCorrection ? "take" : isChosen && !haveSameId(match) ? "add" : "skip",
        matches: group,
        incomingPerson,
        storedPerson,
        isRename: isAlias && owner === storedPerson && !(isCorrection && hasOtherGames),
      };
    });
}
