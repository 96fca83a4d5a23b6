// Installs the package as its users do, from a tarball and from a git URL, and runs it there.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { appendFileSync, copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";

const root = resolve(import.meta.dirname, "..");
const tempDirectory = mkdtempSync(join(tmpdir(), "pinfall-package-"));
process.on("exit", () => rmSync(tempDirectory, { recursive: true }));
const runCommand = (command, cwd) =>
  execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

function installPackage(name, source) {
  const projectDirectory = join(tempDirectory, name);
  mkdirSync(projectDirectory);
  writeFileSync(join(projectDirectory, "package.json"), '{ "type": "module" }');
  runCommand(`npm install --no-audit --no-fund "${source}"`, projectDirectory);
  assert.equal(runCommand("node_modules/.bin/pinfall XXXXXXXXXXXX --total", projectDirectory), "300");
  assert.equal(
    runCommand(`node --input-type=commonjs -p "require('pinfall').Game.from('X 7').total"`, projectDirectory),
    "24",
  );
  const readLogScript = "import { readLog } from 'pinfall/logs'; console.log((await readLog('score\\n150'))[0].total)";
  assert.equal(runCommand(`node --input-type=module -e "${readLogScript}"`, projectDirectory), "150");
  assert(readdirSync(join(projectDirectory, "node_modules/pinfall/dist/page")).includes("index.html"));
  console.log(`Installed from ${name}: the command, import and require work.`);
  return projectDirectory;
}

async function bundleForBrowser(input) {
  return (await build({ input, platform: "browser", write: false, output: { minify: true } })).output[0].code;
}

runCommand(`npm pack --silent --pack-destination "${tempDirectory}"`, root);
const tarball = join(tempDirectory, readdirSync(tempDirectory)[0]);
console.log(runCommand(`attw "${tarball}" --profile esm-only`, root));
const project = installPackage("a tarball", tarball);

const megabytes = parseInt(runCommand("du -sk node_modules", project)) / 1000;
console.log(`With its dependencies it takes ${megabytes.toFixed(1)} MB.`);
assert(megabytes < 10);

writeFileSync(join(project, "one.js"), 'export { calculateScore } from "pinfall";');
const bundleBytes = gzipSync(await bundleForBrowser(join(project, "one.js"))).length;
console.log(`calculateScore adds ${bundleBytes} bytes to a bundle, gzipped.`);
assert(bundleBytes <= 4400);

copyFileSync(join(root, "examples/scoreboard.ts"), join(project, "scoreboard.ts"));
writeFileSync(join(project, "logs.ts"), 'import { readLog } from "pinfall/logs";\n');
appendFileSync(
  join(project, "logs.ts"),
  'for (const file of [new File([], "a"), new Blob().stream()]) (await readLog(file)).at(0)?.game?.max;',
);
runCommand("tsc --strict --module nodenext scoreboard.ts logs.ts", project);
const bundleOutput = [];
runInNewContext(await bundleForBrowser(join(project, "scoreboard.js")), {
  console: { log: (line) => bundleOutput.push(line) },
});
assert.match(bundleOutput.at(-1), /score 48, max 269/);
assert.equal(runCommand("node scoreboard.js", project), bundleOutput.join("\n"));
console.log("The scoreboard example compiles, and runs alike in Node and as a bundle.");

installPackage("a git URL", `git+${pathToFileURL(root)}`);
