import { expect, test } from "vitest";
import { readLog } from "../index.js";

const LITTLE_ENDIAN = Buffer.from("\ufeffName\tScore\r\nZoë\t150\r\n", "utf16le");

test.each([
  ["little-endian", LITTLE_ENDIAN, {}],
  ["big-endian", Buffer.from(LITTLE_ENDIAN).swap16(), {}],
  ["streamed one byte at a time", ReadableStream.from(Array.from(LITTLE_ENDIAN, (byte) => Uint8Array.of(byte))), {}],
  ["with another encoding in the options", LITTLE_ENDIAN, { encoding: "windows-1252" }],
])("UTF-16 with a byte-order mark reads without a question: %s", async (_, source, options) => {
  expect(await readLog(source, options)).toMatchObject([{ bowler: "Zoë", total: 150 }]);
});

test("bytes that are not UTF-8 and have no byte-order mark cause a question", async () => {
  await expect(readLog(Buffer.from("Name,Score\nZoë,150\n", "latin1"))).rejects.toMatchObject({ code: "bad-encoding" });
});

test("a legacy encoding is decoded as the WHATWG standard specifies", async () => {
  const bytes = Buffer.concat([Buffer.from("Name,Score\n"), Buffer.of(0x8c, 0x63), Buffer.from(",150\n")]);
  expect(await readLog(bytes, { encoding: "euc-kr" })).toMatchObject([{ bowler: "똠" }]);
});
