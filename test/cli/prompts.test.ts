// Runs the command in a pseudo-terminal, which `script` from util-linux provides.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BIN, createTemporaryDirectory, runPinfallInDirectory } from "../support/command.js";

const HAS_SCRIPT = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");
const KEYS = { enter: "\r", up: "\x1b[A", down: "\x1b[B", interrupt: "\x03" };
const FILES = { "a.csv": "Bowler,Date,Score\nAna,3/4/2026,150\n", "b.csv": "Bowler,Date,Score\nBo,5/6/2026,160\n" };

function startInTerminal(commandLine) {
  const directory = createTemporaryDirectory(FILES);
  const shellCommand = `stty cols 100 rows 40; "${process.execPath}" "${BIN}" ${commandLine}`;
  const env = { PATH: process.env.PATH, TERM: "xterm" };
  const child = spawn("script", ["--quiet", "--return", "--command", shellCommand, "/dev/null"], {
    cwd: directory,
    env,
  });
  onTestFinished(() => void child.kill());
  const closed = once(child, "close");
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  return {
    directory,
    async answerPrompt(prompt, keys) {
      await vi.waitFor(() => expect(output).toContain(prompt), { timeout: 30_000 });
      child.stdin.write(keys);
    },
    waitForExit: async () => ({ status: (await closed)[0], output: stripVTControlCharacters(output) }),
  };
}

describe.runIf(HAS_SCRIPT)("a question on a terminal", () => {
  test("is asked once for files with the same header, and the saved answer serves the next run", async () => {
    const { answerPrompt, waitForExit, directory } = startInTerminal("check a.csv b.csv --csv");
    await answerPrompt("None of these", KEYS.enter);
    await answerPrompt("Save your answers in pinfall.json", KEYS.enter);
    const { status, output } = await waitForExit();
    expect([status, output]).toEqual([0, expect.stringMatching(/Ana,2026-04-03[^]*Bo,2026-06-05/)]);
    expect(runPinfallInDirectory(directory, ["check", "b.csv", "--csv"]).stdout).toContain("Bo,2026-06-05");
  });

  test("uses the selected answer, and saves nothing if the user declines", async () => {
    const { answerPrompt, waitForExit, directory } = startInTerminal("check a.csv --csv");
    await answerPrompt("None of these", KEYS.down + KEYS.enter);
    await answerPrompt("Save your answers", "n");
    expect((await waitForExit()).output).toContain("Ana,2026-03-04");
    expect(existsSync(join(directory, "pinfall.json"))).toBe(false);
  });

  test.each([
    ["Ctrl+C", KEYS.interrupt, "Cancelled."],
    ["None of these", KEYS.up + KEYS.enter, "use --column"],
  ])("exits with status 2 after %s", async (_, keys, message) => {
    const { answerPrompt, waitForExit } = startInTerminal("check a.csv --csv");
    await answerPrompt("None of these", keys);
    expect(await waitForExit()).toEqual({ status: 2, output: expect.stringContaining(message) });
  });

  test.each(["check a.csv --csv | cat", "check - --csv < a.csv"])(
    "is printed with its flags in: %s",
    async (command) => {
      const { output } = await startInTerminal(command).waitForExit();
      expect(output).toMatch(/Run the command again[^]*--dates dmy/);
    },
  );
});
