import { expect } from "vitest";
import { GAMES, PHONE_VIEWPORT, test } from "../support/page-object.js";
import { runPinfall } from "../support/command.js";

const FOUR_BOWLERS = { Ana: 0, Bo: 40, Cy: 0, Di: 0 };
const ALL_GAMES = Object.values(GAMES);

test("enters each ball with one tap and enables only legal keys", async ({ phone }) => {
  await phone.tap("Strike", "9");
  expect(await phone.page.locator(".keypad button:enabled").allTextContents()).toEqual([
    "/Spare",
    "–Miss",
    "FFoul",
    "1",
  ]);
  await phone.tap(..."Spare Strike Strike 8 Spare 9 Miss Strike 7 2 9 Spare Strike 9 Spare".split(" "));
  await phone.expectMarks().toEqual(["X 9/ X X 8/ 9- X 72 9/ X9/"]);
  await phone.expectText(".result-summary").toBe("Final score: 184");
});

test("records a game with all its leaves in 22 taps", async ({ phone }) => {
  await phone.tap("Pins");
  const taps =
    "Strike,Pin 10,Spare,Strike,Strike,Pin 5,Pin 7,Spare,Pin 4,Miss,Strike,Pin 3,Pin 6,Pin 10,Enter 7,Pin 10,Enter 2,Pin 7,Spare,Strike,Pin 10,Spare".split(
      ",",
    );
  await phone.tap(...taps);
  await phone.expectMarks().toEqual(["X 9/ X X 8/ 9- X 72 9/ X9/"]);
  await phone.expectText(".split").toBe("8");
  await phone.openScreen("Stats");
  await phone.expectText(".leave").toContain("10 100% 2 of 2");
  await phone.page.getByRole("link", { name: "5-7 split" }).click();
  await phone.expectText("main").toContain("Leave 5-7: 1 game");
});

test("rotates four bowlers and keeps the keys and the current bowler in the viewport", async ({ phone }) => {
  await phone.setUpBowlers(FOUR_BOWLERS);
  await phone.bowlGames(ALL_GAMES, 1, 7);
  await phone.type("X 63 9/");
  await phone.expectText(".prompt").toContain("Di Frame 8, ball 1");
  await phone.expectText("[aria-label=Bo] .target-hint").toBe("Needs 9- 8 to pass Cy");

  for (const mode of ["keypad", "pin-deck"]) {
    const boxes = await phone.page
      .locator(`.${mode} button, .current .frame`)
      .evaluateAll((all) =>
        all.map((element) => ({ ...element.getBoundingClientRect().toJSON(), key: !element.matches(".frame") })),
      );
    const inputPanel = await phone.page.locator(".input-panel").boundingBox();
    expect(
      boxes.filter(
        ({ left, right, bottom, key }) =>
          left < 0 || right > PHONE_VIEWPORT.width || bottom > (key ? PHONE_VIEWPORT.height : inputPanel.y),
      ),
    ).toEqual([]);
    expect(boxes.filter(({ key, width, height }) => key && Math.min(width, height) < 44)).toEqual([]);
    await phone.tap("Pins");
  }
  await phone.type("72");
  await phone.bowlGames(ALL_GAMES, 9, 10);
  await phone.expectMarks().toEqual(Object.values(GAMES));
  await phone.expectText(".result-summary").toBe("Cy wins: 235");
});

test("matches the statistics of the command after corrections and a CSV round trip", async ({ phone, device }) => {
  await phone.setUpBowlers(FOUR_BOWLERS);
  for (let game = 0; game < 3; game++) {
    const games = Object.values(GAMES).map((_, index, all) => all[(index + game) % 4]);
    await phone.type("3");
    await phone.tap("Undo");
    await phone.bowlGames(games, 1, 9);
    await phone.tapFrame("Bo", 2);
    await phone.type("S7/");
    await phone.bowlGames(games, 10, 10);
    await phone.tap("Next game");
  }
  await phone.expectText(".series tbody tr:first-child").toBe("Ana167150235–552552");
  await phone.openScreen("Data");
  const log = await phone.download("Export CSV");
  const table = runPinfall(["stats", "-", "--handicap", "90/220"], log)
    .stdout.trim()
    .split("\n")
    .slice(3)
    .map((row) => row.replaceAll(" ", ""));

  const other = await device({ hash: "#/data" });
  await other.upload("Import a file", runPinfall(["check", "-", "--csv"], log).stdout);
  await other.tap("Import 12 games");
  for (const user of [phone, other]) {
    await user.openScreen("Stats");
    expect((await user.page.locator("tbody tr").allTextContents()).sort()).toEqual(table);
  }
});

test("commits a replacement frame only when it is complete, and can undo it", async ({ phone }) => {
  await phone.type("X 7/ 9-");
  await phone.tapFrame("Bowler 1", 1);
  await phone.type("8");
  await phone.expectText(".total").toBe("Score 48");
  await phone.tap("Cancel");
  await phone.expectMarks().toEqual(["X 7/ 9-"]);
  await phone.tapFrame("Bowler 1", 1);
  await phone.type("81");
  await phone.expectMarks().toEqual(["81 7/ 9-"]);
  await phone.page.keyboard.press("Backspace");
  await phone.expectMarks().toEqual(["X 7/ 9-"]);
  await phone.tap("Redo");
  await phone.tapFrame("Bowler 1", 2);
  await phone.tap("Insert", "Strike");
  await phone.expectMarks().toEqual(["81 X 7/ 9-"]);
});

test("lets a late bowler catch up, moves a frame, and skips a bowler who left", async ({ phone }) => {
  await phone.type("X 7/");
  await phone.setUpBowlers({ Ana: 0, Bo: 0 });
  await phone.type("81 72 9-");
  await phone.expectMarks().toEqual(["X 7/ 9-", "81 72"]);
  await phone.tapFrame("Ana", 3);
  await phone.tap("Move…", "Move to Bo");
  await phone.expectMarks().toEqual(["X 7/", "81 72 9-"]);
  await phone.tap("Bowlers", "Bowler 1 is gone", "Save");
  await phone.type("X X X X X X XXX");
  await phone.tap("Next game");
  await phone.openScreen("History");
  await phone.expectText(".game-card .projection").toContain("unfinished");
  await phone.openScreen("Stats");
  await phone.expectText(".page-header option").toBe("Bo");
});

test("locks a finished game until Change game is chosen", async ({ phone }) => {
  await phone.type("XXXXXXXXXXXX5");
  await phone.page.keyboard.press("Backspace");
  await phone.tapFrame("Bowler 1", 1);
  await phone.type("5/");
  await phone.expectText(".result-summary").toBe("Final score: 300");
  await phone.tap("Change game", "Undo", "9");
  await phone.expectText(".result-summary").toBe("Final score: 299");
});

test("mirrors the scoring window on the scoreboard in both total modes", async ({ phone, device }) => {
  const board = await device({ sameDeviceAs: phone, hash: "#/board" });
  await phone.type("X X 4");
  await board.expectMarks().toEqual(["X X 4"]);
  await board.expectText(".running-total:not(:empty)").toBe("24");
  await phone.page.getByRole("switch").click();
  await board.expectText(".running-total:not(:empty)").toBe("10\n30\n42");
});

test("escapes markup in names on the page, in a link and in an image", async ({ phone, device }) => {
  const name = '<img src=x onerror="throw 1">&';
  await phone.setUpBowlers({ [name]: 0 });
  await phone.type(GAMES.Ana);
  await phone.tap("Share");
  const link = new URL(await phone.page.getByLabel("Link").inputValue());
  expect(String(await phone.download("Share an image"))).toContain("PNG");

  const friend = await device();
  await friend.type("7/");
  await friend.open(link.hash);
  await friend.expectText(".name").toBe(name);
  await friend.expectMarks().toEqual([GAMES.Ana]);
  expect(await friend.page.locator("img").count()).toBe(0);
  await friend.openScreen("Score");
  await friend.expectMarks().toEqual(["7/"]);
});

test("treats a double tap on Next game or on a final Spare as one action", async ({ phone }) => {
  await phone.tap("Bowlers");
  await phone.page.getByLabel("Rules", { exact: true }).selectOption("world");
  await phone.tap("Save");
  await phone.type("XXXXXXXXX7");
  await phone.doubleTap(phone.getButton("Spare"));
  await phone.expectText(".result-summary").toBe("Final score: 287");
  await phone.doubleTap(phone.getButton("Next game"));
  await phone.expectMarks().toEqual([""]);
  await phone.doubleTap(phone.getButton("Strike"));
  await phone.expectMarks().toEqual(["X X"]);
});

test("offers a swap but no move between bowlers with equal frame counts", async ({ phone }) => {
  await phone.setUpBowlers({ Ana: 0, Bo: 0 });
  await phone.bowlGames(["9- 36 8/ 72", "81 X X 9-"], 1, 4);
  await phone.tapFrame("Ana", 3);
  await phone.tap("Previous frame", "Move…");
  await phone.expectText("dialog .choices button").toBe("Swap with Bo\nRemove this frame");
  await phone.tap("Swap with Bo");
  await phone.expectMarks().toEqual(["9- X 8/ 72", "81 36 X 9-"]);
});

test("supports frame navigation, correction and scoring by keyboard alone", async ({ phone }) => {
  const { keyboard } = phone.page;
  const expectFocus = () =>
    expect.poll(() =>
      phone.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim()),
    );
  const pressKeys = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  await phone.setUpBowlers({ Ana: 0, Bo: 0 });
  await phone.type("X 72 9- 81 7");
  await pressKeys("ArrowLeft", "ArrowDown", "ArrowLeft");
  await expectFocus().toMatch("Frame 1: 7, 2");
  await pressKeys("Enter", "6", "3", "Enter");
  await expectFocus().toMatch("Frame 3: 7");
  await phone.expectText(".prompt").toContain("Ana Frame 3, ball 2");
  await phone.expectMarks().toEqual(["X 9- 7", "63 81"]);

  await phone.getButton("Bowlers").focus();
  await pressKeys("Enter", "Escape");
  await expectFocus().toBe("Bowlers");
  await phone.type(`/${"X".repeat(19)}`);
  await expectFocus().toBe("Next game");
});

test("applies the setup to the next game when one is left unfinished, and can resume it", async ({ phone }) => {
  await phone.type("X 7");
  await phone.tap("Bowlers");
  await phone.fill("Handicap of bowler 1", "12");
  await phone.tap("Keep this game and start the next");
  await phone.expectText("h1, .projection b").toBe("Game 2 Ten-pin\n12");
  await phone.page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  await phone.type("2");
  await phone.expectMarks().toEqual(["X 72"]);
});

test("draws leaves after a foul and on fill balls", async ({ phone }) => {
  await phone.tap("Pins", "Foul", "Pin 7", "Enter 9");
  await phone.type("XXXXXXXX");
  await phone.tap("Pin 10", "Spare", "Pin 4", "Pin 6", "Enter 8");
  const counts = await phone.page
    .locator(".frame")
    .evaluateAll((all) => all.map((frame) => frame.querySelectorAll("svg").length));
  expect(counts).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0, 2]);
});

test("shows the balls needed to pass when tied with the leader in the tenth frame", async ({ phone }) => {
  await phone.setUpBowlers({ Ana: 0, Bo: 0 });
  await phone.type(`${"9-".repeat(19)}9`);
  await phone.expectText(".target-hint").toBe("Needs / to pass Ana");
});

test("shows the same handicap winner in a link and asks for unnamed bowlers on import", async ({ phone, device }) => {
  await phone.setUpBowlers({ "": 0, Bo: 40 });
  await phone.bowlGames([GAMES.Ana, GAMES.Bo]);
  await phone.tap("Share");
  const link = new URL(await phone.page.getByLabel("Link").inputValue());

  const friend = await device();
  await friend.type(GAMES.Di);
  await friend.open(link.hash);
  await friend.expectText(".result-summary").toBe("Bo wins: 190 with handicap");
  await friend.tap("Add to my history");
  expect(await friend.getButton("Add 2 games").isDisabled()).toBe(true);
  await friend.fill("Who is “Bowler 1”?", "Ana");
  await friend.tap("Add 2 games");
  await friend.openScreen("History");
  await friend.expectText(".series tbody tr").toBe("Ana167167167\nBo150150190\nBowler 1136136");
});

test("shows team totals, and filters statistics by label as the command does", async ({ phone, device }) => {
  await phone.setUpBowlers(FOUR_BOWLERS, async () => {
    await phone.fill("Event", "Doubles");
    await phone.expandSection("Teams");
    await phone.page.getByLabel("Two teams").check();
    await phone.fill("First team", "Aces");
    await phone.expandSection("Centre");
    await phone.fill("Oil pattern", "Shark");
    await phone.fill("Ana's ball", "Blue");
  });
  await phone.bowlGames(ALL_GAMES);
  await phone.expectText(".result-summary").toBe("Team B win: 371 to 357 with handicap");
  await phone.setUpBowlers({}, () => phone.expandSection("Centre").then(() => phone.fill("Ana's ball", "Red")));
  await phone.type("X");
  await phone
    .expectText(".team")
    .toBe("Aces 50 10 scratch, ahead Series 407 (327)\nTeam B 0 needs 51 Series 371, needs 37");
  await phone.tap("Undo");
  await phone.bowlGames(ALL_GAMES.toReversed());
  await phone.expectText(".team small").toMatch(/Series \d+, \d+ down/);
  await phone.setUpBowlers({}, () => phone.page.getByLabel("Practice").check());
  await phone.bowlGames(ALL_GAMES.map(() => GAMES.Cy));

  await phone.openScreen("Data");
  const log = await phone.download("Export CSV");
  const other = await device({ hash: "#/data" });
  await other.upload("Import a file", log);
  await other.tap("Import 12 games");
  expect(
    String(await other.download("Export CSV"))
      .split("\n")
      .sort(),
  ).toEqual(String(log).split("\n").sort());

  await other.open("#/stats?bowler=Ana&compare=ball");
  await other.expectText("[aria-label=Comparison] tr:nth-child(2)").toBe("Average167136");
  await other.expandSection("Filter");
  await other.page.getByLabel("Ball", { exact: true }).selectOption("Red");
  const [ana] = JSON.parse(runPinfall(["stats", "-", "--json", "--ball", "Red"], log).stdout);
  await other.expectText(".metric.average").toBe(`Average ${ana.average}`);
});

test("tells the user to tap the standing pins when Pins is on", async ({ phone }) => {
  await phone.expectText(".scoresheet .hint").toContain("number of pins that fell");
  await phone.tap("Pins");
  await phone.expectText(".scoresheet .hint").toContain("Tap the pins left standing");
  await phone.tap("Pin 10", "Enter 9");
  await phone.expectMarks().toEqual(["9"]);
  await phone.expectText(".projection").toBe("max 290");
});

test("explains Insert in the last frame, and Backspace after the last ball", async ({ phone }) => {
  await phone.type("X X X X X X X X X 7");
  await phone.tapFrame("Bowler 1", 3);
  await phone.tap("Insert");
  await phone.expectText(".toast").toContain("Remove one first");
  await phone.expectText(".prompt").toContain("Redo frame 3");
  await phone.tap("Cancel");
  await phone.type("2");
  await phone.page.keyboard.press("Backspace");
  await phone.expectText(".toast").toContain("Change game");
  await phone.expectText(".result-summary").toBe("Final score: 265");
});

test.for([
  ["200% text", PHONE_VIEWPORT, "200%"],
  ["a 640x360 viewport", { width: 640, height: 360 }, ""],
])("keeps the keys and the active frame visible with long team names and %s", async (testCase, { device }) => {
  const [, viewport, fontSize] = testCase;
  const phone = await device({ viewport });
  await phone.page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
  await phone.setUpBowlers(FOUR_BOWLERS, async () => {
    await phone.expandSection("Teams");
    await phone.page.getByLabel("Two teams").check();
    await phone.fill("First team", "The Incredibly Long Named Gutter Gang of North Springfield");
    await phone.fill("Second team", "Pin Pals and Their Extraordinarily Talented Friends");
  });
  await phone.bowlGames(ALL_GAMES);
  await phone.tap("Next game");
  await phone.bowlGames(ALL_GAMES, 1, 5);
  await phone.expectText(".prompt").toContain("Ana Frame 6");

  const findObscured = (elements) =>
    elements
      .filter((element) => {
        const { x, top, bottom, width } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].some((y) => !element.contains(document.elementFromPoint(x + width / 2, y)));
      })
      .map((element) => element.textContent);
  expect(await phone.page.locator(".input-panel button, .frame.active, nav a").evaluateAll(findObscured)).toEqual([]);
  const findClipped = (elements) =>
    elements.filter((element) => element.scrollWidth > element.clientWidth + 1).map((element) => element.className);
  expect(
    await phone.page.locator(".score-content, .scoresheet, .team, .projection, .toolbar").evaluateAll(findClipped),
  ).toEqual([]);
});
