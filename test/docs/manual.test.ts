// Runs the manual's examples: each `// => value` in a js block, and each `$ command` in a console block.
import { spawnSync } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { describe, expect, test } from "vitest";
import { BIN, ROOT } from "../support/command.js";

const CURRENT_PAGES = ["README.md", "CHANGELOG.md", ...globSync("docs/*.md")];
/** A program that follows the released manual must keep working. These examples run in their own directory. */
const RELEASED_PAGES = ["fixtures/manual-0.2/examples.md"];

function findCodeBlocks(markdown, language) {
  return Array.from(markdown.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm")), ([, code]) => code);
}

function readProse(page) {
  return readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");
}

function listAnchors(page) {
  const slugger = new GithubSlugger();
  return Array.from(readProse(page).matchAll(/^#+ (.+)$/gm), ([, heading]) => slugger.slug(heading));
}

function isValidLink(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || listAnchors(target).includes(anchor));
}

function runProgram(program, args, { cwd = ROOT, input } = {}) {
  return spawnSync(program, args, { cwd, input, encoding: "utf8", env: { PATH: process.env.PATH } });
}

test.each(CURRENT_PAGES)("%s links only to files and anchors that exist", (page) => {
  const links = Array.from(readProse(page).matchAll(/\]\((?!https?:)([^)]+)/g), ([, link]) => link);
  expect(links.filter((link) => !isValidLink(page, link))).toEqual([]);
});

for (const page of [...CURRENT_PAGES, ...RELEASED_PAGES]) {
  const markdown = readFileSync(page, "utf8");
  const cwd = RELEASED_PAGES.includes(page) ? dirname(page) : ROOT;

  for (const [index, code] of findCodeBlocks(markdown, "js").entries()) {
    test(`${page}: example ${index + 1}`, () => {
      const assertions = code.replace(/^(\s*)(.+); \/\/ => (.+)$/gm, "$1assert.deepEqual($2, $3);");
      const script = `import assert from "node:assert/strict";\n${assertions}`;
      const { stderr, status } = runProgram(process.execPath, ["--input-type=module", "-e", script], { cwd });
      expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
    });
  }

  // An example whose command fails must show the status, with `; echo "exit status $?"`.
  for (const session of findCodeBlocks(markdown, "console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...outputLines] = session.split("\n");
    test(`${page}: ${command}`, () => {
      const script = `pinfall() { "${process.execPath}" "${BIN}" "$@"; }; { ${command}; } 2>&1`;
      const { stdout, status } = runProgram("sh", ["-c", script], { cwd });
      expect({ stdout: stdout.trimEnd(), status }).toEqual({ stdout: outputLines.join("\n").trimEnd(), status: 0 });
    });
  }
}

describe("files that the manual shows", () => {
  test("docs/match.svg is the output of the toSVG example in docs/library.md", () => {
    const examples = findCodeBlocks(readFileSync("docs/library.md", "utf8"), "js");
    const code = examples.find((block) => block.includes("toSVG("));
    const [, variable] = /const (\w+) = toSVG\(/.exec(code);
    const { stdout } = runProgram(process.execPath, ["--input-type=module", "-e", `${code}console.log(${variable});`]);
    expect(stdout).toBe(readFileSync("docs/match.svg", "utf8"));
  });

  test("examples/lane-display.js handles balls, an invalid ball and undo, and prints the winner", () => {
    const input = ["7", "5", "undo", ...Array(38).fill("4"), "X", "X", "X", "X", ""].join("\n");
    const { stdout } = runProgram(process.execPath, ["examples/lane-display.js"], { input });
    expect(stdout).toContain("Frame 1, ball 2: 5 pins, but only 3 are standing.");
    expect(stdout).toMatch(/80 \+ 20 = 100\n.*XXX +102 \+ 0 = 102\n +Winner: Bo\n\n +The match is over/);
  });
});
