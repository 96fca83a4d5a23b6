import js from "@eslint/js";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** A layer may import only from the layers after it. Import cycles are checked by oxlint (.oxlintrc.json). */
const LAYERS = ["web", "cli", "logs", "render", "league", "stats", "match", "game", "notation", "rules", "util"];
const MAIN_ENTRY = LAYERS.slice(LAYERS.indexOf("render"));
const TESTS = ["**/*.test.ts", "src/testing/**", "test/**"];

/** Within `parent`, `directory` may import only from itself and from `allowedPaths`. */
function createZone(directory, parent, allowedPaths, message) {
  return { target: `${parent}/${directory}`, from: parent, except: [directory, ...allowedPaths], message };
}

/** Modules that the command and the page may import: the public entries, the renderers and the generic helpers. */
const PUBLIC = [
  "index.ts",
  "logs/index.ts",
  "render/index.ts",
  "render/league/index.ts",
  "logs/input/lines.ts",
  "util",
];
const ZONES = [
  ...["cli", "web"].map((layer) =>
    createZone(layer, "src", PUBLIC, "Use the public entries, or the shared presentation."),
  ),
  createZone("store", "src/web", ["import", "serialization", "model"], "The store must not import UI code."),
  createZone("import", "src/web", ["serialization", "model"], "Import matching must not import the store or UI code."),
  createZone("serialization", "src/web", ["model"], "Serialization may import only the model."),
  createZone("model", "src/web", [], "The model must not import other parts of the page."),
];

function createLayerRules(layer) {
  const forbidden = [...LAYERS.slice(0, LAYERS.indexOf(layer)), "testing", ...(layer === "web" ? ["cli"] : [])];
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join("|")})/`, message: "Imports point down the layers." }];
  if (layer !== "cli") patterns.push({ regex: "^node:", message: "This code also runs in browsers." });
  if (MAIN_ENTRY.includes(layer)) {
    patterns.push({ regex: "^(?!\\.)|^\\.\\./index", message: "The main entry imports no package." });
  }
  return {
    files: [`src/${layer}/**`],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": layer === "cli" ? "off" : ["error", "process", "Buffer"],
    },
  };
}

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { curly: ["error", "multi-line"] } },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "import-x": importX },
    settings: {
      ...importX.flatConfigs.typescript.settings,
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      "import-x/no-restricted-paths": ["error", { zones: ZONES }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: TESTS,
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: "Await fc.assert: a property that is not awaited cannot fail its test.",
        },
      ],
    },
  },
  LAYERS.map(createLayerRules),
);
