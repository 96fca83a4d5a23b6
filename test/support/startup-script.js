// Measures the JavaScript that the page downloads before it accepts the first ball.
import { gzipSync } from "node:zlib";

export const MAX_STARTUP_SCRIPT_BYTES = 50_000;

/** Loads `url` in a new context of `browser`, and returns the gzipped size in bytes of each script, by file name. */
export async function measureStartupScripts(browser, url) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  const responses = [];
  page.on("response", (response) => response.url().endsWith(".js") && responses.push(response));
  await page.goto(url);
  await page.locator(".keypad").waitFor();
  const sizes = {};
  for (const response of [...responses]) {
    sizes[response.url().replace(url, "")] = gzipSync(await response.body()).length;
  }
  await context.close();
  return sizes;
}

export function sumSizes(sizes) {
  return Object.values(sizes).reduce((sum, size) => sum + size, 0);
}
