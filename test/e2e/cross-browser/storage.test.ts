// IndexedDB failures that occur in Safari: stale locks, an open request that hangs, and dropped connections.
import { expect, test } from "vitest";
import { describeEachBrowser } from "../../support/webdriver/each-browser.js";

/** Init script: while `sessionStorage.hangOnOpen` is set, an open request never completes. */
function mockHangingOpen() {
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...args) {
    if (sessionStorage.hangOnOpen) return Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
    return open.apply(this, args);
  };
}

function recordConnections() {
  const { transaction } = IDBDatabase.prototype;
  window.connections = new Set();
  IDBDatabase.prototype.transaction = function (...args) {
    window.connections.add(this);
    return transaction.apply(this, args);
  };
}

function recordWarnings() {
  const checkForWarning = () => (window.hasWarned ||= document.querySelector(".warning") !== null);
  new MutationObserver(checkForWarning).observe(document, { childList: true, subtree: true });
}

describeEachBrowser((openPhone) => {
  test("navigating away during a save keeps the ball and does not block the next load", async () => {
    const phone = await openPhone();
    for (const [visit, balls] of ["X", "X X", "X X X", "X X X X"].entries()) {
      await phone.run(() => {
        document.querySelector(".key.strike").click();
        location.href = "rules.html";
      });
      await phone.expectResult(() => document.title).toBe("Rules");
      await phone.open(`?visit=${visit}`);
      await phone.expectMarks().toEqual([balls]);
      await phone.waitUntilSaved();
    }
  });

  test("the Back button returns to a page that still saves", async () => {
    const phone = await openPhone();
    await phone.type("X");
    await phone.visit("rules.html");
    await phone.driver.navigate().back();
    await phone.expectMarks().toEqual(["X"]);
    await phone.tap("7");
    await phone.expectMarks().toEqual(["X 7"]);
    await phone.waitUntilSaved();
    await phone.reload();
    await phone.expectMarks().toEqual(["X 7"]);
  });

  test("if the database never opens, scoring continues and no game is lost", async () => {
    const phone = await openPhone({ initScripts: [mockHangingOpen] });
    await phone.type("81");
    await phone.waitUntilSaved();
    await phone.run(() => (sessionStorage.hangOnOpen = true));
    await phone.reload(".warning");
    await phone.type("X X");
    await phone.expectMarks().toEqual(["X X"]);

    await phone.run(() => delete sessionStorage.hangOnOpen);
    await phone.tap("Try again");
    await phone.expectAbsent(".warning");
    await phone.reload();
    await phone.expectGamesInHistory(["X X", "81"]);
  });

  test("a dropped connection is reopened without a warning", async () => {
    const phone = await openPhone({ initScripts: [recordConnections, recordWarnings] });
    await phone.type("X");
    await phone.waitUntilSaved();
    await phone.run(() => {
      window.hasWarned = false;
      for (const connection of window.connections) connection.close();
    });
    await phone.type("7");
    await phone.expectMarks().toEqual(["X 7"]);
    await phone.waitUntilSaved();
    expect(await phone.run(() => window.hasWarned)).toBe(false);
    await phone.reload();
    await phone.expectMarks().toEqual(["X 7"]);
  });
});
