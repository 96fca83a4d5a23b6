// A reference implementation of league standings that shares no code with the package. It keeps no running totals:
// like a spreadsheet formula, each value is a new search through the rows of `generateSeason`.

const computeSum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const findMax = (numbers) => (numbers.length > 0 ? Math.max(...numbers) : null);
const listBowledScores = (rows) => rows.flatMap(({ scores }) => scores.filter((score) => typeof score === "number"));
const findField = (rows, field) => rows.find((row) => (row[field] ?? null) !== null)?.[field] ?? null;
const sumField = (items, field) => computeSum(items.map((item) => item[field]));
const listDistinct = (items, field) => [...new Set(items.map((item) => item[field]))];

/** Returns `percent` of `amount` without the fraction, by counting up instead of dividing. */
function takePercent(percent, amount) {
  let result = 0;
  while ((result + 1) * 100 <= percent * amount) result++;
  return result;
}

/** Returns the fraction of a contest's points under each of "won", "lost" and "unearned". */
const createOutcome = (kind) => ({ won: 0, lost: 0, unearned: 0, [kind]: 1 });
const compareScores = (own, opposing) =>
  own === opposing ? { won: 0.5, lost: 0.5, unearned: 0 } : createOutcome(own > opposing ? "won" : "lost");
const isTargetReached = (cells) => sumField(cells, "pins") >= sumField(cells, "target");
const isAnyPresent = (cells) => cells.some(({ isPresent }) => isPresent);

/** @param excludedFromHighs - The names of the substitutes. */
export function computeOracleStandings(rows, options, excludedFromHighs = []) {
  const { handicap, teamHandicap, establish, points = { game: 1, series: 1 }, matchPoints, absentMatch } = options;
  const { blind = 10, vacancy = 120, earnMargin = 10, minLineUp = 1 } = options;
  const { from, to } = options.weeks ?? { from: 1, to: rows.at(-1).week };
  const gameIndexes = [...rows[0].scores.keys()];

  const getUncappedHandicap = (average) => (handicap ? takePercent(handicap.percent, handicap.base - average) : 0);
  const getHandicap = (average) => Math.min(getUncappedHandicap(average), handicap?.max ?? Infinity);

  function getTotalsBefore(bowler, week) {
    const bowlerRows = rows.filter((row) => row.bowler === bowler);
    const scores = listBowledScores(bowlerRows.filter((row) => row.week < week));
    const games = scores.length + findField(bowlerRows, "priorGames");
    const pinfall = computeSum(scores) + findField(bowlerRows, "priorPins");
    return { games, pinfall, average: games > 0 ? Math.trunc(pinfall / games) : null };
  }

  function getAverage(bowler, week) {
    if (bowler === null) return null;
    const bowlerRows = rows.filter((row) => row.bowler === bowler);
    const nightRows = bowlerRows.filter((row) => row.week === week);
    const tonight = listBowledScores(nightRows);
    const { games, average } = getTotalsBefore(bowler, week);
    const entering = findField(bowlerRows, "entering");
    return (
      findField(nightRows, "averageOverride") ??
      (games < establish ? (entering ?? average) : (average ?? entering)) ??
      (tonight.length > 0 ? Math.trunc(computeSum(tonight) / tonight.length) : null)
    );
  }

  /** Returns one cell for each position and game of a team's night; none for a bye. */
  function listCells(team, week) {
    const nightRows = rows.filter((row) => row.team === team && row.week === week);
    const isForfeit = (game) =>
      findField(nightRows, "notes") === "forfeit" ||
      nightRows.filter(({ scores }) => typeof scores[game] === "number").length < minLineUp;
    return nightRows.flatMap(({ bowler, position, scores }) => {
      const average = getAverage(bowler, week);
      const blindScore = typeof blind === "number" ? average - blind : takePercent(blind.percent, average);
      return scores.flatMap((cell, game) => {
        if (cell === null) return [];
        const isPresent = typeof cell === "number";
        const score = isPresent ? cell : (cell.written ?? (average === null ? vacancy : blindScore));
        const added = average === null ? getUncappedHandicap(score) : getHandicap(average);
        const [pins, total] = isForfeit(game) ? [0, 0] : [score, score + added];
        const counted = average ?? vacancy;
        const target = counted - earnMargin;
        return { bowler, position, game, isPresent, isForfeit: isForfeit(game), pins, total, average: counted, target };
      });
    });
  }

  function getTeamTotal(cells, opposingCells) {
    if (!teamHandicap) return sumField(cells, "total");
    const sumAverages = (list, game) =>
      sumField(
        list.filter((cell) => cell.game === game),
        "average",
      );
    const handicaps = listDistinct(
      cells.filter(({ isForfeit }) => !isForfeit),
      "game",
    ).map((game) => {
      const base = teamHandicap.base === "opponent" ? sumAverages(opposingCells, game) : teamHandicap.base;
      return takePercent(teamHandicap.percent, base - sumAverages(cells, game));
    });
    return sumField(cells, "pins") + computeSum(handicaps);
  }

  // `every` is true for the empty list of a bye, which is treated like a forfeit.
  const isAllForfeit = (cells) => cells.every(({ isForfeit }) => isForfeit);

  function decideTeamContest(own, opposing) {
    if (isAllForfeit(own)) return createOutcome("lost");
    if (isAllForfeit(opposing)) return createOutcome(isTargetReached(own) ? "won" : "unearned");
    return compareScores(getTeamTotal(own, opposing), getTeamTotal(opposing, own));
  }

  function decidePositionContest(own, opposing) {
    if (isAllForfeit(own)) return createOutcome("lost");
    if (isAllForfeit(opposing)) return createOutcome(isAnyPresent(own) && isTargetReached(own) ? "won" : "unearned");
    const presentSides = [own, opposing].filter(isAnyPresent);
    if (absentMatch === "play" || presentSides.length === 2) {
      return compareScores(sumField(own, "total"), sumField(opposing, "total"));
    }
    if (presentSides.length === 0) return createOutcome("unearned");
    return createOutcome(isTargetReached(presentSides[0]) === (presentSides[0] === own) ? "won" : "lost");
  }

  /** Returns the bowler credited with a position's result: the first of those who bowled most of its games. */
  function findCreditedBowler(cells) {
    const names = cells.filter(({ isPresent }) => isPresent).map(({ bowler }) => bowler);
    const countGames = (name) => names.filter((other) => other === name).length;
    return names.find((name) => names.every((other) => countGames(other) <= countGames(name)));
  }

  function scoreSide(team, week) {
    const nightRows = rows.filter((row) => row.team === team && row.week === week);
    const sides = [listCells(team, week), listCells(nightRows[0].opponent, week)];
    const contests = [...gameIndexes, "series"].flatMap((part) => {
      const kind = part === "series" ? "series" : "game";
      const partSides = sides.map((cells) => cells.filter(({ game }) => part === "series" || game === part));
      const positionContests = (matchPoints ? listDistinct(nightRows, "position") : []).map((position) => {
        const [own, opposing] = partSides.map((cells) => cells.filter((cell) => cell.position === position));
        return { value: matchPoints[kind], bowler: findCreditedBowler(own), ...decidePositionContest(own, opposing) };
      });
      return [{ value: points[kind], ...decideTeamContest(...partSides) }, ...positionContests];
    });
    const override = findField(nightRows, "pointsOverride");
    const result =
      override === null
        ? sumContests(contests)
        : { won: override, lost: sumField(contests, "value") - override, unearned: 0 };
    return {
      week,
      team,
      contests,
      ...result,
      scratch: sumField(sides[0], "pins"),
      withHandicap: getTeamTotal(...sides),
    };
  }

  function sumContests(contests) {
    const sumKind = (kind) => computeSum(contests.map((contest) => contest[kind] * contest.value));
    return { won: sumKind("won"), lost: sumKind("lost"), unearned: sumKind("unearned") };
  }

  const countedRows = rows.filter(({ week }) => week >= from && week <= to);
  const teamNames = listDistinct(countedRows, "team");
  const sides = listDistinct(countedRows, "week").flatMap((week) => teamNames.map((team) => scoreSide(team, week)));
  const teams = teamNames.map((team) => {
    const teamSides = sides.filter((side) => side.team === team);
    const priorRows = from === 1 || from < rows[0].week ? rows.filter((row) => row.team === team) : [];
    return {
      team,
      won: sumField(teamSides, "won") + findField(priorRows, "priorWon"),
      lost: sumField(teamSides, "lost") + findField(priorRows, "priorLost"),
      unearned: sumField(teamSides, "unearned"),
      scratch: sumField(teamSides, "scratch"),
      withHandicap: sumField(teamSides, "withHandicap"),
    };
  });
  const isAhead = (a, b) => a.won > b.won || (a.won === b.won && a.withHandicap > b.withHandicap);

  const rowsToDate = rows.filter(({ week, bowler }) => week <= to && bowler !== null);

  function findBest(bowler, kind, withHandicap) {
    const candidates = rowsToDate
      .filter((row) => row.bowler === bowler)
      .flatMap((row) => {
        const added = withHandicap ? getHandicap(getAverage(bowler, row.week)) : 0;
        const scores = listBowledScores([row]).map((score) => score + added);
        return kind === "game" ? scores : scores.length === gameIndexes.length ? computeSum(scores) : [];
      });
    return withHandicap && !handicap ? null : findMax(candidates);
  }

  const bowlers = listDistinct(rowsToDate, "bowler").map((bowler) => {
    // In week `to + 0.5` nothing is bowled, and all of week `to` is earlier.
    const nextAverage = getAverage(bowler, to + 0.5);
    const contests = sides.flatMap((side) => side.contests).filter((contest) => contest.bowler === bowler);
    return {
      bowler,
      ...getTotalsBefore(bowler, to + 0.5),
      high: findBest(bowler, "game", false),
      highSeries: findBest(bowler, "series", false),
      handicap: handicap && nextAverage !== null ? getHandicap(nextAverage) : null,
      matchPoints: matchPoints ? sumContests(contests) : null,
    };
  });

  function findHighs(group) {
    const names = listDistinct(
      rowsToDate.filter((row) => !group || row.group === group),
      "bowler",
    );
    const findLeaders = (kind, withHandicap) => {
      const entries = names
        .filter((name) => !excludedFromHighs.includes(name))
        .map((name) => [name, findBest(name, kind, withHandicap)])
        .filter(([, score]) => score !== null);
      return Object.fromEntries(entries.filter(([, score]) => entries.filter(([, other]) => other > score).length < 3));
    };
    return {
      game: findLeaders("game", false),
      series: findLeaders("series", false),
      gameWithHandicap: findLeaders("game", true),
      seriesWithHandicap: findLeaders("series", true),
    };
  }

  return {
    teams: teams.map((team) => ({ place: 1 + teams.filter((other) => isAhead(other, team)).length, ...team })),
    bowlers,
    findHighs,
  };
}
