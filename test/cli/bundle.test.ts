// Tests the output of scripts/bundle.js.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PinfallError } from "../../dist/index.js";
import { readLog as readLogFromBuild } from "../../dist/logs/index.js";
import { readLog, writeLog } from "../../src/logs/index.js";
import { runPinfall } from "../support/command.js";

test.each(["xlsx", "ods", "xls"])("the bundled library and command read .%s as the source does", async (extension) => {
  const path = `fixtures/logs/workbooks/season.${extension}`;
  const expectedLog = writeLog(await readLog(readFileSync(path)));
  expect(writeLog(await readLogFromBuild(readFileSync(path)))).toBe(expectedLog);
  expect(runPinfall(["check", path, "--csv"]).stdout).toBe(expectedLog);
});

test("the bundled readers throw the library's own PinfallError", async () => {
  const truncatedWorkbook = readFileSync("fixtures/logs/workbooks/season.xlsx").subarray(0, 2000);
  await expect(readLogFromBuild(truncatedWorkbook)).rejects.toBeInstanceOf(PinfallError);
});

test.each([
  ["dist/cli", ["@clack/prompts", "hucre", "papaparse"]],
  ["dist/logs/input", ["cfb", "fflate", "hucre"]],
])("%s has the licences of its bundled packages", (directory, packageNames) => {
  const notices = readFileSync(`${directory}/LICENSES.txt`, "utf8");
  for (const name of packageNames) expect(notices).toMatch(new RegExp(`^${name} \\d.*\\n\\n\\s*\\S`, "m"));
});
