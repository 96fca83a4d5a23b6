import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeEachBrowser } from "../../support/webdriver/each-browser.js";

const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
const SCORE_FILE = `name,date,marks\nZoë,2026-03-14,X X X X X X X X X XXX\n`;

describeEachBrowser((openPhone, engine) => {
  test("games are scored, reloaded, imported, backed up and restored", async () => {
    const phone = await openPhone();
    await phone.tap("7", "2");
    await phone.expectMarks().toEqual(["72"]);
    await phone.tap("Undo", "Undo");
    await phone.type("X 7/ 9");
    await phone.reload();
    await phone.expectMarks().toEqual(["X 7/ 9"]);
    await phone.type("- X -8 8/ -6 X X X81");
    await phone.expectText(".result-summary").toContain("167");

    await phone.tap("Data");
    await phone.upload("Import a file", "league.csv", SCORE_FILE);
    await phone.tap("Import 1 game");
    await phone.expectText(".toast").toContain("1 game");
    const backup = await phone.downloadBackup("Save a backup");

    const secondPhone = await openPhone({ path: "#/data" });
    await secondPhone.upload("Restore a backup", "backup.json", backup);
    await secondPhone.tap("Restore 2 games");
    await secondPhone.expectText(".toast").toContain("2 games");
    await secondPhone.reload();
    await secondPhone.expectGamesInHistory([GAME, "X X X X X X X X X XXX"]);
  });

  test("a workbook is imported", async () => {
    const phone = await openPhone({ path: "#/data" });
    await phone.upload("Import a file", "league.xlsx", readFileSync("fixtures/logs/saved/three-sheets.xlsx"));
    await phone.tap("Import 4 games", "Stats");
    await phone.expectText(".metric.average").toBe("Average 173");
  });

  // Only Chromium is configured to resolve club.test, which is not a secure context.
  if (engine === "Chromium") {
    test("without HTTPS, games are saved and the storage advice offers a backup", async () => {
      const phone = await openPhone();
      phone.host.url = phone.host.url.replace("127.0.0.1", "club.test");
      await phone.open();
      expect(await phone.run(() => isSecureContext)).toBe(false);
      await phone.type(GAME);
      await phone.tap("Keep them");
      await phone.expectText("dialog").toContain("Save a backup");
      await phone.reload();
      await phone.expectMarks().toEqual([GAME]);
    });
  }
});
