// `pinfall serve` is a static file server for the page.
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { join, sep } from "node:path";
import { lookup } from "mrmime";
import { quoteValue } from "../../render/index.js";
import { createFlagError, HELP_FLAGS, parseFlags, parseInteger } from "../arguments.js";
import { CommandError, describeSystemError, UsageError } from "../errors.js";
import { writeStderr, writeStdout } from "../terminal/output.js";

const FLAGS = {
  ...HELP_FLAGS,
  port: { type: "string", default: "8300" },
  host: { type: "string", default: "127.0.0.1" },
} as const;

const MAX_PORT = 65535;
const PAGE_DIRECTORY = join(import.meta.dirname, "../page");
const COMMON_HEADERS = { "Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff" };

/** Matches `urlPath` against a fresh directory listing, which rules out path traversal and picks up a new build. */
async function readPageFile(urlPath: string): Promise<{ contentType: string; content: Buffer } | undefined> {
  const fileNames = await readdir(PAGE_DIRECTORY, { recursive: true });
  const fileName = fileNames.find((name) => `/${name.replaceAll(sep, "/")}` === urlPath);
  const contentType = fileName && lookup(fileName);
  return contentType ? { contentType, content: await readFile(join(PAGE_DIRECTORY, fileName)) } : undefined;
}

async function handleRequest(
  { method, url = "/" }: IncomingMessage,
  response: ServerResponse,
): Promise<ServerResponse> {
  if (method !== "GET" && method !== "HEAD") return response.writeHead(405, { Allow: "GET, HEAD" }).end();
  const urlPath = url.replace(/\?.*/, "").replace(/^\/$/, "/index.html");
  const file = await readPageFile(urlPath).catch(() => undefined);
  if (file) return response.writeHead(200, { ...COMMON_HEADERS, "Content-Type": file.contentType }).end(file.content);
  if (urlPath !== "/index.html") return response.writeHead(404, COMMON_HEADERS).end();
  return response
    .writeHead(503, { ...COMMON_HEADERS, "Content-Type": "text/plain", Refresh: "2" })
    .end("Pinfall's files are missing or being replaced. The page opens as soon as they are back.\n");
}

export async function runServe(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(args, FLAGS);
  if (values.help) return writeStdout((await import("../help.js")).SERVE_HELP);
  if (positionals.length > 0) throw new UsageError(`serve takes only options, received ${quoteValue(positionals[0])}.`);
  const port = parseInteger("port", values.port);
  if (port > MAX_PORT) throw createFlagError("port", `from 0 to ${MAX_PORT}`, values.port);
  // With an empty host, Node would listen on every network interface.
  if (!values.host) throw createFlagError("host", "a host name or an IP address", values.host);

  const server = createServer((request, response) => void handleRequest(request, response));
  await once(server.listen(port, values.host), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") throw new CommandError(`Port ${port} is in use. Choose another with --port.`);
    throw new CommandError(`Cannot listen on ${values.host}, port ${port}: ${describeSystemError(error)}.`);
  });
  const host = isIPv6(values.host) ? `[${values.host}]` : values.host;
  await writeStdout(`http://${host}:${(server.address() as AddressInfo).port}/\n`);
  await writeStderr("Open this address in a browser. Ctrl+C stops the server.\n");
}
