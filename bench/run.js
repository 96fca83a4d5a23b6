// npm run bench [-- PART…]
// Each part runs once for each seed, in a fresh process, and each figure is shown as the range over those runs.
import { fork } from "node:child_process";
import { once } from "node:events";

import { cpus } from "node:os";
import { printRuns } from "./report.js";

const getScriptUrl = (part) => new URL(`${part}.js`, import.meta.url);
const PARTS = ["library", "command", "logs", "league", "page", "limits"];
const SEEDS = (process.env.BENCH_SEED ?? "1,2,3").split(",");
const selectedParts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;

async function runBenchmark(part, seed) {
  const lines = [];
  const child = fork(getScriptUrl(part), { env: { ...process.env, BENCH_SEED: seed } });
  child.on("message", (line) => lines.push(line));
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`The ${part} benchmark failed with seed ${seed}.`);
  return lines;
}

if (selectedParts.some((part) => !PARTS.includes(part))) {
  console.error(`PART must be one of ${PARTS.join(", ")}, received ${selectedParts.join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, seeds ${SEEDS.join(", ")}`);
for (const part of selectedParts) {
  const runs = [];
  for (const seed of SEEDS) runs.push(await runBenchmark(part, seed));
  printRuns(runs);
}
