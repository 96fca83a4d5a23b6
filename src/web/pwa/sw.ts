// The service worker. It precaches the build for offline use, and passes every other URL in its scope to the network.
import { addPlugins, precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

// TypeScript's "webworker" and "dom" libs cannot be used in one project.
declare const self: EventTarget & {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

const manifest = self.__WB_MANIFEST;

/**
 * During an upload, a host may serve the previous index.html, or an HTML fallback for a missing file.
 * Caching either would leave the page blank until the next release.
 */
async function belongsToBuild(request: Request, response: Response): Promise<boolean> {
  if (request.url.endsWith("/pinfall-league.html")) {
    return (await response.clone().text()).includes('data-build="standalone"');
  }
  if (!request.url.endsWith("/index.html")) return !response.headers.get("Content-Type")?.startsWith("text/html");
  const assets = (await response.clone().text()).match(/(?<=\.\/)assets\/[\w.-]+/g);
  return assets?.every((asset) => manifest.some(({ url }) => url === asset)) ?? false;
}

// Rejecting one response fails the installation, which the browser retries at the next update check.
addPlugins([
  {
    cacheWillUpdate: async ({ request, response }) =>
      response.ok && (await belongsToBuild(request, response)) ? response : null,
  },
]);
precacheAndRoute(manifest, { ignoreURLParametersMatching: [/./], cleanURLs: false });

self.addEventListener("activate", () => void self.clients.claim());
// Activation deletes cached files that open windows may still load, so it waits until the user accepts the update.
// Released pages send this message to newer workers, so its text must not change.
self.addEventListener("message", (event) => (event as MessageEvent).data === "take-over" && void self.skipWaiting());
