// Parses the games of one column group: several totals, or one game with its balls.
import { attempt, PinfallError } from "../../rules/errors.js";
import type { GameConfig } from "../../rules/game-config.js";
import { parseAbsenceNote, parseScoreCell } from "../cells/scores.js";
import { getCell } from "../cells/text.js";
import type { Cells } from "../input/grid.js";
import {
  listGameColumns,
  type FrameValueColumns,
  type GamesFormat,
  type SingleGameFormat,
  type TotalsFormat,
} from "../mapping.js";
import { createBallsParser } from "./balls.js";
import type { FrameValues, ParsedGame } from "./parsed-row.js";

/** The result is valid until the next call. */
export type GamesParser = (cells: Cells) => readonly ParsedGame[];

function createParsedGame(number: number | null, total = ""): ParsedGame {
  return { number, balls: null, total, frameValues: undefined };
}

/** Splits a cell such as `163-148-191`. */
export function splitScoreList(text: string): string[] {
  return text.split(/\s*[-/,;+\s]\s*/);
}

/** Formats an absence and its stand-in score as they would be written in a score cell. */
function formatAbsence(marker: string, totalCell: string): string {
  return `${marker} ${parseScoreCell(totalCell).value ?? ""}`.trim();
}

function createTotalsParser({ games: columns, isList }: TotalsFormat): GamesParser {
  if (isList) {
    return (cells) =>
      splitScoreList(getCell(cells, columns[0]!.column)).map((total, index) => createParsedGame(index + 1, total));
  }
  const games = columns.map(({ number }) => createParsedGame(number));
  return (cells) => {
    for (let index = 0; index < columns.length; index++) {
      const { column, remarkColumn } = columns[index]!;
      const absence = parseAbsenceNote(getCell(cells, remarkColumn));
      games[index]!.total = absence ? formatAbsence(absence, getCell(cells, column)) : getCell(cells, column);
    }
    return games;
  };
}

/** Returns `undefined` if all the cells are empty. */
export function parseFrameValues(cells: Cells, { columns, kind }: FrameValueColumns): FrameValues | undefined {
  const texts = columns.map((column) => getCell(cells, column));
  if (!texts.some(Boolean)) return undefined;
  return { kind, texts: texts.length > 1 ? texts : texts[0]!.split(/[\s,;|[\]]+/).filter(Boolean) };
}

function createSingleGameParser(format: SingleGameFormat, gameConfig: GameConfig): GamesParser {
  const parseBalls = format.balls ? createBallsParser(format.balls, gameConfig) : () => null;
  const [firstColumn] = listGameColumns(format);
  const game = createParsedGame(null);
  const games = [game];

  return (cells) => {
    game.balls = attempt(() => parseBalls(cells));
    game.total = getCell(cells, format.total?.column);
    game.frameValues = format.frameValues && parseFrameValues(cells, format.frameValues);
    // The word "absent" may replace the balls, but a single letter there is a typing error.
    const marker = game.balls instanceof PinfallError ? getCell(cells, firstColumn) : "";
    if (marker.length <= 2 || parseScoreCell(marker).kind !== "absence") return games;
    return [createParsedGame(null, /\d/.test(marker) ? marker : formatAbsence(marker, game.total))];
  };
}

export function createGamesParser(format: GamesFormat, gameConfig: GameConfig): GamesParser {
  return format.kind === "totals" ? createTotalsParser(format) : createSingleGameParser(format, gameConfig);
}
