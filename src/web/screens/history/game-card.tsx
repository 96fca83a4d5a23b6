import type { ComponentChildren, JSX } from "preact";
import { getDisplayName } from "../../model/people.js";
import { getTeamName, parseStoredGame, type Entry } from "../../model/records.js";
import { joinLabels } from "../../components/format.js";
import { Frames } from "../score/frames.js";

export function GameCard({ entry, children }: { entry: Entry; children?: ComponentChildren }): JSX.Element {
  const { game, outing, person } = entry;
  const parsedGame = game.total === null ? parseStoredGame(game, outing) : null;
  const total = parsedGame?.total ?? game.total!;
  return (
    <article
      class="bowler-line game-card"
      style={{ "--name-length": person.name.length }}
      aria-label={`${getDisplayName(person)}, game ${game.number}: ${total}`}
    >
      <span class="name">{getDisplayName(person)}</span>
      <p class="projection">
        <span>
          {joinLabels([
            `Game ${game.number}`,
            parsedGame ? !parsedGame.complete && (game.left ? "gone, unfinished" : "unfinished") : "total only",
            getTeamName(entry),
            game.ball,
          ])}
        </span>
        {game.handicap > 0 && (
          <span>
            +{game.handicap} = <b>{total + game.handicap}</b>
          </span>
        )}
      </p>
      <p class="total">{total}</p>
      {parsedGame && <Frames game={parsedGame} />}
      {children && <div class="card-actions">{children}</div>}
    </article>
  );
}
