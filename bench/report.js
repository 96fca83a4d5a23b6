// Timing and reporting. A benchmark sends its result lines to run.js, or prints them if it is run directly.
export const computeMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function emitLine(line) {
  if (process.send) process.send(line);
  else printRuns([[line]]);
}

/** Prints each result as the range over `runs`. A goal is met only if every run meets it. */
export function printRuns(runs) {
  for (const [index, { title, work: label, unit = "", goal = "" }] of runs[0].entries()) {
    if (title) {
      console.log(`\n${title}`);
      continue;
    }
    const lines = runs.map((run) => run[index]).sort((a, b) => parseFloat(a.value) - parseFloat(b.value));
    const [low, high] = [lines[0].value, lines.at(-1).value];
    const formattedValue = `${low === high ? low : `${low} to ${high}`}${unit}${lines[lines.length >> 1].times ?? ""}`;
    const status = lines.every(({ met }) => met) ? "" : "  MISSED";
    console.log(`  ${label.padEnd(50)} ${formattedValue.padEnd(46)} ${goal}${status}`.trimEnd());
  }
}

export function reportHeading(title) {
  emitLine({ title });
}

/** Reports a preformatted value. Omit `goal` and `met` if there is no goal. */
export function reportValue(label, formattedValue, goal = "", met = true) {
  emitLine({ work: label, value: formattedValue, goal, met });
}

const formatNumber = (value) => (value < 100 ? value.toFixed(1) : String(Math.round(value)));
const formatTimes = (pinfallMs, baselineMs) => ` (${formatNumber(pinfallMs)} ms, ${formatNumber(baselineMs)} ms)`;

export function reportSpeedup(label, pinfallMs, baselineMs, goal) {
  const ratio = baselineMs / pinfallMs;
  const value = `${ratio.toFixed(1)}×`;
  emitLine({
    work: label,
    value,
    unit: " as fast",
    times: formatTimes(pinfallMs, baselineMs),
    goal: goal && `goal ${goal}×`,
    met: !(ratio < goal),
  });
}

export function reportTimeRatio(label, pinfallMs, baselineMs, goal) {
  const ratio = pinfallMs / baselineMs;
  const value = `${ratio.toFixed(2)}×`;
  emitLine({
    work: label,
    value,
    unit: " the time",
    times: formatTimes(pinfallMs, baselineMs),
    goal: goal && `at most ${goal}×`,
    met: !(ratio > goal),
  });
}

export function reportAgainstLimit(label, value, unit, goal) {
  emitLine({
    work: label,
    value: formatNumber(value),
    unit: ` ${unit}`,
    goal: `under ${goal} ${unit}`,
    met: value < goal,
  });
}

/** Returns the median time of each job in milliseconds. Jobs are interleaved, so that machine load affects all alike. */
export function measureMedianTimes(jobs, roundCount) {
  const times = jobs.map(() => []);
  for (let round = 0; round < roundCount; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      times[index].push(performance.now() - start);
    }
  }
  return times.map(computeMedian);
}
