// Parses whose games a row holds, and whether the bowler was absent.
import { tidyName } from "../../game/names.js";
import { parseAbsenceNote, parseNameCell, parseScoreCell, type Absence } from "../cells/scores.js";
import { getCell, getNameKey, memoizeByText, parseFlag } from "../cells/text.js";
import type { Cells } from "../input/grid.js";
import { listBallColumns, type ColumnGroup } from "../mapping.js";
import { joinColumns } from "./fields.js";
import type { ParsedGame } from "./parsed-row.js";

export interface ParsedName {
  /** Empty if there is none. */
  readonly name: string;
  readonly absence: Absence | null;
}

export const parseName = memoizeByText((text): ParsedName => parseNameCell(tidyName(text)));
const parseLiteralName = memoizeByText((text): ParsedName => ({ name: tidyName(text), absence: null }));

/** A game that several bowlers shared belongs to their team or, without a team, to all of their names. */
export function getGameOwner(names: readonly string[], team: string): string {
  const distinctNames = [...new Map(names.toReversed().map((name) => [getNameKey(name), name])).values()];
  return distinctNames.length > 1 ? team || distinctNames.sort().join(" & ") : (distinctNames[0] ?? "");
}

export function createBowlerParser({ fields, format }: ColumnGroup, isCleanLog: boolean): (cells: Cells) => ParsedName {
  const { bowler: nameColumns = [], substitute, team } = fields;
  if (isCleanLog) return (cells) => parseLiteralName(joinColumns(cells, nameColumns));
  if (substitute) return (cells) => parseName(joinColumns(cells, substitute) || joinColumns(cells, nameColumns));
  const namedBalls = listBallColumns(format).filter(({ bowler }) => bowler !== undefined);
  if (namedBalls.length === 0) return (cells) => parseName(joinColumns(cells, nameColumns));

  return (cells) => {
    const names = namedBalls.map(({ ball, bowler }) => getCell(cells, ball) && getCell(cells, bowler)).filter(Boolean);
    const teamName = getCell(cells, team?.[0]);
    return parseName(getGameOwner(names, teamName) || joinColumns(cells, nameColumns) || teamName);
  };
}

const hasScore = ({ total, balls }: ParsedGame): boolean => Boolean(parseScoreCell(total).value ?? balls);

function parseRemark(remark: string, games: readonly ParsedGame[]): Absence | null {
  // Forfeited games still count in the average.
  if (/forfeit/i.test(remark) && games.some(hasScore)) return null;
  // A longer remark, such as "absent next week", marks an absence only beside equal stand-in scores.
  const areStandIns =
    remark && games.length > 1 && games.every((game) => hasScore(game) && game.total === games[0]!.total);
  return (areStandIns ? remark.split(/[\s,;:]+/) : [remark]).map(parseAbsenceNote).find(Boolean) ?? null;
}

/** Returns the absence that a remark or a yes/no column marks. */
export function findAbsenceMarker(cells: Cells, group: ColumnGroup, games: readonly ParsedGame[]): Absence | null {
  for (const column of group.remarkColumns ?? []) {
    const absence = parseRemark(getCell(cells, column), games);
    if (absence) return absence;
  }
  for (const { column, absence, absentValue } of group.absenceFlags ?? []) {
    const text = getCell(cells, column);
    if (parseFlag(text) === absentValue || /^[ab]$/i.test(text) || parseAbsenceNote(text)) {
      return parseAbsenceNote(text) ?? absence;
    }
  }
  return null;
}
