// The League screen offline and during an update, and pinfall-league.html opened from disk.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { runPinfall } from "../../support/command.js";
import { describeEachBrowser } from "../../support/webdriver/each-browser.js";
import { createNextBuild, readBuild } from "../../support/webdriver/host.js";

const STANDALONE_PATH = "dist/pinfall-league.html";
const CHOOSE_LABEL = "Choose the season's file";
const CONFIG = JSON.stringify({ league: { handicap: { percent: 90, base: 220 }, establish: 9 } });
const SEASON = readFileSync("examples/season.csv", "utf8");
const [HEADER, ...ROWS] = SEASON.trimEnd().split("\n");

const toMarkdownRow = (row) => `| ${row.replaceAll(",", " | ")} |`;
const SEASON_FILES = {
  "season.csv": SEASON,
  "utf-16.txt": Buffer.from(`\ufeff${SEASON.replaceAll(",", "\t")}`, "utf16le"),
  "season.md": [HEADER, HEADER.replace(/[^,]+/g, "---"), ...ROWS].map(toMarkdownRow).join("\n"),
  "season.xlsx": readFileSync("fixtures/league/season.xlsx"),
  "season.ods": readFileSync("fixtures/league/season.ods"),
  "season.xls": readFileSync("fixtures/league/season.xls"),
};

/** Runs in the page: returns the report's text without white space, and its background colour. */
function readReport() {
  const report = document.querySelector(".league-report")?.shadowRoot.querySelector(".report");
  return report && [report.textContent.replace(/\s/g, ""), getComputedStyle(report).backgroundColor];
}

/** Asserts that the page shows, with the report's styles, what the command writes for `content`. */
async function expectCommandReport(phone, content) {
  const { stdout } = runPinfall(["league", "-", "--handicap", "90/220", "--establish", "9", "--html"], content);
  const text = await phone.run(
    (html) => new DOMParser().parseFromString(html, "text/html").querySelector(".report").textContent,
    stdout,
  );
  await phone.expectResult(readReport).toEqual([text.replace(/\s/g, ""), "rgb(255, 255, 255)"]);
}

async function openSeason(phone) {
  await phone.tap("League");
  await phone.upload("Load pinfall.json", "pinfall.json", CONFIG);
  await phone.expectText(".toast").toContain("Loaded");
  await phone.upload(CHOOSE_LABEL, "season.csv", SEASON);
  await expectCommandReport(phone, SEASON);
}

/** Runs in the page: records the size of each downloaded file in `window.downloadSizes`, instead of saving it. */
function interceptDownloads() {
  window.downloadSizes = [];
  URL.createObjectURL = ({ size }) => void window.downloadSizes.push(size);
  HTMLAnchorElement.prototype.click = () => undefined;
}

describeEachBrowser((openPhone) => {
  test("offline and under a sub-path, League renders its report and offers the standalone file", async () => {
    const phone = await openPhone();
    await phone.waitForServiceWorker();
    phone.host.online = false;
    await openSeason(phone);
    await phone.run(interceptDownloads);
    await phone.tap("Download pinfall-league.html");
    await phone.expectResult(() => window.downloadSizes).toEqual([readFileSync(STANDALONE_PATH).length]);
  });

  test("an update that another window accepts does not discard the open season", async () => {
    const phone = await openPhone();
    await phone.waitForServiceWorker();
    await openSeason(phone);
    await phone.run(() =>
      navigator.serviceWorker.addEventListener("controllerchange", () => (window.isOutdated = true)),
    );

    const [switchToLeague] = await phone.openSecondWindow();
    phone.host.build = createNextBuild(readBuild());
    await phone.expectUpdateState().toBe("installed");
    await phone.tap("Update");
    await phone.expectResult(() => document.title).toContain("Next");

    await switchToLeague();
    await phone.expectResult(() => window.isOutdated).toBe(true);
    await phone.tap("Score", "League");
    await expectCommandReport(phone, SEASON);
    expect(await phone.driver.getTitle()).not.toContain("Next");
  });

  test("pinfall-league.html, opened from disk, loads settings, reads every format and asks questions", async () => {
    const phone = await openPhone();
    await phone.driver.get(pathToFileURL(STANDALONE_PATH).href);
    await phone.upload("Load pinfall.json", "pinfall.json", CONFIG);
    await phone.expectText(".toast").toContain("Loaded");
    for (const [name, content] of Object.entries(SEASON_FILES)) {
      await phone.upload(CHOOSE_LABEL, name, content);
      await phone.expectText(".file-list").toMatch(new RegExp(`^${name} \\d+ games`));
      await expectCommandReport(phone, content);
    }

    await phone.upload(CHOOSE_LABEL, "latin-1.csv", Buffer.from(SEASON.replaceAll(",", ";"), "latin1"));
    await phone.tap("Western European, as Excel saves CSV");
    await expectCommandReport(phone, SEASON);
    const fontStatuses = await phone.run(() => Array.from(document.fonts, ({ status }) => status));
    expect(fontStatuses).toContain("loaded");
  });
});
