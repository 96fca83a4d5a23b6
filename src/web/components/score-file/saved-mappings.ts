// The answers that the user has given about score files, stored by table header. Data and League share them.
import { attempt, PinfallError } from "../../../index.js";
import { getHeaderKey, mergeMappings, validateMappings, type SavedMapping } from "../../../logs/index.js";
import { createStoredSignal, MAPPINGS_KEY } from "../local-storage.js";

/** Anything with a header: a mapping, a question or a table description. */
type HeaderOwner = Pick<SavedMapping, "header">;

/** Returns the valid mappings in `json`, so that one damaged mapping does not discard the others. */
export function parseMappings(json: unknown): readonly SavedMapping[] {
  return (Array.isArray(json) ? json : []).flatMap((item) => {
    const result = attempt(() => validateMappings([item]));
    return result instanceof PinfallError ? [] : result;
  });
}

const { current, setValue: setSavedMappings } = createStoredSignal(MAPPINGS_KEY, parseMappings);

export const savedMappings = current;

/** Returns the saved mappings that have the header of one of `owners`. */
export function findSavedMappings(owners: readonly HeaderOwner[]): SavedMapping[] {
  const keys = new Set(owners.map(({ header }) => getHeaderKey(header)));
  return savedMappings.value.filter(({ header }) => keys.has(getHeaderKey(header)));
}

/** Merges `mappings` into the saved mappings. */
export function saveMappings(mappings: readonly SavedMapping[]): void {
  if (mappings.length > 0) setSavedMappings(mergeMappings(savedMappings.value, mappings));
}

/** Deletes the saved mappings that have the header of one of `owners`. */
export function deleteSavedMappings(owners: readonly HeaderOwner[]): void {
  const deleted = new Set(findSavedMappings(owners));
  if (deleted.size > 0) setSavedMappings(savedMappings.value.filter((mapping) => !deleted.has(mapping)));
}
