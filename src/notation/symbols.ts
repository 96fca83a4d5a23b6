// The alphabet of the notation. Each symbol has an id, which indexes the parser's transition table.

const DASH_CHARACTERS = "-‐‑‒–—―−";
/** The counts from 0 to 10, and the same with a split mark. */
export const COUNTS = "0123456789X";
export const SPLITS = "⓪①②③④⑤⑥⑦⑧⑨⑩";

/** For character classes in regular expressions: any dash, and any character that is a ball by itself. */
export const DASHES = `\\${DASH_CHARACTERS}`;
export const BALL_CHARACTERS = `\\dxXfFgG/${SPLITS}${DASHES}`;

/** Each symbol, followed by its alternative spellings. Symbol 0 represents every character that is not listed. */
const SPELLINGS = ["?", ..."123456789", "0gG", "Xx", "/", DASH_CHARACTERS, "Ff", " ", ",;", "|", "[]{})", ...SPLITS];

/** Indexed by id; ids 1 to 9 are those pin counts. "10" is a separate symbol, because it can also mean 1 and a miss. */
export const SYMBOLS = [...SPELLINGS.map((spellings) => spellings[0]!), "10"];

/** Symbol ids, indexed by character code. */
export const SYMBOL_IDS = new Uint8Array(0x10000);
SPELLINGS.forEach((spellings, id) => {
  for (const character of spellings) SYMBOL_IDS[character.charCodeAt(0)] = id;
});

const SPLIT_MARK = new RegExp(`[sS][${BALL_CHARACTERS}]|\\([${BALL_CHARACTERS}]\\)`, "y");
const LONE_TEN = new RegExp(`(?<![${BALL_CHARACTERS})])10(?![${BALL_CHARACTERS}sS(])`, "y");

/** Returns the id and the length of the symbol at `offset`. Next to other marks, `10` is two symbols. */
export function scanSymbol(text: string, offset: number, isBallPerToken: boolean): [number: number, length: number] {
  LONE_TEN.lastIndex = SPLIT_MARK.lastIndex = offset;
  const character = text[offset]!;
  if (character === "1" && text[offset + 1] === "0" && (isBallPerToken || LONE_TEN.test(text))) {
    return [SYMBOLS.length - 1, 2];
  }
  if (!SPLIT_MARK.test(text)) return [getSymbolId(character === "(" ? "[" : character.trim() || " "), 1];
  const splitSymbol = SYMBOLS[getSymbolId(text[offset + 1]!)]!;
  return [getSymbolId(SPLITS[COUNTS.indexOf(splitSymbol)] ?? splitSymbol), SPLIT_MARK.lastIndex - offset];
}

function getSymbolId(character: string): number {
  return SYMBOL_IDS[character.charCodeAt(0)]!;
}
