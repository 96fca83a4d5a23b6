// The import dialog's content for a score file: the reader's question, or the preview of the file's games.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { counts, type PlayedGame, type RulesName } from "../../../index.js";
import { formatCount, formatInteger } from "../../../render/index.js";
import { DateField, RulesSelect } from "../../components/fields.js";
import { PagedList } from "../../components/paged-list.js";
import { ReadFailureView } from "../../components/score-file/question.js";
import {
  readScoreFile,
  type ReadFailure,
  type ReadSuccess,
  type ScoreFile,
} from "../../components/score-file/read-score-file.js";
import { ReadingReport } from "../../components/score-file/reading-report.js";
import { createFileBatch } from "../../import/file-batch.js";
import { formatDate } from "../../model/dates.js";
import { createActionContext } from "../../model/records.js";
import { ImportPreview } from "./preview.js";

const MAX_GAME_COUNT = 100_000;
const EXCLUDED_GAMES_PAGE_SIZE = 20;

function formatRecordLocation({ sheet, line, bowler }: PlayedGame): string {
  return [sheet, `Line ${line}`, bowler].filter(Boolean).join(", ");
}

interface ExcludedGamesProps {
  readonly title: string;
  readonly lines: readonly string[];
  /** If true, the list is highlighted and initially expanded. */
  readonly isProblem?: boolean;
}

function ExcludedGames({ title, lines, isProblem }: ExcludedGamesProps): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details class={isProblem ? "group problems" : "group"} open={isProblem}>
      <summary>{title}</summary>
      <PagedList items={[...new Set(lines)]} pageSize={EXCLUDED_GAMES_PAGE_SIZE} moreLabel="Show more">
        {(text) => <p key={text}>{text}</p>}
      </PagedList>
    </details>
  );
}

interface ScoreFilePreviewProps {
  readonly result: ReadSuccess;
  /** The date that the user entered for games without one. */
  readonly date: string | null;
  readonly onDateChange: (date: string | null) => void;
  readonly onDone: () => void;
  readonly children: ComponentChildren;
}

function ScoreFilePreview({ result, date, onDateChange, onDone, children }: ScoreFilePreviewProps): JSX.Element {
  const { records, source } = result;
  const [context] = useState(createActionContext);
  const absences = records.filter(({ status }) => status === "absent");
  const problems = records.filter((record) => !counts(record) && record.status !== "absent");
  const undatedGames = records.filter((record) => counts(record) && !record.date);
  const canShareDate = undatedGames.length > 0 && undatedGames.every(({ week }) => week === undatedGames[0]!.week);
  const typedDate = canShareDate ? date : null;
  const batch = useMemo(
    () => createFileBatch(records, source.label, context, typedDate),
    [records, source.label, typedDate, context],
  );
  const excludedCounts = [
    ...(problems.length > 0 ? [formatCount(problems.length, "problem")] : []),
    ...(absences.length > 0 ? [formatCount(absences.length, "absence")] : []),
  ];

  return (
    <ImportPreview
      batch={batch}
      onDone={onDone}
      excludedSummary={excludedCounts.length > 0 ? `Left out: ${excludedCounts.join(" and ")}.` : ""}
    >
      <ExcludedGames
        isProblem
        title={`${formatCount(problems.length, "game")} left out for a problem`}
        lines={problems.map((game) => `${formatRecordLocation(game)}: ${game.problem}`)}
      />
      <ExcludedGames
        title={`${formatCount(absences.length, "absence")}, not counted`}
        lines={absences.map((game) => `${formatRecordLocation(game)}: ${formatDate(game.date)}`)}
      />
      {canShareDate && (
        <DateField
          label={`Date of the ${formatCount(undatedGames.length, "game")} without one, if you know it`}
          value={date}
          onChange={onDateChange}
        />
      )}
      {children}
    </ImportPreview>
  );
}

export function ScoreFileImport({ file, onDone }: { file: File; onDone: () => void }): JSX.Element {
  const [source, setSource] = useState<ScoreFile>({ file, label: file.name, answers: [] });
  const [rules, setRules] = useState<RulesName>("tenpin");
  const [date, setDate] = useState<string | null>(null);
  const [result, setResult] = useState<ReadSuccess | ReadFailure>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const limitMessage = `The page imports at most ${formatInteger(MAX_GAME_COUNT)} games at once.`;
    setResult(undefined);
    void readScoreFile(source, { rules, maxGameCount: MAX_GAME_COUNT, limitMessage, signal }).then(
      (value) => signal.aborted || setResult(value),
    );
    return () => controller.abort();
  }, [source, rules]);

  if (!result) return <p class="hint">Reading…</p>;
  const rulesSelect = <RulesSelect value={rules} onChange={setRules} />;
  if ("error" in result) {
    return (
      <>
        <ReadFailureView failure={result} onChange={setSource} />
        {result.error.question || rules !== "tenpin" ? rulesSelect : <p class="hint">Nothing was changed.</p>}
      </>
    );
  }
  return (
    <>
      <ReadingReport results={[result]} onChange={setSource} />
      <ScoreFilePreview result={result} date={date} onDateChange={setDate} onDone={onDone}>
        {rulesSelect}
      </ScoreFilePreview>
    </>
  );
}
