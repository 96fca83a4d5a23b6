import "fake-indexeddb/auto";
import { openDB } from "idb";
import { describe, expect, test } from "vitest";
import { installDatabaseFixture } from "../../testing/database-fixture.js";
import { formatSeries, ModelDriver, readStoredFixture } from "../../testing/page-model.js";
import { buildDeleteChangeSet } from "../model/corrections.js";
import { MAX_IDLE_MS } from "../model/lane.js";
import { createActionContext, generateId, getTeamName, listEntries } from "../model/records.js";
import { getLaneScoresheet } from "../model/scoresheet.js";
import { readBackup } from "../serialization/read-backup.js";
import { createStore } from "./create-store.js";
import { createDatabase } from "./database.js";
import { createJournal } from "./journal.js";
import { createUndoHistory } from "./undo-history.js";

const readJsonFixture = (path) => JSON.parse(readStoredFixture(path));
const getMarks = (store) => getLaneScoresheet(store.effectiveState.value).match.bowlers.map(({ game }) => String(game));
const bowlBall = (store, ball) => store.dispatchAction({ type: "bowl", line: "1", ball });
const rejectWith = (name) => () => Promise.reject(new DOMException("Test failure", name));

/** A `Storage` whose items are its own enumerable properties, as in a browser. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** A browser profile: one database and one local storage, shared by its windows. */
class Device {
  databaseName = generateId();
  storage = new MemoryStorage();
  time = new Date(2026, 2, 21, 20).getTime();

  /** `overrides` replaces methods of the database for as long as they stay in that object. */
  async openWindow(overrides = {}, isTimeoutReached = false) {
    const clock = {
      getTime: () => this.time++,
      sleep: (ms) => new Promise((resolve) => (ms < 1000 || isTimeoutReached) && setTimeout(resolve)),
      waitForPaint: () => Promise.resolve(),
    };
    const database = Object.setPrototypeOf(overrides, createDatabase(this.databaseName));
    const store = createStore({ database, journal: createJournal(() => this.storage), clock });
    await store.load();
    return store;
  }

  /** Installs the database fixture of a format version and, if `hasJournal` is set, its journal. */
  async installFixtures(version, hasJournal = false) {
    await installDatabaseFixture([this.databaseName, version, readJsonFixture(`v${version}/database.json`)]);
    globalThis.fixtureDatabase.close();
    if (hasJournal) Object.assign(this.storage, readJsonFixture(`v${version}/unsaved.json`));
    return this;
  }
}

describe("saving", () => {
  test("an action is applied and journaled at once, and leaves the journal when it is saved", async () => {
    const device = new Device();
    const store = await device.openWindow();
    const isSaved = bowlBall(store, "X");
    expect([getMarks(store), Object.keys(device.storage).length]).toEqual([["X"], 1]);
    expect([await isSaved, Object.keys(device.storage)]).toEqual([true, []]);
    expect(getMarks(await device.openWindow())).toEqual(["X"]);
  });

  test("a failure is reported, and the next window saves the journal exactly once", async () => {
    const device = new Device();
    const overrides = { update: rejectWith("QuotaExceededError") };
    const store = await device.openWindow(overrides);
    expect([await bowlBall(store, 3), store.saveFailure.value]).toEqual([false, "The browser's storage is full."]);
    expect([getMarks(await device.openWindow()), Object.keys(device.storage)]).toEqual([["3"], []]);
    delete overrides.update;
    await store.syncWithDatabase();
    expect([getMarks(store), store.saveFailure.value]).toEqual([["3"], null]);
  });

  test("a stale window's ball is replayed on the stored game, or reported as a conflict", async () => {
    const device = new Device();
    const [store, staleStore] = [await device.openWindow(), await device.openWindow()];
    await bowlBall(store, 7);
    await bowlBall(staleStore, 2);
    await bowlBall(store, 3);
    await bowlBall(staleStore, 8);
    expect([getMarks(staleStore), staleStore.lastConflict.value.action.intent.ball]).toEqual([["72 3"], 8]);
  });

  test("a game bowled while the database does not answer is stored beside the stored game", async () => {
    const device = new Device();
    await bowlBall(await device.openWindow(), 8);
    const store = await device.openWindow({ migrate: () => new Promise(() => {}) }, true);
    expect(store.saveFailure.value).toContain("still being opened");
    void bowlBall(store, "X");
    const { state } = await device.openWindow();
    expect(formatSeries(state.value)).toEqual(["Bowler 1 03-21: (8)", "Bowler 1 03-21: (X)"]);
  });

  test("saving works without local storage", async () => {
    const device = Object.assign(new Device(), { storage: null });
    expect(await bowlBall(await device.openWindow(), 8)).toBe(true);
  });

  test("the outing expires by the clock", async () => {
    const device = new Device();
    const store = await device.openWindow();
    await bowlBall(store, 8);
    expect(store.isOutingExpired.value).toBe(false);
    device.time += MAX_IDLE_MS;
    store.updateTime();
    expect(store.isOutingExpired.value).toBe(true);
  });
});

test("the undo history applies, reverts and reapplies change sets", async () => {
  const store = await new Device().openWindow();
  await bowlBall(store, 8);
  const history = createUndoHistory(store.dispatchAction);
  const getStatus = () => [getMarks(store)[0], history.canUndo.value, history.canRedo.value];
  await history.commit(
    buildDeleteChangeSet(store.state.value, [listEntries(store.state.value)[0].game], createActionContext()),
  );
  expect(getStatus()).toEqual(["", true, false]);
  history.undo();
  expect(getStatus()).toEqual(["8", false, true]);
  await bowlBall(store, 1);
  expect(history.redo).toThrow("changed since");
  expect(getStatus()).toEqual(["81", false, true]);
});

describe("damaged stored values", () => {
  test("invalid journals and actions are dropped, and the valid actions are saved", async () => {
    const device = new Device();
    const createAction = (intent) => ({ ...createActionContext(device.time), seen: "", intent });
    const actions = [
      createAction({ type: "bowl", line: "1", ball: 7 }),
      createAction({ type: "setUp", to: null }),
      createAction({
        type: "revise",
        revision: { people: [[null, null]], outings: [], games: [], lane: null, preferences: null },
      }),
      createAction({ type: "prefer", preferences: { handicap: { percent: 66.667, base: 200 } } }),
      null,
    ];
    for (const version of [1, 2, 3]) {
      Object.assign(device.storage, {
        [`pinfall-unsaved-${version}-a`]: "[{",
        [`pinfall-unsaved-${version}-b`]: "[1,{}]",
      });
    }
    device.storage["pinfall-unsaved-3-c"] = JSON.stringify(actions);
    const store = await device.openWindow();
    expect([getMarks(store), store.preferences.value.handicap.percent]).toEqual([["7"], 66.67]);
    expect([store.saveFailure.value, Object.keys(device.storage)]).toEqual([null, []]);
  });

  test("an invalid handicap rule in the database is replaced by the default", async () => {
    const device = await new Device().installFixtures(3);
    const database = await openDB(device.databaseName);
    const head = await database.get("head", "head");
    await database.put("head", { ...head, preferences: { ...head.preferences, handicap: { percent: 900 } } }, "head");
    expect((await device.openWindow()).preferences.value.handicap).toEqual({ percent: 90, base: 220 });
  });
});

describe("databases and journals that earlier builds wrote", () => {
  /** Returns everything that the user sees of a state, without the ids of people. */
  function describeState(state) {
    const entries = listEntries(state).map((entry) => ({
      name: entry.person.name,
      team: getTeamName(entry),
      outing: { ...entry.outing, teams: undefined, changed: undefined },
      game: { ...entry.game, person: undefined, changed: undefined, left: undefined },
    }));
    return { entries, match: getLaneScoresheet(state).match.toJSON(), preferences: state.preferences };
  }

  test.for([
    [1, false, "backup.json"],
    [1, true, "backup-with-unsaved.json"],
    [2, false, "backup-of-database.json"],
    [2, true, "backup-with-unsaved.json"],
    [3, false, "backup.json"],
    [3, true, "backup-with-unsaved.json"],
  ])("format %i (with journal: %s) opens as its build exported it in %s", async ([version, hasJournal, backupName]) => {
    const expected = describeState(readBackup(readStoredFixture(`v${version}/${backupName}`)));
    const device = await new Device().installFixtures(version, hasJournal);
    for (const store of [await device.openWindow(), await device.openWindow()]) {
      expect(describeState(store.state.value)).toEqual(expected);
      expect([store.saveFailure.value, Object.keys(device.storage)]).toEqual([null, []]);
    }
  });

  test("format 1 keeps its series, leaves and undo stacks", async () => {
    const { state } = await (await new Device().installFixtures(1)).openWindow();
    const page = Object.assign(new ModelDriver().setTime(21, 20), { state: state.value });
    expect(page.series).toEqual([
      "Zoë 03-01: 188",
      "Bo 03-07: 150 150 210",
      "Zoë 03-14: 136",
      "Zoë 03-14: 167 150",
      "Bo 03-14: 150 136",
      "Zoë 03-21: (9|S8/|)",
      "Bo 03-21: (72)",
    ]);
    expect(page.scoresheet.match.bowlers[0].game.balls.map(({ standing }) => standing)).toEqual([[10], [7, 10], []]);
    expect(page.dispatch({ type: "redo" }).marks).toEqual(["X S8/", "72 X"]);
    expect(page.dispatch({ type: "undo" }).dispatch({ type: "undo" }).marks).toEqual(["X S8", "72"]);
    expect(page.restoreBackup(readStoredFixture("v1/backup.json")).new).toBeUndefined();
  });

  test("format 2 keeps its teams, undo stacks and bowler who left, and its invalid settings are repaired", async () => {
    const { state } = await (await new Device().installFixtures(2)).openWindow();
    const page = Object.assign(new ModelDriver().setTime(14, 20), { state: state.value });
    expect(page.scoresheet.match.bowlers.map(({ name, team, handicap, left }) => [name, team, handicap, left])).toEqual(
      [
        ["Zoë", "Aces", 50, false],
        ["Bo", "Kings", 83, false],
        ["Cy", "Aces", 25, true],
      ],
    );
    expect(page.findEntry("Cy", 3).game.left).toBe(true);
    expect(page.dispatch({ type: "redo" }).marks[0]).toBe("S81 7/ 9- X 8");
    expect(page.dispatch({ type: "undo" }).dispatch({ type: "undo" }).marks[1]).toBe("X X 9/ 9");
    expect(page.state.preferences.handicap).toEqual({ percent: 66.67, base: 220 });
    expect(page.series.slice(0, 2)).toEqual(["Di undated: 140 155", "Di. 2 undated: 99"]);
  });

  test.for([1, 2])("actions that a format %i window leaves after the migration are applied once", async (version) => {
    const device = await new Device().installFixtures(version);
    const store = await device.openWindow();
    const [[key, text]] = Object.entries(readJsonFixture(`v${version}/unsaved.json`));
    for (const count of [2, Infinity, Infinity]) {
      device.storage[key] = JSON.stringify(JSON.parse(text).slice(0, count));
      await store.syncWithDatabase();
    }
    const expected = readBackup(readStoredFixture(`v${version}/backup-with-unsaved.json`));
    // A format 1 window deletes permanently, so a game that it deletes after the migration stays.
    const listLaneSeries = (state) => formatSeries(state).filter((line) => line.includes("("));
    expect(listLaneSeries(store.state.value)).toEqual(listLaneSeries(expected));
  });

  test.for([1, 2])("format %i is shown while nothing can be written, and migrated later", async (version) => {
    const device = await new Device().installFixtures(version, true);
    const expected = formatSeries(readBackup(readStoredFixture(`v${version}/backup-with-unsaved.json`)));
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Test failure", "QuotaExceededError");
    };
    const store = await device.openWindow().finally(() => (IDBObjectStore.prototype.put = put));
    expect([formatSeries(store.state.value), store.saveFailure.value]).toEqual([
      expected,
      "The browser's storage is full.",
    ]);
    const { lines, up } = getLaneScoresheet(store.state.value);
    const isSaved = store.dispatchAction({ type: "bowl", line: lines[up], ball: 1 });
    const series = formatSeries(store.state.value);
    expect([await isSaved, Object.keys(device.storage)]).toEqual([true, []]);
    expect(formatSeries((await device.openWindow()).state.value)).toEqual(series);
  });
});
