// Questions about score files, the column picker and saved mappings, on the Data and League screens.
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { createTemporaryDirectory, runPinfallInDirectory } from "../support/command.js";
import { test } from "../support/page-object.js";

const AMBIGUOUS_FILE = "name,alpha,beta\nAna,150,163\nBo,171,122\n";
const IMPORT_LABEL = "Import a file";
const SEASON_LABEL = "Choose the season's file";

/** A week of a league whose score column has to be picked. */
function createWeekCsv(week) {
  return `Week,Team,Opponent,Bowler,alpha,beta\n${week},A,B,Ana,15${week},122\n${week},B,A,Bo,140,17${week}\n`;
}

/** `roles` maps column numbers to roles. */
async function pickColumns(user, roles) {
  for (const [number, role] of Object.entries(roles)) {
    await user.page.getByLabel(`Column ${number}`, { exact: true }).selectOption(role);
  }
  await user.tap("Read it this way");
}

test("picked columns are remembered by header, and can be changed and forgotten", async ({ device }) => {
  const user = await device({ hash: "#/data" });
  await user.upload(IMPORT_LABEL, AMBIGUOUS_FILE);
  await user.expectText(".file-preview tbody tr:last-child").toBe("3Bo171122");
  expect((await new AxeBuilder({ page: user.page }).analyze()).violations).toEqual([]);
  await pickColumns(user, { 2: "ignore", 3: "total" });
  await user.expectText(".diff-entry b").toBe("Ana 163\nBo 122");

  await user.reload();
  await user.upload(IMPORT_LABEL, "NAME;Alpha;Beta\nCy;101;102\nDi;103;104\n", "next.csv");
  await user.expectText(".diff-entry b").toBe("Cy 102\nDi 104");
  await user.tap("Change columns");
  await pickColumns(user, { 2: "total", 3: "ignore" });
  await user.expectText(".diff-entry b").toBe("Cy 101\nDi 103");

  await user.tap("Forget my answers");
  await user.expectText(".file-preview tbody .highlighted").toContain("Alpha");
  await user.reload();
  await user.upload(IMPORT_LABEL, AMBIGUOUS_FILE);
  await user.expectText(".file-preview tbody .highlighted").toContain("alpha");
});

test("after an automatic reading, omissions are visible and every column can be changed", async ({ device }) => {
  const user = await device({ hash: "#/data" });
  await user.upload(IMPORT_LABEL, "Name,Coach,Game 1,Game 2\nAna,Kim,150,160\nBo,Lee,120,130\nTotal,,270,290\n");
  expect(await user.page.locator(".unused-columns").innerText()).toBe('Columns not used: "Coach".');
  expect(await user.page.locator(".skipped-rows").innerText()).toMatch(/1 row skipped:\s+line 4: Total, 270, 290/);

  await user.tap("Change columns");
  await pickColumns(user, { 2: "bowler" });
  await user.expectText(".diff-entry b").toBe("Kim 150\nLee 120\nKim 160\nLee 130");
});

test("a choice that cannot be read keeps the picker, can be undone, and is not saved", async ({ device }) => {
  const user = await device({ hash: "#/data" });
  await user.upload(IMPORT_LABEL, "name,score\nAna,150\nBo,160\n");
  await user.tap("Change columns");
  await pickColumns(user, { 2: "ignore" });
  await user.getButton("Undo my last answer").waitFor();
  expect(await user.page.getByLabel("Column 2").isVisible()).toBe(true);
  expect(await user.page.evaluate(() => localStorage.getItem("pinfall-mappings"))).toBeNull();
  await user.tap("Undo my last answer");
  await user.expectText(".diff-entry b").toBe("Ana 150\nBo 160");
});

test("a wrong answer about dates can be withdrawn", async ({ device }) => {
  const user = await device({ hash: "#/league" });
  await user.upload(SEASON_LABEL, "Date,Team,Opponent,Bowler,Game 1\n3/4/2026,A,B,Ana,150\n3/4/2026,B,A,Bo,140\n");
  await user.page.getByRole("button", { name: /day first/i }).dispatchEvent("click");
  await user.expectText(".report .weeks").toContain("2026-04-03");
  await user.tap("Forget my answers");
  await user.page.getByRole("button", { name: /month first/i }).dispatchEvent("click");
  await user.expectText(".report .weeks").toContain("2026-03-04");
});

test("one answer covers all weekly files, and reaches Data and, through pinfall.json, the command", async ({
  device,
}) => {
  const user = await device({ hash: "#/data" });
  await user.upload(IMPORT_LABEL, AMBIGUOUS_FILE);
  await pickColumns(user, { 2: "ignore", 3: "total" });
  await user.tap("Import 2 games");

  await user.openScreen("League");
  const weeklyFiles = [1, 2].map((week) => ({
    name: `${week}.csv`,
    mimeType: "text/csv",
    buffer: Buffer.from(createWeekCsv(week)),
  }));
  await user.page.getByLabel(SEASON_LABEL).setInputFiles(weeklyFiles);
  await pickColumns(user, { 5: "total", 6: "ignore" });
  await user.expectText(".report section:first-of-type tbody th").toBe("A\nB");
  await user.tap("Change columns");
  await pickColumns(user, { 5: "ignore", 6: "total" });
  await user.expectText(".report section:first-of-type tbody th").toBe("B\nA");

  const config = await user.download("Save pinfall.json");
  // The mapping of the user's own import stays out of the league's file.
  expect(JSON.parse(config).mappings.map(({ header }) => header[0])).toEqual(["Week"]);
  const directory = createTemporaryDirectory({ "pinfall.json": config, "3.csv": createWeekCsv(3) });
  const { stdout } = runPinfallInDirectory(directory, ["league", "3.csv", "--json"]);
  expect(JSON.parse(stdout).teams.map(({ scratch }) => scratch)).toEqual([173, 122]);

  await user.openScreen("Data", "Your data");
  await user.upload(IMPORT_LABEL, createWeekCsv(3));
  await user.expectText(".diff-entry b").toBe("Ana 122\nBo 173");

  const otherUser = await device({ hash: "#/league" });
  await otherUser.upload(SEASON_LABEL, createWeekCsv(3));
  await otherUser.page.getByLabel("Column 5").waitFor();
  await otherUser.upload("Load pinfall.json", config, "pinfall.json");
  await otherUser.expectText(".report section:first-of-type tbody th").toBe("B\nA");
});

test("a workbook's skipped sheets are listed, and any sheet can be read or skipped", async ({ device }) => {
  const user = await device({ hash: "#/data" });
  await user.page.getByLabel(IMPORT_LABEL).setInputFiles("fixtures/logs/workbooks/season.xlsx");
  expect(await user.page.locator(".skipped-tables").innerText()).toContain('"Example"');
  const toggleTable = async (sheet, label) => {
    await user.tap("Change columns");
    await user.page.locator(".link-row", { hasText: sheet }).getByText(label).dispatchEvent("click");
  };
  await toggleTable("Example", "Read this table");
  await user.expectText(".skipped-tables").not.toContain('"Example"');
  await toggleTable("Scores", "Skip this table");
  await user.expectText(".skipped-tables").toContain('"Scores"');
  await user.tap("Forget my answers");
  await user.expectText(".skipped-tables").toMatch(/^(?!.*"Scores").*"Example"/);
});
