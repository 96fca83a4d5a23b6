import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { createPageObject } from "./page-object.js";
import { readBuild, startHost } from "./host.js";
import { launchBrowser } from "./launch.js";
import { ENGINES, listMissingPrograms } from "./programs.js";

/** Init script: appends uncaught errors to `localStorage.errors`, where they survive reloads. */
function recordErrors() {
  const record = (error) => (localStorage.errors = `${localStorage.errors ?? ""}${error}\n`);
  addEventListener("error", ({ message }) => record(message));
  addEventListener("unhandledrejection", ({ reason }) => record(reason));
}

/**
 * Calls `defineTests(openPhone, engine)` in one suite for each engine. `openPhone` opens the page at a new origin, and
 * therefore with empty storage. Its `initScripts` mock what a desktop browser cannot do.
 * An uncaught error fails the test.
 */
export function describeEachBrowser(defineTests) {
  for (const engine of ENGINES) {
    describe.skipIf(listMissingPrograms(engine).length > 0)(engine, { timeout: 180_000 }, () => {
      let browser;
      const phones = [];
      // Hosts stay open until `afterAll`, so that no port, and hence no origin's storage, is reused.
      const hosts = [];

      beforeAll(async () => {
        browser = await launchBrowser(engine);
      });

      afterEach(async () => {
        const { driver } = browser;
        const errors = [];
        const [firstWindow, ...otherWindows] = await driver.getAllWindowHandles();
        for (const window of otherWindows) {
          await driver
            .switchTo()
            .window(window)
            .then(() => driver.close());
        }
        await driver.switchTo().window(firstWindow);
        for (const phone of phones.splice(0)) {
          phone.host.online = true;
          await phone.visit("/");
          errors.push(await phone.run(() => localStorage.errors));
        }
        expect(errors.join("")).toBe("");
      });

      afterAll(async () => {
        await browser?.quit();
        for (const host of hosts) host.close();
      });

      async function openPhone({ build = readBuild(), initScripts = [], path } = {}) {
        hosts.push(await startHost(build, [recordErrors, ...initScripts]));
        const phone = createPageObject(browser, hosts.at(-1));
        phones.push(phone);
        await phone.open(path);
        return phone;
      }
      defineTests(openPhone, engine);
    });
  }
}
