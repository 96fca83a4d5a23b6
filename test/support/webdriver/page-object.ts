// The WebDriver page object. Every step polls until the page is ready for it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, vi } from "vitest";
import { createAssertions } from "../assertions.js";
import { readMarks, readTexts } from "../dom-queries.js";

const POLL_OPTIONS = { timeout: 30_000, interval: 50 };
/** The page may treat two clicks that are this close in time and in position as a double tap. */
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 40;
/** On a slow machine, the page renders with a warning until the database is loaded. */
const READY_SELECTOR = "#app:not(:has(.warning)) main";

/** Runs in the page: finds the control with this accessible name, within the open dialog if there is one. */
function findControl(name) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const hasName = (control) => (control.getAttribute("aria-label") ?? control.textContent.trim()) === name;
  return [...scope.querySelectorAll("button:enabled, a, label, summary")].find(hasName);
}

/** Runs in the page: scrolls `element` into view as a WebDriver click does, and returns the point of that click. */
function getClickPoint(element) {
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function createPageObject({ driver, homeDirectory }, host) {
  let lastTap = { time: 0, x: 0, y: 0 };
  const run = (script, ...args) => driver.executeScript(script, ...args);
  const expectResult = (script, ...args) => expect.poll(() => run(script, ...args), POLL_OPTIONS);
  const getControl = async (name) =>
    (await run(findControl, name)) ?? expect.fail(`No control has the name "${name}".`);
  const waitForSelector = (selector) =>
    expectResult((query) => !window.isReloading && document.querySelector(query) !== null, selector).toBe(true);

  async function clickControl(name) {
    const control = await getControl(name);
    const { x, y } = await run(getClickPoint, control);
    if (Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PX) {
      await sleep(Math.max(0, lastTap.time + DOUBLE_TAP_MS - Date.now()));
    }
    await control.click();
    lastTap = { time: Date.now(), x, y };
  }

  return {
    ...createAssertions(run, (selector) => run(readTexts, selector), POLL_OPTIONS),
    driver,
    host,
    run,
    expectResult,

    async visit(path) {
      const { href } = new URL(path, host.url);
      await driver.get(href);
      // Just after a download, geckodriver returns while the previous document is still loaded.
      await expectResult(() => document.readyState === "complete" && location.href).toBe(href);
    },
    async open(path = "") {
      await this.visit(path);
      await waitForSelector(READY_SELECTOR);
    },
    async reload(selector = READY_SELECTOR) {
      // WebDriver's refresh command bypasses the service worker in Firefox.
      await run(() => void (window.isReloading = setTimeout(() => location.reload())));
      await waitForSelector(selector);
    },
    async tap(...names) {
      for (const name of names) await vi.waitFor(() => clickControl(name), POLL_OPTIONS);
    },
    /** Types `text` into the empty field whose label is `label`. */
    async fill(label, text) {
      const getField = async () => run((element) => element.control, await getControl(label));
      await (await vi.waitFor(getField, POLL_OPTIONS)).sendKeys(text);
    },
    type: (marks) => driver.actions().sendKeys(marks.replaceAll(" ", "").toLowerCase()).perform(),

    /** Asserts that History shows exactly these marks, in any order. */
    async expectGamesInHistory(games) {
      await this.tap("History");
      await this.expectText("h1").toBe("History");
      await run(() => document.querySelectorAll("details").forEach((outing) => (outing.open = true)));
      await expect.poll(async () => (await run(readMarks)).sort(), POLL_OPTIONS).toEqual(games.toSorted());
    },

    async upload(label, name, content) {
      writeFileSync(join(homeDirectory, name), content);
      const selectFile = async () =>
        (await getControl(label)).findElement({ css: "input" }).sendKeys(join(homeDirectory, name));
      await vi.waitFor(selectFile, POLL_OPTIONS);
    },
    /** Clicks `button` and returns the text of the downloaded backup. The download is complete once it parses. */
    async downloadBackup(button) {
      await this.tap(button);
      return vi.waitFor(() => {
        const name = readdirSync(homeDirectory, { recursive: true }).find((path) =>
          /pinfall-backup.*\.json$/.test(path),
        );
        const text = readFileSync(join(homeDirectory, name), "utf8");
        JSON.parse(text);
        rmSync(join(homeDirectory, name));
        return text;
      }, POLL_OPTIONS);
    },

    /** Opens the page in a new window. Returns two functions, which switch to the first and to the second window. */
    async openSecondWindow(path) {
      const first = await driver.getWindowHandle();
      await driver.switchTo().newWindow("window");
      await this.open(path);
      const second = await driver.getWindowHandle();
      return [first, second].map((handle) => () => driver.switchTo().window(handle));
    },

    waitForServiceWorker: () => expectResult(() => navigator.serviceWorker.controller?.state).toBe("activated"),
    /** Polls the state in which an update's installation ends. `update()` is repeated, because it may join an earlier check. */
    expectUpdateState: () =>
      expectResult(async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
        return worker?.state;
      }),
    /** Closes the page's window, and waits until the waiting service worker has been activated. */
    async closeUntilUpdated() {
      const pageWindow = await driver.getWindowHandle();
      await driver.switchTo().newWindow("tab");
      const blankWindow = await driver.getWindowHandle();
      await driver.switchTo().window(pageWindow);
      await driver.close();
      await driver.switchTo().window(blankWindow);
      await this.visit("/");
      await expectResult(async () => {
        const { waiting, active } = await navigator.serviceWorker.getRegistration("/club/");
        return waiting === null && active.state;
      }).toBe("activated");
    },
  };
}
