// The League screen, compared with the output of `pinfall league` for the same file and rules.
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { createTemporaryDirectory, runPinfall } from "../support/command.js";
import { test } from "../support/page-object.js";

const SEASON = readFileSync("examples/season.csv", "utf8");
const [HEADER, ...ROWS] = SEASON.trimEnd().split("\n");
const RULE_FIELDS = { "Handicap percent": "90", "Handicap base": "220", "Games on the entering average": "9" };
const RULE_FLAGS = ["--handicap", "90/220", "--establish", "9"];

async function openLeague(device, fields = RULE_FIELDS) {
  const user = await device({ hash: "#/league" });
  for (const [label, value] of Object.entries(fields)) await user.fill(label, value);
  return user;
}

/** `files` are `[name, content]` pairs. */
function chooseFiles({ page }, files, label = "Choose the season's file") {
  const payloads = files.map(([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) }));
  return page.getByLabel(label).setInputFiles(payloads);
}

const chooseSeason = (user, content = SEASON) => chooseFiles(user, [["season.csv", content]]);
const selectOption = ({ page }, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const getWeekCsv = (...weeks) => [HEADER, ...ROWS.filter((row) => weeks.includes(parseInt(row)))].join("\n");
const downloadReport = async (user) => String(await user.download("Save as a file"));

function renderWithCommand(flags, input = SEASON) {
  const { stdout, stderr, status } = runPinfall(["league", "-", ...flags, "--html"], input);
  expect(status, stderr).toBe(0);
  return stdout;
}

async function getDownloadName(user) {
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.tap("Save as a file")]);
  return download.suggestedFilename();
}

test("the report equals the command's, the rules survive a reload, and no games are stored", async ({ device }) => {
  const user = await openLeague(device);
  await user.reload();
  await chooseFiles(user, [["late.csv", getWeekCsv(3, 4)]]);
  await user.expectText(".file-list").toBe("late.csv 72 games, weeks 3 to 4");
  await chooseFiles(user, [["early.csv", getWeekCsv(1, 2)]], "Add a week's file");
  await user.expectText(".file-list").toContain("weeks 1 to 2");
  expect(await downloadReport(user)).toBe(renderWithCommand(RULE_FLAGS));
  expect((await new AxeBuilder({ page: user.page }).analyze()).violations).toEqual([]);

  await user.page.emulateMedia({ media: "print" });
  expect(await user.page.locator(":is(button, input, select, nav, summary):visible").count()).toBe(0);
  expect(await user.page.locator(".report").isVisible()).toBe(true);

  await user.open("#/history");
  await user.page.locator(".empty-state").waitFor();
});

test("each selection of weeks, team and bowler has its own report and file name", async ({ device }) => {
  const user = await openLeague(device);
  await chooseSeason(user);
  expect(await getDownloadName(user)).toBe("standings-week-4.html");
  await selectOption(user, "Bowler", "Zoë");
  expect(await getDownloadName(user)).toBe("bowler-zoë-week-4.html");
  await selectOption(user, "From week", "3");
  await selectOption(user, "Team", "Split Ends");
  expect(await getDownloadName(user)).toBe("team-split-ends-weeks-3-4.html");
  expect(await downloadReport(user)).toBe(renderWithCommand([...RULE_FLAGS, "--weeks", "3-4", "--team", "Split Ends"]));
});

test("points from before the file's first week stay when an earlier last week is selected", async ({ device }) => {
  const rows = ["5,A,B,Ana,150,12,4", "5,B,A,Bo,140,4,12", "6,A,B,Ana,150,,", "6,B,A,Bo,140,,"];
  const file = ["Week,Team,Opponent,Bowler,Game 1,Prior won,Prior lost", ...rows].join("\n");
  const user = await openLeague(device, {});
  await chooseSeason(user, file);
  await selectOption(user, "To week", "5");
  expect(await downloadReport(user)).toBe(renderWithCommand(["--weeks", "0-5"], file));
});

test("every rule can be entered, and a saved pinfall.json gives the command the same report", async ({ device }) => {
  const user = await openLeague(device, {
    ...RULE_FIELDS,
    "The league's name": "Trios",
    "Match points, each game": "1",
  });
  await user.page.getByLabel("Choose the season's file").focus();
  await chooseSeason(user);
  await expect.poll(() => user.page.locator("select[aria-invalid=true]:focus").count()).toBe(1);
  await selectOption(user, "To win a match point against an absentee", "earn");
  await user.expandSection("More rules");
  await selectOption(user, "Team handicap", "opponent");
  await selectOption(user, "An absentee's (blind) score", "percent");
  const fields = {
    "Team percent": "80",
    "Percent of an absentee's average": "90%",
    "Pins below average that still earn a point": "5",
    "Bowlers needed to avoid a forfeit": "2",
    "Weeks that start a new half or part": "3",
  };
  for (const [label, value] of Object.entries(fields)) await user.fill(label, value);

  const flags =
    "--title Trios --match-points 1/0 --absent-match earn --team-handicap 80/opponent --blind 90% --earn-margin 5 --min-line-up 2 --split 3";
  const expected = renderWithCommand([...RULE_FLAGS, ...flags.split(" ")]);
  await user.expectText(".report").toContain("Trios");
  expect(await downloadReport(user)).toBe(expected);
  const configPath = join(createTemporaryDirectory(), "pinfall.json");
  writeFileSync(configPath, await user.download("Save pinfall.json"));
  expect(renderWithCommand(["--config", configPath])).toBe(expected);
});

test("a pinfall.json from the command loads with the season, and a damaged one changes nothing", async ({ device }) => {
  const configPath = join(createTemporaryDirectory(), "pinfall.json");
  const flags = [...RULE_FLAGS, "--points", "2/1", "--title", "Trios", "--config", configPath, "--save"];
  const expected = renderWithCommand(flags);
  const user = await openLeague(device, { "Handicap cap": "5" });
  await chooseFiles(user, [
    ["season.csv", SEASON],
    ["pinfall.json", readFileSync(configPath)],
  ]);
  expect(await downloadReport(user)).toBe(expected);

  await chooseFiles(user, [
    ["week-1.csv", getWeekCsv(1)],
    ["pinfall.json", '{ "league": { "handycap": null } }'],
  ]);
  await user.expectText(".league > .error-message").toMatch(/^pinfall.json was not loaded.*"handycap"/);
  expect(await downloadReport(user)).toBe(expected);

  await user.tap("Undo");
  await expect.poll(() => user.page.getByLabel("Handicap cap").inputValue()).toBe("5");
});

test("problems in the file or the rules are reported, and names stay text", async ({ device }) => {
  const user = await openLeague(device);
  await chooseSeason(user, SEASON.replace("210,221,194", "210,2211,194"));
  await user.expectText(".league-diagnostics").toMatch(/^line 4: Zoë/);
  await user.expectAbsent(".report");

  await chooseSeason(user, SEASON.replaceAll("Pin Pals", "<img src=x>"));
  await user.expectText(".report").toContain("<img src=x>");

  await user.fill("Games on the entering average", "");
  await user.expectText(".league-settings .error-message").toContain("entering averages");
  await user.fill("Handicap percent", "66.667");
  await user.reload();
  await user.expectText(".league-settings .error-message").toMatch(/Handicap percent.*66.667/);
});

test("a problem identifies its file among files that share a name, also if they overlap", async ({ device }) => {
  const user = await openLeague(device);
  const invalidWeek = getWeekCsv(3).replace(/\d+$/, "1888");
  await chooseFiles(user, [
    ["scores.csv", getWeekCsv(1, 2)],
    ["scores.csv", invalidWeek],
  ]);
  await user.expectText(".league-diagnostics").toMatch(/^scores.csv \(file 2\), week 3, line \d+: .*1888/);

  await user.tap("Close scores.csv (file 2)");
  await chooseFiles(user, [["scores.csv", getWeekCsv(2)]], "Add a week's file");
  await user
    .expectText(".league-diagnostics")
    .toMatch(/^scores.csv \(file 2\), week 2, line 2: .*scores.csv \(file 1\)/);
});

test("a file with two leagues asks for the event, which is remembered", async ({ device }) => {
  const mondayRows = ROWS.map((row) => `Monday,${row}`);
  const fridayRows = ["Friday,1,2026-09-11,A,B,Al,,150,160,170", "Friday,1,2026-09-11,B,A,Bea,,140,130,120"];
  const file = [`Event,${HEADER}`, ...mondayRows, ...fridayRows].join("\n");
  const user = await openLeague(device);
  await chooseSeason(user, file);
  await user.expectText(".panel .error-message").toMatch(/"Monday", "Friday".*Choose one/);
  await selectOption(user, "Event", "Monday");
  await user.reload();
  await chooseSeason(user, file);
  expect(await downloadReport(user)).toBe(renderWithCommand([...RULE_FLAGS, "--event", "Monday"], file));

  await chooseSeason(user, `${file}\n,4,2026-09-29,Pin Pals,Split Ends,Cy,,1888,150,150`);
  await user.expectText("[aria-label=Problems]").toContain("1888");

  await chooseSeason(user);
  await user.expectText(".panel .error-message").toContain('No game belongs to the event "Monday"');
  await selectOption(user, "Event", "All");
  await user.expectText(".report").toContain("Pin Pals");
});

test("a backup carries the settings, which replace a device's own only on request", async ({ device }) => {
  const user = await openLeague(device);
  await user.openScreen("Data", "Your data");
  const backup = await user.download("Save a backup");

  const newDevice = await device({ hash: "#/data" });
  await newDevice.upload("Restore a backup", backup, "backup.json");
  await newDevice.tap("Restore settings");
  await newDevice.openScreen("League");
  await chooseSeason(newDevice);
  expect(await downloadReport(newDevice)).toBe(renderWithCommand(RULE_FLAGS));

  const usedDevice = await openLeague(device, { "Handicap base": "200" });
  const readStoredBase = () => usedDevice.page.evaluate(() => JSON.parse(localStorage["pinfall-league"]).base);
  await usedDevice.openScreen("Data", "Your data");
  await usedDevice.upload("Restore a backup", backup, "backup.json");
  const checkbox = usedDevice.page.getByLabel("Restore League settings");
  expect(await checkbox.isChecked()).toBe(false);
  await checkbox.check();
  await usedDevice.tap("Restore settings");
  expect(await readStoredBase()).toBe("220");
  await usedDevice.tap("Take that back");
  await expect.poll(readStoredBase).toBe("200");
});

test("settings of stored format 2 apply, and damaged ones do not disable the screen", async ({ device }) => {
  const openWithStorage = (entries) =>
    device({
      hash: "#/league",
      prepare: (page) => page.addInitScript((values) => Object.assign(localStorage, values), entries),
    });
  const user = await openWithStorage(JSON.parse(readFileSync("fixtures/stored/v2/league-settings.json", "utf8")));
  await chooseSeason(user);
  const flags = "--handicap 90/220 --max-handicap 80 --establish 3 --points 2/1.5 --blind 15 --vacancy 130".split(" ");
  expect(await downloadReport(user)).toBe(renderWithCommand([...flags, "--title", "Saturday Doubles"]));

  const damaged = await openWithStorage({ "pinfall-league": "{", "pinfall-mappings": '[{ "header": 7 }, null]' });
  await damaged.fill("Games on the entering average", "9");
  await chooseSeason(damaged);
  await damaged.expectText(".report").toContain("Pin Pals");
});

test("a file that is dropped on the screen is opened", async ({ device }) => {
  const user = await openLeague(device);
  const dataTransfer = await user.page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "season.csv"));
    return transfer;
  }, SEASON);
  await user.page.locator("main").dispatchEvent("drop", { dataTransfer });
  await user.expectText(".report").toContain("Pin Pals");
});

test("on a phone, a missing rule scrolls into view below the reading report", async ({ device }) => {
  const user = await openLeague(device, {});
  await chooseSeason(user, `${HEADER},Paid\n${ROWS.map((row) => `${row},yes`).join("\n")}\n,,,,Total,,1,2,3`);
  const { y, height } = await user.page.getByText("The season has entering averages.").boundingBox();
  const main = await user.page.locator("main").boundingBox();
  expect(y + height).toBeLessThanOrEqual(main.y + main.height);
});

test("a file that was saved again after it was chosen is reported as changed", async ({ device }) => {
  const path = join(createTemporaryDirectory({ "early.csv": getWeekCsv(1) }), "early.csv");
  utimesSync(path, 0, 1_000_000_000);
  const user = await openLeague(device);
  await user.page.getByLabel("Choose the season's file").setInputFiles(path);
  await user.expectText(".report").toContain("Pin Pals");
  writeFileSync(path, getWeekCsv(1, 2));
  await chooseFiles(user, [["late.csv", getWeekCsv(3)]], "Add a week's file");
  await user.expectText(".league-files").toMatch(/early.csvThe file has changed/);
});

test("a change to the rules in one window reaches another", async ({ device }) => {
  const first = await openLeague(device);
  const second = await device({ sameDeviceAs: first, hash: "#/league" });
  await first.fill("Handicap base", "200");
  await expect.poll(() => second.page.getByLabel("Handicap base").inputValue()).toBe("200");
});

test("`pinfall serve` offers the standalone file, which makes no request", async ({ device }) => {
  const user = await device({ hash: "#/league" });
  const file = await user.download("Download pinfall-league.html");
  expect(file.equals(readFileSync("dist/pinfall-league.html"))).toBe(true);

  // The fixture fails the test on a request for any other URL.
  const standalone = await device({ url: `${user.url}pinfall-league.html` });
  await standalone.fill("Games on the entering average", "9");
  await standalone.page.getByLabel("Choose the season's file").setInputFiles("fixtures/league/season.xlsx");
  expect(await downloadReport(standalone)).toContain("Pin Pals");
  expect(await standalone.page.evaluate(() => indexedDB.databases())).toEqual([]);
  expect(await standalone.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Pin Pals");
});
