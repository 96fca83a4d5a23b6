import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { runPinfall, ROOT, startServer } from "../support/command.js";

const { url, stop } = await startServer();
afterAll(stop);

/** Uses `http.request`, because `fetch` would normalize `path`. */
async function getStatus(path, method = "GET") {
  const [response] = await once(request(url, { path, method }).end(), "response");
  return response.resume().statusCode;
}

test("the page is served on the loopback address", async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain("<title>Pinfall</title>");
});

test.each([
  "/../index.js",
  "/../../package.json",
  "/%2e%2e/index.js",
  "/..%2findex.js",
  "/assets",
  "/assets/",
  "/%",
  "/%00",
  "/constructor",
  "/__proto__",
])("%s is not served", async (path) => expect(await getStatus(path)).toBe(404));

test("a PUT request gets status 405", async () => {
  expect(await getStatus("/", "PUT")).toBe(405);
});

test("a port in use exits with status 2", () => {
  expect(runPinfall(["serve", "--port", new URL(url).port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("in use"),
  });
});

test("responds with 503 while the build is missing, then serves the new build", async () => {
  const installDirectory = mkdtempSync(join(tmpdir(), "pinfall-serve-"));
  for (const name of ["dist", "package.json"]) {
    cpSync(join(ROOT, name), join(installDirectory, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(installDirectory, "node_modules"), "junction");
  const server = spawn(process.execPath, [join(installDirectory, "dist/cli/main.js"), "serve", "--port", "0"]);
  onTestFinished(() => {
    server.kill();
    rmSync(installDirectory, { recursive: true });
  });
  const address = String((await once(server.stdout, "data"))[0]).trim();
  const fetchResponse = async (path) => {
    const response = await fetch(address + path);
    return [response.status, response.headers.get("Content-Type"), await response.text()];
  };
  const [, , oldPage] = await fetchResponse("");

  rmSync(join(installDirectory, "dist"), { recursive: true });
  expect(await fetchResponse("")).toEqual([503, "text/plain", expect.stringContaining("being replaced")]);
  expect(await fetchResponse("sw.js")).toEqual([404, null, ""]);

  mkdirSync(join(installDirectory, "dist/page/assets"), { recursive: true });
  writeFileSync(join(installDirectory, "dist/page/index.html"), `${oldPage}<!-- longer -->`);
  writeFileSync(join(installDirectory, "dist/page/assets/new.js"), "new");
  expect(await fetchResponse("?from=poster")).toEqual([200, "text/html", `${oldPage}<!-- longer -->`]);
  expect(await fetchResponse("assets/new.js")).toEqual([200, "text/javascript", "new"]);
});
