// Layout and accessibility of every screen, at several viewport and text sizes.
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { findLayoutDefects } from "../support/dom-queries.js";
import { GAMES, PHONE_VIEWPORT, test } from "../support/page-object.js";

const LANDSCAPE_VIEWPORT = { width: 640, height: 360 };
const ALL_GAMES = Object.values(GAMES);
const LONG_NAMES = [
  "Maximiliane Featherstonehaugh",
  "Christopher Papadopoulos",
  "Bartholomew Oyelaran-Smith",
  "Anastasia Wojciechowska",
  "Jean-Baptiste de la Fontaine",
].flatMap((name) => [name, `${name} Jr`]);

/** axe reports a frame whose name says "strike" for a visible X, but WCAG 2.5.3 asks for the meaning of a symbol. */
function isFrameLabelFalsePositive([rule, html]) {
  return rule === "label-content-name-mismatch" && html.startsWith('<button class="frame');
}

test.for([
  ["a phone", { viewport: PHONE_VIEWPORT, runsAxe: true }],
  ["a phone with 200% text", { viewport: PHONE_VIEWPORT, textSize: "200%" }],
  ["a phone in landscape", { viewport: LANDSCAPE_VIEWPORT }],
  ["a phone in landscape with 200% text", { viewport: LANDSCAPE_VIEWPORT, textSize: "200%" }],
  ["a dark desktop", { viewport: { width: 1280, height: 720 }, colorScheme: "dark", runsAxe: true }],
])(
  "every screen fits and is accessible on %s",
  { timeout: 180_000 },
  async ([, { textSize, runsAxe, ...options }], { device }) => {
    const user = await device({ ...options, bypassCSP: true });
    const { page } = user;
    if (textSize) await page.addStyleTag({ content: `:root { font-size: ${textSize} }` });
    const checkScreen = async () => {
      await page.locator("main").waitFor();
      expect.soft(await page.evaluate(findLayoutDefects), page.url()).toEqual([]);
      if (!runsAxe) return;
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const findings = violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary]));
      expect.soft(findings.filter((finding) => !isFrameLabelFalsePositive(finding))).toEqual([]);
    };
    // Screens and dialogs load lazily, so these wait for the new content before they check it.
    const checkLinkedScreen = async (linkName, heading) => {
      await user.tapLink(linkName);
      await user.expectText("h1").toContain(heading);
      await checkScreen();
    };
    const checkDialog = async (buttonName) => {
      await user.tap(buttonName);
      await page.getByRole("dialog").waitFor().then(checkScreen);
      await user.tap("Close");
    };

    await checkScreen();
    await user.openScreen("Stats").then(checkScreen);
    await user.openScreen("Score");
    await user.setUpBowlers({ Ana: 0, Bo: 40, [LONG_NAMES[0]]: 0, Di: 0 }, async () => {
      await user.expandSection("Teams");
      await page.getByLabel("Two teams").check();
      await user.fill("First team", "The Unsinkable Gutter Gangsters");
      await user.fill("Second team", "Wednesday Night Spare Parts Department");
      await page.getByLabel("Handicaps follow").check();
      await user.expandSection("Centre").then(checkScreen);
    });
    await user.tap("Pins", "Pin 7").then(checkScreen);
    await user.tap("Spare");
    await user.tapFrame("Ana", 1).then(checkScreen);
    await user.tap("Cancel", "Pins");
    await user.type("XXX");
    await user.bowlGames(ALL_GAMES, 2, 10).then(checkScreen);
    await checkDialog("Share");
    await user.tap("Next game");
    await user.type("X").then(checkScreen);
    await user.openScreen("History").then(checkScreen);
    await checkDialog("Add a total");
    await checkDialog("Edit outing");
    await user.getButton("Delete").first().press("Enter");
    await checkLinkedScreen("Bin (1)", "Bin");
    await user.openScreen("History");
    await checkLinkedScreen("People", "People");
    await user.openScreen("History");
    await checkLinkedScreen("Bo, game 1", "Edit game 1");
    await checkDialog("Bo's details");
    await user.openScreen("Stats");
    await user.expandSection("Filter").then(checkScreen);
    await user.openScreen("League").then(checkScreen);
    await user.openScreen("Data").then(checkScreen);
    await user.upload("Import a file", "name,score\nAna,150\nEd,160\nBo,400");
    await user.getButton("Import 2 games").waitFor().then(checkScreen);
    await user.tap("Close");
    await user.upload("Import a file", "name,alpha,beta\nAna,150,163\nBo,171,122");
    await page.getByLabel("Column 2").waitFor().then(checkScreen);
    await user.tap("Close");
    await user.open("#/board");
    await page.locator(".board").waitFor().then(checkScreen);
  },
);

/** Sets up `count` bowlers with long names, and returns the marks of one game for each. */
async function setUpLeagueNight(user, count, inTeams = true) {
  const names = LONG_NAMES.slice(0, count);
  await user.setUpBowlers(Object.fromEntries(names.map((name, index) => [name, 10 + index])), async () => {
    await user.expandSection("Teams");
    await user.page.getByLabel("Two teams").setChecked(inTeams);
  });
  return names.map((_, index) => ALL_GAMES[index % ALL_GAMES.length]);
}

test.for([
  [6, false],
  [10, false],
  [10, true],
])(
  "the scoreboard fits %i bowlers (teams: %s) in 960×540, with totals over twice the size of running totals",
  async ([count, inTeams], { device }) => {
    const user = await device({ viewport: { width: 960, height: 540 } });
    await user.bowlGames(await setUpLeagueNight(user, count, inTeams), 1, 9);
    await user.open("#/board");
    await user.expectText(".bowler-line:first-child .total").toBe("Score 130");
    expect(await user.page.evaluate(findLayoutDefects)).toEqual([]);
    const sizes = await user.page.evaluate(() => {
      const [lines, total, running] = [".board-lines", ".total", ".running-total"].map((selector) =>
        document.querySelector(selector),
      );
      const [totalSize, runningSize] = [total, running].map((element) =>
        parseFloat(getComputedStyle(element).fontSize),
      );
      return {
        overflow: lines.scrollHeight - lines.clientHeight,
        bottom: lines.getBoundingClientRect().bottom,
        ratio: totalSize / runningSize,
      };
    });
    expect([sizes.overflow, sizes.bottom <= 540, sizes.ratio > 2]).toEqual([0, true, true]);
  },
);

test("ten bowlers with long names and their series print on one page", async ({ phone }) => {
  const games = await setUpLeagueNight(phone, 10);
  await phone.bowlGames(games);
  await phone.tap("Next game");
  await phone.bowlGames(games);
  await phone.page.setViewportSize({ width: 718, height: 1000 });
  await phone.page.emulateMedia({ media: "print" });
  expect((await phone.page.evaluate(findLayoutDefects)).filter((defect) => defect.startsWith("clipped"))).toEqual([]);
  for (const format of ["A4", "Letter"]) {
    expect(String(await phone.page.pdf({ format })).match(/\/Type \/Page\b/g).length).toBe(1);
  }
});

test("on a phone, the error about a missing league rule is visible as soon as the file is chosen", async ({
  device,
}) => {
  const user = await device({ hash: "#/league" });
  await user.page.getByLabel("Choose the season's file").setInputFiles("examples/season.csv");
  const tabBar = await user.page.locator(".app-header").boundingBox();
  const getErrorBottom = async () => {
    const { y, height } = await user.page.getByText("The season has entering averages.").boundingBox();
    return y + height;
  };
  await expect.poll(getErrorBottom, { timeout: 10_000 }).toBeLessThanOrEqual(tabBar.y + 1);
});
