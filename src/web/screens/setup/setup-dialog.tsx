// Edits the line-up, rules and labels of the game in progress or, if that is complete, of the next game.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { tidyName } from "../../../index.js";
import { getLaneGames, hasEarlierOutingGames, isLaneGameStarted } from "../../model/lane.js";
import { getDefaultName } from "../../model/people.js";
import { createActionContext, isDeepEqual } from "../../model/records.js";
import { createSetupForm, getSetupTargetState, type LineUpRow, type OutingDetails } from "../../model/setup.js";
import {
  applyPracticeFlag,
  createBlankRow,
  createInitialRows,
  findEventHandicapRule,
  hasEarlierGames,
  previewHandicap,
  updateRow,
} from "../../model/setup-form.js";
import { MAX_BOWLERS } from "../../model/state.js";
import { collectSuggestions } from "../../model/suggestions.js";
import { assignTeams, getTeamAssignment } from "../../model/teams.js";
import { Dialog } from "../../components/dialog.js";
import { Checkbox, RulesSelect, TextField } from "../../components/fields.js";
import { Form, useFields } from "../../components/form.js";
import { buildHref } from "../../route.js";
import { showResumeToast } from "../score/unfinished-game.js";
import { dispatchAction, preferences, state } from "../../store/store.js";
import { BowlerRow } from "./bowler-row.js";
import { LabelFields, normalizeLabels } from "./label-fields.js";
import { HandicapRuleFields } from "../../components/handicap-rule-fields.js";
import { LastLineUpButton } from "./last-line-up-button.js";
import { NewSeriesFields, resolveNewSeriesChoice, type NewSeriesChoice } from "./new-series-fields.js";
import { TeamFields } from "./team-fields.js";
import "../../styles/setup.css";

export function SetupDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [initialState] = useState(() => getSetupTargetState(state.value, createActionContext()));
  const from = useMemo(() => createSetupForm(initialState), [initialState]);
  const suggestions = useMemo(() => collectSuggestions(initialState), [initialState]);
  const [rows, setRows] = useState<readonly LineUpRow[]>(() => createInitialRows(initialState));
  const [details, updateDetails] = useFields<OutingDetails>(from.details);
  const [teams, updateTeams] = useFields(() => getTeamAssignment(from.rows));
  const [seriesChoice, updateSeriesChoice] = useFields<NewSeriesChoice>({ markEarlierAsPractice: false });

  const laneGames = getLaneGames(initialState);
  const resolvedChoice = resolveNewSeriesChoice(initialState, details, seriesChoice);
  const isFirstGame = resolvedChoice.newOuting || !hasEarlierOutingGames(initialState);
  const getBowlerName = (index: number): string => rows[index]!.name || getDefaultName(index + 1);
  const updateRowAt = (index: number, changes: Partial<LineUpRow>): void =>
    setRows(rows.with(index, updateRow(from, rows[index]!, changes)));
  const replaceRows = (newRows: readonly LineUpRow[]): void => {
    setRows(newRows);
    updateTeams(getTeamAssignment(newRows));
  };
  const setPractice = (practice: boolean): void => {
    const form = applyPracticeFlag(from, { rows, details }, practice);
    updateDetails(form.details);
    if (!isDeepEqual(form.rows, rows)) replaceRows(form.rows);
  };

  const handleSubmit = (submitter: HTMLElement | null): void => {
    const normalizedRows = assignTeams(rows, teams).map((row) => ({
      ...row,
      name: tidyName(row.name),
      ball: tidyName(row.ball),
    }));
    const to = { rows: normalizedRows, details: normalizeLabels(details) };
    const nextGame = submitter?.matches(".link") ?? false;
    const { lane } = state.value;
    void dispatchAction({ type: "setUp", from, to, nextGame, ...resolvedChoice });
    if (nextGame) showResumeToast(lane);
    onClose();
  };

  const extraActions = (
    <div class="secondary-text">
      <a href={buildHref("board")} target="_blank">
        Open the scoreboard
      </a>
      {isLaneGameStarted(initialState) && <button class="link">Keep this game and start the next</button>}
    </div>
  );

  return (
    <Dialog
      title={initialState.lane.id === state.value.lane.id ? "Bowlers and rules" : "Set up the next game"}
      onClose={onClose}
    >
      <Form submitLabel="Save" onSubmit={handleSubmit} extraActions={extraActions}>
        <div class="bowler-row column-headings" aria-hidden="true">
          <span>Bowler</span>
          <span>Handicap</span>
        </div>
        {rows.map((row, index) => {
          const initialIndex = from.rows.findIndex(({ id }) => id === row.id);
          return (
            <BowlerRow
              key={row.id}
              row={row}
              number={index + 1}
              initialName={from.rows[initialIndex]?.name}
              hasHistory={hasEarlierGames(initialState, row.id)}
              hasStarted={laneGames[initialIndex] !== undefined}
              computedHandicap={previewHandicap(initialState, details, resolvedChoice.newOuting, row.name)}
              nameSuggestions={suggestions.bowler}
              onChange={(changes) => updateRowAt(index, changes)}
              onMoveUp={index > 0 ? () => setRows(rows.toSpliced(index - 1, 2, row, rows[index - 1]!)) : undefined}
              onRemove={rows.length > 1 ? () => setRows(rows.toSpliced(index, 1)) : undefined}
            />
          );
        })}
        <button
          type="button"
          disabled={rows.length >= MAX_BOWLERS}
          onClick={() => setRows([...rows, createBlankRow()])}
        >
          Add a bowler
        </button>
        <div class="fields">
          <div class="full-width">
            <TextField
              label="Event"
              placeholder="League or tournament"
              value={details.event}
              suggestions={suggestions.event}
              onInput={(event) => updateDetails({ event, ...findEventHandicapRule(initialState, event) })}
            />
          </div>
          <RulesSelect value={details.rules} onChange={(rules) => updateDetails({ rules })} />
          <Checkbox label="Practice" checked={details.practice} onChange={setPractice} />
        </div>
        <NewSeriesFields
          initialState={initialState}
          details={details}
          choice={resolvedChoice}
          onChange={updateSeriesChoice}
        />
        {!isLaneGameStarted(initialState) && isFirstGame && (
          <LastLineUpButton initialState={initialState} details={details} rows={rows} onSelect={replaceRows} />
        )}
        <details>
          <summary>Teams and handicaps</summary>
          <TeamFields
            rows={rows}
            getBowlerName={getBowlerName}
            assignment={teams}
            suggestions={suggestions.team}
            onChange={updateTeams}
          />
          <Checkbox
            label="Handicaps follow from averages"
            checked={details.handicapRule !== null}
            onChange={(checked) => updateDetails({ handicapRule: checked ? preferences.value.handicap : null })}
          />
          {details.handicapRule && (
            <>
              <HandicapRuleFields
                key={details.event}
                rule={details.handicapRule}
                onChange={(handicapRule) => updateDetails({ handicapRule })}
              />
              <p class="hint">
                Based on each bowler's earlier outings at this event. A typed handicap overrides it; one typed before
                the bowler has an average lasts until there is one.
              </p>
            </>
          )}
        </details>
        <details>
          <summary>Centre, lane, oil and balls</summary>
          <LabelFields labels={details} suggestions={suggestions} onChange={updateDetails} />
          <div class="fields">
            {rows.map((row, index) => (
              <TextField
                key={row.id}
                label={`${getBowlerName(index)}'s ball`}
                value={row.ball}
                suggestions={suggestions.ball}
                onInput={(ball) => updateRowAt(index, { ball })}
              />
            ))}
          </div>
        </details>
      </Form>
    </Dialog>
  );
}
