// Reports missing browsers: as an error if REQUIRE_BROWSER is set, otherwise as a warning after the run.
import { ENGINES, listMissingPrograms } from "./webdriver/programs.js";

const missingList = ENGINES.flatMap(listMissingPrograms)
  .map((hint) => `\n  - ${hint}`)
  .join("");

export function setup() {
  if (missingList && process.env.REQUIRE_BROWSER) {
    throw new Error(`REQUIRE_BROWSER is set, but these programs are not installed:${missingList}`);
  }
}

export function teardown() {
  if (missingList) console.warn(`Browser tests that need these programs were SKIPPED:${missingList}\n`);
}
