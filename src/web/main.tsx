import { effect } from "@preact/signals";
import { render } from "preact";
import { App, schedulePreload } from "./app.js";
import { installDoubleTapFilter } from "./components/double-tap-filter.js";
import { showToast } from "./components/toast.js";
import { lastConflict, preferences, initializeStore } from "./store/store.js";
import { precomputeScores } from "./store/precompute.js";
import "./styles/index.css";

effect(() => {
  document.documentElement.dataset.theme = preferences.value.theme;
});

effect(() => {
  if (lastConflict.value) {
    showToast(`Another window changed this game, so your last step was not entered. ${lastConflict.value.reason}`);
  }
});

installDoubleTapFilter();

void initializeStore().then(() => {
  render(<App />, document.getElementById("app")!);
  schedulePreload();
  void precomputeScores();
});
