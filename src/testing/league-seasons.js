// Generates seeded, synthetic league seasons, with one row for each bowler and night.

/** Returns random helpers backed by a linear congruential generator. */
export function createRandom(seed) {
  let state = Math.imul(seed, 2654435761) >>> 0;
  const drawFraction = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return {
    drawInteger: (limit) => Math.floor(drawFraction() * limit),
    drawBoolean: (probability) => drawFraction() < probability,
    shuffle: (items) =>
      items
        .map((item) => [drawFraction(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}

export const createRange = (length) => Array.from({ length }, (_, index) => index);

/**
 * Returns the rows of a season. Each element of a row's `scores` is a pin count, `{ written }` for an absence, or
 * `null` outside the line-up. A vacancy has no `bowler`. `position` is the row's true line-up position.
 *
 * @param shape.spread - The range of skills and scores. A small value makes ties common.
 * @param shape.exceptionRate - Scales the probability of absences, vacancies, substitutes and forfeits.
 * @param shape.annotated - Adds groups, prior totals, overrides and `forfeit` notes.
 */
export function generateSeason(seed, shape) {
  const { teams, weeks, size, games, spread = 60, exceptionRate = 0.08, annotated = false, firstWeek = 1 } = shape;
  const { drawInteger, drawBoolean, shuffle } = createRandom(seed);
  const drawAnnotation = (probability, fields) => (annotated && drawBoolean(probability) ? fields : {});

  function createBowler(bowler) {
    const skill = 150 + drawInteger(spread);
    const priorGames = 1 + drawInteger(12);
    const fields = {
      bowler,
      entering: drawBoolean(0.6) ? skill - 1 + drawInteger(3) : null,
      ...drawAnnotation(0.8, { group: drawBoolean(0.5) ? "Men" : "Women" }),
      ...drawAnnotation(0.3, { priorGames, priorPins: priorGames * skill + drawInteger(9) }),
    };
    return { skill, fields };
  }
  const rosters = createRange(teams).map((teamIndex) => ({
    fields: {
      team: `Team ${teamIndex + 1}`,
      ...drawAnnotation(0.5, { priorWon: (1 + drawInteger(20)) / 2, priorLost: drawInteger(10) }),
    },
    regulars: createRange(size).map((index) => createBowler(`Bowler ${teamIndex * size + index + 1}`)),
  }));
  const substitutes = createRange(teams).map((index) => createBowler(`Sub ${index + 1}`));
  const createAbsence = () => ({ written: drawBoolean(0.3) ? 100 + drawInteger(60) : null });

  function createLineUp({ regulars }, freeSubstitutes) {
    const isTeamAbsent = drawBoolean(exceptionRate / 2);
    const isTeamLate = drawBoolean(exceptionRate / 2);
    function createRow({ fields, skill }, { from = 0, to = games, isAbsent = isTeamAbsent } = {}) {
      const scores = createRange(games).map((game) => {
        if (game < from || game >= to) return null;
        if (isAbsent || (isTeamLate && game === 0) || drawBoolean(exceptionRate / 2)) return createAbsence();
        return skill - drawInteger(spread) + drawInteger(spread);
      });
      return { ...fields, ...(fields.bowler && drawAnnotation(0.05, { averageOverride: skill + 5 })), scores };
    }
    function createPositionRows(regular) {
      if (drawBoolean(exceptionRate)) {
        return [createRow({ fields: { bowler: null, entering: null } }, { isAbsent: true })];
      }
      if (drawBoolean(exceptionRate)) return [createRow(regular, { isAbsent: true })];
      if (freeSubstitutes.length === 0 || !drawBoolean(2 * exceptionRate)) return [createRow(regular)];
      const changeIndex = drawInteger(games);
      const substituteRow = createRow(freeSubstitutes.pop(), { from: changeIndex });
      return changeIndex === 0 ? [substituteRow] : [createRow(regular, { to: changeIndex }), substituteRow];
    }
    const rows = regulars.flatMap((regular, index) =>
      createPositionRows(regular).map((row) => ({ ...row, position: index + 1 })),
    );
    Object.assign(rows[drawInteger(rows.length)], drawAnnotation(0.05, { notes: "forfeit" }));
    Object.assign(rows[drawInteger(rows.length)], drawAnnotation(0.05, { pointsOverride: drawInteger(3) / 2 }));
    return rows;
  }

  return createRange(weeks).flatMap((weekIndex) => {
    const date = new Date(Date.UTC(2026, 8, 8 + 7 * weekIndex)).toJSON().slice(0, 10);
    const freeSubstitutes = shuffle(substitutes);
    return shuffle(rosters).flatMap((roster, laneIndex, rostersByLane) =>
      createLineUp(roster, freeSubstitutes).map((row) => ({
        week: firstWeek + weekIndex,
        date,
        ...roster.fields,
        opponent: rostersByLane[laneIndex ^ 1]?.fields.team ?? "Bye",
        lane: laneIndex + 1,
        ...row,
      })),
    );
  });
}

/** Converts rows to records as `readLog` returns them, one for each game. */
export function toRecords(rows) {
  return rows.flatMap(({ scores, lane, ...row }, rowIndex) =>
    scores.flatMap((score, gameIndex) => {
      if (score === null) return [];
      const result =
        typeof score === "number"
          ? { status: "total-only", total: score }
          : { status: "absent", stated: score.written, vacant: row.bowler === null };
      return [{ line: rowIndex + 2, lane: lane ? String(lane) : null, ...row, number: gameIndex + 1, ...result }];
    }),
  );
}

const OPTIONAL_COLUMNS = [
  ["Group", "group"],
  ["Prior games", "priorGames"],
  ["Prior pins", "priorPins"],
  ["Prior won", "priorWon"],
  ["Prior lost", "priorLost"],
  ["Average override", "averageOverride"],
  ["Points override", "pointsOverride"],
  ["Notes", "notes"],
];

/** Formats rows as CSV. Positions are left to row order, and optional columns appear only if a row uses them. */
export function formatSeasonCsv(rows) {
  const optionalColumns = OPTIONAL_COLUMNS.filter(([, field]) => rows.some((row) => field in row));
  const formatScore = (score) =>
    score === null || typeof score === "number" ? score : score.written ? `a${score.written}` : "absent";
  const header = [
    ...["Week", "Date", "Team", "Opponent", "Bowler", "Entering Avg"],
    ...rows[0].scores.map((_, index) => `Game ${index + 1}`),
    ...optionalColumns.map(([heading]) => heading),
  ];
  const lines = rows.map((row) => [
    ...[row.week, row.date, row.team, row.opponent, row.bowler ?? "Vacant", row.entering],
    ...row.scores.map(formatScore),
    ...optionalColumns.map(([, field]) => row[field]),
  ]);
  return `${[header, ...lines].join("\n")}\n`;
}

/**
 * Parses a compact season for tests into records, one row per line, starting at line 2:
 * `WEEK TEAM OPPONENT BOWLER[@ENTERING] SCORE... [FIELD=VALUE]...`.
 * A score is a pin count, `a` for absent, `a150` for a written stand-in score, or `_` for a blank cell.
 *
 * @param getOverrides - Returns fields to replace in each record.
 */
export function parseSeason(text, getOverrides = () => ({})) {
  const parseScore = (cell) =>
    cell === "_" ? null : cell[0] === "a" ? { written: Number(cell.slice(1)) || null } : Number(cell);
  const parseField = (cell) => cell.split("=").map((part) => (Number.isNaN(Number(part)) ? part : Number(part)));
  const rows = text
    .trim()
    .split("\n")
    .map((line) => {
      const [week, team, opponent, name, ...cells] = line.trim().split(/ +/);
      const [bowler, entering] = name.split("@");
      return {
        week: Number(week),
        team,
        opponent,
        bowler: bowler === "Vacant" ? null : bowler,
        entering: Number(entering) || null,
        scores: cells.filter((cell) => !cell.includes("=")).map(parseScore),
        ...Object.fromEntries(cells.filter((cell) => cell.includes("=")).map(parseField)),
      };
    });
  return toRecords(rows).map((record) => ({ ...record, ...getOverrides(record) }));
}
