// Turns a failed condition into a question, whose answers are the options that select each plausible reading.
import { quoteValue, type PinfallError } from "../../../rules/errors.js";
import { getNonEmptyCells } from "../../cells/text.js";
import type { Row } from "../../input/grid.js";
import { getColumnUses, type Layout } from "../../mapping.js";
import type { Answer, ColumnRole, LogOptions, RowPreview, WhichColumn } from "../../options.js";
import { createQuestionError, formatColumnNames, type Question } from "../../question.js";
import { listPossibleGames, canBeByBowler } from "../candidates/game-columns.js";
import { isScoreListColumn } from "../candidates/totals.js";
import { isBowlerHeading } from "../evaluate/bowler-columns.js";
import type { Evaluation } from "../evaluate/evaluate.js";
import { FIELD_MATCHERS, findDateColumns } from "../evaluate/field-columns.js";
import { countDistinct, filterMaxBy, listGroups, splitIntoRuns } from "../lists.js";
import { getIndexes, type Column, type TableProfile } from "../profile/profile.js";
import { describeTable, type TableDoubt } from "./compare-tables.js";
import { getLayout, type Table } from "./table.js";

const PREVIEW_ROW_COUNT = 4;
const MAX_LISTED_HEADING_COUNT = 30;
const MAX_SEPARATE_CHOICE_COUNT = 6;

interface Choice {
  readonly label: string;
  readonly roles: Partial<Record<ColumnRole, readonly number[] | "@sheet" | "@title">>;
}

/** A question about the columns of one table. */
export interface ColumnPrompt {
  readonly text: string;
  readonly columns: readonly number[];
  readonly choices: readonly Choice[];
}

export function listPreviewRows({ raw }: Table): RowPreview[] {
  const dataRows = raw.rows
    .slice(0, 10 * PREVIEW_ROW_COUNT)
    .filter(({ cells }) => cells.some(Boolean))
    .slice(0, PREVIEW_ROW_COUNT);
  return [raw.banner, raw.header, ...dataRows].flatMap((row) => (row ? { line: row.line, cells: row.cells } : []));
}

/** Returns the part of a question that shows `table`, with the roles that do not depend on the answer. */
function getTablePreview(table: Table): Pick<Question, "sheet" | "header" | "rows" | "roles"> {
  const columns = table.analysis?.profile.columns ?? [];
  const layout = table.analysis?.layout;
  const uses = layout && getColumnUses(layout.groups, layout.transform);
  const [date] = findDateColumns(columns).filter(({ heading }) => heading.isKnown);
  const matchers = Object.entries(FIELD_MATCHERS).filter(
    ([field]) => !["rules", "frameCount", "substitute"].includes(field),
  );
  const guessRole = (column: Column): string | undefined =>
    column === date
      ? "date"
      : isBowlerHeading(column) && column.isNameLike
        ? "bowler"
        : matchers.find(([, match]) => match(column))?.[0];
  const roles = columns.map(
    (column) =>
      column.role ?? (uses ? uses.get(column.index)?.role : (guessRole(column) as ColumnRole | undefined)) ?? null,
  );
  const title = table.raw.titles.findLast(({ cells }) => cells.some(Boolean));
  return {
    sheet: table.sheet,
    header: table.header,
    rows: [...(title ? [title] : []), ...listPreviewRows(table)],
    roles,
  };
}

function listRoleColumns({ groups, transform }: Layout, ...roles: readonly ColumnRole[]): number[] {
  return [...getColumnUses(groups, transform)].flatMap(([column, { role }]) =>
    role && roles.includes(role) ? column : [],
  );
}

/** Returns the choices for reading `columns` as games, and as one bowler's each if their headings may be names. */
function listGameChoices(label: string, columns: readonly Column[], profile: TableProfile): Choice[] {
  const indexes = getIndexes(columns);
  const games = { label, roles: { [indexes.length > 1 ? "game" : "total"]: indexes } };

  return canBeByBowler(columns, profile)
    ? [{ label: `${label} of the bowler in its heading`, roles: { bowlers: indexes } }, games]
    : [games];
}

function createEvidencePrompt(profile: TableProfile): ColumnPrompt {
  const columns = [...new Set([...listPossibleGames(profile), ...profile.freeColumns.filter(isScoreListColumn)])];
  const formatName = (column: Column): string => formatColumnNames(profile.header, [column.index]);
  if (columns.length === 1) {
    return {
      text: `Does ${formatName(columns[0]!)} hold the scores of games?`,
      columns: getIndexes(columns),
      choices: listGameChoices("Yes", columns, profile),
    };
  }
  const separate = columns.length <= MAX_SEPARATE_CHOICE_COUNT ? columns : [columns[0]!, columns.at(-1)!];
  const choices = [
    ...listGameChoices("Each is a game", columns, profile),
    ...(columns.length > 2 ? separate : []).flatMap((omitted) =>
      listGameChoices(
        `Each but ${formatName(omitted)} is a game`,
        columns.filter((column) => column !== omitted),
        profile,
      ),
    ),
    ...separate.flatMap((column) => listGameChoices(`Only ${formatName(column)}`, [column], profile)),
  ];
  return { text: "No heading or sum says which of these columns hold games.", columns: getIndexes(columns), choices };
}

function createCoveragePrompt(evaluations: readonly Evaluation[], profile: TableProfile): ColumnPrompt {
  const { layout, unexplainedColumns: extra } = filterMaxBy(
    evaluations,
    ({ unexplainedColumns }) => 1 / unexplainedColumns.length,
  )[0]!;
  const formatNames = (columns: readonly Column[]): string => formatColumnNames(profile.header, getIndexes(columns));
  const hasBalls = layout.groups[0]!.format.kind === "single-game";
  const games = hasBalls
    ? []
    : listRoleColumns(layout, "game", "total", "bowlers").map((index) => profile.columns[index]!);
  const addGames = (label: string, added: readonly Column[]): Choice[] =>
    listGameChoices(
      label,
      [...games, ...added].sort((a, b) => a.index - b.index),
      profile,
    );
  const separate = extra.length > 1 && extra.length <= MAX_SEPARATE_CHOICE_COUNT && !hasBalls ? extra : [];
  const choices = [
    ...(hasBalls ? [] : addGames(extra.length > 1 ? "Yes, each is a game" : "Yes, it is a game", extra)),
    { label: `No, leave ${extra.length > 1 ? "them" : "it"} out`, roles: { ignore: getIndexes(extra) } },
    ...separate.flatMap((column) => addGames(`Add only ${formatNames([column])} as a game`, [column])),
    ...(extra.length <= MAX_SEPARATE_CHOICE_COUNT
      ? [{ label: `Read only ${formatNames(extra)}`, roles: { game: getIndexes(extra) } }]
      : []),
  ];
  return {
    text: `${extra.length > 1 ? "Do" : "Does"} ${formatNames(extra)} also hold games?`,
    columns: getIndexes(extra),
    choices,
  };
}

/** Asks about the first thing in which the readings differ: the games, the bowler, or the date. */
function createUniquenessPrompt(evaluations: readonly Evaluation[], { header }: TableProfile): ColumnPrompt {
  const layouts = evaluations.map(({ layout }) => layout);
  const gameChoices = listGroups(
    layouts.map((layout): Choice => {
      const role =
        (["marks", "bowlers", "game", "total"] as const).find(
          (candidate) => listRoleColumns(layout, candidate).length > 0,
        ) ?? "total";
      const names = formatColumnNames(header, listRoleColumns(layout, role));
      const labels = {
        marks: `The balls in ${names}`,
        bowlers: `${names}, each headed by its bowler's name`,
        game: `${names}, as a series`,
        total: `Only ${names}`,
      };
      return { label: labels[role], roles: { [role]: listRoleColumns(layout, role) } };
    }),
    ({ roles }) => JSON.stringify(roles),
  ).map(([first]) => first!);
  if (gameChoices.length > 1) {
    const columns = [
      ...new Set(layouts.flatMap((layout) => listRoleColumns(layout, "marks", "bowlers", "game", "total"))),
    ];
    return { text: "Which columns hold the games, and whose are they?", columns, choices: gameChoices };
  }

  const getColumns = (field: "bowler" | "date"): (readonly number[])[] =>
    listGroups(
      layouts.map(({ groups }) => groups[0]!.fields[field] ?? []),
      (columns) => columns.join(),
    ).map(([first]) => first!);
  const field = getColumns("bowler").length > 1 ? "bowler" : "date";
  const columns = [...new Set(getColumns(field).flat())];
  const choices = getColumns(field).map((own) =>
    own.length === 0
      ? {
          label: field === "bowler" ? "None: all games are one bowler's" : "None: the games have no date",
          roles: { ignore: columns },
        }
      : { label: `${formatColumnNames(header, own)}${own.length > 1 ? " together" : ""}`, roles: { [field]: own } },
  );
  return {
    text: field === "bowler" ? "Which column names the bowler?" : "Which column has the date of the games?",
    columns,
    choices,
  };
}

export function createColumnPrompt({ decision, profile }: NonNullable<Table["analysis"]>): ColumnPrompt {
  if (decision.kind === "accepted" || decision.condition === "evidence") return createEvidencePrompt(profile);
  return (decision.condition === "coverage" ? createCoveragePrompt : createUniquenessPrompt)(
    decision.evaluations,
    profile,
  );
}

function formatColumnRanges(columns: readonly number[]): WhichColumn[] {
  const runs = splitIntoRuns(columns, (column, run) => column !== run.at(-1)! + 1);
  return runs.map((run) => (run.length > 1 ? `${run[0]! + 1}-${run.at(-1)! + 1}` : run[0]! + 1));
}

function createTablesAnswer(
  label: string,
  option: "skipTables" | "keepTables",
  tables: readonly Table[],
  options: LogOptions,
): Answer {
  return { label, options: { [option]: [...(options[option] ?? []), ...tables.map(({ selector }) => selector)] } };
}

export function createColumnsQuestion(
  prompt: ColumnPrompt,
  table: Table,
  tables: readonly Table[],
  options: LogOptions,
): PinfallError {
  const open = tables.filter(({ analysis, skipReason }) => analysis?.mayHoldGames && skipReason === undefined);
  const family = open.filter(({ analysis }) => analysis === table.analysis);
  // In a file with several headers, an answer must not apply to the other tables.
  const prefix =
    (table.firstLine > table.grid.sample[0]!.line && table.grid.isTruncated) ||
    countDistinct(tables.flatMap(({ analysis }) => (analysis?.mayHoldGames ? analysis : []))) > 1
      ? `${table.selector}!`
      : "";
  const answers = prompt.choices.map(({ label, roles }): Answer => {
    const columns = { ...options.columns };
    for (const [role, target] of Object.entries(roles) as [ColumnRole, readonly number[] | string][]) {
      const added = (typeof target === "string" ? [target] : formatColumnRanges(target)).map((column) =>
        prefix ? `${prefix}${column}` : column,
      );
      const all = [...[columns[role] ?? []].flat(), ...added];
      columns[role] = all.length === 1 ? all[0] : all;
    }
    return { label, options: { columns } };
  });
  if (open.length > family.length) {
    answers.unshift(
      createTablesAnswer(
        `Leave ${family.length > 1 ? "the tables with this header" : "this table"} out`,
        "skipTables",
        family,
        options,
      ),
    );
  }
  return createQuestionError({
    text: prompt.text,
    ...getTablePreview(table),
    columns: prompt.columns.map((column) => column + 1),
    answers,
  });
}

export function createTablesQuestion(
  doubts: readonly TableDoubt[],
  tables: readonly Table[],
  options: LogOptions,
): PinfallError {
  const { table, original } = doubts[0]!;
  const similar = doubts
    .filter(
      (doubt) => doubt.table.analysis === table.analysis && !doubt.original === !original && doubt.table !== original,
    )
    .map((doubt) => doubt.table);
  const subject =
    similar.length > 1 ? `${describeTable(table)} and ${similar.length - 1} more like it` : describeTable(table);
  const answers = [
    ...(tables.filter(getLayout).length > similar.length
      ? [createTablesAnswer(`Leave out ${subject}`, "skipTables", similar, options)]
      : []),
    ...(original
      ? [createTablesAnswer(`Leave out ${describeTable(original)}`, "skipTables", [original], options)]
      : []),
    createTablesAnswer(original ? "Count both" : `Count the games in ${subject}`, "keepTables", similar, options),
  ];
  const text = original
    ? `Many scores in ${describeTable(table)} are also in ${describeTable(original)}. Which should count?`
    : `Does ${describeTable(table)} hold games, or a summary such as totals or averages?`;
  const preview = getTablePreview(table);
  return createQuestionError({ text, ...preview, lines: preview.rows.map(({ line }) => line), answers });
}

/** Asks about the first of `suspects`, together with those that follow it directly. */
export function createRowsQuestion(
  suspects: readonly { row: Row; label: string }[],
  table: Table,
  options: LogOptions,
): PinfallError {
  const [run = []] = splitIntoRuns(suspects, ({ row }, previous) => row.line > previous.at(-1)!.row.line + 1);
  const labels = [...new Set(run.map(({ label }) => label))];
  const lines = [...new Set(run.map(({ row }) => row.line))];
  const [subject, pronoun] =
    lines.length > 1
      ? [`Lines ${lines[0]} to ${lines.at(-1)} may be totals, averages or other figures. Do they`, "them"]
      : [`Line ${lines[0]} may be a total, an average or another figure. Does it`, "it"];
  const { skipRows = [], keepRows = [] } = options;
  const answers = [
    { label: `No, leave ${pronoun} out`, options: { skipRows: [...skipRows, ...labels] } },
    { label: `Yes, count ${pronoun}`, options: { keepRows: [...keepRows, ...labels] } },
    ...(labels.length > 1 ? labels : []).map((label) => ({
      label: `Count only ${label ? quoteValue(label) : "the row without a label"}`,
      options: {
        keepRows: [...keepRows, label],
        skipRows: [...skipRows, ...labels.filter((other) => other !== label)],
      },
    })),
  ];
  const preview = getTablePreview(table);
  const rows = [...preview.rows.filter(({ line }) => line < lines[0]!), ...new Set(run.map(({ row }) => row))];
  return createQuestionError({ text: `${subject} hold a bowler's games?`, ...preview, rows, lines, answers });
}

/** Has no answers, but shows the table in which the user can pick columns. */
export function createNoGamesQuestion(tables: readonly Table[], reason = "No games were found"): PinfallError {
  const withRows = tables.filter((table) => listPreviewRows(table).length > 0);
  const table = withRows.find(({ raw, analysis }) => raw.header && analysis) ?? withRows[0];
  if (!table) return createQuestionError({ text: "The file is empty." });
  const { line, cells } = table.raw.header ?? listPreviewRows(table)[0]!;
  const headings = getNonEmptyCells(cells).slice(0, MAX_LISTED_HEADING_COUNT).map(quoteValue).join(", ");
  const requirement =
    "A table needs a column of marks or of single games' scores, or a column for each game, frame or ball.";
  return createQuestionError({
    text: `${reason}. Columns seen on line ${line}: ${headings}. ${requirement}`,
    ...getTablePreview(table),
  });
}
