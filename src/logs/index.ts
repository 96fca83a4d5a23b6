export { readDate, type DateOrder } from "./cells/dates.js";
export {
  CONFIG_FILE_NAME,
  formatConfig,
  MAX_CONFIG_LENGTH,
  mergeConfig,
  parseConfig,
  validateConfig,
  type PinfallConfig,
} from "./config.js";
export type { LogSource } from "./input/source.js";
export {
  COLUMN_ROLES,
  type Answer,
  type ColumnRole,
  type LogOptions,
  type LogSummary,
  type RowPreview,
  type SavedMapping,
  type TableDescription,
  type WhichColumn,
} from "./options.js";
export { createMapping, getHeaderKey, mergeMappings, validateMappings } from "./saved-mappings.js";
export { DuplicateDetector } from "./validate/duplicates.js";
export type { Question } from "./question.js";
export { readLog, type LogReading } from "./read-log.js";
export type { CheckedGame, LogRecord } from "./validate/records.js";
export { LogWriter, toCSV, writeLog, type Cell } from "./write-log.js";
export type { PlayedGame, Status } from "../game/played-game.js";
