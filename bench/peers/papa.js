// Only parses a CSV file, in Papa Parse's fastest streaming form.
import { createReadStream } from "node:fs";
import Papa from "papaparse";

let rowCount = 0;
Papa.parse(createReadStream(process.argv[2], "utf8"), {
  chunk: ({ data }) => (rowCount += data.length),
  complete: () => console.log(rowCount),
});
