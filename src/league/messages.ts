// The text of problems and warnings. Each says what is wrong, where any conflicting row is, and what to change.
import type { PlayedGame } from "../game/played-game.js";
import { quoteValue } from "../rules/errors.js";
import type { GameConfig } from "../rules/game-config.js";

/** The fields of a `TeamNight` that messages use. */
interface Night {
  readonly team: { readonly name: string };
  readonly week: number;
  readonly date: string | null;
  readonly firstRecord: PlayedGame;
}

/** A team's night with its line-up size in some games. */
interface SizedNight {
  readonly night: Night;
  readonly size: number;
}

/** Returns "line 7", followed by the sheet and file of `record` where they differ from those of `origin`. */
function formatLocation({ file, sheet, line }: PlayedGame, origin: PlayedGame): string {
  if (line === undefined) return "another row";
  const containers = [sheet !== origin.sheet && sheet && `sheet ${quoteValue(sheet)}`, file !== origin.file && file];
  return [`line ${line}`, ...containers.filter(Boolean)].join(" of ");
}

const formatNight = ({ week, team }: Night): string => `In week ${week}, ${team.name}`;
const formatConfig = ({ rules, frameCount }: GameConfig): string => `${frameCount} frames of ${rules}`;
const formatGames = (numbers: readonly number[]): string =>
  `game${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}`;

export function formatMissingColumns(information: string, columns: string): string {
  return `The season does not say ${information}. Add ${columns}, as in:
  Week,Team,Opponent,Bowler,Game 1,Game 2,Game 3
  1,Aces,Bees,Ana,152,188,165`;
}

/** Message templates by problem type. `record` is the row that the problem is reported on. */
export const PROBLEMS = {
  unfinishedGame: "This game is not finished. Complete it, or write its total.",
  missingWeek: "This game has no week. Write its number.",
  missingDate: "This game has no date. Write the date, with its year.",
  missingTeam: "This game has no team. Write the team that it was bowled for.",
  missingBowler: "This game has no bowler. Write a name, or Vacant.",
  byeWithScores: "A bye bowls no games. Write the team that this one was bowled for.",
  vacancyOverride: "A vacancy has no average to override. Write its stand-in score for each game instead.",

  mixedGameConfigs: (record: PlayedGame, config: GameConfig, other: PlayedGame, expected: GameConfig): string =>
    `This game is ${formatConfig(config)}, but ${formatLocation(other, record)} has ${formatConfig(expected)}. ` +
    "They cannot share an average: keep one kind.",

  conflictingValues: (subject: string, field: keyof PlayedGame, record: PlayedGame, other: PlayedGame): string =>
    `The ${subject} is ${quoteValue(record[field])} here, but ${quoteValue(other[field])} ` +
    `on ${formatLocation(other, record)}. Keep one; it need only be written once.`,

  averageTooHigh: (subject: string, average: number, maxScore: number): string =>
    `The ${subject} is ${average}, more than the best possible game, ${maxScore}. Correct it.`,

  incompletePriorTotals: (bowler: string): string =>
    `${bowler} has only one of Prior games and Prior pins. Write both, or neither.`,

  overrideTooHigh: (night: Night, override: number, available: number): string =>
    `${formatNight(night)} have a points override of ${override}, but the match is worth ${available}. ` +
    "Correct the override, or the rules for points.",

  renamedTeam: (night: Night, former: Night): string =>
    `${formatNight(night)} have the bowlers who were ${former.team.name} in week ${former.week}, ` +
    `from ${formatLocation(former.firstRecord, night.firstRecord)}. Give the team one name for the whole season.`,

  duplicateBowler: (bowler: string, record: PlayedGame, other: PlayedGame): string =>
    `${bowler} is already in this week's line-up, on ${formatLocation(other, record)}. ` +
    "Delete one row, correct its week, or give two people different names.",

  bowlerOnTwoTeams: (bowler: string, record: PlayedGame, night: Night, other: Night): string =>
    `In week ${night.week}, ${bowler} is in the line-up for ${night.team.name} here and for ${other.team.name} ` +
    `from ${formatLocation(other.firstRecord, record)}. ` +
    "Correct the name or the team, or give two people different names.",

  missingGameNumbers: (night: Night): string =>
    `${formatNight(night)} have more games for some bowlers than for others. Add the missing game or absence; ` +
    "for a change of line-up, add a Game column with each game's number.",

  unequalLineUps: (record: PlayedGame, numbers: readonly number[], smaller: SizedNight, larger: SizedNight): string =>
    `${formatNight(smaller.night)} have ${smaller.size} in the line-up for ${formatGames(numbers)}, and ` +
    `${larger.night.team.name} have ${larger.size} (from ${formatLocation(larger.night.firstRecord, record)}). ` +
    "Add the missing score, write absent, add a Vacant row, or delete a row too many.",

  incompleteMatch: (night: Night, numbers: readonly number[], expectedCount: number): string =>
    `In week ${night.week}, the match of ${night.team.name} has only ${formatGames(numbers)}, but the league bowls ` +
    `${expectedCount}. Add the missing scores. If the match was cut short, write its points under Points override.`,

  extraGames: (night: Night, numbers: readonly number[], expectedCount: number): string =>
    `In week ${night.week}, the match of ${night.team.name} has ${formatGames(numbers)}, but the league bowls ` +
    `${expectedCount}. Delete the extra scores, or write the match's points under Points override.`,

  nonAdjacentRows: (night: Night): string =>
    `In week ${night.week}, the rows of ${night.team.name} are not adjacent, so their order does not give the ` +
    "positions for match points. Put them together in line-up order, or add a Position column.",

  duplicatePosition: (night: Night, position: number, record: PlayedGame, other: PlayedGame): string =>
    `${formatNight(night)} have two bowlers in position ${position}, here and on ${formatLocation(other, record)}. ` +
    "Correct one position.",

  unmatchedPosition: (night: Night, position: number, opponent: Night): string =>
    `${formatNight(night)} have a bowler in position ${position}, but ${opponent.team.name} do not in the same game. ` +
    "Number the positions of both teams from 1.",

  conflictingPairing: (night: Night, column: "opponent" | "lane", record: PlayedGame, other: PlayedGame): string =>
    `In week ${night.week}, the ${column} of ${night.team.name} is ${quoteValue(record[column])} here, but ` +
    `${quoteValue(other[column])} on ${formatLocation(other, record)}. Correct the ${column}, the team or the week.`,

  missingOpponent: (night: Night): string => `${formatNight(night)} have no opponent and no lane. Write one, or Bye.`,

  selfOpponent: (night: Night): string =>
    `${formatNight(night)} name themselves as opponent. Write the other team, or Bye.`,

  opponentWithoutGames: (night: Night, opponent: string): string =>
    `${formatNight(night)} name ${opponent} as opponent, who have no games that week. ` +
    "Correct the name, add their rows (marked absent, for a forfeit), or write Bye.",

  asymmetricOpponents: (night: Night, record: PlayedGame, other: Night, othersOpponent: string): string =>
    `${formatNight(night)} name ${other.team.name} as opponent, who name ${othersOpponent} ` +
    `on ${formatLocation(other.firstRecord, record)}. Correct a team or an opponent, so that the two name each other.`,

  invalidLane: ({ lane }: PlayedGame): string =>
    `${quoteValue(lane)} is not a lane. Write one number, such as 7, or a pair, such as 7-8.`,

  aloneOnLanes: (night: Night, lane: number): string =>
    `${formatNight(night)} are alone on lanes ${lane}-${lane + 1}. ` +
    "Correct the lane, add their opponent's rows, or write Bye as their lane.",

  tooManyTeamsOnLanes: (nights: readonly Night[], lane: number): string =>
    `In week ${nights[0]!.week}, lanes ${lane}-${lane + 1} have ${nights.length} teams: ` +
    `${nights.map(({ team }) => team.name).join(", ")}. Correct a lane or a team's name.`,

  wrongYear: (night: Night, previous: Night): string =>
    `Week ${night.week} is dated ${night.date} here, but week ${previous.week} is dated ${previous.date} ` +
    `on ${formatLocation(previous.firstRecord, night.firstRecord)}. Correct the year.`,

  dateGap: (night: Night, other: Night, dayCount: number): string =>
    `The date ${night.date} is ${dayCount} days from ${other.date} on ` +
    `${formatLocation(other.firstRecord, night.firstRecord)}, with no games in between. ` +
    "Correct the year. If both dates are right, add a Week column.",
};

/** Message templates by warning type. */
export const WARNINGS = {
  zeroScore: "A score of 0 counts as written. For an absentee's score, write absent instead.",
  noEnteringAverages:
    "The rules speak of entering averages, but none was read. If the file has them, head their column Entering Avg.",
  unusedHandicaps: "The file has handicaps, but these standings are scratch: no handicap rule is set.",

  similarNames: (first: string, second: string, pluralNoun: string): string =>
    `${first} and ${second} count as two ${pluralNoun}. If they are one, correct the spelling.`,

  outOfOrder: ({ team, week, date }: Night, order: "before" | "after", otherWeek: number): string =>
    `${team.name} bowled week ${week} on ${date}, ${order} week ${otherWeek}, with the averages of that day.`,

  missingPriorPoints: ({ team }: Night): string =>
    `${team.name} have no Prior won, so they start with 0 points. Write their points, or 0.`,

  blankGamesForfeited: (night: Night, numbers: readonly number[]): string =>
    `${formatNight(night)} have no scores for ${formatGames(numbers)}, which counts as a forfeit.`,

  ignoredForfeitNote: ({ notes }: PlayedGame): string =>
    `The note ${quoteValue(notes)} changes nothing. To forfeit this team's night, write only forfeit.`,

  unbalancedOverride: (night: Night, won: number, opponent: Night, opponentWon: number, available: number): string =>
    `${formatNight(night)} have a points override of ${won}, and ${opponent.team.name} won ${opponentWon}, ` +
    `of ${available} points. An override changes only its own team: write one for each team to move points.`,
};
