import { expect, onTestFinished, test } from "vitest";
import { describeEachBrowser } from "../../support/webdriver/each-browser.js";
import { readBuild, createNextBuild } from "../../support/webdriver/host.js";

const PERFECT_GAME = "X X X X X X X X X XXX";
const NOTICE_SELECTOR = ".device-notice p";
const NOTCH_WIDTH = 59;

function mockPersistentStorage() {
  Object.defineProperty(navigator, "storage", { value: { persist: async () => true } });
}

/** An installed app on iOS matches the display mode `fullscreen`, and not `standalone`. */
function mockFullscreenDisplayMode() {
  const originalMatchMedia = matchMedia;
  window.matchMedia = (query) => originalMatchMedia(query.includes("display-mode: fullscreen") ? "all" : query);
}

function mockNavigatorStandalone() {
  navigator.standalone = true;
}

/** Reading the real clipboard requires a tap on the browser's Paste button, which WebDriver cannot reach. */
function mockClipboardRead() {
  Clipboard.prototype.readText = async () => window.clipboardText;
}

function recordClipboardWrites() {
  const { write } = Clipboard.prototype;
  Clipboard.prototype.write = async function (items) {
    await write.call(this, items);
    window.clipboardText = await (await items[0].getType("text/plain")).text();
  };
}

function recordWakeLocks() {
  const { request } = WakeLock.prototype;
  window.locks = [];
  WakeLock.prototype.request = async function (type) {
    const lock = await request.call(this, type);
    window.locks.push(lock);
    return lock;
  };
}

function exposeIdleTimer() {
  const originalSetTimeout = setTimeout;
  window.setTimeout = (callback, ms, ...rest) => {
    if (ms >= 10 * 60_000) window.fireIdleTimer = callback;
    return originalSetTimeout(callback, ms, ...rest);
  };
}

function dispatchInstallPrompt() {
  const prompt = async () => (window.prompted = true);
  dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
}

function findElementsUnderNotch(width) {
  const isCovered = ({ left, right }) => right > left && (left < width - 1 || right > innerWidth - width + 1);
  const elements = [...document.querySelectorAll("button, a, input, h1, p, .frame")];
  return elements.filter((element) => isCovered(element.getBoundingClientRect())).map((element) => element.outerHTML);
}

async function checkForUpdateOnVisibilityChange() {
  const { installing, waiting } = await navigator.serviceWorker.ready;
  if (!installing) document.dispatchEvent(new Event("visibilitychange"));
  return waiting !== null;
}

const countActiveLocks = () => window.locks.filter((lock) => !lock.released).length;

describeEachBrowser((openPhone, engine) => {
  test("without persistent storage, the advice appears once, with the result, and stays under Data", async () => {
    const evictionRisk = engine === "WebKit" ? "after a week away" : "may delete";
    const phone = await openPhone();
    await phone.waitForServiceWorker();
    await phone.type("X X X X X X X X X XX");
    await phone.expectMarks().toEqual(["X X X X X X X X X XX"]);
    await phone.expectAbsent(NOTICE_SELECTOR);
    await phone.type("X");
    await phone.expectText(NOTICE_SELECTOR).toContain(evictionRisk);

    await phone.tap("Keep them");
    await phone.expectText("dialog").toContain("Installed as an app");
    expect(await phone.downloadBackup("Save a backup")).toContain(PERFECT_GAME);
    await phone.tap("Close");

    phone.host.build = createNextBuild(readBuild());
    await phone.expectUpdateState().toBe("installed");
    await phone.expectText(NOTICE_SELECTOR).toMatch(new RegExp(`${evictionRisk}.*\nA new version`));
    await phone.tap("League");
    await phone.expectText("h1").toBe("League");
    await phone.expectText(NOTICE_SELECTOR).toBe("A new version of Pinfall is ready.");
    await phone.tap("Not now", "Score", "Next game");
    await phone.type(PERFECT_GAME);
    await phone.expectText(".result-summary").toContain("300");
    await phone.expectAbsent(NOTICE_SELECTOR);
    await phone.tap("Data");
    await phone.expectText(".device-panel").toContain(evictionRisk);
  });

  test("an update is offered between games, and accepting it reloads every window", async () => {
    const phone = await openPhone({ initScripts: [mockPersistentStorage] });
    await phone.waitForServiceWorker();
    const [switchToScore, switchToBoard] = await phone.openSecondWindow("#/board");
    await switchToScore();
    await phone.type("X X X X X X X X X XX");
    phone.host.build = createNextBuild(readBuild());
    await phone.expectResult(checkForUpdateOnVisibilityChange).toBe(true);
    await phone.expectAbsent(NOTICE_SELECTOR);

    await phone.type("X");
    await phone.expectText(NOTICE_SELECTOR).toContain("A new version");
    await phone.tap("Update");
    for (const switchToWindow of [switchToBoard, switchToScore]) {
      await switchToWindow();
      await phone.expectResult(() => document.title).toContain("Next");
      await phone.expectMarks().toEqual([PERFECT_GAME]);
    }
    await phone.expectAbsent(NOTICE_SELECTOR);
  });

  test("a window with a dialog open is not reloaded by an update until its next navigation", async () => {
    const phone = await openPhone();
    await phone.waitForServiceWorker();
    await phone.tap("Bowlers");
    const [switchToDialog] = await phone.openSecondWindow("");
    phone.host.build = createNextBuild(readBuild());
    await phone.expectUpdateState().toBe("installed");
    await phone.tap("Update");
    await phone.expectResult(() => document.title).toContain("Next");

    await switchToDialog();
    await phone.expectText(NOTICE_SELECTOR).toContain("A new version");
    await phone.tap("Close", "Data");
    await phone.expectResult(() => document.title).toContain("Next");
    await phone.expectText("h1").toBe("Your data");
  });

  test("in landscape, the notch covers no control or text", async () => {
    // No desktop browser has a notch, so the safe-area insets in the build are replaced with a constant.
    const addNotch = (text) => text.replace(/env\(safe-area-inset-(left|right)[^)]*\)/g, `${NOTCH_WIDTH}px`);
    const phone = await openPhone({ build: new Map([...readBuild()].map(([name, text]) => [name, addNotch(text)])) });
    const window = phone.driver.manage().window();
    const portraitRect = await window.getRect();
    onTestFinished(() => window.setRect(portraitRect));
    await window.setRect({ width: 844, height: 480 });
    await phone.expectResult(() => innerWidth > innerHeight).toBe(true);

    const expectNothingUnderNotch = async (selector) => {
      await phone.expectText(selector).not.toBe("");
      await phone.expectResult(findElementsUnderNotch, NOTCH_WIDTH).toEqual([]);
    };
    await expectNothingUnderNotch(".keypad");
    await phone.type(PERFECT_GAME);
    await expectNothingUnderNotch(NOTICE_SELECTOR);
    await phone.tap("Keep them");
    await expectNothingUnderNotch("dialog");
    await phone.tap("Close", "History");
    await expectNothingUnderNotch(".outing");
    await phone.open("#/board");
    await expectNothingUnderNotch(".board");
  });

  test("the screen stays awake during a game and on the scoreboard, and only then", async () => {
    const phone = await openPhone({ initScripts: [recordWakeLocks, exposeIdleTimer] });
    expect(await phone.run(countActiveLocks)).toBe(0);
    await phone.tap("7", "2");
    await phone.expectResult(countActiveLocks).toBe(1);

    // The browser releases the lock in this way when the page is hidden.
    await phone.run(() => window.locks.at(-1).release());
    await phone.tap("8");
    await phone.expectResult(countActiveLocks).toBe(1);

    await phone.run(() => window.fireIdleTimer());
    await phone.expectResult(countActiveLocks).toBe(0);
    await phone.tap("1");
    await phone.expectResult(countActiveLocks).toBe(1);

    await phone.type("X X X X X X X XXX");
    await phone.expectResult(countActiveLocks).toBe(0);
    await phone.open("#/board");
    await phone.expectResult(countActiveLocks).toBe(1);
  });

  if (engine === "Chromium") {
    test("a browser window in full screen is not detected as an installed app", async () => {
      const phone = await openPhone({ initScripts: [mockFullscreenDisplayMode], path: "#/data" });
      await phone.expectText(".device-panel").toContain("Installed as an app");
    });

    test("Install Pinfall opens the browser's install prompt", async () => {
      const phone = await openPhone({ path: "#/data" });
      await phone.run(dispatchInstallPrompt);
      await phone.tap("Install Pinfall");
      await phone.expectResult(() => window.prompted).toBe(true);
    });
  }

  if (engine === "WebKit") {
    test.each([
      ["the fullscreen display mode", mockFullscreenDisplayMode],
      ["navigator.standalone", mockNavigatorStandalone],
    ])("an installed app on iOS is recognized by %s", async (_, initScript) => {
      const app = await openPhone({ initScripts: [initScript], path: "#/data" });
      await app.expectText(".device-panel button").toBe("Paste my games");
    });

    test("games are transferred from Safari to the installed app through the clipboard", async () => {
      const safari = await openPhone({ initScripts: [recordClipboardWrites] });
      await safari.type(PERFECT_GAME);
      await safari.tap("Keep them", "Copy my games");
      await safari.expectText("dialog").toContain("Copied.");
      const copied = await safari.run(() => window.clipboardText);

      const app = await openPhone({
        initScripts: [mockFullscreenDisplayMode, mockNavigatorStandalone, mockPersistentStorage, mockClipboardRead],
      });
      await app.run((text) => (window.clipboardText = text), copied);
      await app.tap("Bring them", "Paste my games", "Restore 1 game");
      await app.expectAbsent(NOTICE_SELECTOR);
      await app.expectGamesInHistory([PERFECT_GAME]);
    });
  }
});
