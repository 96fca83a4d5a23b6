// Runs the built command in a child process.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = `${ROOT}dist/cli/main.js`;

export function runPinfall(args, input = "", env = {}) {
  return spawnSync(process.execPath, [BIN, ...args], { input, cwd: ROOT, encoding: "utf8", env, maxBuffer: 2 ** 28 });
}

/** Creates a directory that contains `files` (contents by name), and removes it after the current test. */
export function createTemporaryDirectory(files = {}) {
  const directory = mkdtempSync(join(tmpdir(), "pinfall-test-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(directory, name), contents);
  return directory;
}

export function runPinfallInDirectory(directory, args, input = "") {
  return spawnSync(process.execPath, [BIN, ...args], { input, cwd: directory, encoding: "utf8", env: {} });
}

export function spawnPinfall(args, nodeFlags = []) {
  const child = spawn(process.execPath, [...nodeFlags, BIN, ...args], { cwd: ROOT });
  child.stdout.setEncoding("utf8");
  return child;
}

export async function startServer() {
  const server = spawnPinfall(["serve", "--port", "0"]);
  const [address] = await once(server.stdout, "data");
  return { url: address.trim(), stop: () => server.kill() };
}
