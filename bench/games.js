// Seeded, league-like games: bowlers of mixed skill, most first balls high, single pins usually picked up.
import { Game } from "../dist/index.js";

export const SEED = Number(process.env.BENCH_SEED ?? 1);

export function createSeededRandom(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export function generateLeagueGame(random, options) {
  const skill = random();
  let game = Game.from([], options);
  while (!game.complete) {
    const standing = game.next.choices.length - 1;
    const clearProbability = standing === 10 ? 0.12 + 0.45 * skill : (0.5 + 0.45 * skill) / Math.sqrt(standing);
    const pinsLeft = random() < clearProbability ? 0 : 1 + Math.floor(-Math.log(1 - random()) * (2.2 - skill));
    game = game.roll(Math.max(0, standing - pinsLeft));
  }
  return game;
}

/** Generates `count` distinct games, each as pin counts and as marks. */
export function generateLeagueGames(count, seed, options) {
  const random = createSeededRandom(seed);
  const games = new Map();
  while (games.size < count) {
    const game = generateLeagueGame(random, options);
    const counts = game.balls.map((ball) => ball.pins);
    games.set(counts.join(), { counts, marks: String(game) });
  }
  // The JSON round trip gives arrays and strings the memory layout that they have when read from a file.
  return JSON.parse(JSON.stringify([...games.values()]));
}
