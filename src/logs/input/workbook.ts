// Reads an .xlsx, .ods or .xls workbook into grids. A workbook is held in memory, so its size is limited.
import { PinfallError } from "../../rules/errors.js";
import type { Grid } from "./grid.js";
import { createFileTypeError } from "./file-types.js";
import { assertWorkbookSize, SheetBuilder } from "./sheet-builder.js";
import { Archive } from "./zip.js";

/** Each format's reader is imported on demand, because loading all three takes longer than reading a small workbook. */
async function readSheets(bytes: Uint8Array, builder: SheetBuilder): Promise<void> {
  const isZipArchive = bytes[0] === "P".charCodeAt(0);
  if (!isZipArchive) return (await import("./xls.js")).readXlsSheets(bytes, builder);
  const archive = new Archive(bytes);
  if (archive.readText("mimetype").endsWith("opendocument.spreadsheet")) {
    return (await import("./ods.js")).readOdsSheets(archive, builder);
  }
  if (archive.has("xl/workbook.xml")) return (await import("./xlsx.js")).readXlsxSheets(archive, builder);
  if (archive.has("xl/workbook.bin")) throw createFileTypeError("a binary .xlsb workbook");
  if (archive.has("word/document.xml") || archive.has("content.xml")) throw createFileTypeError("a text document");
  throw createFileTypeError(archive.has("Index/Document.iwa") ? "a Numbers document" : "a ZIP archive");
}

export async function readWorkbook(chunks: AsyncIterable<Uint8Array>): Promise<Grid[]> {
  const copiedChunks: Uint8Array<ArrayBuffer>[] = [];
  let byteCount = 0;
  for await (const chunk of chunks) {
    assertWorkbookSize((byteCount += chunk.length));
    copiedChunks.push(new Uint8Array(chunk));
  }
  try {
    const builder = new SheetBuilder();
    await readSheets(new Uint8Array(await new Blob(copiedChunks).arrayBuffer()), builder);
    return builder.build();
  } catch (error) {
    if (error instanceof PinfallError) throw error;
    const message = "This workbook is damaged, very old, or has a password. Save it as plain .xlsx or CSV.";
    throw new PinfallError("bad-file", message);
  }
}
