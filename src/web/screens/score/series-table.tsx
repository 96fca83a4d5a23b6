// The series table: an outing's scores by bowler and game number, with totals.
import type { JSX } from "preact";
import { groupBy } from "../../../util/collections.js";
import { seriesTotals, type PlayedGame, type Side } from "../../../index.js";
import { getDisplayName } from "../../model/people.js";
import { type Entry } from "../../model/records.js";
import { TableCard } from "../../components/table-card.js";
import { buildHref } from "../../route.js";

/** A game with an `entry` links to its edit screen. */
export type SeriesGame = PlayedGame & { readonly entry?: Entry };

const MAX_TABLE_GAME_COUNT = 400;
const MAX_TABLE_GAME_NUMBER = 24;

/** False for a very large outing, such as an imported file without dates. `entries` must be ordered by game number. */
export function canShowSeriesTable(entries: readonly Entry[]): boolean {
  return entries.length <= MAX_TABLE_GAME_COUNT && entries.at(-1)!.game.number <= MAX_TABLE_GAME_NUMBER;
}

export function buildEditHref({ game }: Entry): string {
  return buildHref("edit", { game: game.id });
}

function isStarted({ game }: SeriesGame): boolean {
  return game?.balls.length !== 0;
}

function ScoreCell({
  seriesGame,
  isReadOnly,
}: {
  seriesGame: SeriesGame | undefined;
  isReadOnly: boolean;
}): JSX.Element {
  if (!seriesGame || !isStarted(seriesGame)) return <td class="unfinished">–</td>;
  const { entry, game, total } = seriesGame;
  const [score, isUnfinished] = [game?.total ?? total, game?.complete === false];
  const label =
    entry &&
    `${getDisplayName(entry.person)}, game ${seriesGame.number}: ${score}${isUnfinished ? ", unfinished" : ""}`;
  return (
    <td class={isUnfinished ? "unfinished" : undefined}>
      {entry && !isReadOnly ? (
        <a href={buildEditHref(entry)} aria-label={label}>
          {score}
        </a>
      ) : (
        score
      )}
    </td>
  );
}

interface Props {
  readonly games: readonly SeriesGame[];
  /** If true, scores do not link to the edit screen. */
  readonly isReadOnly?: boolean;
}

export function SeriesTable({ games, isReadOnly = false }: Props): JSX.Element {
  const { bowlers, teams } = seriesTotals(games);
  const gamesByNumber = [...groupBy(games, ({ number }) => number!)].sort(([a], [b]) => a - b);
  const gamesByBowler = groupBy(games, ({ bowler }) => bowler ?? "");
  const teamsByGame = gamesByNumber.map(([, numberGames]) =>
    teams.length > 0 && numberGames.some(isStarted) ? seriesTotals(numberGames).teams : [],
  );
  const hasHandicaps = games.some(({ handicap }) => handicap);
  const renderTotalCells = ({ scratch, total }: Side): JSX.Element => (
    <>
      <td class={hasHandicaps ? undefined : "strong"}>{scratch}</td>
      {hasHandicaps && <td class="strong">{total}</td>}
    </>
  );

  const headings = [
    "Series",
    ...gamesByNumber.map(([number]) => `G${number}`),
    "Total",
    ...(hasHandicaps ? ["+Hcp"] : []),
  ];
  return (
    <div class="series">
      <TableCard label="Series" headings={headings}>
        {bowlers.map((bowler) => (
          <tr key={bowler.name}>
            <th scope="row">{getDisplayName(bowler)}</th>
            {gamesByNumber.map(([number]) => (
              <ScoreCell
                isReadOnly={isReadOnly}
                key={number}
                seriesGame={gamesByBowler.get(bowler.name)?.find((game) => game.number === number)}
              />
            ))}
            {renderTotalCells(bowler)}
          </tr>
        ))}
        {teams.map((team) => (
          <tr key={`team ${team.name}`} class="team-row">
            <th scope="row">{team.name}</th>
            {teamsByGame.map((sides, index) => {
              const side = sides.find(({ name }) => name === team.name);
              return (
                <td key={index}>
                  {side?.scratch ?? "–"} {hasHandicaps && side && <small title="With handicap">{side.total}</small>}
                </td>
              );
            })}
            {renderTotalCells(team)}
          </tr>
        ))}
      </TableCard>
    </div>
  );
}
