// Reads an OpenDocument spreadsheet with hucre, after rewriting the constructs that hucre mishandles.
import { strToU8, zipSync } from "fflate";
import { readOds } from "hucre/ods";

import { assertWorkbookSize, type SheetBuilder } from "./sheet-builder.js";
import { getAttribute, findStartTags, type Archive } from "./zip.js";

/** Lower than the .xlsx limit, because the whole XML tree is held in memory. */
const MAX_ODS_MEGABYTES = 30;
/** hucre drops the rows inside these elements: grouped rows, and header rows that repeat on each printed page. */
const ROW_WRAPPER = /<\/?table:table-(?:header-rows|row-group|rows)\b[^<>]*>/g;
/** hucre expands a repeated empty cell to the full sheet size if it has a style. */
const CELL_STYLE_ATTRIBUTE = /(?<=<table:table-cell\b[^<>]{0,200}) table:style-name="[^<"]*"/g;
/** A formula whose result is "" has an empty paragraph. Without a value type, hucre reports it as having no result. */
const EMPTY_TEXT_FORMULA =
  /(<table:table-cell\b(?![^<>]*office:value-type)[^<>]*[^<>/])(?=>\s*<text:p\s*(?:\/>|><\/text:p>))/g;
const HIDDEN_STYLE = /<style:style\s[^<>]*>(?=\s*<style:table-properties[^<>]*table:display="false")/g;

export async function readOdsSheets(archive: Archive, builder: SheetBuilder): Promise<void> {
  assertWorkbookSize(archive.size, MAX_ODS_MEGABYTES);
  const xml = archive.readText("content.xml");
  const hiddenStyles = (xml.match(HIDDEN_STYLE) ?? []).map((tag) => getAttribute(tag, "name"));
  const hiddenBySheet = findStartTags(xml, "table").map((tag) =>
    hiddenStyles.includes(getAttribute(tag, "style-name")),
  );

  const content = strToU8(
    xml
      .replace(ROW_WRAPPER, "")
      .replace(CELL_STYLE_ATTRIBUTE, "")
      .replace(EMPTY_TEXT_FORMULA, '$1 office:value-type="string"'),
  );
  const rewrittenArchive = zipSync(
    { mimetype: strToU8(archive.readText("mimetype")), "content.xml": content },
    { level: 0 },
  );
  for (const [index, sheet] of (await readOds(rewrittenArchive)).sheets.entries()) {
    const formulas = [...(sheet.cells ?? [])].filter(([, cell]) => cell.type === "formula");
    builder.addSheet(
      sheet,
      hiddenBySheet[index] ?? false,
      formulas.map(([position, { value }]) => {
        const [row, column] = position.split(",").map(Number);
        return { row: row!, column: column!, result: value === null ? "missing" : value === 0 ? "zero" : "other" };
      }),
    );
  }
}
