// Generates the candidates that have one row per frame or per ball. Their transforms get key columns in evaluation.
import type { Metadata, PivotTransform } from "../../mapping.js";
import { FILL_FRAME_COUNT, listFrameSlots } from "../../parse/transforms/pivot.js";
import { computeMatchRatio, isTrueForMost, listGroups, splitIntoRuns } from "../lists.js";
import { getIndexes, type Column, type TableProfile } from "../profile/profile.js";
import { isPossibleName } from "../text/titles.js";
import { MAX_GAMES_PER_DAY, NEARLY_ALL_RATIO, TRIAL_ROW_COUNT } from "../thresholds.js";
import type { Candidate } from "./candidate.js";
import { listPossibleGames } from "./game-columns.js";
import { areRunningTotals, createBallsCandidate, listBallCandidateColumns } from "./row-per-game.js";

/** Returns the column that numbers the frames: by its heading, or because it counts up to the last frame. */
export function findFrameColumn({ freeColumns, gameConfig: { frameCount } }: TableProfile): Column | undefined {
  return freeColumns.find(({ values, heading, contentType }) => {
    const frames = values.filter((value) => value !== null);
    if (
      contentType !== "number" ||
      computeMatchRatio(frames, (frame) => frame >= 1 && frame <= frameCount + FILL_FRAME_COUNT) < NEARLY_ALL_RATIO
    ) {
      return false;
    }
    if (heading.isKnown) return heading.isExactly("frame", "id");
    const isInSequence = (frame: number, row: number): boolean =>
      frame === 1 || [0, 1].includes(frame - frames[row - 1]!);
    return frameCount > 2 && frames.includes(frameCount) && computeMatchRatio(frames, isInSequence) > NEARLY_ALL_RATIO;
  });
}

function canHoldBalls({ contentType, nonEmptyTexts, median, heading, role }: Column): boolean {
  const isOther = heading.is("game", "id")
    ? contentType === "number"
    : heading.has("lane", "week", "id", "other", "split", "foul", "leave");
  const isSmall = contentType === "number" ? median <= 10 : contentType === "marks" || contentType === "neutral";
  return (
    role === "marks" ||
    (isSmall && !isOther && isTrueForMost(nonEmptyTexts, ({ length }) => length <= "10 / 10 / 10".length))
  );
}

/** Whether a column has the number of each ball within its frame: 1, 2, 1, 1, 2. */
function isBallCounter({ values }: Column, frameColumn: Column): boolean {
  const isNextBall = (row: number): boolean =>
    values[row] === values[row - 1]! + 1 && frameColumn.values[row] === frameColumn.values[row - 1];
  return values.includes(2) && values.every((value, row) => value === 1 || isNextBall(row));
}

/** With several columns of frames, each heading names a game or a bowler. */
function getColumnMetadata({ heading }: Column, _: number, columns: readonly Column[]): Metadata {
  if (columns.length === 1) return {};
  return heading.has("game")
    ? { number: heading.text }
    : isPossibleName(heading.text) || heading.has("bowler")
      ? { bowler: heading.text }
      : {};
}

export function generateRowPerFrameCandidates(profile: TableProfile): Candidate[] {
  const { frameCount } = profile.gameConfig;
  const frameColumn = findFrameColumn(profile);
  const columns = listBallCandidateColumns(profile).filter((column) => column !== frameColumn);
  const counter = frameColumn && columns.find((column) => isBallCounter(column, frameColumn));
  const ballColumns = columns
    .filter((column) => column !== counter && canHoldBalls(column))
    .slice(0, MAX_GAMES_PER_DAY);
  const isPinCount = ({ heading }: Column): boolean => heading.has("pins", "count", "marks", "score");
  const createPivot = (balls: readonly Column[], rowUnit: PivotTransform["rowUnit"]): PivotTransform => ({
    kind: "pivot",
    columnCount: profile.columns.length,
    rowUnit,
    ballColumns: getIndexes(balls),
    frameColumn: frameColumn?.index,
    keyColumns: [],
    bowlerColumns: [],
  });

  if (!frameColumn) {
    const isOnlyChoice = ballColumns.length === 1 && listPossibleGames(profile).length === 0;
    return ballColumns
      .filter((column) => profile.rows.length > frameCount && (isOnlyChoice || isPinCount(column)))
      .map((column) => ({
        ...createBallsCandidate("a row a ball", [{ kind: "whole-game", columns: [profile.columns.length] }], false),
        transform: createPivot([column], "ball"),
      }));
  }

  const isNamed = frameColumn.heading.has("frame");
  function createBoxes(balls: readonly Column[], rowUnit: PivotTransform["rowUnit"]): Candidate {
    const transform = createPivot(balls, rowUnit);
    const frames = listFrameSlots(transform, frameCount + FILL_FRAME_COUNT).map((slot) =>
      slot.balls.map((ball) => ({ ball })),
    );
    return {
      ...createBallsCandidate(
        `a row a ${rowUnit}`,
        [{ kind: "boxes", frames }],
        isNamed && (rowUnit === "frame" || isPinCount(balls[0]!)),
      ),
      transform,
    };
  }
  /** Each of `games` holds whole frames or, without `notation`, running totals. */
  function createFrames(games: readonly Column[], notation?: "marks" | "counts"): Candidate {
    const transform = createPivot(games, "frame");
    const groups = games.map(getColumnMetadata).map((metadata, game) => {
      const slots = listFrameSlots(transform, frameCount + (notation ? FILL_FRAME_COUNT : 0)).map(
        ({ balls }) => balls[game]!,
      );
      const format = notation
        ? { balls: { kind: "frames", columns: slots, notation } as const }
        : { frameValues: { columns: slots, kind: "runningTotal" } as const };
      return { format: { kind: "single-game" as const, ...format }, metadata };
    });
    return {
      name: notation ? "a row a frame" : "a row a frame, with running totals",
      groups,
      transform,
      evidence: notation ? (isNamed ? "heading" : undefined) : "arithmetic",
    };
  }

  const ballRows = [...ballColumns.filter(isPinCount), ...ballColumns.filter((column) => !isPinCount(column))].map(
    (column) => createBoxes([column], "ball"),
  );
  if (counter) return ballRows;
  const numbered = columns.filter(
    (column) => column.heading.numbers.length === 1 && (ballColumns.includes(column) || column.contentType === "empty"),
  );
  const families = listGroups(numbered, ({ heading }) => heading.pattern).map((family) =>
    family.sort((a, b) => a.heading.numbers[0]! - b.heading.numbers[0]!),
  );
  const adjacent = [3, 2].flatMap((length) => ballColumns.map((_, start) => ballColumns.slice(start, start + length)));
  const marks = ballColumns.filter(({ contentType }) => contentType === "marks");
  // Bowlers who take turns have consecutive rows for each frame, so the nth row of each frame is one game.
  const frameRuns = splitIntoRuns(
    [...frameColumn.values.keys()].slice(0, 2 * TRIAL_ROW_COUNT),
    (row) => frameColumn.values[row] !== frameColumn.values[row - 1],
  );
  const firstGames = splitIntoRuns(
    frameRuns.map(([row]) => row!),
    (row) => frameColumn.values[row] === 1,
  ).filter(({ length }) => length === frameCount);
  const running = columns.filter(({ values }) =>
    isTrueForMost(firstGames, (rows) =>
      areRunningTotals(
        rows.map((row) => values[row] ?? null),
        profile,
      ),
    ),
  );
  const runningGames = running.map(getColumnMetadata).every(({ bowler, number }) => bowler ?? number)
    ? running
    : running.slice(0, 1);
  return [
    ...[...families, ...adjacent]
      .filter(({ length }) => length === 2 || length === 3)
      .map((balls) => createBoxes(balls, "frame")),
    ...ballRows,
    ...[marks, ...(marks.length > 1 ? marks.map((column) => [column]) : [])].flatMap((games) =>
      games.length > 0 ? [createFrames(games, "marks"), createFrames(games, "counts")] : [],
    ),
    ...(running.length > 0 ? [createFrames(runningGames)] : []),
  ];
}
