import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Bowler, Match } from "../../../index.js";
import { preferences } from "../../store/store.js";
import { Frames } from "./frames.js";
import type { ScoringController } from "./scoring-controller.js";

/** The target hint appears this many frames before the last: from frame 8 of 10. */
const TARGET_HINT_FRAME_OFFSET = 2;

interface Props {
  readonly controller: ScoringController;
  readonly index: number;
  /** If true, the line is read-only and its total includes the handicap. */
  readonly isScoreboard?: boolean;
}

interface TargetHintProps {
  readonly match: Match;
  readonly index: number;
  readonly rival: Bowler;
  /** If true, omits the rival's name, and the whole hint if the rival is out of reach. */
  readonly isCompact: boolean;
}

/** Returns the bowler to pass, or `undefined` early in the game and in a team match, where the team total decides. */
function findRival(match: Match, index: number): Bowler | undefined {
  const { game, left } = match.bowlers[index]!;
  const isNearEnd = game.next && game.next.frame >= game.frameCount - TARGET_HINT_FRAME_OFFSET;
  const rivalIndex = isNearEnd && !left && match.teams.length < 2 ? match.rival(index) : null;
  return rivalIndex === null ? undefined : match.bowlers[rivalIndex];
}

/** Shows the easiest balls that pass `rival`. */
function TargetHint({ match, index, rival, isCompact }: TargetHintProps): JSX.Element | null {
  const { game, handicap } = match.bowlers[index]!;
  const marks = useMemo(() => {
    const balls = match.needs(index);
    return balls && game.marksFor(balls);
  }, [game, handicap, rival.total]);
  if (marks === "" || (marks === null && isCompact)) return null;
  const { name } = rival;
  return (
    <p class="target-hint">
      {marks ? (
        <>
          Needs <b>{marks}</b> {!isCompact && `to pass ${name}`}
        </>
      ) : (
        `Cannot pass ${name}`
      )}
    </p>
  );
}

function Projection({ bowler, isScoreboard }: { bowler: Bowler; isScoreboard: boolean }): JSX.Element {
  const { game, left, handicap, total, team } = bowler;
  return (
    <p class="projection">
      {team && <span class="team-name">{team}</span>}
      {!game.complete && (left || !isScoreboard) && <span>{left ? "gone" : `max ${game.max}`}</span>}
      {handicap > 0 && (
        <span>
          {isScoreboard ? (
            `${game.total} + ${handicap}`
          ) : (
            <>
              +{handicap} = <b>{total}</b>
            </>
          )}
        </span>
      )}
    </p>
  );
}

/** Shows the whole line if it fits in the scroll container, and at least its active frame if not. */
function scrollToActiveFrame(line: HTMLElement): void {
  line.scrollIntoView({ block: "nearest" });
  line.querySelector(".frame.active")?.scrollIntoView({ block: "nearest" });
}

export function BowlerLine({ controller, index, isScoreboard = false }: Props): JSX.Element {
  const { match } = controller.scoresheet;
  const bowler = match.bowlers[index]!;
  const { name, game, left, team } = bowler;
  const targetGame = controller.target.value?.bowlerIndex === index ? controller.target.value.game : undefined;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!targetGame || isScoreboard) return;
    const scrollToLine = (): void => scrollToActiveFrame(element.current!);
    // Deferred, so that layout runs once, after every component has rendered.
    const frameRequest = requestAnimationFrame(scrollToLine);
    addEventListener("resize", scrollToLine);
    return () => {
      cancelAnimationFrame(frameRequest);
      removeEventListener("resize", scrollToLine);
    };
  }, [targetGame, preferences.value.deck]);
  const selectFrame = useCallback((frame: number) => controller.selectFrame(index, frame), [controller, index]);
  const rival = findRival(match, index);
  const teamNumber = match.teams.findIndex(({ name }) => name === team) + 1;

  return (
    <div
      ref={element}
      class={`bowler-line side-${teamNumber}${targetGame ? " current" : ""}${left ? " departed" : ""}`}
      style={{ "--name-length": name.length }}
      role="group"
      aria-label={name}
    >
      {isScoreboard ? (
        <span class="name">{name}</span>
      ) : (
        <button class="name" aria-pressed={targetGame !== undefined} onClick={() => controller.selectBowler(index)}>
          {name}
        </button>
      )}
      <Projection bowler={bowler} isScoreboard={isScoreboard} />
      <p class="total">
        <span class="visually-hidden">Score </span>
        {isScoreboard ? bowler.total : game.total}
      </p>
      <Frames
        game={game}
        activeFrame={targetGame?.next?.frame}
        draftGame={controller.draft.value ? targetGame : undefined}
        onSelect={isScoreboard ? undefined : selectFrame}
      />
      {rival && <TargetHint match={match} index={index} rival={rival} isCompact={isScoreboard} />}
    </div>
  );
}
