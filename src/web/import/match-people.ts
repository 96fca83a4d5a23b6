// Matches the people of a batch with stored people, by shared games and by name.
import { getOrCompute } from "../../util/collections.js";
import { nameKey } from "../../index.js";
import { indexPeopleByName, isDefaultName } from "../model/people.js";
import type { GameRecord, Person, Records } from "../model/records.js";
import type { ImportBatch } from "../model/state.js";

/** Returns whether the name of `person` identifies nobody: it is missing in a file, or a default name in a link. */
export function isAnonymous({ kind }: ImportBatch, { name }: Person): boolean {
  return kind === "link" ? isDefaultName(name) : kind === "file" && name === "";
}

/** Returns, by incoming person id, the stored people who have that person's games, matched by game id. */
function findGameOwners(stored: Records, batch: ImportBatch): Map<string, Set<string>> {
  const storedGames = new Map<string, GameRecord>();
  for (const games of stored.games.values()) for (const game of games) storedGames.set(game.id, game);
  const owners = new Map<string, Set<string>>();
  for (const game of [...batch.games.values()].flat()) {
    const storedGame = storedGames.get(game.id);
    // A game that either device has edited may have been given to another person.
    const isEvidence =
      batch.kind === "link" || storedGame?.person === game.person || storedGame?.changed === game.changed;
    if (storedGame && isEvidence) getOrCompute(owners, game.person, () => new Set()).add(storedGame.person);
  }
  return owners;
}

/**
 * Returns the stored person for each incoming person that has one. In order of precedence, that is the only owner of
 * their games, the person with their name or that former name, or the person with one of their former names.
 * A person id alone is no evidence, because the first person of every device has the same one.
 *
 * @param chosenNames Names that the user gave, by incoming person id. They override everything else.
 */
export function matchPeople(
  stored: Records,
  batch: ImportBatch,
  chosenNames: ReadonlyMap<string, string>,
): Map<string, Person> {
  const storedByName = indexPeopleByName(stored);
  const incomingKeys = new Set([...batch.people.values()].map(({ name }) => nameKey(name)));
  const gameOwners = batch.kind === "file" ? undefined : findGameOwners(stored, batch);

  const findStoredPerson = (person: Person): Person | undefined => {
    const chosenName = chosenNames.get(person.id);
    if (chosenName) return storedByName.get(nameKey(chosenName));
    const ownerIds = gameOwners?.get(person.id);
    const ownerId = ownerIds?.has(person.id) ? person.id : ownerIds?.size === 1 ? [...ownerIds][0] : undefined;
    if (ownerId) return stored.people.get(ownerId);
    if (isAnonymous(batch, person)) return undefined;
    const formerKeys = person.formerNames.filter((name) => !isDefaultName(name)).map(nameKey);
    return [nameKey(person.name), ...formerKeys.filter((key) => !incomingKeys.has(key))]
      .map((key) => storedByName.get(key))
      .find(Boolean);
  };

  const matches = new Map<string, Person>();
  for (const person of batch.people.values()) {
    const storedPerson = findStoredPerson(person);
    if (storedPerson) matches.set(person.id, storedPerson);
  }
  return matches;
}
