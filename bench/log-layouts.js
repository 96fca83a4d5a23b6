// The score file layouts of the benchmark. Each has a header, and a function from a game to its rows.
import { Game, transcribe } from "../dist/index.js";
import { generateLeagueGames, SEED, createSeededRandom } from "./games.js";
import { writeInputFile } from "./processes.js";

export const BOWLER_COUNT = 300;

const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const PINS_BY_LEAVE_FREQUENCY = [10, 7, 6, 3, 4, 2, 9, 8, 5, 1];
const BOXES = FRAMES.flatMap((frame) => (frame < 10 ? [1, 2] : [1, 2, 3]).map((ball) => [frame, ball]));
const random = createSeededRandom(SEED + 4);

/** Creates a game with random leaves. Corner pins are left standing more often than the head pin. */
function createGameWithLeaves(counts) {
  return counts.reduce((game, pins) => {
    const rankedPins = game.next.standing
      .map((pin) => [PINS_BY_LEAVE_FREQUENCY.indexOf(pin) + 6 * random(), pin])
      .sort(([a], [b]) => a - b);
    return game.roll({ standing: rankedPins.slice(0, rankedPins.length - pins).map(([, pin]) => pin) });
  }, Game.from());
}

export const GAMES = generateLeagueGames(20_000, SEED + 3).map(({ counts }) => createGameWithLeaves(counts));

const mapBallBoxes = (game, getCell) =>
  BOXES.map(([frame, ball]) => getCell(game.balls.filter((candidate) => candidate.frame === frame)[ball - 1] ?? {}));
/** `index` varies the second game, because a repeated series would be reported as a duplicate. */
const deriveSeries = ({ total }, index) => [total, 90 + (index % 130), 100 + ((total * 13) % 120)];
const appendSum = (games) => [...games, games.reduce((a, b) => a + b)];

export const LAYOUTS = {
  "whole games": {
    header: "bowler,date,marks,total",
    rows: (game) => [[String(game).replaceAll("S", ""), game.total]],
  },
  "no header": { dated: false, rows: (game) => [game.balls.map(({ pins }) => pins)] },
  "a column a frame": {
    header: `bowler,date,${FRAMES.map((frame) => `Frame ${frame}`)},total`,
    rows: (game) => [[game.frames.map(({ marks }) => marks), game.total]],
  },
  "frames with running totals": {
    header: `bowler,date,${FRAMES.map((frame) => `Frame ${frame}`)},${FRAMES.map((frame) => `Frame ${frame} total`)}`,
    rows: (game) => [[game.frames.map(({ marks }) => marks), game.frames.map(({ runningTotal }) => runningTotal)]],
  },
  "a column a ball": {
    header: `bowler,date,${BOXES.map(([frame, ball]) => `f${frame}_b${ball}`)},total`,
    rows: (game) => [[mapBallBoxes(game, ({ pins }) => pins), game.total]],
  },
  "a leave for every ball": {
    header: `bowler,date,${["", "_pins"].map((suffix) => BOXES.map(([frame, ball]) => `f${frame}_b${ball}${suffix}`))},total`,
    rows: (game) => [
      [mapBallBoxes(game, ({ pins }) => pins), mapBallBoxes(game, ({ standing }) => standing?.join("-")), game.total],
    ],
  },
  "the clean log, with leaves": {
    header: "bowler,date,event,rules,frame_count,marks,total,leaves",
    rows: (game) => [["", "tenpin", 10, transcribe(game).marks, game.total, transcribe(game).leaves]],
  },
  "a total a row": { header: "bowler,date,score", rows: ({ total }) => [[total]] },
  "a series a row": {
    header: "bowler,date,game1,game2,game3,series",
    rows: (game, index) => [appendSum(deriveSeries(game, index))],
  },
  "two nights side by side": {
    header: "bowler,date,G1,G2,G3,Total,G1,G2,G3,Total",
    rows: (game, index) => [
      [appendSum(deriveSeries(game, index)), appendSum(deriveSeries({ total: game.total - 7 }, index + 65))],
    ],
  },
  "a row a frame": {
    header: "bowler,date,frame,ball 1,ball 2,ball 3",
    rows: (game) => game.frames.map(({ counts }, index) => [index + 1, counts[0], counts[1], counts[2]]),
  },
  "a row a ball": {
    header: "bowler,date,frame,pins",
    rows: (game) => game.balls.map(({ frame, pins }) => [frame, pins]),
  },
};

export const formatNightDate = (night) => new Date(Date.UTC(1995, 0, night)).toJSON().slice(0, 10);

/** Writes a score file of about `rowCount` rows, in which each bowler has three games or rows per night. */
export function writeScoreFile(rowCount, { header, dated = true, rows }) {
  const rowSuffixes = GAMES.map((game, index) => rows(game, index).map((cells) => cells.join()));
  const gameCount = Math.ceil(rowCount / rowSuffixes[0].length / 10_000) * 10_000;
  const dates = Array.from({ length: gameCount / (3 * BOWLER_COUNT) + 1 }, (_, night) => formatNightDate(night));
  function formatGameLines(game) {
    const prefix = `Bowler ${game % BOWLER_COUNT},${dated ? `${dates[Math.floor(game / (3 * BOWLER_COUNT))]},` : ""}`;
    return rowSuffixes[game % rowSuffixes.length].map((suffix) => prefix + suffix).join("\n");
  }
  return writeInputFile(gameCount, formatGameLines, header ? `${header}\n` : "");
}
