// Recreates, in a browser, the IndexedDB database of an earlier release from fixtures/stored/vN/database.json.

/** Runs in the browser, on a page of the same origin. `json` is the text of the fixture of stored format `version`. */
export async function writeStoredDatabase(version, json) {
  const { lane, sheets = [], head, people, outings } = JSON.parse(json);
  indexedDB.deleteDatabase("pinfall");
  const request = indexedDB.open("pinfall", version);
  request.onupgradeneeded = ({ target: { result: database } }) => {
    const laneStore = database.createObjectStore("lane");
    const sheetStore = database.createObjectStore("sheets", { keyPath: "id" });
    if (lane) laneStore.put(lane, "lane");
    for (const sheet of sheets) sheetStore.put(sheet);
    if (version === 1) return;

    database.createObjectStore("head").put(head, "head");
    database.createObjectStore("people").put(people, "people");
    const outingStore = database.createObjectStore("outings", { keyPath: "outing.id" });
    for (const outing of outings) outingStore.put(outing);
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}
