// Runs after `tsc`, and writes the two parts of the package that are bundled with their libraries.
// Neither is minified, so that stack traces and profiles stay readable.
import { writeFileSync } from "node:fs";
import { build } from "rolldown";
import { licenseNoticesPlugin } from "./license-notices.js";

const SHARED_OPTIONS = {
  plugins: [licenseNoticesPlugin],
  // hucre tests for `Response` without using it, and the test alone makes Node load its whole HTTP client.
  transform: { define: { "typeof Response": '"function"' } },
};

/**
 * Bundles the command, for start-up time: Node takes longer to load hundreds of modules than the command takes to run.
 * The output is CommonJS, which Node starts without initializing its ES module loader.
 */
async function bundleCommand() {
  await build({
    ...SHARED_OPTIONS,
    input: "src/cli/main.ts",
    platform: "node",
    preserveEntrySignatures: false,
    output: {
      comments: false,
      dir: "dist/cli",
      format: "cjs",
      strict: true,
      // Without this, `import("node:...")` would start the ES module loader.
      dynamicImportInCjs: false,
      codeSplitting: { groups: [{ name: "main", tags: ["$initial"] }] },
    },
  });
  writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
}

/**
 * Replaces the library's workbook readers with bundles, for installed size: they use a small part of packages that take
 * over 4 MB. The project's own modules stay external, so that there is only one `PinfallError` class.
 */
async function bundleWorkbookReaders() {
  await build({
    ...SHARED_OPTIONS,
    input: ["xlsx", "ods", "xls", "zip"].map((name) => `src/logs/input/${name}.ts`),
    platform: "browser",
    external: (source, importer) => source.startsWith(".") && importer?.includes("node_modules") === false,
    makeAbsoluteExternalsRelative: false,
    output: { comments: false, dir: "dist/logs/input", format: "esm", chunkFileNames: "vendor-[hash].js" },
  });
}

await Promise.all([bundleCommand(), bundleWorkbookReaders()]);
