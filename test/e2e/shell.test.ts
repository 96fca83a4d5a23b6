// The application shell: start-up size, navigation and error boundaries.
import { expect } from "vitest";
import { GAMES, PHONE_VIEWPORT, test } from "../support/page-object.js";
import { MAX_STARTUP_SCRIPT_BYTES, measureStartupScripts, sumSizes } from "../support/startup-script.js";

/** Init script: makes the Stats screen, which sorts bowlers by name, throw while `window.shouldThrow` is set. */
function injectRenderError() {
  const { localeCompare } = String.prototype;
  String.prototype.localeCompare = function (...args) {
    if (window.shouldThrow) throw new RangeError("Injected error");
    return localeCompare.apply(this, args);
  };
}

test("the script before the first ball is under 50 kB gzipped", async ({ site }) => {
  const sizes = await measureStartupScripts(site.browser, site.url);
  expect(Object.keys(sizes)).toContainEqual(expect.stringMatching(/^assets\/index-/));
  expect(sumSizes(sizes), JSON.stringify(sizes)).toBeLessThan(MAX_STARTUP_SCRIPT_BYTES);
});

test("on a phone the tabs are at the bottom, and the keypad keeps its size and position during a game", async ({
  phone,
}) => {
  const getBox = (selector) => phone.page.locator(selector).boundingBox();
  const [tabBar, keypad] = [await getBox(".app-header"), await getBox(".keypad")];
  expect(tabBar.y + tabBar.height).toBe(PHONE_VIEWPORT.height);
  expect(tabBar.height).toBeLessThanOrEqual(52);
  expect(keypad.y + keypad.height).toBeLessThanOrEqual(tabBar.y);
  expect(keypad.height).toBeGreaterThanOrEqual(3 * 48);

  await phone.type("X 7");
  await phone.expectMarks().toEqual(["X 7"]);
  expect(await getBox(".keypad")).toEqual(keypad);
  await phone.openScreen("History");
  expect(await getBox(".app-header")).toEqual(tabBar);
});

test("a screen that throws offers a backup, and recovers on retry and on navigation", async ({ device }) => {
  const phone = await device({
    prepare: (page) => page.addInitScript(injectRenderError),
    expectedError: /^Injected error$/,
  });
  const setShouldThrow = (value) => phone.page.evaluate((shouldThrow) => (window.shouldThrow = shouldThrow), value);
  const openFailingScreen = async () => {
    await setShouldThrow(true);
    await phone.openScreen("Stats", "This screen could not be shown");
    await setShouldThrow(false);
  };
  await phone.setUpBowlers({ Ana: 0, Bo: 0 });
  await phone.bowlGames([GAMES.Ana, GAMES.Bo]);

  await openFailingScreen();
  await phone.expectText(".error-screen details").toContain("RangeError: Injected error");
  expect(String(await phone.download("Save a backup"))).toContain(GAMES.Ana);
  await phone.tap("Try again");
  await phone.expectText(".metric.average").toBe("Average 167");

  await phone.openScreen("Score");
  await openFailingScreen();
  await phone.page.evaluate(() => (location.hash = "#/stats?bowler=Bo"));
  await phone.expectText("h1").toBe("Statistics");

  await phone.openScreen("Score");
  await openFailingScreen();
  await phone.openScreen("History");
  await phone.openScreen("Stats");
});

test("a screen whose script cannot be fetched says so, and loads after a reload", async ({ phone }) => {
  await phone.type("X 7");
  await phone.page.route("**/assets/*.js", (route) => route.abort());
  await phone.openScreen("Stats", "This screen could not be loaded");
  await phone.page.unrouteAll();
  await phone.tap("Reload");
  await phone.expectText("h1").toBe("Statistics");
  await phone.openScreen("Score");
  await phone.expectMarks().toEqual(["X 7"]);
});
