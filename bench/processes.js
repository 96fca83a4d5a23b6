// Runs commands as child processes on temporary files.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const resolvePath = (name) => fileURLToPath(new URL(name, import.meta.url));
const tempDirectory = mkdtempSync(join(tmpdir(), "pinfall-bench-"));
process.on("exit", () => rmSync(tempDirectory, { recursive: true }));

export const PINFALL_PATH = resolvePath("../dist/cli/main.js");
export const getPeerPath = (name) => resolvePath(`peers/${name}.js`);

/** Writes `lineCount` lines after `header`, and returns the path. Each call overwrites the previous file. */
export function writeInputFile(lineCount, formatLine, header = "") {
  const path = join(tempDirectory, "input.csv");
  writeFileSync(path, header);
  for (let start = 0; start < lineCount; start += 10_000) {
    appendFileSync(path, Array.from({ length: 10_000 }, (_, index) => `${formatLine(start + index)}\n`).join(""));
  }
  return path;
}

export function runNode(args, inputFile) {
  const input = inputFile ? openSync(inputFile) : "ignore";
  // Settings such as NODE_OPTIONS would add the same delay to both sides, which distorts the ratio.
  const result = spawnSync(process.execPath, args, { stdio: [input, "pipe", "pipe"], env: {}, maxBuffer: 2 ** 30 });
  if (inputFile) closeSync(input);
  assert.equal(result.status, 0, String(result.stderr));
  return result;
}

/** Prints the peak resident set size in kB. On Linux, `maxRSS` starts at the parent's size, so VmHWM is used. */
const PEAK_MEMORY_HOOK = `import fs from "node:fs"; process.on("exit", () => console.error(
  fs.existsSync("/proc/self/status") ? /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status"))[1] : process.resourceUsage().maxRSS))`;

export function measurePeakMegabytes(args, inputFile) {
  const { stderr } = runNode(
    ["--import", `data:text/javascript,${encodeURIComponent(PEAK_MEMORY_HOOK)}`, ...args],
    inputFile,
  );
  return Number(String(stderr).trim().split("\n").at(-1)) / 1024;
}
