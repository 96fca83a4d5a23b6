// Peak memory and time on the largest inputs.
import { writeFileSync } from "node:fs";
import { writeXlsx } from "hucre/xlsx";
import { BOWLER_COUNT, formatNightDate, GAMES, LAYOUTS, writeScoreFile } from "./log-layouts.js";
import { measurePeakMegabytes, PINFALL_PATH, runNode, writeInputFile } from "./processes.js";
import { measureMedianTimes, reportAgainstLimit, reportHeading } from "./report.js";

const WORKBOOK_ROW_COUNT = 780_000;
const MARKS = GAMES.map(String);
const getMarks = (index) => MARKS[index % MARKS.length];

reportHeading("Peak memory of the command");
const inputFile = writeInputFile(1e6, getMarks);
reportAgainstLimit("memory, a million lines", measurePeakMegabytes([PINFALL_PATH], inputFile), "MB", 150);
reportAgainstLimit(
  "memory, ten million lines",
  measurePeakMegabytes([PINFALL_PATH], writeInputFile(1e7, getMarks)),
  "MB",
  150,
);

const scoreFile = writeInputFile(
  5e5,
  (index) => `Bowler ${index},2026-03-14,${getMarks(index)}`,
  "bowler,date,marks\n",
);
for (const formatFlags of [[], ["--json"]]) {
  const command = ["--max-old-space-size=512", PINFALL_PATH, "stats", scoreFile, ...formatFlags];
  reportAgainstLimit(
    ["memory, stats on 500,000 bowlers", ...formatFlags].join(" "),
    measurePeakMegabytes(command),
    "MB",
    512,
  );
}
for (const rows of [1e6, 1e7]) {
  const file = writeScoreFile(rows, LAYOUTS["whole games"]);
  for (const command of ["check", "stats"]) {
    reportAgainstLimit(
      `memory, ${command}, ${rows.toLocaleString("en")} rows`,
      measurePeakMegabytes([PINFALL_PATH, command, file]),
      "MB",
      200,
    );
  }
}

reportHeading("A workbook near the limit");
const rows = Array.from({ length: WORKBOOK_ROW_COUNT }, (_, row) => [
  `Bowler ${row % BOWLER_COUNT}`,
  formatNightDate(Math.floor(row / (3 * BOWLER_COUNT))),
  GAMES[row % GAMES.length].total,
]);
const workbook = writeInputFile(0);
writeFileSync(workbook, await writeXlsx({ sheets: [{ name: "Games", rows: [["Bowler", "Date", "Score"], ...rows] }] }));
reportAgainstLimit(
  "check, 780,000 rows",
  measureMedianTimes([() => runNode([PINFALL_PATH, "check", workbook])], 1)[0] / 1000,
  "s",
  7,
);
reportAgainstLimit("memory", measurePeakMegabytes([PINFALL_PATH, "check", workbook]), "MB", 345);
