import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, onTestFinished } from "vitest";
import { installDatabaseFixture } from "../../src/testing/database-fixture.js";
import { GAMES, test } from "../support/page-object.js";

const readFixture = (path) => readFileSync(`fixtures/stored/${path}`, "utf8").trim();
const CSV = "name,date,score\nAna,2026-03-14,150\nAna,2026-03-14,150\nBo,2026-03-14,170\n";
const VERSION_1_SERIES = "Zoë303030\nBo9949\nZoë167150317317\nBo150136286366\nZoë136136\nBo150150210510\nZoë188188";
const SERIES_ROWS = ".series tbody tr";

function rejectDatabaseWrites() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (sessionStorage.writesEnabled) return put.apply(this, args);
    throw new DOMException("Full", "QuotaExceededError");
  };
}

test("a reload directly after a ball keeps the ball and the undo stack", async ({ phone }) => {
  for (const marks of ["X", "7/", "9"]) {
    await phone.type(marks);
    await phone.reload();
  }
  await phone.expectMarks().toEqual(["X 7/ 9"]);
  await phone.tap("Undo", "Undo");
  await phone.expectMarks().toEqual(["X 7"]);
});

test("under a sub-path the page works offline, including its lazily loaded chunks", async ({ device }) => {
  const serveFiles = sirv("dist/page");
  const host = createServer((request, response) =>
    serveFiles(Object.assign(request, { url: request.url.replace("/club/", "/") }), response),
  );
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void host.close());
  const phone = await device({ url: `http://127.0.0.1:${host.address().port}/club/`, serviceWorkers: "allow" });
  await phone.type("X");
  await phone.page.evaluate(() => navigator.serviceWorker.ready);
  host.close().closeAllConnections();

  await phone.reload();
  await phone.expectMarks().toEqual(["X"]);
  await phone.openScreen("Data");
  await phone.upload("Import a file", readFileSync("fixtures/logs/saved/three-sheets.xlsx"));
  await phone.tap("Import 4 games");
  await phone.openScreen("Stats");
  await phone.expectText(".metric.average").toBe("Average 173");
});

test("two tabs share one game, even if one misses the other's broadcasts", async ({ phone, device }) => {
  const staleTab = await device({
    sameDeviceAs: phone,
    prepare: (page) =>
      page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} })),
  });
  await phone.type("X 7");
  await (await device({ sameDeviceAs: phone })).expectMarks().toEqual(["X 7"]);
  await staleTab.type("2");
  for (const tab of [phone, staleTab]) await tab.expectMarks().toEqual(["X 72"]);

  await phone.type("8");
  await (await device({ sameDeviceAs: phone })).expectMarks().toEqual(["X 72 8"]);
  await staleTab.type("9");
  await staleTab.expectText(".toast").toContain("Another window changed this game");
  await staleTab.expectMarks().toEqual(["X 72 8"]);
});

test("a failed save is reported, can be exported, and succeeds on retry", async ({ device }) => {
  const phone = await device({ prepare: (page) => page.addInitScript(rejectDatabaseWrites) });
  await phone.type("X 7");
  await phone.expectText(".warning").toContain("storage is full");
  expect(JSON.parse(await phone.download("Export backup")).games[0].marks).toBe("X 7");
  await phone.reload();
  await phone.expectMarks().toEqual(["X 7"]);

  await phone.page.evaluate(() => (sessionStorage.writesEnabled = true));
  await phone.tap("Try again");
  await phone.expectAbsent(".warning");
  expect(await phone.page.evaluate(() => localStorage.length)).toBe(0);
  await phone.reload();
  await phone.expectMarks().toEqual(["X 7"]);
});

test("a game bowled while the database cannot be opened is stored beside the stored game", async ({ phone }) => {
  await phone.type("81");
  await phone.waitUntilSaved();
  await phone.page.addInitScript(
    () =>
      (indexedDB.open = () => {
        throw new DOMException("No", "SecurityError");
      }),
  );
  await phone.reload();
  await phone.type("X X");
  await phone.getButton("Try again").evaluate((button) => delete indexedDB.open && button.click());
  await phone.expectAbsent(".warning");
  await phone.openScreen("History");
  await phone.expectText(".series tbody tr").toBe("Bowler 13030\nBowler 199");
});

test("a stale Bowlers form in a second tab reverts nothing", async ({ phone, device }) => {
  await phone.setUpBowlers({ Ana: 0 });
  await phone.waitUntilSaved();
  const second = await device({ sameDeviceAs: phone });
  await second.tap("Bowlers");
  await phone.setUpBowlers({ Ana: 5, Bo: 0 });
  await phone.waitUntilSaved();
  await second.fill("Event", "Trios");
  await second.tap("Save");
  await phone.expectText("h1 small, .name, .projection b").toBe("Trios\nAna\n5\nBo");
});

test("importing twice adds nothing, a corrected file changes its game, and that can be undone", async ({ phone }) => {
  await phone.openScreen("Data");
  await phone.upload("Import a file", CSV);
  await phone.tap("Import 3 games");
  await phone.upload("Restore a backup", CSV);
  await phone.expectText(".summary").toContain("3 games: 3 already here.");
  await phone.tap("Close");
  await phone.upload("Import a file", CSV.replace("170", "171"));
  await phone.expectText(".diff-entry small + small").toBe("Mine: 170\nTheirs: 171");
  await phone.tap("Import 1 game");
  await phone.openScreen("History");
  await phone.expectText(SERIES_ROWS).toBe("Ana150150300\nBo171–171");
  await phone.openScreen("Data");
  await phone.tap("Take that back");
  await phone.openScreen("History");
  await phone.expectText(SERIES_ROWS).toBe("Ana150150300\nBo170–170");
});

test("the preview shows a corrected date as one change, queries a future date, and labels its button by effect", async ({
  device,
}) => {
  const phone = await device({ hash: "#/data" });
  const csv = `${CSV}Bo,2026-03-14,180\n`;
  await phone.upload("Import a file", `${csv}Cy,2062-03-14,99\n`);
  await phone.expectText(".summary").toContain("5 games: 1 with an unlikely date, 4 new.");
  await phone.tap("Import 4 games");
  await phone.upload("Import a file", csv.replaceAll("03-14", "03-13"));
  await phone.expectText(".diff-entry option:checked").toBe("The same games: use theirs");
  await phone.tap("Import 4 games");
  await phone.upload("Import a file", CSV.replaceAll("03-14", "03-13"));
  await phone.page.getByLabel("Bo, game 2").selectOption("Move to bin");
  await phone.tap("Move 1 game to the bin");
  await phone.openScreen("History");
  await phone.expectText(".outing").toMatch(/13.*Ana150150300Bo170–170/);
});

test("a dialog's delayed close event does not close the next dialog", async ({ phone }) => {
  await phone.tap("Bowlers");
  await phone.page.getByRole("dialog").waitFor();
  await phone.page.evaluate(async () => {
    const click = (selector) => document.querySelector(selector).click();
    click("dialog .plain");
    await Promise.resolve();
    click(".scoresheet-header > button:last-of-type");
    await new Promise((resolve) => setTimeout(resolve, 300));
  });
  await phone.expectText("dialog[open] h2").toBe("Bowlers and rules");
});

test("an import of 30,000 games is confirmed only after it is in the database", async ({ phone }) => {
  const getDate = (index) => new Date(Date.UTC(2000, 0, 1 + Math.floor(index / 30))).toJSON().slice(0, 10);
  const rows = Array.from(
    { length: 30_000 },
    (_, index) => `Bowler ${index % 10},${getDate(index)},${100 + (index % 151)}`,
  );
  await phone.openScreen("Data");
  await phone.upload("Import a file", `name,date,score\n${rows.join("\n")}`);
  await phone.tap("Import 30,000 games");
  await phone.page.getByText("Imported 30,000 games.").first().waitFor();
  await phone.page.evaluate(() => localStorage.clear());
  await phone.open("?again#/history");
  await phone.expectText("main [role=status]").toBe("30,000 games in 1,000 outings.");
});

test("an import is not confirmed if saving fails", async ({ device }) => {
  const phone = await device({ hash: "#/data", prepare: (page) => page.addInitScript(rejectDatabaseWrites) });
  await phone.upload("Import a file", CSV);
  await phone.tap("Import 3 games");
  await phone.expectText(".warning").toContain("storage is full");
  expect(await phone.page.getByText("Imported").count()).toBe(0);
});

test("an import asks for an ambiguous encoding and date order", async ({ phone }) => {
  await phone.openScreen("Data");
  await phone.upload("Import a file", Buffer.from("name;date;score\nZoë;3/4/2026;150", "latin1"));
  for (const answer of [/western/i, /day/i]) {
    await phone.page.getByRole("button", { name: answer }).first().dispatchEvent("click");
  }
  await phone.expectText(".diff-entry").toMatch(/Zoë 150.*Apr/);
});

test("a file without names asks whose games they are", async ({ phone }) => {
  await phone.openScreen("Data");
  await phone.upload("Import a file", GAMES.Ana);
  await phone.fill("Whose games are these?", "Ana");
  await phone.page.getByLabel("without one").fill("2026-03-14");
  await phone.tap("Import 1 game");
  await phone.openScreen("History");
  await phone.expectText(".outing").toMatch(/2026.*Ana167/);
});

test("added totals are saved, and a double tap on Delete moves one game to the bin", async ({ phone }) => {
  await phone.openScreen("History");
  await phone.tap("Add a total");
  await phone.fill("Event", "Trios");
  for (const [name, totals] of [
    ["Ana", [150, 160]],
    ["Bo", [170, 180]],
  ]) {
    await phone.fill("Bowler", name);
    for (const [index, total] of totals.entries()) await phone.fill(`Game ${index + 1}`, String(total));
    await phone.tap("Add 2 games");
  }
  await phone.tap("Done");
  await phone.getButton("Delete").first().click();
  await phone.expectText(SERIES_ROWS).toBe("Bo170180350\nAna–160160");
  await phone.doubleTap(phone.getButton("Delete").first());
  await phone.expectText(SERIES_ROWS).toBe("Ana160160\nBo180180");
  await phone.reload();
  await phone.page.getByRole("link", { name: "Bin (2)" }).click();
  await phone.tap("Bring back all");
  await phone.openScreen("History");
  await phone.expectText(SERIES_ROWS).toBe("Ana150160310\nBo170180350");
});

test("game 1 can be corrected while game 2 is in progress", async ({ phone }) => {
  await phone.type(GAMES.Ana);
  await phone.tap("Next game");
  await phone.type("X 7");
  await phone.page.getByRole("link", { name: "Bowler 1, game 1: 167" }).click();
  await phone.tapFrame("Bowler 1", 1);
  await phone.type("--");
  await phone.tap("Undo", "Redo", "Done");
  await phone.expectText(".prompt").toContain("Frame 2, ball 2");
  await phone.type("2");
  await phone.expectText(SERIES_ROWS).toBe("Bowler 114728175");
});

test("a backup restores everything on another device, and an invalid one changes nothing", async ({
  phone,
  device,
}) => {
  await phone.setUpBowlers({ Ana: 12 });
  await phone.type("XXXXXXXXXXXX");
  await phone.tap("Next game", "Pins", "Pin 7", "Pin 10", "Enter 8");
  await phone.openScreen("Data");
  const backup = String(await phone.download("Save a backup"));

  const other = await device({ hash: "#/data" });
  const invalidBackups = {
    newer: backup.replace('"version":3', '"version":4'),
    impossible: backup.replace("X X X X", "X 56 X X"),
    "cut short": backup.slice(0, -9),
  };
  for (const [cause, text] of Object.entries(invalidBackups)) {
    await other.upload("Restore a backup", text);
    await other.expectText(".error-message").toContain(cause);
    await other.tap("Close");
  }
  await other.upload("Import a file", backup);
  await other.tap("Restore 2 games");
  await other.openScreen("Score");
  await other.tap("Spare");
  await other.expectText(SERIES_ROWS).toBe("Ana30010310334");
});

/** Returns a blank page that has stored the fixtures of format `version` and keeps its connection open. */
async function openLegacyWindow(context, url, version, hasJournal = false) {
  const page = await context.newPage();
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${url}blank`);
  const [data, journal] = ["database", "unsaved"].map((name) => JSON.parse(readFixture(`v${version}/${name}.json`)));
  await page.evaluate(installDatabaseFixture, ["pinfall", version, data]);
  if (hasJournal) await page.evaluate((items) => void Object.assign(localStorage, items), journal);
  return page;
}

test.for([
  [1, ["X", "7", ""]],
  [2, ["81 X"]],
])("a format %i database opens with its journal", async ([version, marks], { device, site }) => {
  const prepare = async (page) => (await openLegacyWindow(page.context(), site.url, version, true)).close();
  const phone = await device({ prepare });
  await phone.expectMarks().toEqual(marks);
  await phone.waitUntilSaved();
});

test("the Stats screen opens on a format 2 database with an invalid handicap percent", async ({ device, site }) => {
  const prepare = async (page) => (await openLegacyWindow(page.context(), site.url, 2)).close();
  const phone = await device({ prepare, hash: "#/stats" });
  expect(await phone.page.getByLabel("Percent").inputValue()).toBe("66.67");
});

test("a game bowled while a format 1 window blocks the upgrade is kept", async ({ device, site }) => {
  let oldWindow;
  const phone = await device({
    prepare: async (page) => (oldWindow = await openLegacyWindow(page.context(), site.url, 1)),
  });
  await phone.expectText(".warning").toContain("another window");
  await phone.type("72");
  await oldWindow.close();
  await phone.expectAbsent(".warning");
  await phone.openScreen("History");
  await phone.tap("Show earlier outings");
  await phone.expectText(SERIES_ROWS).toBe(`Bowler 199\n${VERSION_1_SERIES}`);
});

test("an interrupted migration loses nothing", async ({ device, site }) => {
  const prepare = async (page) => {
    await (await openLegacyWindow(page.context(), site.url, 1)).close();
    await page.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        if (this.name === "head" && !sessionStorage.writesEnabled) this.transaction.abort();
        return put.apply(this, args);
      };
    });
  };
  const phone = await device({ prepare, hash: "#/history" });
  await phone.expectText(".warning").toContain("Not saved");
  await phone.page.evaluate(() => (sessionStorage.writesEnabled = true));
  await phone.reload();
  await phone.expectText(SERIES_ROWS).toBe(VERSION_1_SERIES);
});

test("a format 1 backup and link open", async ({ phone }) => {
  await phone.openScreen("Data");
  await phone.upload("Restore a backup", readFixture("v1/backup.json"));
  await phone.tap("Restore 11 games");
  await phone.openScreen("History");
  await phone.expectText(SERIES_ROWS).toBe(VERSION_1_SERIES);
  await phone.open(readFixture("v1/link.txt"));
  await phone.expectMarks().toEqual(["X 8/"]);
});
