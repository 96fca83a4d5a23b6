// A total for each line, as one would write it with the `bowling` package.
import { createInterface } from "node:readline";
import bowling from "bowling";

let totals = "";
createInterface({ input: process.stdin, crlfDelay: Infinity })
  .on("line", (line) => {
    totals += `${bowling(line.split(" ")).at(-1).cumulative}\n`;
    if (totals.length < 65_536) return;
    process.stdout.write(totals);
    totals = "";
  })
  .on("close", () => process.stdout.write(totals));
