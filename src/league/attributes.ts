// Reads the values that may be written on any one row of a bowler, a team or a night, and reports conflicts.
import type { PlayedGame } from "../game/played-game.js";
import { DEFAULT_GAME_CONFIG } from "../rules/game-config.js";
import { computeAverage } from "../stats/average.js";
import { getMaxScore, resolveRecordConfig } from "../stats/counted.js";
import type { DiagnosticCollector } from "./diagnostics.js";
import type { Member, Slot } from "./line-ups.js";
import { PROBLEMS } from "./messages.js";
import { NameRegistry, type Entity } from "./names.js";
import type { TeamNight } from "./nights.js";
import type { GameTotals, PriorPoints } from "./types.js";

const FIELD_LABELS = {
  entering: "entering average",
  group: "group",
  averageOverride: "average override",
  pointsOverride: "points override",
  priorGames: "prior game count",
  priorPins: "prior pinfall",
  priorWon: "number of prior points won",
  priorLost: "number of prior points lost",
};

type Field = keyof typeof FIELD_LABELS;

export interface Attributes {
  readonly enteringAverages: ReadonlyMap<Entity, number>;
  readonly groups: ReadonlyMap<Entity, Entity>;
  readonly priorTotals: ReadonlyMap<Entity, GameTotals>;
  readonly priorPoints: ReadonlyMap<Entity, PriorPoints>;
  readonly averageOverrides: ReadonlyMap<Member, number>;
  /** The record that holds each night's `pointsOverride`. */
  readonly pointsOverrides: ReadonlyMap<TeamNight, PlayedGame>;
}

/** Keeps the first record that gives `field` for each owner, and reports later records with a different value. */
class FieldCollector<Owner> {
  readonly records = new Map<Owner, PlayedGame>();

  constructor(
    private readonly field: Field,
    private readonly problems: DiagnosticCollector,
    private readonly normalize = (value: PlayedGame[Field]): unknown => value,
  ) {}

  add(owner: Owner, ownerName: string, record: PlayedGame): void {
    const { field, normalize } = this;
    const first = this.records.get(owner);
    if (!first) this.records.set(owner, record);
    else if (normalize(record[field]) !== normalize(first[field])) {
      const subject = `${FIELD_LABELS[field]} of ${ownerName}`;
      this.problems.add(record, PROBLEMS.conflictingValues(subject, field, record, first));
    }
  }

  mapRecords<Value>(getValue: (record: PlayedGame, owner: Owner) => Value): Map<Owner, Value> {
    return new Map(Array.from(this.records, ([owner, record]) => [owner, getValue(record, owner)]));
  }
}

/** Returns `average` without its fraction. Reports it if it exceeds the best possible game. */
function validateAverage(average: number, subject: string, record: PlayedGame, problems: DiagnosticCollector): number {
  const maxScore = getMaxScore(resolveRecordConfig(record, DEFAULT_GAME_CONFIG));
  if (average > maxScore) problems.add(record, PROBLEMS.averageTooHigh(subject, average, maxScore));
  return Math.floor(average);
}

function combinePriorTotals(
  games: ReadonlyMap<Entity, PlayedGame>,
  pins: ReadonlyMap<Entity, PlayedGame>,
  problems: DiagnosticCollector,
): Map<Entity, GameTotals> {
  const priorTotals = new Map<Entity, GameTotals>();
  for (const [bowler, record] of new Map([...games, ...pins])) {
    const totals = { games: games.get(bowler)?.priorGames ?? 0, pinfall: pins.get(bowler)?.priorPins ?? 0 };
    if (totals.games === 0 || totals.pinfall === 0) problems.add(record, PROBLEMS.incompletePriorTotals(bowler.name));
    else {
      validateAverage(
        computeAverage(totals.pinfall, totals.games),
        `prior average of ${bowler.name}`,
        record,
        problems,
      );
    }
    priorTotals.set(bowler, totals);
  }
  return priorTotals;
}

function combinePriorPoints(
  won: ReadonlyMap<Entity, PlayedGame>,
  lost: ReadonlyMap<Entity, PlayedGame>,
): Map<Entity, PriorPoints> {
  const teams = [...won.keys(), ...lost.keys()];
  return new Map(
    teams.map((team) => [team, { won: won.get(team)?.priorWon ?? 0, lost: lost.get(team)?.priorLost ?? 0 }]),
  );
}

/** A value of 0 means none, as spreadsheet formulas give it for an empty cell, except in a points override. */
export function readAttributes(nights: readonly TeamNight[], problems: DiagnosticCollector): Attributes {
  const groupNames = new NameRegistry();
  const entering = new FieldCollector<Entity>("entering", problems);
  const group = new FieldCollector<Entity>("group", problems, (name) => groupNames.intern(name as string));
  const priorGames = new FieldCollector<Entity>("priorGames", problems);
  const priorPins = new FieldCollector<Entity>("priorPins", problems);
  const priorWon = new FieldCollector<Entity>("priorWon", problems);
  const priorLost = new FieldCollector<Entity>("priorLost", problems);
  const averageOverride = new FieldCollector<Member>("averageOverride", problems);
  const pointsOverride = new FieldCollector<TeamNight>("pointsOverride", problems);

  function readSlot(night: TeamNight, { member, record }: Slot): void {
    const { team } = night;
    const { bowler } = member;
    if (record.priorWon) priorWon.add(team, team.name, record);
    if (record.priorLost) priorLost.add(team, team.name, record);
    if (typeof record.pointsOverride === "number") pointsOverride.add(night, team.name, record);
    if (!bowler) {
      if (record.averageOverride) problems.add(record, PROBLEMS.vacancyOverride);
      return;
    }
    if (record.entering) entering.add(bowler, bowler.name, record);
    if (groupNames.intern(record.group)) group.add(bowler, bowler.name, record);
    if (record.priorGames) priorGames.add(bowler, bowler.name, record);
    if (record.priorPins) priorPins.add(bowler, bowler.name, record);
    if (record.averageOverride) averageOverride.add(member, bowler.name, record);
  }
  for (const night of nights) {
    night.lineUp.members.forEach(({ slots }) => slots.forEach((slot) => readSlot(night, slot)));
  }

  return {
    enteringAverages: entering.mapRecords((record, { name }) =>
      validateAverage(record.entering!, `entering average of ${name}`, record, problems),
    ),
    groups: group.mapRecords((record) => groupNames.intern(record.group)!),
    priorTotals: combinePriorTotals(priorGames.records, priorPins.records, problems),
    priorPoints: combinePriorPoints(priorWon.records, priorLost.records),
    averageOverrides: averageOverride.mapRecords((record, { bowler }) =>
      validateAverage(record.averageOverride!, `average override of ${bowler!.name}`, record, problems),
    ),
    pointsOverrides: pointsOverride.records,
  };
}
