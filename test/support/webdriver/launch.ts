// Launches a browser through its WebDriver server, with a new profile and background networking disabled.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { PROGRAMS } from "./programs.js";

const START_TIMEOUT_MS = 60_000;
const QUIT_TIMEOUT_MS = 30_000;

/** For each engine, a function that returns its driver program, environment and capabilities. */
const DRIVER_CONFIGS = {
  Chromium: async () => ({
    program: PROGRAMS.chromedriver,
    capabilities: {
      "goog:chromeOptions": {
        binary: PROGRAMS.chromium,
        args: [
          "--headless",
          "--disable-gpu",
          "--disable-dev-shm-usage",
          "--disable-background-networking",
          "--disable-component-update",
          "--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          // Chromium refuses to run as root with its sandbox.
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
      },
    },
  }),

  Firefox: async () => ({
    program: PROGRAMS.geckodriver,
    // Without this, a release build of Firefox ignores `services.settings.server`.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: {
      "moz:firefoxOptions": {
        binary: PROGRAMS.firefox,
        args: ["--headless"],
        prefs: {
          "network.dns.disabled": true,
          "network.captive-portal-service.enabled": false,
          "network.connectivity-service.enabled": false,
          "services.settings.server": "data:,#remote-settings-dummy/v1",
        },
      },
    },
  }),

  async WebKit(startProcess) {
    const xvfb = startProcess(PROGRAMS.xvfb, ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]);
    const [display] = await once(xvfb.stdout, "data");
    return {
      program: PROGRAMS.webKitDriver,
      env: { DISPLAY: `:${parseInt(display)}`, NO_AT_BRIDGE: "1" },
      capabilities: {},
    };
  },
};

/** The browser writes its profile and downloads to `homeDirectory`, which `quit` deletes. */
export async function launchBrowser(engine) {
  const homeDirectory = mkdtempSync(join(tmpdir(), "pinfall-browser-"));
  const cleanups = [() => rm(homeDirectory, { recursive: true, force: true, maxRetries: 10 })];
  const startProcess = (program, args, env = {}) => {
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: homeDirectory, TMPDIR: homeDirectory, ...env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    cleanups.unshift(() => child.kill());
    return child;
  };
  const quit = async () => {
    for (const cleanUp of cleanups) await cleanUp();
  };

  try {
    const { program, env, capabilities } = await DRIVER_CONFIGS[engine](startProcess);
    const port = await findFreePort("127.0.0.1");
    const driverUrl = `http://127.0.0.1:${port}`;
    startProcess(program, [`--port=${port}`], env).stdout.resume();
    await waitForServer(driverUrl, START_TIMEOUT_MS);
    const driver = WebDriver.createSession(new Executor(new HttpClient(driverUrl)), new Capabilities(capabilities));
    await driver.manage().window().setRect({ width: 400, height: 800 });
    // The timeout ensures that the other processes are killed even if the browser hangs.
    cleanups.unshift(() =>
      Promise.race([driver.quit().catch(() => undefined), sleep(QUIT_TIMEOUT_MS, null, { ref: false })]),
    );
    return { driver, homeDirectory, quit };
  } catch (error) {
    await quit();
    throw error;
  }
}
