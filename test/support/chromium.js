import { chromium } from "playwright-core";
import { PROGRAMS } from "./webdriver/programs.js";

export const executablePath = PROGRAMS.chromium;

export const MISSING_CHROMIUM_MESSAGE =
  "no Chromium was found. Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH to Chrome or Chromium.";

export function launchChromium() {
  return chromium.launch({ executablePath });
}
