// Entry point of pinfall-league.html: the League screen without the store, the router or the service worker.
import { render } from "preact";
import "./styles/index.css";
import { ErrorBoundary, ErrorScreen } from "./components/error-boundary.js";
import { Toast } from "./components/toast.js";
import { LeagueScreen } from "./screens/league/league-screen.js";

render(
  <>
    <ErrorBoundary renderFallback={(error, retry) => <ErrorScreen error={error} onRetry={retry} />}>
      <LeagueScreen />
    </ErrorBoundary>
    <Toast />
  </>,
  document.getElementById("app")!,
);
