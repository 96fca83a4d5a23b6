// Phase 3: generates every plausible candidate for a table. A generator neither throws nor decides.
import { getColumnUses } from "../../mapping.js";
import { getColumnsWithRole, type TableProfile } from "../profile/profile.js";
import type { Candidate } from "./candidate.js";
import { findFrameColumn, generateRowPerFrameCandidates } from "./row-per-frame.js";
import { generateRowPerGameCandidates } from "./row-per-game.js";
import { generateTotalsCandidates } from "./totals.js";

export function generateCandidates(profile: TableProfile): Candidate[] {
  if (getColumnsWithRole(profile, "game", "bowlers").length > 0) return generateTotalsCandidates(profile);
  const withFrames = [...generateRowPerGameCandidates(profile), ...generateRowPerFrameCandidates(profile)];
  const marksColumns = getColumnsWithRole(profile, "marks");
  if (marksColumns.length > 0) {
    const hasMarksColumns = ({ groups, transform }: Candidate): boolean => {
      const uses = getColumnUses(groups, transform);
      return marksColumns.every(({ index }) => uses.get(index)?.role === "marks");
    };
    return withFrames.filter(hasMarksColumns).map((candidate) => ({ ...candidate, evidence: "option" }));
  }
  // If the rows are frames, a score in each row is not a game.
  const hasFrameRows = findFrameColumn(profile)?.heading.isKnown;
  return [
    ...withFrames,
    ...generateTotalsCandidates(profile).filter(({ evidence }) => !hasFrameRows || evidence === "option"),
  ];
}
