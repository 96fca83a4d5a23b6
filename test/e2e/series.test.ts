// Series, teams and people keep their identity through the edits that the page offers.
import { expect } from "vitest";
import { GAMES, test } from "../support/page-object.js";

const SERIES_ROWS = ".series tbody tr";

async function enableTeams(phone, firstName) {
  await phone.expandSection("Teams");
  await phone.page.getByLabel("Two teams").check();
  await phone.fill("First team", firstName);
}

async function fillTotals(phone, totals, firstNumber = 1) {
  for (const [index, total] of totals.entries()) await phone.fill(`Game ${firstNumber + index}`, String(total));
}

test("keeps one series through Next game, a team rename, an event correction and a rules change", async ({ phone }) => {
  const selectRules = (rules) =>
    phone.setUpBowlers({}, () => phone.page.getByLabel("Rules", { exact: true }).selectOption(rules));
  await phone.setUpBowlers({ Ana: 10, Bo: 40 }, async () => {
    await phone.fill("Event", "Tusday");
    await enableTeams(phone, "Aces");
  });
  await phone.expectText(".team").not.toContain("Series");
  await phone.bowlGames([GAMES.Ana, GAMES.Bo]);
  await phone.tap("Next game");
  await phone.expectText(`${SERIES_ROWS} .strong`).toBe("177\n190\n177\n190");

  await selectRules("no-tap-9");
  await phone.expectText("h1").toBe("Game 1 Tusday · No-tap 9");
  await selectRules("tenpin");
  await phone.type("X");
  await phone.setUpBowlers({}, async () => {
    await phone.fill("Event", "Tuesday");
    await phone.expectText("dialog .hint").toContain("earlier games of this series get this event too");
    await enableTeams(phone, "Kings");
  });
  await phone.expectText("h1").toBe("Game 2 Tuesday");
  await phone.expectText(".team-row :is(th, .strong)").toBe("Kings\n197\nTeam B\n230");

  await phone.openScreen("History");
  await phone.tap("Edit outing");
  await phone.fill("Team 2", "Queens");
  await phone.tap("Save");
  await phone.expectText(".team-row th").toBe("Kings\nQueens");
});

test("keeps a warm-up outside the event that follows, and marks it as practice", async ({ phone }) => {
  await phone.type(GAMES.Di);
  await phone.setUpBowlers({}, async () => {
    await phone.fill("Event", "Tuesday");
    await phone.page.getByLabel("Mark the earlier games as practice").check();
  });
  await phone.expectText("h1").toBe("Game 1 Tuesday");
  await phone.type("X");
  await phone.openScreen("History");
  await phone.expectText(".outing-header .hint").toBe("Tuesday\nPractice");
});

test("restores a deleted game under its own number", async ({ phone }) => {
  for (const marks of [GAMES.Ana, GAMES.Bo]) {
    await phone.type(marks);
    await phone.tap("Next game");
  }
  await phone.openScreen("History");
  await phone.getButton("Delete").last().click();
  await phone.openScreen("Score");
  await phone.type(GAMES.Cy);
  await phone.open("#/bin");
  await phone.tap("Bring back");
  await phone.openScreen("History");
  await phone.expectText(SERIES_ROWS).toBe("Bowler 1167150235552");
});

test("shows where typed totals go: a new outing, a replacement, or after the game in progress", async ({ phone }) => {
  const expectTarget = () => phone.expectText(".target-choices label:has(:checked)");
  await phone.openScreen("History");
  await phone.tap("Add a total");
  await phone.fill("Bowler", "Ana");
  await fillTotals(phone, [150, 160, 170]);
  await phone.tap("Add 3 games");

  await phone.fill("Bowler", "Ana");
  await fillTotals(phone, [150, 166, 170]);
  await expectTarget().toContain("Complete or correct 150, 160, 170");
  await phone.tap("Replace 1 game");

  await phone.fill("Bowler", "Ana");
  await fillTotals(phone, [101, 102]);
  await expectTarget().toContain("Start a new outing");
  await phone.tap("Add 2 games", "Done");
  await phone.expectText(SERIES_ROWS).toBe("Ana101102203\nAna150166170486");

  await phone.openScreen("Score");
  await phone.setUpBowlers({ Bo: 0 });
  await phone.type("X");
  await phone.openScreen("History");
  await phone.tap("Add a total");
  await phone.page.getByLabel("Continue after an unfinished game").check();
  await fillTotals(phone, [190], 2);
  await phone.tap("Add game");
  await phone.expectText(`.outing:first-of-type ${SERIES_ROWS}`).toBe("Bo10190200");
});

test("replaces first-night handicaps with those that the dialog previews a week later", async ({ device }) => {
  const phone = await device({ timezoneId: "UTC" });
  const reloadAt = (time) => phone.page.clock.setSystemTime(new Date(time)).then(() => phone.reload());
  await reloadAt("2026-03-03T19:00Z");
  await phone.setUpBowlers({ Ana: 5 }, async () => {
    await phone.fill("Event", "Tuesday");
    await phone.expandSection("Teams");
    await phone.page.getByLabel("Handicaps follow").check();
  });
  await phone.type(GAMES.Ana);
  await phone.setUpBowlers({}, () => phone.page.getByLabel("Start a new series").check());
  await phone.type(GAMES.Ana);
  await phone.tap("Next game");

  await reloadAt("2026-03-10T19:00Z");
  await phone.setUpBowlers({}, async () => {
    const field = phone.page.getByLabel("Handicap of bowler 1");
    // 90% of (220 - 167).
    expect([await field.inputValue(), await field.getAttribute("placeholder")]).toEqual(["", "47"]);
  });
  await phone.expectText(".projection").toContain("+47");
});

test("excludes a bowler who left from targets and from the shared result, and can undo it", async ({
  phone,
  device,
}) => {
  await phone.setUpBowlers({ Ana: 0, Bo: 0 });
  await phone.bowlGames([GAMES.Cy, GAMES.Di], 1, 8);
  await phone.tap("Bowlers", "Bowler 1 is gone", "Save");
  await phone.expectText(".prompt").toContain("Bo Frame 9");
  await phone.expectAbsent(".target-hint");
  await phone.type("9- 72");
  await phone.expectText(".result-summary").toBe("Bo wins: 136");
  await phone.tap("Share");
  const friend = await device({ hash: new URL(await phone.page.getByLabel("Link").inputValue()).hash });
  await friend.expectText(".result-summary").toBe("Bo wins: 136");

  await phone.tap("Close", "Ana is back");
  await phone.type("X XX9");
  await phone.expectText(".result-summary").toBe("Ana wins: 235");
});

test("resolves a merged name, keeps both people's games, and gives a substitute no handicap", async ({ phone }) => {
  await phone.openScreen("History");
  await phone.tap("Add a total");
  for (const name of ["John", "Jon"]) {
    await phone.fill("Bowler", name);
    await phone.page.getByLabel("Practice").setChecked(name === "Jon");
    await fillTotals(phone, [150]);
    await phone.tap("Add game");
  }
  await phone.open("#/people");
  await phone.tap("Rename Jon");
  await phone.fill("Name", "John");
  await phone.tap("Merge with John");
  await phone.expectText(".person h2").toBe("John 2 games · also Jon");

  await phone.openScreen("Score");
  await phone.setUpBowlers({ Jon: 30 });
  await phone.expectText(".name").toBe("John");
  await phone.setUpBowlers({}, () => phone.fill("Name of bowler 1", "JOHN"));
  await phone.expectText(".name, .projection b").toBe("John\n30");
  await phone.setUpBowlers({}, async () => {
    await phone.fill("Name of bowler 1", "Sue");
    await expect.poll(() => phone.page.getByLabel("Handicap of bowler 1").inputValue()).toBe("");
  });
  await phone.expectText(".name, .projection").toBe("Sue\nmax 300");
});

test("focuses the second team's name, in its closed section, if both teams have the same name", async ({ phone }) => {
  await phone.setUpBowlers({ Ana: 0, Bo: 0 }, async () => {
    await enableTeams(phone, "Aces");
    await phone.fill("Second team", "aces");
    await phone.expandSection("Teams");
  });
  await phone.expectText("dialog details[open] .field:has(:focus)").toBe("Second teamBoth teams have the same name.");
});
