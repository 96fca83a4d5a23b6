// Times the page in Chromium at a phone's viewport, with the CPU throttled. All data enters through the UI, so the
// benchmark does not depend on the stored format.
import { Game } from "../dist/index.js";
import { writeLog } from "../dist/logs/index.js";
import { formatSeasonCsv, generateSeason } from "../src/testing/league-seasons.js";
import { executablePath, launchChromium, MISSING_CHROMIUM_MESSAGE } from "../test/support/chromium.js";
import { startServer } from "../test/support/command.ts";
import { listJournalKeys } from "../test/support/dom-queries.ts";
import { MAX_STARTUP_SCRIPT_BYTES, measureStartupScripts, sumSizes } from "../test/support/startup-script.js";
import { generateLeagueGames, SEED } from "./games.js";
import { reportHeading, computeMedian, reportValue, reportAgainstLimit } from "./report.js";

const CPU_SLOWDOWN = 4;
const ROUND_COUNT = 5;
const TAP_COUNT = 75;
const LEAGUE_CONFIG = {
  league: {
    handicap: { percent: 90, base: 220 },
    establish: 9,
    matchPoints: { game: 1, series: 1 },
    absentMatch: "play",
  },
};

const createUpload = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const reportDuration = (label, milliseconds) => reportValue(label, `${Math.round(milliseconds)} ms`);

/** 10,000 games: eight bowlers with three games a night. One game in four records its leaves. */
function createScoreFile() {
  const createGameWithLeaves = (counts) =>
    counts.reduce((game, pins) => game.roll({ standing: game.next.standing.slice(pins) }), Game.from());
  return writeLog(
    generateLeagueGames(10_000, SEED + 4).map(({ counts }, index) => ({
      bowler: `Bowler ${1 + (index % 8)}`,
      date: new Date(Date.UTC(2018, 0, 7 * Math.floor(index / 24))).toJSON().slice(0, 10),
      game: index % 32 < 8 ? createGameWithLeaves(counts) : Game.from(counts),
    })),
  );
}

/**
 * Runs in the page. Returns the milliseconds until `targetSelector` has been painted, measured from a click on
 * `clickSelector` or, if that is null, from the start of navigation.
 */
async function timeUntilPainted([clickSelector, targetSelector]) {
  const start = clickSelector ? performance.now() : 0;
  if (clickSelector) document.querySelector(clickSelector).click();
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!document.querySelector(targetSelector));
  return performance.now() - start;
}

/** Returns the milliseconds from the start of `action` until `selector` has been painted. Includes Playwright's latency. */
async function timeAction(page, action, selector, text = "") {
  const start = performance.now();
  await action();
  await page.waitForFunction(
    // The standings are in a shadow root, whose text is not part of its host's `textContent`.
    ([query, expected]) => {
      const element = document.querySelector(query);
      return (element?.shadowRoot ?? element)?.textContent.includes(expected);
    },
    [selector, text],
  );
  await page.evaluate(timeUntilPainted, [null, selector]);
  return performance.now() - start;
}

async function openThrottledPage(browser, url) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  // Precaching would otherwise compete with the first measurement.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}

async function reloadPage(page, url) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(timeUntilPainted, [null, ".keypad"]);
}

async function measureImport(page) {
  const file = createUpload("games.csv", createScoreFile());
  const selectFile = () => page.getByLabel("Import a file").setInputFiles(file);
  const confirmImport = () => page.evaluate(() => document.querySelector("dialog .primary").click());
  reportDuration("import: preview", await timeAction(page, selectFile, "dialog .primary", "Import 10,000 games"));
  reportDuration("import: save", await timeAction(page, confirmImport, ".toast", "10,000 games"));
  reportDuration(
    "import: preview of the same file again",
    await timeAction(page, selectFile, "dialog", "10,000 already"),
  );
  await page.keyboard.press("Escape");
}

async function setUpFourBowlers(page, url) {
  await reloadPage(page, url);
  await page.getByRole("button", { name: "Bowlers" }).click();
  for (let count = 1; count < 4; count++) await page.getByRole("button", { name: "Add a bowler" }).press("Enter");
  await page.getByRole("button", { name: "Save" }).press("Enter");
  while ((await page.evaluate(listJournalKeys)).length > 0) await page.waitForTimeout(100);
}

async function measureScreens(page, url) {
  const durations = { ready: [], history: [], stats: [] };
  for (let round = 0; round < 2 * ROUND_COUNT; round++) {
    durations.ready.push(await reloadPage(page, url));
    // Roughly the time that a user needs to tap a tab.
    await page.waitForTimeout(1000);
    const [screen, selector] = round % 2 ? ["history", ".outing"] : ["stats", ".chart"];
    durations[screen].push(await page.evaluate(timeUntilPainted, [`[href="#/${screen}"]`, selector]));
  }
  reportAgainstLimit("ready", computeMedian(durations.ready), "ms", 1000);
  reportAgainstLimit("history opens", computeMedian(durations.history), "ms", 500);
  reportAgainstLimit("statistics open", computeMedian(durations.stats), "ms", 500);
}

async function measureTaps(page, url) {
  await reloadPage(page, url);
  const durations = [];
  for (let index = 0; index < TAP_COUNT; index++) {
    await page.waitForTimeout(300);
    // The keys 1, 2 and 3, which are legal for every ball.
    durations.push(await page.evaluate(timeUntilPainted, [`.keypad > :nth-child(${11 + (index % 3)})`, ".keypad"]));
  }
  reportAgainstLimit("a tap is drawn, median", computeMedian(durations), "ms", 50);
  reportAgainstLimit(
    "a tap is drawn, 95th percentile",
    durations.toSorted((a, b) => a - b)[Math.floor(0.95 * TAP_COUNT)],
    "ms",
    50,
  );
}

async function measureLeague(page) {
  const season = formatSeasonCsv(generateSeason(SEED, { teams: 40, weeks: 36, size: 5, games: 3 }));
  await page.getByLabel("Load pinfall.json").setInputFiles(createUpload("pinfall.json", JSON.stringify(LEAGUE_CONFIG)));
  const timeReport = (action, text) => timeAction(page, action, ".league-report", text);
  const selectFile = () =>
    page.getByLabel("Choose the season's file").setInputFiles(createUpload("season.csv", season));
  reportDuration("from the file to the standings", await timeReport(selectFile, "of 220"));
  await page.evaluate(() => document.querySelectorAll("details").forEach((section) => (section.open = true)));
  const baseField = await page.getByLabel("Handicap base", { exact: true }).elementHandle();
  reportDuration("a rule is changed", await timeReport(() => baseField.fill("210"), "of 210"));
}

async function runBenchmarks(browser, url) {
  const scriptBytes = sumSizes(await measureStartupScripts(browser, url));
  reportAgainstLimit(
    "script before the first ball, gzipped",
    scriptBytes / 1000,
    "kB",
    MAX_STARTUP_SCRIPT_BYTES / 1000,
  );

  const page = await openThrottledPage(browser, `${url}#/data`);
  await measureImport(page);
  await setUpFourBowlers(page, url);
  await measureScreens(page, url);
  await measureTaps(page, url);
  await page.close();

  reportHeading(`League on the page, 40 teams of five, 36 weeks, match points, CPU slowed ${CPU_SLOWDOWN}×`);
  await measureLeague(await openThrottledPage(browser, `${url}#/league`));
}

reportHeading(`Page, 10,000 games, CPU slowed ${CPU_SLOWDOWN}×`);
if (executablePath) {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  try {
    await runBenchmarks(browser, server.url);
  } finally {
    await browser.close();
    server.stop();
  }
} else {
  console.log(`  Skipped: ${MISSING_CHROMIUM_MESSAGE}`);
}
