import { expect } from "vitest";
import { Game } from "../../src/index.js";
import { writeLog } from "../../src/logs/index.js";
import { findLayoutDefects } from "../support/dom-queries.js";
import { PHONE_VIEWPORT, test } from "../support/page-object.js";

/** Imports `records` as Ana's games, and opens Stats. */
async function openStatsWithGames(device, records) {
  const phone = await device({ hash: "#/data" });
  await phone.upload(
    "Import a file",
    writeLog(records.map((record) => ({ bowler: "Ana", date: "2026-03-14", ...record }))),
  );
  await phone.tap(`Import ${records.length} games`);
  await phone.expectText(".toast").toContain(`${records.length} games`);
  await phone.openScreen("Stats");
  return phone;
}

test("every leave can be reached, however many there are", async ({ device }) => {
  // 90 distinct leaves: the bits of each number from 1 to 90 are the pins left standing.
  const getLeave = (mask) => [1, 2, 3, 4, 5, 6, 7].filter((pin) => mask & (1 << (pin - 1)));
  const records = Array.from({ length: 9 }, (_, gameIndex) => {
    let game = Game.from();
    for (let frame = 1; frame <= 10; frame++) game = game.roll({ standing: getLeave(10 * gameIndex + frame) }).roll(0);
    return { game };
  });
  const phone = await openStatsWithGames(device, records);
  const leaves = phone.page.locator(".leave");
  expect(await leaves.count()).toBe(18);
  await phone.tap("Show more leaves", "Show more leaves");
  await phone.expectAbsent(".leaves button");
  expect(new Set(await leaves.allTextContents()).size).toBe(90);
  await leaves.last().click();
  await phone.expectText("main").toContain("1 game in 1 outing");
});

test("a handicap rule that the library rejects shows an error, and is not saved", async ({ device }) => {
  const phone = await openStatsWithGames(device, [{ total: 150 }, { total: 170 }]);
  await phone.fill("Percent", "66.67");
  await phone.expectText(".metric.handicap").toBe("Handicap 40");
  await phone.fill("Percent", "66.667");
  await phone.expectText(".field .error-message").toContain("up to two decimals");
  await phone.fill("At most", "2.5");
  await phone.expectText(".field .error-message").toContain("whole number");
  await phone.waitUntilSaved();
  await phone.reload();
  await phone.expectText(".metric.handicap").toBe("Handicap 40");
  expect(await phone.page.getByLabel("Percent").inputValue()).toBe("66.67");
});

test.for(["100%", "200%"])(
  "two long ball names fit side by side at 360 px with %s text",
  async (textSize, { device }) => {
    const phone = await openStatsWithGames(device, [
      { total: 150, ball: "Storm Phaze II Pearl Limited Edition" },
      { total: 170, ball: "Hammer Black Widow 3.0 Hybrid Solid" },
    ]);
    await phone.page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
    await phone.page.getByLabel("Compare by").selectOption("ball");
    await phone.expectText(".comparison .strong").toBe("170\n150");
    const { x, width } = await phone.page.locator(".comparison table").boundingBox();
    expect(x + width).toBeLessThanOrEqual(PHONE_VIEWPORT.width - 10);
  },
);

test("the histogram counts games by score, and each bar opens its games", async ({ device }) => {
  const phone = await openStatsWithGames(
    device,
    [12, 199, 200, 224, 225, 299, 300].map((total) => ({ total })),
  );
  await phone
    .expectText("a.histogram-bin")
    .toBe(
      [
        "0 to 24: 1 game",
        "175 to 199: 1 game",
        "200 to 224: 2 games",
        "225 to 249: 1 game",
        "275 to 299: 1 game",
        "300: 1 game",
      ].join("\n"),
    );
  expect(await phone.page.evaluate(findLayoutDefects)).toEqual([]);
  await phone.tapLink("200 to 224");
  await phone.expectText("main").toContain("Scores 200 to 224: 2 games");
  await phone.page.goBack();
  await phone.tapLink(/^300/);
  await phone.expectText("main").toContain("Score 300: 1 game");
});

test("a comparison by ball shows no high series across a game with another ball", async ({ device }) => {
  const createSeries = (date, balls, totals) =>
    totals.map((total, index) => ({ date, number: index + 1, ball: balls[index], total }));
  const phone = await openStatsWithGames(device, [
    ...createSeries("2026-03-14", ["Red", "Blue", "Red", "Red"], [190, 70, 167, 150]),
    ...createSeries("2026-03-21", ["Blue", "Blue", "Blue"], [100, 110, 120]),
  ]);
  await phone.page.getByLabel("Compare by").selectOption("ball");
  await phone.expectText(".comparison thead th").toBe("Ball\nBlue\nRed");
  await phone.expectText(".comparison tr:has-text('High series') td").toBe("330\n-");
});
