// Phase 5: the acceptance policy. A candidate is accepted only on evidence, coverage and uniqueness.
import { listGroups } from "../lists.js";
import type { Evaluation } from "../evaluate/evaluate.js";

export type Decision =
  | { readonly kind: "accepted"; readonly evaluations: readonly [Evaluation] }
  /** `evaluations` are those that failed `condition`, and met the conditions before it. */
  | {
      readonly kind: "rejected";
      readonly condition: "evidence" | "coverage" | "uniqueness";
      readonly evaluations: readonly Evaluation[];
    };

/** Whether `other` uses every column that `evaluation` uses and more, as balls with a total do beside that total alone. */
function isSubsumed({ usedColumns }: Evaluation, other: Evaluation): boolean {
  const hasBalls = other.layout.groups[0]!.format.kind === "single-game";
  return (
    hasBalls &&
    other.usedColumns.size > usedColumns.size &&
    [...usedColumns].every((column) => other.usedColumns.has(column))
  );
}

export function decideOnCandidates(evaluations: readonly Evaluation[]): Decision {
  const supported = evaluations.filter(({ evidence }) => evidence !== undefined);
  if (supported.length === 0) return { kind: "rejected", condition: "evidence", evaluations };

  const complete = supported.filter(({ unexplainedColumns }) => unexplainedColumns.length === 0);
  if (complete.length === 0) return { kind: "rejected", condition: "coverage", evaluations: supported };

  const maximal = complete.filter((evaluation) => !complete.some((other) => isSubsumed(evaluation, other)));
  const distinct = listGroups(maximal, (evaluation) => maximal.length > 1 && evaluation.getResultKey()).map(
    ([first]) => first!,
  );
  if (distinct.length > 1) return { kind: "rejected", condition: "uniqueness", evaluations: distinct };

  return { kind: "accepted", evaluations: [distinct[0]!] };
}
