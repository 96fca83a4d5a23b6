// Generic helpers for arrays and maps. `Map.groupBy` and `Map.prototype.getOrInsertComputed` are newer than ES2023.

interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Returns the cached value for `key`, computing and storing it on a miss. */
export function getOrCompute<Key, Value>(
  cache: Cache<Key, Value>,
  key: NoInfer<Key>,
  compute: () => NoInfer<Value>,
): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = compute()));
  return value;
}

/** Groups `items` by key, in order of first occurrence. Items whose key is `undefined` are omitted. */
export function groupBy<Item, Key>(items: Iterable<Item>, getKey: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = getKey(item);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sumBy<Item>(items: readonly Item[], getValue: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + getValue(item), 0);
}

/** Returns the most frequent non-empty text (the first one in a tie), or `null` if there is none. */
export function findMostFrequent<Item>(
  items: readonly Item[],
  getText: (item: Item) => string | null | undefined,
): string | null {
  const firstText = items.length > 0 ? getText(items[0]!) : null;
  if (items.every((item) => getText(item) === firstText)) return firstText || null;
  let mostFrequent: string | null = null;
  let maxCount = 0;
  groupBy(items, (item) => getText(item) || undefined).forEach(({ length }, text) => {
    if (length <= maxCount) return;
    mostFrequent = text;
    maxCount = length;
  });
  return mostFrequent;
}

/** Returns the largest non-null value, or `null` if there is none. */
export function findMaxOrNull(values: readonly (number | null)[]): number | null {
  return values.reduce((max, value) => (max === null || (value !== null && value > max) ? value : max), null);
}

/** Ascending comparator for `Array.prototype.sort`. Strings compare by code unit. */
export function compareValues<Value extends string | number>(a: Value, b: Value): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
