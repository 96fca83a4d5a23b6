// The service worker's precache. Installing it takes seconds, so each test covers several cases.
import { expect, test } from "vitest";
import { describeEachBrowser } from "../../support/webdriver/each-browser.js";
import { createNextBuild, readBuild } from "../../support/webdriver/host.js";

/**
 * Each function turns a build into what a host serves while its upload is incomplete. They are in the order of the
 * precache manifest, because a failed installation keeps the files that it cached before the error.
 */
const UPLOAD_DEFECTS = [
  // index.html is still that of the previous build.
  (build) => build.set("index.html", readBuild().get("index.html")),
  // A script is missing, so the host serves its HTML fallback.
  (build) => build.delete([...build.keys()].find((name) => name.includes("next-"))),
];

describeEachBrowser((openPhone) => {
  test("the page and its lazy screens load offline at each URL, and other pages in scope are not intercepted", async () => {
    const phone = await openPhone();
    await phone.type("X 7");
    await phone.waitForServiceWorker();
    for (const [path, title] of Object.entries({ "rules.html": "Rules", "results/": "Results" })) {
      await phone.visit(path);
      expect(await phone.driver.getTitle()).toBe(title);
    }

    phone.host.online = false;
    for (const path of ["index.html", "?from=poster", ""]) {
      await phone.open(path);
      await phone.expectMarks().toEqual(["X 7"]);
    }
    await phone.tap("Data");
    await phone.expectText("h1").toBe("Your data");
  });

  test("an update is rejected until its upload is complete", async () => {
    const phone = await openPhone();
    await phone.waitForServiceWorker();
    for (const applyDefect of UPLOAD_DEFECTS) {
      const build = createNextBuild(readBuild());
      applyDefect(build);
      Object.assign(phone.host, { build, catchAll: true });
      await phone.expectUpdateState().toBe("redundant");
    }

    phone.host.build = createNextBuild(readBuild());
    await phone.expectUpdateState().toBe("installed");
    await phone.closeUntilUpdated();
    phone.host.online = false;
    await phone.open();
    expect(await phone.driver.getTitle()).toContain("Next");
  });
});
