// Traces match points: who met whom, both scores and handicaps, and the result.
import type { MatchPoint, MatchSide } from "../../league/index.js";

export const MATCH_POINT_HEADINGS = ["Game", "Pos", "Match", "Score", "Against", "Result"];
export const MATCH_POINT_NAME_COLUMN = MATCH_POINT_HEADINGS.indexOf("Match");

function isForfeited({ forfeit, games }: MatchSide, { game }: MatchPoint): boolean {
  return game === null ? forfeit : games.find(({ number }) => number === game)!.forfeit;
}

/** Names everyone who held the position, since a series may be shared. A team that forfeits may name nobody. */
function formatName(side: MatchSide, point: MatchPoint): string {
  if (point.bowler === null && isForfeited(side, point)) return side.team;
  const holders =
    point.game === null ? side.matchPoints.filter(({ position }) => position === point.position) : [point];
  const namedHolders = holders.filter((holder) => holder.bowler !== null || !isForfeited(side, holder));
  return [...new Set(namedHolders.map(({ bowler }) => bowler ?? "Vacant"))].join("/");
}

/** Returns "152+46=198" if scores were compared, and "152 (needed 158)" if a target applied. */
function formatScore(side: MatchSide, point: MatchPoint, isCompared: boolean): string {
  const { scratch, withHandicap, target, absent } = point;
  if (isForfeited(side, point)) return "forfeit";
  if (target !== null) return `${scratch} (needed ${target})`;
  if (!isCompared) return "absent";
  const pins = withHandicap === scratch ? String(scratch) : `${scratch}+${withHandicap - scratch}=${withHandicap}`;
  return absent ? `a${pins}` : pins;
}

function formatResult({ won, lost, unearned }: MatchPoint): string {
  if (unearned > 0) return "unearned";
  return won === 0 ? "lost" : `${lost === 0 ? "won" : "tied"} ${won}`;
}

/** Returns a row under `MATCH_POINT_HEADINGS` for each match point of `side` that `isSelected` accepts. */
export function buildMatchPointRows(
  side: MatchSide,
  opponent: MatchSide | undefined,
  isSelected: (point: MatchPoint) => boolean = () => true,
): string[][] {
  return side.matchPoints.flatMap((own, index) => {
    if (!isSelected(own)) return [];
    const opposing = opponent?.matchPoints[index];
    const isCompared = own.unearned === 0 && own.target === null && opposing?.target === null;
    const opposingName = opponent && opposing ? formatName(opponent, opposing) : "Bye";
    return [
      [
        own.game === null ? "Series" : String(own.game),
        String(own.position),
        `${formatName(side, own)} v ${opposingName}`,
        formatScore(side, own, isCompared),
        opponent && opposing ? formatScore(opponent, opposing, isCompared) : "bye",
        formatResult(own),
      ],
    ];
  });
}
