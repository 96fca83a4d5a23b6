// Generates a random season, and formats it in each layout. It shares no code with the reader.
import { Game } from "../index.js";

const NAMES = ["Ana", "Bo", "Max", "Zoë Li", "Dmitri", "Oke", "Mei", "Jan"];
const SYLLABLES = ["zu", "krel", "vom", "ilk", "qua", "dro", "yth", "plo", "wex"];
const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const sumValues = (values) => values.reduce((a, b) => a + b, 0);
const listIndexes = (count) => Array.from({ length: count }, (_, index) => index);
const getTotals = (games) => games.map(({ total }) => total);
const listBallIndexes = (frame) => (frame < 10 ? [0, 1] : [0, 1, 2]);

export function createRandom(seed) {
  let state = seed;
  const random = () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    return ((mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed))) >>> 0) / 2 ** 32;
  };
  const getInteger = (low, high) => low + Math.floor(random() * (high - low + 1));
  const shuffle = (list) =>
    list
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return {
    random,
    getInteger,
    shuffle,
    getBoolean: (chance = 0.5) => random() < chance,
    pickItem: (list) => list[getInteger(0, list.length - 1)],
  };
}

function simulateGame(skill, { random }) {
  let game = Game.from();
  while (!game.complete) {
    const standing = game.next.choices.length - 1;
    game = game.roll(
      random() < (standing === 10 ? skill * 0.6 : skill)
        ? standing
        : Math.max(0, standing - 1 - Math.floor(random() * 4)),
    );
  }
  return game;
}

/** Each night has each bowler's games. */
export function createSeason(generator) {
  const bowlers = generator
    .shuffle(NAMES)
    .slice(0, generator.pickItem([2, 4, 6]))
    .map((name, index) => {
      const skill = 0.15 + 0.6 * generator.random();
      return {
        name,
        skill,
        team: index % 2 ? "Kings" : "Aces",
        member: generator.getInteger(1000, 9999),
        handicap: Math.round(100 - 120 * skill),
      };
    });
  const games = generator.getInteger(2, 4);
  return listIndexes(generator.getInteger(1, 4)).map((week) => ({
    date: new Date(Date.UTC(2026, 2, 17 + 7 * week)).toJSON().slice(0, 10),
    lines: bowlers.map((bowler) => ({
      ...bowler,
      games: listIndexes(games).map(() => simulateGame(bowler.skill, generator)),
    })),
  }));
}

export function listGames(season) {
  return season
    .flatMap(({ date, lines }) =>
      lines.flatMap(({ name, games }) => games.map(({ total }) => `${name} ${date} ${total}`)),
    )
    .sort();
}

// A table consists of rows and of blocks of columns. Blocks may be shuffle; a block's columns stay together.
const createColumn = (heading, cell, isSummed = false) => ({ heading, cell, isSummed });
const NAME = [createColumn("Bowler", ({ name }) => name)];
const DATE = [createColumn("Date", ({ date }) => date)];
const NUMBER = [createColumn("Game", ({ number }) => number)];
const TOTAL = [createColumn("Score", ({ game }) => game.total, true)];
const createGameColumns = (count, getGames = ({ games }) => games) =>
  listIndexes(count).map((index) => createColumn(`Game ${index + 1}`, (row) => getGames(row)[index].total, true));
const createSeriesColumn = (getGames = ({ games }) => games) =>
  createColumn("Series", (row) => sumValues(getTotals(getGames(row))), true);

const listSeriesRows = (season) => season.flatMap(({ date, lines }) => lines.map((line) => ({ ...line, date })));
const listGameRows = (season) =>
  listSeriesRows(season).flatMap((row) => row.games.map((game, index) => ({ ...row, game, number: index + 1 })));
const getGamesPerNight = (season) => season[0].lines[0].games.length;
const createRowPerGameLayout =
  (...blocks) =>
  (season, generator) => ({
    rows: listGameRows(season),
    blocks: [NAME, DATE, ...blocks, ...(generator.getBoolean() ? [TOTAL] : [])],
  });
const createFrameColumns = (cell) =>
  FRAMES.map((frame) => createColumn(`Frame ${frame}`, ({ game }) => cell(game.frames[frame - 1])));

function createSeriesBlocks(season, generator) {
  const extras = [
    [createColumn("Average", ({ games }) => (sumValues(getTotals(games)) / games.length).toFixed(1))],
    [
      createColumn("Hdcp", ({ handicap }) => handicap),
      createColumn("Hdcp total", ({ games, handicap }) => sumValues(getTotals(games)) + handicap * games.length),
    ],
  ];
  const games = createGameColumns(getGamesPerNight(season));
  return [
    ...(generator.getBoolean() ? [games] : games.map((each) => [each])),
    ...[[createSeriesColumn()], ...extras].filter(() => generator.getBoolean(0.6)),
  ];
}

export const LAYOUTS = {
  "a series a row": (season, generator) => ({
    rows: listSeriesRows(season),
    blocks: [NAME, DATE, ...createSeriesBlocks(season, generator)],
  }),
  "the name written once": (season, generator) => ({
    rows: listSeriesRows(season).sort((a, b) => a.name.localeCompare(b.name)),
    blocks: [
      [createColumn("Bowler", ({ name, date }) => (date === season[0].date ? name : ""))],
      DATE,
      ...createSeriesBlocks(season, generator),
    ],
    sumsBy: "name",
  }),
  "a table a night": (season, generator) => ({
    rows: listSeriesRows(season),
    blocks: [NAME, ...createSeriesBlocks(season, generator)],
    titledBy: "date",
  }),
  "a total a row": (season, generator) => ({
    rows: listGameRows(season),
    blocks: [
      NAME,
      DATE,
      NUMBER,
      TOTAL,
      ...(generator.getBoolean()
        ? [
            [
              createColumn("Hdcp", ({ handicap }) => handicap),
              createColumn("Total", ({ game, handicap }) => game.total + handicap),
            ],
          ]
        : []),
    ],
  }),
  "weeks side by side": (season, generator) => {
    const withSeries = generator.getBoolean();
    const weeks = season.map(({ date, lines }) => {
      const getGames = ({ name }) => lines.find((line) => line.name === name).games;
      return [
        ...createGameColumns(getGamesPerNight(season), getGames),
        ...(withSeries ? [createSeriesColumn(getGames)] : []),
      ].map((each, index) => ({ ...each, banner: index === 0 ? date : "" }));
    });
    return { rows: season[0].lines, blocks: [[...NAME, ...weeks.flat()]] };
  },
  "a column a bowler": (season) => ({
    rows: season.flatMap((night) =>
      listIndexes(getGamesPerNight(season)).map((index) => ({ ...night, number: index + 1 })),
    ),
    blocks: [
      DATE,
      NUMBER,
      ...season[0].lines.map(({ name }, index) => [
        { ...createColumn(name, ({ lines, number }) => lines[index].games[number - 1].total, true), literal: true },
      ]),
    ],
    hasExtras: false,
  }),
  "two teams side by side": (season) => {
    const createSide = (index) => [
      createColumn("Bowler", ({ pair }) => pair[index].name),
      ...createGameColumns(getGamesPerNight(season), ({ pair }) => pair[index].games),
    ];
    const rows = season.flatMap(({ date, lines }) =>
      listIndexes(lines.length / 2).map((index) => ({ date, pair: lines.slice(2 * index, 2 * index + 2) })),
    );
    return { rows, blocks: [DATE, [...createSide(0), ...createSide(1)]], hasExtras: false };
  },
  "the whole game": createRowPerGameLayout([createColumn("Marks", ({ game }) => String(game))]),
  "a column a frame": createRowPerGameLayout(createFrameColumns(({ marks }) => marks)),
  "frames of counts": createRowPerGameLayout(createFrameColumns(({ counts }) => counts.join(" / "))),
  "running totals": createRowPerGameLayout(createFrameColumns(({ runningTotal }) => runningTotal)),
  "a column a ball": createRowPerGameLayout(
    FRAMES.flatMap((frame) =>
      listBallIndexes(frame).map((ball) =>
        createColumn(`Frame ${frame} Ball ${ball + 1}`, ({ game }) => game.frames[frame - 1].counts[ball] ?? ""),
      ),
    ),
  ),
  "a row a frame": (season, generator) => {
    const rows = listGameRows(season).flatMap((row) =>
      row.game.frames.map((frame, index) => ({ ...row, ...frame, frame: index + 1 })),
    );
    const inTurns = rows.toSorted((a, b) => a.date.localeCompare(b.date) || a.number - b.number || a.frame - b.frame);
    const balls = listBallIndexes(10).map((ball) =>
      createColumn(`Ball ${ball + 1}`, ({ counts }) => counts[ball] ?? ""),
    );
    const running = generator.getBoolean() ? [[createColumn("Score", ({ runningTotal }) => runningTotal)]] : [];
    return {
      rows: generator.getBoolean() ? rows : inTurns,
      blocks: [NAME, DATE, NUMBER, [createColumn("Frame", ({ frame }) => frame)], balls, ...running],
      sumsBy: null,
    };
  },
  "a row a ball": (season) => ({
    rows: listGameRows(season).flatMap((row) => row.game.balls.map((ball) => ({ ...row, ...ball }))),
    blocks: [
      NAME,
      DATE,
      NUMBER,
      [createColumn("Frame", ({ frame }) => frame)],
      [createColumn("Pins", ({ pins }) => pins)],
    ],
    sumsBy: null,
  }),
};

const EXTRAS = [
  [createColumn("Team", ({ team }) => team)],
  [createColumn("Member no", ({ member }) => member)],
  [createColumn("Notes", ({ member }) => (member % 3 === 0 ? "came late, new shoes" : ""))],
];

/** Gives every heading and label a made-up word, and keeps or drops its numbers. */
function createTranslator(generator) {
  const words = new Map();
  const keepsNumbers = generator.getBoolean();
  const translateWord = (text) => {
    while (!words.has(text)) {
      const word = listIndexes(3)
        .map(() => generator.pickItem(SYLLABLES))
        .join("");
      if (![...words.values()].includes(word)) words.set(text, word);
    }
    return words.get(text);
  };
  return (text) => (keepsNumbers ? text.replace(/[a-z][a-z ]*[a-z]/gi, translateWord) : translateWord(text));
}

function groupRows(rows, key) {
  const groups = new Map();
  for (const row of rows) groups.set(row[key], [...(groups.get(row[key]) ?? []), row]);
  return [...groups.values()];
}

/** Formats `season` in `layout`, with a random column order, language, delimiter, title and total rows. */
export function formatSeason(season, layout, generator) {
  const { rows, blocks, titledBy, sumsBy = "date", hasExtras = true } = LAYOUTS[layout](season, generator);
  const isPlain = generator.getBoolean();
  const translate = isPlain ? (text) => text : createTranslator(generator);
  const all = [...blocks, ...EXTRAS.filter(() => hasExtras && generator.getBoolean(0.3))];
  const columns = (generator.getBoolean() ? generator.shuffle(all) : all).flat();
  const label = generator.pickItem(["", translate("Total")]);
  const hasSums = sumsBy !== null && generator.getBoolean() && columns.some(({ isSummed }) => isSummed);

  const banner = columns.some((each) => each.banner) ? [columns.map((each) => each.banner ?? "")] : [];
  const header = [...banner, columns.map(({ heading, literal }) => (literal ? heading : translate(heading)))];
  const createTotalsRow = (group) =>
    columns.map(({ heading, cell, isSummed }) =>
      isSummed ? sumValues(group.map(cell)) : heading === "Bowler" ? label : "",
    );
  const body = (sumsBy ? groupRows(rows, sumsBy) : [rows]).flatMap((group) => [
    ...(titledBy ? [[], [group[0][titledBy]], ...header] : []),
    ...group.map((row) => columns.map(({ cell }) => cell(row))),
    ...(hasSums && group.length > 1 ? [createTotalsRow(group)] : []),
  ]);
  const delimiter = generator.pickItem([",", ";", "\t"]);
  const lines = [...(titledBy ? [] : header), ...body].map((cells) =>
    cells.map((cell) => (String(cell).includes(delimiter) ? `"${cell}"` : cell)).join(delimiter),
  );
  return `${generator.getBoolean(0.3) ? `${translate("Tuesday league")}\n\n` : ""}${lines.join("\n")}\n`;
}
