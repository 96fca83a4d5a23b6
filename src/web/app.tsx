// The application shell: navigation, device notices, and the screen that the route selects.
import { computed } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { ErrorBoundary, ErrorScreen } from "./components/error-boundary.js";
import { Icon, type IconName } from "./components/icon.js";
import { createLazyComponent } from "./components/lazy-component.js";
import { SaveWarning } from "./components/save-warning.js";
import { Toast } from "./components/toast.js";
import { DeviceNotices } from "./pwa/device-notices.js";
import { useUpdates } from "./pwa/updates.js";
import { useWakeLock } from "./pwa/wake-lock.js";
import { buildHref, route } from "./route.js";
import { BACKUP_HANDLERS, downloadBackup } from "./screens/data/backup-file.js";
import { pendingImportFile } from "./screens/data/pending-import.js";
import { Board } from "./screens/score/board.js";
import { isGameInProgress, laneScoresheet } from "./screens/score/lane-session.js";
import { ScoreScreen } from "./screens/score/score-screen.js";
import { isLoaded, saveFailure, state } from "./store/store.js";

const TABS = [
  { screen: "", label: "Score", icon: "pin" },
  { screen: "history", label: "History", icon: "clock" },
  { screen: "stats", label: "Stats", icon: "chart" },
  { screen: "league", label: "League", icon: "trophy" },
  { screen: "data", label: "Data", icon: "database" },
] as const satisfies readonly { screen: string; label: string; icon: IconName }[];

type TabName = (typeof TABS)[number]["screen"];

const HistoryScreen = createLazyComponent(
  async () => (await import("./screens/history/history-screen.js")).HistoryScreen,
);
const EditScreen = createLazyComponent(async () => (await import("./screens/history/edit-screen.js")).EditScreen);
const PeopleScreen = createLazyComponent(async () => (await import("./screens/history/people-screen.js")).PeopleScreen);
const BinScreen = createLazyComponent(async () => (await import("./screens/history/bin-screen.js")).BinScreen);
const PrintScreen = createLazyComponent(async () => (await import("./screens/history/print-screen.js")).PrintScreen);
const StatsScreen = createLazyComponent(async () => (await import("./screens/stats/stats-screen.js")).StatsScreen);
const LeagueScreen = createLazyComponent(async () => (await import("./screens/league/league-screen.js")).LeagueScreen);
const DataScreen = createLazyComponent(async () => (await import("./screens/data/data-screen.js")).DataScreen);
const SharedScreen = createLazyComponent(async () => (await import("./screens/share/shared-screen.js")).SharedScreen);
const FileDialog = createLazyComponent(async () => (await import("./screens/data/file-dialog.js")).FileDialog);

/** For each screen name in the route, its component and the tab to highlight. */
const SCREENS: Readonly<Record<string, readonly [Screen: FunctionComponent, tab?: TabName]>> = {
  "": [ScoreScreen, ""],
  board: [Board],
  history: [HistoryScreen, "history"],
  edit: [EditScreen, "history"],
  people: [PeopleScreen, "history"],
  bin: [BinScreen, "history"],
  print: [PrintScreen, "history"],
  stats: [StatsScreen, "stats"],
  league: [LeagueScreen, "league"],
  data: [DataScreen, "data"],
  game: [SharedScreen],
};

/** Long enough for the first screen to be painted before other scripts are requested. */
const PRELOAD_DELAY_MS = 300;

/** Whether there is a game besides those in progress on the lane; `undefined` until the database is loaded. */
const hasGames = computed(() => {
  const inProgressCount = isGameInProgress.value ? laneScoresheet.value.entries.length : 0;
  const { games } = state.value;
  return isLoaded.value ? games.size > 1 || [...games.values()].flat().length > inProgressCount : undefined;
});

const gamePhase = computed(() => {
  if (isGameInProgress.value) return "in-progress";
  return laneScoresheet.value.entries.length > 0 ? "finished" : "not-started";
});

function Header({ currentTab }: { currentTab: TabName | undefined }): JSX.Element {
  return (
    <header class="app-header">
      <span class="brand">
        <Icon name="pin" />
        Pinfall
      </span>
      <nav aria-label="Screens">
        {TABS.map(({ screen, label, icon }) => (
          <a key={screen} href={buildHref(screen)} aria-current={screen === currentTab ? "page" : undefined}>
            <Icon name={icon} />
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}

/** The parts of the shell that read stored games. They are separate from `App` so that an error boundary covers them. */
function DeviceIntegration({ screen }: { screen: string }): JSX.Element | null {
  useWakeLock(screen === "board" ? "always" : isGameInProgress.value ? "until-idle" : "never");
  // A notice's Update button would reload the page, and lose actions that could not be saved.
  if (screen === "board" || saveFailure.value) return null;
  return (
    <DeviceNotices hasGames={hasGames.value} gamePhase={screen === "" ? gamePhase.value : null} {...BACKUP_HANDLERS} />
  );
}

/** If there are games to look at, preloads History and Stats. Call it after the first render. */
export function schedulePreload(): void {
  if (state.value.games.size === 0) return;
  setTimeout(() => {
    HistoryScreen.preload();
    StatsScreen.preload();
  }, PRELOAD_DELAY_MS);
}

function closeFileDialog(): void {
  pendingImportFile.value = null;
}

export function App(): JSX.Element {
  const screen = Object.hasOwn(SCREENS, route.value.screen) ? route.value.screen : "";
  const [Screen, tab] = SCREENS[screen]!;
  const isFullScreen = screen === "board";
  useUpdates(!saveFailure.value);

  return (
    <>
      {!isFullScreen && <Header currentTab={tab} />}
      {!isFullScreen && <SaveWarning />}
      <ErrorBoundary resetKey={route.value}>
        <DeviceIntegration screen={screen} />
      </ErrorBoundary>
      <ErrorBoundary
        key={screen}
        resetKey={route.value}
        onError={closeFileDialog}
        renderFallback={(error, retry) => <ErrorScreen error={error} onRetry={retry} onSaveBackup={downloadBackup} />}
      >
        <Screen />
        {pendingImportFile.value && <FileDialog file={pendingImportFile.value} onClose={closeFileDialog} />}
      </ErrorBoundary>
      <Toast />
    </>
  );
}
