/**
 * Creates the IndexedDB database `name` with the contents of a `database.json` fixture, and leaves it open as
 * `globalThis.fixtureDatabase`. The function is self-contained, so that it can also be evaluated in a browser.
 */
export function installDatabaseFixture([name, version, { lane, sheets = [], head, people, outings }]) {
  return new Promise((resolve) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      const database = (globalThis.fixtureDatabase = request.result);
      const laneStore = database.createObjectStore("lane");
      const sheetStore = database.createObjectStore("sheets", { keyPath: "id" });
      for (const sheet of sheets) sheetStore.put(sheet);
      if (version === 1) return laneStore.put(lane, "lane");
      database.createObjectStore("head").put(head, "head");
      database.createObjectStore("people").put(people, "people");
      const outingStore = database.createObjectStore("outings", { keyPath: "outing.id" });
      for (const record of outings) outingStore.put(record);
    };
    request.onsuccess = () => resolve();
  });
}
