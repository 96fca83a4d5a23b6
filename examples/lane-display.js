// A lane display: type a mark or a count for each ball, or "undo". Run it with: node examples/lane-display.js
import { createInterface } from "node:readline";
import { attempt, Match, PinfallError } from "pinfall";

function printMatch(match) {
  for (const [index, { name, game, handicap, total }] of match.bowlers.entries()) {
    const turn = index === match.up ? ">" : " ";
    console.log(`${turn} ${name.padEnd(4)} ${String(game).padEnd(32)} ${game.total} + ${handicap} = ${total}`);
  }
  console.log(`  ${match.complete ? describeResult(match) : describeNeeds(match)}\n`);
}

function describeResult({ leaders, bowlers }) {
  return `${leaders.length > 1 ? "Tied" : "Winner"}: ${leaders.map((index) => bowlers[index].name).join(", ")}`;
}

function describeNeeds(match) {
  const { name, game } = match.bowlers[match.up];
  const rival = match.bowlers[match.rival(match.up)].name;
  const needs = match.needs(match.up);
  if (needs === null) return `${name} cannot pass ${rival}`;
  return needs.length > 0 ? `${name} needs ${game.marksFor(needs)} to pass ${rival}` : `${name} leads`;
}

let match = Match.from([{ name: "Ana", handicap: 20 }, "Bo"]);
printMatch(match);
for await (const line of createInterface({ input: process.stdin })) {
  const next = line === "undo" ? match.undo() : attempt(() => match.roll(line));
  if (next instanceof PinfallError) console.log(`  ${next.message}\n`);
  else printMatch((match = next));
}
