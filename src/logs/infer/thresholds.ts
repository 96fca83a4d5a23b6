// Every tunable number of the inference. A score threshold is a fraction of the maximum score, 300 in ten-pin.

// Sample sizes
export const SAMPLE_SIZE = { rowCount: 10_100, characterCount: 16_000_000 };
export const DELIMITER_SAMPLE_SIZE = { rowCount: 200, characterCount: 200_000 };
export const PROFILE_SIZE = { rowCount: 600, cellCount: 100_000 };
/** The number of rows or games on which a notation or a formula is tried. */
export const TRIAL_ROW_COUNT = 100;
export const MAX_COLUMN_COUNT = 2000;
/** Searches over combinations of columns use at most this many columns. */
export const MAX_SEARCH_COLUMN_COUNT = 24;

// Headers and titles
export const MAX_TITLE_ROW_COUNT = 20;
export const MAX_FIRST_HEADER_INDEX = 100;
export const HEADER_LOOKAHEAD_ROW_COUNT = 8;
/** A larger number in a cell is data, not the number of a game or a frame. */
export const MAX_HEADING_NUMBER = 40;
/** A header may have one stray number for this many known headings. */
export const KNOWN_HEADINGS_PER_NUMBER = 3;
export const MAX_LABEL_LENGTH = 80;
export const MAX_TITLE_LENGTH = 200;
export const MAX_NAME_LENGTH = 40;

// Columns
/** "Mostly" means at least this fraction, and "nearly all" the next. */
export const MAJORITY_RATIO = 0.5;
export const NEARLY_ALL_RATIO = 0.9;
/** A numeric column with this fraction of marks is a column of marks. */
export const MIN_MARKS_RATIO = 0.2;
/** A column with a lower median is not score-like. */
export const MIN_SCORE_RATIO = 0.1;
/** Unknown numbered or dated headings are evidence only if the median reaches this. */
export const MIN_REAL_GAME_RATIO = 0.2;
/** Two addends under unknown headings may be a score and a handicap, unless both medians reach this. */
export const MIN_TWO_ADDEND_RATIO = 1 / 3;
/** The smallest ratio between the medians of two game columns. */
export const MIN_MEDIAN_RATIO = 0.6;
/** A formula is evidence if this fraction of the rows agrees, and at least `MIN_AGREEING_ROW_COUNT` rows. */
export const MIN_AGREEMENT_RATIO = 2 / 3;
export const MIN_AGREEING_ROW_COUNT = 2;
/** A formula is abandoned after this many rows without an agreeing one. */
export const MAX_DISAGREEING_PREFIX = 6;
export const MAX_GAMES_PER_DAY = 12;
/** A shorter run of numbers can look like frames by chance. */
export const MIN_FRAME_COLUMN_COUNT = 5;
/** Up to this many other numeric columns, such as a lane, may adjoin a run of frames. */
export const MAX_ADJOINING_COLUMN_COUNT = 2;
/** A line with fewer mark characters may be a title with a date. */
export const MIN_GAME_LINE_MARK_COUNT = 15;

// Rows
/** A row of values up to this size holds league points, not games. */
export const MAX_POINTS_PER_GAME = 10;
/** A mean, maximum or minimum in this many columns of one row is not a coincidence. */
export const MIN_SIGNIFICANT_COLUMN_COUNT = 3;
export const MAX_FOOTER_ROW_COUNT = 10;
export const MIN_DATES_FOR_INTERVALS = 3;
/** One date decides the date order only if that order does not spread the other dates this many times as far. */
export const MAX_DATE_SPREAD_RATIO = 3;

// Tables
/** The probability that two games of one bowler have the same score. */
export const SAME_SCORE_PROBABILITY = 0.02;
/** Games that two tables share are copies if chance would explain them with a lower probability. */
export const MAX_COINCIDENCE_PROBABILITY = 0.001;
