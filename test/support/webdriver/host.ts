// A static host that serves a build of the page under /club/, among unrelated pages.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { lookup } from "mrmime";

const CLUB_PAGES = new Map([
  ["/", "<!doctype html><title>Club</title>"],
  ["/club/rules.html", "<!doctype html><title>Rules</title>"],
  ["/club/results/", "<!doctype html><title>Results</title>"],
]);

/** Returns a map from file name to content. Contents are Latin-1 strings, which preserve every byte. */
export function readBuild(directory = "dist/page") {
  const names = readdirSync(directory, { recursive: true }).filter((name) => lookup(name));
  return new Map(names.map((name) => [name, readFileSync(join(directory, name), "latin1")]));
}

/** Simulates the next release of `build`: the title, every script name and every precache revision differ. */
export function createNextBuild(build) {
  const scripts = [...build.keys()].flatMap((name) => /(?<=^assets\/).+\.js$/.exec(name) ?? []);
  const rewrite = (text) =>
    scripts
      .reduce((renamed, script) => renamed.replaceAll(script, `next-${script}`), text)
      .replace("<title>Pinfall", "<title>Next Pinfall")
      .replaceAll('"revision":"', '"revision":"next-');
  return new Map([...build].map(([name, content]) => [rewrite(name), rewrite(content)]));
}

/**
 * `initScripts` are inlined before the page's own scripts, because not every WebDriver server can inject them.
 * Tests may set these properties of the result: `build`; `online`, which drops every connection if false; and
 * `catchAll`, which serves index.html instead of status 404.
 */
export async function startHost(build, initScripts) {
  const prelude = initScripts.map((script) => `<script>(${script})()</script>`).join("");
  const host = { build, online: true, catchAll: false };

  const server = createServer((request, response) => {
    if (!host.online) return request.socket.destroy();
    const [path] = request.url.split("?");
    const send = (type, content) =>
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(content, "latin1");
    if (CLUB_PAGES.has(path)) return send("text/html", CLUB_PAGES.get(path));

    const requestedName = path.replace("/club/", "") || "index.html";
    const name = host.catchAll && !host.build.has(requestedName) ? "index.html" : requestedName;
    const content = host.build.get(name);
    if (content === undefined) return response.writeHead(404).end();
    send(lookup(name), name === "index.html" ? content.replace(/<meta charset.*/, (tag) => tag + prelude) : content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/club/`;
  return Object.assign(host, { url, close: () => server.close().closeAllConnections() });
}
