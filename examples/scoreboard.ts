// A live scoreboard that runs in Node and in a browser bundle.
import { Game, PinfallError } from "pinfall";

function formatScoreboard({ frames, total, max, next }: Game): string {
  const sheet = frames.map(({ marks, runningTotal }) => `${marks} [${runningTotal ?? " "}]`).join("  ");
  const keys = next?.choices.map(({ mark }) => mark).join(" ") ?? "game over";
  return `${sheet}  score ${total}, max ${max}  (${keys})`;
}

let game = Game.from();
for (const key of ["X", "7", "5", "/", "9"]) {
  try {
    game = game.roll(key);
    console.log(formatScoreboard(game));
  } catch (error) {
    if (!(error instanceof PinfallError)) throw error;
    console.log(error.message);
  }
}
