// Generates the candidates that have one game per row: in one cell, in a column per frame, or in a column per ball.
import { RULE_SETS } from "../../../rules/rule-sets.js";
import { hasOnlyMarks, YEAR_PATTERN } from "../../cells/marks.js";
import { sumValues } from "../../cells/numbers.js";
import { parseScoreCell } from "../../cells/scores.js";
import { listGameColumns, type BallColumns, type BallsFormat, type LinesTransform } from "../../mapping.js";
import { splitGameLine } from "../../parse/transforms/lines.js";
import { hasRunningTotals } from "../../parse/transforms/totals-below.js";
import { computeMatchRatio, filterMaxBy, isTrueForMost, listGroups, splitIntoRuns } from "../lists.js";
import { hasMajorityAgreement } from "../profile/arithmetic.js";
import {
  getColumnsWithRole,
  getIndexes,
  getSpannedColumns,
  type Column,
  type TableProfile,
} from "../profile/profile.js";
import { parseHeading, type Heading } from "../text/headings.js";
import * as thresholds from "../thresholds.js";
import type { Candidate, Evidence } from "./candidate.js";
import { isScoreHeading } from "./game-columns.js";

/** A column whose heading has the number of a frame and of a ball: `f1_t1`, `Frame1Ball1`, `1a`. */
interface BallHeading {
  readonly column: Column;
  readonly heading: Heading;
  readonly pattern: string;
  readonly frame: number;
  readonly ball: number;
}

export function createBallsCandidate(name: string, games: readonly BallsFormat[], isNamed: boolean): Candidate {
  const evidence: Evidence | undefined = isNamed ? "heading" : undefined;
  return { name, groups: games.map((balls) => ({ format: { kind: "single-game", balls } })), evidence };
}

export function listBallCandidateColumns({ columns }: TableProfile): Column[] {
  return columns.filter(({ role }) => !role || role === "marks");
}

function listFillColumns({ freeColumns }: TableProfile): number[] {
  return getIndexes(
    freeColumns.filter(({ heading, isScoreLike }) => heading.is("fill", "ball", "marks") && !isScoreLike),
  );
}

/** Text without a header, with one game per line after an optional name. */
function generateLines({ header, allRows, delimiter, options }: TableProfile): Candidate[] {
  if (header.length > 0 || options.roles.size > 0) return [];
  const countMarks = (text: string): number => text.match(/[\dx/-]/gi)?.length ?? 0;
  const isTitle = (text: string): boolean =>
    YEAR_PATTERN.test(text)
      ? countMarks(text) < thresholds.MIN_GAME_LINE_MARK_COUNT
      : !hasOnlyMarks(text) &&
        2 * countMarks(text) < thresholds.MIN_GAME_LINE_MARK_COUNT &&
        parseScoreCell(text).kind !== "absence";
  const listGames = (transform: LinesTransform): { line: number; name: string; text: string }[] =>
    allRows.slice(0, thresholds.TRIAL_ROW_COUNT).flatMap(({ line, cells }) => {
      const [name, text] = splitGameLine(cells, transform) ?? ["", ""];
      return text && !isTitle(text) ? { line, name, text } : [];
    });
  const named: LinesTransform = { kind: "lines", delimiter: delimiter?.value === "|" ? "|" : ",", hasNames: true };
  const names = listGames(named).map(({ name }) => name);
  const transform = { ...named, hasNames: names.every(Boolean) && !names.every(hasOnlyMarks) };
  const games = listGames(transform);
  // One mistyped character is allowed. A line with a year or a total has columns, which must not be taken for balls.
  const hasOnlyBalls = ({ text }: { text: string }): boolean =>
    hasOnlyMarks(text.length < thresholds.MIN_GAME_LINE_MARK_COUNT ? text : text.replace(/[^\d\s,;x/-]/i, "")) &&
    !YEAR_PATTERN.test(text) &&
    !/\b[1-3]\d\d\b|^\d{2,4}$|^(?:[3-9]\d\W*)+$/.test(text);
  const candidate = createBallsCandidate(
    "a game a line",
    [{ kind: "whole-game", columns: [1] }],
    isTrueForMost(games, hasOnlyBalls),
  );
  return games.length > 0 ? [{ ...candidate, transform, firstGameLine: games[0]!.line }] : [];
}

/** The whole game in one column, which its own commas or spaces may have split. */
function generateWholeGames(profile: TableProfile): Candidate[] {
  const columns = listBallCandidateColumns(profile);
  const hasScores = columns.some((column) => isScoreHeading(column) || column.heading.getNumber("game"));
  // Beside a score, "Marks" may be a tally and "Balls" their names; but a very short game is a number too.
  const isNamed = ({ heading, contentType, role }: Column): boolean =>
    role === "marks" ||
    (heading.is("marks", "game", "pins", "ball")
      ? !hasScores || contentType === "marks" || (contentType === "number" && profile.gameConfig.frameCount <= 2)
      : contentType === "marks" && heading.isExactly("game", "frames", "score", "pins"));
  // Under "Game 1" and "Game 2", marks are read like totals.
  const isInSeries = ({ heading }: Column): boolean => heading.numbers.length > 0 && !heading.has("marks");
  const complete = columns.filter(
    (column) => column.contentType === "marks" && column.isScoreLike && !isInSeries(column),
  );
  const distinct = listGroups(complete, ({ values }) => values.join()).map(([first]) => first!);
  const createInOneCell = (games: readonly Column[], named: boolean): Candidate =>
    createBallsCandidate(
      "a column with the whole game",
      games.map(({ index }) => ({ kind: "whole-game", columns: [index] })),
      named,
    );

  const split = columns.flatMap((column) => {
    const run =
      column.heading.text && column.contentType !== "word" ? [column, ...getSpannedColumns(profile, column)] : [];
    const balls: BallsFormat = {
      kind: "whole-game",
      columns: getIndexes(run),
      isOpenEnded: run.at(-1) === profile.columns.at(-1),
    };
    return run.length > 1
      ? createBallsCandidate("a game that continues from cell to cell", [balls], isNamed(column))
      : [];
  });
  return [
    ...(distinct.length > 0 ? [createInOneCell(distinct, false)] : []),
    ...columns.filter(isNamed).map((column) => createInOneCell([column], true)),
    ...split,
  ];
}

function parseBallHeading(column: Column): BallHeading[] {
  const heading =
    column.heading.numbers.length < 2 && column.banner
      ? parseHeading(`${column.banner} ${column.heading.text}`)
      : column.heading;
  const letter = heading.numbers.length === 1 ? /# ([abc])\b/.exec(heading.pattern)?.[1] : undefined;
  const numbers = letter ? [...heading.numbers, "abc".indexOf(letter) + 1] : heading.numbers.slice(-2);
  const isBallFirst = heading.has("frame") && parseHeading(`${heading.words[0]} 1`).is("ball");
  const [frame = 0, ball = 0] = isBallFirst ? numbers.toReversed() : numbers;
  const pattern = letter ? heading.pattern.replace(/# [abc]\b/, "# #") : heading.pattern;
  return frame >= 1 && frame <= thresholds.MAX_COLUMN_COUNT && ball >= 1 && ball <= 3
    ? [{ column, heading, pattern, frame, ball }]
    : [];
}

function getDetailKind({ heading }: BallHeading): keyof BallColumns | undefined {
  return heading.has("leave", "pins")
    ? "leave"
    : (["split", "foul", "bowler"] as const).find((topic) => heading.has(topic));
}

function listBallFamilies(profile: TableProfile): BallHeading[][] {
  const families = listGroups(listBallCandidateColumns(profile).flatMap(parseBallHeading), ({ pattern }) => pattern);
  return families.filter((family) => family.some(({ frame, ball }) => frame === 1 && ball === 1));
}

/** Arranges `headings` by frame and ball. A frame without columns keeps its index, and parses as empty. */
function groupByFrame(
  headings: readonly BallHeading[],
  kind: keyof BallColumns,
  details: readonly BallHeading[] = [],
): BallColumns[][] {
  const frames = Array.from({ length: Math.max(...headings.map(({ frame }) => frame)) }, (): BallColumns[] => []);
  for (const { frame, ball, column } of headings) frames[frame - 1]![ball - 1] = { [kind]: column.index };
  for (const detail of details) {
    Object.assign(frames[detail.frame - 1]?.[detail.ball - 1] ?? {}, { [getDetailKind(detail)!]: detail.column.index });
  }
  return frames.map((boxes) => Array.from(boxes, (box = {}) => box));
}

/** A column per ball, under headings that number the frame and the ball. */
function generateBoxes(profile: TableProfile): Candidate[] {
  const families = listBallFamilies(profile);
  const plain = families.filter(([first]) => !getDetailKind(first!));
  // If a ball has no other column, its "pins" are those that fell.
  return (
    plain.length > 0 ? plain : families.filter(([first]) => !first!.heading.has("leave") && first!.heading.has("pins"))
  ).map((family, _, { length }) => {
    const games = splitIntoRuns(family, (next, run) =>
      run.some(({ frame, ball }) => frame === next.frame && ball === next.ball),
    );
    const details =
      games.length > 1 ? [] : families.filter((other) => other !== family && getDetailKind(other[0]!)).flat();
    const fills = games.length > 1 ? [] : listFillColumns(profile).map((ball) => [{ ball }]);
    const { heading } = family[0]!;
    const isNamed = heading.has("frame", "ball") && !heading.has("week") && (heading.isKnown || length === 1);
    return createBallsCandidate(
      "a column a ball",
      games.map((game) => ({ kind: "boxes", frames: [...groupByFrame(game, "ball", details), ...fills] })),
      isNamed,
    );
  });
}

/** Returns each way in which `columns` can hold the balls of one game, by name; `undefined` if they do not fit. */
function listNotations(
  columns: readonly Column[],
  profile: TableProfile,
): [name: string, format: BallsFormat | undefined][] {
  const { frameCount, rules } = profile.gameConfig;
  const frameColumns = [...new Set([...getIndexes(columns), ...listFillColumns(profile)])];
  const toFrames = (notation: "marks" | "counts", details?: BallColumns[][]): BallsFormat | undefined =>
    columns.length <= frameCount + 2
      ? { kind: "frames", columns: frameColumns, notation, ...(details && { details }) }
      : undefined;
  const toBoxes = (frames: readonly (readonly Column[])[]): BallsFormat => ({
    kind: "boxes",
    frames: frames.map((frame) => frame.map(({ index }) => ({ ball: index }))),
  });
  const splitIntoFrames = (size: number): Column[][] => splitIntoRuns(columns, (_, run) => run.length === size);
  const isMerged = columns[0]!.heading.text !== "" && getSpannedColumns(profile, columns[0]!).length > 0;
  const leaves = listBallFamilies(profile).find(
    ([first]) => (getDetailKind(first!) ?? "leave") === "leave" && !columns.includes(first!.column),
  );
  return [
    ["a column a frame, holding marks", toFrames("marks")],
    ["a column a frame, holding counts, with leaves", leaves && toFrames("counts", groupByFrame(leaves, "leave"))],
    ["a column a frame, holding counts", toFrames("counts")],
    [
      "a column a ball",
      isMerged
        ? toBoxes(columns.map((column) => [column, ...getSpannedColumns(profile, column).slice(0, 2)]))
        : undefined,
    ],
    [
      "a column a ball",
      columns.length >= 2 * frameCount ? toBoxes(splitIntoFrames(RULE_SETS[rules].ballsPerFrame)) : undefined,
    ],
    ["a column a ball", columns.length === 3 * frameCount ? toBoxes(splitIntoFrames(3)) : undefined],
    [
      "a column a ball, without fillers",
      columns.length > frameCount ? { kind: "whole-game", columns: getIndexes(columns) } : undefined,
    ],
  ];
}

/** Whether each value adds a possible frame score to the previous one, apart from one typing error. */
export function areRunningTotals(values: readonly (number | null)[], { maxScore, gameConfig }: TableProfile): boolean {
  const maxFrameScore = maxScore / gameConfig.frameCount;
  const steps = values.map((value, index) => (value ?? NaN) - (values[index - 1] ?? 0));
  const errorCount = steps.filter((step) => step < 0 || step > maxFrameScore).length;
  return !steps.includes(NaN) && steps[0]! <= maxFrameScore && values.at(-1)! > maxFrameScore && errorCount <= 2;
}

/** Frames without balls: running totals, or frame scores that add up to another column. */
function generateFrameValues(games: readonly (readonly Column[])[], profile: TableProfile): Candidate[] {
  const [columns = []] = games;
  const { frameCount } = profile.gameConfig;
  const isGameSeries = columns[0]!.heading.has("game") && !columns[0]!.heading.has("frame");
  if (columns.length !== frameCount || frameCount < thresholds.MIN_FRAME_COLUMN_COUNT || isGameSeries) return [];
  const rows = profile.rows.map((_, row) => columns.map(({ values }) => values[row] ?? null));
  const fullRows = rows.filter((values): values is number[] => !values.includes(null));
  const areFrameScores = (values: number[]): boolean =>
    Math.max(...values) > 10 && Math.max(...values) <= profile.maxScore / frameCount;
  const hasSum = (): boolean =>
    profile.columns.some((column) => hasMajorityAgreement(column, (row) => sumValues(rows[row]!.map(Number)) || null));
  const kind = isTrueForMost(fullRows, (values) => areRunningTotals(values, profile))
    ? "runningTotal"
    : isTrueForMost(fullRows, areFrameScores) && hasSum()
      ? "score"
      : undefined;
  if (!kind) return [];
  const groups = games.map(
    (game) => ({ format: { kind: "single-game", frameValues: { columns: getIndexes(game), kind } } }) as const,
  );
  return [{ name: kind === "score" ? "a score for each frame" : "running totals", groups, evidence: "arithmetic" }];
}

/** Tries every notation on `games`, which are the columns of each game in a row. */
function generateNotations(
  games: readonly (readonly Column[])[],
  isNamed: boolean,
  profile: TableProfile,
): Candidate[] {
  const notations = games.map((columns) => listNotations(columns, profile));
  const withBalls = notations[0]!.flatMap(([name], index) => {
    const formats = notations.map((list) => list[index]![1]);
    return formats.every((format) => format !== undefined) ? createBallsCandidate(name, formats, isNamed) : [];
  });
  return [...withBalls, ...generateFrameValues(games, profile)];
}

/** Headings that differ only in their last number, which counts from 1. */
function generateNumberedRuns(profile: TableProfile): Candidate[] {
  const { frameCount, rules } = profile.gameConfig;
  const getNumber = ({ heading }: Column): number => heading.numbers.at(-1)!;
  const numbered = listBallCandidateColumns(profile).filter(({ heading }) => heading.numbers.length > 0);
  return listGroups(numbered, ({ heading }) => heading.pattern.replace(/^# (\D+)$/, "$1 #")).flatMap((family) => {
    const runs = splitIntoRuns(family, (column, run) => run.some((other) => getNumber(other) === getNumber(column)));
    const games = runs.map((run) => run.toSorted((a, b) => getNumber(a) - getNumber(b)));
    if (!games.every((game) => game.every((column, index) => getNumber(column) === index + 1))) return [];
    const [columns = []] = games;
    const { heading } = columns[0]!;
    const isLongEnough = columns.length >= frameCount;
    const hasNoScores =
      RULE_SETS[rules].ballsPerFrame > 2 ||
      columns.every(({ contentType, median }) => contentType !== "number" || median < 100);
    const hasFrameMarks =
      computeMatchRatio(
        columns.flatMap(({ nonEmptyTexts }) => nonEmptyTexts),
        (text) => /^(?:x|\d[/-])$/i.test(text),
      ) > thresholds.MIN_MARKS_RATIO;
    const isFrame =
      heading.isKnown && heading.is("frame", "game") && (heading.numbers.length === 1 || heading.has("game"));
    const isBall = heading.isKnown && heading.is("ball") && columns.length > frameCount;
    const isNamed = hasNoScores && (isFrame || isBall || (heading.pattern === "#" && (isLongEnough || hasFrameMarks)));
    return isNamed || (isLongEnough && frameCount > 1) ? generateNotations(games, isNamed, profile) : [];
  });
}

/** The longest run of adjacent columns that could be frames or balls, whatever its headings. */
function generateUnnamedRuns(profile: TableProfile): Candidate[] {
  const userColumns = getColumnsWithRole(profile, "marks");
  if (userColumns.length > 1) return generateNotations([userColumns], true, profile);
  const { frameCount, rules } = profile.gameConfig;
  const canHoldFrames = ({ contentType, nonEmptyTexts }: Column): boolean =>
    contentType !== "word" || nonEmptyTexts.every(({ length }) => length < 3);
  const runs = splitIntoRuns(
    profile.freeColumns.filter(canHoldFrames),
    (column, run) => column.index !== run.at(-1)!.index + 1,
  );
  const [run = []] = filterMaxBy(runs, ({ length }) => length);
  const end = run.findLastIndex(({ contentType, isScoreLike }) => contentType !== "number" || !isScoreLike) + 1;
  if (frameCount < thresholds.MIN_FRAME_COLUMN_COUNT && run.length < thresholds.MIN_FRAME_COLUMN_COUNT) return [];
  return run.slice(0, thresholds.MAX_ADJOINING_COLUMN_COUNT + 1).flatMap((_, start) => {
    const lengths = new Set([
      frameCount,
      frameCount + 2,
      2 * frameCount + 1,
      RULE_SETS[rules].ballsPerFrame * frameCount,
      end - start,
    ]);
    const isPossible = (length: number): boolean =>
      length >= frameCount && length <= 3 * frameCount && start + length <= run.length;
    return [...lengths]
      .filter(isPossible)
      .flatMap((length) => generateNotations([run.slice(start, start + length)], false, profile));
  });
}

/** Returns `candidate`, with a transform if most rows of marks have their running totals in the next row. */
function addTotalsBelow(candidate: Candidate, { rows, columns, gameConfig }: TableProfile): Candidate {
  const { format } = candidate.groups[0]!;
  if (
    candidate.groups.length > 1 ||
    format.kind !== "single-game" ||
    !format.balls ||
    format.balls.kind === "whole-game"
  ) {
    return candidate;
  }
  const allFrames =
    format.balls.kind === "frames"
      ? listGameColumns(format).map((column) => [column])
      : format.balls.frames.map((frame) => frame.flatMap(({ ball }) => ball ?? []));
  const frames = [...allFrames.slice(0, gameConfig.frameCount - 1), allFrames.slice(gameConfig.frameCount - 1).flat()];
  const areTotals = rows.slice(0, thresholds.TRIAL_ROW_COUNT).map(({ cells }) => hasRunningTotals(cells, frames));
  if (
    !isTrueForMost(
      areTotals.flatMap((isTotals, row) => (isTotals ? [] : [areTotals[row + 1]])),
      Boolean,
    )
  ) {
    return candidate;
  }
  const frameValues = { columns: frames.map((_, frame) => columns.length + frame), kind: "runningTotal" } as const;
  const transform = { kind: "totals-below", columnCount: columns.length, frames } as const;
  return {
    ...candidate,
    name: `${candidate.name}, with running totals below`,
    transform,
    groups: [{ format: { ...format, frameValues } }],
  };
}

export function generateRowPerGameCandidates(profile: TableProfile): Candidate[] {
  const generators = [generateLines, generateBoxes, generateNumberedRuns, generateUnnamedRuns, generateWholeGames];
  return generators.flatMap((generate) => generate(profile)).map((candidate) => addTotalsBelow(candidate, profile));
}
