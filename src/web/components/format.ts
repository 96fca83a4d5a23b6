// Formats outings and match results for display.
import type { Match } from "../../index.js";
import type { Outing } from "../model/records.js";
import { RULES_LABELS } from "./fields.js";

/** Joins the non-empty `parts` with a middle dot. */
export function joinLabels(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function formatOutingLabel({ event, practice, rules, week }: Outing): string {
  const omitsRules = rules === "tenpin" && (event !== "" || practice);
  return joinLabels([
    event,
    practice && "Practice",
    week !== null && `Week ${week}`,
    !omitsRules && RULES_LABELS[rules],
  ]);
}

export function formatLocation({ centre, lane, pattern }: Outing): string {
  return joinLabels([centre, lane && `Lane ${lane}`, pattern]);
}

export function formatMatchResult({ bowlers, teams, leaders }: Match): string {
  const winners = leaders.map((index) => bowlers[index]!);
  const decidingBowlers = teams.length === 2 ? bowlers : winners;
  const handicapSuffix = decidingBowlers.some(({ handicap }) => handicap > 0) ? " with handicap" : "";
  if (teams.length === 2) {
    const [first, second] = teams.toSorted((a, b) => a.place - b.place);
    const outcome = first!.place === second!.place ? `and ${second!.name} tie:` : "win:";
    return `${first!.name} ${outcome} ${first!.total} to ${second!.total}${handicapSuffix}`;
  }
  if (!winners[0]) return "Nobody is left to bowl";
  if (bowlers.length === 1) return `Final score: ${winners[0].total}${handicapSuffix}`;
  return `${winners.map(({ name }) => name).join(" and ")} ${winners.length > 1 ? "tie" : "wins"}: ${winners[0].total}${handicapSuffix}`;
}
