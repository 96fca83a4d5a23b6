// The texts of `--help` and `--version`. Lines are at most 80 columns wide.
import { readFileSync } from "node:fs";
import { RULES_NAMES } from "../index.js";
import { COLUMN_ROLES } from "../logs/index.js";
import { wrapText } from "./terminal/table.js";

const MAX_LINE_LENGTH = 80;
const DESCRIPTION_INDENT = " ".repeat(23);

export function readVersion(): string {
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Wraps an option's description, for one that contains a generated list. */
function wrapDescription(text: string): string {
  return wrapText(text, MAX_LINE_LENGTH - DESCRIPTION_INDENT.length).join(`\n${DESCRIPTION_INDENT}`);
}

const GAME_OPTIONS = `  --rules NAME         ${wrapDescription(`Rule set: ${RULES_NAMES.join(", ")} (default: tenpin)`)}
  --frames N           Number of frames in a game (default: 10)`;

const HANDICAP_OPTIONS = `  --handicap P/BASE    Handicap of P percent of BASE minus the bowler's average,
                       such as 90/220 (default: none)
  --max-handicap N     Maximum handicap for one game (default: none)`;

const FILE_OPTIONS = `Reading options (if a file is ambiguous, Pinfall asks and suggests these):
  --column ROLE=COLUMN Map a column to a role; repeatable. COLUMN is a heading,
                       a number from 1, or a range such as 2-4. For bowler,
                       date, event, team and week it can also be @sheet (the
                       sheet's name) or @title (the title above the table).
                       The prefix SHEET! or LINE! restricts it to one table.
                       ${wrapDescription(`Roles: ${COLUMN_ROLES.join(", ")}`)}
  --sheet NAME         Read only this sheet of a workbook; repeatable
  --lines A-B          Read only these lines; repeatable
  --skip-row LABEL     Ignore the rows with this label; repeatable
  --keep-row LABEL     Read the rows with this label as games; repeatable
  --skip-table TABLE   Ignore a table; repeatable. TABLE is a sheet name, a
                       line number in the table, or SHEET!LINE
  --keep-table TABLE   Read a table that looks like a summary; repeatable
  --dates dmy|mdy      Whether the day or the month is first in 3/4/2026
  --encoding NAME      Text encoding, such as windows-1252 (default: utf-8)
${GAME_OPTIONS}

Configuration (pinfall.json, in the directory of the first FILE):
  --save               Save this run's league rules and reading options
  --config FILE        Use another configuration file
  --no-config          Ignore the configuration file`;

const EXIT_STATUS_HELP = `Exit status: 0 on success, 1 if a game or a row has a problem, 2 for a usage
error or a file that cannot be read.`;

export const SCORE_HELP = `Pinfall scores bowling games, checks score files and ranks leagues.

Usage:
  pinfall BALLS...        Score one game, finished or not
  pinfall < FILE          Read one game per line and write one total per line
  pinfall check FILE...   Find the errors in score files
  pinfall stats FILE...   Show averages, handicaps and statistics
  pinfall league FILE...  Show team standings, or make a sheet to print
  pinfall serve           Serve the scoresheet page for a browser

BALLS are pin counts or marks: X strike, / spare, - miss, F foul, S8 split.

Options:
  --by-ball            Show each ball's multiplier and the total after it
  --needs N            Show the easiest finish that reaches a score of N
  --total              Print only the total; the game must be finished
  --json               Print the game as JSON
  --svg                Print the scoresheet as an SVG image
${GAME_OPTIONS}
  -h, --help           Show this help; each command has its own
  -v, --version        Show the version

Examples:
  pinfall 2 3 4 6 10 1 0 2 4 5 2 9 0 1 1 3 4 2 2
  pinfall "X 7/ 9- X -8 8/ -6 X X X81" --svg > game.svg
  pinfall X X 4 --by-ball
  pinfall "X X X X X X X X 9/" --needs 270
  pinfall stats league.xlsx --handicap 90/220

${EXIT_STATUS_HELP}
`;

export const CHECK_HELP = `Usage: pinfall check FILE...

Scores every game, compares it with the total that the file states, and lists
each problem with its line. Reads CSV, text, Markdown, .xlsx, .ods and .xls
files. A FILE of - is standard input.

Output:
  --json               Print one line of JSON for each game
  --csv                Export the valid games as a clean CSV log

${FILE_OPTIONS}

Examples:
  pinfall check league.csv
  pinfall check season.xlsx --csv > clean.csv
  pinfall check games.txt --column bowler=1 --column game=2-4 --save

${EXIT_STATUS_HELP}
`;

export const STATS_HELP = `Usage: pinfall stats FILE...

Shows each bowler's average, high scores, handicap and percentages. Reads the
same files as pinfall check. Games with a problem are reported and left out.
Practice games are counted separately.

Output:
${HANDICAP_OPTIONS}
  --json, --csv        Print every statistic as JSON or as CSV

Filters:
  --bowler NAME        One bowler, with a trend and the most common leaves
  --event NAME         One season, league or event
  --from, --to DATE    The first and the last date, such as 2026-03-14
  --team, --centre, --lane, --pattern, --ball NAME
                       Only the games with this label
  --game N             Only game N of each series
  --practice           Only practice games
  --no-practice        All games except practice

${FILE_OPTIONS}

Examples:
  pinfall stats league.xlsx --handicap 90/220
  pinfall stats autumn.csv spring.csv --bowler Ana --from 2026-01-01

${EXIT_STATUS_HELP}
`;

export const LEAGUE_HELP = `Usage: pinfall league FILE...

Shows team standings, the latest week's matches, averages, handicaps and high
scores. The season can be one table, one sheet per week or one file per week.
Each game needs a bowler, a team, a week or date, and an opponent or lane:

  Week,Team,Opponent,Bowler,Entering Avg,Game 1,Game 2,Game 3
  1,Aces,Bees,Ana,165,152,188,165

Write absent for a missed game, Vacant for a vacancy, and Bye for no opponent.
If the files have problems, they are listed instead of the standings.

League rules (where the default is none, the value none turns off a saved rule):
${HANDICAP_OPTIONS}
  --team-handicap P/BASE, --team-handicap P/opponent
                       Team handicap of P percent of BASE, or of the opponent's
                       summed averages, minus the team's summed averages
                       (default: none; the bowlers' handicaps are added up)
  --establish N        Games after which the league average replaces an entering
                       average; required if the file has entering averages
  --points G/S         Team points for each game and the series (default: 1/1)
  --match-points G/S   Points for each bowler's match against the opponent in
                       the same position (default: none)
  --absent-match play|earn
                       Against an absentee or a vacancy, a bowler must beat the
                       stand-in score (play), or reach their own target (earn);
                       required if a match-point league has stand-in scores
  --blind N, --blind N%
                       An absentee scores their average minus N pins, or N
                       percent of it (default: 10)
  --vacancy N          Score of a vacancy (default: 120)
  --earn-margin N      The target for earning a point, as against a bye or a
                       forfeit, is the average minus N pins (default: 10)
  --min-line-up N      A team with fewer bowlers forfeits the game (default: 1)
  --split WEEK         First week of a new part of the season; repeatable
                       (default: none)

Output:
  --event NAME         Use only the games of this event; saved by --save
  --title TEXT         Title of the sheet; saved by --save
  --weeks A-B          Count points from these weeks, and averages up to week B
  --bowler NAME        Show one bowler's scores and match points, week by week
  --team NAME          Show one team's matches, bowler by bowler
  --html               Print an HTML page for A4 or Letter paper
  --json               Print everything as JSON

${FILE_OPTIONS}

Examples:
  pinfall league season.xlsx --handicap 90/220 --establish 12 --save
  pinfall league season.xlsx --html > standings.html
  pinfall league week*.csv --match-points 1/1 --absent-match earn --team Aces

${EXIT_STATUS_HELP}
`;

export const SERVE_HELP = `Usage: pinfall serve

Serves the scoresheet page. Games are stored in the browser, not on the server.

Options:
  --port N     Port to listen on; 0 selects a free one (default: 8300)
  --host NAME  Address to listen on; 0.0.0.0 lets other devices on your network
               connect (default: 127.0.0.1)
`;
