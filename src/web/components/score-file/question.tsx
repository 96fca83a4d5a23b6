// Shows why a score file could not be read, with the answers and the column picker that can resolve it.
import type { JSX } from "preact";
import type { Answer } from "../../../logs/index.js";
import { ErrorMessage } from "../fields.js";
import { ColumnPicker } from "./column-picker.js";
import { addAnswer, addMapping, type ReadFailure, type ScoreFile } from "./read-score-file.js";
import { deleteSavedMappings, findSavedMappings } from "./saved-mappings.js";

interface AnswerButtonsProps {
  readonly text: string;
  readonly answers: readonly Answer[];
  readonly source: ScoreFile;
  /** Called with the file and its new answers, to read it again. */
  readonly onChange: (source: ScoreFile) => void;
}

export function AnswerButtons({ text, answers, source, onChange }: AnswerButtonsProps): JSX.Element {
  return (
    <div class="question">
      <p role="status">{text}</p>
      <div class="choices">
        {answers.map(({ label, options }) => (
          <button key={label} type="button" onClick={() => onChange(addAnswer(source, options))}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

interface Props extends Pick<AnswerButtonsProps, "onChange"> {
  readonly failure: ReadFailure;
}

export function ReadFailureView({ failure: { source, error }, onChange }: Props): JSX.Element {
  const { question } = error;
  const mappings = findSavedMappings(question ? [question] : []);
  const deleteAnswers = (): void => {
    deleteSavedMappings(mappings);
    onChange({ ...source, answers: [] });
  };
  return (
    <div class="question">
      {question ? (
        <AnswerButtons text={question.text} answers={question.answers} source={source} onChange={onChange} />
      ) : (
        <ErrorMessage text={error.message} />
      )}
      {question && question.rows.length > 0 && (
        <>
          <p class="hint">{question.answers.length > 0 ? "Or choose" : "Choose"} what each column holds:</p>
          <ColumnPicker
            table={{
              ...question,
              roles: question.roles.map((role, index) => (question.columns.includes(index + 1) ? null : role)),
            }}
            label={question.sheet ?? "The file's first rows"}
            highlightedColumns={question.columns}
            highlightedLines={question.lines}
            onSubmit={(mapping) => onChange(addMapping(source, mapping))}
          />
        </>
      )}
      <div class="link-row">
        {source.answers.length > 0 && (
          <button class="link" onClick={() => onChange({ ...source, answers: source.answers.slice(0, -1) })}>
            Undo my last answer
          </button>
        )}
        {mappings.length > 0 && (
          <button class="link" onClick={deleteAnswers}>
            Forget my answers
          </button>
        )}
      </div>
    </div>
  );
}
