// History over several outings, with touch input and input errors.
import { expect } from "vitest";
import { GAMES, test } from "../support/page-object.js";

const KEYS = { X: "Strike", "/": "Spare", "-": "Miss", F: "Foul" };
const TOTALS = { Ana: 167, Bo: 150, Cy: 235, Di: 136 };
/** For each night, the games that Ana and Bo bowl. */
const NIGHTS = {
  "2026-03-03": [
    ["Ana", "Bo"],
    ["Cy", "Di"],
    ["Bo", "Bo"],
  ],
  "2026-03-10": [
    ["Di", "Ana"],
    ["Di", "Cy"],
    ["Ana", "Bo"],
  ],
  "2026-03-17": [
    ["Bo", "Cy"],
    ["Ana", "Di"],
    ["Cy", "Ana"],
  ],
};

test(
  "stores each game once after three league nights, a practice, a restore and a league import",
  { timeout: 180_000 },
  async ({ device }) => {
    const options = { hasTouch: true, timezoneId: "UTC" };
    const phone = await device(options);
    const reloadAt = async (time) => {
      await phone.page.clock.setSystemTime(new Date(time));
      await phone.reload();
    };
    const bowlWithMistakes = async (...players) => {
      const games = players.map((player) => GAMES[player]);
      await phone.type("3");
      for (let count = 0; count < 3; count++) await phone.page.keyboard.press("Backspace");
      for (const mark of games.map((marks) => marks.split(" ")[0]).join("")) {
        await phone.getButton(KEYS[mark] ?? mark).tap();
      }
      await phone.bowlGames(games, 2);
    };

    for (const [date, games] of Object.entries(NIGHTS)) {
      if (date === "2026-03-10") {
        await reloadAt(`${date}T10:00Z`);
        await phone.setUpBowlers({}, async () => {
          await phone.tap("Remove bowler 2");
          await phone.page.getByLabel("Practice").check();
        });
        await bowlWithMistakes("Cy");
      }
      await reloadAt(`${date}T19:00Z`);
      await phone.setUpBowlers({ Ana: 0, Bo: 0 }, async () => {
        await phone.fill("Event", "Tuesday");
        await phone.page.getByLabel("Practice").uncheck();
      });
      for (const [index, players] of games.entries()) {
        if (index > 0) await phone.doubleTap(phone.getButton("Next game"));
        await phone.page.waitForTimeout(400);
        await bowlWithMistakes(...players);
      }
    }
    await phone.openScreen("History");
    await phone.doubleTap(phone.getButton("Delete").first());
    await phone.tap("Undo");
    await phone.openScreen("Data");
    const backup = await phone.download("Save a backup");

    const newPhone = await device({ ...options, hash: "#/data" });
    await newPhone.upload("Restore a backup", backup);
    await newPhone.doubleTap(newPhone.getButton("Restore 19 games"));
    const rows = Object.entries(NIGHTS).flatMap(([date, games]) =>
      ['"Silva, Ana"', "Bo"].map((name, side) => [
        name,
        date,
        "Mixed Doubles",
        ...games.map((players) => TOTALS[players[side]]),
      ]),
    );
    const sheet = ["Name,Date,League,Game 1,Game 2,Game 3", ...rows, "Ed,2026-03-17,Mixed Doubles,101,102,103"].join(
      "\n",
    );
    await newPhone.upload("Import a file", sheet);
    await newPhone.expectText(".summary").toContain("21 games: 9 under another name, 3 new, 9 already here.");
    await newPhone.tap("Import 3 games");

    await newPhone.openScreen("History");
    await newPhone.expectText("main [role=status]").toBe("22 games in 4 outings.");
    expect(await newPhone.page.locator(".series tbody tr").allTextContents()).toEqual([
      ...["Ana150167235552", "Bo235136167538", "Ed101102103306"],
      ...["Ana136136167439", "Bo167235150552"],
      "Ana235235",
      ...["Ana167235150552", "Bo150136150436"],
    ]);
  },
);

test("clears teams and handicaps for a practice, and restores them from the last line-up", async ({ phone }) => {
  await phone.setUpBowlers({ Ana: 20, Bo: 30 }, async () => {
    await phone.fill("Event", "Trios");
    await phone.expandSection("Teams");
    await phone.page.getByLabel("Two teams").check();
  });
  await phone.bowlGames([GAMES.Ana, GAMES.Bo]);
  await phone.setUpBowlers({}, async () => {
    await phone.tap("Remove bowler 2");
    await phone.page.getByLabel("Practice").check();
    expect(await phone.page.getByLabel("Handicap of bowler 1").inputValue()).toBe("");
  });
  await phone.bowlGames([GAMES.Cy]);
  await phone.expectText("h1, .result-summary").toBe("Game 1 Practice\nFinal score: 235");
  await phone.setUpBowlers({}, async () => {
    await phone.page.getByLabel("Practice").uncheck();
    await phone.fill("Event", "Trios");
    await phone.page.getByRole("button", { name: "Same bowlers as on" }).click();
  });
  await phone.expectText(".name, .team b").toBe("20\n30\nAna\nBo");
});

test("flags an unfinished game from an earlier outing and starts a new one in one tap", async ({ device }) => {
  const phone = await device({ timezoneId: "UTC" });
  const reloadAt = (time) => phone.page.clock.setSystemTime(new Date(time)).then(() => phone.reload());
  await reloadAt("2026-03-03T19:00Z");
  await phone.type("X 7/");
  await phone.expectAbsent(".stale-game");
  await reloadAt("2026-03-10T19:00Z");
  await phone.expectText(".stale-game").toContain("Mar 3");
  await phone.tap("New game");
  await phone.page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  await phone.expectMarks().toEqual(["X 7/"]);
  await phone.tap("New game");
  await phone.type("9-");
  await phone.expectMarks().toEqual(["9-"]);
  await phone.openScreen("History");
  await phone.expectText("main [role=status]").toBe("2 games in 2 outings.");
});

test("prints and shares an earlier game and a whole outing", async ({ device }) => {
  const recordPrintCalls = (page) =>
    page.addInitScript(() => {
      window.printedTotals = [];
      window.print = () =>
        window.printedTotals.push([...document.querySelectorAll(".total")].map((total) => total.textContent).join());
    });
  const phone = await device({ prepare: recordPrintCalls });
  const expectPrintedTotals = () => expect.poll(() => phone.page.evaluate(() => window.printedTotals));
  await phone.setUpBowlers({ Ana: 0, Bo: 0 });
  await phone.bowlGames([GAMES.Ana, GAMES.Bo]);
  await phone.tap("Next game");
  await phone.bowlGames([GAMES.Di, GAMES.Cy]);
  await phone.tap("Next game");
  await phone.openScreen("History");

  await phone.page.getByRole("link", { name: "Print", exact: true }).first().click();
  await expectPrintedTotals().toEqual(["167,150"]);
  await phone.tap("Back");
  await phone.page.getByRole("link", { name: "Print outing" }).click();
  await expectPrintedTotals().toEqual(["167,150", "167,150,136,235"]);
  expect(String(await phone.page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g)).toHaveLength(1);

  await phone.tap("Back", "Share outing");
  const link = new URL(await phone.page.getByLabel("Link").inputValue());
  expect(String(await phone.download("Share an image"))).toContain("PNG");
  const friend = await device({ hash: link.hash });
  await friend.expectText(".series tbody tr").toBe("Ana167136303\nBo150235385");
  await friend.expectText(".result-summary").toBe("Ana wins: 167\nBo wins: 235");
});

test("lists the games in a score range given by the query", async ({ phone }) => {
  for (const marks of Object.values(GAMES)) {
    await phone.type(marks);
    await phone.tap("Next game");
  }
  await phone.open("#/history?kind=tenpin&minScore=150&maxScore=167");
  await phone.expectText(".game-card .total").toBe("167\n150");
});
