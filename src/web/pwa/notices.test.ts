import { afterEach, beforeEach, expect, test, vi } from "vitest";

const HOUR_MS = 3_600_000;

/** Imports the module with empty in-memory state, as a page load does. */
function loadNotices() {
  vi.resetModules();
  return import("./notices.js");
}

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  vi.useFakeTimers({ toFake: ["Date"] });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  ["update", 11, true],
  ["update", 13, false],
  ["eviction", 9000, true],
  ["transfer", 9000, true],
])("a dismissed %s notice, %i hours and a reload later, is still dismissed: %s", async (type, hours, expected) => {
  const { dismissNotice, isNoticeDismissed } = await loadNotices();
  expect(isNoticeDismissed(type)).toBe(false);
  dismissNotice(type);
  vi.setSystemTime(Date.now() + hours * HOUR_MS);
  expect((await loadNotices()).isNoticeDismissed(type)).toBe(expected);
});

test("without local storage, a dismissal applies to this window and to its own notice only", async () => {
  vi.stubGlobal("localStorage", undefined);
  const { dismissNotice, isNoticeDismissed } = await loadNotices();
  dismissNotice("eviction");
  expect([isNoticeDismissed("eviction"), isNoticeDismissed("update")]).toEqual([true, false]);
});
