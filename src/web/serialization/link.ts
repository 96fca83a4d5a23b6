// Encodes games of one outing as the query in a link's fragment. docs/formats.md lists the parameters.
import * as v from "valibot";
import { getOrCompute } from "../../util/collections.js";
import { PinfallError } from "../../index.js";
import { TeamList } from "../model/change-set-builder.js";
import { createPerson } from "../model/people.js";
import {
  createRecords,
  EMPTY_GAME,
  EMPTY_OUTING,
  getTeamName,
  type ActionContext,
  type Entry,
  type Person,
} from "../model/records.js";
import { COUNT_SCHEMA, DATE_SCHEMA, ID_SCHEMA, POSITIVE_COUNT_SCHEMA, RULES_SCHEMA } from "../model/schemas.js";
import type { ImportBatch } from "../model/state.js";
import {
  assertSupportedVersion,
  assertValidRecords,
  createDamageError,
  hasUniqueIds,
  parseWithSchema,
} from "./validation.js";

const LINK_VERSION = 3;
const MAX_LINK_LENGTH = 20_000;

/** The parameters that are repeated for each game, by field. */
const GAME_PARAMETERS = {
  name: "b",
  number: "n",
  marks: "m",
  leaves: "l",
  total: "t",
  handicap: "h",
  team: "s",
  left: "g",
  id: "i",
} as const;

type GameField = keyof typeof GAME_PARAMETERS;

const DIGITS_SCHEMA = v.pipe(v.string(), v.digits(), v.toNumber());
const EMPTY_SCHEMA = v.pipe(
  v.literal(""),
  v.transform(() => null),
);
const FLAG_SCHEMA = v.pipe(
  v.picklist(["0", "1"]),
  v.transform((flag) => flag === "1"),
);

const LINK_SCHEMA = v.object({
  date: v.union([EMPTY_SCHEMA, DATE_SCHEMA]),
  event: v.string(),
  practice: FLAG_SCHEMA,
  rules: RULES_SCHEMA,
  frames: v.pipe(DIGITS_SCHEMA, POSITIVE_COUNT_SCHEMA),
  games: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        number: v.pipe(DIGITS_SCHEMA, POSITIVE_COUNT_SCHEMA),
        marks: v.string(),
        leaves: v.string(),
        total: v.union([EMPTY_SCHEMA, v.pipe(DIGITS_SCHEMA, COUNT_SCHEMA)]),
        handicap: v.pipe(DIGITS_SCHEMA, COUNT_SCHEMA),
        team: v.string(),
        left: FLAG_SCHEMA,
        id: ID_SCHEMA,
      }),
    ),
    v.minLength(1),
  ),
});

function assertLength(query: URLSearchParams): void {
  if (String(query).length > MAX_LINK_LENGTH) throw new PinfallError("too-large", "This is too long for a link.");
}

/**
 * @param entries Games of one outing.
 * @throws {PinfallError} if the query would exceed 20,000 characters.
 */
export function writeLink(entries: readonly Entry[]): URLSearchParams {
  const { date, event, practice, rules, frameCount } = entries[0]!.outing;
  const query = new URLSearchParams();
  const appendParameter = (parameter: string, value: string | number | boolean | null): void =>
    query.append(parameter, String(typeof value === "boolean" ? Number(value) : (value ?? "")));

  const header = { v: LINK_VERSION, date, event, practice, rules, frames: frameCount };
  for (const [parameter, value] of Object.entries(header)) appendParameter(parameter, value);
  for (const entry of entries) {
    const fields = { ...entry.game, name: entry.person.name, team: getTeamName(entry) };
    for (const [field, parameter] of Object.entries(GAME_PARAMETERS)) {
      appendParameter(parameter, fields[field as GameField]);
    }
  }
  // The count comes last, so that a truncated link is detected.
  appendParameter("games", entries.length);
  assertLength(query);
  return query;
}

/** Returns the fields of each game as text, with defaults for the parameters that `version` lacks. */
function readGameFields(query: URLSearchParams, version: number, contextId: string): object[] {
  const columns = Object.entries(GAME_PARAMETERS).map(
    ([field, parameter]) => [field, query.getAll(parameter)] as const,
  );
  return query.getAll(GAME_PARAMETERS.name).map((_, index) => ({
    ...Object.fromEntries(columns.map(([field, values]) => [field, values[index]])),
    ...(version < 3 && { number: query.get("number"), left: "0", id: `${contextId}-${index}` }),
    ...(version < 2 && { number: "1", handicap: "0", team: "" }),
  }));
}

/** @throws {PinfallError} if the link is damaged, or has a newer format version. */
export function readLink(query: URLSearchParams, { id, time }: ActionContext): ImportBatch {
  assertLength(query);
  const version = Number(query.get("v"));
  assertSupportedVersion(version, LINK_VERSION, "link");
  const gameFields = readGameFields(query, version, id);
  if (query.get("games") !== String(gameFields.length)) throw new PinfallError("bad-file", "This link is cut short.");
  const fields = { ...Object.fromEntries(query), ...(version < 2 && { practice: "0" }), games: gameFields };
  const { frames: frameCount, games: linkGames, ...labels } = parseWithSchema(LINK_SCHEMA, fields, "link");
  if (!hasUniqueIds(linkGames)) throw createDamageError("link", "two games have the same id.");

  const people = new Map<string, Person>();
  const teamList = new TeamList();
  const games = linkGames.map(({ name, team, ...game }) => ({
    ...EMPTY_GAME,
    ...game,
    outing: id,
    person: getOrCompute(people, name, () => createPerson(`${id}-p${people.size}`, name)).id,
    teamId: teamList.getOrCreate(team),
    changed: time,
  }));
  const outing = { ...EMPTY_OUTING, ...labels, id, frameCount, teams: teamList.teams, begun: time, changed: time };
  const records = createRecords([...people.values()], [outing], games);
  assertValidRecords(records, "link");
  return { kind: "link", ...records };
}
