// An independent scorer for tests. It shares no code with the package, and uses another algorithm: it splits the
// balls into frames, and looks ahead for each bonus.

const sumValues = (values) => values.reduce((a, b) => a + b, 0);

function getRuleTraits(rules) {
  return {
    minStrikePins: rules.startsWith("no-tap") ? Number(rules.at(-1)) : 10,
    ballsPerFrame: rules === "candlepin" || rules === "duckpin" ? 3 : 2,
    world: rules === "world",
  };
}

/** Returns the balls of one rack from the start of `counts`, or `null` if they are impossible. */
function takeRack(counts, maxBallCount, { minStrikePins }) {
  if (counts[0] > 10) return null;
  if (counts[0] >= minStrikePins) return { kind: "strike", balls: [{ pins: counts[0], value: 10, mark: "X" }] };
  const balls = [];
  for (const pins of counts.slice(0, maxBallCount)) {
    const fallenCount = sumValues(balls.map((ball) => ball.pins)) + pins;
    if (fallenCount > 10) return null;
    const spare = fallenCount === 10 && balls.length === 1;
    balls.push({ pins, value: pins, mark: spare ? "/" : pins === 10 ? "X" : pins === 0 ? "-" : String(pins) });
    if (spare) return { kind: "spare", balls };
  }
  return { kind: balls.length === maxBallCount ? "open" : "unfinished", balls };
}

function takeFrame(counts, isLastFrame, rules) {
  const first = takeRack(counts, rules.ballsPerFrame, rules);
  if (!first) return null;
  const balls = [...first.balls];
  if (!isLastFrame || rules.world || first.kind === "open" || first.kind === "unfinished") {
    return { kind: first.kind, balls, isWhole: first.kind !== "unfinished" };
  }
  while (balls.length < Math.min(3, counts.length)) {
    const fill = takeRack(counts.slice(balls.length), 3 - balls.length, rules);
    if (!fill) return null;
    balls.push(...fill.balls);
  }
  return { kind: first.kind, balls, isWhole: balls.length === 3 };
}

/** Scores a game, finished or not. Returns `null` if it is impossible. */
export function scoreWithOracle(counts, { rules: name = "tenpin", frameCount = 10 } = {}) {
  const rules = getRuleTraits(name);
  const splitFrames = [];
  for (let used = 0; used < counts.length; used += splitFrames.at(-1).balls.length) {
    const frame =
      splitFrames.length < frameCount &&
      takeFrame(counts.slice(used, used + 3), splitFrames.length === frameCount - 1, rules);
    if (!frame) return null;
    splitFrames.push(frame);
  }

  let total = 0;
  const frames = splitFrames.map(({ kind, balls, isWhole }, index) => {
    const bonusBallCount = rules.world || index === frameCount - 1 ? 0 : ({ strike: 2, spare: 1 }[kind] ?? 0);
    const bonus = splitFrames
      .slice(index + 1, index + 3)
      .flatMap((later) => later.balls)
      .slice(0, bonusBallCount);
    const currentFrameScore = rules.world ? { strike: 30, spare: 10 + balls[0].pins }[kind] : undefined;
    const score = currentFrameScore ?? sumValues([...balls, ...bonus].map((ball) => ball.value));
    const isScoreKnown = isWhole && bonus.length === bonusBallCount;
    total += score;
    return {
      marks: balls.map((ball) => ball.mark).join(""),
      counts: balls.map((ball) => ball.pins),
      kind,
      score: isScoreKnown ? score : null,
      runningTotal: isScoreKnown ? total : null,
    };
  });
  const marks = frames.map((frame) => frame.marks).join(" ");
  return { frames, total, marks, complete: splitFrames.length === frameCount && splitFrames.at(-1).isWhole };
}

export const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function listLegalCounts(counts, options) {
  return COUNTS.filter((pins) => scoreWithOracle([...counts, pins], options));
}

/** Lists every legal way to finish the game. */
export function listFinishes(counts, options) {
  const next = listLegalCounts(counts, options);
  if (next.length === 0) return [[]];
  return next.flatMap((pins) => listFinishes([...counts, pins], options).map((rest) => [pins, ...rest]));
}
