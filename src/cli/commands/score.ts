// `pinfall BALLS...` scores one game. Without balls, it scores each line of standard input.
import { attempt, calculateScore, Game, PinfallError, type GameOptions } from "../../index.js";
import { DEFAULT_FRAME_COUNT, describeNeeds, renderGameSummary, renderScoresheet } from "../../render/index.js";
import {
  BOOLEAN_FLAG,
  GAME_FLAGS,
  getExclusiveFlag,
  parseBallsAndFlags,
  parseGameOptions,
  parseInteger,
  STRING_FLAG,
} from "../arguments.js";
import { applyRoleStyle, renderBallTable, renderNotationError } from "../terminal/game.js";
import { EXIT_STATUS, writeStderr, writeStdout } from "../terminal/output.js";
import type { GameFormatter } from "./score-lines.js";

const FLAGS = {
  ...GAME_FLAGS,
  version: { type: "boolean", short: "v" },
  "by-ball": BOOLEAN_FLAG,
  total: BOOLEAN_FLAG,
  json: BOOLEAN_FLAG,
  svg: BOOLEAN_FLAG,
  needs: STRING_FLAG,
} as const;

type OutputFormat = "scoresheet" | "by-ball" | "total" | "json" | "svg" | "needs";

/** @param target - The value of `--needs`. */
async function createFormatter(
  format: OutputFormat,
  options: GameOptions | undefined,
  target: number | undefined,
): Promise<GameFormatter> {
  const parseGame = (notation: string): Game => Game.from(notation, options);
  const formatNeeds = (game: Game): string[] => (target === undefined ? [] : [describeNeeds(game, target)]);

  switch (format) {
    case "total":
      return (notation) => calculateScore(notation, options);
    case "needs":
      return (notation) => formatNeeds(parseGame(notation)).join();
    case "json":
      return (notation) => {
        const game = parseGame(notation);
        return JSON.stringify(target === undefined ? game : { ...game.toJSON(), needs: game.needs(target) });
      };
    case "svg": {
      const { toSVG } = await import("../terminal/svg.js");
      return (notation) => toSVG(parseGame(notation));
    }
    case "by-ball":
    case "scoresheet":
      return (notation) => {
        const game = parseGame(notation);
        const body = format === "by-ball" ? renderBallTable(game) : renderScoresheet(game, applyRoleStyle);
        return [body, renderGameSummary(game, applyRoleStyle), ...formatNeeds(game)].join("\n");
      };
  }
}

async function scoreGame(notation: string, formatGame: GameFormatter): Promise<void> {
  const result = attempt(() => formatGame(notation));
  if (!(result instanceof PinfallError)) return writeStdout(`${result}\n`);
  process.exitCode = EXIT_STATUS.problem;
  await writeStderr(renderNotationError(notation, result));
}

export async function runScore(args: string[]): Promise<void> {
  const { balls, values } = parseBallsAndFlags(args, FLAGS);
  if (values.version) return writeStdout(`${(await import("../help.js")).readVersion()}\n`);
  if (values.help || (args.length === 0 && process.stdin.isTTY)) {
    return writeStdout((await import("../help.js")).SCORE_HELP);
  }

  const options = parseGameOptions(values);
  const format = getExclusiveFlag(values, ["by-ball", "total", "json", "svg"]);
  getExclusiveFlag(values, ["total", "svg", "needs"]);
  const target = parseInteger("needs", values.needs);
  if (balls.length > 0) {
    return scoreGame(balls.join(" "), await createFormatter(format ?? "scoresheet", options, target));
  }

  const formatGame = await createFormatter(format ?? (target === undefined ? "total" : "needs"), options, target);
  const { scoreLines } = await import("./score-lines.js");
  return scoreLines(formatGame, { frameCount: options?.frameCount ?? DEFAULT_FRAME_COUNT, isJson: format === "json" });
}
