// Runs the ball parser on the candidates that have balls, keeps the best, and finds the totals stated beside them.
import { Game } from "../../../game/game.js";
import { attempt, PinfallError } from "../../../rules/errors.js";
import { parseScoreCell } from "../../cells/scores.js";
import { getCell } from "../../cells/text.js";
import type { Cells } from "../../input/grid.js";
import {
  getColumnUses,
  listBallColumns,
  type FrameValueColumns,
  type RowTransform,
  type SingleGameFormat,
} from "../../mapping.js";
import { createBallsParser } from "../../parse/balls.js";
import { parseFrameValues } from "../../parse/games.js";
import { transformRows } from "../../parse/transforms/index.js";
import { listFrameSlots } from "../../parse/transforms/pivot.js";
import { findFrameMismatch, validateGame } from "../../validate/game.js";
import { sumBy } from "../../../util/collections.js";
import type { Candidate, Evidence } from "../candidates/candidate.js";
import { isScoreHeading } from "../candidates/game-columns.js";
import { createTotalColumn } from "../candidates/totals.js";
import { filterMaxBy, isTrueForMost, listGroups } from "../lists.js";
import { hasMajorityAgreement } from "../profile/arithmetic.js";
import { getColumnsWithRole, getIndexes, type Column, type TableProfile } from "../profile/profile.js";
import { MIN_SCORE_RATIO, TRIAL_ROW_COUNT } from "../thresholds.js";
import { getGroupStarts, listFieldAssignments } from "./assign-fields.js";
import { buildLayout } from "./layout.js";

type Outcome = Game | PinfallError | null;

const FRAME_VALUE_KINDS = ["runningTotal", "score"] as const;

const isComplete = (outcome: Outcome): outcome is Game => outcome instanceof Game && outcome.complete;

/** The number of frames that parse. A complete game counts double. */
function countParsedFrames(outcome: Outcome): number {
  if (outcome instanceof PinfallError) return (outcome.frame ?? 1) - 1;
  return outcome ? (outcome.next?.frame ?? 2 * outcome.frameCount + 1) - 1 : 0;
}

function getTrialRows(transform: RowTransform | undefined, { rows, allRows, gameConfig }: TableProfile): Cells[] {
  const input = transform ? (transform.kind === "lines" ? allRows : rows) : rows.slice(0, TRIAL_ROW_COUNT);
  return transformRows(input, transform, gameConfig)
    .slice(0, TRIAL_ROW_COUNT)
    .map(({ cells }) => cells);
}

function parseGames({ balls }: SingleGameFormat, rows: readonly Cells[], { gameConfig }: TableProfile): Outcome[] {
  const parseBalls = balls && createBallsParser(balls, gameConfig);
  return rows.map((cells) => attempt(() => parseBalls?.(cells) ?? null));
}

function listFormats({ groups }: Candidate): SingleGameFormat[] {
  return groups.flatMap(({ format }) => (format.kind === "single-game" ? format : []));
}

/** Returns the columns, or a pivot's column, with the running totals or scores of the frames of `format`. */
function findFrameValues(
  format: SingleGameFormat,
  transform: RowTransform | undefined,
  nearby: readonly Column[],
  profile: TableProfile,
): { frameValues?: FrameValueColumns; transform: RowTransform | undefined } {
  const { frameCount } = profile.gameConfig;
  const isNamed = ({ heading, contentType }: Column): boolean =>
    contentType !== "word" &&
    heading.isKnown &&
    heading.has("score", "total", "running") &&
    (heading.is("frame", "score", "total", "running") || heading.is("running", "score", "total"));
  const families = listGroups(
    nearby.filter(({ heading }) => heading.numbers.length === 1),
    ({ heading }) => heading.pattern,
  ).filter(({ length }) => length === frameCount && length > 1);
  const lists = nearby.filter(({ heading }) => heading.numbers.length === 0 && heading.has("frame", "running"));
  const sources =
    transform?.kind === "pivot"
      ? nearby
          .filter(
            ({ contentType, median }) => contentType === "number" && median > 0 && transform.frameColumn !== undefined,
          )
          .map(({ index }) => ({
            columns: listFrameSlots(transform, frameCount).map(({ value }) => value),
            transform: { ...transform, frameValueColumn: index },
            isNamed: false,
          }))
      : [...families, ...lists.map((column) => [column])].map((columns) => ({
          columns: getIndexes(columns),
          transform,
          isNamed: isNamed(columns[0]!),
        }));

  const results = sources.flatMap((source) => {
    const rows = getTrialRows(source.transform, profile);
    const games = parseGames(format, rows, profile);
    return FRAME_VALUE_KINDS.map((kind) => {
      const frameValues = { columns: source.columns, kind };
      const frames = games.flatMap((game, row) => {
        const { texts = [] } = parseFrameValues(rows[row]!, frameValues) ?? {};
        // Each frame is compared separately, so that one wrong value does not hide the column.
        return isComplete(game)
          ? texts.flatMap((text, frame) =>
              text
                ? !findFrameMismatch(game, { kind, texts: texts.map((_, other) => (other === frame ? text : "")) })
                : [],
            )
          : [];
      });
      return {
        frameValues,
        transform: source.transform,
        rank: source.isNamed || isTrueForMost(frames, Boolean) ? 1 + frames.filter(Boolean).length : 0,
      };
    });
  });
  return filterMaxBy(results, ({ rank }) => rank)[0] ?? { transform };
}

/** Returns the column that equals the games' scores; or else the one whose heading says that it should. */
function findStatedTotal(
  format: SingleGameFormat,
  rows: readonly Cells[],
  nearby: readonly Column[],
  profile: TableProfile,
): Column | undefined {
  const scores = parseGames(format, rows, profile).map((balls, row) => {
    const frameValues = format.frameValues && parseFrameValues(rows[row]!, format.frameValues);
    const result = validateGame({ number: null, balls, total: "", frameValues }, profile.gameConfig, 0);
    return result?.status === "unfinished" ? null : (result?.total ?? null);
  });
  const matchesScores = ({ index }: Column): boolean =>
    hasMajorityAgreement(
      { values: rows.map((cells) => parseScoreCell(getCell(cells, index)).value) },
      (row) => scores[row] ?? null,
    );
  // Beside balls, "Game" is a number or a code, and "Result" may be a win.
  const isNamed = (column: Column): boolean =>
    isScoreHeading(column) &&
    !column.heading.is("game") &&
    (column.contentType !== "word" || /score|total/.test(column.heading.key));
  const getRank = (column: Column): number => {
    const { heading, role, nonEmptyTexts } = column;
    const headingRank = isNamed(column)
      ? 1 + 4 * Number(nonEmptyTexts.length > 0) + Number(heading.has("score")) + 2 * Number(heading.has("scratch"))
      : 0;
    return (role ? 100 : 0) + (matchesScores(column) ? 10 : 0) + headingRank;
  };
  return filterMaxBy(nearby, getRank)[0];
}

function addStatedValues(candidate: Candidate, profile: TableProfile): Candidate {
  if (candidate.transform?.kind === "lines") return candidate;
  const starts = getGroupStarts(candidate);
  const uses = getColumnUses(candidate.groups, candidate.transform);
  let transform: RowTransform | undefined = candidate.transform;
  const groups = listFormats(candidate).map((format, group) => {
    const isNearby = ({ index }: Column): boolean =>
      !uses.has(index) && (starts.length === 1 || (index > starts[group]! && index < (starts[group + 1] ?? Infinity)));
    const nearby = [...getColumnsWithRole(profile, "total"), ...profile.freeColumns].filter(isNearby);
    const found =
      format.frameValues || (transform && starts.length > 1)
        ? { frameValues: format.frameValues, transform }
        : findFrameValues(
            format,
            transform,
            nearby.filter(({ role }) => !role),
            profile,
          );
    transform = found.transform;
    const frameValueColumns =
      transform?.kind === "pivot" ? [transform.frameValueColumn] : (found.frameValues?.columns ?? []);
    const total = findStatedTotal(
      format,
      getTrialRows(transform, profile),
      nearby.filter(({ index }) => !frameValueColumns.includes(index)),
      profile,
    );
    return {
      ...candidate.groups[group],
      format: { ...format, frameValues: found.frameValues, total: createTotalColumn(total) },
    };
  });
  return { ...candidate, groups, transform };
}

interface Trial {
  /** With the keys of its transform, and the evidence that the trial gave. */
  readonly candidate: Candidate;
  readonly columns: readonly number[];
  /** Whether most of its games are legal and complete. */
  readonly isLegal: boolean;
  /** Grows with the number of frames that parse. */
  readonly rank: number;
}

function runTrial(candidate: Candidate, profile: TableProfile): Trial {
  const isPivot = candidate.transform?.kind === "pivot";
  const { transform } = isPivot
    ? buildLayout(candidate, listFieldAssignments(candidate, profile)[0]!, profile)
    : candidate;
  const rows = getTrialRows(transform, profile);
  const outcomes = listFormats(candidate)
    .flatMap((format) => parseGames(format, rows, profile))
    .filter(Boolean);
  const columns = [...getColumnUses(candidate.groups, transform).keys()];
  const frameCount = sumBy(outcomes, countParsedFrames);
  // Any small numbers are legal balls, so without a heading they must also give a realistic score.
  const minScore = candidate.evidence ? 0 : MIN_SCORE_RATIO * profile.maxScore;
  const isLegal = isTrueForMost(outcomes, (outcome) => isComplete(outcome) && outcome.total >= minScore);

  function getEvidence(): Evidence | undefined {
    if (candidate.evidence === "option") return "option";
    if (isLegal) return "marks";
    if (transform?.kind === "lines" && outcomes.some(isComplete)) return "heading";
    // Numbers that never parse are something else, whatever their headings say.
    const isNumeric = columns.length > 1 && columns.every((index) => profile.columns[index]?.contentType === "number");
    return isNumeric && outcomes.length > 1 && frameCount < outcomes.length ? undefined : candidate.evidence;
  }
  // A few wrong leaves must be reported, instead of making the notation without leaves win.
  const hasLeaves = isLegal && listBallColumns(candidate.groups[0]!.format).some(({ leave }) => leave !== undefined);
  return {
    candidate: { ...candidate, transform, evidence: getEvidence() },
    columns,
    isLegal,
    rank: 1 + frameCount * (hasLeaves ? 2 : 1),
  };
}

/** Returns those of `candidates`, which all have one game per group, that parse best. Usually that is one or none. */
export function selectBestNotations(candidates: readonly Candidate[], profile: TableProfile): Candidate[] {
  const trials = candidates
    .map((candidate) => runTrial(candidate, profile))
    .filter(({ candidate }) => candidate.evidence);
  const hasLegalColumn = trials.some(({ isLegal, columns }) => isLegal && columns.length === 1);
  // Lines that are games apart from a typing error must not be cut into columns that leave the error out.
  const lines = trials.filter(
    ({ candidate, isLegal }) =>
      candidate.transform?.kind === "lines" && (isLegal || (profile.rows.length < 2 && !hasLegalColumn)),
  );
  // If nothing is legal, the rows of one illegal game must not be taken for separate games.
  const getTier = ({ candidate, isLegal }: Trial): number =>
    isLegal ? 4 : candidate.evidence === "arithmetic" ? 3 : candidate.transform?.kind === "pivot" ? 2 : 1;
  const best = filterMaxBy(lines.length > 0 ? lines : filterMaxBy(trials, getTier), ({ rank }) => rank);
  const distinct = listGroups(best, ({ columns }) => columns.join()).map(([first]) => first!.candidate);
  // Only legal games in different columns are real alternatives.
  return distinct
    .slice(0, distinct[0]?.evidence === "marks" ? undefined : 1)
    .map((candidate) => addStatedValues(candidate, profile));
}
