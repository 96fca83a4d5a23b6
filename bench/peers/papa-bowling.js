// Checks a file of whole games, or computes its averages, as one would with Papa Parse and the `bowling` package.
// Usage: node papa-bowling.js check|stats FILE
import { createReadStream } from "node:fs";
import bowling from "bowling";
import Papa from "papaparse";

const [command, path] = process.argv.slice(2);
const totalsByBowler = new Map();
let mismatchCount = 0;

function handleRow({ bowler, marks, total }) {
  const score = bowling(marks.split(" ")).at(-1).cumulative;
  if (score !== Number(total)) mismatchCount++;
  if (command !== "stats") return;
  const totals = totalsByBowler.getOrInsertComputed(bowler, () => ({ gameCount: 0, pinfall: 0 }));
  totals.gameCount++;
  totals.pinfall += score;
}

Papa.parse(createReadStream(path, "utf8"), {
  header: true,
  skipEmptyLines: true,
  chunk: ({ data }) => data.forEach(handleRow),
  complete() {
    for (const [bowler, { gameCount, pinfall }] of totalsByBowler) console.log(bowler, Math.floor(pinfall / gameCount));
    console.log(`${mismatchCount} mismatches`);
  },
});
