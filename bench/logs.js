import { LAYOUTS, writeScoreFile } from "./log-layouts.js";
import { getPeerPath, PINFALL_PATH, runNode } from "./processes.js";
import { measureMedianTimes, reportHeading, reportSpeedup, reportTimeRatio } from "./report.js";

reportHeading("A million rows of whole games, compared with a script on Papa Parse and the bowling package");
{
  const file = writeScoreFile(1e6, LAYOUTS["whole games"]);
  for (const [command, goal] of Object.entries({ check: 5, stats: 4 })) {
    const jobs = [PINFALL_PATH, getPeerPath("papa-bowling")].map((script) => () => runNode([script, command, file]));
    reportSpeedup(command, ...measureMedianTimes(jobs, 1), goal);
  }
}

reportHeading("A million rows, compared with Papa Parse only parsing them");
for (const [name, layout] of Object.entries(LAYOUTS)) {
  const file = writeScoreFile(1e6, layout);
  const jobs = [[getPeerPath("papa")], [PINFALL_PATH, "check"], [PINFALL_PATH, "stats"]].map(
    (args) => () => runNode([...args, file]),
  );
  const [parse, check, stats] = measureMedianTimes(jobs, 1);
  reportTimeRatio(`check, ${name}`, check, parse, 3);
  reportTimeRatio(`stats, ${name}`, stats, parse);
}
