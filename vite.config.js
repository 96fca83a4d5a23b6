// `vite build --mode standalone` writes dist/pinfall-league.html. `vite build` then writes dist/page/, which includes it.
import { readFileSync } from "node:fs";
import { defineConfig, mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { createStandaloneConfig, STANDALONE_FILE_NAME } from "./scripts/vite-standalone.js";

const FONT_LICENCE_PATH = "node_modules/@fontsource/barlow/LICENSE";

const SHARED_CONFIG = {
  root: "src/web",
  // Relative URLs let the page work under any path.
  base: "./",
  build: {
    // The oldest browsers that docs/hosting.md lists.
    target: ["safari16.4", "ios16.4", "chrome111", "firefox121"],
    modulePreload: { polyfill: false },
  },
};

function createManifestIcon(size) {
  return { src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose: "any maskable" };
}

/** Copies the file at `sourcePath` into the output directory as `fileName`. */
function createCopyPlugin(sourcePath, fileName) {
  return {
    name: `copy-${fileName}`,
    generateBundle() {
      this.emitFile({ type: "asset", fileName, source: readFileSync(sourcePath) });
    },
  };
}

function createPageConfig() {
  return {
    build: {
      outDir: "../../dist/page",
      emptyOutDir: true,
      assetsInlineLimit: 0,
      license: { fileName: "licences.txt" },
    },
    plugins: [
      createCopyPlugin(FONT_LICENCE_PATH, "font-licence.txt"),
      createCopyPlugin(`dist/${STANDALONE_FILE_NAME}`, STANDALONE_FILE_NAME),
      VitePWA({
        injectRegister: "script-defer",
        strategies: "injectManifest",
        srcDir: "pwa",
        // Browsers check for updates at the registered URL, so this name must never change.
        filename: "sw.ts",
        injectManifest: { globPatterns: ["**/*.{js,css,html,svg,woff2}"], rollupFormat: "iife" },
        manifest: {
          name: "Pinfall",
          short_name: "Pinfall",
          description: "A bowling scoresheet that works offline.",
          display: "standalone",
          theme_color: "#171c28",
          background_color: "#171c28",
          icons: [createManifestIcon(192), createManifestIcon(512)],
        },
      }),
    ],
  };
}

export default defineConfig(({ mode }) =>
  mergeConfig(
    SHARED_CONFIG,
    mode === "standalone" ? createStandaloneConfig(readFileSync(FONT_LICENCE_PATH, "utf8")) : createPageConfig(),
  ),
);
