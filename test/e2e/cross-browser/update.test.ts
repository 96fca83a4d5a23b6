// Updates: from one build to the next during a game, and from the database of an earlier release.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeStoredDatabase } from "../../support/stored-database.js";
import { describeEachBrowser } from "../../support/webdriver/each-browser.js";
import { createNextBuild, readBuild } from "../../support/webdriver/host.js";

const PERFECT_GAME = "X X X X X X X X X XXX";

describeEachBrowser((openPhone) => {
  test("an update that is installed during a game does not interrupt it, and the new build continues it", async () => {
    const phone = await openPhone();
    await phone.type(PERFECT_GAME);
    await phone.tap("Next game");
    await phone.type("X 7/ 9");
    await phone.waitForServiceWorker();

    phone.host.build = createNextBuild(readBuild());
    await phone.expectUpdateState().toBe("installed");
    await phone.type("- X");
    // The host no longer has the old build's lazy chunks, so they must come from the precache.
    await phone.expectGamesInHistory(["X 7/ 9- X", PERFECT_GAME]);
    await phone.tap("Score");
    await phone.expectText("h1").toContain("Game 2");
    await phone.type("-");

    await phone.closeUntilUpdated();
    phone.host.online = false;
    await phone.open();
    expect(await phone.driver.getTitle()).toContain("Next");
    await phone.expectMarks().toEqual(["X 7/ 9- X -"]);
    await phone.type("8 8/ -6 X X X81");
    await phone.expectText(".result-summary").toContain("167");
    await phone.reload();
    await phone.expectGamesInHistory(["X 7/ 9- X -8 8/ -6 X X X81", PERFECT_GAME]);
  });

  test.each([
    [1, ["X 8/", "72"], ["X 8/", "72 X"]],
    [2, ["81 7/ 9- X", "X X 9/ 9/", "72 X 9/"], ["81 7/ 9- X X", "X X 9/ 9/", "72 X 9/"]],
  ])(
    "a database of stored format %i is migrated, and its unfinished game continues",
    async (version, storedMarks, marksAfterStrike) => {
      const phone = await openPhone();
      await phone.visit("rules.html");
      await phone.run(writeStoredDatabase, version, readFileSync(`fixtures/stored/v${version}/database.json`, "utf8"));
      await phone.open();
      await phone.expectMarks().toEqual(storedMarks);
      await phone.type("X");
      await phone.waitUntilSaved();
      await phone.reload();
      await phone.expectMarks().toEqual(marksAfterStrike);
    },
  );
});
