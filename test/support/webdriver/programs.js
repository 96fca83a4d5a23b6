// Locates the browsers and drivers that the end-to-end tests need.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findExecutable(...names) {
  const directories = (process.env.PATH ?? "").split(delimiter);
  return directories.flatMap((directory) => names.map((name) => join(directory, name))).find(existsSync);
}

/** The path of each program, or `undefined` if it is not installed. */
export const PROGRAMS = {
  chromium:
    process.env.CHROMIUM_PATH ||
    findExecutable("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"),
  chromedriver: findExecutable("chromedriver"),
  firefox: findExecutable("firefox-esr", "firefox"),
  geckodriver: findExecutable("geckodriver"),
  webKitDriver: findExecutable("WebKitWebDriver"),
  xvfb: findExecutable("Xvfb"),
};

/** For each engine, the keys of `PROGRAMS` that it requires, each with an installation hint. */
const REQUIREMENTS = {
  Chromium: {
    chromium: "Chromium (Debian's chromium; or set CHROMIUM_PATH)",
    chromedriver: "chromedriver (Debian's chromium-driver)",
  },
  Firefox: { firefox: "Firefox (Debian's firefox-esr)", geckodriver: "geckodriver (conda-forge's, or Mozilla's)" },
  WebKit: { webKitDriver: "WebKitWebDriver (Debian's webkit2gtk-driver)", xvfb: "Xvfb (Debian's xvfb)" },
};

export const ENGINES = Object.keys(REQUIREMENTS);

/** Returns the installation hint of each program that `engine` requires and that is not installed. */
export function listMissingPrograms(engine) {
  return Object.entries(REQUIREMENTS[engine]).flatMap(([program, hint]) => (PROGRAMS[program] ? [] : [hint]));
}
