// Parses one column group of a row.
import { attempt, PinfallError } from "../../rules/errors.js";
import { resolveGameConfig, type GameConfig } from "../../rules/game-config.js";
import type { RulesName } from "../../rules/rule-sets.js";
import type { DateReader } from "../cells/date-reader.js";
import { parseInteger, parseNumber } from "../cells/numbers.js";
import { parseScoreCell } from "../cells/scores.js";
import { describeErrorValue, getCell, isErrorValue, memoizeByText } from "../cells/text.js";
import type { Cells, Row } from "../input/grid.js";
import type { ColumnGroup, Metadata } from "../mapping.js";
import { createBowlerParser, findAbsenceMarker, parseName, type ParsedName } from "./bowler.js";
import { FieldParser } from "./fields.js";
import { createGamesParser, type GamesParser } from "./games.js";
import type { ParsedRow, RecordFields } from "./parsed-row.js";

const MAX_CACHED_CONFIG_COUNT = 200;

interface ConfiguredParser {
  readonly gameConfig: GameConfig;
  readonly parseGames: GamesParser;
}

function parseGameConfig(rulesCell: string, frameCountCell: string, defaults: GameConfig): GameConfig {
  const rules =
    rulesCell
      .toLowerCase()
      .replace(/[\s_]+/g, "-")
      .replace("ten-pin", "tenpin") || defaults.rules;
  const frameCount = frameCountCell ? (parseInteger(frameCountCell) ?? frameCountCell) : defaults.frameCount;
  return resolveGameConfig({ rules: rules as RulesName, frameCount: frameCount as number });
}

export class RowParser {
  readonly #defaultParser: ConfiguredParser;
  /** For rows that name their own rules or frame count. */
  readonly #getParser: (rules: string) => (frameCount: string) => ConfiguredParser | PinfallError;
  readonly #parseBowler: (cells: Cells) => ParsedName;
  readonly #fieldParser: FieldParser;
  readonly #result: ParsedRow;
  /** The bowler from the metadata, for rows that name none. */
  #defaultName = parseName("");

  constructor(
    readonly group: ColumnGroup,
    defaultConfig: GameConfig,
    isCleanLog: boolean,
    dates: DateReader,
  ) {
    const createParser = (gameConfig: GameConfig): ConfiguredParser => ({
      gameConfig,
      parseGames: createGamesParser(group.format, gameConfig),
    });
    this.#defaultParser = createParser(defaultConfig);
    this.#getParser = memoizeByText(
      (rules) =>
        memoizeByText(
          (frameCount) => attempt(() => createParser(parseGameConfig(rules, frameCount, defaultConfig))),
          MAX_CACHED_CONFIG_COUNT,
        ),
      MAX_CACHED_CONFIG_COUNT,
    );
    this.#parseBowler = createBowlerParser(group, isCleanLog);
    this.#fieldParser = new FieldParser(group, dates);
    this.#result = {
      line: 0,
      gameConfig: defaultConfig,
      fields: this.#fieldParser.fields as RecordFields,
      absence: null,
      games: [],
      seriesTotal: "",
      otherPins: 0,
      handicap: 0,
      rowError: undefined,
      fieldError: undefined,
    };
    this.setMetadata({});
  }

  /** Sets the values for the following rows' empty cells. */
  setMetadata(sectionMetadata: Metadata): void {
    const metadata = { ...sectionMetadata, ...this.group.metadata };
    this.#fieldParser.setMetadata(metadata);
    this.#defaultName = parseName(metadata.bowler ?? "");
  }

  /** The result is valid until the next call. */
  parseRow({ line, cells }: Row, rowError: string | undefined): ParsedRow {
    const { group } = this;
    const result = this.#result;
    const selectedParser = this.#selectParser(cells);
    const { gameConfig, parseGames } = selectedParser instanceof PinfallError ? this.#defaultParser : selectedParser;
    const parsedName = this.#parseBowler(cells);
    const { name, absence } = parsedName.name || parsedName.absence ? parsedName : this.#defaultName;
    const fieldError = this.#fieldParser.parseRow(cells);
    this.#fieldParser.fields.bowler = name || null;

    result.line = line;
    result.gameConfig = gameConfig;
    result.games = parseGames(cells);
    result.absence = absence;
    if (group.remarkColumns?.length || group.absenceFlags?.length) {
      result.absence ??= findAbsenceMarker(cells, group, result.games);
    }
    result.rowError = rowError ?? (selectedParser instanceof PinfallError ? selectedParser.message : undefined);
    result.fieldError = (absence ? undefined : this.#findNameError(name)) ?? fieldError;
    if (group.fields.handicap) this.#parseHandicap(getCell(cells, group.fields.handicap[0]));
    if (group.format.kind === "totals" && group.format.total) {
      const { column, otherGameColumns } = group.format.total;
      result.seriesTotal = getCell(cells, column);
      result.otherPins =
        otherGameColumns?.reduce((pins, other) => pins + (parseScoreCell(getCell(cells, other)).value ?? 0), 0) ?? 0;
    }
    return result;
  }

  #parseHandicap(text: string): void {
    const { format, handicapGameCount = 1 } = this.group;
    const handicap = text === "" ? null : (parseScoreCell(text).value ?? parseNumber(text));
    const isValid = handicap !== null && handicap >= 0 && handicap % handicapGameCount === 0;
    this.#fieldParser.fields.handicap = isValid ? handicap / handicapGameCount : null;
    this.#result.handicap = format.total?.isScratch ? 0 : (handicap ?? 0);
  }

  #findNameError(name: string): string | undefined {
    if (!this.group.isNameRequired) return undefined;
    if (name === "") return "The bowler's name is missing.";
    return isErrorValue(name) ? describeErrorValue(name) : undefined;
  }

  #selectParser(cells: Cells): ConfiguredParser | PinfallError {
    const { rules, frameCount } = this.group.fields;
    if (!rules && !frameCount) return this.#defaultParser;
    return this.#getParser(getCell(cells, rules?.[0]))(getCell(cells, frameCount?.[0]));
  }
}
