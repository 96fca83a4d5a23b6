// The contents of a row for one column group, before validation.
import type { Game } from "../../game/game.js";
import type { LeagueFields, Occasion } from "../../game/played-game.js";
import type { PinfallError } from "../../rules/errors.js";
import type { GameConfig } from "../../rules/game-config.js";
import type { Absence } from "../cells/scores.js";
import type { FrameValueColumns } from "../mapping.js";

export type RecordFields = Occasion & LeagueFields;

export interface FrameValues {
  readonly kind: FrameValueColumns["kind"];
  readonly texts: readonly string[];
}

export interface ParsedGame {
  number: number | null;
  /** An error if the balls are illegal; `null` if there are none. */
  balls: Game | PinfallError | null;
  /** The cell with the game's total. */
  total: string;
  frameValues: FrameValues | undefined;
}

/** To avoid allocations, a parser returns the same object for every row, so it must be used before the next call. */
export interface ParsedRow {
  line: number;
  gameConfig: GameConfig;
  readonly fields: RecordFields;
  absence: Absence | null;
  games: readonly ParsedGame[];
  /** The cell with the sum of the games; empty if there is none. */
  seriesTotal: string;
  /** The pins of other groups' games that `seriesTotal` includes. */
  otherPins: number;
  /** The handicap that stated totals may include, for one game or for the series. */
  handicap: number;
  /** Set if the row cannot be read at all. */
  rowError: string | undefined;
  /** Set if a field, such as the date, is invalid. */
  fieldError: string | undefined;
}
