// Identifies file types by their first bytes or characters, so that an error can name an unsupported type.
import { PinfallError } from "../../rules/errors.js";

export const SIGNATURE_LENGTH = 16;

const BINARY_SIGNATURES = {
  "an SQLite database": /^SQLite format 3/,
  "a PDF document": /^%PDF-/,
  "a picture": /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyphei)/s,
  "a compressed archive": /^(?:.\x8b.[^ -~]|7z\xbc\xaf|Rar!)/s,
  "a Parquet file": /^PAR1[^ -~]/,
};

const TEXT_SIGNATURES = {
  JSON: /^\s*(?:\[\s*)*\{\s*["}]|^\s*\[\s*\[?\s*"[^"\n]*"\s*[,\]]/,
  HTML: /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|table)/i,
  XML: /^\s*<(?:\?xml|!--|[a-z][\w:-]*[^<>\n]*>\s*<)/i,
  RTF: /^\{\\rtf/,
  YAML: /^%YAML|^[^,;\t\n]+:[ \t]*\n[ \t]*(?:- |[ \t][\w -]+:)|^ *- [\w -]+:.*\n +[\w -]+:/m,
};

export function createFileTypeError(fileType: string): PinfallError {
  return new PinfallError(
    "bad-file",
    `This is ${fileType}, not a table of scores. Save the scores as CSV or a workbook.`,
  );
}

function assertNoSignatureMatches(patterns: Record<string, RegExp>, start: string): void {
  const fileType = Object.keys(patterns).find((name) => patterns[name]!.test(start));
  if (fileType) throw createFileTypeError(fileType);
}

/** `signature` is the start of the file, with one character per byte. */
export function assertSupportedBinaryFormat(signature: string): void {
  assertNoSignatureMatches(BINARY_SIGNATURES, signature);
}

export function assertSupportedTextFormat(start: string): void {
  assertNoSignatureMatches(TEXT_SIGNATURES, start);
}

export function isWorkbook(signature: string): boolean {
  return signature.startsWith("PK\x03\x04") || signature.startsWith("\xd0\xcf\x11\xe0");
}
