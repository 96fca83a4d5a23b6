// Lets a module that holds data only in memory prevent the automatic reload after an update.

const guards: (() => boolean)[] = [];

/** While `hasUnsavedData` returns true, an update reloads this window only if the user accepts it here. */
export function addReloadGuard(hasUnsavedData: () => boolean): void {
  guards.push(hasUnsavedData);
}

export function isReloadGuarded(): boolean {
  return guards.some((hasUnsavedData) => hasUnsavedData());
}
