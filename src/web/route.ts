// Hash routing (`#/screen?name=value`), which needs no support from the host and sends no parameter to it.
import { signal } from "@preact/signals";

export interface Route {
  readonly screen: string;
  readonly params: URLSearchParams;
}

function parseRoute(): Route {
  const [, screen = "", query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { screen, params: new URLSearchParams(query) };
}

export const route = signal(parseRoute());
let hasNavigated = false;
addEventListener("hashchange", () => {
  hasNavigated = true;
  route.value = parseRoute();
});

export function buildHref(screen: string, params: Record<string, string> = {}): string {
  const query = String(new URLSearchParams(params));
  return `#/${screen}${query && `?${query}`}`;
}

/** Goes back in the session history or, if the page was loaded at the current route, to `fallbackScreen`. */
export function navigateBack(fallbackScreen: string): void {
  if (hasNavigated) history.back();
  else location.replace(buildHref(fallbackScreen));
}

/** Sets route parameters, replacing the current history entry. A value of `null` removes the parameter. */
export function updateRouteParams(changes: Readonly<Record<string, string | null>>): void {
  const { screen, params } = route.value;
  const merged = Object.entries({ ...Object.fromEntries(params), ...changes });
  const remaining = merged.filter((entry): entry is [string, string] => entry[1] !== null);
  location.replace(buildHref(screen, Object.fromEntries(remaining)));
}
