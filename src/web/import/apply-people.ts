// Applies the renames and reassignments of a diff, and resolves the person of each incoming game.
import { getOrCompute } from "../../util/collections.js";
import { nameKey } from "../../index.js";
import { addFormerNames, createPerson, renamePerson } from "../model/people.js";
import { isSameName, type Person } from "../model/records.js";
import type { PersonItem } from "./diff-items.js";
import type { ImportBuilder } from "./import-builder.js";

export class PersonResolver {
  /** By incoming person id. */
  readonly #targets = new Map<string, Person>();
  /** By `nameKey`. A new person is stored only once a game or the lane refers to them. */
  readonly #newPeople = new Map<string, Person>();

  constructor(private readonly builder: ImportBuilder) {}

  /** Returns the id that the person of an incoming game has, or would have, in the page. */
  getTargetId(incomingPersonId: string): string {
    return this.#targets.get(incomingPersonId)!.id;
  }

  /** Like `getTargetId`, and stores the person if they are new. */
  getOrCreateTarget(incomingPersonId: string): string {
    const person = this.#targets.get(incomingPersonId)!;
    if (!this.builder.getPerson(person.id)) this.builder.putPerson(person);
    return person.id;
  }

  applyItems(): void {
    const { builder } = this;
    const items = builder.diff.items.filter((item) => "isRename" in item);
    // An alias is void if the user says that these are two people, or that the games belong to the other one.
    const isAliasRejected = (item: PersonItem): boolean =>
      builder.getChoice(item) === "add" || (builder.getChoice(item) === "take" && !item.isRename);
    const rejectedAliases = new Set(items.filter(isAliasRejected).map(({ incomingPerson }) => incomingPerson));

    for (const { incomingPerson, storedPerson, name, isAlias } of builder.diff.owners) {
      if (isAlias && rejectedAliases.has(incomingPerson)) {
        this.#targets.set(incomingPerson.id, this.#createPerson(incomingPerson, incomingPerson.name));
      } else if (storedPerson) {
        this.#targets.set(incomingPerson.id, storedPerson);
        builder.putPerson(this.#addIncomingNames(builder.getPerson(storedPerson.id)!, incomingPerson));
      } else {
        this.#targets.set(incomingPerson.id, this.#createPerson(incomingPerson, name ?? ""));
      }
    }
    const targetPeople = new Set(this.#targets.values());
    for (const item of items.filter((candidate) => builder.getChoice(candidate) === "take")) {
      if (item.isRename) this.#applyRename(item);
      else this.#reassignGames(item);
      // This takes effect only if the person has no other games.
      if (!targetPeople.has(item.storedPerson)) builder.removePerson(item.storedPerson);
    }
  }

  #createPerson(incomingPerson: Person, name: string): Person {
    const { builder } = this;
    return getOrCompute(this.#newPeople, nameKey(name), () => {
      if (name !== incomingPerson.name) {
        return this.#addIncomingNames(createPerson(builder.generateId(), name), incomingPerson);
      }
      return builder.state.people.has(incomingPerson.id)
        ? { ...incomingPerson, id: builder.generateId() }
        : incomingPerson;
    });
  }

  /** Adds the incoming spellings as former names, so that the next file resolves by itself. A link's are not kept. */
  #addIncomingNames(person: Person, { name, formerNames }: Person): Person {
    const otherNames = [name, ...formerNames].filter((other) => !isSameName(other, person.name));
    return this.builder.diff.batch.kind === "link" ? person : addFormerNames(person, otherNames);
  }

  #applyRename({ incomingPerson, storedPerson }: PersonItem): void {
    const { builder } = this;
    const renamed = renamePerson(builder.getPerson(storedPerson.id)!, incomingPerson.name, builder.context.time);
    const isLaterRename = incomingPerson.changed > storedPerson.changed;
    builder.putPerson(isLaterRename ? { ...renamed, changed: incomingPerson.changed } : renamed);
  }

  #reassignGames({ incomingPerson, matches }: PersonItem): void {
    const { builder } = this;
    const person = this.getOrCreateTarget(incomingPerson.id);
    for (const match of builder.filterAccepted(matches)) builder.updateMatchedGame(match, { person });
  }
}
