// Converts the records of a score file to the page's records, and gives each game its import key.
import { getOrCompute, groupBy } from "../../util/collections.js";
import { counts, nameKey, type PlayedGame } from "../../index.js";
import { TeamList } from "../model/change-set-builder.js";
import { createPerson } from "../model/people.js";
import {
  createRecords,
  EMPTY_GAME,
  EMPTY_OUTING,
  toScore,
  type ActionContext,
  type GameKind,
  type GameRecord,
  type Labels,
  type Outing,
  type Person,
} from "../model/records.js";
import { MAX_COUNT } from "../model/schemas.js";
import type { ImportBatch } from "../model/state.js";

interface NumberedRecord {
  readonly record: PlayedGame;
  readonly number: number;
}

/**
 * Splits one bowler's records of one date and event into series, starting a new one where a game number repeats.
 * Undated records form a single series. A record that does not count, such as an absence, still takes a number.
 */
function splitIntoSeries(records: readonly PlayedGame[]): NumberedRecord[][] {
  const seriesList: NumberedRecord[][] = [[]];
  const usedNumbers = new Set<number>();
  let maxNumber = 0;
  for (const record of records) {
    if (record.date && record.number && usedNumbers.has(record.number)) {
      seriesList.push([]);
      usedNumbers.clear();
      maxNumber = 0;
    }
    const number = record.number && !usedNumbers.has(record.number) ? record.number : maxNumber + 1;
    usedNumbers.add(number);
    maxNumber = Math.max(maxNumber, number);
    if (counts(record)) seriesList.at(-1)!.push({ record, number });
  }
  return seriesList.filter(({ length }) => length > 0);
}

function getOccasionKey({ date, week, event, practice, rules, frameCount }: PlayedGame): string {
  const kind = [rules ?? EMPTY_OUTING.rules, frameCount ?? EMPTY_OUTING.frameCount];
  return [date, week, practice === true, ...kind, nameKey(event ?? "")].join();
}

/** Returns the fields of the outing of `series`. A file has labels for each game, so distinct values are joined. */
function getSeriesLabels(
  series: readonly NumberedRecord[],
  defaultDate: string | null,
): Labels & GameKind & Pick<Outing, "date" | "week"> {
  const joinLabels = (label: "centre" | "lane" | "pattern" | "notes"): string =>
    series.some(({ record }) => record[label])
      ? [...new Set(series.map(({ record }) => record[label]))].filter(Boolean).join("; ")
      : "";
  const { date, week, event, practice, rules, frameCount } = series[0]!.record;
  return {
    date: date ?? defaultDate,
    week: week ?? null,
    event: event ?? "",
    practice: practice ?? false,
    centre: joinLabels("centre"),
    lane: joinLabels("lane"),
    pattern: joinLabels("pattern"),
    notes: joinLabels("notes"),
    rules: rules ?? EMPTY_OUTING.rules,
    frameCount: frameCount ?? EMPTY_OUTING.frameCount,
  };
}

function incrementCount(countsByKey: Map<string, number>, key: string): number {
  const previousCount = countsByKey.get(key) ?? 0;
  countsByKey.set(key, previousCount + 1);
  return previousCount;
}

/**
 * Returns the games of a file as a batch. Series of different bowlers share an outing if all their labels are equal.
 *
 * @param records All records in file order, including problems and absences.
 * @param defaultDate The date that the user gave for undated records. It is not part of their import keys.
 */
export function createFileBatch(
  records: readonly PlayedGame[],
  fileName: string,
  { id, time }: ActionContext,
  defaultDate: string | null = null,
): ImportBatch {
  const people: Person[] = [];
  const outings = new Map<string, { outing: Outing; teamList: TeamList }>();
  const games: GameRecord[] = [];

  for (const bowlerRecords of groupBy(records, ({ bowler }) => nameKey(bowler ?? "")).values()) {
    const seriesList = [...groupBy(bowlerRecords, getOccasionKey).values()].flatMap(splitIntoSeries);
    if (seriesList.length === 0) continue;
    const person = createPerson(`${id}-p${people.length}`, bowlerRecords[0]!.bowler ?? "");
    people.push(person);
    const [seriesCountsByDate, seriesCountsByLabels] = [new Map<string, number>(), new Map<string, number>()];

    for (const series of seriesList) {
      const { date = null, week = null } = series[0]!.record;
      const seriesIndex = incrementCount(seriesCountsByDate, `${date} ${week}`);
      const labels = getSeriesLabels(series, defaultDate);
      const labelsKey = Object.values(labels).join("\0");
      const { outing, teamList } = getOrCompute(
        outings,
        labelsKey + incrementCount(seriesCountsByLabels, labelsKey),
        () => {
          const newList = new TeamList();
          // The fraction of a millisecond keeps the outings of one date in file order.
          const times = { begun: time + outings.size / records.length, changed: time };
          const newOuting = {
            ...EMPTY_OUTING,
            ...labels,
            ...times,
            id: `${id}-o${outings.size}`,
            teams: newList.teams,
          };
          return { outing: newOuting, teamList: newList };
        },
      );

      for (const { record, number } of series) {
        const [team, total] = [record.team ?? "", record.game?.total ?? record.total!];
        games.push({
          ...EMPTY_GAME,
          id: `${id}-${games.length}`,
          outing: outing.id,
          person: person.id,
          teamId: teamList.getOrCreate(team),
          number,
          ...(record.game ? toScore(record.game) : { total }),
          handicap: record.handicap && record.handicap <= MAX_COUNT ? record.handicap : 0,
          ball: record.ball ?? "",
          source: fileName,
          importKey: { bowler: person.name, date, week, seriesIndex, number, event: labels.event, team, total },
          changed: time,
        });
      }
    }
  }
  const outingList = Array.from(outings.values(), ({ outing }) => outing);
  return { kind: "file", ...createRecords(people, outingList, games) };
}
