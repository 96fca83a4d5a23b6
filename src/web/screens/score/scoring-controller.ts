// Routes input either to the current bowler or to a draft: a frame that is being replaced or inserted.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { attempt, Game, PinfallError, type BallInput } from "../../../index.js";
import { getFrameBalls, type Edit } from "../../model/edits.js";
import type { Scoresheet } from "../../model/scoresheet.js";
import { showToast, runAndReportError } from "../../components/toast.js";

export type ScoringCommand = Edit | { type: "select"; line: string } | { type: "undo" | "redo" };

/** An editable scoresheet: the game on the lane, or a stored game opened from History. */
export interface ScoringSession {
  readonly scoresheet: Scoresheet;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** True for a finished game until the user chooses "Change game". */
  readonly isLocked: boolean;
  /** @throws {PinfallError} if `command` is invalid in the current state. */
  execute(command: ScoringCommand): void;
}

export interface BallTarget {
  /** Index of the bowler in the match. */
  readonly bowlerIndex: number;
  /** The bowler's game up to the next ball. */
  readonly game: Game;
}

export interface FrameDraft extends BallTarget {
  readonly type: "replace" | "insert";
  readonly frame: number;
}

const LOCKED_MESSAGE = "This game is finished. Choose “Change game” to correct it, or “Next game”.";

function getFingerprint({ lines, match }: Scoresheet): string {
  return `${lines.join()} ${match.rules} ${String(match)}`;
}

function canInsertFrame(game: Game, frame: number): boolean {
  return !(attempt(() => game.insertFrame(frame, "X")) instanceof PinfallError);
}

export class ScoringController {
  /** If true, the next pin count is entered as a split (`S8`). */
  readonly isSplitPending = signal(false);
  readonly #storedDraft = signal<{ draft: FrameDraft; fingerprint: string } | null>(null);

  /** The draft, or `null` if the scoresheet has changed since it was saved (for example in another window). */
  readonly draft = computed((): FrameDraft | null => {
    const stored = this.#storedDraft.value;
    return stored && stored.fingerprint === getFingerprint(this.scoresheet) ? stored.draft : null;
  });

  readonly target = computed((): BallTarget | null => {
    const { up, match } = this.scoresheet;
    return this.draft.value ?? (up === null ? null : { bowlerIndex: up, game: match.bowlers[up]!.game });
  });

  constructor(readonly session: ReadonlySignal<ScoringSession>) {}

  get scoresheet(): Scoresheet {
    return this.session.value.scoresheet;
  }

  execute(command: ScoringCommand): void {
    if (runAndReportError(() => this.session.value.execute(command))) this.cancelDraft();
  }

  cancelDraft(): void {
    this.#storedDraft.value = null;
  }

  #saveDraft(draft: FrameDraft): void {
    this.#storedDraft.value = { draft, fingerprint: getFingerprint(this.scoresheet) };
  }

  beginDraft(type: FrameDraft["type"], index: number, frame: number): void {
    const { game } = this.scoresheet.match.bowlers[index]!;
    if (type === "insert" && !canInsertFrame(game, frame)) {
      return showToast(
        "The last frame has begun, so no frame can be inserted. Remove one first: tap it, then “Move…”.",
      );
    }
    const earlierBalls = game.balls.filter((ball) => ball.frame < frame);
    this.#saveDraft({ type, bowlerIndex: index, frame, game: Game.from(earlierBalls, game) });
  }

  selectBowler(index: number): void {
    this.cancelDraft();
    if (this.scoresheet.match.bowlers[index]!.game.complete) return;
    this.execute({ type: "select", line: this.scoresheet.lines[index]! });
  }

  selectFrame(index: number, frame: number): void {
    if (this.session.value.isLocked) showToast(LOCKED_MESSAGE);
    else if (frame <= this.scoresheet.match.bowlers[index]!.game.frames.length) {
      this.beginDraft("replace", index, frame);
    } else this.selectBowler(index);
  }

  #addToDraft(draft: FrameDraft, ball: BallInput | string): void {
    const { type, bowlerIndex, frame } = draft;
    const game = draft.game.roll(ball);
    if (game.next?.frame === frame) this.#saveDraft({ ...draft, game });
    else this.execute({ type, line: this.scoresheet.lines[bowlerIndex]!, frame, balls: getFrameBalls(game, frame) });
  }

  enterBall(input: BallInput | string): void {
    const ball = this.isSplitPending.value && typeof input === "number" && input < 10 ? `S${input}` : input;
    const [draft, target] = [this.draft.value, this.target.value];
    this.isSplitPending.value = false;
    if (draft) runAndReportError(() => this.#addToDraft(draft, ball));
    else if (target) this.execute({ type: "bowl", line: this.scoresheet.lines[target.bowlerIndex]!, ball });
    else if (this.session.value.isLocked) showToast(LOCKED_MESSAGE);
  }

  undo(): void {
    const draft = this.draft.value;
    this.isSplitPending.value = false;
    if (draft && draft.game.next!.ball > 1) this.#saveDraft({ ...draft, game: draft.game.undo() });
    else if (draft) this.cancelDraft();
    else if (this.session.value.isLocked) showToast(LOCKED_MESSAGE);
    else if (this.session.value.canUndo) this.execute({ type: "undo" });
  }

  redo(): void {
    const { canRedo, isLocked } = this.session.value;
    if (canRedo && !isLocked && !this.draft.value) this.execute({ type: "redo" });
  }
}
