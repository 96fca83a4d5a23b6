// The Playwright page object, and the Vitest fixtures that open the served page in Chromium.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "vitest";
import { createAssertions } from "./assertions.js";
import { executablePath, launchChromium } from "./chromium.js";
import { startServer } from "./command.js";

export const PHONE_VIEWPORT = { width: 360, height: 640 };

/** The page may treat two clicks within this interval as a double tap. */
const DOUBLE_TAP_MS = 400;
const POLL_OPTIONS = { timeout: 10_000, interval: 25 };
/** The `h1` of each screen whose heading differs from its navigation link. */
const SCREEN_HEADINGS = { Score: "Game", Stats: "Statistics" };

export const GAMES = {
  Ana: "X 7/ 9- X -8 8/ -6 X X X81",
  Bo: "-/ 72 81 X X 9/ F7 63 X 8/X",
  Cy: "X X 9/ X X 7/ X 9/ X XX9",
  Di: "8/ X 9/ 44 X 81 X 72 9- 72",
};

/** Waits until `control` is actionable, then clicks it without a pointer, which the double-tap filter ignores. */
async function clickWithoutPointer(control) {
  await control.click({ trial: true });
  await control.evaluate((element) => element.click());
}

function createPageObject(page, url) {
  const getButton = (name) => page.getByRole("button", { name, exact: true });
  const getBowlerLine = (name) => page.getByRole("group", { name, exact: true });
  return {
    ...createAssertions(
      (script) => page.evaluate(script),
      (selector) => page.locator(selector).allTextContents(),
      POLL_OPTIONS,
    ),
    page,
    url,
    getButton,
    getBowlerLine,
    async open(hash = "") {
      await page.goto(url + hash);
      await page.locator("main").waitFor();
      return this;
    },
    async reload() {
      await page.reload();
      await page.locator("main").waitFor();
    },
    /** Clicks the buttons with these accessible names, in order. */
    async tap(...names) {
      for (const name of names) await clickWithoutPointer(getButton(name));
    },
    /** Follows the first link whose accessible name contains `name`. */
    tapLink: (name) => clickWithoutPointer(page.getByRole("link", { name }).first()),
    async doubleTap(control) {
      await page.waitForTimeout(DOUBLE_TAP_MS);
      await control.dblclick({ delay: 60 });
    },
    fill: (label, text) => page.getByLabel(label, { exact: true }).last().fill(text),
    expandSection: (summary) => clickWithoutPointer(page.locator("summary", { hasText: summary })),
    /** Types frames `firstFrame` to `lastFrame` in turn order. `games` has the marks of one game for each bowler. */
    async bowlGames(games, firstFrame = 1, lastFrame = 10) {
      await this.type(
        Array.from({ length: lastFrame - firstFrame + 1 }, (_, index) =>
          games.map((marks) => marks.split(" ")[firstFrame - 1 + index]).join(""),
        ).join(""),
      );
    },
    type: (marks) => page.keyboard.type(marks.replaceAll(" ", "")),
    async tapFrame(name, frame) {
      await page.waitForTimeout(DOUBLE_TAP_MS);
      await getBowlerLine(name)
        .getByRole("button", { name: `Frame ${frame}:` })
        .click();
    },
    async openScreen(screen, heading = SCREEN_HEADINGS[screen] ?? screen) {
      await clickWithoutPointer(page.getByRole("navigation").getByRole("link", { name: screen }));
      await page.getByRole("heading", { level: 1, name: heading }).waitFor();
    },
    /** `bowlers` maps each name to a handicap. `beforeSave` runs while the dialog is still open. */
    async setUpBowlers(bowlers, beforeSave) {
      await this.tap("Bowlers");
      await page.getByRole("dialog").waitFor();
      for (const [index, [name, handicap]] of Object.entries(bowlers).entries()) {
        const field = page.getByLabel(`Name of bowler ${index + 1}`, { exact: true });
        if ((await field.count()) === 0) await this.tap("Add a bowler");
        await field.fill(name);
        await this.fill(`Handicap of bowler ${index + 1}`, String(handicap || ""));
      }
      await beforeSave?.();
      await this.tap("Save");
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), this.tap(name)]);
      return readFile(await download.path());
    },
    upload: (label, content, name = "league.csv") =>
      page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
  };
}

const browserTest = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const [server, browser] = await Promise.all([startServer(), launchChromium()]);
      await use({ url: server.url, browser });
      await browser.close();
      server.stop();
    },
    { scope: "file" },
  ],

  /**
   * A function that opens the page in a new browser context, or in the context of the page object `sameDeviceAs`.
   * `prepare(page)` runs before navigation; other options go to `newContext`. A request outside `url` fails the
   * test, and so does an uncaught error unless its message matches the pattern `expectedError`.
   */
  async device({ site }, use) {
    const contexts = [];
    const errors = [];
    await use(async ({ sameDeviceAs, url = site.url, hash, prepare, expectedError, ...options } = {}) => {
      if (!sameDeviceAs) {
        contexts.push(await site.browser.newContext({ viewport: PHONE_VIEWPORT, serviceWorkers: "block", ...options }));
      }
      const page = await (sameDeviceAs?.page.context() ?? contexts.at(-1)).newPage();
      page.setDefaultTimeout(15_000);
      page.on("pageerror", ({ message }) => expectedError?.test(message) || errors.push(message));
      page.on(
        "request",
        (request) =>
          /^(?!blob:|data:)/.test(request.url()) && !request.url().startsWith(url) && errors.push(request.url()),
      );
      page.on("dialog", (dialog) => dialog.accept());
      // Grants persistent storage, so that the storage advice does not appear.
      await page.addInitScript(() => (navigator.storage.persist = navigator.storage.persisted = async () => true));
      await prepare?.(page);
      return createPageObject(page, url).open(hash);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  phone: async ({ device }, use) => use(await device()),
});

export const test = executablePath ? browserTest : browserTest.skip;
